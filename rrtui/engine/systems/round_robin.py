"""Everyone plays everyone, by the Berger tables (C.05, Annex 1)."""

from rrtui.engine.systems import Draw, PairingSystem, Tools
from rrtui.model.event import Event
from rrtui.model.game import Game, Round, Side
from rrtui.model.result import Outcome
from rrtui.model.tournament import Tournament


def berger_round(size: int, round: int) -> list[tuple[int, int]]:
    """(White, Black) by board, in one round of the table for an even number of players."""
    ring = size - 1
    first = (round - 1) * (size // 2) % ring
    top = (first + 1, size) if round % 2 else (size, first + 1)
    return [top, *(((first + step) % ring + 1, (first - step) % ring + 1) for step in range(1, size // 2))]


def round_count(tournament: Tournament) -> int:
    return max(_table_size(tournament) - 1, 0) * tournament.competition.cycles


def draw(event: Event, tournament: Tournament, tools: Tools) -> Draw:
    number, size = tournament.last_round + 1, _table_size(tournament)
    cycle, index = divmod(number - 1, size - 1)
    options = tournament.competition
    if options.swap_last_two and options.cycles == 2 and cycle == 0 and size > 2 and index >= size - 3:
        index = 2 * size - 5 - index
    seats = dict(enumerate((entry.id for entry in tournament.start_list), 1))
    games = []
    for pair in berger_round(size, index + 1):
        white, *black = (seats[seat] for seat in (pair[::-1] if cycle % 2 else pair) if seat in seats)
        games.append(Game(0, Side(white, None if black else Outcome.BYE), Side(black[0]) if black else None, number))
    return Draw((Round(0, number, "Berger tables"),), tuple(games))


def _table_size(tournament: Tournament) -> int:
    return len(tournament.entries) + len(tournament.entries) % 2


SYSTEM = PairingSystem("Round robin", "Everyone plays everyone.", draw, round_count, needs_results=False, bye=0)
