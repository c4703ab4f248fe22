"""The list of players."""

from dataclasses import replace

from rrtui.model.text import counted
from rrtui.reports.catalogue import build
from rrtui.reports.table import Table
from rrtui.screens.commands import Flow
from rrtui.screens.section import Section
from rrtui.screens.widgets.lines import Line


class Players(Section):
    title = "Players"
    about = "Who is entered. A newcomer is slotted in where the ranking puts them, in any round."

    def table(self) -> Table:
        empty = "No players yet.\nPress a to add one, or paste a list."
        return replace(build("start-list", self.event, self.tournament), empty=empty)

    def summary(self, width: int) -> Line:
        return [(counted(len(self.tournament.entries), "player"), "strong")]

    def has_side(self) -> bool:
        return bool(self.tournament.last_round)

    def paste(self, text: str) -> Flow:
        from rrtui.screens.players.entering import paste_players

        return paste_players(self, text)


SECTION = Players
