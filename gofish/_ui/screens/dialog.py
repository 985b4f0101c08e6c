"""A message, or a question whose default answer is the safe one."""

from gofish._base.language import _
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import PAGE, around, row
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import BUTTON, MIST, SOLID


class Dialog(Screen[bool]):
    is_overlay = must_be_answered = True

    def __init__(self, services: Services, title: str, words: str, safe: str = "", other: str = "") -> None:
        super().__init__(services)
        self._title, self._words, self._safe, self._other = title, words, safe or _("OK"), other
        self._box = around(PAGE.centre, 760, min(700, 310 + len(words) // 60 * 30))

    def widgets(self) -> list[Widget]:
        boxes = row(self._box.part(40, self._box.h - 96, 680, 64), 2 if self._other else 1, 20, 250)
        buttons: list[Widget] = [Button("safe", self._safe, boxes[0], self.back, Icon.CHECK, primary=True)]
        if self._other:
            buttons.append(Button("agree", self._other, boxes[1], self.giving(True)))
        return buttons

    def paint(self, canvas: Canvas) -> None:
        box = self._box
        canvas.plate(box, SOLID, 32, BUTTON)
        canvas.text(self._title, box.part(40, 26, 680, 60), 36, heading=True)
        canvas.text(self._words, box.part(44, 92, 672, box.h - 204), 22, MIST)
