"""Rating lists as their publishers give them, read as a stream."""
