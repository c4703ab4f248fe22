"""Adding, editing, deleting and pasting players."""

from dataclasses import replace
from typing import Any

from rrtui.actions import kinds
from rrtui.actions.players import Newcomer, add_players, delete_player, edit_player
from rrtui.formats.pasted import read_pasted
from rrtui.model.limits import MAX_RATING
from rrtui.model.person import TITLES, Person
from rrtui.screens.commands import command
from rrtui.screens.players.section import Players
from rrtui.screens.widgets.form import Field, Form
from rrtui.screens.widgets.text_box import TextBox


def player_form(title: str, person: Person, rating: int | None) -> Form:
    fields = [
        Field("name", "Name", kinds.REQUIRED, person.name, "Surname, Given name"),
        Field("rating", "Rating", kinds.whole(0, MAX_RATING, optional=True), rating, "Empty if unrated."),
        Field("birth", "Born", kinds.BIRTH, person.birth, "A year or a date. It is never published."),
        Field("sex", "Sex", kinds.choice({sex: sex for sex in ("", "m", "w")}), person.sex),
        Field("title", "Title", kinds.choice({title: title for title in ("", *TITLES)}), person.title),
        Field("federation", "Federation", kinds.FEDERATION, person.federation),
        Field("fide_id", "FIDE ID", kinds.TEXT, person.fide_id),
        Field("national_id", "National ID", kinds.TEXT, person.national_id),
        Field("club", "Club or school", kinds.TEXT, person.club),
        Field("notes", "Notes", kinds.TEXT, person.notes, "For the desk only."),
    ]
    return Form(title, fields)


def _filled(person: Person, values: dict[str, Any]) -> Newcomer:
    return Newcomer(replace(person, **{k: v for k, v in values.items() if k != "rating"}), values["rating"] or None)


def _on_a_person(view: Players) -> bool:
    return any(view.event.person_of(view.tournament.entries[entry]) for entry in view.entries_at_cursor())


@command(Players, "a", "Add a player", "Only the name is required.", footer="add", place=10)
async def add(view: Players) -> None:
    blank = Person(0, "")
    form = player_form("Add a player", blank, None)
    done = await view.insist(form, lambda values: view.do(add_players, [_filled(blank, values)]))
    view.grid.go_to(done.subject)


@command(
    Players, "e enter", "Edit the player", "Name, rating, IDs and notes.", footer="edit", place=11, when=_on_a_person
)
async def edit(view: Players) -> None:
    entry = view.tournament.entries[view.entries_at_cursor()[0]]
    person = view.event.people[entry.people[0]]
    form = player_form(f"Edit no. {entry.number}", person, entry.rating)
    await view.insist(form, lambda values: view.do(edit_player, entry.id, *_filled(person, values)[:2]))


@command(
    Players,
    "d delete",
    "Delete the player",
    "Only someone who was never paired.",
    footer="delete",
    place=13,
    when=Players.entries_at_cursor,
)
async def delete(view: Players) -> None:
    await view.do(delete_player, view.entries_at_cursor()[0])


@command(Players, "i", "Paste many players", "One a line, with or without ratings.", footer="paste", place=12)
async def paste_players(view: Players, text: str = "") -> None:
    box = TextBox("Paste players", "One player a line: the name, then any of rating, birth date and title.", text)
    await view.insist(box, lambda text: view.do(add_players, [Newcomer(*each) for each in read_pasted(text)]))
