import sys
from contextlib import suppress
from pathlib import Path

import click

from rrtui.cli._shared import PATH, open_desk, warn
from rrtui.web.network import THIS_MACHINE, address_of, is_local, listen, venue_addresses


@click.command("serve")
@click.argument("event", type=PATH)
@click.option(
    "--host", default=THIS_MACHINE, metavar="H", help="The address to listen on; by default this machine only."
)
@click.option("--port", type=click.IntRange(0, 65535), metavar="P", help="By default the first free one from 8080.")
@click.option("--for-desk", is_flag=True, hidden=True)
def command(event: Path, host: str, port: int | None, for_desk: bool) -> None:
    """Serve EVENT to spectators' phones: read-only pages that follow the desk."""
    from rrtui.web.process import attach_to_desk
    from rrtui.web.qr import qr_lines
    from rrtui.web.server import serve

    with open_desk(event) as desk, listen(host or THIS_MACHINE, port) as listener, suppress(KeyboardInterrupt):
        click.echo(address := address_of(listener))
        if for_desk:
            attach_to_desk()
        elif is_local(host or THIS_MACHINE):
            others = " or ".join(f"--host {each}" for each, _ in venue_addresses()) or "--host, once there is a network"
            warn(f"Only this machine can open it. For the venue's network, add {others}. Ctrl+C stops it.")
        elif sys.stdout.isatty():
            for line in qr_lines(address, light_ink=True):
                click.secho(line, fg="bright_white", bg="black")
        serve(desk, listener)
