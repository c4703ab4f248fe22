"""Places: by points, then each tie-break in turn inside every group still level (C.07, 4.2)."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from rrtui.engine.history import cards
from rrtui.engine.tiebreaks import Sheet, tiebreak, tiebreak_codes
from rrtui.model.event import Event
from rrtui.model.tournament import Tournament


class Place(NamedTuple):
    rank: int
    """Those level on everything share one."""
    entry: int
    points: int
    values: tuple[Fraction, ...]


def standings(
    event: Event, tournament: Tournament, through: int | None = None, codes: Sequence[str] | None = None
) -> list[Place]:
    sheet = Sheet(cards(tournament, through), tournament.scoring, swiss=tournament.system.is_swiss)
    values: dict[int, list[Fraction]] = {entry: [] for entry in sheet.cards}
    groups = _split(list(sheet.cards), {entry: Fraction(points) for entry, points in sheet.points.items()})
    for rule in map(tiebreak, tiebreak_codes(tournament) if codes is None else codes):
        found = {entry: value for group in groups for entry, value in rule.values(sheet, group).items()}
        for entry, value in found.items():
            values[entry].append(value)
        groups = [part for group in groups for part in _split(group, found)]
    places: list[Place] = []
    for group in groups:
        rank = len(places) + 1
        places += [Place(rank, entry, sheet.points[entry], tuple(values[entry])) for entry in group]
    return places


def _split(group: list[int], values: dict[int, Fraction]) -> list[list[int]]:
    return [list(part) for _, part in groupby(sorted(group, key=lambda entry: -values[entry]), values.__getitem__)]
