"""A page of the family's faces, to pick one: to change them, to join two, or to play Little ones."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from gofish._base.language import N_, _
from gofish._family.people import Family, Person
from gofish._text.voice import Clip
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, row
from gofish._ui.kit.faces import FaceButton, Pager
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Widget
from gofish._ui.theme import MIST

_AREA = Box(56, 170, 1008, 510)
_ACROSS, _ROWS = 5, 2
Other = TypeVar("Other", bound=str)  # a choice that is not one of the family
_OTHERS = {
    "new": (N_("New person"), Icon.PLUS),
    "guest": (N_("Guest"), Icon.GUEST),
    "removed": (N_("Removed"), Icon.AGAIN),
}


class PeopleScreen(Screen[Person | Other]):
    def __init__(
        self,
        services: Services,
        title: str,
        note: str,
        offered: Callable[[Family], list[Person]],
        others: Sequence[Other] = (),
        voice: Clip | None = None,
    ) -> None:
        super().__init__(services)
        self._title, self._note, self._offered = title, note, offered
        self._others, self._voice, self._pager = others, voice, Pager()

    def came_to_top(self) -> None:
        super().came_to_top()
        if self._voice:
            self.services.say(self._voice)

    def widgets(self) -> list[Widget]:
        people, room = self._offered(self.family), _ACROSS * _ROWS - len(self._others)
        shown = self._pager.page(people, room)
        boxes = iter(_places(len(shown) + len(self._others)))
        faces: list[Widget] = [
            FaceButton(
                ("person", person.id),
                person.name,
                next(boxes),
                self.giving(person),
                avatar=person.avatar,
                size=26,
            )
            for person in shown
        ]
        for other in self._others:
            label, icon = _OTHERS[other]
            faces.append(FaceButton(other, _(label), next(boxes), self.giving(other), icon, size=26))
        arrows = self._pager.arrows(
            len(people), room, Box(920, 700, 66, 58), Box(998, 700, 66, 58), self.read_out
        )
        return [*faces, self.back_button(), *arrows]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, self._title)
        canvas.text(self._note, Box(120, 100, 880, 56), 21, MIST)


def _places(count: int) -> list[Box]:
    lines = [count] if count <= _ACROSS else [(count + 1) // 2, count // 2]
    height = 240
    top = _AREA.centre[1] - (height * len(lines) + 14 * (len(lines) - 1)) / 2
    areas = (_AREA._replace(y=top + n * (height + 14), h=height) for n in range(len(lines)))
    return [
        box for area, across in zip(areas, lines, strict=True) if across for box in row(area, across, 12, 192)
    ]
