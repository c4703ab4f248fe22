"""A prompt that takes one result after another, for any section, and reads each back."""

from functools import partial

from rrtui.actions.scores import takes_scores
from rrtui.actions.slips import Slip, read_slip, record_slip
from rrtui.model.errors import RrtuiError
from rrtui.model.result import read_result
from rrtui.screens.offers import ANSWERS
from rrtui.screens.recording import allow_change, offer_withdrawal, record
from rrtui.screens.section import Section
from rrtui.screens.shell import Dismissed
from rrtui.screens.widgets.dialog import Prompt
from rrtui.screens.widgets.lines import Line, indent, wrap


class _SlipPrompt(Prompt[Slip | None]):
    """Above the line stands what Enter would do or, until something is typed, what the last one did."""

    hints = (
        ("enter", "record"),
        ("37 1", "board and result"),
        ("name", "the winner"),
        ("name =", "draw"),
        ("esc", "close"),
    )

    def __init__(self, view: Section, last: tuple[str, str]) -> None:
        super().__init__("Result", self._slip, placeholder="37 1, or the winner's name", preview=self._would_do)
        self._view, self._last = view, last

    def draw(self, width: int, height: int) -> list[Line]:
        lines = super().draw(width, height)
        if self.editor.text or self.error:
            return lines
        return [*indent(wrap(self._last[0], width - 2, self._last[1])[:2]), lines[-1]]

    def press(self, key: str) -> None:
        if key == "ctrl+z":
            self._last = (self._view.desk.undo().sentence, "")
            self.editor.set("")
        else:
            super().press(key)

    def _slip(self, text: str) -> Slip | None:
        """Whatever is refused stays selected, so that the next slip, typed without looking, replaces it."""
        if not text.strip():
            return None
        try:
            self._would_do(text)
        except RrtuiError:
            self.editor.selected = True
            raise
        return read_slip(self._view.event, self._view.tournament_id, text)

    def _would_do(self, text: str) -> str:
        event = self._view.event
        tournament, game, result = read_slip(event, self._view.tournament_id, text)
        sentence = record_slip(event, tournament.id, game.id, result).sentence
        return f"Enter records: {_section(self._view, tournament.name)}{sentence}"


async def take_slips(view: Section) -> None:
    last, key = ("A board and its result, or part of the winner's name, from any section.", "muted"), ""
    while True:
        prompt = _SlipPrompt(view, last)
        if len(key) == 1 and key not in ANSWERS:
            prompt.press(key)
        if (slip := await view.ask(prompt)) is None:
            return
        try:
            key = await _record(view, slip)
            last = (view.shell.message[0], "good")
        except Dismissed:
            key, last = "", (view.shell.message[0], "")
        except RrtuiError as error:
            key, last = "", (f"! {error}", "error")
            view.say(str(error), "error")


async def _record(view: Section, slip: Slip) -> str:
    """Gives the key with which a forfeit's question was answered."""
    tournament, game, text = slip
    view.say("Not recorded.")
    if takes_scores(tournament):
        await allow_change(view, tournament, game)
        await view.commit(partial(record_slip, tournament_id=tournament.id, game_id=game.id, text=text))
    else:
        await record(view, tournament, game, read_result(text))
    view.say(_section(view, tournament.name) + view.shell.message[0])
    view.grid.go_to(game.id)
    return await offer_withdrawal(view, tournament.id, game.id)


def _section(view: Section, name: str) -> str:
    return f"{name} › " if len(view.event.tournaments) > 1 else ""
