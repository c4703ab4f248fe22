"""A team's members, in board order."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from rrtui.engine.teams.matches import member_rating, strength
from rrtui.model.person import Entry
from rrtui.model.tournament import Tournament


class Member(NamedTuple):
    person: int
    rating: int | None


def members_of(team: Entry) -> list[Member]:
    return [Member(person, member_rating(team, person)) for person in team.people]


def with_members(team: Entry, members: Iterable[Member], boards: int) -> Entry:
    """The team with that roster, and the strength that follows from it."""
    roster = list(members)
    ratings = tuple(member.rating for member in roster)
    people = tuple(member.person for member in roster)
    return replace(team, people=people, member_ratings=ratings, rating=strength(ratings, boards))


def team_of(tournament: Tournament, id: int | None) -> Entry | None:
    """The team with that id, or the team of the person with it."""
    return tournament.entries.get(id) or next(iter(tournament.entries.where(_member_keys, id)), None)


def _member_keys(entry: Entry) -> tuple[int, ...]:
    return entry.people
