"""The table of a round."""

from collections.abc import Hashable
from dataclasses import replace

from rrtui.model.game import Game
from rrtui.model.text import counted
from rrtui.reports.catalogue import build
from rrtui.reports.table import Table
from rrtui.screens.rounds import RoundSection
from rrtui.screens.widgets.lines import Line, length, spread
from rrtui.screens.workspace import Workspace


class Pairings(RoundSection):
    title = "Pairings"
    about = (
        "One round at a time; round 0 is the start list. A result key records the board under the cursor, reads it"
        " back, and moves to the next board without a result."
    )

    def __init__(self, workspace: Workspace, tournament_id: int) -> None:
        super().__init__(workspace, tournament_id)
        self.only_missing = False
        self.show_round(self.tournament.current_round)

    @property
    def game(self) -> Game | None:
        """The pair under the cursor."""
        game = self.tournament.games.get(self.grid.current)
        return game if game and game.black else None

    def state(self) -> Hashable:
        return self.round, self.only_missing

    def table(self) -> Table:
        if not self.round:
            empty = "No players yet.\nPress shift+tab for the Players section, and add some."
            return replace(build("start-list", self.event, self.tournament), empty=empty)
        table = build("pairings", self.event, self.tournament, self.round)
        if not self.only_missing:
            return table
        waiting = {game.id for game in self.tournament.open_games(self.round)}
        return replace(
            table.only(waiting), empty="Every result is in.\nPress m to see all boards, or n for the next round."
        )

    def show_round(self, round: int) -> None:
        super().show_round(round)
        self.grid.move_to(0)
        self.go_to_open_board(0)

    def go_to_open_board(self, start: int) -> None:
        """The first without a result from that row on, going round to the top."""
        table, games = self.grid.table, self.tournament.games
        for index in (*range(start, len(table.rows)), *range(min(start, len(table.rows)))):
            if (game := games.get(table.id_at(index))) and game.is_open:
                self.grid.move_to(index)
                return

    def summary(self, width: int) -> Line:
        tournament, paired = self.tournament, self.tournament.round(self.round)
        if paired is None:
            order = "numbered by hand" if tournament.ranking.by_hand else "ranked"
            return [*self.round_stack(), (f"   {counted(len(tournament.entries), 'player')}, {order}", "")]
        boards = sum(1 for game in tournament.games_in(self.round) if game.black)
        waiting = len(tournament.open_games(self.round))
        count = (f"   {boards - waiting} of {boards} played", "" if waiting else "good")
        left = [*self.round_stack(), count, ("  missing only" if self.only_missing else "", "warning")]
        engine = paired.engine or "imported"
        return spread(left, [(engine, "muted")], width) if length(left) + len(engine) < width else left

    def has_side(self) -> bool:
        return bool(self.round)


SECTION = Pairings
