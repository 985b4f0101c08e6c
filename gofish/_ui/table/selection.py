"""What a person has hold of. Drag, sweep, click and keys all share this one value."""

from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.cards import Card, Rank
from gofish._ui.geometry import Point


class Grip(Enum):
    """What a press landed on. A press on the water takes hold of the cards once it sweeps over them."""

    CARDS = auto()
    SEAT = auto()
    WATER = auto()


class Drag(NamedTuple):
    grip: Grip
    origin: Point  # of the press, or where a sweep last came to
    at: Point
    doubled: bool  # the second press of a double click
    has_moved: bool = False
    has_swept: bool = False  # it has lifted a rank other than the one that was pressed
    is_carrying: bool = False


class Selection(NamedTuple):
    rank: Rank | None = None
    target: int | None = None  # the seat aimed at by the keys or a hint
    hovered: int | None = None  # the seat under the pointer
    drag: Drag | None = None
    card: Card | None = None  # with words to learn, only this one of the rank is held

    def holds(self, card: Card | None) -> bool:
        return card is not None and card.rank == self.rank and self.card in (None, card)

    @property
    def carried(self) -> Point | None:
        """How far the chosen cards have been dragged."""
        drag = self.drag
        if drag and drag.is_carrying:
            return drag.at[0] - drag.origin[0], drag.at[1] - drag.origin[1]
        return None

    @property
    def cleared(self) -> "Selection":
        return Selection(hovered=self.hovered)
