"""A screen that shows a long list a page at a time, newest first."""

from functools import partial
from typing import TypeVar

from gofish._base.language import _
from gofish._text.phrases import number
from gofish._ui.drawing.canvas import RIGHT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Key, Wheel
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import MIST

R = TypeVar("R")
_LIST = Box(56, 106, 1008, 580)


class PagedScreen(Screen[R]):
    def __init__(self, services: Services, per_page: int) -> None:
        super().__init__(services)
        self._per_page, self._scrolled = per_page, 0

    @property
    def count(self) -> int:
        raise NotImplementedError

    @property
    def _first(self) -> int:
        """The list may have grown shorter since it was scrolled."""
        return max(0, min(self.count - self._per_page, self._scrolled))

    def rows(self) -> list[tuple[int, Box]]:
        """Each item on show: how many are newer than it, and its place."""
        height = _LIST.h / self._per_page
        shown = range(self._first, min(self.count, self._first + self._per_page))
        return [(n, _LIST.part(0, (n - self._first) * height, _LIST.w, height - 6)) for n in shown]

    def widgets(self) -> list[Widget]:
        if self.count <= self._per_page:
            return [self.back_button()]
        return [
            self.back_button(),
            Button(
                "newer",
                _("Newer"),
                Box(710, 700, 170, 58),
                partial(self._scroll, -self._per_page),
                Icon.BACK,
                size=22,
            ),
            Button(
                "older",
                _("Older"),
                Box(894, 700, 170, 58),
                partial(self._scroll, self._per_page),
                Icon.NEXT,
                size=22,
            ),
        ]

    def paint_place(self, canvas: Canvas) -> None:
        if self.count > self._per_page:
            place = _("{first} to {last} of {count}").format(
                first=number(self._first + 1),
                last=number(self._first + len(self.rows())),
                count=number(self.count),
            )
            canvas.text(place, Box(400, 700, 290, 58), 19, MIST, RIGHT)

    def handle(self, event: Input) -> bool:
        jumps: dict[object, int] = {
            KeyName.PAGE_UP: -self._per_page,
            KeyName.PAGE_DOWN: self._per_page,
            KeyName.HOME: -self.count,
            KeyName.END: self.count,
        }
        if isinstance(event, Wheel):
            self._scroll(event.down)
        elif isinstance(event, Key) and event.name in jumps:
            self._scroll(jumps[event.name])
        return super().handle(event)

    def _scroll(self, by: int) -> None:
        self._scrolled = self._first + by
        if abs(by) >= self._per_page:
            self.read_out()
