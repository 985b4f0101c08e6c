"""The grown-ups' step: a sum that a small child cannot do, or hit on by chance. It is never timed."""

import random
from functools import partial

from gofish._base.language import _
from gofish._text.phrases import joined
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import PAGE, around, row
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Key
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import BUTTON, CREAM, INK, MIST, SOLID

# Every answer has three digits, no two alike, so neither a held key nor a short run of them gives it.
_SUMS = [(a, b) for a in range(12, 20) for b in range(6, 10) if len(set(str(a * b))) == 3]
_TRIES = 3
_LONGEST = 4  # digits: one more than any answer, so that hammering overshoots
_BOX = around(PAGE.centre, 940, 560)
_PAD = _BOX.part(590, 116, 310, 76)


class GrownUpsScreen(Screen[bool]):
    is_overlay = True

    def __init__(self, services: Services, title: str, words: str, agree: str) -> None:
        super().__init__(services)
        self._title, self._words, self._agree = title, words, agree
        self._sum, self._typed, self._wrong = random.choice(_SUMS), "", 0

    def widgets(self) -> list[Widget]:
        boxes = [box for line in range(4) for box in row(_PAD._replace(y=_PAD.y + line * 84), 3, 8)]
        digits = [
            Button(("digit", digit), digit, box, partial(self._type, digit), size=32)
            for digit, box in zip("1234567890", [*boxes[:9], boxes[10]], strict=True)
        ]
        return [
            Button("cancel", _("Cancel"), _BOX.part(40, 464, 240, 64), self.back, Icon.CLOSE, primary=True),
            *digits,
            Button("rub out", _("Rub out"), boxes[11], self._rub_out, Icon.RUB_OUT, captioned=False, size=30),
            Button("agree", self._agree, _BOX.part(590, 464, 310, 64), self._check, Icon.CHECK),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(_BOX, SOLID, 32, BUTTON)
        canvas.text(self._title, _BOX.part(40, 28, 860, 68), 36, align=LEFT, heading=True)
        canvas.text(self._words, _BOX.part(40, 110, 510, 150), 22, MIST, LEFT, at_top=True)
        canvas.text(self._lead, _BOX.part(40, 268, 510, 36), 20, MIST, LEFT)
        canvas.text(self._question, _BOX.part(40, 302, 510, 54), 32, align=LEFT, heading=True)
        canvas.plate(answer := _BOX.part(40, 364, 240, 72), CREAM, 18)
        canvas.text(self._typed, answer.grown(-16, -6), 40, INK, heading=True)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key) and isinstance(event.name, str) and event.name.isdecimal():
            self._type(event.name)
            self.focus = "agree"
        elif isinstance(event, Key) and event.name in (KeyName.BACKSPACE, KeyName.DELETE):
            self._rub_out()
        else:
            return super().handle(event)
        return True

    @property
    def _lead(self) -> str:
        return _("That was not it. Here is another:") if self._wrong else _("This is for a grown-up:")

    @property
    def _question(self) -> str:
        return _("What is {first} times {second}?").format(first=self._sum[0], second=self._sum[1])

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:_LONGEST]
        self.announce(self._typed, interrupt=True)

    def _rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self.announce(self._typed or self._question, interrupt=True)

    def _check(self) -> None:
        if self._typed == str(self._sum[0] * self._sum[1]):
            self.give(True)
            return
        self.services.audio.play(Effect.NO)
        self._sum, self._typed = random.choice([other for other in _SUMS if other != self._sum]), ""
        self._wrong += 1
        if self._wrong == _TRIES:
            self.back()
        else:
            self.announce(joined(self._lead, self._question), interrupt=True)
