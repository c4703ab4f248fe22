"""The question that every Swiss engine is asked, and the answer that it gives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rrtui.engine.history import Card
from rrtui.model.result import Colour, Scoring


@dataclass(frozen=True)
class Position:
    """A Swiss just before a round is paired. Players are named by any distinct ids."""

    round: int
    planned_rounds: int
    cards: Mapping[int, Card]
    """Everyone's earlier rounds, in order of pairing number."""
    present: frozenset[int]
    scoring: Scoring = field(default_factory=Scoring)
    initial_colour: Colour = Colour.WHITE
    virtual: Sequence[Mapping[int, int]] = ()
    """Virtual points by player, for rounds 1, 2, … up to this one. Past floats depend on the earlier ones."""
    forbidden: Sequence[tuple[int, ...]] = ()
    """Groups in which no two may meet."""

    def virtual_in(self, round: int) -> Mapping[int, int]:
        return self.virtual[round - 1] if round <= len(self.virtual) else {}

    def pairing_scores(self, round: int) -> dict[int, int]:
        """Everyone's points before a round, with that round's virtual ones."""
        virtual, points = self.virtual_in(round), self.scoring.points
        return {
            player: virtual.get(player, 0) + sum(points(meeting.outcome) for meeting in card[: round - 1])
            for player, card in self.cards.items()
        }


class Pairing(NamedTuple):
    pairs: tuple[tuple[int, int], ...]
    """(White, Black)."""
    bye: int | None = None


def in_board_order(pairing: Pairing, scores: Mapping[int, int], numbers: Mapping[int, int]) -> Pairing:
    """By the higher score, then the sum of both, then the better-ranked player's number (C.04.2, 3.6)."""

    def key(pair: tuple[int, int]) -> tuple[int, int, int]:
        higher = min(pair, key=lambda player: (-scores[player], numbers[player]))
        return -scores[higher], -scores[pair[0]] - scores[pair[1]], numbers[higher]

    return pairing._replace(pairs=tuple(sorted(pairing.pairs, key=key)))
