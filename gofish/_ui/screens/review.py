"""A finished game: a summary of its skill and its luck, and then each ask, with all hands face up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Literal

from gofish._base.language import N_, Plural, _
from gofish._controller.review import Report, Step, moments, reports
from gofish._controller.viewer import story_for
from gofish._rules.cards import PLACE
from gofish._rules.deck import Deck
from gofish._rules.lineup import Lineup
from gofish._rules.options import has_stock
from gofish._rules.seats import Seat
from gofish._rules.view import Ask
from gofish._text import verdicts
from gofish._text.phrases import Line, joined, percent
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import LEFT, RIGHT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import INDEX_STRIP, Box, Pose, around, column, row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Button, Slider, Widget
from gofish._ui.system.inputs import Input, Key, Wheel
from gofish._ui.system.keyboard import KeyName
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import BUTTON, CORAL, CREAM, HOVER, MINT, MIST, SEAT_COLOURS, SHEET, WELL, Colour
from gofish.ai._coach import JUST_AS_GOOD

_IN_THE_POND = Plural("{count} in the pond", "{count} in the pond")
_SLIDER = Box(56, 648, 1008, 44)
_REPORTS = Box(56, 96, 1008, 330)
_MOMENTS = Box(56, 470, 1008, 70)


class _Page(Enum):
    SUMMARY = N_("Summary")
    HANDS = N_("Hands")
    CHOICES = N_("Every choice")


@dataclass(repr=False, eq=False)
class _Moment(Button):
    line: Line | None = None
    rounding = 18

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box = self.box
        canvas.plate(box, HOVER if hovered else BUTTON, self.rounding)
        canvas.line(self.line or Line(self.label), box.part(12, 3, 670, box.h - 6), 20)
        canvas.text(self.about, box.part(696, 3, 260, box.h - 6), 18, MIST, RIGHT)
        canvas.picture(Icon.NEXT, around((box.right - 26, box.centre[1]), 20), CREAM)


class ReviewScreen(Screen[int | Literal["same deal"]]):
    """A number is how many asks stand, for trying again from there."""

    def __init__(self, services: Services, lineup: Lineup, asks: int, steps: Iterator[Step]) -> None:
        super().__init__(services)
        self._lineup, self._asks = lineup, asks
        self._steps: list[Step] = []
        # These three wait until every step is known.
        self._reports: list[Report] = []
        self._moments: list[int] = []
        self._race = ""
        self._page, self._at = _Page.SUMMARY, 0
        self._working: Iterator[None] | None = self._work(steps)
        next(self._working)

    @property
    def deck(self) -> Deck:
        return self._lineup.cards

    def update(self, seconds: float) -> bool:
        if self._working is None:
            return False
        if work_on(self._working):
            self._working = None
            self.read_out()
        return True

    def widgets(self) -> list[Widget]:
        tabs: list[Widget] = [
            Button(page, _(page.value), box, partial(self._turn_to, page), chosen=page is self._page, size=20)
            for page, box in zip(_Page, row(Box(56, 34, 560, 50), 3, 10), strict=True)
        ]
        if self._page is not _Page.SUMMARY:
            return [self._slider, *tabs, *self._steppers()]
        box, again = Box(788, 700, 276, 58), self.giving("same deal")
        deal = Button("same deal", _("Play this deal again"), box, again, Icon.AGAIN, size=20)
        return [*tabs, *map(self._moment, range(len(self._moments))), self.back_button(), deal]

    def handle(self, event: Input) -> bool:
        if self._page is _Page.SUMMARY:
            return super().handle(event)
        if isinstance(event, Wheel):
            self._go(self._at + event.down)
        elif isinstance(event, Key) and event.name in (KeyName.HOME, KeyName.END):
            self._go(0 if event.name is KeyName.HOME else len(self._steps))
        return super().handle(event)

    def read_out(self) -> None:
        """The choices, read cell by cell, would be a string of numbers."""
        step = self._steps[self._at]
        if self._page is not _Page.CHOICES:
            super().read_out()
            return
        names = self._lineup.names
        choices = (
            verdicts.choice(
                names[ask.target], story_for(self._lineup).naming.many(ask.rank), worth.hit, worth.win
            )
            for ask, worth in step.choices.items()
        )
        self.announce(joined(step.line.text, step.note.text, *choices))

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        if self._page is _Page.SUMMARY:
            self._paint_summary(canvas)
            return
        step, lineup, slider = self._steps[self._at], self._lineup, self._slider
        place = (
            _("Ask {number} of {asks}").format(number=self._at + 1, asks=self._asks)
            if step.ask
            else _("The end")
        )
        if has_stock(lineup.rules, len(lineup.seats)):
            place += f" · {_IN_THE_POND.of(step.stock_size)}"
        canvas.text(place, Box(630, 34, 434, 50), 20, MIST, RIGHT)
        canvas.line(step.line, Box(68, 88, 984, 48), 23, heading=True)
        is_moment = self._at in self._moments
        canvas.plate(Box(56, 138, 1008, 68), WELL, 18, _colour_of(step) if is_moment else None)
        canvas.line(step.note, Box(68, 142, 936, 60), 19)
        if is_moment:
            canvas.picture(Icon.STAR, around((1032, 172), 32), _colour_of(step))
        (_paint_choices if self._page is _Page.CHOICES and step.ask else _paint_hands)(canvas, lineup, step)
        _paint_race(canvas, lineup, self._race, self._steps[-1])
        canvas.plate(around((slider.x_of(self._at), _CHART.centre[1] + 12), 2, _CHART.h - 32), CREAM, 0)
        for moment in self._moments:
            canvas.picture(
                Icon.STAR,
                around((slider.x_of(moment), _CHART.bottom - 18), 24),
                _colour_of(self._steps[moment]),
            )

    def _paint_summary(self, canvas: Canvas) -> None:
        if not self._reports:
            working = _("Going through ask {number} of {asks}…").format(
                number=len(self._steps), asks=self._asks
            )
            canvas.text(working, _REPORTS, 26, MIST)
            return
        height = min(150, _REPORTS.h / len(self._reports))
        for number, (seat, found) in enumerate(zip(self._lineup.seats, self._reports, strict=True)):
            _paint_report(canvas, seat, found, _REPORTS.part(0, number * height, _REPORTS.w, height - 5))
        heading = _("The asks that mattered") if self._moments else _("No ask made much difference.")
        canvas.text(heading, Box(68, 428, 984, 40), 24, align=LEFT, heading=True)
        about = _("Accuracy is 100 for asking as the coach would, from what that seat could know.")
        canvas.text(about, Box(240, 700, 534, 58), 17, MIST)

    @property
    def _slider(self) -> Slider:
        return Slider("slider", _("Step through the game"), _SLIDER, self._at, self._asks, self._go)

    def _moment(self, place: int) -> Widget:
        step = self._steps[number := self._moments[place]]
        assert step.ask
        made = step.choices[step.ask]
        if step.is_a_fault:
            about = _("{before} to win, down to {after}").format(
                before=percent(made.best), after=percent(made.win)
            )
        else:
            worst = min(worth.win for worth in step.choices.values())
            about = _("Well chosen: {win} to win, and the worst ask {worst}").format(
                win=percent(made.win), worst=percent(worst)
            )
        box = _MOMENTS.part(0, place * 75, _MOMENTS.w, _MOMENTS.h)
        return _Moment(
            ("moment", place), step.line.text, box, partial(self._show, number), about=about, line=step.line
        )

    def _steppers(self) -> list[Widget]:
        people, asker = self._lineup.people, self._steps[self._at].asker
        ways = ((_("Previous ask"), Icon.BACK, self._at - 1), (_("Next ask"), Icon.NEXT, self._at + 1))
        widgets: list[Widget] = [self.back_button()]
        for (label, icon, to), box in zip(ways, row(Box(236, 700, 136, 58), 2, 8), strict=True):
            widgets.append(Button(icon, label, box, partial(self._go, to), icon, captioned=False, size=20))
        # With several people, it is whoever last asked.
        askers = (self._steps[number].asker for number in range(self._at, -1, -1))
        mine = next((seat for seat in askers if seat in people), next(iter(people), None))
        own = [number for number, step in enumerate(self._steps) if step.asker == mine is not None]
        jumps = (
            ("mine", _("My next ask"), Icon.SKIP, own, Box(382, 700, 190, 58)),
            ("moment", _("Next key moment"), Icon.STAR, self._moments, Box(582, 700, 226, 58)),
        )
        for name, label, icon, places, box in jumps:
            if places:
                to = next((place for place in places if place > self._at), places[0])
                widgets.append(Button(name, label, box, partial(self._go, to), icon, size=19))
        if asker in people:
            again = self.giving(self._at)
            widgets.append(
                Button("try", _("Try again from here"), Box(818, 700, 246, 58), again, Icon.AGAIN, size=19)
            )
        return widgets

    def _work(self, steps: Iterator[Step]) -> Iterator[None]:
        for step in steps:
            self._steps.append(step)
            yield
        self._moments = moments(self._steps, self._lineup.people)
        self._race = _race_lines(self._steps, self._slider.x_of)
        yield
        self._reports = reports(self._steps, len(self._lineup.seats))

    def _turn_to(self, page: _Page) -> None:
        self._page, self.focus = page, page if page is _Page.SUMMARY else "slider"
        self.read_out()

    def _show(self, number: int) -> None:
        self._at = number
        self._turn_to(_Page.CHOICES)

    def _go(self, to: int) -> None:
        before, self._at = self._at, max(0, min(len(self._steps) - 1, to))
        if self._at != before:
            step = self._steps[self._at]
            self.announce(f"{step.line.text} {step.note.text}", interrupt=True)


def _colour_of(moment: Step) -> Colour:
    return CORAL if moment.is_a_fault else MINT


_BODY = Box(56, 212, 1008, 340)
_CHART = Box(56, 556, 1008, 90)


def _paint_report(canvas: Canvas, seat: Seat, found: Report, box: Box) -> None:
    y = box.centre[1]
    canvas.plate(box, WELL, 18)
    canvas.seat(seat, around((box.x + 40, y), min(60, box.h - 8)))
    canvas.text(seat.name, Box(box.x + 80, y - 27, 190, 54), 23, align=LEFT, heading=True)
    canvas.text(
        verdicts.accuracy(found.accuracy), Box(box.x + 280, y - 27, 290, 32), 22, align=LEFT, heading=True
    )
    canvas.plate(bar := Box(box.x + 280, y + 9, 290, 12), BUTTON, 6)
    if found.accuracy:
        canvas.plate(bar._replace(w=max(12, bar.w * found.accuracy / 100)), MINT, 6)
    canvas.text(verdicts.luck(found.luck), Box(box.x + 596, y - 27, 400, 54), 19, MIST, LEFT)


def _paint_hands(canvas: Canvas, lineup: Lineup, step: Step) -> None:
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
        if lineup.cards.has_words:  # a word has no corner to be known by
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


def _paint_choices(canvas: Canvas, lineup: Lineup, step: Step) -> None:
    """A row for each seat that could be asked, and a column for each rank."""
    ranks = sorted({ask.rank for ask in step.choices}, key=PLACE.__getitem__)
    targets = sorted({ask.target for ask in step.choices})
    lines = column(_BODY.part(0, 48, _BODY.w, 256), len(targets), 5, 90)
    heads = row(Box(_BODY.x + 64, lines[0].y - 48, _BODY.w - 64, 44), len(ranks), 4, 120)
    for rank, head in zip(ranks, heads, strict=True):
        canvas.tile(rank, around(head.centre, head.w if lineup.cards.has_words else 44, 44))
    for target, line in zip(targets, lines, strict=True):
        canvas.seat(lineup.seats[target], around((heads[0].x - 34, line.centre[1]), 52))
        for rank, head in zip(ranks, heads, strict=True):
            _choice(canvas, step, Ask(target, rank), line._replace(x=head.x, w=head.w))
    key = _(
        "Large: chance of a hit. Small: chance of winning. Star: as good as the best. Frame: the ask made."
    )
    canvas.text(key, _BODY.part(0, _BODY.h - 34, _BODY.w, 32), 17, MIST)


def _choice(canvas: Canvas, step: Step, ask: Ask, box: Box) -> None:
    worth = step.choices[ask]
    is_good = worth.cost < JUST_AS_GOOD
    canvas.plate(box, BUTTON if is_good else WELL, 12, CREAM if ask == step.ask else None, 3)
    canvas.text(percent(worth.hit), box.part(4, box.h / 2 - 26, box.w - 8, 29), 22, heading=True)
    left = max(18, box.w / 2 - 26)  # centred, if that leaves room for the star
    canvas.text(percent(worth.win), box.part(left, box.h / 2 + 2, min(52, box.w - 24), 22), 16, MIST)
    if is_good:
        canvas.picture(Icon.STAR, around((box.x + 13, box.centre[1] + 13), 15), MINT)


def _race_lines(steps: Sequence[Step], x_of: Callable[[int], float]) -> str:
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


def _paint_race(canvas: Canvas, lineup: Lineup, lines: str, last: Step) -> None:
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
