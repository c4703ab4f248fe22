"""Standings block by block, and of scored games: points, head-to-head, difference, points scored."""

from collections import Counter
from dataclasses import dataclass, field, replace

from rrtui.engine.blocks import Block, blocks_of, has_blocks
from rrtui.engine.scores import is_scored, points_scored
from rrtui.engine.standings import Place, settle, split, standings
from rrtui.model.event import Event
from rrtui.model.result import Outcome
from rrtui.model.rows import Rows
from rrtui.model.tournament import System, Tournament

HEAD_TO_HEAD, DIFFERENCE, SCORED = "head-to-head", "difference", "points scored"


@dataclass
class Record:
    """One entry's finished games. A forfeit is won or lost, without a score."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    scored: int = 0
    conceded: int = 0
    points: int = 0
    taken_from: Counter[int | None] = field(default_factory=Counter)
    """Points, by opponent."""

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def difference(self) -> int:
        return self.scored - self.conceded


def records(tournament: Tournament, through: int | None = None) -> dict[int, Record]:
    """By entry. A bye counts once its round has a result, so that a fresh draw starts everyone level."""
    found = {entry.id: Record() for entry in tournament.start_list}
    for round in range(1, (tournament.last_round if through is None else through) + 1):
        finished = [game for game in tournament.games_in(round) if not game.is_open]
        for game in finished if any(game.black for game in finished) else ():
            scores = points_scored(tournament, game)
            for at, side in enumerate(game.sides):
                for record in map(found.__getitem__, side.entries):
                    record.points += (points := tournament.scoring.points(side.outcome))
                    record.won += side.outcome in (Outcome.WIN, Outcome.FORFEIT_WIN)
                    record.drawn += side.outcome is Outcome.DRAW
                    record.lost += side.outcome in (Outcome.LOSS, Outcome.FORFEIT_LOSS)
                    record.scored += scores[at]
                    record.conceded += scores[1 - at]
                    record.taken_from[game.sides[at - 1].entry if game.black else None] += points
    return found


def scored_places(tournament: Tournament, found: dict[int, Record], entries: list[int], round: int) -> list[Place]:
    """`Place.settled` names the last step that separated the entry from others on the same points."""
    groups = split([entries], lambda entry: found[entry].points)
    among = {e: sum(found[e].taken_from[other] for other in group) for group in groups for e in group}
    steps = {HEAD_TO_HEAD: among} if tournament.system is not System.PARTNERS else {}
    steps |= {DIFFERENCE: {e: found[e].difference for e in entries}, SCORED: {e: found[e].scored for e in entries}}
    settled: dict[int, str] = {}
    for name, values in steps.items():
        settled |= {entry: name for group in groups if len({values[e] for e in group}) > 1 for entry in group}
        groups = split(groups, values.__getitem__)
    ranked: list[Place] = []
    for part, how in (each for group in groups for each in settle(group, tournament.placing, round)):
        rank = len(ranked) + 1
        why = {entry: "" if len(part) > 1 else how or settled.get(entry, "") for entry in part}
        ranked += [Place(rank, entry, found[entry].points, (), why[entry]) for entry in part]
    return ranked


def alone(tournament: Tournament, block: Block) -> Tournament:
    """A block as a tournament of its own."""
    if not has_blocks(tournament):
        return tournament
    return replace(
        tournament,
        competition=replace(tournament.competition, blocks=1, cross=False),
        entries=Rows(replace(entry, block="A", wing=wing) for wing in (0, 1) for entry in block.wings[wing]),
        games=Rows(game for game in tournament.games if game.block == block.name),
    )


def places(event: Event, tournament: Tournament, through: int | None = None) -> dict[str, list[Place]]:
    """Each block's standings, by its name."""
    blocks, round = blocks_of(tournament), tournament.last_round if through is None else through
    if not is_scored(tournament):
        found = {block.name: standings(event, alone(tournament, block), through) for block in blocks}
        return {name: [place for place in ranked if not place.out] for name, ranked in found.items()}
    tallies = records(tournament, through)
    return {b.name: scored_places(tournament, tallies, [entry.id for entry in b.entries], round) for b in blocks}


def level_with(event: Event, tournament: Tournament, entry: int) -> list[int]:
    """Those who share an entry's place, itself included, or would without a play-off."""
    tournament = replace(tournament, placing=replace(tournament.placing, play_offs=()))
    for ranked in places(event, tournament).values():
        if own := next((place for place in ranked if place.entry == entry), None):
            return [place.entry for place in ranked if place.rank == own.rank]
    return []
