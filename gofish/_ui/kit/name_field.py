"""The field that a name is typed in: editing its text, and drawing it."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass

import pygame
import regex

from gofish._base.language import Plural, _
from gofish._base.names import NAME_LIMIT, printable
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.geometry import Box
from gofish._ui.kit.widgets import Widget
from gofish._ui.system.inputs import Composing, Key, Typed
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import BUTTON, CORAL, CREAM, HOVER, INK, MIST, WELL

_TOO_LONG = Plural("There is room for {count} character.", "There is room for {count} characters.")


class Entry:
    """It opens with the whole name selected, so typing replaces it."""

    def __init__(self, text: str, limit: int = NAME_LIMIT) -> None:
        self.text, self._limit = text, limit
        self.anchor, self.cursor = 0, len(text)  # the selection lies between them
        self.composing = Composing("", 0)
        self.complaint = ""

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.anchor, self.cursor), max(self.anchor, self.cursor)

    @property
    def stops(self) -> list[int]:
        """Where the cursor can be: not between a letter and its accent, nor inside a joined emoji."""
        return [0, *(letter.end() for letter in regex.finditer(r"\X", self.text))]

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
                self._insert(clipboard()[:1000].strip())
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
        if len(before) + len(after) > self._limit:
            before, self.complaint = before[: self._limit - len(after)], _TOO_LONG.of(self._limit)
        self.text = before + after
        self.move(len(before))


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


_SIZE = 30


@dataclass(repr=False, eq=False)
class NameField(Widget):
    entry: Entry
    is_open: bool
    example: str = ""  # shown while it is empty

    @property
    def spoken(self) -> str:
        return _("{label}, {text}, edit text").format(label=self.label, text=self.entry.text)

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        entry, room = self.entry, self._room
        canvas.plate(
            self.box, CREAM if self.is_open else WELL, self.rounding, None if self.is_open else HOVER, 2
        )
        (start, end), (composing, inside) = entry.selection, entry.composing
        if self.is_open and start != end:
            canvas.plate(self._span(canvas, start, end), MIST, 6)
        canvas.text(self._text, room, self._size(canvas), INK if self.is_open else CREAM, LEFT, heading=True)
        if not self._text:
            canvas.text(
                self.example, room.part(6, 0, room.w - 6, room.h), 22, BUTTON if self.is_open else MIST, LEFT
            )
        if composing:
            span = self._span(canvas, entry.cursor, entry.cursor + len(composing))
            canvas.plate(Box(span.x, span.bottom - 4, span.w, 3), INK, 1)
        if self.is_open and start == end:
            x = self._x(canvas, entry.cursor + min(inside, len(composing)))
            canvas.plate(Box(x - 1, room.y + 3, 3, room.h - 6), CORAL, 1)

    def stop_nearest(self, canvas: Canvas, x: float) -> int:
        return min(self.entry.stops, key=lambda stop: abs(self._x(canvas, stop) - x))

    @property
    def _room(self) -> Box:
        return self.box.grown(-18, -8)

    @property
    def _text(self) -> str:
        entry = self.entry
        return entry.text[: entry.cursor] + entry.composing.text + entry.text[entry.cursor :]

    def _size(self, canvas: Canvas) -> float:
        """One that needs no more fitting, so that the cursor's place can be measured."""
        sizes = range(_SIZE, 9, -1)
        fits = (size for size in sizes if canvas.measure(self._text, size, heading=True) <= self._room.w)
        return next(fits, sizes[-1])

    def _x(self, canvas: Canvas, place: int) -> float:
        def width(text: str) -> float:
            # As it is drawn: with no leading or doubled spaces.
            return canvas.measure(re.sub(" +", " ", text.lstrip()), self._size(canvas), heading=True) - 1

        text = self._text
        directions = (unicodedata.bidirectional(letter) for letter in text)
        is_right_to_left = next((way for way in directions if way in ("L", "R", "AL")), "L") != "L"
        along = width(text.rstrip()) - width(text[:place]) if is_right_to_left else width(text[:place])
        return self._room.x + min(along, self._room.w)

    def _span(self, canvas: Canvas, start: int, end: int) -> Box:
        left, right = sorted((self._x(canvas, start), self._x(canvas, end)))
        return Box(left - 1, self._room.y, right - left + 2, self._room.h)
