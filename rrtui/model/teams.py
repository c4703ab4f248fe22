"""A team event's own settings."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TeamOptions:
    enabled: bool = False
