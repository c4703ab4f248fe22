"""How a tournament's start list is ordered, and where its ratings come from."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ranking:
    criteria: tuple[str, ...] = ("rating", "title", "name")
    by_hand: bool = False
    """The numbers were set by hand or came from a report, so pairing round 1 does not rank again."""
