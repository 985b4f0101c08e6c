"""How to print a deck."""

from functools import partial
from typing import Any

from gofish._base.language import _
from gofish._rules.cards import CARDS
from gofish._rules.deck import Deck
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.paper import Printing, usual_paper
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, column
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Switch, Widget

_ROWS = column(Box(56, 104, 1008, 500), 5, 8, 92)


class PrintScreen(Screen[Printing]):
    def __init__(self, services: Services, deck: Deck, warning: str) -> None:
        super().__init__(services)
        self._printing, self._warning = Printing(usual_paper()), warning
        self._has_pictures = deck.teaches and bool(deck.pictures)

    def widgets(self) -> list[Widget]:
        now, boxes = self._printing, iter(_ROWS)

        def choice(name: str, label: str, options: dict[Any, str], note: str) -> Widget:
            change = partial(self._change, name)
            return Choice(name, label, next(boxes), getattr(now, name), list(options.items()), change, note)

        def switch(name: str, label: str, note: str) -> Widget:
            return Switch(name, label, next(boxes), getattr(now, name), partial(self._change, name), note)

        papers, sizes = (
            {"a4": "A4", "letter": _("US Letter")},
            {"poker": _("Poker size"), "small": _("Small")},
        )
        found = [
            Button(
                "make", _("Make the PDF"), Box(744, 700, 320, 58), self.giving(now), Icon.PRINT, primary=True
            ),
            choice("paper", _("Paper"), papers, _("Print at actual size, and cut along the marks.")),
            choice("size", _("Cards"), sizes, _("Nine to a page, or sixteen small ones.")),
            choice(
                "copies",
                _("Each set"),
                {n: CARDS.of(n) for n in (4, 2)},
                _("Four for books, or two for pairs."),
            ),
            switch("has_backs", _("Backs"), _("Print on both sides, turned on the long edge.")),
        ]
        if self._has_pictures:
            found.append(
                switch("has_captions", _("Picture and word"), _("Each card has both, with the word beneath."))
            )
        return [*found, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Print"))
        canvas.text(self._warning, Box(56, 616, 1008, 72), 20)

    def _change(self, name: str, value: Any) -> None:
        self._printing = self._printing._replace(**{name: value})
