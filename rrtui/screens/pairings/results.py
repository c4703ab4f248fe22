"""Entering results."""

from functools import partial

from rrtui.actions.results import set_result
from rrtui.model.result import Result
from rrtui.screens.commands import command
from rrtui.screens.pairings.section import Pairings
from rrtui.screens.widgets.picker import Option, Picker


def on_a_board(view: Pairings) -> bool:
    return view.game is not None


async def enter_result(view: Pairings, result: Result | None, rated: bool = True) -> None:
    if game := view.game:
        await view.do(set_result, game.id, result, rated=rated)
        if result:
            view.go_to_open_board(view.grid.cursor)


for _keys, _result, _title, _footer in (
    ("1", Result.WHITE_WINS, "White wins", "white"),
    ("0", Result.BLACK_WINS, "Black wins", "black"),
    ("= 5 ½", Result.DRAW, "Draw", "draw"),
    ("+", Result.BLACK_FORFEITS, "White wins by forfeit", ""),
    ("-", Result.WHITE_FORFEITS, "Black wins by forfeit", ""),
):
    command(Pairings, _keys, _title, f"Records {_result.text}.", footer=_footer, place=10, when=on_a_board)(
        partial(enter_result, result=_result)
    )
command(Pairings, "backspace delete", "Clear the result", "The game is open again.", place=12, when=on_a_board)(
    partial(enter_result, result=None)
)


@command(
    Pairings,
    "enter",
    "Other results",
    "0-0, ½-0, 0-½, double forfeit and unrated games.",
    footer="other",
    place=52,
    when=on_a_board,
)
async def other_result(view: Pairings) -> None:
    details = {
        Result.BOTH_FORFEIT: "Double forfeit: neither came",
        Result.BLACK_FORFEITS: "White wins by forfeit",
        Result.WHITE_FORFEITS: "Black wins by forfeit",
        Result.BOTH_LOSE: "Played, and both lose",
        Result.HALF_NIL: "Played: a draw for White, a loss for Black",
        Result.NIL_HALF: "Played: a loss for White, a draw for Black",
    }
    usual = {Result.WHITE_WINS: "White wins", Result.DRAW: "Draw", Result.BLACK_WINS: "Black wins"}
    options = [Option((result, True), text, key=result.text) for result, text in (usual | details).items()]
    options += [
        Option((result, False), f"{text}, unrated", "Less than one move", result.text) for result, text in usual.items()
    ]
    await enter_result(view, *await view.ask(Picker(f"Result of board {view.game and view.game.board}", options)))


@command(
    Pairings,
    "m",
    "Missing results",
    "Shows only the boards still playing, or all again.",
    footer="missing",
    place=48,
    when=lambda view: view.round,
)
def missing_only(view: Pairings) -> None:
    view.only_missing = not view.only_missing
