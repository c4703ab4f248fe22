"""A play-off in a block, or in a table of scores."""

from rrtui.engine.blocks import has_blocks
from rrtui.engine.scores import is_scored
from rrtui.model.errors import Refusal
from rrtui.model.tournament import System
from rrtui.screens.commands import command
from rrtui.screens.results.section import Results
from rrtui.screens.widgets.picker import Option, OrderPicker


def _on_a_place(view: Results) -> bool:
    tournament = view.tournament
    in_a_table = has_blocks(tournament) or (is_scored(tournament) and tournament.system is not System.KNOCKOUT)
    return in_a_table and view.grid.current in tournament.entries


@command(Results, "o", "Play-off", "Orders by hand those who share this place.", when=_on_a_place, overrides=True)
async def play_off(view: Results) -> None:
    from rrtui.actions.knockouts import settle_place
    from rrtui.engine.tables import level_with

    event, tournament, entry = view.event, view.tournament, view.entries_at_cursor()[0]
    if len(level := level_with(event, tournament, entry)) < 2:
        raise Refusal(f"Nobody shares a place with {event.name_of(tournament.entries[entry])}.")
    options = [Option(each, event.name_of(tournament.entries[each])) for each in level]
    await view.insist(OrderPicker("The order of the play-off", options, level), lambda o: view.do(settle_place, o))
