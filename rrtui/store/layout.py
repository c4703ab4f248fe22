"""Which table and columns each part of the model is kept in.

Every `Rows` field of an event or a tournament is a table, and each other field a column. A game's sides are spread
over `white_…` and `black_…` columns; settings and lists are JSON.
"""

import json
from collections.abc import Callable, Mapping
from datetime import date
from enum import Enum
from typing import Any, get_args, get_origin

from rrtui.model.event import Event
from rrtui.model.game import Side
from rrtui.model.rows import Rows
from rrtui.store.codec import hints, reader, to_plain, without_none

Record = dict[str, Any]
"""Column names and the values that SQLite holds in them."""


class Layout:
    """Turns one class of the model into records and back."""

    def __init__(self, kind: type, prefix: str = "") -> None:
        self.kind = kind
        self.columns: dict[str, str] = {}
        """Names and SQL types."""
        self.children: dict[str, Layout] = {}
        self._values: list[tuple[str, str, Callable[[Any], Any], Callable[[Any], Any]]] = []
        self._sides: dict[str, Layout] = {}
        for name, annotation in hints(kind).items():
            bare = without_none(annotation)
            if get_origin(bare) is Rows:
                self.children[name] = Layout(get_args(bare)[0])
            elif bare is Side:
                self._sides[name] = Layout(Side, f"{name}_")
                self.columns |= self._sides[name].columns
            elif (kind, name) != (Event, "last_id"):
                self.columns[prefix + name] = "INTEGER" if bare in (int, bool) else "TEXT"
                self._values.append((name, prefix + name, *_converters(annotation)))

    def record(self, row: Any) -> Record:
        if row is None:
            return dict.fromkeys(self.columns)
        record = {column: write(getattr(row, name)) for name, column, write, _ in self._values}
        for name, side in self._sides.items():
            record |= side.record(getattr(row, name))
        return record

    def same_columns(self, one: Any, other: Any) -> bool:
        """Whether two rows are known, without encoding them, to have the same record."""
        names = [name for name, *_ in self._values] + list(self._sides)
        return all(getattr(one, name) is getattr(other, name) for name in names)

    def row(self, record: Mapping[str, Any], **others: Any) -> Any:
        values = {name: read(record[column]) for name, column, _, read in self._values}
        for name, side in self._sides.items():
            values[name] = None if record[f"{name}_marks"] is None else side.row(record)
        return self.kind(**values, **others)


def _converters(annotation: Any) -> tuple[Callable[[Any], Any], Callable[[Any], Any]]:
    bare, read = without_none(annotation), reader(annotation)
    if isinstance(bare, type) and issubclass(bare, int | str | Enum | date):
        return to_plain, read
    return (
        lambda value: None if value is None else json.dumps(to_plain(value), ensure_ascii=False, separators=(",", ":")),
        lambda text: read(None if text is None else json.loads(text)),
    )


EVENT = Layout(Event)
TOURNAMENT = EVENT.children["tournaments"]
TABLES = {"event": EVENT, **EVENT.children, **TOURNAMENT.children}
