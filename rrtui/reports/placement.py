"""Times and courts beside the games of any table of pairings."""

from dataclasses import replace

from rrtui.model.event import Event
from rrtui.model.tournament import Tournament
from rrtui.reports.table import Column, LazyRows, Row, Table


def with_placements(event: Event, tournament: Tournament, table: Table) -> Table:
    if not event.plan.enabled:
        return table

    def row(index: int) -> Row:
        plain = table.rows[index]
        if plain.tone == "heading":
            return plain
        game = tournament.games.get(plain.id)
        placed = (f"{game.start:%a %H:%M}", game.court) if game and game.start else (None, None)
        return plain._replace(cells=(*plain.cells, *placed))

    columns = (*table.columns, Column("time", "Time"), Column("placed_on", event.plan.court_word.title()))
    return replace(table, columns=columns, rows=LazyRows(range(len(table.rows)), row, table.id_at))
