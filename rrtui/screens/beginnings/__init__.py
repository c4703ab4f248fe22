"""The ways to begin that the start screen offers."""
