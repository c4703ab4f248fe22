"""A tournament written as a report, in the form of 2016 or of 2026."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from rrtui import __version__
from rrtui.engine.history import Meeting, cards_from
from rrtui.engine.standings import standings
from rrtui.engine.swiss.acceleration import virtual_points
from rrtui.engine.systems import round_count
from rrtui.engine.tiebreaks import tiebreak_codes
from rrtui.engine.time_control import read_time_control
from rrtui.engine.trf_lines import CODES, person_fields, player_line, points_field, scoring_lines, virtual_line
from rrtui.formats.trf.records import FIRST_CELL
from rrtui.model.event import Event
from rrtui.model.fide import Mode
from rrtui.model.game import Game
from rrtui.model.person import Person
from rrtui.model.result import Outcome, Scoring
from rrtui.model.tournament import System, Tournament


def write_trf(event: Event, tournament: Tournament, *, edition: int = 2026) -> str:
    """The 2016 form says what it can of the settings in the pairing engines' XX and BB records."""
    modern = edition >= 2026
    lines = [
        *_heading(tournament),
        *(_settings(tournament) if modern else _engine_settings(tournament)),
        *_remarks(tournament),
        *_players(event, tournament, with_coming_byes=not modern),
        *(_national_records(event, tournament) if modern else ()),
        *(_exceptions(tournament) if modern else _engine_exceptions(tournament)),
    ]
    return "".join(line + "\r\n" for line in lines)


def _heading(tournament: Tournament) -> Iterator[str]:
    details = tournament.details
    values = [
        ("012", tournament.name),
        ("022", details.city),
        ("032", details.federation),
        ("042", f"{details.start:%Y/%m/%d}" if details.start else ""),
        ("052", f"{details.end:%Y/%m/%d}" if details.end else ""),
        ("062", str(len(tournament.entries))),
        ("072", str(sum(entry.rating is not None for entry in tournament.entries))),
        ("092", _type_in_words(tournament)),
        ("102", details.chief_arbiter),
        *(("112", deputy) for deputy in details.deputies),
        ("122", details.time_control),
    ]
    yield from (f"{code} {value}" for code, value in values if value)
    if details.round_dates:
        yield "132".ljust(FIRST_CELL) + "  ".join(f"{day:%y/%m/%d}" if day else " " * 8 for day in details.round_dates)


def _type_in_words(tournament: Tournament) -> str:
    if tournament.system is System.ROUND_ROBIN:
        return "Individual: " + ("Round Robin" if tournament.competition.cycles == 1 else _type_code(tournament))
    return "Individual: Swiss-System" + (" (Burstein)" if tournament.system is System.BURSTEIN else "")


def _type_code(tournament: Tournament) -> str:
    if tournament.system is System.ROUND_ROBIN:
        cycles = tournament.competition.cycles
        if cycles == 2 and tournament.competition.swap_last_two:
            return "FIDE_DOUBLEROUNDROBIN"
        return "BERGER_ROUNDROBIN" + (f"_G{cycles}" if cycles > 1 else "")
    if tournament.system in (System.DUTCH, System.BURSTEIN):
        return f"FIDE_{tournament.system.name}" + ("_BAKU" if tournament.swiss.baku else "")
    return "CUSTOM_SWISS"


def _settings(tournament: Tournament) -> Iterator[str]:
    yield f"142 {round_count(tournament)}"
    yield f"152 {tournament.swiss.initial_colour[0].upper()}"
    if values := _unusual_scoring(tournament):
        yield "162  " + "    ".join(f"{key}{points_field(value)}" for key, value in zip("WDLP", values, strict=True))
    if _has_national_ratings(tournament):
        yield f"172 {_national_code(tournament)} FIDE"
    yield f"182 rrtui {__version__}"
    yield f"192 {_type_code(tournament)}"
    if codes := tiebreak_codes(tournament):
        yield "202 " + ",".join(codes)
    if control := read_time_control(tournament.details.time_control):
        yield f"222 {control.code}"


def _engine_settings(tournament: Tournament) -> Iterator[str]:
    yield f"XXR {round_count(tournament)}"
    yield f"XXC {tournament.swiss.initial_colour}1"
    if values := _unusual_scoring(tournament):
        yield from scoring_lines(*values)


def _unusual_scoring(tournament: Tournament) -> tuple[int, int, int, int] | None:
    scoring = tournament.scoring
    if _rests_for_nothing(tournament):
        scoring = replace(scoring, bye=None)
    return None if scoring == Scoring() else (scoring.win, scoring.draw, scoring.loss, scoring.points(Outcome.BYE))


def _rests_for_nothing(tournament: Tournament) -> bool:
    return tournament.system is System.ROUND_ROBIN and tournament.scoring.bye == 0


def _remarks(tournament: Tournament) -> Iterator[str]:
    if tournament.mode is Mode.CUSTOM:
        yield "### This tournament was not run in FIDE mode."
    yield from (f"### {remark.text}" for remark in tournament.remarks)


