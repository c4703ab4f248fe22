"""The Players section: entries and check-in."""
