"""What the pairing rules need to know about each player, drawn from the cards (C.04.3, Art. 1)."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from rrtui.engine.history import Card, Meeting
from rrtui.engine.swiss.position import Position
from rrtui.model.result import Colour, Outcome, Scoring


class Strength(IntEnum):
    NONE = 0
    MILD = 1
    STRONG = 2
    ABSOLUTE = 3


class Float(Enum):
    NONE = "none"
    DOWN = "down"
    UP = "up"


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    number: int
    """The pairing number, not counting those who have yet to take part."""
    score: int
    """With this round's virtual points."""
    colours: tuple[Colour, ...]
    """Of played games only."""
    difference: int
    wish: Colour | None
    strength: Strength
    floats: tuple[Float, Float]
    """Last round's, and the one before."""
    met: frozenset[int]
    unplayed: int
    may_have_bye: bool
    topscorer: bool

    @property
    def rank(self) -> tuple[int, int]:
        """Sorts the higher-ranked first (1.2)."""
        return -self.score, self.number


def players(position: Position) -> list[Player]:
    """Those to be paired, by rank."""
    scores = position.pairing_scores(position.round)
    earlier = [(r, position.pairing_scores(r) if r > 0 else {}) for r in (position.round - 1, position.round - 2)]
    last_round = position.round == position.planned_rounds
    found, number = [], 0
    for id, card in position.cards.items():
        number += id in position.present or any(m.opponent or m.outcome is Outcome.BYE for m in card)
        if id not in position.present:
            continue
        colours = tuple(meeting.colour for meeting in card if meeting.played and meeting.colour)
        last, before = (_float(id, card[r - 1], then, position.scoring) if r > 0 else Float.NONE for r, then in earlier)
        found.append(
            Player(
                id,
                number,
                scores[id],
                colours,
                colour_difference(colours),
                *colour_wish(colours),
                floats=(last, before),
                met=frozenset(meeting.opponent for meeting in card if meeting.played and meeting.opponent),
                unplayed=sum(not meeting.played for meeting in card),
                may_have_bye=may_have_bye(card, position.scoring),
                topscorer=last_round and 2 * scores[id] > (position.round - 1) * position.scoring.win,
            )
        )
    return sorted(found, key=lambda player: player.rank)


def colour_difference(colours: tuple[Colour, ...]) -> int:
    return 2 * colours.count(Colour.WHITE) - len(colours)


def colour_wish(colours: tuple[Colour, ...]) -> tuple[Colour | None, Strength]:
    """From the colours of played games (1.7)."""
    if not colours:
        return None, Strength.NONE
    difference = colour_difference(colours)
    evening_out = Colour.WHITE if difference < 0 else Colour.BLACK
    if abs(difference) > 1:
        return evening_out, Strength.ABSOLUTE
    if colours[-2:-1] == colours[-1:]:
        return colours[-1].other, Strength.ABSOLUTE
    return (evening_out, Strength.STRONG) if difference else (colours[-1].other, Strength.MILD)


def may_have_bye(card: Card, scoring: Scoring) -> bool:
    """Not after a bye, or a win's points without playing (C.04.1, Art. 4)."""
    return not any(
        meeting.outcome is Outcome.BYE or (not meeting.played and scoring.points(meeting.outcome) >= scoring.win)
        for meeting in card
    )


def _float(id: int, meeting: Meeting, scores: dict[int, int], scoring: Scoring) -> Float:
    if meeting.played and meeting.opponent:
        gap = scores[id] - scores[meeting.opponent]
        return Float.DOWN if gap > 0 else Float.UP if gap < 0 else Float.NONE
    scored = meeting.outcome is Outcome.BYE or scoring.points(meeting.outcome) > scoring.loss
    return Float.DOWN if scored else Float.NONE
