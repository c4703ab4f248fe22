"""Whether a tournament keeps to FIDE's rules, and where it has not."""

from dataclasses import dataclass
from enum import StrEnum


class Mode(StrEnum):
    FIDE = "fide"
    CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Remark:
    """A hand edit or a departure from the rules, which the rating report must mention."""

    id: int
    text: str
