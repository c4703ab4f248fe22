from pathlib import Path

import click

from rrtui.cli._shared import PATH, read_tournament, tournament_option, warn
from rrtui.desk.exporting import export, format_for
from rrtui.formats.exports import Request


@click.command("export")
@click.argument("file", type=PATH)
@click.argument("out", type=PATH)
@tournament_option
@click.option("--round", type=int, metavar="N", help="Only this round; for a TRF, up to this round.")
@click.option("--report", "reports", multiple=True, metavar="NAME", help="Which tables, like standings. May repeat.")
@click.option("--trf16", is_flag=True, help="Write a TRF in the form of 2016, not 2026.")
def command(file: Path, out: Path, name: str | None, round: int | None, reports: tuple[str, ...], trf16: bool) -> None:
    """Write FILE's tournament to OUT, in the format that OUT's suffix names."""
    format = format_for(out, "trf16" if trf16 else None)
    request = Request(*read_tournament(file, name), round, reports)
    export(request, format, out, file)
    for warning in request.warnings:
        warn(warning)
