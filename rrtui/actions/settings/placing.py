"""How places are decided."""

from rrtui.actions import kinds
from rrtui.actions.settings import Setting, register
from rrtui.engine.tiebreaks import TIEBREAKS, tiebreak_codes

register(
    Setting(
        "placing.tiebreaks",
        "Order",
        "Tie-breaks",
        kinds.order({code: rule.help for code, rule in TIEBREAKS.items()}),
        "What separates players on equal points, in turn.",
        read=lambda event, tournament: tiebreak_codes(tournament),
    )
)
