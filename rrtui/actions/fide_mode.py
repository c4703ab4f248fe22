"""What FIDE mode makes of a change. It judges the event before and after, so no action can slip past it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from rrtui.actions.done import Done
from rrtui.model.errors import Refusal
from rrtui.model.event import Event
from rrtui.model.fide import Mode, Remark
from rrtui.model.tournament import Tournament


class Level(IntEnum):
    WARN = 2
    CONFIRM = 3
    LEAVE = 4


class Caution(NamedTuple):
    level: Level
    tournament: int
    text: str


class NeedsConsent(Refusal):
    """The action can go ahead once the arbiter has agreed to these."""

    def __init__(self, cautions: list[Caution]) -> None:
        super().__init__(" ".join(caution.text for caution in cautions))
        self.cautions = cautions


def review(before: Event, done: Done, *, agreed: bool) -> Done:
    """The change as it is to be stored. Raises `NeedsConsent` or `Refusal`."""
    changed = done.event.tournaments.changes_since(before.tournaments)
    cautions = [caution for old, new in changed if old and new for caution in _cautions(old, new)]
    if cautions and not agreed:
        raise NeedsConsent(cautions)
    for caution in cautions:
        tournament = done.event.tournament(caution.tournament)
        remarks = tournament.remarks.put(Remark(next(done.event.fresh_ids()), f"{done.sentence} {caution.text}"))
        event = done.event.with_tournament(replace(tournament, mode=Mode.CUSTOM, remarks=remarks))
        done = replace(done, event=event, undoable=False)
    return done


def _cautions(old: Tournament, new: Tournament) -> Iterator[Caution]:
    if not old.last_round:
        return
    if old.mode is Mode.CUSTOM and new.mode is Mode.FIDE:
        raise Refusal("There is no way back to FIDE mode once round 1 is paired.")
    if old.mode is Mode.FIDE and (new.mode is Mode.CUSTOM or old.system is not new.system):
        yield Caution(Level.LEAVE, old.id, "This leaves FIDE mode for good, and cannot be undone.")
