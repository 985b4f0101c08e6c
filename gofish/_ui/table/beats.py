"""How each event is acted out. A script moves cards, then yields the seconds until its next move."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from gofish._base.faces import Mood
from gofish._controller.reactions import reactions
from gofish._rules.cards import Card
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
from gofish._ui.table import ahead, motion
from gofish._ui.table.sprites import Sprite
from gofish._ui.table.table import Bubble, Flourish, Reaction, Table


class Until(Enum):
    QUIET = auto()  # the voice has finished, at a pace that waits for it
    NEXT_FRAME = auto()


Script = Iterator[float | Until]


class Beats:
    def __init__(self, table: Table) -> None:
        self._table, self._viewer = table, table.viewer
        self._state, self._piles = table.state, table.state.piles

    def act(self, event: Event, quip: str) -> Script:
        """`quip` is what the event's seat says of it, if it has words of its own."""
        self._react(event)
        self._state.question = None
        if quip and not isinstance(event, GameOver):
            self._state.bubbles[event.seat] = Bubble(event, quip)
        match event:
            case Dealt():
                yield from self._deal(event)
            case TurnBegan():
                self._speak(event)
                if self._table.seats[event.seat].is_person and not event.again:
                    self._table.services.audio.play(Effect.YOUR_TURN)
            case Asked():
                self._speak(event)
                self._state.question = 0
                yield motion.QUESTION
            case Denied():
                self._speak(event)
                # A person who has just said it need not be given time to read it.
                yield (
                    motion.POP
                    if self._viewer.has_answered and event.seat == self._piles.looker
                    else motion.ANSWER
                )
            case WentOut():
                yield from self._go_out(event)
            case HandedOver():
                yield from self._hand_over(event)
            case Fished() | Drew():
                yield from self._fish(event)
            case BookLaid():
                yield from self._lay(event)
            case GameOver():
                yield motion.LAST_LOOK

    def recall_the_last_ask(self) -> None:
        """Put up the bubbles that a continued game was left with."""
        history = self._viewer.room.history
        asks = (place for place in reversed(range(len(history))) if isinstance(history[place], Asked))
        for event in history[next(asks, len(history)) :]:
            self._speak(event)

    def change_hands(self) -> Script:
        """The old hand is face down before the next view is even fetched."""
        piles, state = self._piles, self._state
        viewer, seat = self._viewer, self._table.viewer.next_looker
        if piles.hand:
            piles.is_face_down = True
            state.settle(motion.FLIP)
            yield motion.FLIP
            state.settle(0)  # on a slow frame the cards would still be grouped by rank as they left
        viewer.look(seat)
        state.catch = None
        piles.show_hand(self._viewer.shown)
        state.settle()
        self._play(Effect.HAND_OVER)
        yield motion.MOVE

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
                state.bubbles, state.bubbles_are_old, state.catch = {event.seat: Bubble(event)}, False, None
            case HandedOver() | Denied():
                state.bubbles.setdefault(event.seat, Bubble(event))
            case TurnBegan():
                state.bubbles_are_old = True

    def _deal(self, event: Dealt) -> Script:
        if self._viewer.place == 1:
            self._play(Effect.SHUFFLE)
            seats = len(self._table.seats)
            self._piles.room_for = cards_dealt(self._viewer.room.rules, seats) // seats
            ahead.the_deal(self._table)
            yield motion.SHUFFLE
        self._play(Effect.DEAL)
        self._piles.give(event.seat, self._piles.pond.pop(), event.card)
        self._state.settle()
        gap = motion.QUICK_DEAL_GAP if self._viewer.room.rules.deal_all else motion.DEAL_GAP
        if isinstance(self._viewer.upcoming, Dealt):
            yield gap
        else:
            yield motion.MOVE
            self._piles.room_for = 0

    def _go_out(self, event: WentOut) -> Script:
        last_ask = self._state.bubbles
        self._state.out.add(event.seat)
        self._state.bubbles = last_ask | {event.seat: Bubble(event)}
        yield motion.QUESTION
        self._state.bubbles = last_ask

    def _hand_over(self, event: HandedOver) -> Script:
        self._speak(event)
        # Cards that a person has just dragged across are already on their way.
        if self._state.selection.rank is None:
            yield motion.ANSWER
        sprites = self._piles.take(event.seat, event.count, event.cards)
        self._state.select(self._state.selection.cleared)
        self._play(Effect.HAND_OVER)
        yield from self._hold_up(
            sprites, event.cards or [event.rank] * event.count, motion.GLIMPSE, event.seat
        )
        yield from self._into_hand(event.asker, sprites, event.cards or [None] * event.count)

    def _fish(self, event: Fished | Drew) -> Script:
        piles, state, touched = self._piles, self._state, self._viewer.touched
        sprite = piles.pond.pop(-1 if touched is None else touched % len(piles.pond))
        self._play(Effect.SPLASH)
        state.ripple = (
            sprite.goal.x - piles.layout.pond.centre[0],
            sprite.goal.y - piles.layout.pond.centre[1],
        )
        state.ripple_age = 0
        if event.seat == piles.looker and isinstance(event, Fished):
            state.catch = event.card
        is_lucky = isinstance(event, Fished) and event.shown
        if is_lucky:
            self._play(Effect.LUCKY)
        elif isinstance(event, Fished) and event.seat != piles.looker:
            state.unseen_catches.add(event.seat)
        is_worth_a_look = event.card and (is_lucky or not isinstance(self._viewer.upcoming, Drew))
        yield from self._hold_up([sprite], [event.card], 0)
        if is_lucky:
            yield from self._flourish(is_lucky=True)
        elif is_worth_a_look:
            yield motion.SHOW
        yield from self._into_hand(event.seat, [sprite], [event.card])

    def _lay(self, event: BookLaid) -> Script:
        size = self._viewer.room.rules.book_size
        sprites = self._piles.take(event.seat, size, event.cards)
        is_dealt_pair = size == 2 and self._viewer.room.turn is None
        self._play(Effect.DEAL if is_dealt_pair else Effect.BOOK)
        faces = event.cards or [event.rank] * size
        if is_dealt_pair:
            yield from self._hold_up(sprites, faces, 2 * motion.GLIMPSE if event.rank else 0, event.seat)
        else:
            yield from self._hold_up(sprites, faces, 0)
            yield from self._flourish(is_lucky=False)
        self._piles.held_up, self._piles.laid = [], self._viewer.shown.books
        self._piles.books[event.seat].append(
            [(sprite, event.rank if size == 4 else None) for sprite in sprites]
        )
        self._state.settle()
        if not (is_dealt_pair and isinstance(self._viewer.upcoming, BookLaid)):
            yield motion.MOVE

    def _flourish(self, *, is_lucky: bool) -> Script:
        self._state.flourish = Flourish(is_lucky)
        yield motion.FLOURISH
        self._state.flourish = None

    def _hold_up(
        self, sprites: list[Sprite], faces: Sequence[Face], seconds: float, giver: int | None = None
    ) -> Script:
        for sprite in sprites:
            sprite.card = None
        self._piles.held_up, self._piles.giver = list(zip(sprites, faces, strict=True)), giver
        travel = motion.MOVE if len(sprites) > 1 or faces[0] else motion.RISE
        self._state.settle(travel)
        yield travel + seconds

    def _into_hand(self, seat: int, sprites: list[Sprite], cards: Sequence[Card | None]) -> Script:
        self._piles.held_up = []
        for sprite, card in zip(sprites, cards, strict=True):
            self._piles.give(seat, sprite, card)
        self._state.settle()
        yield motion.MOVE

    def _play(self, effect: Effect) -> None:
        # At instant speed a whole ask is one frame, and its sounds would pile up.
        if self._table.viewer.pace.scale:
            self._table.services.audio.play(effect)
