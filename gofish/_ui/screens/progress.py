"""Who knows which words of a deck, for a grown-up, and the words that one person has won, for a child."""

from functools import partial
from typing import Literal

from gofish._base.language import _
from gofish._family.learning import GRASP_NAMES, Grasp, Progress, tricky
from gofish._rules.deck import CardSet, Deck
from gofish._text.phrases import joined
from gofish._text.saying import line_for
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.chart import SIGNS, words_of
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Point, around, column, row
from gofish._ui.kit.faces import Pager
from gofish._ui.kit.screen import Screen, play_button, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.set_button import SetButton
from gofish._ui.kit.widgets import Widget
from gofish._ui.theme import CORAL, INK, MINT, MIST, WELL

_ROWS = column(Box(56, 186, 1008, 460), 10, 2, 46)
_WORDS, _MOST_PEOPLE = 360, 6
_CARDS = [box for line in column(Box(56, 110, 1008, 570), 3, 8, 190) for box in row(line, 4, 8)]


class ProgressScreen(Screen[Literal["print", "tricky"]]):
    """The tricky words come first."""

    def __init__(self, services: Services, deck: Deck, progress: Progress) -> None:
        super().__init__(services)
        self._whole, self._progress, self._tricky = deck, progress, tricky(deck, progress)
        self._order = sorted(range(len(deck.sets)), key=lambda n: deck.sets[n] not in self._tricky)
        self._sets, self._people = Pager(_("Earlier page"), _("Next page")), Pager()

    def widgets(self) -> list[Widget]:
        found: list[Widget] = []
        if self._tricky:
            found.append(
                play_button(
                    "tricky", _("Play the tricky ones"), self.giving("tricky"), Box(704, 700, 360, 58)
                )
            )
        found += [Widget(("set", n), self._about(n), box) for n, box in self._lines()]
        found += self._people.arrows(
            len(self._progress), _MOST_PEOPLE, Box(280, 116, 60, 58), Box(348, 116, 60, 58), self.read_out
        )
        found += self._sets.arrows(
            len(self._order), len(_ROWS), Box(500, 700, 60, 58), Box(568, 700, 60, 58), self.read_out
        )
        found += [self.button("print", _("Print"), Box(236, 700, 200, 58), Icon.PRINT)] * bool(self._progress)
        return [*found, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Who knows what"))
        if not self._progress:
            canvas.text(_("Nobody has played with this deck yet."), Box(56, 300, 1008, 100), 28, MIST)
            return
        people = self._people.page(list(self._progress), _MOST_PEOPLE)
        heads = [Box(56 + _WORDS + 108 * n, 100, 108, 82) for n in range(len(people))]
        for person, box in zip(people, heads, strict=True):
            canvas.avatar(person.avatar, around((box.centre[0], box.y + 24), 48))
            canvas.text(person.name, box.part(2, 48, box.w - 4, 34), 17, heading=True)
        for number, box in self._lines():
            canvas.plate(box, WELL, 12)
            canvas.text(words_of(self._whole, number), box.part(14, 0, _WORDS - 20, box.h), 22, align=LEFT)
            for person, head in zip(people, heads, strict=True):
                _sign(
                    canvas,
                    self._progress[person][self._whole.sets[number].id].grasp,
                    (head.centre[0], box.centre[1]),
                )
        for grasp, box in zip(
            (Grasp.KNOWN, Grasp.TRICKY, Grasp.MET), row(Box(56, 652, 1008, 40), 3, 8), strict=True
        ):
            _sign(canvas, grasp, (box.x + 20, box.centre[1]))
            canvas.text(_(GRASP_NAMES[grasp]), box.part(46, 0, box.w - 46, box.h), 19, MIST, LEFT)

    def _lines(self) -> list[tuple[int, Box]]:
        shown = self._sets.page(self._order, len(_ROWS)) if self._progress else []
        return list(zip(shown, _ROWS, strict=False))

    def _about(self, number: int) -> str:
        grasps = (
            (person, tries[self._whole.sets[number].id].grasp) for person, tries in self._progress.items()
        )
        return joined(
            words_of(self._whole, number), *(f"{each.name}: {_(GRASP_NAMES[how])}" for each, how in grasps)
        )


class WordsWonScreen(Screen[None]):
    """Nothing here tells of a miss. A tap says the word."""

    def __init__(self, services: Services, won: list[tuple[Deck, CardSet]]) -> None:
        super().__init__(services)
        self._won, self._pager = won, Pager(_("Earlier page"), _("Next page"))

    def widgets(self) -> list[Widget]:
        cards: list[Widget] = [
            SetButton(
                (deck.key, each.id),
                ", ".join(each.words) or deck.shown_name,
                box,
                partial(self._say, deck, each),
                deck=deck,
                shown=each,
                width=min(112, 226 / len(each.places)),
            )
            for (deck, each), box in zip(self._pager.page(self._won, len(_CARDS)), _CARDS, strict=False)
        ]
        arrows = self._pager.arrows(
            len(self._won), len(_CARDS), Box(920, 700, 66, 58), Box(998, 700, 66, 58), self.read_out
        )
        return [*cards, *arrows, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("My words"))

    def _say(self, deck: Deck, each: CardSet) -> None:
        self.services.audio.hush()
        if line := line_for(deck, each):
            self.services.say(line)


def _sign(canvas: Canvas, grasp: Grasp, centre: Point) -> None:
    if grasp in SIGNS:
        canvas.plate(disc := around(centre, 34), MINT if grasp is Grasp.KNOWN else CORAL, 17)
        canvas.picture(SIGNS[grasp], disc.grown(-7), INK)
    elif grasp is Grasp.MET:
        canvas.plate(around(centre, 12), MIST, 6)
