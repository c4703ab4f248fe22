"""Putting FIDE mode's warnings to the arbiter."""

from rrtui.actions.fide_mode import Caution, Level
from rrtui.screens.view import View
from rrtui.screens.widgets.dialog import Confirm


async def obtain_consent(view: View, cautions: list[Caution]) -> None:
    """Returns once the arbiter has agreed; Escape ends the command."""
    await view.ask(Confirm("FIDE mode", "\n\n".join(caution.text for caution in cautions)))
    if any(caution.level is Level.LEAVE for caution in cautions):
        text = "The tournament goes into Custom mode for good, and its rating report will say so."
        await view.ask(Confirm("Leave FIDE mode?", text, "leave FIDE mode"))
