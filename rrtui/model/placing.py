"""How places are decided."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Placing:
    tiebreaks: tuple[str, ...] | None = None
    """FIDE's codes, applied after points. None for the default of the system."""
