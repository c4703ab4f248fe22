"""The players by pairing number."""

from rrtui.model.event import Event
from rrtui.model.person import Entry, Person
from rrtui.model.result import Outcome
from rrtui.model.tournament import Tournament
from rrtui.reports.catalogue import report
from rrtui.reports.table import Column, LazyRows, Row, Table

COLUMNS = (
    Column("no", "No", "right", emphasis="muted"),
    Column("title", "Title", optional=1),
    Column("name", "Name", stretch=True),
    Column("rating", "Rating", "right"),
    Column("sex", "Sex"),
    Column("birth", "Born", private=True),
    Column("federation", "Fed", optional=2),
    Column("fide_id", "FIDE ID", "right", optional=4, emphasis="muted"),
    Column("club", "Club", optional=5),
    Column("away", "Away", optional=3),
)
_BYES = {Outcome.HALF_BYE: "½", Outcome.FULL_BYE: "+"}


@report("start-list", "Start list", "players", place=10)
def start_list(event: Event, tournament: Tournament, round: int) -> Table:
    def row(entry: Entry) -> Row:
        p = event.person_of(entry) or Person(0, event.name_of(entry))
        cells = (entry.number, p.title, p.name, entry.rating, p.sex, p.birth, p.federation, p.fide_id, p.club)
        return Row((*cells, away(tournament, entry)), entry.id, "muted" if tournament.withdrawn_from(entry.id) else "")

    rows = LazyRows(tournament.start_list, row, lambda entry: entry.id)
    return Table("Start list", COLUMNS, rows, empty="No players yet.")


def away(tournament: Tournament, entry: Entry) -> str:
    """The rounds to come that an entry will miss: `3(½) 5-6 from 8`."""
    parts = []
    for absence in sorted(tournament.absences_of(entry.id), key=lambda absence: absence.first):
        first = max(absence.first, tournament.last_round + 1)
        worth = f"({_BYES[absence.outcome]})" if absence.outcome in _BYES else ""
        if absence.last is None:
            parts.append(f"from {absence.first}{worth}")
        elif first <= absence.last:
            parts.append((f"{first}-{absence.last}" if first < absence.last else str(first)) + worth)
    return " ".join(parts)
