from pathlib import Path

import click

from rrtui.cli._shared import PATH, open_desk, tournament_option


@click.command("display")
@click.argument("event", type=PATH)
@tournament_option
@click.option("--seconds", type=click.IntRange(2, 600), default=12, show_default=True, help="How long a page stays.")
def command(event: Path, name: str | None, seconds: int) -> None:
    """Show EVENT's pairings, standings and round clock on a projector. It is read-only, and follows the desk."""
    with open_desk(event) as desk:
        only = desk.event.tournament_named(name).id if name else None
        from rrtui.screens.display.app import DisplayApp

        app = DisplayApp(desk, only, seconds)
        app.run()
    if app.return_code:
        raise SystemExit(app.return_code)
