from pathlib import Path

import click

from rrtui.cli._shared import PATH, tournament_option, warn
from rrtui.desk.opening import read_event
from rrtui.engine.checking import check
from rrtui.model.errors import RrtuiError
from rrtui.model.text import printable


@click.command("check")
@click.argument("files", type=PATH, nargs=-1, required=True)
@tournament_option
def command(files: tuple[Path, ...], name: str | None) -> None:
    """Pair every round of FILES again with the built-in engine, and say where they differ."""
    status = 0
    for path in files:
        try:
            differences = _differences(path, name)
        except RrtuiError as error:
            warn(str(error))
            status = 2
            continue
        click.echo(printable(f"{path}: {'; '.join(differences) or 'ok'}"))
        status = max(status, bool(differences))
    raise SystemExit(int(status))


def _differences(path: Path, name: str | None) -> list[str]:
    event, _ = read_event(path)
    tournaments = [event.tournament_named(name)] if name else list(event.tournaments)
    return [
        f"round {round} differs{f' in {tournament.name}' * (len(tournaments) > 1)} ({'; '.join(boards)})"
        for tournament in tournaments
        for round, boards in check(event, tournament)
    ]
