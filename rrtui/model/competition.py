"""The shape of a competition beyond a plain chess Swiss: cycles, sport, blocks, brackets."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Feed:
    """Where a side that is not yet known will come from: the winner or the loser of another game."""

    game: int | None = None
    winner: bool = True


@dataclass(frozen=True, slots=True)
class Competition:
    chess: bool = True
    cycles: int = 1
    swap_last_two: bool = True
    """In a double round robin, swap the last two rounds of the first cycle, against three equal colours running."""
