"""The game's own values as JSON, field by field, so that a new field needs no code here.

It trusts what it reads, so it is for caches. A file that people may edit has a reader of its own.
"""

from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from functools import cache
from inspect import signature
from types import UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

from gofish._rules.kinds import KINDS, GameKind


class _Field(NamedTuple):
    kind: Any
    default: Any


def stored(value: Any) -> Any:
    """A field that has its default is left out."""
    if isinstance(value, GameKind):
        return value.key
    kind: Any = type(value)
    if fields := _fields(kind):
        held = {name: getattr(value, name) for name in fields}
        return {name: stored(each) for name, each in held.items() if each != fields[name].default}
    return list(map(stored, value)) if isinstance(value, tuple) else value


@cache
def reader(kind: Any) -> Callable[[Any], Any]:
    """Undoes `stored` for that type. The function raises ValueError, TypeError or KeyError."""
    if kind is GameKind:
        return KINDS.__getitem__
    if fields := _fields(kind):
        return lambda data: kind(**{name: reader(fields[name].kind)(data[name]) for name in data})
    if get_origin(kind) is tuple:
        item = reader(get_args(kind)[0])
        return lambda data: tuple(map(item, data))
    if get_origin(kind) is UnionType:
        some = reader(get_args(kind)[0])
        return lambda data: None if data is None else some(data)
    return kind  # type: ignore[no-any-return]


def shape(kind: Any, within: tuple[Any, ...] = ()) -> Iterator[str]:
    """The name and default of every field inside that type, however deep."""
    if kind not in (GameKind, *within):
        for name, field in _fields(kind).items():
            yield f"{name}={stored(field.default)}"
            yield from shape(field.kind, (*within, kind))
        for part in get_args(kind):
            yield from shape(part, within)


@cache
def _fields(kind: Any) -> dict[str, _Field]:
    """Empty unless it is a dataclass or a named tuple."""
    if not (isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_fields"))):
        return {}
    kinds = get_type_hints(kind)
    return {name: _Field(kinds[name], each.default) for name, each in signature(kind).parameters.items()}
