"""A finished game, ask by ask, with the hands face up and the coach's word on each."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from gofish._base.language import Plural, _
from gofish._controller.review import Position
from gofish._rules.lineup import Lineup
from gofish._rules.options import has_stock
from gofish._text.phrases import joined
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import INDEX_STRIP, Box, Pose, around, column, row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Button, Slider, Widget
from gofish._ui.system.inputs import Input, Key, Wheel
from gofish._ui.system.keyboard import KeyName
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import CREAM, MIST, SEAT_COLOURS, SHEET, WELL

_IN_THE_POND = Plural("{count} in the pond", "{count} in the pond")
_SLIDER, _BODY, _CHART = Box(56, 648, 1008, 44), Box(56, 212, 1008, 340), Box(56, 556, 1008, 90)
_ON = Box(788, 700, 276, 58)


class ReplayScreen(Screen[int]):
    """It gives how many asks stand, for trying again from there."""

    def __init__(
        self, services: Services, lineup: Lineup, steps: list[Position], judged: Iterator[Position]
    ) -> None:
        """`judged` has the same steps with the coach's word on each, which takes many frames."""
        super().__init__(services)
        self._lineup, self._steps, self._asks, self._at = lineup, list(steps), len(steps) - 1, 0
        self._race = _race_lines(steps, self._slider.x_of)
        self._working: Iterator[None] | None = self._work(judged)
        self.deck = lineup.deck

    def update(self, seconds: float) -> bool:
        was_working = self._working is not None
        if self._working and work_on(self._working):
            self._working = None
        return was_working

    def handle(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._go(self._at + event.down)
        elif isinstance(event, Key) and event.name in (KeyName.HOME, KeyName.END):
            self._go(0 if event.name is KeyName.HOME else self._asks)
        return super().handle(event)

    def _work(self, judged: Iterator[Position]) -> Iterator[None]:
        for number, step in enumerate(judged):
            self._steps[number] = step
            yield

    @property
    def _slider(self) -> Slider:
        return Slider("slider", _("Step through the game"), _SLIDER, self._at, self._asks, self._go)

    def widgets(self) -> list[Widget]:
        ways = ((_("Previous ask"), Icon.BACK, self._at - 1), (_("Next ask"), Icon.NEXT, self._at + 1))
        widgets: list[Widget] = [self._slider, self.back_button()]
        for (label, icon, to), box in zip(ways, row(Box(450, 700, 220, 58), 2, 8), strict=True):
            widgets.append(Button(icon, label, box, partial(self._go, to), icon, captioned=False, size=20))
        if not self._at or self._steps[self._at].asker in self._lineup.people:
            label = _("Try again from here") if self._at else _("Play this deal again")
            widgets.append(Button("try", label, _ON, self.giving(self._at), Icon.AGAIN, size=20))
        return widgets

    def _go(self, to: int) -> None:
        before, self._at = self._at, max(0, min(self._asks, to))
        if self._at != before:
            step = self._steps[self._at]
            self.announce(joined(step.line.text, step.note.text), interrupt=True)

    def paint(self, canvas: Canvas) -> None:
        lineup, step = self._lineup, self._steps[self._at]
        canvas.plate(SHEET_BOX, SHEET, 32)
        place = (
            _("Ask {number} of {asks}").format(number=self._at + 1, asks=self._asks)
            if step.ask
            else _("The end")
        )
        if has_stock(lineup.rules, len(lineup.seats)):
            place += f" · {_IN_THE_POND.of(step.stock_size)}"
        canvas.text(place, Box(68, 34, 984, 50), 20, MIST, LEFT)
        canvas.line(step.line, Box(68, 80, 984, 48), 23, heading=True)
        if step.note.text:
            canvas.plate(Box(56, 132, 1008, 74), WELL, 18)
            canvas.line(step.note, Box(68, 135, 984, 68), 19)
        _paint_hands(canvas, lineup, step)
        _paint_race(canvas, lineup, self._race, self._steps[-1])
        canvas.plate(around((self._slider.x_of(self._at), _CHART.centre[1] + 12), 2, _CHART.h - 32), CREAM, 0)


def _paint_hands(canvas: Canvas, lineup: Lineup, step: Position) -> None:
    for number, (seat, box) in enumerate(
        zip(lineup.seats, column(_BODY, len(lineup.seats), 5, 140), strict=True)
    ):
        hand, y, room = step.hands[number], box.centre[1], 590
        canvas.plate(box, WELL, 18, CREAM if number == step.asker else None, 2)
        canvas.seat(seat, around((box.x + 38, y), 50), SEAT_COLOURS[number])
        canvas.text(seat.name, Box(box.x + 74, y - 30, 126, 60), 21, align=LEFT, heading=True)
        width = int(min(80, (box.h - 10) / 1.4, room / (1 + INDEX_STRIP * max(0, len(hand) - 1))))
        gap = min(width + 4, (room - width) / max(1, len(hand) - 1))
        places = [Pose(box.x + 206 + width / 2 + place * gap, y, width) for place in range(len(hand))]
        if lineup.deck.teaches:  # a word has no corner to be known by
            places = list(grid_poses(box.part(206, 4, room, box.h - 8), len(hand), widest=80))
        is_in_the_ask = step.ask is not None and number in (step.asker, step.ask.target)
        for place, card in zip(places, hand, strict=True):
            glows = is_in_the_ask and step.ask is not None and card.rank == step.ask.rank
            canvas.card(card, place, glows=glows)
        books = step.books[number]
        for rank, pose in zip(
            books, grid_poses(box.part(812, 5, 186, box.h - 10), len(books), widest=36), strict=True
        ):
            canvas.card(rank, pose)


def _race_lines(steps: Sequence[Position], x_of: Callable[[int], float]) -> str:
    """SVG: each seat's books against the asks."""
    most, lines = max(1, *map(len, steps[-1].books)), []
    for seat in range(len(steps[-1].books)):
        scores = [len(step.books[seat]) for step in steps]
        heights = [
            f"{_CHART.h - 8 - seat * 2 - score / most * (_CHART.h - 26):.1f}" for score in range(most + 1)
        ]
        corners = [n for n in range(1, len(scores)) if scores[n] != scores[n - 1] or n == len(scores) - 1]
        path = "".join(f"H{x_of(n) - _CHART.x:.1f}V{heights[scores[n]]}" for n in corners)
        stroke = f'{paint("stroke", SEAT_COLOURS[seat])} stroke-width="3" stroke-linejoin="round"'
        lines.append(f'<path d="M16 {heights[scores[0]]}{path}" fill="none" {stroke}/>')
    return "".join(lines)


def _paint_race(canvas: Canvas, lineup: Lineup, lines: str, last: Position) -> None:
    canvas.plate(_CHART, WELL, 18)
    title = _("The race for pairs") if lineup.rules.book_size == 2 else _("The race for books")
    if lines:
        canvas.shape(lines, _CHART)
        # Each line ends in its face, so that colour is not the only clue.
        scores = [len(books) for books in last.books]
        most = max(1, *scores)
        for seat, score in enumerate(scores):
            x = _CHART.right - 16 - 26 * sum(abs(other - score) / most < 0.3 for other in scores[:seat])
            y = _CHART.bottom - 12 - score / most * (_CHART.h - 26)
            canvas.seat(lineup.seats[seat], around((x, y), 24))
    canvas.text(title, _CHART.part(18, 2, 220, 24), 16, MIST, LEFT)
