"""A set's cards side by side, as the pages about decks show them."""

from collections.abc import Sequence
from dataclasses import dataclass

from gofish._rules.cards import RANKS, SUITS, Card
from gofish._rules.deck import SEA, CardSet, Deck
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Point, Pose, around
from gofish._ui.kit.widgets import Button
from gofish._ui.theme import CORAL, HOVER, INK, MIST, WELL


def paint_set(canvas: Canvas, deck: Deck, shown: CardSet, centre: Point, width: float) -> None:
    """A playing card's set has one card, of its own rank."""
    rank = RANKS[deck.sets.index(shown)] if deck.has_corners else RANKS[0]
    cards: Sequence[Card] = [Card(rank, suit) for suit in SUITS[: len(shown.places)]]
    for place, card in enumerate(cards):
        x = centre[0] + (place - (len(cards) - 1) / 2) * (width + 3)
        canvas.card_of(deck if deck.has_corners else deck.with_sets([shown]), card, Pose(x, centre[1], width))


@dataclass(repr=False, eq=False)
class SetButton(Button):
    deck: Deck = SEA
    shown: CardSet = SEA.sets[0]
    width: float = 0
    is_faulty: bool = False
    offer: str = ""  # a picture that it could have
    rounding = 14

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, HOVER if hovered else WELL, self.rounding, CORAL if self.is_faulty else None)
        paint_set(canvas, self.deck, self.shown, self.box.centre, self.width)
        if self.offer:
            side = self.width * 0.5
            canvas.plate(
                disc := around((self.box.right - side * 0.55, self.box.bottom - side * 0.55), side),
                MIST,
                side,
                INK,
                1.5,
            )
            canvas.picture(self.offer, disc.grown(-side * 0.08))
        if self.is_faulty:
            canvas.plate(badge := around((self.box.right - 14, self.box.y + 14), 30), CORAL, 15, INK, 2)
            canvas.picture(Icon.PENCIL, badge.grown(-7), INK)
