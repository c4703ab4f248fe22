"""Making and cancelling rounds."""

from rrtui.actions.rounds import cancel_round
from rrtui.desk.pairing import propose
from rrtui.screens.commands import command
from rrtui.screens.pairings.section import Pairings


@command(Pairings, "n", "Pair the next round", "By the tournament's system and engine.", footer="next round", place=35)
async def next_round(view: Pairings) -> None:
    event, coming = view.event, view.tournament.last_round + 1
    proposal = await view.work("Pairing", lambda progress: propose(event, view.tournament_id, progress))
    done = await view.commit(proposal.record)
    view.say(done.sentence, "warning" if proposal.draw.warnings else "")
    view.only_missing = False
    view.show_round(coming)


@command(
    Pairings,
    "C",
    "Cancel the pairing",
    "Takes back the last round with its results. Undo restores it.",
    place=36,
    when=lambda view: 0 < view.round == view.tournament.last_round,
)
async def cancel(view: Pairings) -> None:
    done = await view.do(cancel_round)
    view.say(f"{done.sentence} Press u to restore it.")
