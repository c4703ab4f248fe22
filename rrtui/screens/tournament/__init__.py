"""The Tournament section: the settings."""
