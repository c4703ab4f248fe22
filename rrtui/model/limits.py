"""The largest things that rrtui takes on. Past them it refuses at once."""

MAX_ENTRIES = 9_999
MAX_ROUNDS = 99
MAX_BOARD = 99_999
MAX_RATING = 9_999
MAX_LINE = 200
"""Characters in a name or any other one-line field."""
MAX_FILE_BYTES = 32 * 2**20
"""For files that are read whole: reports, entry lists, plans."""
