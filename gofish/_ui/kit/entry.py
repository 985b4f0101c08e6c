"""A name being typed: its text, cursor and selection, and whatever an input method is composing."""

import re
import unicodedata
from contextlib import suppress

import pygame

from gofish._language import Plural
from gofish._names import NAME_LIMIT, printable
from gofish._ui.system.inputs import Composing, Key, KeyName, Typed

_TOO_LONG = Plural("A name can have up to {count} character.", "A name can have up to {count} characters.")
_JOINER = "\u200d"
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


class Entry:
    """It opens with the whole name selected, so typing replaces it."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.anchor, self.cursor = 0, len(text)  # the selection lies between them
        self.composing = Composing("", 0)
        self.complaint = ""

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.cursor), max(self.anchor, self.cursor)

    @property
    def stops(self) -> list[int]:
        """Where the cursor can be: not between a letter and its accent, nor inside a joined emoji."""
        text, halves = self.text, {flag.start() + 1 for flag in _FLAG.finditer(self.text)}
        inside = (
            n for n in range(1, len(text)) if not (_extends(text[n]) or text[n - 1] == _JOINER or n in halves)
        )
        return sorted({0, *inside, len(text)})

    def move(self, to: int, *, selecting: bool = False) -> None:
        self.cursor, self.anchor = to, self.anchor if selecting else to

    def select_all(self) -> None:
        self.anchor, self.cursor = 0, len(self.text)

    def edit(self, event: Key | Typed | Composing) -> bool:
        """False for a key that is not for typing, such as Tab."""
        self.complaint = ""
        if isinstance(event, Composing):
            self.composing = event._replace(text=printable(event.text))
            if self.composing.text:
                self._replace_selection("")
        elif isinstance(event, Typed):
            self.composing = Composing("", 0)
            self._insert(event.text)
        # While it composes, every key is the input method's.
        elif not self.composing.text:
            return self._key(event)
        return True

    def _key(self, key: Key) -> bool:
        start, end = self.selection
        match key.name:
            case KeyName.LEFT | KeyName.RIGHT if start != end and not (key.shift or key.by_word):
                self.move(start if key.name is KeyName.LEFT else end)
            case KeyName.LEFT | KeyName.RIGHT:
                self.move(self._next_stop(key, back=key.name is KeyName.LEFT), selecting=key.shift)
            case KeyName.HOME | KeyName.END:
                self.move(0 if key.name is KeyName.HOME else len(self.text), selecting=key.shift)
            case KeyName.BACKSPACE | KeyName.DELETE:
                if start == end:
                    self.move(self._next_stop(key, back=key.name is KeyName.BACKSPACE), selecting=True)
                self._replace_selection("")
            case KeyName.SELECT_ALL:
                self.select_all()
            case KeyName.COPY | KeyName.CUT if start != end:
                with suppress(pygame.error):
                    pygame.scrap.put_text(self.text[start:end])
                    if key.name is KeyName.CUT:
                        self._replace_selection("")
            case KeyName.PASTE:
                with suppress(pygame.error, UnicodeError):
                    self._insert(pygame.scrap.get_text()[:1000].strip())
            case _:
                return isinstance(key.name, str) or key.name is KeyName.SPACE
        return True

    def _next_stop(self, key: Key, *, back: bool) -> int:
        text, stops = self.text, self.stops
        if key.by_word:
            stops = [n for n in stops if n in (0, len(text)) or (text[n - 1] == " " and text[n] != " ")]
        if back:
            return max((n for n in stops if n < self.cursor), default=0)
        return min((n for n in stops if n > self.cursor), default=len(text))

    def _insert(self, text: str) -> None:
        if text := printable(text):
            self._replace_selection(text)

    def _replace_selection(self, text: str) -> None:
        """What will not fit is left off the new text, never off what was there."""
        start, end = self.selection
        before, after = unicodedata.normalize("NFC", self.text[:start] + text), self.text[end:]
        if len(before) + len(after) > NAME_LIMIT:
            before, self.complaint = before[: NAME_LIMIT - len(after)], _TOO_LONG.of(NAME_LIMIT)
        self.text = before + after
        self.move(len(before))


def _extends(letter: str) -> bool:
    is_skin_tone = "\U0001f3fb" <= letter <= "\U0001f3ff"
    return unicodedata.category(letter)[0] == "M" or letter == _JOINER or is_skin_tone
