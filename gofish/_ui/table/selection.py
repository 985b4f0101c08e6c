"""What a person has hold of. Drag, band, click and keys all share this one value."""

from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.cards import Rank
from gofish._ui.geometry import Box, Point


class Grip(Enum):
    """What a press landed on."""

    CARDS = auto()
    SEAT = auto()
    WATER = auto()


class Drag(NamedTuple):
    grip: Grip
    origin: Point
    at: Point
    doubled: bool  # the second press of a double click
    has_moved: bool = False


class Selection(NamedTuple):
    rank: Rank | None = None
    target: int | None = None  # the seat aimed at by the keys or a hint
    hovered: int | None = None  # the seat under the pointer
    drag: Drag | None = None

    @property
    def carried(self) -> Point | None:
        """How far the chosen cards have been dragged."""
        drag = self.drag
        if drag and drag.grip is Grip.CARDS and drag.has_moved:
            return drag.at[0] - drag.origin[0], drag.at[1] - drag.origin[1]
        return None

    @property
    def band(self) -> Box | None:
        drag = self.drag
        if not (drag and drag.grip is Grip.WATER and drag.has_moved):
            return None
        (left, right), (top, bottom) = (sorted(ends) for ends in zip(drag.origin, drag.at, strict=True))
        return Box(left, top, max(2, right - left), max(2, bottom - top))

    @property
    def cleared(self) -> "Selection":
        return Selection(hovered=self.hovered)
