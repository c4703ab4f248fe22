"""People, who belong to the event, and their entries in its tournaments."""

from dataclasses import dataclass
from enum import StrEnum

TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
"""In the order that ranks players of equal rating (C.04.2, 2.2)."""
_OLD_TITLES = {"G": "GM", "M": "IM", "WG": "WGM", "F": "FM", "WM": "WIM", "C": "CM", "WF": "WFM", "WC": "WCM"}
_SEXES = {"m": "m", "male": "m", "man": "m", "w": "w", "f": "w", "female": "w", "woman": "w"}


def read_title(text: str) -> str | None:
    """The title in today's spelling, empty for a blank, and None if it is not one of FIDE's."""
    title = _OLD_TITLES.get(text.strip().upper(), text.strip().upper())
    return title if title in TITLES or not title else None


def read_sex(text: str) -> str | None:
    """`m`, `w`, empty for a blank, and None for anything else."""
    return _SEXES.get(text.strip().lower()) if text.strip() else ""


class Marker(StrEnum):
    NONE = ""
    GREEN = "green"
    YELLOW = "yellow"


@dataclass(frozen=True, slots=True)
class Person:
    id: int
    name: str
    sex: str = ""
    title: str = ""
    federation: str = ""
    club: str = ""
    """Or school."""
    birth: str = ""
    """`YYYY-MM-DD` or `YYYY`."""
    fide_id: str = ""
    """As it was given, which is not always a FIDE ID."""
    national_id: str = ""
    notes: str = ""

    @property
    def birth_year(self) -> int | None:
        return int(self.birth[:4]) if self.birth else None


@dataclass(frozen=True, slots=True)
class Entry:
    """One competitor in one tournament: a person, a fixed pair or a team."""

    id: int
    number: int
    """The pairing number. It can change; the id cannot."""
    people: tuple[int, ...]
    """A team's are in board order. A named side may have none."""
    name: str = ""
    """Of a team or a named side. Otherwise the people's names serve."""
    rating: int | None = None
    """The rating that this tournament ranks by."""
    rating_source: str = ""
    national_rating: int | None = None
    member_ratings: tuple[int | None, ...] = ()
    """Of a team's people, in their order."""
    marker: Marker = Marker.NONE
    block: str = ""
    wing: int = 0
    """In a cross block, the side (0 or 1) whose members do not meet each other."""
    virtual: tuple[int, ...] = ()
    """Virtual points for rounds 1, 2, …, where a report spelt them out."""
