"""An arena's settings and its clock."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Arena:
    minutes: int = 60
