"""A tournament's list of players: the columns on show, the rating lists it draws on, and its subgroups."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Subgroup:
    """Players picked out by conditions on their details."""

    name: str


@dataclass(frozen=True, slots=True)
class Listing:
    subgroups: tuple[Subgroup, ...] = ()
