"""What spectators and readers of the wall are shown."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Publicity:
    """Of one tournament."""

    closed: bool = False


@dataclass(frozen=True, slots=True)
class Notices:
    """Shared by the event's tournaments."""

    brief: str = ""
