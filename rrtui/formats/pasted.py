"""A pasted list of players: on each line a name, then any of title, rating and birth date."""

import re
from dataclasses import replace

from rrtui.model.dates import read_birth
from rrtui.model.errors import BadInput
from rrtui.model.limits import MAX_LINE
from rrtui.model.person import TITLES, Person
from rrtui.model.text import is_whole, tidy


def read_pasted(text: str) -> list[tuple[Person, int | None]]:
    found = [_read_line(line, number) for number, line in enumerate(text.splitlines(), 1) if tidy(line)]
    if not found:
        raise BadInput("There is no name yet.")
    return found


def _read_line(line: str, number: int) -> tuple[Person, int | None]:
    person, rating, name = Person(0, ""), None, []
    for word in tidy(re.sub("[;|]", " ", line)).split():
        if word in TITLES:
            person = replace(person, title=word)
        elif is_whole(word) and len(word) <= 4 and rating is None:
            rating = int(word)
        elif word[0].isdigit() and (birth := read_birth(word)):
            person = replace(person, birth=birth)
        else:
            name.append(word)
    if not name:
        raise BadInput(f"Line {number} has no name.")
    return replace(person, name=" ".join(name).strip(",")[:MAX_LINE]), rating or None
