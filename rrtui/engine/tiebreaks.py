"""Tie-breaks by FIDE's C.07 of March 2026, in exact arithmetic."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from rrtui.engine.history import Card
from rrtui.model.errors import BadInput
from rrtui.model.result import FORFEITS, POINT, Outcome, Scoring
from rrtui.model.tournament import Tournament

_VOLUNTARY = (Outcome.HALF_BYE, Outcome.ZERO_BYE, Outcome.FORFEIT_LOSS)


class Term(NamedTuple):
    """What one round adds to a sum over opponents."""

    score: int
    """The opponent's, or the dummy's."""
    own: int
    voluntary: bool


class Sheet:
    """The cards that tie-breaks are worked from."""

    def __init__(self, cards: dict[int, Card], scoring: Scoring, *, swiss: bool) -> None:
        self.cards, self.scoring, self.swiss = cards, scoring, swiss
        self.points = {entry: sum(scoring.points(m.outcome) for m in card) for entry, card in cards.items()}
        self.adjusted = {entry: self._adjusted(entry) for entry in cards}

    def terms(self, entry: int) -> list[Term]:
        """In a Swiss an unplayed round is a game against a dummy (16.4)."""
        found = []
        for meeting in self.cards[entry]:
            own = self.scoring.points(meeting.outcome)
            if meeting.outcome is None or (meeting.opponent is None and not self.swiss):
                continue
            cap = self.adjusted[meeting.opponent] if meeting.opponent else self.scoring.draw * len(self.cards[entry])
            dummy = self.swiss and not meeting.played
            found.append(
                Term(min(cap, self.points[entry]) if dummy else cap, own, dummy and meeting.outcome in _VOLUNTARY)
            )
        return found

    def _adjusted(self, entry: int) -> int:
        """As an opponent, a player's byes after the last game count as draws (16.3)."""
        score = self.points[entry]
        for meeting in reversed(self.cards[entry]):
            if not self.swiss or meeting.outcome not in _VOLUNTARY:
                break
            if meeting.outcome is not Outcome.FORFEIT_LOSS:
                score += self.scoring.draw - self.scoring.points(meeting.outcome)
        return score


Values = dict[int, Fraction]


class Tiebreak(NamedTuple):
    help: str
    values: Callable[[Sheet, Sequence[int]], Values]
    """For a group that is still level; higher is better."""


def _each(value: Callable[[Sheet, int], Fraction]) -> Callable[[Sheet, Sequence[int]], Values]:
    return lambda sheet, group: {entry: value(sheet, entry) for entry in group}


def _opponent_sum(worth: Callable[[Term], int], cuts: int) -> Callable[[Sheet, Sequence[int]], Values]:
    def value(sheet: Sheet, entry: int) -> Fraction:
        terms = sheet.terms(entry)
        for _ in range(min(cuts, len(terms))):
            lowest = min(terms, key=lambda term: (term.score, worth(term)))
            unplayed = min((term for term in terms if term.voluntary), key=worth, default=lowest)
            terms.remove(unplayed if worth(unplayed) >= worth(lowest) else lowest)
        return Fraction(sum(map(worth, terms)), POINT * POINT)

    return _each(value)


def _wins(sheet: Sheet, entry: int) -> Fraction:
    return Fraction(sum(sheet.scoring.points(m.outcome) == sheet.scoring.win for m in sheet.cards[entry]))


def _progressive(sheet: Sheet, entry: int) -> Fraction:
    card = sheet.cards[entry]
    return Fraction(sum(sheet.scoring.points(m.outcome) * (len(card) - i) for i, m in enumerate(card)), POINT)


def _direct_encounter(sheet: Sheet, group: Sequence[int]) -> Values:
    """How many of the group each is placed above, by their games among themselves (Art. 6)."""
    own, best, inside = {}, {}, set(group)
    for entry in group:
        scores: dict[int, list[int]] = {}
        for m in sheet.cards[entry]:
            if m.opponent in inside and m.opponent and (m.played or (m.outcome in FORFEITS and not sheet.swiss)):
                scores.setdefault(m.opponent, []).append(sheet.scoring.points(m.outcome))
        own[entry] = sum((Fraction(sum(games), len(games)) for games in scores.values()), Fraction())
        best[entry] = own[entry] + sheet.scoring.win * (len(group) - 1 - len(scores))
    rest = sorted(group, key=own.__getitem__, reverse=True)
    if own == best:
        parts = [[entry for entry in rest if own[entry] == score] for score in sorted(set(own.values()), reverse=True)]
    else:
        parts = []
        while len(rest) > 1 and all(own[rest[0]] > best[other] for other in rest[1:]):
            parts.append([rest.pop(0)])
        parts.append(rest)
    if len(parts) == 1:
        return dict.fromkeys(group, Fraction())
    values, below = Values(), len(group)
    for part in parts:
        below -= len(part)
        values |= {entry: below + value for entry, value in _direct_encounter(sheet, part).items()}
    return values


TIEBREAKS = {
    "BH": Tiebreak("Buchholz: the opponents' points", _opponent_sum(lambda term: term.score * POINT, 0)),
    "BH/C1": Tiebreak("Buchholz without the lowest", _opponent_sum(lambda term: term.score * POINT, 1)),
    "BH/C2": Tiebreak("Buchholz without the two lowest", _opponent_sum(lambda term: term.score * POINT, 2)),
    "SB": Tiebreak("Sonneborn-Berger: opponents' points by result", _opponent_sum(lambda t: t.score * t.own, 0)),
    "DE": Tiebreak("Direct encounter among those level", _direct_encounter),
    "WIN": Tiebreak("Rounds won, played or not", _each(_wins)),
    "PS": Tiebreak("Progressive score: the running totals", _each(_progressive)),
}


def tiebreak(code: str) -> Tiebreak:
    if (found := TIEBREAKS.get(code.upper().replace("-C", "/C"))) is None:
        raise BadInput(f"“{code}” is not a tie-break. There are {', '.join(TIEBREAKS)}.")
    return found


def tiebreak_codes(tournament: Tournament) -> tuple[str, ...]:
    """The tournament's list, or the default for its system."""
    if tournament.placing.tiebreaks is not None:
        return tournament.placing.tiebreaks
    return ("BH/C1", "BH", "SB") if tournament.system.is_swiss else ("SB", "DE", "WIN")
