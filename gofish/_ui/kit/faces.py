"""Faces to tap, and a row of them that turns pages when there are too many."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._family.people import Person
from gofish._rules.seats import Avatar
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import BUTTON, CREAM, HOVER, INK, MINT, RIM

T = TypeVar("T")
_IN_A_ROW = 5


@dataclass(repr=False, eq=False)
class FaceButton(Button):
    """A face, or else its icon on a disc, with its label beneath unless it is not `captioned`."""

    avatar: Avatar | None = None
    caption_share: float = 0.32  # of its height, which leaves room for a long name's two lines
    rounding = 22

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box = self.box
        caption = min(56, box.h * self.caption_share) if self.captioned else 0
        margin = 8 if box.h > 120 or not caption else 4
        side = min(box.w, box.h - caption) - 2 * margin
        face = around((box.centre[0], box.y + margin + side / 2) if caption else box.centre, side)
        if hovered:
            canvas.plate(box, BUTTON, self.rounding)
        if self.avatar:
            canvas.avatar(
                self.avatar, face, MINT if self.chosen else None, Mood.PLEASED if hovered else Mood.REST
            )
        elif self.icon:
            canvas.plate(face, HOVER if hovered else BUTTON, side, RIM, 1.5)
            canvas.picture(self.icon, face.grown(-side * 0.24), CREAM)
        if self.chosen:
            badge = (
                around((face.right - 10, face.y + 12), 30)
                if caption
                else around((face.right, face.y + 4), 22)
            )
            canvas.plate(badge, MINT, 15, INK, 2)
            canvas.picture(Icon.CHECK, badge.grown(-badge.w * 0.23), INK)
        if caption:
            canvas.text(
                self.label,
                Box(box.x + 2, face.bottom + 4, box.w - 4, box.bottom - face.bottom - 4),
                self.size,
                heading=True,
            )


class Pager:
    def __init__(self, earlier: str = "", later: str = "") -> None:
        self._page, self._labels = 0, (earlier, later)

    def turn_to_the_end(self) -> None:
        self._page = -1

    def page(self, items: Sequence[T], room: int) -> Sequence[T]:
        pages = max(1, -(-len(items) // room))
        first = self._page % pages * room
        return items[first : first + room]

    def arrows(
        self, count: int, room: int, left: Box, right: Box, turned: Callable[[], None]
    ) -> list[Widget]:
        def turn(by: int) -> None:
            self._page += by
            turned()

        ways = (
            (self._labels[0] or _("Earlier people"), Icon.BACK, left, -1),
            (self._labels[1] or _("More people"), Icon.NEXT, right, 1),
        )
        return [
            Button(("page", by, left.x), label, box, partial(turn, by), icon, captioned=False, size=20)
            for label, icon, box, by in ways
            if count > room
        ]


def face_row(
    people: Sequence[Person],
    chosen: Collection[str],
    pager: Pager,
    choose: Callable[[Person], None],
    turned: Callable[[], None],
) -> list[Widget]:
    """At the top right of a page: whose it is, and who else has one."""
    boxes, shown = row(Box(622, 28, 442, 68), _IN_A_ROW + 2, 0), pager.page(people, _IN_A_ROW)
    arrows = pager.arrows(len(people), _IN_A_ROW, boxes[0].grown(-8), boxes[1].grown(-8), turned)
    return arrows + [
        FaceButton(
            ("person", person.id),
            person.name,
            box,
            partial(choose, person),
            avatar=person.avatar,
            chosen=person.id in chosen,
            captioned=False,
        )
        for person, box in zip(shown, boxes[len(boxes) - len(shown) :], strict=True)
    ]
