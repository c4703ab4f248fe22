"""The hall display: a read-only screen for a projector or a second terminal."""
