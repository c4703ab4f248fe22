"""Start list, pairings, standings and the rest, each built once as a plain table."""
