"""gettext, for whichever language is in use. That is English until `using` or `switch_to` says otherwise."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from gofish._base.catalogues import catalogue

ENGLISH = "en"
_current = ContextVar("language", default=ENGLISH)


def language() -> str:
    return _current.get()


def switch_to(code: str) -> None:
    _current.set(code)


@contextmanager
def using(code: str) -> Iterator[None]:
    token = _current.set(code)
    try:
        yield
    finally:
        _current.reset(token)


def _(message: str) -> str:
    return catalogue(language()).gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return catalogue(language()).ngettext(one, many, count)


def pgettext(context: str, message: str) -> str:
    return catalogue(language()).pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table for extraction. Pass it to `_` when it is used."""
    return message


class Plural(NamedTuple):
    """A message in a table whose form depends on a {count}."""

    one: str
    many: str

    def of(self, count: int, /, **facts: object) -> str:
        return ngettext(self.one, self.many, count).format(count=count, **facts)


def name_of(code: str) -> str:
    with using(code):
        # Translators: your language's name for itself, such as Deutsch.
        return pgettext("this language", "English")


def quoted(value: object) -> str:
    """A bad value as a message shows it: escaped, and short."""
    return f"{value!r:.40}"
