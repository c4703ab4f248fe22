"""An arena's settings, its clock and its queue."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MAX_MINUTES = 24 * 60


@dataclass(frozen=True, slots=True)
class Waiting:
    entry: int
    since: datetime


@dataclass(frozen=True, slots=True)
class Arena:
    minutes: int = 60
    boards: int | None = None
    """How many there are; None for as many as it takes."""
    streaks: bool = False
    """After two wins running, games count double until one is not won."""
    started: datetime | None = None
    queue: tuple[Waiting, ...] = ()
    """Those who are free to play, the longest waiting first."""
    paused: tuple[int, ...] = ()

    @property
    def deadline(self) -> datetime | None:
        return self.started and self.started + timedelta(minutes=self.minutes)

    def is_running(self, now: datetime) -> bool:
        """Whether new games may still begin."""
        return self.deadline is not None and now < self.deadline
