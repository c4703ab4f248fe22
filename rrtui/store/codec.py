"""Model values as JSON and back, by their type annotations.

A field that is missing from stored JSON takes its default, so a new setting needs no migration of old values.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from datetime import date, datetime
from enum import Enum
from fractions import Fraction
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from rrtui.model.text import printable


def to_plain(value: Any) -> Any:
    """The value as what JSON can hold."""
    if value is None or type(value) in (int, str, bool):
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple):
        return [to_plain(item) for item in value]
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value)}
    return str(value) if isinstance(value, Fraction) else value.isoformat()


def without_none(annotation: Any) -> Any:
    """`X` from `X | None`."""
    if get_origin(annotation) in (Union, UnionType):
        (annotation,) = (option for option in get_args(annotation) if option is not NoneType)
    return annotation


@cache
def hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


@cache
def reader(annotation: Any) -> Callable[[Any], Any]:
    """The inverse of `to_plain` for one type. It raises TypeError or ValueError on a value of another."""
    if (kind := without_none(annotation)) is not annotation:
        read = reader(kind)
        return lambda value: None if value is None else read(value)
    if get_origin(kind) is tuple:
        if get_args(kind)[-1] is Ellipsis:
            read_item = reader(get_args(kind)[0])
            return lambda value: tuple(map(read_item, value))
        parts = [reader(part) for part in get_args(kind)]
        return lambda value: tuple(read(item) for read, item in zip(parts, value, strict=True))
    if isinstance(kind, type) and is_dataclass(kind):
        types = hints(kind)
        return lambda value: kind(**{name: reader(types[name])(item) for name, item in dict(value).items()})
    if kind is int:
        return lambda value: value if type(value) is int else _wrong(value, int)
    if kind is str:
        return _read_text
    if issubclass(kind, Enum):
        return {member.value: member for member in kind}.__getitem__
    if kind is bool or kind is Fraction:
        return kind
    from_text: Callable[[Any], date | datetime] = kind.fromisoformat
    return from_text


def _read_text(value: object) -> str:
    """Someone else's file may hold anything; what would steer a terminal goes no further than here."""
    if not isinstance(value, str):
        raise TypeError(f"{value!r} is not text")
    return value if value.isprintable() else "\n".join(map(printable, value.split("\n")))


def _wrong(value: object, kind: type) -> None:
    raise TypeError(f"{value!r} is not {kind.__name__}")
