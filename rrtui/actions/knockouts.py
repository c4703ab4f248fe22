"""A knockout that follows blocks or a Swiss."""

from dataclasses import replace

from rrtui.actions.done import Done
from rrtui.actions.draws import draw_all
from rrtui.actions.entrants import add_competition
from rrtui.model.competition import Competition, MatchFormat
from rrtui.model.errors import Refusal
from rrtui.model.event import Event
from rrtui.model.text import counted
from rrtui.model.tournament import System


def add_knockout(
    event: Event, source_id: int, name: str, qualifiers: int, *, third_place: bool = False, best_of: int = 1
) -> Done:
    """A new tournament, already drawn, for the first `qualifiers` of each of the source's blocks."""
    source = event.tournament(source_id)
    if source.system is System.KNOCKOUT:
        raise Refusal("A knockout is fed from standings: choose a round robin or a Swiss.")
    own = source.competition
    options = Competition(
        own.chess,
        match=MatchFormat(own.match.game_points, best_of),
        courts=own.courts,
        third_place=third_place,
        source=source_id,
        qualifiers=qualifiers,
    )
    added = add_competition(event, name, System.KNOCKOUT, options)
    event = draw_all(added.event, added.subject or 0).event
    made = event.tournament(added.subject or 0)
    sentence = f"Added {made.name}: {counted(len(made.games), 'match', 'matches')}, fed from {source.name}."
    return replace(added, event=event, sentence=sentence)
