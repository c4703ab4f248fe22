"""Entering results."""

from functools import partial

from rrtui.actions.corrections import goes_to_report_only
from rrtui.actions.results import add_marks, adjourn, place_of, side_name
from rrtui.model.result import Result
from rrtui.screens.commands import command
from rrtui.screens.offers import carry_on
from rrtui.screens.pairings.section import Pairings
from rrtui.screens.profiles import require
from rrtui.screens.recording import offer_withdrawal, record
from rrtui.screens.widgets.picker import Option, Picker

_USUAL = {Result.WHITE_WINS: "White wins", Result.DRAW: "Draw", Result.BLACK_WINS: "Black wins"}
_RARE = {
    Result.BOTH_FORFEIT: "Double forfeit: neither came",
    Result.BLACK_FORFEITS: "White wins by forfeit",
    Result.WHITE_FORFEITS: "Black wins by forfeit",
    Result.BOTH_LOSE: "Played, and both lose",
    Result.HALF_NIL: "Played: a draw for White, a loss for Black",
    Result.NIL_HALF: "Played: a loss for White, a draw for Black",
}


def on_a_board(view: Pairings) -> bool:
    return view.game is not None


def on_a_chess_board(view: Pairings) -> bool:
    return view.tournament.competition.chess and view.game is not None


async def enter_result(view: Pairings, result: Result | None, rated: bool = True, everywhere: bool = False) -> None:
    if game := view.game:
        await record(view, view.tournament, game, result, rated, everywhere)
        if result:
            view.go_to_open_board(view.grid.cursor)
            await carry_on(view, await offer_withdrawal(view, view.tournament_id, game.id))


for _keys, _result, _footer in (
    ("1", Result.WHITE_WINS, "white"),
    ("0", Result.BLACK_WINS, "black"),
    ("= 5 ½", Result.DRAW, "draw"),
    ("+", Result.BLACK_FORFEITS, ""),
    ("-", Result.WHITE_FORFEITS, ""),
):
    _title = (_USUAL | _RARE)[_result]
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
    if (game := view.game) is None:
        return
    options = [Option((result, True, False), text, key=result.text) for result, text in (_USUAL | _RARE).items()]
    if goes_to_report_only(view.tournament, game):
        options += [
            Option((result, True, True), f"Correct everywhere: {text}", "Leaves FIDE mode", result.text)
            for result, text in (_USUAL | _RARE).items()
        ]
    elif view.tournament.competition.chess:
        options += [
            Option((result, False, False), f"{text}, unrated", "Less than one move", result.text)
            for result, text in _USUAL.items()
        ]
    await enter_result(view, *await view.ask(Picker(f"{place_of(view.tournament, game)}: result", options)))


@command(
    Pairings,
    "j",
    "Adjourn the game",
    "It pairs as a draw until its result comes. Again to take that back.",
    place=13,
    when=lambda view: view.has_rounds and on_a_chess_board(view) and view.game and view.game.is_open,
)
async def adjourn_game(view: Pairings) -> None:
    if game := view.game:
        await view.do(adjourn, [game.id], not game.adjourned)


@command(
    Pairings,
    "*",
    "Mark an illegal move",
    "Adds a * to a player's name, or removes one.",
    place=14,
    when=lambda view: view.tournament.competition.chess and view.row_game and view.row_game.entries,
)
async def mark(view: Pairings) -> None:
    require(view, "marks")
    if (game := view.row_game) is None:
        return
    named = [(side, side_name(view.event, view.tournament, side)) for side in game.sides if side.entries]
    options = [Option((side.entries[0], 1), name, "Add a mark", "+1") for side, name in named]
    options += [Option((side.entries[0], -1), name, "Remove a mark", "-1") for side, name in named if side.marks]
    await view.do(add_marks, game.id, *await view.ask(Picker("Illegal move", options)))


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
