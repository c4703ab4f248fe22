"""An open event, and the one way to change it."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Literal, Self

from rrtui.actions.consequences import follow_through
from rrtui.actions.done import Done, Step
from rrtui.actions.fide_mode import review
from rrtui.desk import clock, undo
from rrtui.desk.preferences import desk_name
from rrtui.model.errors import BadInput, NotSaved, Refusal
from rrtui.model.event import Event
from rrtui.model.validity import faults
from rrtui.store.changes import apply, difference
from rrtui.store.event_file import EventFile
from rrtui.store.journal import Line

__all__ = ["Desk", "Line"]


class Desk:
    """One terminal's hold on an event file. `event` is always a state that is on disk."""

    def __init__(self, path: Path, *, name: str | None = None, create: bool = False) -> None:
        if not create and not path.exists():
            raise BadInput(f"There is no event file at {path}.")
        self.path = path
        self.name = name or desk_name()
        self.trouble = ""
        """Why the last change could not be saved; empty if it was."""
        self._file = EventFile(path, create=create)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._file.close()

    @property
    def event(self) -> Event:
        return self._file.event

    @property
    def revision(self) -> int:
        """Rises with every change, at any terminal."""
        return self._file.version

    def refresh(self) -> list[Line]:
        """Take in what other terminals have done."""
        return [line for line, _ in self._file.catch_up()]

    def history(self) -> list[Line]:
        return self._file.journal.lines()

    def do(self, step: Step, *, agreed: bool = False, undoable: bool = True) -> Done:
        """Run an action on the latest state and commit it. On any error nothing has changed.

        `agreed` says that the arbiter has accepted what an earlier `NeedsConsent` warned of.
        """

        def write() -> Done:
            with self._file.writing() as news:
                before = self.event
                done = review(before, follow_through(before, step(before), clock.now()), agreed=agreed)
                _require_valid(before, done.event, "That cannot be done")
                changes = difference(before, done.event)
                for line, theirs in news:
                    if line.desk != self.name and undo.collide(changes, theirs):
                        raise Refusal(
                            f"Not done: {line.desk} has just changed this. {line.sentence} Look, then repeat."
                        )
                if changes:
                    keep = undoable and done.undoable
                    self._file.write(
                        done.event, changes, at=clock.now(), desk=self.name, sentence=done.sentence, undoable=keep
                    )
            return done

        return self._saving(write)

    def undo(self) -> Done:
        """Take back this desk's last action that still stands."""
        return self._saving(lambda: self._reverse("undo"))

    def redo(self) -> Done:
        return self._saving(lambda: self._reverse("redo"))

    def _saving(self, write: Callable[[], Done]) -> Done:
        try:
            done = write()
        except NotSaved as error:
            self.trouble = str(error)
            raise
        self.trouble = ""
        return done

    def _reverse(self, kind: Literal["undo", "redo"]) -> Done:
        journal = self._file.journal
        with self._file.writing():
            lines = journal.lines()
            if not (stack := undo.stacks(lines, self.name)[kind == "redo"]):
                raise Refusal(f"There is nothing of yours to {kind}.")
            target = stack[-1]
            what = target.sentence if target.kind == "do" else target.sentence.partition(": ")[2]
            if not target.undoable:
                raise Refusal(f"This cannot be undone: {what}")
            changes = journal.changes(target.id)
            for later in undo.standing([line for line in lines if line.id > target.id and line.desk != self.name]):
                if undo.rests_on(journal.changes(later.id), changes):
                    raise Refusal(f"Cannot {kind} “{what}” because {later.desk}'s work rests on it: {later.sentence}")
            before = self.event
            try:
                after = apply(before, [change.inverse() for change in changes])
            except KeyError:
                raise Refusal(f"Cannot {kind} “{what}” because what it changed is gone.") from None
            _require_valid(before, after, f"Cannot {kind} “{what}”")
            sentence = f"{'Undone' if kind == 'undo' else 'Redone'}: {what}"
            changes = difference(before, after)
            self._file.write(
                after, changes, at=clock.now(), desk=self.name, sentence=sentence, kind=kind, target=target.id
            )
        return Done(self.event, sentence, subject=changes[0].id if len(changes) == 1 else None)


def _require_valid(before: Event, after: Event, lead: str) -> None:
    if fault := next(faults(before, after), None):
        raise Refusal(f"{lead}: {fault}.")
