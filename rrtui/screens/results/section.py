"""The reports of a tournament's results, after any round."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from rrtui.engine.applies import by_tiebreaks
from rrtui.engine.standings import latest_round
from rrtui.reports.catalogue import Build, reports_for
from rrtui.reports.table import Table
from rrtui.screens.commands import command
from rrtui.screens.rounds import RoundSection
from rrtui.screens.widgets.lines import Line
from rrtui.screens.widgets.picker import Option, Picker
from rrtui.screens.workspace import Workspace


class Page(NamedTuple):
    """One of the views that the section can show."""

    key: str
    title: str
    build: Build
    place: int


PAGES: list[Callable[["Results"], Iterable[Page]]] = []
"""Each adds views to the catalogue's, or replaces the one of the same key: one for each subgroup, say."""


class Results(RoundSection):
    title = "Results"
    about = (
        "Standings after any round, and with v the other views: crosstables, subgroups, ratings, norms, prizes and"
        " series. Each can be exported with x and copied with y."
    )

    def __init__(self, workspace: Workspace, tournament_id: int) -> None:
        super().__init__(workspace, tournament_id)
        self.key = ""
        """Of the view on show; at first, the first."""
        self._earlier: int | None = None
        self._latest = (-1, 0)

    @property
    def pages(self) -> list[Page]:
        reports = reports_for(self.event, self.tournament, "results")
        found = {report.key: Page(report.key, report.title, report.build, report.place) for report in reports}
        found |= {page.key: page for more in PAGES for page in more(self)}
        return sorted(found.values(), key=lambda page: page.place)

    @property
    def latest(self) -> int:
        """The last round with results. A round that has only been paired tells nothing new."""
        if self._latest[0] != self.desk.revision:
            known = by_tiebreaks(self.event, self.tournament)
            self._latest = self.desk.revision, latest_round(self.tournament) if known else self.tournament.last_round
        return self._latest[1]

    @property
    def round(self) -> int:
        return self.latest if self._earlier is None else min(self._earlier, self.tournament.last_round)

    def show_round(self, round: int) -> None:
        round = max(0, min(round, self.tournament.last_round))
        self._earlier = None if round == self.latest else round
        self.sync()

    def show_page(self, key: str) -> None:
        self.key = key
        self.sync()

    def state(self) -> Hashable:
        return self.round, self.key

    def table(self) -> Table:
        pages = self.pages
        page = next((page for page in pages if page.key == self.key), pages[0])
        self.key = page.key
        return page.build(self.event, self.tournament, self.round)

    def summary(self, width: int) -> Line:
        return [*self.round_stack(), (f"   {self.grid.table.title}", "")]

    def has_side(self) -> bool:
        return self.key.startswith(("standings", "subgroup")) and bool(self.round)


@command(Results, "v", "View", "Crosstables, subgroups, ratings, norms, prizes and the rest.", footer="view", place=10)
async def choose_view(view: Results) -> None:
    view.show_page(await view.ask(Picker("View", (Option(page.key, page.title) for page in view.pages), view.key)))


SECTION = Results
