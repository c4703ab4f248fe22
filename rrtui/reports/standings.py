"""Standings and the crosstable after a round."""

from collections.abc import Sequence

from rrtui.engine.history import Meeting, cards
from rrtui.engine.standings import Place, standings
from rrtui.engine.tiebreaks import tiebreak_codes
from rrtui.model.event import Event
from rrtui.model.person import Person
from rrtui.model.result import SYMBOLS, Outcome, Scoring, as_points, show_points
from rrtui.model.text import counted
from rrtui.model.tournament import Tournament
from rrtui.reports.catalogue import report
from rrtui.reports.names import titled_name
from rrtui.reports.table import Column, LazyRows, Row, Table

_RANK = Column("rank", "Rank", "right", emphasis="strong")
_NAME = Column("name", "Name", stretch=True)
_POINTS = Column("points", "Pts", "right", emphasis="strong")


@report("standings", "Standings", "results", place=30)
def standings_table(event: Event, tournament: Tournament, round: int, codes: Sequence[str] | None = None) -> Table:
    codes = tiebreak_codes(tournament) if codes is None else codes
    columns = (
        _RANK,
        Column("no", "No", "right", emphasis="muted"),
        Column("title", "Title", optional=1),
        _NAME,
        Column("rating", "Rating", "right", optional=2, emphasis="muted"),
        Column("federation", "Fed", optional=3, emphasis="muted"),
        _POINTS,
        *(Column(code, code, "right") for code in codes),
    )

    def row(place: Place) -> Row:
        entry = tournament.entries[place.entry]
        person = event.person_of(entry) or Person(0, event.name_of(entry))
        who = (person.title, person.name, entry.rating, person.federation)
        return Row((place.rank, entry.number, *who, as_points(place.points), *place.values), entry.id)

    rows = LazyRows(standings(event, tournament, round, codes), row, lambda place: place.entry)
    return Table(_title("Standings", tournament, round), columns, rows, empty="No players yet.")


@report("crosstable", "Crosstable", "results", place=31)
def crosstable(event: Event, tournament: Tournament, round: int) -> Table:
    """Opponents are given by their line in this table, which is unique even where ranks are shared."""
    places, played = standings(event, tournament, round), cards(tournament, round)
    lines = {place.entry: line for line, place in enumerate(places, 1)}
    rounds = (Column(f"round_{number}", f"R{number}", "right") for number in range(1, round + 1))

    def row(place: Place) -> Row:
        cells = (_meeting_text(meeting, lines, tournament.scoring) for meeting in played[place.entry])
        name = titled_name(event, tournament.entries[place.entry])
        return Row((lines[place.entry], name, as_points(place.points), *cells), place.entry)

    columns = (Column("line", "#", "right", emphasis="strong"), _NAME, _POINTS, *rounds)
    rows = LazyRows(places, row, lambda place: place.entry)
    return Table(_title("Crosstable", tournament, round), columns, rows, empty="No players yet.")


def _meeting_text(meeting: Meeting, lines: dict[int, int], scoring: Scoring) -> str:
    if meeting.opponent is None:
        return "-" if meeting.outcome is Outcome.ZERO_BYE else f"bye{show_points(scoring.points(meeting.outcome))}"
    colour = meeting.colour[0] if meeting.colour else " "
    return f"{lines[meeting.opponent]}{colour}{SYMBOLS[meeting.outcome] if meeting.outcome else '*'}"


def _title(what: str, tournament: Tournament, round: int) -> str:
    unfinished = sum(len(tournament.open_games(number)) for number in range(1, round + 1))
    if unfinished:
        return f"{what} in round {round}, with {counted(unfinished, 'game')} unfinished"
    return f"{what} after round {round}" if round else f"{what} before round 1"
