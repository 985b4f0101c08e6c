"""A finished game: a few of its moments as questions to try, and then every ask with the hands face up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from gofish._base.language import Plural, _
from gofish._controller.review import Position, Report, moments, reports
from gofish._controller.viewer import story_for
from gofish._rules.cards import CARDS, Card, Rank
from gofish._rules.lineup import Lineup
from gofish._rules.options import has_stock
from gofish._rules.seats import Seat
from gofish._rules.view import Ask
from gofish._text import reasons, verdicts
from gofish._text.phrases import Line, joined
from gofish._text.prompts import Prompt
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import CENTRE, LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import INDEX_STRIP, Box, Pose, around, column, row
from gofish._ui.kit.faces import FaceButton
from gofish._ui.kit.proof import paint_proof
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Button, Slider, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Key, Wheel
from gofish._ui.system.keyboard import KeyName
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import CREAM, GOLD, MINT, MIST, SEAT_COLOURS, SHEET, WELL

_IN_THE_POND = Plural("{count} in the pond", "{count} in the pond")
_SLIDER, _BODY, _CHART = Box(56, 648, 1008, 44), Box(56, 212, 1008, 340), Box(56, 556, 1008, 90)
_OTHERS, _HEARD, _HAND = Box(56, 96, 1008, 170), Box(56, 274, 1008, 168), Box(56, 532, 1008, 158)
_ON = Box(788, 700, 276, 58)


@dataclass(repr=False, eq=False)
class _Cards(Button):
    """One rank of the hand."""

    cards: Sequence[Card] = ()

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        width, (x, y), last = self.box.w * 0.6, self.box.centre, len(self.cards) - 1
        for place, card in enumerate(self.cards):
            pose = Pose(
                x + (place - last / 2) * width * INDEX_STRIP, y - 10 * (self.chosen or hovered), width
            )
            canvas.card(card, pose, glows=self.chosen and card == self.cards[-1])


class ReviewScreen(Screen[int]):
    """It gives how many asks stand, for trying again from there."""

    def __init__(self, services: Services, lineup: Lineup, asks: int, *passes: Iterator[Position]) -> None:
        """The first pass finds the moments quickly, and the second judges every ask."""
        super().__init__(services)
        self._lineup, self._asks, self._story = lineup, asks, story_for(lineup)
        self._steps: list[Position] = []
        self._moments: list[int] | None = None  # those still to be tried, once they are known
        self._rank: Rank | None = None
        self._tried: Ask | None = None
        self._reports: list[Report] = []
        self._race, self._at, self._shows_figures = "", 0, False
        self._working: Iterator[None] | None = self._work(*passes)
        self.deck = lineup.deck

    def update(self, seconds: float) -> bool:
        was_working = self._working is not None
        if self._working and work_on(self._working):
            self._working = None
        return was_working

    def widgets(self) -> list[Widget]:
        if self._moments is None:
            return [self.back_button()]
        return self._to_answer(self._steps[self._moments[0]]) if self._moments else self._to_replay()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Wheel):
            self._go(self._at + event.down)
        elif isinstance(event, Key) and event.name in (KeyName.HOME, KeyName.END):
            self._go(0 if event.name is KeyName.HOME else self._asks)
        return super().handle(event)

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        if self._moments is None:
            canvas.text(_("One moment…"), _BODY, 26, MIST)
        elif self._moments:
            self._paint_question(canvas, self._moments[0])
        else:
            self._paint_replay(canvas, self._steps[self._at])

    def _work(self, quick: Iterator[Position], whole: Iterator[Position]) -> Iterator[None]:
        for step in quick:
            self._steps.append(step)
            yield
        self._moments, self._race = moments(self._steps), _race_lines(self._steps, self._slider.x_of)
        self.read_out()
        for number, step in enumerate(whole):
            self._steps[number] = step
            yield
        self._reports = reports(self._steps)

    def _to_answer(self, step: Position) -> list[Widget]:
        on = _("Next") if self._tried and len(self._moments or ()) > 1 else _("See the whole game")
        ways = [
            Button("on", on, _ON, self._go_on, Icon.NEXT, primary=bool(self._tried), size=22),
            self.back_button(),
        ]
        if self._tried or step.asker is None:
            return [*ways]
        groups = [list(cards) for _rank, cards in groupby(step.hands[step.asker], lambda card: card.rank)]
        hand = [
            _Cards(
                rank := cards[0].rank,
                self._story.naming.counted(len(cards), rank),
                box,
                partial(setattr, self, "_rank", rank),
                chosen=rank == self._rank,
                cards=cards,
            )
            for cards, box in zip(groups, row(_HAND, len(groups), 4, 172), strict=True)
        ]
        seats = [
            FaceButton(
                seat,
                self._lineup.names[seat],
                box,
                partial(self._try, seat),
                avatar=self._lineup.seats[seat].avatar,
            )
            for seat, box in _others(step)
        ]
        return [*hand, *seats, *ways]

    def _try(self, seat: int) -> None:
        if self._rank:
            self._tried, self.focus = Ask(seat, self._rank), "on"
        self.services.audio.play(Effect.DROP if self._rank else Effect.NO)
        self.read_out()

    def _go_on(self) -> None:
        self._moments = self._moments[1:] if self._moments and self._tried else []
        self._rank = self._tried = self.focus = None
        self.read_out()

    def _paint_question(self, canvas: Canvas, number: int) -> None:
        step, story = self._steps[number], self._story
        assert step.asker is not None and step.answer
        question = _("{name}, who would you ask, and for what?").format(name=story.names[step.asker])
        canvas.text(question, Box(56, 32, 1008, 62), 36, heading=True)
        for seat, box in _others(step):
            canvas.text(CARDS.of(len(step.hands[seat])), box.part(0, box.h - 2, box.w, 24), 18, MIST)
            if self._tried:
                FaceButton(seat, story.names[seat], box, list, avatar=self._lineup.seats[seat].avatar).paint(
                    canvas, False
                )
        # The latest asks about this hand's ranks, with room always kept for those that hold the answer.
        ranks, wanted = {card.rank for card in step.hands[step.asker]}, step.answer.ask.rank
        earlier = [n for n in reversed(range(number)) if self._steps[n].line.rank in ranks]
        clues = [n for n in earlier if self._steps[n].line.rank == wanted][:4]
        canvas.plate(_HEARD, WELL, 18)
        shown = sorted([*clues, *(n for n in earlier if n not in clues)][:5])
        for n, box in zip(shown, column(_HEARD.grown(-12, -2), len(shown) or 1, 0, 36), strict=False):
            canvas.line(self._steps[n].line, box, 20)
        if not self._tried:
            tap = story.prompt(Prompt.WHOM_BY_TAP, self._rank) if self._rank else story.prompt(Prompt.NO_CARD)
            canvas.line(tap, Box(56, 458, 1008, 56), 24, GOLD, CENTRE, heading=True)
            return
        if step.choices[self._tried].hit == 1:
            words = (
                _("Yes! You found it in the game, too.") if step.was_found else _("Yes! That is a sure hit.")
            )
        else:
            words = (
                _("There was a sure hit, and in the game you found it!")
                if step.was_found
                else _("There was a sure hit:")
            )
        canvas.text(words, Box(56, 452, 1008, 56), 32, MINT, heading=True)
        paint_proof(canvas, step.answer, self._lineup.seats, (560, 562))
        canvas.text(reasons.told(step.answer, story.names, story.naming).text, Box(76, 614, 968, 72), 25)

    @property
    def _slider(self) -> Slider:
        return Slider("slider", _("Step through the game"), _SLIDER, self._at, self._asks, self._go)

    def _to_replay(self) -> list[Widget]:
        ways = ((_("Previous ask"), Icon.BACK, self._at - 1), (_("Next ask"), Icon.NEXT, self._at + 1))
        widgets: list[Widget] = [self._slider, self.back_button()]
        for (label, icon, to), box in zip(ways, row(Box(290, 700, 220, 58), 2, 8), strict=True):
            widgets.append(Button(icon, label, box, partial(self._go, to), icon, captioned=False, size=20))
        toggle, is_on = partial(setattr, self, "_shows_figures", not self._shows_figures), self._shows_figures
        widgets.append(
            Button("figures", _("Figures"), Box(590, 700, 186, 58), toggle, Icon.CHART, chosen=is_on, size=20)
        )
        if not self._at or self._steps[self._at].asker in self._lineup.people:
            label = _("Try again from here") if self._at else _("Play this deal again")
            widgets.append(Button("try", label, _ON, self.giving(self._at), Icon.AGAIN, size=20))
        return widgets

    def _go(self, to: int) -> None:
        before, self._at = self._at, max(0, min(self._asks, to)) if self._moments == [] else 0
        if self._at != before:
            step = self._steps[self._at]
            self.announce(
                joined(step.line.text, step.note.text, step.figures * self._shows_figures), interrupt=True
            )

    def _paint_replay(self, canvas: Canvas, step: Position) -> None:
        lineup = self._lineup
        place = (
            _("Ask {number} of {asks}").format(number=self._at + 1, asks=self._asks)
            if step.ask
            else _("The end")
        )
        if has_stock(lineup.rules, len(lineup.seats)):
            place += f" · {_IN_THE_POND.of(step.stock_size)}"
        canvas.text(place, Box(68, 34, 984, 50), 20, MIST, LEFT)
        canvas.line(step.line, Box(68, 80, 984, 48), 23, heading=True)
        if note := joined(step.note.text, step.figures if self._shows_figures else ""):
            canvas.plate(Box(56, 132, 1008, 74), WELL, 18)
            canvas.line(Line(note, step.note.rank), Box(68, 135, 984, 68), 19)
        if self._shows_figures:
            marked = [
                (seat, each)
                for seat, each in zip(lineup.seats, self._reports, strict=False)
                if each.is_marked
            ]
            for (seat, report), box in zip(
                marked, column(_BODY._replace(h=376), len(marked) or 1, 5, 110), strict=False
            ):
                _paint_report(canvas, seat, report, box)
            about = _("Accuracy is 100 for asking as the coach would, and 50 for asking at random.")
            canvas.text(about if self._reports else _("One moment…"), Box(56, 590, 1008, 52), 18, MIST)
        else:
            _paint_hands(canvas, lineup, step)
            _paint_race(canvas, lineup, self._race, self._steps[-1])
            canvas.plate(
                around((self._slider.x_of(self._at), _CHART.centre[1] + 12), 2, _CHART.h - 32), CREAM, 0
            )


def _others(step: Position) -> list[tuple[int, Box]]:
    seats = sorted({ask.target for ask in step.choices})
    return list(zip(seats, row(_OTHERS._replace(h=148), len(seats), 12, 200), strict=True))


def _paint_report(canvas: Canvas, seat: Seat, found: Report, box: Box) -> None:
    y = box.centre[1]
    canvas.plate(box, WELL, 18)
    canvas.seat(seat, around((box.x + 40, y), min(60, box.h - 8)))
    canvas.text(seat.name, Box(box.x + 80, y - 27, 220, 54), 23, align=LEFT, heading=True)
    canvas.text(
        verdicts.accuracy(found.accuracy), Box(box.x + 310, y - 27, 250, 54), 22, align=LEFT, heading=True
    )
    canvas.text(verdicts.luck(found.earned, found.luck), Box(box.x + 570, y - 27, 426, 54), 19, MIST, LEFT)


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
        if lineup.deck.has_words:  # a word has no corner to be known by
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
