"""An immutable set of rows that is cheap to change and cheap to compare with its ancestors."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, Generic, Protocol, TypeVar


class HasId(Protocol):
    @property
    def id(self) -> int: ...


T = TypeVar("T", bound=HasId)
_PAGE_BITS = 7


class _Page(Generic[T]):
    __slots__ = ("indexes", "rows")

    def __init__(self, rows: dict[int, T]) -> None:
        self.rows = rows
        self.indexes: dict[Any, dict[Hashable, list[T]]] = {}

    def index(self, keys: Callable[[T], Iterable[Hashable]]) -> dict[Hashable, list[T]]:
        index: dict[Hashable, list[T]] = {}
        for row in self.rows.values():
            for key in keys(row):
                index.setdefault(key, []).append(row)
        self.indexes[keys] = index
        return index


class Rows(Generic[T]):
    """Rows by id, in order of id.

    They sit in pages that a changed copy shares with the original. So one result costs the same in any size of
    event: `put` copies one page, `changes_since` skips the shared ones, and `where` keeps its index with each page.
    """

    __slots__ = ("_pages", "top")

    def __init__(self, rows: Iterable[T] = ()) -> None:
        self._pages: dict[int, _Page[T]] = {}
        self.top = 0
        """The highest id ever held."""
        self._apply({row.id: row for row in rows})

    def put(self, *rows: T) -> Rows[T]:
        """A copy with these rows added, or replacing those of the same id."""
        return self._changed({row.id: row for row in rows})

    def drop(self, *ids: int) -> Rows[T]:
        return self._changed(dict.fromkeys(ids))

    def get(self, id: int | None) -> T | None:
        if id is None or (page := self._pages.get(id >> _PAGE_BITS)) is None:
            return None
        return page.rows.get(id)

    def where(self, keys: Callable[[T], Iterable[Hashable]], key: Hashable) -> list[T]:
        """The rows for which `keys` yields `key`. `keys` names the index, so pass a module-level function."""
        found: list[T] = []
        for page in self._pages.values():
            index = page.indexes.get(keys)
            if rows := (page.index(keys) if index is None else index).get(key):
                found += rows
        return found

    def changes_since(self, old: Rows[T]) -> Iterator[tuple[T | None, T | None]]:
        """(before, after) for each row that is not the same object; None where it was added or dropped."""
        if old is self:
            return
        for number in sorted(self._pages.keys() | old._pages.keys()):
            before, after = old._pages.get(number), self._pages.get(number)
            if before is not after:
                was, now = before.rows if before else {}, after.rows if after else {}
                for id in sorted(was.keys() | now.keys()):
                    if was.get(id) is not now.get(id):
                        yield was.get(id), now.get(id)

    def __getitem__(self, id: int) -> T:
        return self._pages[id >> _PAGE_BITS].rows[id]

    def __contains__(self, id: int | None) -> bool:
        return self.get(id) is not None

    def __iter__(self) -> Iterator[T]:
        for page in self._pages.values():
            yield from page.rows.values()

    def __len__(self) -> int:
        return sum(len(page.rows) for page in self._pages.values())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and all(before == after for before, after in self.changes_since(other))

    def __repr__(self) -> str:
        return f"Rows({list(self)!r})"

    def _changed(self, changes: dict[int, T | None]) -> Rows[T]:
        if not changes:
            return self
        copy: Rows[T] = Rows()
        copy._pages, copy.top = dict(self._pages), self.top
        copy._apply(changes)
        return copy

    def _apply(self, changes: dict[int, T | None]) -> None:
        touched: dict[int, dict[int, T]] = {}
        for id, row in changes.items():
            number = id >> _PAGE_BITS
            if number not in touched:
                touched[number] = dict(self._pages[number].rows) if number in self._pages else {}
            if row is None:
                touched[number].pop(id, None)
            else:
                touched[number][id] = row
        self.top = max(self.top, max(changes, default=0))
        self._pages.update({number: _Page(dict(sorted(rows.items()))) for number, rows in touched.items()})
        self._pages = {number: self._pages[number] for number in sorted(self._pages) if self._pages[number].rows}
