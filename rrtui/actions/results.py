"""Recording results, and saying them back."""

from dataclasses import replace

from rrtui.actions.done import Done
from rrtui.model.errors import Refusal
from rrtui.model.event import Event
from rrtui.model.game import Game, Side
from rrtui.model.result import Result
from rrtui.model.tournament import Tournament

_READ_BACK = {
    Result.WHITE_WINS: "{white} beat {black}",
    Result.BLACK_WINS: "{black} beat {white}",
    Result.DRAW: "{white} and {black} drew",
    Result.BLACK_FORFEITS: "{white} won by forfeit against {black}",
    Result.WHITE_FORFEITS: "{black} won by forfeit against {white}",
    Result.BOTH_FORFEIT: "{white} and {black} both forfeited",
    Result.BOTH_LOSE: "{white} and {black} both lost",
    Result.HALF_NIL: "{white} scored a draw and {black} a loss",
    Result.NIL_HALF: "{black} scored a draw and {white} a loss",
    None: "{white} against {black} has no result now",
}


def set_result(event: Event, tournament_id: int, game_id: int, result: Result | None, *, rated: bool = True) -> Done:
    """None clears the result."""
    tournament = event.tournament(tournament_id)
    before = game_of(tournament, game_id)
    if before.black is None:
        raise Refusal(f"{side_name(event, tournament, before.white)} has no game in this round, so no result.")
    game = replace(before.with_result(result), adjourned=False)
    game = replace(game, rated=rated or not game.played)
    sentence = read_back(event, tournament, game)
    if before.result and before.result is not result:
        sentence += f" It was {before.result.text}."
    return Done(event.with_tournament(tournament.with_games(game)), sentence, subject=game.id)


def read_back(event: Event, tournament: Tournament, game: Game) -> str:
    """`Board 1: Åkesson beat Nuñez Peña.`"""
    white, black = (side_name(event, tournament, side) for side in game.sides)
    if white.partition(",")[0] != black.partition(",")[0] and " & " not in white + black:
        white, black = white.partition(",")[0], black.partition(",")[0]
    where = f"Board {game.board}" if game.round == tournament.last_round else f"Round {game.round}, board {game.board}"
    return f"{where}: {_READ_BACK[game.result].format(white=white, black=black)}{'' if game.rated else ', unrated'}."


def side_name(event: Event, tournament: Tournament, side: Side) -> str:
    return " & ".join(event.name_of(tournament.entries[entry]) for entry in side.entries)


def game_of(tournament: Tournament, game_id: int) -> Game:
    if (game := tournament.games.get(game_id)) is None:
        raise Refusal("That game is gone: its round was cancelled or paired again.")
    return game


def game_at(tournament: Tournament, round: int, board: int) -> Game:
    if not (boards := tournament.boards(round)):
        raise Refusal(f"Round {round or 1} of {tournament.name} has not been paired.")
    if (game := next((game for game in boards if game.board == board), None)) is None:
        raise Refusal(f"Round {round} has no board {board}; its boards are {boards[0].board} to {boards[-1].board}.")
    return game
