from dataclasses import replace
from pathlib import Path

import click

from rrtui.cli._shared import PATH, format_option, print_table, read_tournament, tournament_option
from rrtui.engine.tiebreaks import read_codes
from rrtui.reports.catalogue import build


@click.command("standings")
@click.argument("file", type=PATH)
@tournament_option
@click.option("--tiebreaks", metavar="CODES", help="FIDE's codes, like \"BH/C1 SB\". By default, the tournament's.")
@click.option("--round", type=int, metavar="N", help="After this round; by default, the last.")
@format_option
def command(file: Path, name: str | None, tiebreaks: str | None, round: int | None, format: str) -> None:
    """Print the standings of FILE."""
    event, tournament = read_tournament(file, name)
    if tiebreaks is not None:
        codes = read_codes(tiebreaks)
        tournament = replace(tournament, placing=replace(tournament.placing, tiebreaks=codes))
    print_table(build("standings", event, tournament, round), format)
