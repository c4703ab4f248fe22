import click

from rrtui.cli._shared import desk_name, desk_option
from rrtui.desk.demo import DEMOS, open_demo


@click.command("demo")
@click.argument("kind", type=click.Choice(list(DEMOS)), default="swiss")
@desk_option
def command(kind: str) -> None:
    """Open a made-up event in mid-round, in a scratch file: a Swiss, unless you name another."""
    from rrtui.screens.app import run

    run(open_demo(DEMOS[kind], desk_name()), None, desk_name(), scratch=True)
