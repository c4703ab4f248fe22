"""Games as PGN headers, ready for their moves."""

from collections.abc import Iterable

from rrtui.engine.time_control import read_time_control
from rrtui.model.event import Event
from rrtui.model.game import Game
from rrtui.model.result import FORFEITS, Result
from rrtui.model.tournament import Tournament

_RESULTS: dict[Result | None, str] = {
    Result.WHITE_WINS: "1-0",
    Result.BLACK_FORFEITS: "1-0",
    Result.BLACK_WINS: "0-1",
    Result.WHITE_FORFEITS: "0-1",
    Result.DRAW: "1/2-1/2",
}


def write_pgn(event: Event, tournament: Tournament, rounds: Iterable[int]) -> str:
    import chess.pgn

    written = []
    for game in (game for round in rounds for game in tournament.boards(round)):
        record = chess.pgn.Game()
        record.headers.update({tag: text for tag, text in _headers(event, tournament, game).items() if text})
        if game.result and game.result not in _RESULTS:
            record.comments = [f"Result: {game.result.text}"]
        written.append(f"{record}\n\n")
    return "".join(written)


def _headers(event: Event, tournament: Tournament, game: Game) -> dict[str, str]:
    details, round = tournament.details, game.round or 1
    day = next(iter(details.round_dates[round - 1 : round]), None) or details.start
    control = read_time_control(details.time_control)
    headers = {
        "Event": tournament.name,
        "Site": f"{details.city} {details.federation}".strip(),
        "Date": f"{day:%Y.%m.%d}" if day else "",
        "Round": f"{round}.{game.board}",
        "Result": _RESULTS.get(game.result, "*"),
        "Board": str(game.board),
        "TimeControl": control.code if control else "",
        "Termination": "unplayed" if game.white.outcome in FORFEITS else "",
    }
    for colour, side in zip(("White", "Black"), game.sides, strict=True):
        if entry := tournament.entries.get(side.entry):
            headers |= {colour: event.name_of(entry), f"{colour}Elo": str(entry.rating or "")}
            if person := event.person_of(entry):
                headers |= {f"{colour}Title": person.title, f"{colour}FideId": person.fide_id}
    return headers
