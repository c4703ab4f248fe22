"""Which pair sits at which board. No two games in the hall share a number."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count

from rrtui.model.event import Event
from rrtui.model.exceptions import FixedBoard
from rrtui.model.game import Game
from rrtui.model.tournament import Tournament


def seat(event: Event, tournament: Tournament, games: Iterable[Game], vacated: Iterable[int] = ()) -> list[Game]:
    """Games of one round with board numbers: fixed boards by priority, then the others in the order given.

    The round's other games keep their boards, and those just `vacated` are filled first.
    """
    games = list(games)
    pairs = [place for place, game in enumerate(games) if game.black and not game.parent]
    if not pairs:
        return games
    ids = {game.id for game in games}
    staying = (game for game in _on_the_floor(tournament, games[pairs[0]].round) if game.id not in ids)
    taken = {game.board for game in staying if game.board}
    neighbours = _neighbours(event, tournament)
    taken |= {board for other in neighbours for board in _in_use(other)}
    boards: dict[int, int] = {}
    place_of = {entry: place for place in pairs for entry in games[place].entries}
    for fixed in tournament.hall.fixed:
        if (place := place_of.get(fixed.entry)) is not None and place not in boards:
            boards[place] = next(_free(chain(fixed.boards, count(fixed.boards[-1])), taken))
            taken.add(boards[place])
    taken |= {board for other in neighbours for board in _held(other, tournament)}
    free = _free(chain(vacated, count(tournament.hall.first_board)), taken)
    for place in (place for place in pairs if place not in boards):
        boards[place] = next(free)
        taken.add(boards[place])
    return [replace(game, board=boards[place]) if place in boards else game for place, game in enumerate(games)]


def boards_elsewhere(event: Event, tournament: Tournament) -> dict[int, Tournament]:
    """The boards at which the hall's other tournaments are playing."""
    return {board: other for other in _neighbours(event, tournament) for board in _in_use(other)}


def fixed_boards(tournament: Tournament) -> list[FixedBoard]:
    """In order of priority, without those of players who have since been deleted."""
    return [fixed for fixed in tournament.hall.fixed if fixed.entry in tournament.entries]


def games_in_play(tournament: Tournament) -> list[Game]:
    """The pairs of the round where the work is or, where there are no rounds, the games still going."""
    return _on_the_floor(tournament, tournament.current_round or None) or _on_the_floor(tournament, None)


def _on_the_floor(tournament: Tournament, round: int | None) -> list[Game]:
    return tournament.boards(round) if round else tournament.open_games(None)


def _neighbours(event: Event, tournament: Tournament) -> list[Tournament]:
    """Other sports have courts, which the schedule shares out."""
    hall = [each for each in event.tournaments if each.competition.chess and not each.hall.own_boards]
    shares = tournament.competition.chess and not tournament.hall.own_boards
    return [other for other in hall if shares and other.id != tournament.id]


def _in_use(tournament: Tournament) -> set[int]:
    """A round keeps all its boards until its last game ends."""
    games = games_in_play(tournament)
    return {game.board for game in games if game.board} if any(game.is_open for game in games) else set()


def _held(other: Tournament, tournament: Tournament) -> set[int]:
    """The boards that a neighbour will want again: its fixed ones, and its stretch of the hall.

    Between its rounds it holds the stretch only against a tournament that has already been playing beside it.
    """
    goes_on = other.system.is_swiss and other.last_round < other.planned_rounds
    fixed = {fixed.boards[0] for fixed in fixed_boards(other)}
    theirs, ours = _last_used(other), _last_used(tournament)
    if not _in_use(other) and not (goes_on and ours and ours.isdisjoint(theirs)):
        return fixed if goes_on or not other.last_round else set()
    first, *_ = ordinary = sorted(theirs - fixed) or [0]
    return fixed | theirs | set(range(first, min(ordinary[-1], first + len(other.entries) // 2)))


def _last_used(tournament: Tournament) -> set[int]:
    """While a new round has no boards yet, those of the round before."""
    games = games_in_play(tournament) or tournament.boards(tournament.last_round - 1)
    return {game.board for game in games if game.board}


def _free(boards: Iterable[int], taken: set[int]) -> Iterator[int]:
    return (board for board in boards if board not in taken)
