"""One moment of a finished game, at the table as it was: find the sure hit that was missed."""

from collections.abc import Sequence
from functools import partial

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._controller.review import Position
from gofish._controller.viewer import story_for
from gofish._rules.cards import CARDS, Rank
from gofish._rules.lineup import Lineup
from gofish._rules.options import has_stock
from gofish._rules.view import Ask, askable, held_ranks, is_out
from gofish._text import reasons
from gofish._text.phrases import Line, joined
from gofish._text.prompts import Prompt
from gofish._text.reasons import Reason
from gofish._ui.drawing.canvas import CENTRE, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, column, fit_window, row
from gofish._ui.kit.proof import paint_proof
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Lost, Move, Press, Release
from gofish._ui.table import gesture, painting, seats
from gofish._ui.table.layout import Layout, table_layout
from gofish._ui.table.piles import Piles, is_carried
from gofish._ui.table.selection import Selection
from gofish._ui.theme import CREAM, GOLD, INK, MINT, SHEET, Colour

_CLUES = 6
_ROOM_FOR_CLUES = 70  # over the table, besides its bar
_TRIES = 2


class _Spot(Button):
    """A rank or a seat, for the keys and a screen reader. The table itself is what is seen."""

    rounding = 12

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        pass


class MomentScreen(Screen[bool]):
    """It gives True to go on to the next moment, and False to skip to the whole game."""

    def __init__(
        self, services: Services, lineup: Lineup, steps: Sequence[Position], *, is_last: bool
    ) -> None:
        """The last of `steps` is the moment, and the rest are what led up to it."""
        super().__init__(services)
        assert steps[-1].moment
        self._lineup, self._story, self._is_last = lineup, story_for(lineup), is_last
        self._moment, self._choices, self._view = steps[-1].moment, steps[-1].choices, steps[-1].moment.view
        self._earlier = steps[:-1]
        self._piles = Piles(self._view, self._layout, lineup.deck, books_apart=False)
        self._piles.is_calm = self.settings.reduced_motion
        self._held, self._tried = Selection(), list[Ask]()
        self.deck = lineup.deck

    def resized(self) -> None:
        self._piles.layout, self._held = self._layout, self._held._replace(drag=None)
        self._piles.settle(self._held, 0)

    def update(self, seconds: float) -> bool:
        was_moving = self._piles.is_moving
        self._piles.update(seconds)
        return was_moving

    def handle(self, event: Input) -> bool:
        """The pointer works as it does at the table."""
        piles, held = self._piles, self._held
        if self._proof or not isinstance(event, Press | Move | Release | Lost):
            return super().handle(event)
        if isinstance(event, Press) and not any(each.box.holds(event.at) for each in self._ways()):
            self._hold(gesture.press(piles, held, event.at, doubled=False))
        elif not held.drag:
            return super().handle(event)
        elif isinstance(event, Move):
            self._hold(gesture.move(piles, held, event.at))
        elif isinstance(event, Release):
            let_go, seat = gesture.release(piles, held, event.at)
            self._hold(let_go)
            if seat in askable(self._view) and seat is not None:
                self._try(seat)
        else:
            self._hold(held.cleared)
        return True

    def widgets(self) -> list[Widget]:
        if self._proof:
            return self._ways()
        ranks = [
            _Spot(
                rank,
                self._story.held(self._view, rank),
                self._piles.in_sight(Selection(rank)),
                partial(self._hold, Selection(rank)),
                chosen=rank == self._held.rank,
            )
            for rank in held_ranks(self._view)
        ]
        others = [
            _Spot(
                seat,
                self._lineup.names[seat],
                self._piles.layout.panels[seat].box,
                partial(self._try, seat),
                about=CARDS.of(self._view.hand_sizes[seat]),
            )
            for seat in askable(self._view)
        ]
        return [*ranks, *others, *self._ways()]

    def paint(self, canvas: Canvas) -> None:
        piles, layout, view, held = self._piles, self._piles.layout, self._view, self._held
        canvas.plate(box := self._bar._replace(w=self._bar.w - 262), SHEET, 18)
        places = [cell for half in row(box.grown(-8, -3), 2, 8) for cell in column(half, _CLUES // 2, 0, 44)]
        answer = self._proof.ask if self._proof else self._moment.answer
        clues = _clues(self._earlier, [answer.rank] if self._proof else held_ranks(view), answer.rank)
        for clue, place in zip(clues, places, strict=False):
            text = clue.text
            for name in self._lineup.names:
                text = text.replace(name, canvas.shortened(name, 100, 13))
            canvas.line(clue._replace(text=text), place, 17)
        for number, panel in enumerate(layout.panels):
            if held.rank and held.hovered == number != view.seat:
                canvas.halo(panel.figure, GOLD)
            canvas.figure(self._lineup.seats[number].avatar, panel.figure, Mood.REST.eyes, Mood.REST.mouth)
        if has_stock(view.rules, len(layout.panels)):
            canvas.picture(Art.POND, layout.pond)
            for pose in piles.pond_poses:
                canvas.card(None, pose)
            painting.pond_count(canvas, layout.pond, view.stock_size, layout.zoom)
        for number, panel in enumerate(layout.panels):
            for sprite in piles.hands[number] if number != view.seat else ():
                sprite.draw(canvas)
            seats.front(canvas, panel, self._front(number))
        line, colour = self._words
        words = layout.prompt
        canvas.plate(words, colour, 28)
        canvas.line(line, words.grown(-20, -3), 23, INK, CENTRE, heading=True)
        for sprite in sorted(piles.hand, key=lambda sprite: is_carried(sprite, held)):
            sprite.draw(canvas, glows=held.holds(sprite.card))
        if proof := self._proof:
            paint_proof(
                canvas, proof, self._lineup.seats, (layout.pond.centre[0], words.y - 48), canvas.bounds
            )

    @property
    def _layout(self) -> Layout:
        window = fit_window(self.services.size)[1]
        below = window._replace(y=window.y + _ROOM_FOR_CLUES, h=window.h - _ROOM_FOR_CLUES)
        return table_layout(below, len(self._lineup.seats), self._view.seat)

    @property
    def _bar(self) -> Box:
        log, last = self._piles.layout.log, self._piles.layout.buttons[-1]
        return Box(log.x, log.y - _ROOM_FOR_CLUES, last.right - log.x, log.h + _ROOM_FOR_CLUES)

    @property
    def _proof(self) -> Reason | None:
        """That of the sure hit which was tried, or after the last try that of the answer."""
        proofs = self._moment.proofs
        if self._tried and self._tried[-1] in proofs:
            return proofs[self._tried[-1]]
        return proofs[self._moment.answer] if len(self._tried) >= _TRIES else None

    @property
    def _words(self) -> tuple[Line, Colour]:
        story, tried = self._story, self._tried[-1] if self._tried else None
        if proof := self._proof:
            lead = (
                _("Yes! That is a sure hit.") if proof.ask == tried else _("Not quite. Here is a sure hit.")
            )
            why = reasons.told(proof, story.names, story.naming).text
            return Line(joined(lead, why), proof.ask.rank), MINT if proof.ask == tried else CREAM
        if self._held.rank:
            return story.prompt(Prompt.CARRY if self._held.carried else Prompt.WHOM, self._held.rank), GOLD
        if tried:
            words = (
                _("Not quite: {name} might have {ranks}, but it is not sure. Have one more go.")
                if self._choices[tried].hit
                else _("Not quite: {name} cannot have {ranks}. Have one more go.")
            )
            return Line(
                words.format(name=story.names[tried.target], ranks=story.naming.many(tried.rank))
            ), GOLD
        question = _("{name}, there was a sure hit here. Can you find it?")
        return Line(question.format(name=story.names[self._view.seat or 0])), GOLD

    def _ways(self) -> list[Widget]:
        on, back = column(self._bar._replace(x=self._bar.right - 250, w=250), 2, 8, 60)
        has_next = self._proof is not None and not self._is_last
        label = _("Next") if has_next else _("See the whole game")
        return [
            Button("on", label, on, self.giving(has_next), Icon.NEXT, primary=bool(self._proof), size=21),
            Button("back", _("Back"), back, self.back, Icon.BACK, size=21),
        ]

    def _front(self, number: int) -> seats.Front:
        view, is_own = self._view, number == self._view.seat
        is_lit = self._held.rank and not self._proof and number in askable(view)
        return seats.Front(
            self._lineup.seats[number],
            cards=None if is_out(view, number) else view.hand_sizes[number],
            books=view.books[number],
            landed=len(view.books[number]),
            book_size=view.rules.book_size,
            marks=tuple(self._moment.known.get(number, ())) if self._proof else (),
            edge=GOLD if is_lit else None,
            fan_size=0 if is_own else view.hand_sizes[number],
        )

    def _hold(self, held: Selection) -> None:
        before, self._held = self._held, self._piles.with_a_card(held)
        self._piles.follow(before, self._held)

    def _try(self, seat: int) -> None:
        if self._held.rank is None:
            self.services.audio.play(Effect.NO)
            self.announce(self._story.prompt(Prompt.NO_CARD).text, interrupt=True)
            return
        self._tried.append(Ask(seat, self._held.rank))
        proof = self._proof
        self._hold(Selection(proof.ask.rank if proof else None))
        self.focus = "on" if proof else None
        self.services.audio.play(Effect.LUCKY if self._tried[-1] in self._moment.proofs else Effect.BLIP)
        self.announce(self._words[0].text, interrupt=True)


def _clues(earlier: Sequence[Position], ranks: Sequence[Rank], answer: Rank) -> list[Line]:
    """The latest asks about this hand's ranks, in order. Those that hold the answer are never crowded out."""
    latest = [number for number in reversed(range(len(earlier))) if earlier[number].line.rank in ranks]
    needed = [number for number in latest if earlier[number].line.rank == answer][:4]
    return [earlier[number].line for number in sorted(list(dict.fromkeys([*needed, *latest]))[:_CLUES])]
