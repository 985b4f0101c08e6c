"""Where the window goes, so that all of it is on a screen. Pure functions, in the system's points."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

Size = tuple[int, int]
_SMALLEST = (800, 600)  # unless the screen is smaller still


class Frame(NamedTuple):
    """The title bar and the borders."""

    top: int
    left: int
    bottom: int
    right: int


USUAL_FRAME = Frame(40, 4, 4, 4)  # until the window is up and the system tells
WAYLAND_FRAME = Frame(80, 4, 4, 4)  # it never tells, nor where its panel is


def room_for(wanted: Rect | None, screens: Sequence[Rect], frame: Frame) -> Rect:
    """What the window's inside may take of the screen that holds most of it, or else of the main one."""
    screen = max(screens, key=lambda screen: _area(screen.clip(wanted)) if wanted else 0)
    across, down = frame.left + frame.right, frame.top + frame.bottom
    return Rect(screen.x + frame.left, screen.y + frame.top, screen.w - across, screen.h - down)


def smallest(room: Rect) -> Size:
    return min(_SMALLEST[0], room.w), min(_SMALLEST[1], room.h)


def placed(size: Sequence[int], corner: Sequence[int], room: Rect) -> Rect:
    """As near as fits to the remembered size and corner. Either may be empty."""
    sides = zip(smallest(room), size or _first_size(room), room.size, strict=True)
    place = Rect((0, 0), [max(least, min(side, most)) for least, side, most in sides])
    place.center = room.center
    if corner and room.colliderect(remembered := Rect(corner, place.size)):
        place = remembered
    return place.clamp(room)


def _first_size(room: Rect) -> Size:
    if room.h > room.w:
        return round(room.w * 0.95), round(room.w * 0.95)
    height = min(room.h * 0.85, room.w * 0.9 / 1.6)
    if room.w >= 1340 and room.h >= 820:
        height = max(height, 800)
    return round(height * 1.6), round(height)


def _area(rect: Rect) -> int:
    return rect.w * rect.h
