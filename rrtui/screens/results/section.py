"""The reports of a tournament's results, after any round."""

from collections.abc import Hashable

from rrtui.reports.catalogue import Report, reports_for
from rrtui.reports.table import Table
from rrtui.screens.commands import command
from rrtui.screens.rounds import RoundSection
from rrtui.screens.widgets.lines import Line
from rrtui.screens.widgets.picker import Option, Picker
from rrtui.screens.workspace import Workspace


class Results(RoundSection):
    title = "Results"
    about = (
        "Standings and other views of the results, after any round. The tie-breaks are set in the Tournament section."
    )

    def __init__(self, workspace: Workspace, tournament_id: int) -> None:
        super().__init__(workspace, tournament_id)
        self.key = "standings"

    @property
    def reports(self) -> list[Report]:
        return reports_for(self.event, self.tournament, "results")

    def state(self) -> Hashable:
        return self.round, self.key

    def table(self) -> Table:
        report = next((report for report in self.reports if report.key == self.key), self.reports[0])
        return report.build(self.event, self.tournament, self.round)

    def summary(self, width: int) -> Line:
        return [*self.round_stack(), (f"   {self.grid.table.title}", "")]

    def has_side(self) -> bool:
        return self.key == "standings" and bool(self.round)


@command(Results, "v", "View", "Standings, crosstable and the other reports.", footer="view", place=10)
async def choose_view(view: Results) -> None:
    view.key = await view.ask(Picker("View", (Option(report.key, report.title) for report in view.reports), view.key))


SECTION = Results
