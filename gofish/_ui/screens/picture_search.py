"""Choosing a picture for one side of a set."""

from collections.abc import Hashable
from dataclasses import dataclass

from gofish._base.language import _
from gofish._decks import offers
from gofish._rules.deck import WORD_LIMIT, Deck
from gofish._text.pictures import CREDIT
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box, column, row
from gofish._ui.kit.name_field import Entry, NameField
from gofish._ui.kit.screen import sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.typing import TypingScreen
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.theme import CREAM, GOLD_HOVER, MIST

_GRID = Box(56, 180, 1008, 468)
_TILES = [box for line in column(_GRID, 3, 12, 156) for box in row(line, 6, 12)]


@dataclass(repr=False, eq=False)
class _Tile(Button):
    rounding = 18

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, GOLD_HOVER if hovered else CREAM, self.rounding)
        canvas.picture(str(self.id), self.box.grown(-8))


class PictureSearchScreen(TypingScreen[str]):
    """It gives a picture's name, or an empty text for no picture."""

    def __init__(self, services: Services, deck: Deck, word: str, *, has_one: bool) -> None:
        super().__init__(services, _GRID)
        self._whole, self._entry, self._has_one = deck, Entry(word[:WORD_LIMIT], WORD_LIMIT), has_one
        self._searched: tuple[str | None, list[tuple[str, str]]] = None, []
        self.focus = "search"

    def fields(self) -> list[NameField]:
        label = _("Search for a picture")
        return [self.field("search", label, Box(56, 104, 1008, 60), self._entry, label)]

    def entered(self, field: Hashable) -> None:
        if found := self.controls()[: bool(self._found)]:
            self.move_focus(found[0])

    def controls(self) -> list[Widget]:
        found: list[Widget] = [
            _Tile(picture, name, box, self.giving(picture))
            for (picture, name), box in zip(self._found, _TILES, strict=False)
        ]
        if self._has_one:
            found.append(self.button("", _("No picture"), Box(824, 700, 240, 58), size=22))
        return [*found, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Picture"))
        if not (self._found or self.has_the_board):
            words = _("None yet. Try another word, in English too, or a time or a fraction: 9:30, 3/4")
            canvas.text(words, _GRID.grown(-100), 26, MIST)
        canvas.text(CREDIT, Box(56, 656, 1008, 34), 16, MIST)

    @property
    def _found(self) -> list[tuple[str, str]]:
        if self._searched[0] != self._entry.text:
            self._searched = self._entry.text, offers.search(self._entry.text, self._whole)
        return self._searched[1]
