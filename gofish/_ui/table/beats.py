"""How each event is acted out. A script moves cards, then yields the seconds until its next move."""

from collections.abc import Iterator, Sequence

from gofish._controller.sitting import Sitting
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
from gofish._ui.audio import Audio
from gofish._ui.drawing.faces import Face
from gofish._ui.table import motion
from gofish._ui.table.piles import Piles
from gofish._ui.table.scene import Bubble, Scene
from gofish._ui.table.sprites import Sprite
from gofish._words.prompts import prompt

Script = Iterator[float]


class Beats:
    def __init__(self, sitting: Sitting, piles: Piles, scene: Scene, audio: Audio) -> None:
        self._sitting, self._piles, self._scene, self._audio = sitting, piles, scene, audio

    def act(self, event: Event) -> Script:
        match event:
            case Dealt():
                yield from self._deal(event)
            case TurnBegan():
                self.speak(event)
                if event.seat in self._sitting.people and not event.again:
                    self._play("your-turn")
            case Asked():
                self.speak(event)
                yield motion.QUESTION
            case Denied():
                self.speak(event)
                yield motion.ANSWER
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

    def speak(self, event: Event) -> None:
        """What the event leaves on the table. A new question takes the old bubbles down."""
        bubbles = self._scene.bubbles
        match event:
            case Asked():
                target = self._sitting.seats[event.target]
                bubbles.clear()
                self._scene.is_past = False
                question = prompt("question", event.rank, name=target.name)
                bubbles[event.seat] = Bubble(
                    question, prompt("short question", event.rank), f"avatars/{target.avatar}"
                )
            case HandedOver():
                answer = prompt("yes, one" if event.count == 1 else "yes", event.rank, count=event.count)
                bubbles[event.seat] = Bubble(answer, picture="icons/check")
            case Denied():
                bubbles[event.seat] = Bubble(prompt("go fish"), picture="icons/hook")
            case TurnBegan():
                self._scene.is_past = True
            case WentOut():
                self._scene.out.add(event.seat)

    def change_hands(self) -> Script:
        """The old hand is face down before the next view is even fetched."""
        piles = self._piles
        if piles.hand:
            piles.is_face_down = True
            piles.settle(motion.FLIP)
            yield motion.FLIP
        self._sitting.look()
        self._scene.catch = None
        piles.show_hand(self._sitting.shown)
        piles.settle()
        self._play("hand-over")
        yield motion.MOVE

    def _deal(self, event: Dealt) -> Script:
        if len(self._sitting.shown.history) == 1:
            self._play("shuffle")
            self._scene.is_shuffling = True
            yield motion.SHUFFLE
            self._scene.is_shuffling = False
        self._play("deal")
        self._piles.give(event.seat, self._piles.pond.pop(), event.card)
        self._piles.settle()
        gap = motion.QUICK_DEAL_GAP if self._sitting.rules.deal_all else motion.DEAL_GAP
        yield gap if isinstance(self._sitting.upcoming, Dealt) else motion.MOVE

    def _go_out(self, event: WentOut) -> Script:
        last_ask = self._scene.bubbles
        self.speak(event)
        self._scene.bubbles = last_ask | {event.seat: Bubble(prompt("out"))}
        yield motion.QUESTION
        self._scene.bubbles = last_ask

    def _hand_over(self, event: HandedOver) -> Script:
        self.speak(event)
        # Cards that a person has just dragged across are already on their way.
        if self._piles.lifted is None:
            yield motion.ANSWER
        sprites = self._piles.take(event.seat, event.count, event.cards)
        self._piles.lift(None, None)
        self._play("hand-over")
        yield from self._hold_up(
            sprites, event.cards or [event.rank] * event.count, motion.GLIMPSE, event.seat
        )
        yield from self._into_hand(event.asker, sprites, event.cards or [None] * event.count)

    def _fish(self, event: Fished | Drew) -> Script:
        piles, scene, sprite = self._piles, self._scene, self._piles.pond.pop()
        self._play("splash")
        scene.ripple = (
            sprite.goal.x - piles.layout.pond.centre[0],
            sprite.goal.y - piles.layout.pond.centre[1],
        )
        scene.ripple_age = 0
        if event.seat == piles.looker and isinstance(event, Fished):
            scene.catch = event.card
        is_lucky = scene.is_lucky = isinstance(event, Fished) and event.shown
        if is_lucky:
            self._play("lucky")
        is_worth_a_look = event.card and (is_lucky or not isinstance(self._sitting.upcoming, Drew))
        yield from self._hold_up([sprite], [event.card], motion.SHOW if is_worth_a_look else 0)
        scene.is_lucky = False
        yield from self._into_hand(event.seat, [sprite], [event.card])

    def _lay(self, event: BookLaid) -> Script:
        size = self._sitting.rules.book_size
        sprites = self._piles.take(event.seat, size, event.cards)
        is_dealt_pair = size == 2 and self._sitting.shown.turn is None
        self._play("deal" if is_dealt_pair else "book")
        if not is_dealt_pair:
            yield from self._hold_up(
                sprites, event.cards or [event.rank] * size, motion.SHOW if event.rank else 0
            )
        self._piles.held_up = []
        self._piles.books[event.seat].append(
            [(sprite, event.rank if size == 4 else None) for sprite in sprites]
        )
        self._piles.settle()
        yield (
            2 * motion.DEAL_GAP
            if is_dealt_pair and isinstance(self._sitting.upcoming, BookLaid)
            else motion.MOVE
        )

    def _hold_up(
        self, sprites: list[Sprite], faces: Sequence[Face], seconds: float, giver: int | None = None
    ) -> Script:
        for sprite in sprites:
            sprite.card = None
        self._piles.held_up, self._piles.giver = list(zip(sprites, faces, strict=True)), giver
        travel = motion.MOVE if len(sprites) > 1 or faces[0] else motion.RISE
        self._piles.settle(travel)
        yield travel + seconds

    def _into_hand(self, seat: int, sprites: list[Sprite], cards: Sequence[Card | None]) -> Script:
        self._piles.held_up = []
        for sprite, card in zip(sprites, cards, strict=True):
            self._piles.give(seat, sprite, card)
        self._piles.settle()
        yield motion.MOVE

    def _play(self, effect: str) -> None:
        # At instant speed a whole ask is one frame, and its sounds would pile up.
        if self._sitting.style.speed != "instant" or effect == "your-turn":
            self._audio.play(effect)
