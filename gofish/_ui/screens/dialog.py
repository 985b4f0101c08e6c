"""Small pages that open over another: a message, a question or a long job."""

from collections.abc import Iterator

from gofish._base.language import _
from gofish._decks.draft import Progress
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import PAGE, around, row
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import BUTTON, MINT, MIST, SOLID, WELL


class Dialog(Screen[bool]):
    """Its default answer is the safe one."""

    is_overlay = True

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


class ProgressDialog(Screen[bool]):
    """It does a long job a little in each frame, and gives True once that is done."""

    is_overlay = True
    _BOX = around(PAGE.centre, 640, 300)

    def __init__(self, services: Services, title: str, job: Iterator[None], progress: Progress) -> None:
        super().__init__(services)
        self._title, self._job, self._progress = title, job, progress

    def update(self, seconds: float) -> bool:
        if work_on(self._job):
            self.give(True)
        return True

    def widgets(self) -> list[Widget]:
        return [Button("cancel", _("Cancel"), self._BOX.part(200, 210, 240, 60), self.back, Icon.CLOSE)]

    def paint(self, canvas: Canvas) -> None:
        box, done, total = self._BOX, self._progress.done, self._progress.total
        canvas.plate(box, SOLID, 32, BUTTON)
        canvas.text(self._title, box.part(40, 26, 560, 60), 36, heading=True)
        canvas.plate(bar := box.part(60, 108, 520, 24), WELL, 12)
        if total:
            canvas.plate(bar._replace(w=24 + (bar.w - 24) * done // total), MINT, 12)
            canvas.text(f"{done} / {total}", box.part(40, 142, 560, 44), 22, MIST)
