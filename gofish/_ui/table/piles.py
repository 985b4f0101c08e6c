"""Every sprite on the table, by the pile that it belongs to."""

from collections.abc import Iterator
from itertools import chain, repeat

from gofish._controller import timing
from gofish._rules.cards import Card, Rank
from gofish._rules.deck import Deck
from gofish._rules.view import View
from gofish._ui.drawing.cards import Face
from gofish._ui.geometry import Box, Point, Pose
from gofish._ui.table import motion
from gofish._ui.table.layout import Layout
from gofish._ui.table.poses import (
    LIFT_HEIGHT,
    book_boxes,
    exposed,
    fan_poses,
    hand_poses,
    hidden_hand_poses,
    loose_hand_poses,
    pond_pose,
    shown_pose,
    stacks,
)
from gofish._ui.table.selection import Selection
from gofish._ui.table.sprites import Sprite

Book = list[tuple[Sprite, Face]]


class Piles:
    """Move a sprite from one list to another, call `settle`, and it travels there."""

    def __init__(self, view: View, layout: Layout, deck: Deck, *, books_apart: bool) -> None:
        self._books_apart, self._deck = books_apart, deck
        self.is_loose = deck.teaches  # each card of the hand lies and is lifted by itself
        self.matched: tuple[Card, ...] = ()  # lifted towards the books that a person is laying
        self.laid = view.books  # the books' ranks, as the looker knows them
        self.layout = layout
        self.is_calm = False  # reduced motion: cards change places without travelling
        self.looker: int | None = None
        self.is_face_down = self.is_moving = False
        self.pond = [Sprite() for _ in range(view.stock_size)]
        self.hands = [[Sprite() for _ in range(size)] for size in view.hand_sizes]
        self.books: list[list[Book]] = [
            [[(Sprite(), rank if view.rules.book_size == 4 else None)] for rank in ranks]
            for ranks in view.books
        ]
        self._pond_laid_at: Box | None = None
        self.room_for = 0  # cards in each fan: in the deal, so that each flies straight to its last place
        self.held_up: list[tuple[Sprite, Face]] = []
        self.giver: int | None = None  # of the cards held up
        self.show_hand(view)
        self.settle(Selection(), 0)

    @property
    def hand(self) -> list[Sprite]:
        return [] if self.looker is None else self.hands[self.looker]

    @property
    def cards(self) -> list[Card]:
        return [sprite.card for sprite in self.hand if sprite.card]

    @property
    def ranks(self) -> tuple[Rank, ...]:
        return tuple(card.rank for card in self.cards)

    def is_lifted(self, sprite: Sprite, held: Selection) -> bool:
        return held.holds(sprite.card) or sprite.card in self.matched

    @property
    def resting_hand(self) -> tuple[Pose, ...]:
        area = self.layout.hand
        return loose_hand_poses(area, len(self.ranks)) if self.is_loose else hand_poses(area, self.ranks)

    def resting_places(self, held: Selection) -> list[Pose]:
        return [pose for pose, card in zip(self.resting_hand, self.cards, strict=True) if held.holds(card)]

    def with_a_card(self, held: Selection) -> Selection:
        """In a loose hand, a rank alone stands for its first card."""
        if not (self.is_loose and held.rank):
            return held._replace(card=None)
        cards = [card for card in self.cards if card.rank == held.rank]
        return held if held.card in cards else held._replace(card=next(iter(cards), None))

    def in_sight(self, held: Selection) -> Box:
        """What shows of the top one of those cards."""
        held, boxes = self.with_a_card(held), exposed(self.resting_hand)
        box = [box for box, card in zip(boxes, self.cards, strict=True) if held.holds(card)][-1]
        rows_below = (pose.box.y for pose in self.resting_hand if pose.box.y > box.y + 30)
        foot = min(rows_below, default=min(box.bottom, self.layout.hand.bottom))
        return box._replace(h=foot - box.y)

    def place_to_point(self, held: Selection) -> Point:
        """Low on the card, so that a finger there leaves its picture clear."""
        box = self.in_sight(held)
        return box.x + box.w * (0.2 if self.has_two_rows else 0.34), box.bottom - 50

    @property
    def has_two_rows(self) -> bool:
        heights = [pose.y for pose in self.resting_hand]
        return bool(heights) and max(heights) - min(heights) > 30

    @property
    def pond_poses(self) -> tuple[Pose, ...]:
        """From the bottom up. Deeper cards lie exactly under others, and are left out."""
        return tuple(dict.fromkeys(sprite.goal for sprite in self.pond))

    def fan_size(self, seat: int) -> int:
        return max(len(self.hands[seat]), self.room_for)

    def show_hand(self, view: View) -> None:
        """Put the last looker's hand away, and bring this one's out."""
        for sprite in self.hand:
            sprite.card = None
        self.looker, self.is_face_down, self.laid = view.seat, False, view.books
        for sprite, card in zip(self.hand, self._deck.in_hand(view.hand), strict=True):
            sprite.card = card

    def take(self, seat: int, count: int, cards: tuple[Card, ...]) -> list[Sprite]:
        hand = self.hands[seat]
        taken = [sprite for sprite in hand if sprite.card in cards] if seat == self.looker else hand[-count:]
        self.hands[seat] = [sprite for sprite in hand if sprite not in taken]
        return taken

    def give(self, seat: int, sprite: Sprite, card: Card | None) -> None:
        sprite.card = card if seat == self.looker else None
        self.hands[seat].append(sprite)
        self.hand.sort(key=lambda held: self._deck.hand_order(held.card) if held.card else (0, ""))

    def follow(self, before: Selection, held: Selection) -> None:
        """Move the hand to suit a new selection."""
        if (held.rank, held.card, held.carried) == (before.rank, before.card, before.carried):
            return
        for sprite, pose, face in self._hand_places(held):
            if self.is_calm or is_carried(sprite, held):
                sprite.go(pose, face, 0)
            elif before.carried and not held.carried:
                sprite.go(pose, face, timing.MOVE, motion.springy)
            else:
                sprite.go(pose, face, motion.LIFT)
        self.is_moving = True

    def settle(self, held: Selection, seconds: float) -> None:
        for sprite, pose, face in self._places(held):
            sprite.go(pose, face, 0 if self.is_calm else seconds)
        self.is_moving = True

    def update(self, seconds: float) -> None:
        if not self.is_moving:
            return
        moving = [sprite for sprite in self.sprites() if sprite.is_moving]
        for sprite in moving:
            sprite.update(seconds)
        self.is_moving = any(sprite.is_moving for sprite in moving)
        for book in chain(*self.books):
            if len(book) > 1 and not any(sprite.is_moving for sprite, _ in book):
                del book[:-1]

    def sprites(self) -> Iterator[Sprite]:
        yield from chain(self.pond, *self.hands)
        yield from (sprite for sprite, _ in chain(self.held_up, *chain(*self.books)))

    def _places(self, held: Selection) -> Iterator[tuple[Sprite, Pose, Face]]:
        pond = self.layout.pond
        if pond != self._pond_laid_at:  # a card in it never moves otherwise
            self._pond_laid_at = pond
            yield from ((sprite, pond_pose(pond, depth), None) for depth, sprite in enumerate(self.pond))
        for place, (sprite, face) in enumerate(self.held_up):
            yield sprite, shown_pose(self.layout, self.giver, place, len(self.held_up)), face
        yield from self._hand_places(held)
        for seat, panel in enumerate(self.layout.panels):
            hand, books = self.hands[seat], self.books[seat]
            if seat != self.looker:
                yield from zip(hand, fan_poses(panel.fan, self.fan_size(seat)), repeat(None), strict=False)
            places = stacks(self.laid[seat], apart=self._books_apart)
            boxes = book_boxes(panel, len(set(places)))
            for book, place in zip(books, places, strict=True):
                pose = Pose(*boxes[place].centre, boxes[place].w)
                yield from ((sprite, pose, face) for sprite, face in book)

    def _hand_places(self, held: Selection) -> Iterator[tuple[Sprite, Pose, Face]]:
        if self.is_face_down:
            poses = hidden_hand_poses(self.layout.hand, len(self.hand))
            yield from ((sprite, pose, None) for sprite, pose in zip(self.hand, poses, strict=True))
            return
        across, down = held.carried or (0, 0)
        for sprite, pose in zip(self.hand, self.resting_hand, strict=True):
            if held.holds(sprite.card):
                pose = pose._replace(x=pose.x + across, y=pose.y + down - LIFT_HEIGHT)
            elif sprite.card in self.matched:
                pose = pose._replace(y=pose.y - LIFT_HEIGHT)
            yield sprite, pose, sprite.card


def is_carried(sprite: Sprite, held: Selection) -> bool:
    return held.carried is not None and held.holds(sprite.card)
