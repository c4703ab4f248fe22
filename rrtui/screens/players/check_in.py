"""Markers, and the box that checks people in."""

from collections.abc import Hashable

from rrtui.actions.listing import set_markers
from rrtui.engine.filtering import details_of, has_all, searchable, word_starts
from rrtui.model.errors import Refusal
from rrtui.model.person import Entry, Marker, Person
from rrtui.model.text import is_whole
from rrtui.model.tournament import Tournament
from rrtui.reports.table import Column, LazyRows, Row, Table
from rrtui.screens.commands import Flow, command
from rrtui.screens.players.adding import SearchBox
from rrtui.screens.players.section import MARKER, TONES, Players
from rrtui.screens.widgets.box import Box
from rrtui.screens.widgets.dialog import Hints

_COLUMNS = (
    MARKER,
    Column("no", "No", "right", emphasis="muted"),
    Column("name", "Name", stretch=True),
    Column("rating", "Rating", "right", optional=4),
    Column("birth", "Born", optional=3),
    Column("club", "Club", optional=2),
    Column("section", "Section", optional=1),
    Column("notes", "Notes", optional=5),
)


class CheckInBox(Box):
    """It finds people in every tournament of the event, so that one desk can serve the whole queue."""

    label = "Check in"
    placeholder = "a few letters of a name or a club, or a number"

    def __init__(self, view: Players) -> None:
        super().__init__()
        self.view = view
        self._found: list[tuple[Tournament, Entry]] = []

    def state(self) -> Hashable:
        return self.view.desk.revision

    def hints(self) -> Hints:
        last = ("esc", "clear" if self.text else "close")
        return (("enter", "mark"), ("↑↓", "choose"), ("ctrl+a", "mark all shown"), ("ctrl+z", "undo"), last)

    def matches(self) -> tuple[Table, int]:
        event, own, starts = self.view.event, self.view.tournament, word_starts(self.text)
        number = int(self.text) if is_whole(self.text) else None

        def order(found: tuple[Tournament, Entry]) -> tuple[bool, bool, bool, bool, str]:
            """A name before a club, those still to come before those who have, a surname before a given name."""
            tournament, entry = found
            name = searchable(event.name_of(entry))
            named = entry.number == number if number else has_all(starts, event.name_of(entry))
            return (
                not named,
                bool(entry.marker) and not number,
                not name.startswith(starts[0]),
                tournament is not own,
                name,
            )

        self._found = sorted(
            (
                (tournament, entry)
                for tournament in event.tournaments
                for entry in (tournament.entries if starts and not tournament.teams.enabled else ())
                if (entry.number == number and tournament is own) or has_all(starts, *details_of(event, entry))
            ),
            key=order,
        )
        empty = "Nobody of that name is entered." + "\nEnter looks them up, to add them." * self.view.is_chess()
        return Table("Matches", _COLUMNS, LazyRows(self._found, self._row, lambda found: found[1].id), empty=empty), 0

    def _row(self, found: tuple[Tournament, Entry]) -> Row:
        (tournament, entry), event = found, self.view.event
        person = event.person_of(entry) or Person(0, event.name_of(entry))
        section = tournament.name if len(event.tournaments) > 1 else ""
        notes = "withdrawn" if tournament.withdrawn_from(entry.id) else person.notes
        cells = (entry.number, person.name, entry.rating, person.birth[:4], person.club, section, notes)
        return Row((entry.marker.sign, *cells), entry.id, TONES[entry.marker])

    def press(self, key: str) -> Flow | bool:
        return self._mark_all() if key == "ctrl+a" and self.text else super().press(key)

    async def enter(self) -> None:
        if self.grid.current is None:
            self._walk_in()
            return
        (tournament, entry), event = self._found[self.grid.cursor], self.view.event
        done = await self.view.do(set_markers, [entry.id], entry.marker.next)
        person = event.person_of(entry)
        remarks = [f"In {tournament.name}."] if tournament.id != self.view.tournament_id else []
        remarks += ["Has withdrawn."] if tournament.withdrawn_from(entry.id) else []
        remarks += [f"Note: {person.notes}"] if person and person.notes else []
        self.view.say(" ".join([done.sentence, *remarks]), "warning" if entry.marker else "")
        self.view.grid.go_to(entry.id)
        self.clear()

    async def _mark_all(self) -> None:
        if self.grid.current is None:
            raise Refusal("There is nobody to mark.")
        await self.view.do(set_markers, [entry.id for _, entry in self._found], Marker.GREEN)
        self.clear()

    def _walk_in(self) -> None:
        if self.view.is_chess():
            self.view.box = SearchBox(self.view, self, Marker.GREEN)
            self.view.box.editor.set(self.editor.text)
            self.clear()


@command(
    Players,
    "k",
    "Check in",
    "A few letters and Enter mark a player, and the box is ready for the next.",
    footer="check in",
    place=11,
    when=lambda view: view.is_plain() and view.tournament.entries,
)
def check_in(view: Players) -> None:
    view.box = CheckInBox(view)


@command(Players, "space", "Change the marker", "Green, yellow, none.", footer="mark", place=14, when=Players.has_rows)
async def cycle_marker(view: Players) -> None:
    entry = view.tournament.entries[view.entries_at_cursor()[0]]
    await view.do(set_markers, [entry.id], entry.marker.next)


@command(
    Players,
    "m",
    "Mark all shown",
    "Everyone in the filter turns green; again, yellow; again, none.",
    place=15,
    when=Players.has_rows,
)
async def mark_all(view: Players) -> None:
    first, *others = {view.tournament.entries[id].marker for id in view.shown()}
    await view.do(set_markers, view.shown(), Marker.GREEN if others else first.next)
