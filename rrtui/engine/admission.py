"""Whom a tournament is open to. Its limits warn and never refuse: a wild card is the organiser's to give."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from sys import maxsize

from rrtui.engine.subgroups import admits, read_ranges, read_sexes
from rrtui.model.event import Event
from rrtui.model.listing import Subgroup
from rrtui.model.person import Entry, Newcomer, Person
from rrtui.model.tournament import Tournament

_NO_LIMITS = Subgroup("")
_test_of = lru_cache(maxsize=64)(admits)


def has_limits(tournament: Tournament) -> bool:
    return tournament.listing.limits != _NO_LIMITS


def breach(tournament: Tournament, person: Person, rating: int | None) -> str:
    """`rated 1920`, or nothing. A birth or a sex that is not known breaks no limit."""
    limits = tournament.listing.limits
    known = {"rating": f"rated {rating}" if rating else "unrated"}
    known |= {"birth": person.birth and f"born {person.birth_year}", "sex": person.sex and f"sex {person.sex}"}
    return ", ".join(
        text
        for name, text in known.items()
        if text and (condition := getattr(limits, name))
        if not _test_of(replace(_NO_LIMITS, **{name: condition}))(person, rating)
    )


def outsiders(event: Event, tournament: Tournament) -> dict[int, str]:
    """The breach of each entry that has one and has not withdrawn."""

    def of(entry: Entry) -> str:
        person = event.person_of(entry)
        return breach(tournament, person, entry.rating) if person else ""

    entries = tournament.start_list if has_limits(tournament) else ()
    return {entry.id: text for entry in entries if (text := of(entry)) and not tournament.withdrawn_from(entry.id)}


def narrowest(event: Event, newcomers: Sequence[Newcomer]) -> list[Tournament | None]:
    """For each, the tournament that is open to them and to the fewest others: under 8 rather than under 12."""
    sections = sorted((each for each in event.tournaments if not each.teams.enabled), key=_breadth)
    tests = [(each, _test_of(each.listing.limits)) for each in sections]
    return [next((each for each, test in tests if test(new.person, new.rating)), None) for new in newcomers]


def _breadth(tournament: Tournament) -> tuple[int, ...]:
    """Age counts before sex, and sex before rating."""
    limits = tournament.listing.limits
    years, ratings = (sum(map(len, read_ranges(text))) or maxsize for text in (limits.birth, limits.rating))
    return years, len(read_sexes(limits.sex)) or maxsize, ratings
