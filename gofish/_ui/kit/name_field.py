"""The field that a name is typed in."""

import re
import unicodedata
from dataclasses import dataclass

from gofish._language import _
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.geometry import Box
from gofish._ui.kit.entry import Entry
from gofish._ui.kit.widgets import Widget
from gofish._ui.theme import CORAL, CREAM, HOVER, INK, MIST, WELL

_SIZE = 30


@dataclass(repr=False, eq=False)
class NameField(Widget):
    entry: Entry
    is_open: bool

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
