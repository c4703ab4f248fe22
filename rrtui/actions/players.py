"""Entering, editing and deleting players."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rrtui.actions.done import Done
from rrtui.actions.numbering import entry_of, numbered
from rrtui.actions.tournaments import without_unentered_people
from rrtui.engine.ranking import rank_key
from rrtui.model.errors import Refusal
from rrtui.model.event import Event
from rrtui.model.game import Game, Side
from rrtui.model.limits import MAX_ENTRIES
from rrtui.model.person import Entry, Person
from rrtui.model.result import ABSENCES, Outcome
from rrtui.model.text import counted
from rrtui.model.tournament import System, Tournament


class Newcomer(NamedTuple):
    person: Person
    """With id 0 if the event does not have this person yet."""
    rating: int | None = None


def add_players(event: Event, tournament_id: int, newcomers: Sequence[Newcomer]) -> Done:
    """Each is slotted in where the ranking puts them, and scores nothing for the rounds that are over."""
    tournament, ids = event.tournament(tournament_id), event.fresh_ids()
    if len(tournament.entries) + len(newcomers) > MAX_ENTRIES:
        raise Refusal(f"A tournament holds at most {MAX_ENTRIES} players.")
    if tournament.last_round and not tournament.system.is_swiss and tournament.system is not System.ARENA:
        raise Refusal("The draw is made, so nobody can join. Cancel the rounds first.")
    people = [person if person.id else replace(person, id=next(ids)) for person, _ in newcomers]
    entries = [Entry(next(ids), 0, (p.id,), rating=new.rating) for p, new in zip(people, newcomers, strict=True)]
    event = event.with_people(*people)
    over = [n for n in range(1, tournament.last_round + 1) if n < tournament.last_round or not tournament.open_games(n)]
    missed = (Game(next(ids), Side(entry.id, Outcome.ZERO_BYE), round=n) for entry in entries for n in over)
    tournament = numbered(tournament, _merged(event, tournament, entries)).with_games(*missed)
    who = people[0].name if len(people) == 1 else counted(len(people), "player")
    return Done(event.with_tournament(tournament), f"Added {who}.", subject=entries[0].id if entries else None)


def edit_player(event: Event, tournament_id: int, entry_id: int, person: Person, rating: int | None) -> Done:
    tournament = event.tournament(tournament_id)
    entry = replace(entry_of(tournament, entry_id), rating=rating)
    return Done(event.with_people(person).with_tournament(tournament.with_entries(entry)), f"Edited {person.name}.")


def delete_player(event: Event, tournament_id: int, entry_id: int) -> Done:
    tournament = event.tournament(tournament_id)
    entry, games = entry_of(tournament, entry_id), tournament.games_of(entry_id)
    name = event.name_of(entry)
    if paired := next((game for game in games if game.white.outcome not in ABSENCES), None):
        raise Refusal(f"{name} was paired in round {paired.round}, and stays in the records. Withdraw them instead.")
    rules = [replace(r, entries=tuple(e for e in r.entries if e != entry_id)) for r in tournament.forbidden]
    tournament = replace(
        tournament,
        entries=tournament.entries.drop(entry_id),
        games=tournament.games.drop(*(game.id for game in games)),
        absences=tournament.absences.drop(*(absence.id for absence in tournament.absences_of(entry_id))),
        forbidden=tournament.forbidden.put(*rules).drop(*(rule.id for rule in rules if len(rule.entries) < 2)),
    )
    event = event.with_tournament(numbered(tournament, tournament.start_list))
    return Done(without_unentered_people(event), f"Deleted {name}.")


def _merged(event: Event, tournament: Tournament, entries: list[Entry]) -> list[Entry]:
    """The start list, whose order is kept, with each new entry before the first that it outranks."""
    if tournament.ranking.by_hand and not tournament.system.is_swiss:
        return [*tournament.start_list, *entries]
    waiting = sorted(((rank_key(event, tournament, e), e) for e in entries), key=lambda pair: pair[0])[::-1]
    order = []
    for entry in tournament.start_list:
        while waiting and waiting[-1][0] < rank_key(event, tournament, entry):
            order.append(waiting.pop()[1])
        order.append(entry)
    return order + [entry for _, entry in reversed(waiting)]
