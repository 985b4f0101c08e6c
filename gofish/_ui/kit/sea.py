"""What moves by itself behind the cards: its clock, and the weed, the bubbles and the distant fish."""

import math

from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box, around

TICKS_A_SECOND = 20
_SETTLES_AFTER = 25.0  # seconds with no input
_BLINK = 0.14


class SeaClock:
    """The clock for the sea, a blink and the aquarium. It stops when nobody is there."""

    def __init__(self) -> None:
        self.time = 0.0
        self.is_awake = False
        self.has_focus = True
        self._idle = self._owed = 0.0

    def notice_input(self) -> None:
        self._idle = 0

    def update(self, seconds: float, *, is_wanted: bool) -> bool:
        """Says whether it has ticked, woken or settled."""
        self._idle += seconds
        was_awake, self.is_awake = self.is_awake, is_wanted and self.has_focus and self._idle < _SETTLES_AFTER
        self._owed = min(self._owed + seconds, 2 / TICKS_A_SECOND) if self.is_awake else 0
        if self._owed < 0.8 / TICKS_A_SECOND:
            return was_awake != self.is_awake
        self.time, self._owed = self.time + self._owed, 0
        return True

    def is_blinking(self, seat: int) -> bool:
        """Each seat keeps a beat of its own."""
        return self.is_awake and (self.time + 1 + seat * 1.3) % (4.1 + seat * 0.37) < _BLINK


GOLDEN = 0.618034  # multiples of it spread evenly, with no need for chance
# Each frond: its picture, how far in it stands (from the right if negative), and its height.
_FRONDS = ((1, 118, 250), (2, 186, 180), (3, -128, 240), (1, -196, 170))
_SWAY = 9  # units at the tip
_BUBBLES = 4
_CROSSING, _FISH_EVERY, _FISH_KINDS = 22.0, 31.0, 3
_FADED = (255, 255, 255, 120)


def sea(canvas: Canvas, time: float, *, has_kelp: bool) -> None:
    bounds = canvas.bounds
    passing, along = divmod(time, _FISH_EVERY)
    if along < _CROSSING:
        gone, is_going_left = (bounds.w + 140) * along / _CROSSING - 70, passing % 2 == 1
        x = bounds.right - gone if is_going_left else bounds.x + gone
        y = bounds.y + bounds.h * (0.25 + 0.4 * ((passing + 1) * GOLDEN % 1)) + 8 * math.sin(along / 2)
        fish = f"scene/far-fish-{int(passing) % _FISH_KINDS + 1}"
        canvas.picture(fish, around((x, y), 120, 60), _FADED, mirrored=is_going_left)
    for number, (kind, inset, height) in enumerate(_FRONDS if has_kelp else ()):
        x = (bounds.x if inset > 0 else bounds.right) + inset
        bend = round(_SWAY * math.sin(time * (0.6 + number * 0.07) + number * 2))
        canvas.frond(
            f"scene/kelp-{kind}", Box(x - height / 8, bounds.bottom - height, height / 4, height), bend
        )
    bubbles(canvas, bounds, time, _BUBBLES)


def bubbles(canvas: Canvas, water: Box, time: float, count: int) -> None:
    for number in range(count):
        round_, risen = divmod(time / (17 + 3 * number) + number * GOLDEN, 1)
        x = water.x + water.w * (0.05 + 0.9 * ((round_ * count + number) * GOLDEN % 1))
        place = x + 5 * math.sin(time * 1.4 + number), water.bottom - water.h * risen
        canvas.plate(around(place, 9 + number % 3 * 4), (255, 255, 255, 20), 20, (255, 255, 255, 70), 1.5)
