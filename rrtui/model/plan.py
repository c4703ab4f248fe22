"""The venue plan: the days, courts and rules by which games get a place and a time."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Plan:
    enabled: bool = False
    court_word: str = "court"
