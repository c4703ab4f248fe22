import click

from rrtui.cli._shared import desk_name, desk_option


@click.command("demo")
@desk_option
def command() -> None:
    """Open a made-up event in mid-round, in a scratch file."""
    from rrtui.desk.demo import open_demo
    from rrtui.screens.app import run

    run(open_demo(desk_name()), None, desk_name(), scratch=True)
