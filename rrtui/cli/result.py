from pathlib import Path

import click

from rrtui.actions.done import Done
from rrtui.actions.results import game_at, set_result
from rrtui.cli._shared import PATH, commit, desk_option, open_desk, tournament_option, yes_option
from rrtui.model.event import Event
from rrtui.model.result import read_result


@click.command("result", context_settings={"ignore_unknown_options": True})
@click.argument("event", type=PATH)
@click.argument("board", type=int)
@click.argument("result")
@tournament_option
@click.option("--round", type=int, metavar="N", help="By default, the current round.")
@click.option("--unrated", is_flag=True, help="The game lasted less than one move.")
@yes_option
@desk_option
def command(
    event: Path, board: int, result: str, name: str | None, round: int | None, unrated: bool, yes: bool
) -> None:
    """Record RESULT on BOARD: 1-0, 0-1, 1/2, the forfeits +-, -+ and -/-, or 0-0, 1/2-0, 0-1/2."""
    outcome = read_result(result)

    def record(event: Event) -> Done:
        tournament = event.tournament_named(name)
        game = game_at(tournament, round or tournament.current_round, board)
        return set_result(event, tournament.id, game.id, outcome, rated=not unrated)

    with open_desk(event) as desk:
        click.echo(commit(desk, record, yes).sentence)
