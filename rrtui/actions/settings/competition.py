"""The settings of a round robin."""

from rrtui.actions import kinds
from rrtui.actions.settings import Setting, register
from rrtui.engine.systems import round_count
from rrtui.model.text import counted
from rrtui.model.tournament import System

register(
    Setting(
        "competition.cycles",
        "System",
        "Cycles",
        kinds.whole(1, 9),
        "How often each pair meets: 2 is a double round robin, with colours reversed.",
        when=lambda event, tournament: tournament.system is System.ROUND_ROBIN,
        note=lambda event, tournament: counted(round_count(tournament), "round"),
        place=10,
    )
)