def _players(event: Event, tournament: Tournament, *, with_coming_byes: bool) -> Iterator[str]:
    numbers = {entry.id: entry.number for entry in tournament.start_list}
    rounds = [[_as_reported(g) for g in tournament.games_in(n)] for n in range(1, tournament.last_round + 1)]
    ranks = {place.entry: place.rank for place in standings(event, tournament)}
    coming = _coming_byes(tournament) if with_coming_byes else {}
    for id, card in cards_from(numbers, rounds).items():
        entry = tournament.entries[id]
        cells: list[Meeting | None] = [
            meeting._replace(outcome=Outcome.ZERO_BYE)
            if meeting.outcome is Outcome.BYE and _rests_for_nothing(tournament)
            else meeting._replace(opponent=numbers.get(meeting.opponent or 0))
            for meeting in card
        ]
        for round, outcome in sorted(coming.get(id, {}).items()):
            cells += [*[None] * (round - 1 - len(cells)), Meeting(None, None, outcome)]
        points = sum(tournament.scoring.points(meeting.outcome) for meeting in card)
        person = event.person_of(entry) or Person(0, event.name_of(entry))
        yield player_line(entry.number, person, entry.rating, points, ranks.get(id, len(numbers)), cells)


def _as_reported(game: Game) -> Game:
    if game.black is None or game.white.corrected is None:
        return game
    white, black = (replace(side, outcome=side.corrected) for side in game.sides)
    return replace(game, white=white, black=black)


def _has_national_ratings(tournament: Tournament) -> bool:
    return any(entry.national_rating for entry in tournament.entries)


def _national_code(tournament: Tournament) -> str:
    code = tournament.details.federation.upper()
    return code if len(code) == 3 and code.isalpha() else "NAT"


def _national_records(event: Event, tournament: Tournament) -> Iterator[str]:
    for entry in tournament.start_list if _has_national_ratings(tournament) else ():
        if (person := event.person_of(entry)) and (entry.national_rating or person.national_id):
            code, blank = _national_code(tournament), Person(0, "")
            yield person_fields(code, entry.number, blank, entry.national_rating, person.national_id).rstrip()


def _coming_byes(tournament: Tournament) -> dict[int, dict[int, Outcome]]:
    byes: dict[int, dict[int, Outcome]] = {}
    rounds = range(tournament.last_round + 1, round_count(tournament) + 1)
    for absence in tournament.absences:
        byes.setdefault(absence.entry, {}).update({r: absence.outcome for r in rounds if absence.covers(r)})
    return byes


def _virtual_by_round(tournament: Tournament) -> list[dict[int, int]]:
    """By pairing number."""
    rounds = [virtual_points(tournament, round) for round in range(1, round_count(tournament) + 1)]
    return [{tournament.entries[entry].number: value for entry, value in points.items()} for points in rounds]


def _exceptions(tournament: Tournament) -> Iterator[str]:
    byes: dict[tuple[int, str], list[int]] = {}
    for entry, rounds in _coming_byes(tournament).items():
        for round, outcome in rounds.items():
            byes.setdefault((round, CODES[outcome]), []).append(tournament.entries[entry].number)
    for (round, code), numbers in sorted(byes.items()):
        yield f"240 {code} {round:3}{_number_fields(numbers)}"
    for round, points in enumerate(_virtual_by_round(tournament), 1):
        for value in sorted(set(points.values())):
            for first, last in _runs([number for number in points if points[number] == value]):
                yield f"250      {points_field(value)} {round:3} {round:3} {first:4} {last:4}"
    for rule in tournament.forbidden:
        numbers = [tournament.entries[entry].number for entry in rule.entries]
        for first, last in _runs(list(rule.rounds)) or [(1, round_count(tournament))]:
            yield f"260 {first:3} {last:3}{_number_fields(numbers)}"


def _engine_exceptions(tournament: Tournament) -> Iterator[str]:
    virtual = _virtual_by_round(tournament)
    for number in sorted({number for points in virtual for number in points}):
        yield virtual_line(number, (points.get(number, 0) for points in virtual))
    for rule in tournament.forbidden:
        numbers = sorted(tournament.entries[entry].number for entry in rule.entries)
        if not rule.rounds:
            yield "XXP " + " ".join(map(str, numbers))
        for first, last in _runs(list(rule.rounds)):
            yield f"260 {first:3} {last:3}{_number_fields(numbers)}"


def _number_fields(numbers: list[int]) -> str:
    return "".join(f" {number:4}" for number in sorted(numbers))


def _runs(numbers: list[int]) -> list[tuple[int, int]]:
    """(first, last) of each stretch of consecutive numbers."""
    stretches = (list(run) for _, run in groupby(enumerate(sorted(numbers)), key=lambda pair: pair[1] - pair[0]))
    return [(run[0][1], run[-1][1]) for run in stretches]
