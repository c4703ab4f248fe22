"""SQLite: the event file, its journal and the rating lists."""
