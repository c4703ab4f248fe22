"""What the arbiter asks of the pairings beyond the system's own rules."""

from dataclasses import dataclass

from rrtui.model.result import Outcome


@dataclass(frozen=True, slots=True)
class Absence:
    """An entry that is not to be paired from round `first` to round `last`. With no `last`, a withdrawal."""

    id: int
    entry: int
    first: int
    last: int | None
    outcome: Outcome = Outcome.ZERO_BYE

    def covers(self, round: int) -> bool:
        return self.first <= round and (self.last is None or round <= self.last)


@dataclass(frozen=True, slots=True)
class Forbidden:
    """Entries of which no two may meet."""

    id: int
    entries: tuple[int, ...]
    rounds: tuple[int, ...] = ()
    """Empty for every round."""

    def covers(self, round: int) -> bool:
        return not self.rounds or round in self.rounds


@dataclass(frozen=True, slots=True)
class HallRules:
    """Standing rules for pairing and seating."""

    first_board: int = 1
