"""A finished game, ask by ask, with all hands face up."""

from collections.abc import Iterator
from functools import partial

from gofish._language import Plural, _
from gofish._match.review import Step, moments
from gofish._rules.lineup import Lineup
from gofish._rules.options import has_stock
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import INDEX_STRIP, Box, Pose, around, row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Button, Slider, Widget
from gofish._ui.routes import Go
from gofish._ui.system.inputs import Input, Key, KeyName, Wheel
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import CORAL, CREAM, MIST, SEAT_COLOURS, SHEET, WELL

_CHART = Box(56, 546, 1008, 100)
_IN_THE_POND = Plural("{count} in the pond", "{count} in the pond")
_SLIDER = Box(56, 646, 1008, 44)


class ReviewScreen(Screen):
    def __init__(self, services: Services, lineup: Lineup, asks: int, steps: Iterator[Step]) -> None:
        super().__init__(services)
        self._lineup, self._asks = lineup, asks
        self._steps: list[Step] = []
        self._moments: list[int] = []
        self._race = ""  # the chart's lines, once every step is known
        self._at = 0
        self._working: Iterator[None] | None = self._work(steps)
        next(self._working)

    def update(self, seconds: float) -> bool:
        if self._working is None:
            return False
        if work_on(self._working):
            self._working = None
        return True

    def widgets(self) -> list[Widget]:
        steps = (
            (_("First ask"), Icon.FIRST, 0),
            (_("Previous ask"), Icon.BACK, self._at - 1),
            (_("Next ask"), Icon.NEXT, self._at + 1),
            (_("The end"), Icon.LAST, self._asks),
        )
        widgets: list[Widget] = [self._slider, self.back_button()]
        for (label, icon, to), box in zip(steps, row(Box(240, 700, 290, 58), 4, 8), strict=True):
            widgets.append(Button(icon, label, box, partial(self._go, to), icon, captioned=False, size=20))
        if self._moments:
            to = next((moment for moment in self._moments if moment > self._at), self._moments[0])
            box = Box(544, 700, 250, 58)
            widgets.append(
                Button("moment", _("Next key moment"), box, partial(self._go, to), Icon.STAR, size=20)
            )
        box, again = Box(808, 700, 256, 58), self.requesting(Go.SAME_DEAL)
        return [*widgets, Button(Go.SAME_DEAL, _("Play this deal again"), box, again, Icon.AGAIN, size=20)]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._go(self._at + event.down)
        elif isinstance(event, Key) and event.name in (KeyName.HOME, KeyName.END):
            self._go(0 if event.name is KeyName.HOME else len(self._steps))
        return super().handle(event)

    @property
    def _slider(self) -> Slider:
        return Slider("slider", _("Step through the game"), _SLIDER, self._at, self._asks, self._go)

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        step, seats = self._steps[self._at], len(self._lineup.seats)
        place = (
            _("Ask {number} of {asks}").format(number=self._at + 1, asks=self._asks)
            if step.ask
            else _("The end")
        )
        canvas.text(place, Box(56, 34, 170, 34), 23, align=LEFT, heading=True)
        if has_stock(self._lineup.rules, seats):
            canvas.text(_IN_THE_POND.of(step.stock_size), Box(56, 66, 170, 26), 17, MIST, LEFT)
        canvas.line(step.line, Box(240, 32, 824, 56), 24, heading=True)
        is_moment = self._at in self._moments
        canvas.plate(Box(56, 96, 1008, 68), WELL, 18, CORAL if is_moment else None)
        canvas.line(step.note, Box(68, 100, 936, 60), 19)
        if is_moment:
            canvas.picture(Icon.STAR, around((1032, 130), 32), CORAL)
        height = min(140, 370 / seats)
        for seat in range(seats):
            top = 172 + (370 - height * seats) / 2 + seat * height
            self._paint_seat(canvas, step, seat, Box(56, top, 1008, height - 5))
        self._paint_race(canvas)

    def _paint_seat(self, canvas: Canvas, step: Step, number: int, box: Box) -> None:
        seat, hand, y = self._lineup.seats[number], step.hands[number], box.centre[1]
        canvas.plate(box, WELL, 18, CREAM if number == step.asker else None, 2)
        canvas.avatar(seat.avatar, around((box.x + 38, y), 50), SEAT_COLOURS[number])
        canvas.text(seat.name, Box(box.x + 74, y - 30, 126, 60), 21, align=LEFT, heading=True)
        room = 590
        width = int(min(80, (box.h - 10) / 1.4, room / (1 + INDEX_STRIP * max(0, len(hand) - 1))))
        gap = min(width + 4, (room - width) / max(1, len(hand) - 1))
        for place, card in enumerate(hand):
            glows = (
                step.ask is not None
                and card.rank == step.ask.rank
                and number in (step.asker, step.ask.target)
            )
            canvas.card(card, Pose(box.x + 206 + width / 2 + place * gap, y, width), glows=glows)
        books = step.books[number]
        for rank, pose in zip(
            books, grid_poses(box.part(812, 5, 186, box.h - 10), len(books), widest=36), strict=True
        ):
            canvas.card(rank, pose)

    def _paint_race(self, canvas: Canvas) -> None:
        """Books against asks, on the same axis as the slider beneath."""
        slider, is_pairs = self._slider, self._lineup.rules.book_size == 2
        canvas.plate(_CHART, WELL, 18)
        if self._race:
            canvas.shape(self._race, _CHART)
            self._paint_finishers(canvas)
        title = _("The race for pairs") if is_pairs else _("The race for books")
        canvas.text(title, _CHART.part(18, 4, 220, 28), 16, MIST, LEFT)
        canvas.plate(around((slider.x_of(self._at), _CHART.centre[1]), 2, _CHART.h - 8), CREAM, 0)
        for moment in self._moments:
            canvas.picture(Icon.STAR, around((slider.x_of(moment), _CHART.bottom - 18), 24), CORAL)

    def _paint_finishers(self, canvas: Canvas) -> None:
        """Each line ends in its avatar, so that colour is not the only clue."""
        scores = [len(books) for books in self._steps[-1].books]
        most = max(1, *scores)
        for seat, score in enumerate(scores):
            x = _CHART.right - 16 - 26 * sum(abs(other - score) / most < 0.3 for other in scores[:seat])
            y = _CHART.bottom - 12 - score / most * (_CHART.h - 26)
            canvas.avatar(self._lineup.seats[seat].avatar, around((x, y), 24))

    def _work(self, steps: Iterator[Step]) -> Iterator[None]:
        for step in steps:
            self._steps.append(step)
            yield
        self._moments = moments(self._steps)
        self._race = "".join(map(self._race_line, range(len(self._lineup.seats))))

    def _race_line(self, seat: int) -> str:
        slider, most = self._slider, max(1, *map(len, self._steps[-1].books))
        scores = [len(step.books[seat]) for step in self._steps]

        def height(score: int) -> str:
            return f"{_CHART.h - 8 - seat * 2 - score / most * (_CHART.h - 26):.1f}"

        corners = [n for n in range(1, len(scores)) if scores[n] != scores[n - 1] or n == self._asks]
        path = "".join(f"H{slider.x_of(n) - _CHART.x:.1f}V{height(scores[n])}" for n in corners)
        stroke = f'{paint("stroke", SEAT_COLOURS[seat])} stroke-width="3" stroke-linejoin="round"'
        return f'<path d="M16 {height(scores[0])}{path}" fill="none" {stroke}/>'

    def _go(self, to: int) -> None:
        before, self._at = self._at, max(0, min(len(self._steps) - 1, to))
        if self._at != before:
            step = self._steps[self._at]
            self.announce(f"{step.line.text} {step.note.text}", interrupt=True)
