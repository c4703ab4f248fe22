"""A player's absences, from wherever the cursor is on one."""

from rrtui.actions import kinds
from rrtui.actions.absences import set_absence
from rrtui.model.result import Outcome
from rrtui.screens.commands import command
from rrtui.screens.section import Section
from rrtui.screens.widgets.form import Field, Form
from rrtui.screens.widgets.picker import Option, Picker

_SCORES = kinds.choice(
    {
        Outcome.ZERO_BYE: "absent, no points",
        Outcome.HALF_BYE: "half-point bye",
        Outcome.FULL_BYE: "full-point bye",
        None: "present after all",
    }
)


def _can_be_absent(view: Section) -> bool:
    tournament = view.tournament
    return (
        tournament.system.is_swiss
        and tournament.last_round < tournament.planned_rounds
        and bool(view.entries_at_cursor())
    )


@command(
    Section,
    "b",
    "Bye or withdrawal",
    "Leaves the player out of rounds to come, or brings them back.",
    footer="bye",
    place=55,
    when=_can_be_absent,
)
async def bye_or_withdrawal(view: Section) -> None:
    entry = await pick_at_cursor(view)
    name, coming = view.event.name_of(view.tournament.entries[entry]), view.tournament.last_round + 1
    options: list[Option[tuple[list[int] | None, Outcome | None] | None]] = [
        Option(([coming], Outcome.HALF_BYE), f"Half-point bye in round {coming}"),
        Option(([coming], Outcome.ZERO_BYE), f"Absent in round {coming}", "No points"),
        Option((None, Outcome.ZERO_BYE), "Withdraw", f"Not paired from round {coming} on"),
        Option((None, None), "Present", "Plays every round that remains"),
        Option(None, "Other rounds…"),
    ]
    if quick := await view.ask(Picker(name, options)):
        await view.do(set_absence, [entry], *quick)
        return
    rounds = Field("rounds", "Rounds", kinds.ROUNDS, (coming,), "Like 5, 5 7 or 5-7. Empty means all that remain.")
    form = Form(name, [rounds, Field("outcome", "In those rounds", _SCORES, Outcome.ZERO_BYE)])
    await view.insist(form, lambda values: view.do(set_absence, [entry], values["rounds"] or None, values["outcome"]))


async def pick_at_cursor(view: Section) -> int:
    """The entry under the cursor; on a board, the arbiter says which."""
    entries = [view.tournament.entries[entry] for entry in view.entries_at_cursor()]
    if len(entries) == 1:
        return entries[0].id
    return await view.ask(Picker("Which player?", (Option(entry.id, view.event.name_of(entry)) for entry in entries)))
