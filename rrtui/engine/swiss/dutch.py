"""The FIDE Dutch system (C.04.3, in force from February 2026), by weighted matching.

Each bracket is one matching problem. An edge's weight is a row of digits, one for each criterion in order of
priority and then for the order in which the rules generate candidates, so the heaviest matching is the rules' choice.
"""

from collections.abc import Callable, Sequence

from rrtui.engine.matching import members
from rrtui.engine.swiss.colours import allocate
from rrtui.engine.swiss.field import Field
from rrtui.engine.swiss.players import Float, Player, Strength
from rrtui.engine.swiss.position import Pairing, Position
from rrtui.model.progress import Progress
from rrtui.model.result import Colour

Pair = tuple[int, int]
"""Two places in rank order, the higher-ranked first."""
Order = Callable[[int, int], Sequence[int]]


def pair(position: Position, progress: Progress) -> Pairing:
    field = Field(position)
    unpaired, movers = field.everyone, list[int]()
    pairs: list[tuple[int, int]] = []
    for index, residents in enumerate(field.scoregroups):
        progress.step(fraction=2 * len(pairs) / len(field.players))
        following = field.scoregroups[index + 1] if index + 1 < len(field.scoregroups) else []
        for one, other in Bracket(field, movers, residents, following, unpaired).pair():
            unpaired ^= 1 << one | 1 << other
            higher, lower = field.players[one], field.players[other]
            white = allocate(higher, lower, position.initial_colour)[0] is Colour.WHITE
            pairs.append((higher.id, lower.id) if white else (lower.id, higher.id))
        movers = [place for place in movers + residents if unpaired >> place & 1]
    return Pairing(tuple(pairs), field.players[movers[0]].id if movers else None)


class Bracket:
    def __init__(self, field: Field, movers: list[int], residents: list[int], following: list[int], unpaired: int):
        self.field, self.movers, self.residents, self.unpaired = field, movers, residents, unpaired
        self.last = residents[-1]
        self.horizon = following[-1] if following else self.last
        self.size = len(movers) + len(residents)
        scores = sorted({field.players[place].score for place in movers + residents})
        self.level = {score: (self.size + 1) ** (rank + 1) for rank, score in enumerate(scores)}
        """A list of scores sorted high to low compares as the sum of these."""
        self.bye_leaves_here = field.bye_score is not None and scores[0] <= field.bye_score

    def pair(self) -> list[Pair]:
        """The moved-down players' pairs first, since the remainder's order depends on who is left (3.7)."""
        if self.size < 2:
            return []
        pairs = self._best(self.unpaired, self._movers_order)
        if self.bye_leaves_here and self.size - 2 * len(pairs) > 1:
            self.bye_leaves_here = False
            pairs = self._best(self.unpaired, self._movers_order)
        settled = [pair for pair in pairs if pair[0] < self.residents[0]]
        if len(settled) == len(pairs):
            return pairs
        unpaired = self.unpaired & ~sum(1 << one | 1 << other for one, other in settled)
        remainder = [place for place in self.residents if unpaired >> place & 1]
        rest = self._best(unpaired, _remainder_order(remainder, len(pairs) - len(settled)))
        return settled + rest

    def _best(self, unpaired: int, order: Order) -> list[Pair]:
        """Try this bracket and the next alone; the whole field is needed only if that leaves the rest unpairable."""
        field = self.field
        if field.bye_score is None or field.bye_score < field.players[self.horizon].score:
            pairs = self._heaviest(unpaired & (2 << self.horizon) - 1, order, complete=False)
            if field.can_complete(unpaired & ~sum(1 << one | 1 << other for one, other in pairs)):
                return [pair for pair in pairs if pair[1] <= self.last]
        return [pair for pair in self._heaviest(unpaired, order, complete=True) if pair[1] <= self.last]

    def _heaviest(self, vertices: int, order: Order, *, complete: bool) -> list[Pair]:
        import networkx

        edges = {
            (one, other): [complete, *self._quality(one, other), *(order(one, other) if other <= self.last else ())]
            for one in members(vertices)
            for other in members(self.field.neighbours[one] & vertices & -(1 << max(one, self.residents[0])))
        }
        weights = dict.fromkeys(edges, 0)
        for digit in range(max(map(len, edges.values()), default=0)):
            values = {edge: digits[digit] for edge, digits in edges.items() if digit < len(digits)}
            radix = 2 * max(map(abs, values.values())) * vertices.bit_count() + 1
            weights = {edge: weight * radix + values.get(edge, 0) for edge, weight in weights.items()}
        graph = networkx.Graph()
        graph.add_weighted_edges_from((*edge, weight) for edge, weight in weights.items())
        return sorted((min(pair), max(pair)) for pair in networkx.max_weight_matching(graph))

    def _quality(self, one: int, other: int) -> list[int]:
        """What pairing the two gains on C6 to C21; more is better."""
        higher = self.field.players[one]
        if other == self.field.bye:
            return [0, 0, 0, 0, -higher.unplayed * self.bye_leaves_here] + [0] * 12
        if other > self.last:
            ahead = other <= self.horizon
            return [0, 0, ahead, ahead * self.level.get(higher.score, 0)] + [0] * 13
        lower = self.field.players[other]
        moved, level = one < self.residents[0], self.level[higher.score]
        counts: list[int] = []
        gaps: list[int] = []
        for higher_float, lower_float in zip(higher.floats, lower.floats, strict=True):
            spared, up_again = higher_float is Float.DOWN, moved and lower_float is Float.UP
            counts += [(spared and not moved) + (lower_float is Float.DOWN), -up_again]
            gaps += [level * (spared and moved), -level * up_again]
        return [1, level * moved, 0, 0, 0, *(-cost for cost in _colour_costs(higher, lower)), *counts, *gaps]

    def _movers_order(self, one: int, other: int) -> Sequence[int]:
        """The earliest set of moved-down players (4.4), then their earliest opponents (4.2)."""
        if one >= self.residents[0]:
            return 0, 0
        after = len(self.movers) - self.movers.index(one)
        return 2**after, -(other - self.residents[0]) * self.size**after


def _remainder_order(remainder: list[int], pairs: int) -> Order:
    """Exchanges (4.3), then transpositions (4.2), told by each pair's higher-ranked player."""
    bsn = {place: number for number, place in enumerate(remainder, 1)}
    size = len(remainder) + 1

    def order(one: int, other: int) -> Sequence[int]:
        if one not in bsn:
            return -size, 0, 0, 0, 0
        head = bsn[one]
        entered = head > pairs
        return (
            -entered,
            -head,
            0 if entered else -(2**head),
            entered << size - head,
            -bsn[other] * size ** (size - head),
        )

    return order


def _colour_costs(higher: Player, lower: Player) -> tuple[int, int, int, int]:
    """C10 to C13."""
    if higher.wish is None or higher.wish is not lower.wish:
        return 0, 0, 0, 0
    wide = repeated = 0
    if higher.topscorer or lower.topscorer:
        given = allocate(higher, lower, Colour.WHITE)[0]
        for player, colour in ((higher, given), (lower, given.other)):
            wide += abs(player.difference + (1 if colour is Colour.WHITE else -1)) > 2
            repeated += player.colours[-2:] == (colour, colour)
    return wide, repeated, 1, min(higher.strength, lower.strength) >= Strength.STRONG
