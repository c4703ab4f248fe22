"""Standings over several tournaments."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Series:
    name: str
