"""Boxes and points, in layout units.

A page of 1120 by 800 units always fits in the middle of the window, with its corner at (0, 0).
A wider or taller window adds room around it. At 1280 by 800, a unit is a pixel.
"""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def grown(self, by: float, down: float | None = None) -> "Box":
        down = by if down is None else down
        return Box(self.x - by, self.y - down, self.w + 2 * by, self.h + 2 * down)

    def part(self, x: float, y: float, w: float, h: float) -> "Box":
        return Box(self.x + x, self.y + y, w, h)

    def overlap(self, other: "Box") -> float:
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return max(0, across) * max(0, down)


def around(centre: Point, w: float, h: float | None = None) -> Box:
    h = w if h is None else h
    return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)


def between(start: Point, end: Point, along: float) -> Point:
    return start[0] + (end[0] - start[0]) * along, start[1] + (end[1] - start[1]) * along


def row(area: Box, count: int, gap: float = 16, widest: float = 10_000) -> list[Box]:
    """Equal boxes side by side, centred in the area."""
    width = min(widest, (area.w - gap * (count - 1)) / count)
    left = area.centre[0] - (width * count + gap * (count - 1)) / 2
    return [Box(left + n * (width + gap), area.y, width, area.h) for n in range(count)]


def column(area: Box, count: int, gap: float, tallest: float) -> list[Box]:
    """Equal boxes one under another, centred in the area. Each has its gap beneath it."""
    height = min(tallest, area.h / count)
    top = (area.h - height * count) / 2
    return [area.part(0, top + n * height, area.w, height - gap) for n in range(count)]


PAGE = Box(0, 0, 1120, 800)
CARD_SHAPE = 1.4  # height over width
INDEX_STRIP = 0.27  # the part of a card's width that holds its corner index


class Pose(NamedTuple):
    """Where a card lies: its centre, its width, and its turn in degrees anticlockwise."""

    x: float
    y: float
    width: float
    angle: float = 0

    @property
    def box(self) -> Box:
        return around((self.x, self.y), self.width, self.width * CARD_SHAPE)


def fit_window(size: tuple[int, int]) -> tuple[float, Box]:
    """Pixels per unit, and the whole window in units."""
    scale = max(0.1, min(size[0] / PAGE.w, size[1] / PAGE.h))
    return scale, around(PAGE.centre, size[0] / scale, size[1] / scale)
