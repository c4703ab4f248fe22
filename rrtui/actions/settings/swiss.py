"""The Swiss systems' own settings."""

from rrtui.actions import kinds
from rrtui.actions.settings import Setting, register
from rrtui.model.event import Event
from rrtui.model.result import Colour
from rrtui.model.tournament import System, Tournament


def _has_engine(event: Event, tournament: Tournament) -> bool:
    return tournament.system in (System.DUTCH, System.BURSTEIN)


_ENGINES = kinds.choice(
    {"auto": "auto", "builtin": "built-in", "bbp": "bbpPairings", "javafo": "JaVaFo"},
    {
        "auto": "bbpPairings 6, else JaVaFo 3, else built-in",
        "builtin": "rrtui's own; needs nothing installed",
        "bbp": "Must be installed; before version 6, out of date",
        "javafo": "Must be installed; before version 3, out of date",
    },
)

register(
    Setting("swiss.engine", "System", "Engine", _ENGINES, "The program that makes the pairs.", _has_engine, place=20),
    Setting(
        "swiss.initial_colour",
        "System",
        "No. 1 starts with",
        kinds.choice({colour: colour.title() for colour in Colour}),
        "Drawn by lot before round 1.",
        lambda event, tournament: tournament.system.is_swiss,
        place=30,
    ),
)
