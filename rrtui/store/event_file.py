"""One event in one SQLite file, which any number of terminals may have open."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from pathlib import Path

from rrtui.model.errors import BadInput, NotSaved
from rrtui.model.event import Event
from rrtui.model.rows import Rows
from rrtui.store.changes import Change, apply
from rrtui.store.database import Database, transaction
from rrtui.store.journal import Journal, Kind, Line
from rrtui.store.layout import EVENT, TABLES, TOURNAMENT, Record
from rrtui.store.migrations import APPLICATION_ID, MIGRATIONS, VERSIONS

_BUSY_SECONDS = 5


class EventFile:
    """`event` is always a state that has been committed; `version` is the journal line that made it."""

    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self.event = Event()
        self.version = 0
        try:
            uri = f"{path.resolve().as_uri()}?mode={'rwc' if create else 'rw'}"
            self._db = Database(sqlite3.connect(uri, uri=True, timeout=_BUSY_SECONDS, check_same_thread=False))
        except sqlite3.Error as error:
            raise BadInput(f"{path} cannot be opened: {error}.") from error
        self.journal = Journal(self._db)
        try:
            self._prepare(create)
            self._load()
        except (sqlite3.Error, ValueError, TypeError, LookupError) as error:
            self.close()
            raise BadInput(f"{path} cannot be read as an event: {error}.") from error
        except BadInput:
            self.close()
            raise

    def close(self) -> None:
        self._db.close()

    def catch_up(self) -> list[tuple[Line, list[Change]]]:
        """Take in what other terminals have done, and return it."""
        news = [(line, self.journal.changes(line.id)) for line in self.journal.lines(after=self.version)]
        for line, changes in news:
            self.event, self.version = replace(apply(self.event, changes), last_id=line.last_id), line.id
        return news

    @contextmanager
    def writing(self) -> Iterator[list[tuple[Line, list[Change]]]]:
        """Hold the write lock, caught up. Yields what other terminals had done; commits what `write` adds."""
        committed = self.event, self.version
        try:
            with transaction(self._db, write=True):
                news = self.catch_up()
                committed = self.event, self.version
                yield news
        except BaseException as error:
            self.event, self.version = committed
            if isinstance(error, sqlite3.Error):
                raise NotSaved(f"Not saved: {error}. {self.path} is as it was.") from error
            raise

    def write(
        self,
        event: Event,
        changes: list[Change],
        *,
        at: datetime,
        desk: str,
        sentence: str,
        kind: Kind = "do",
        target: int | None = None,
        undoable: bool = True,
    ) -> None:
        """Inside `writing`: store the changes that lead to `event`, with their journal line."""
        for (table, shape), group in groupby(changes, key=lambda change: (change.table, _shape(change))):
            self._write_rows(table, shape, list(group))
        last_id = max(self.event.last_id, next(event.fresh_ids()) - 1)
        line = Line(self.version + 1, at.astimezone(), desk, kind, target, sentence, undoable, last_id)
        self.journal.append(line, changes)
        self.event, self.version = replace(event, last_id=last_id), line.id

    def _write_rows(self, table: str, shape: tuple[str, ...], changes: list[Change]) -> None:
        verb, *columns = shape
        if not set(columns) <= TABLES[table].columns.keys():
            raise sqlite3.DataError(f"the journal names a column that {table} does not have")
        values = [[*(change.after or {}).values(), change.id] for change in changes]
        if verb == "delete":
            sql = f"DELETE FROM {table} WHERE id = ?"
        elif verb == "update":
            sql = f"UPDATE {table} SET {', '.join(f'[{column}] = ?' for column in columns)} WHERE id = ?"
        else:
            owned = table in TOURNAMENT.children
            columns += ["tournament"] * owned
            values = [[*(change.after or {}).values(), *[change.tournament] * owned] for change in changes]
            sql = f"INSERT INTO {table} ([{'], ['.join(columns)}]) VALUES ({', '.join('?' * len(columns))})"
        self._db.conn.executemany(sql, values)

    def _prepare(self, create: bool) -> None:
        db = self._db
        is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not is_ours and (not create or db.table_names()):
            raise BadInput(f"{self.path} is not an rrtui event file.")
        known = set(VERSIONS)
        if is_ours and any(applied.name not in known for applied in MIGRATIONS.applied(db)):
            raise BadInput(f"{self.path} was written by a newer rrtui. Upgrade rrtui to open it.")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if MIGRATIONS.pending(db):
            MIGRATIONS.apply(db)

    def _load(self) -> None:
        with transaction(self._db, write=False):
            owned: dict[int, dict[str, list[object]]] = {}
            for table, layout in TOURNAMENT.children.items():
                for record in self._records(table):
                    owned.setdefault(record["tournament"], {}).setdefault(table, []).append(layout.row(record))
            tournaments = Rows(
                TOURNAMENT.row(record, **{table: Rows(rows) for table, rows in owned.get(record["id"], {}).items()})  # type: ignore[type-var]
                for record in self._records("tournaments")
            )
            people = Rows(TABLES["people"].row(record) for record in self._records("people"))
            last = self.journal.last()
            (record,) = self._records("event")
        self.version = last.id if last else 0
        self.event = EVENT.row(record, people=people, tournaments=tournaments, last_id=last.last_id if last else 0)

    def _records(self, table: str) -> Iterator[Record]:
        return self._db.query(f"SELECT * FROM {table}")


def _shape(change: Change) -> tuple[str, ...]:
    if change.after is None:
        return ("delete",)
    return ("insert" if change.before is None else "update", *change.after)
