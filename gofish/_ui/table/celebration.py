"""The win: the whole sea swims up through the window."""

import math

from gofish._rules.cards import RANKS
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import CREATURES, Icon
from gofish._ui.geometry import around
from gofish._ui.theme import CREAM, SEAT_COLOURS

_SWIMMERS = 52
_GOLDEN = 0.618034  # multiples of it spread evenly, with no need for chance


def celebrate(canvas: Canvas, progress: float) -> None:
    bounds = canvas.bounds
    for number in range(_SWIMMERS):
        start = number * 0.381966 * 7 % 1 * 0.45
        risen = (progress - start) / 0.55
        if not 0 < risen < 1:
            continue
        x = bounds.x + bounds.w * (number * _GOLDEN % 1) + 22 * math.sin(risen * 9 + number)
        place = x, bounds.bottom + 50 - (bounds.h + 100) * risen
        if number % 4 == 0:
            canvas.picture(CREATURES[RANKS[number // 4]], around(place, 84))
        elif number % 4 == 1:
            canvas.picture(Icon.STAR, around(place, 34), SEAT_COLOURS[number % 5])
        else:
            canvas.plate(around(place, 16 + number % 5 * 7), (255, 255, 255, 50), 40, CREAM, 2)
