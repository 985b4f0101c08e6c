"""Letters to press, for typing with a gamepad or a touch screen."""

from collections.abc import Callable
from functools import partial

from gofish._base.language import _
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, column, row
from gofish._ui.kit.name_field import Entry
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Key, Press, Typed
from gofish._ui.system.keyboard import KeyName

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_OTHERS = "áàâäãåçéèêëíîïñóôöõøúùüßł1234567890."
_ACROSS = 12


class LetterBoard:
    """It starts each word of a name with a capital, and the shift key turns that round."""

    def __init__(self, entry: Entry, area: Box, close: Callable[[], None], *, for_names: bool = True) -> None:
        self._entry, self._area, self._close, self._for_names = entry, area, close, for_names
        # Translators: your alphabet in small letters, with the accented ones that it uses most. At most 36.
        self._pages = list(dict.fromkeys((_("abcdefghijklmnopqrstuvwxyz"), _LATIN, _OTHERS)))
        self._is_shifted = False

    def widgets(self) -> list[Widget]:
        *lines, last = column(self._area, 4, 8, 92)
        boxes = (box for line in lines for box in row(line, _ACROSS, 8))
        cased = self._cased(self._pages[0])
        letters: list[Widget] = [
            Button(("letter", place), letter, box, partial(self._type, letter), size=36)
            for place, (letter, box) in enumerate(zip(cased, boxes, strict=False))
        ]
        shift, more, space, hyphen, rub_out, done = row(last, 6, 8)
        rub = partial(self._entry.edit, Key(KeyName.BACKSPACE))
        return [
            *letters,
            Button("shift", _("Capitals"), shift, self._shift, chosen=self._is_capital, size=22),
            Button("more", _("More letters"), more, self._turn, size=22),
            Button("space", _("Space"), space, partial(self._type, " "), size=22),
            Button("hyphen", "-", hyphen, partial(self._type, "-"), size=36),
            Button("rub out", _("Rub out"), rub_out, rub, Icon.RUB_OUT, captioned=False, size=34),
            Button("typed", _("Done"), done, self._close, Icon.CHECK, primary=True),
        ]

    @property
    def _is_capital(self) -> bool:
        before = self._entry.text[: self._entry.selection[0]]
        return self._is_shifted != (self._for_names and before[-1:] in ("", " ", "-"))

    def _cased(self, letters: str) -> list[str]:
        # The capital of ß is two letters.
        return [each.upper() if self._is_capital and each != "ß" else each for each in letters]

    def _type(self, letter: str) -> None:
        self._entry.edit(Typed(letter))
        self._is_shifted = False

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _turn(self) -> None:
        self._pages = [*self._pages[1:], self._pages[0]]


def wants_letters(event: Input, field: Box, *, has_focus: bool) -> bool:
    """A finger on the field, or a gamepad's A in it. Neither of them can type."""
    if isinstance(event, Press):
        return event.by_touch and field.holds(event.at)
    return has_focus and isinstance(event, Key) and event.by_gamepad and event.name is KeyName.ENTER
