"""How places are decided."""

from rrtui.actions.kinds import Kind
from rrtui.actions.settings import Setting, register
from rrtui.engine.tiebreaks import read_codes, rules, tiebreak_codes

register(
    Setting(
        "placing.tiebreaks",
        "Order",
        "Tie-breaks",
        Kind(read_codes, ", ".join, [(r.code, r.code, r.help) for r in rules().values()], ordered=True),
        "What separates players on equal points, in turn.",
        read=lambda event, tournament: tiebreak_codes(tournament),
    )
)
