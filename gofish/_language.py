"""gettext, for whichever language is in use. That is English until `using` says otherwise."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

ENGLISH = NullTranslations()
_current = ContextVar("language", default=ENGLISH)


@contextmanager
def using(translations: NullTranslations) -> Iterator[None]:
    token = _current.set(translations)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str) -> str:
    return _current.get().gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _current.get().ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return _current.get().pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table for extraction. Pass it to `_` when it is used."""
    return message


class Plural(NamedTuple):
    """A message in a table whose form depends on a {count}."""

    one: str
    many: str

    def of(self, count: int, /, **facts: object) -> str:
        return ngettext(self.one, self.many, count).format(count=count, **facts)


def quoted(value: object) -> str:
    """A bad value as a message shows it: escaped, and short."""
    return f"{value!r:.40}"
