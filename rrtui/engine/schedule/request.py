"""Which games a generate may move, and from what moment."""

from dataclasses import dataclass
from datetime import datetime

from rrtui.engine.schedule.fixtures import Fixture, Fixtures, Spot
from rrtui.engine.schedule.minutes import minute_of
from rrtui.model.errors import Refusal
from rrtui.model.plan import MAX_GAMES


@dataclass(frozen=True)
class Request:
    left_alone: frozenset[int] = frozenset()
    """Tournaments whose games stay as they are."""
    retimed: frozenset[int] = frozenset()
    """Knockouts whose matches may move even if they have a time."""
    since: int = 0
    """No game is placed before this minute."""
    keep_earlier: bool = False
    """Whether games that should have ended by then stay, although they have no result."""

    def free_games(self, fixtures: Fixtures) -> set[int]:
        return {id for id, fixture in fixtures.items() if self._may_move(fixture, fixtures.spots.get(id))}

    def _may_move(self, fixture: Fixture, spot: Spot | None) -> bool:
        tournament = fixture.tournament.id
        if tournament in self.left_alone or not fixture.game.is_open:
            return False
        if spot is None:
            return True
        begun = spot.start < self.since and (self.keep_earlier or self.since <= spot.end)
        return not (fixture.game.pinned or begun or (fixture.knockout and tournament not in self.retimed))


def resume_from(fixtures: Fixtures, now: datetime) -> int:
    """Where play has got to: now, during the event, and otherwise the end of the last game with a result."""
    played = [spot.end for id, spot in fixtures.spots.items() if not fixtures[id].game.is_open]
    days = {day for terms in {fixture.terms for fixture in fixtures.values()} for day in terms.days}
    if days and min(days) <= now.date() <= max(days):
        return -(-minute_of(now) // 5) * 5
    return max(played, default=0)


def check_can_schedule(fixtures: Fixtures) -> None:
    if not fixtures:
        raise Refusal("There are no games to place yet. Make the draw in the Pairings section first.")
    if len(fixtures) > MAX_GAMES:
        raise Refusal(f"The scheduler takes {MAX_GAMES:,} games at most, and this event has {len(fixtures):,}.")
    if not any(fixture.terms.days for fixture in fixtures.values()):
        raise Refusal("The plan has no days yet. Give it a first and a last day.")
