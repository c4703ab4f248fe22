"""Which pair sits at which board."""

from collections.abc import Iterable
from dataclasses import replace

from rrtui.model.event import Event
from rrtui.model.game import Game
from rrtui.model.tournament import Tournament


def seat(event: Event, tournament: Tournament, games: Iterable[Game]) -> list[Game]:
    """A round's games with board numbers, given in the order in which they come."""
    seated, board = [], tournament.hall.first_board
    for game in games:
        if game.black and not game.parent:
            game, board = replace(game, board=board), board + 1
        seated.append(game)
    return seated
