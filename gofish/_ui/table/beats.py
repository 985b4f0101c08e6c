"""How each event is acted out, one step at a time."""

from collections.abc import Sequence

from gofish._base.faces import Mood
from gofish._controller.reactions import reactions
from gofish._controller.timing import Step
from gofish._rules.events import (
    Asked,
    BookLaid,
    Dealt,
    Denied,
    Drew,
    Event,
    Fished,
    GameOver,
    HandedOver,
    TurnBegan,
    WentOut,
)
from gofish._rules.options import cards_dealt
from gofish._ui.drawing.cards import Face
from gofish._ui.system.audio import Effect
from gofish._ui.table import ahead
from gofish._ui.table.sprites import Sprite
from gofish._ui.table.table import Bubble, Reaction, Table


class Beats:
    def __init__(self, table: Table) -> None:
        self._table, self._viewer = table, table.viewer
        self._state, self._piles = table.state, table.state.piles
        self._last_ask: dict[int, Bubble] = {}  # its bubbles, while "I'm out!" stands among them

    def begin(self, event: Event, quip: str) -> None:
        """`quip` is what the event's seat says of it, if it has words of its own."""
        state = self._state
        self._react(event)
        state.question = 0 if isinstance(event, Asked) else None
        if quip and not isinstance(event, GameOver):
            state.bubbles[event.seat] = Bubble(event, quip)
        self._speak(event)
        match event:
            case Dealt() if self._viewer.place == 1:
                self._play(Effect.SHUFFLE)
                seats = len(self._table.seats)
                self._piles.room_for = cards_dealt(self._viewer.room.rules, seats) // seats
                ahead.the_deal(self._table)
            case TurnBegan(again=False) if self._table.seats[event.seat].is_person:
                self._table.services.audio.play(Effect.YOUR_TURN)
            case WentOut():
                self._last_ask = state.bubbles
                state.out.add(event.seat)
                state.bubbles = state.bubbles | {event.seat: Bubble(event)}

    def deal(self, step: Step) -> None:
        event = step.event
        assert isinstance(event, Dealt)
        self._play(Effect.DEAL)
        self._piles.give(event.seat, self._piles.pond.pop(), event.card)
        self._state.settle(step.travel)

    def hold_up(self, step: Step) -> None:
        piles, room = self._piles, self._viewer.room
        faces: Sequence[Face]
        match event := step.event:
            case HandedOver():
                sprites, piles.giver = piles.take(event.seat, event.count, event.cards), event.seat
                faces = event.cards or [event.rank] * event.count
                self._state.select(self._state.selection.cleared)
                self._play(Effect.HAND_OVER)
            case Fished() | Drew():
                sprites, faces, piles.giver = [self._fish(event)], [event.card], None
            case _:
                assert isinstance(event, BookLaid)
                sprites = piles.take(event.seat, room.rules.book_size, event.cards)
                faces, is_dealt_pair = (
                    event.cards or [event.rank] * len(sprites),
                    len(sprites) == 2 and room.turn is None,
                )
                piles.giver = event.seat if is_dealt_pair else None
                self._play(Effect.DEAL if is_dealt_pair else Effect.BOOK)
        for sprite in sprites:
            sprite.card = None
        piles.held_up = list(zip(sprites, faces, strict=True))
        self._state.settle(step.travel)

    def put_away(self, step: Step) -> None:
        piles, sprites = self._piles, [sprite for sprite, _face in self._piles.held_up]
        piles.held_up, self._state.flourish = [], None
        match event := step.event:
            case HandedOver():
                for sprite, card in zip(sprites, event.cards or [None] * event.count, strict=True):
                    piles.give(event.asker, sprite, card)
            case Fished() | Drew():
                piles.give(event.seat, sprites[0], event.card)
            case BookLaid():
                piles.laid = self._viewer.shown.books
                piles.books[event.seat].append(
                    [(each, event.rank if len(sprites) == 4 else None) for each in sprites]
                )
        self._state.settle(step.travel)

    def end(self, event: Event | None) -> None:
        if isinstance(event, WentOut):
            self._state.bubbles = self._last_ask
        elif not isinstance(self._viewer.upcoming, Dealt):
            self._piles.room_for = 0

    def recall_the_last_ask(self) -> None:
        """Put up the bubbles that a continued game was left with."""
        history = self._viewer.room.history
        asks = (place for place in reversed(range(len(history))) if isinstance(history[place], Asked))
        for event in history[next(asks, len(history)) :]:
            self._speak(event)

    def hand_down(self, step: Step) -> None:
        self._piles.is_face_down, self._state.marks = True, []
        self._state.settle(step.seconds)

    def hand_up(self, step: Step) -> None:
        state = self._state
        state.settle(0)  # on a slow frame the last hand would still be grouped by rank as it left
        state.says_look_away = False
        self._piles.show_hand(self._viewer.shown)
        state.settle(step.travel)
        self._play(Effect.HAND_OVER)

    def _react(self, event: Event) -> None:
        state, room = self._state, self._viewer.room
        if isinstance(event, Asked):
            state.reactions, state.talking = {}, (event.seat, event.target)
        elif isinstance(event, HandedOver | Denied):
            state.talking = event.seat, event.asker
        elif isinstance(event, TurnBegan):
            state.talking = event.seat, None
        for seat, mood in reactions(room.history, self._table.seats).items():
            state.reactions[seat] = Reaction(
                Mood.PLEASED if room.turn is None and isinstance(event, BookLaid) else mood
            )

    def _speak(self, event: Event) -> None:
        """A new question takes the old bubbles down."""
        state = self._state
        match event:
            case Asked():
                state.bubbles, state.bubbles_are_old = {event.seat: Bubble(event)}, False
            case HandedOver() | Denied():
                state.bubbles.setdefault(event.seat, Bubble(event))
            case TurnBegan():
                state.bubbles_are_old = True

    def _fish(self, event: Fished | Drew) -> Sprite:
        piles, state, touched = self._piles, self._state, self._viewer.touched
        sprite = piles.pond.pop(-1 if touched is None else touched % len(piles.pond))
        self._play(Effect.SPLASH)
        x, y = piles.layout.pond.centre
        state.ripple, state.ripple_age = (sprite.goal.x - x, sprite.goal.y - y), 0
        if isinstance(event, Fished) and event.shown:
            self._play(Effect.LUCKY)
        return sprite

    def _play(self, effect: Effect) -> None:
        # At instant speed a whole ask is one frame, and its sounds would pile up.
        if self._viewer.pace.scale:
            self._table.services.audio.play(effect)
