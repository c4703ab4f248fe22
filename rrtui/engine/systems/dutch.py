"""The Swiss system that nearly every event uses, by whichever engine is chosen."""

from rrtui.engine.checking import compare
from rrtui.engine.exceptions import left_out
from rrtui.engine.swiss.engines import BUILTIN, choose
from rrtui.engine.swiss.position import Pairing
from rrtui.engine.swiss.positions import next_position, past_position, remember
from rrtui.engine.systems import Draw, PairingSystem, Tools
from rrtui.model.event import Event
from rrtui.model.game import Game, Round, Side
from rrtui.model.progress import Progress
from rrtui.model.result import Outcome
from rrtui.model.tournament import Tournament


def draw(event: Event, tournament: Tournament, tools: Tools) -> Draw:
    engine = choose(tools.engine or tournament.swiss.engine, tools.programs)
    position = next_position(event, tournament)
    number = position.round
    tools.progress.step(f"Pairing round {number} with {engine.label}")
    games = games_of(engine.pair(position, tools.progress), number)
    games += [Game(0, Side(entry, outcome), round=number) for entry, outcome in left_out(tournament, number).items()]
    return Draw((Round(0, number, engine.label, remember(tournament, position)),), tuple(games), engine.warnings)


def differences(event: Event, tournament: Tournament, round: int) -> list[str]:
    pairing = BUILTIN.pair(past_position(event, tournament, round), Progress())
    return compare(tournament, round, games_of(pairing, round))


def games_of(pairing: Pairing, round: int) -> list[Game]:
    games = [Game(0, Side(white), Side(black), round) for white, black in pairing.pairs]
    return games if pairing.bye is None else [*games, Game(0, Side(pairing.bye, Outcome.BYE), round=round)]


SYSTEM = PairingSystem("Swiss (Dutch)", "FIDE's standard Swiss: equal scores meet.", draw, differences=differences)
