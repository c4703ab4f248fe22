"""Connections and transactions, through sqlite-utils."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager

# sqlite-utils loads pandas and numpy whenever they are installed, which quadruples its import time.
_hidden = [name for name in ("pandas", "numpy") if name not in sys.modules]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    from sqlite_utils import Database, Migrations
finally:
    for _name in _hidden:
        del sys.modules[_name]

__all__ = ["Database", "Migrations", "transaction"]


@contextmanager
def transaction(db: Database, *, write: bool) -> Iterator[None]:
    """All or nothing. A writer takes the lock first: a deferred one would fail, not wait, behind another writer."""
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    try:
        yield
        db.commit()
    except BaseException:
        db.conn.rollback()
        raise
