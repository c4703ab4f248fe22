"""The read-only view for spectators."""
