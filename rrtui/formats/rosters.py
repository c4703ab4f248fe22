"""Pasted rosters: a team's name, then its players in board order, with a blank line before the next team."""

from rrtui.formats.pasted import read_pasted
from rrtui.model.errors import BadInput
from rrtui.model.limits import MAX_LINE
from rrtui.model.person import Person
from rrtui.model.text import tidy


def read_rosters(text: str) -> list[tuple[str, list[tuple[Person, int | None]]]]:
    """A line that ends with a colon names a team too, and needs no blank line before it."""
    teams: list[tuple[str, list[tuple[Person, int | None]]]] = []
    after_blank, by_colons = True, any(tidy(line).endswith(":") for line in text.splitlines())
    for number, line in enumerate(text.splitlines(), 1):
        words = tidy(line)
        if words.endswith(":") or (words and after_blank and not (by_colons and teams)):
            if not (name := words.rstrip(": ")) or len(name) > MAX_LINE:
                raise BadInput(f"Line {number}: a team's name has 1 to {MAX_LINE} characters.")
            teams.append((name, []))
        elif words:
            try:
                teams[-1][1].extend(read_pasted(line))
            except BadInput:
                raise BadInput(f"Line {number} should be a player of {teams[-1][0]}, but has no name.") from None
        after_blank = not words
    if not teams:
        raise BadInput("There is no team yet.")
    return teams
