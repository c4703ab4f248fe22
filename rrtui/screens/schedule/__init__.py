"""The Schedule section: the plan, the timeline, what it costs, and the adjustments."""
