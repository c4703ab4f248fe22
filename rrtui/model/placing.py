"""How places are decided, and what they win."""

from dataclasses import dataclass, field
from enum import StrEnum


class StandIn(StrEnum):
    """Whose score Buchholz and Sonneborn-Berger take for a round that the player did not play."""

    FIDE = "fide"
    OWN = "own score"
    VIRTUAL = "virtual opponent"
    OPPONENT = "opponent's score"
    HALF = "half a point a round"
    NOBODY = "nothing"


class Adjustment(StrEnum):
    """What an opponent's unplayed rounds are worth to those who met that opponent."""

    FIDE = "fide"
    DRAW = "draw"
    REAL = "real score"


@dataclass(frozen=True, slots=True)
class Unplayed:
    forfeit: StandIn = StandIn.FIDE
    bye: StandIn = StandIn.FIDE
    opponents: Adjustment = Adjustment.FIDE


@dataclass(frozen=True, slots=True)
class PlayOff:
    """An order set by hand among players whom the tie-breaks left level after a round."""

    round: int
    order: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Placing:
    tiebreaks: tuple[str, ...] | None = None
    """FIDE's codes, applied after points. None for the default of the system."""
    unplayed: Unplayed = field(default_factory=Unplayed)
    """Heeded in Custom mode only."""
    lots: bool = False
    """Whether ties that remain are drawn by lot, rather than shared."""
    seed: int = 0
    """Fixed when lots are first chosen, so that drawing again gives the same order."""
    play_offs: tuple[PlayOff, ...] = ()
    typed: tuple[tuple[str, int, int], ...] = ()
    """(code, entry, tenths) for the organiser's own tie-breaks."""
    expelled: tuple[int, ...] = ()
    """Entries left out of the standings by the arbiter."""
