"""Someone arrives or leaves after the round is published."""

from collections.abc import Callable
from functools import partial

from rrtui.actions.repairs import Repair, apply_repair, plan_repair
from rrtui.actions.results import side_name
from rrtui.engine.pool import pool
from rrtui.model.errors import Refusal
from rrtui.model.game import Game
from rrtui.model.progress import Progress
from rrtui.model.result import ABSENCES, Outcome
from rrtui.model.text import counted
from rrtui.reports.table import Column, Row, Table, heading
from rrtui.screens.commands import command
from rrtui.screens.common.absences import pick_at_cursor
from rrtui.screens.offers import commit_after_preview
from rrtui.screens.pairings.by_hand import finish_if_complete, has_pool
from rrtui.screens.pairings.section import Pairings
from rrtui.screens.profiles import require
from rrtui.screens.widgets.picker import ManyPicker, Option, Picker

_COLUMNS = (
    Column("board", "Bd", "right", emphasis="strong"),
    Column("white", "White", stretch=True),
    Column("black", "Black", stretch=True),
)


async def seat_latecomers(view: Pairings) -> None:
    require(view, "break_pairs")
    event, tournament, game = view.event, view.tournament, view.row_game
    arriving: list[int] = []
    if not pool(tournament) or (game and game.white.outcome in ABSENCES):
        games = tournament.games_in(tournament.last_round)
        away = {entry: g.white.outcome for g in games if g.white.outcome in ABSENCES for entry in g.entries}
        if not away:
            raise Refusal(
                "Nobody is absent or in the pool. Add a late entry in the Players section, then press R here."
            )
        entries = (entry for entry in tournament.start_list if entry.id in away)
        options = [Option(e.id, event.name_of(e), str(away[e.id]), str(e.number)) for e in entries]
        picker = ManyPicker("Who has arrived?", options)
        picker.grid.go_to(next((at for at, o in enumerate(options) if game and o.value in game.entries), None))
        arriving = await view.ask(picker)
    await _propose(view, partial(plan_repair, view.event, tournament.id, arriving=arriving))


_SEAT = ("R", "Seat latecomers", "Proposes the legal change that moves the fewest players.")
command(Pairings, *_SEAT, footer="seat", place=7, when=has_pool)(seat_latecomers)
command(Pairings, *_SEAT, place=21, when=lambda view: view.on_last_swiss_round and not has_pool(view))(seat_latecomers)


@command(
    Pairings,
    "l",
    "A player leaves",
    "Takes them out of this round, and proposes the smallest legal change.",
    place=21,
    when=lambda view: (
        view.on_last_swiss_round and (game := view.row_game) and game.round == view.round and not game.parent
    ),
)
async def leave(view: Pairings) -> None:
    require(view, "break_pairs")
    entry = await pick_at_cursor(view)
    options: list[Option[Outcome | None]] = [
        Option(None, "Withdraws", f"Not paired from round {view.round} on"),
        Option(Outcome.ZERO_BYE, "Misses this round", "No points"),
        Option(Outcome.HALF_BYE, "Takes a half-point bye"),
    ]
    outcome = await view.ask(Picker(view.event.name_of(view.tournament.entries[entry]), options))
    await _propose(view, partial(plan_repair, view.event, view.tournament_id, leaving=[entry], outcome=outcome))


async def _propose(view: Pairings, plan: Callable[[Progress], Repair]) -> None:
    repair = await view.work("Looking for the smallest change", plan)
    step = partial(apply_repair, tournament_id=view.tournament_id, plan=repair)
    before, after = view.tournament, step(view.event).event.tournament(view.tournament_id)

    def rows(title: str, games: list[Game]) -> list[Row]:
        games.sort(key=lambda game: (game.board is None, game.board))
        return [heading(title), *map(row, games)] if games else []

    def row(game: Game) -> Row:
        white, *black = (side_name(view.event, before, side) for side in game.sides)
        return Row((game.board, white, black[0] if black else str(game.white.outcome)), game.id)

    made = [new for old, new in after.games.changes_since(before.games) if new and not old]
    table = Table("Repair", _COLUMNS, rows("New", made) + rows("In place of", list(repair.change.old)))
    moved = f"{counted(repair.moved, 'other player')} must move" if repair.moved else "Nobody else moves"
    lead = f"{moved}. Every other board keeps its number."
    done = await commit_after_preview(view, step, f"Repair round {before.last_round}", table, lead, "repair")
    await finish_if_complete(view)
    view.grid.go_to(done.subject)
