"""The players of one round by rank, and who may meet whom under the absolute criteria."""

from itertools import groupby

from rrtui.engine.matching import perfect_matching
from rrtui.engine.swiss.players import Strength, players
from rrtui.engine.swiss.position import Position
from rrtui.model.errors import NoPairing
from rrtui.model.result import Colour


class Field:
    """Players are known here by their place in rank order, and sets of them are the bits of an integer.

    In an odd field the bye is one more vertex, after the last player. Its neighbours are the eligible players on the
    lowest score that lets the round be completed (C2, C5), so any perfect matching is a legal round.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.players = players(position)
        self.neighbours = self._compatible()
        places = range(len(self.players))
        self.scoregroups = [list(group) for _, group in groupby(places, key=lambda place: self.players[place].score)]
        self.bye = len(self.players) if len(self.players) % 2 else None
        self.bye_score: int | None = None
        self.everyone = (1 << len(self.players) + len(self.players) % 2) - 1
        if not (self.can_complete(self.everyone) if self.bye is None else self._find_bye_score(self.bye)):
            raise NoPairing(
                f"Round {position.round} has no legal pairing: every way repeats a game, breaks a colour rule or a"
                " forbidden pair, or gives a second bye."
            )

    def can_complete(self, vertices: int) -> bool:
        return perfect_matching(self.neighbours, vertices) is not None

    def _compatible(self) -> list[int]:
        bit = {player.id: 1 << place for place, player in enumerate(self.players)}
        barred = dict(bit)
        for group in self.position.forbidden:
            bits = sum(bit.get(id, 0) for id in set(group))
            for id in bit.keys() & group:
                barred[id] |= bits
        bound = [p for p in self.players if p.strength is Strength.ABSOLUTE and not p.topscorer]
        for colour in Colour:
            bits = sum(bit[player.id] for player in bound if player.wish is colour)
            for player in bound:
                barred[player.id] |= bits if player.wish is colour else 0
        everyone = (1 << len(self.players)) - 1
        return [everyone & ~barred[p.id] & ~sum(bit.get(id, 0) for id in p.met) for p in self.players]

    def _find_bye_score(self, bye: int) -> bool:
        compatible = self.neighbours
        for group in reversed(self.scoregroups):
            eligible = sum(1 << place for place in group if self.players[place].may_have_bye)
            self.neighbours = [bits | (eligible >> place & 1) << bye for place, bits in enumerate(compatible)]
            self.neighbours.append(eligible)
            if eligible and self.can_complete(self.everyone):
                self.bye_score = self.players[group[0]].score
                return True
        return False
