"""The grown-ups' step: three digits in words, which only a reader can type. It is never timed."""

import random
from functools import partial
from itertools import pairwise, permutations

from gofish._base.language import N_, _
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

# Translators: the digits from 0 to 9, in words.
_DIGITS = N_("zero, one, two, three, four, five, six, seven, eight, nine")
# No two digits of a code are alike or next to each other, so no held key or run of keys gives it.
_CODES = [
    "".join(map(str, code))
    for code in permutations(range(10), 3)
    if all(abs(a - b) > 1 for a, b in pairwise(code))
]
_TRIES = 3
_LONGEST = 4  # digits: one more than any answer, so that hammering overshoots
_BOX = around(PAGE.centre, 940, 560)
_PAD = _BOX.part(590, 116, 310, 76)


class GrownUpsScreen(Screen[bool]):
    is_overlay = True

    def __init__(self, services: Services, title: str, words: str, agree: str) -> None:
        super().__init__(services)
        self._title, self._words, self._agree = title, words, agree
        self._code, self._typed, self._wrong = random.choice(_CODES), "", 0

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
        words = _(_DIGITS).split(", ")
        return _("Type: {digits}").format(digits=", ".join(words[int(digit)] for digit in self._code))

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:_LONGEST]
        self.announce(self._typed, interrupt=True)

    def _rub_out(self) -> None:
        self._typed = self._typed[:-1]
        self.announce(self._typed or self._question, interrupt=True)

    def _check(self) -> None:
        if self._typed == self._code:
            self.give(True)
            return
        self.services.audio.play(Effect.NO)
        self._code, self._typed = random.choice([other for other in _CODES if other != self._code]), ""
        self._wrong += 1
        if self._wrong == _TRIES:
            self.back()
        else:
            self.announce(joined(self._lead, self._question), interrupt=True)
