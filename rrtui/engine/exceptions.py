"""Who sits out a round, and who may not meet in it."""

from rrtui.model.event import Event
from rrtui.model.result import Outcome
from rrtui.model.tournament import Tournament


def left_out(tournament: Tournament, round: int) -> dict[int, Outcome]:
    """The entries that are not to be paired in a round, and what each scores for it."""
    return {absence.entry: absence.outcome for absence in tournament.absences if absence.covers(round)}


def forbidden_groups(event: Event, tournament: Tournament, round: int) -> list[tuple[int, ...]]:
    """Groups of entries in which no two may meet in a round."""
    return [rule.entries for rule in tournament.forbidden if rule.covers(round)]
