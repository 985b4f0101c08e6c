"""What moves behind the cards: weed, bubbles, and now and then a distant fish that is no card's creature."""

import math

from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box, around

GOLDEN = 0.618034  # multiples of it spread evenly, with no need for chance
# Each frond: its picture, how far in it stands (from the right if negative), and its height.
_FRONDS = ((1, 118, 250), (2, 186, 180), (3, -128, 240), (1, -196, 170))
_SWAY = 9  # units at the tip
_BUBBLES = 4
_CROSSING, _FISH_EVERY, _FISH_KINDS = 22.0, 31.0, 3
_FADED = (255, 255, 255, 120)


def sea(canvas: Canvas, time: float) -> None:
    bounds = canvas.bounds
    passing, along = divmod(time, _FISH_EVERY)
    if along < _CROSSING:
        gone, is_going_left = (bounds.w + 140) * along / _CROSSING - 70, passing % 2 == 1
        x = bounds.right - gone if is_going_left else bounds.x + gone
        y = bounds.y + bounds.h * (0.25 + 0.4 * ((passing + 1) * GOLDEN % 1)) + 8 * math.sin(along / 2)
        fish = f"scene/far-fish-{int(passing) % _FISH_KINDS + 1}"
        canvas.picture(fish, around((x, y), 120, 60), _FADED, mirrored=is_going_left)
    for number, (kind, inset, height) in enumerate(_FRONDS):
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
