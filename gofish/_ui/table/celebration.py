"""The big moments: a book, a lucky catch, a win, and something kind for a loss."""

import math

from gofish._rules.cards import RANKS
from gofish._rules.deck import CREATURES
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Point, around
from gofish._ui.kit.sea import GOLDEN
from gofish._ui.table import motion
from gofish._ui.theme import CORAL, CREAM, MINT, SEAT_COLOURS

_STARS, _DROPS, _HEARTS = 14, 10, 7


def book(canvas: Canvas, centre: Point, progress: float) -> None:
    """A ring of stars flies out from behind the cards."""
    reach = 1 - (1 - progress) ** 3
    for number in range(_STARS):
        turn = number * math.tau / _STARS + progress * 0.5
        place = centre[0] + 250 * reach * math.cos(turn), centre[1] + 150 * reach * math.sin(turn)
        side = (46 if number % 2 else 32) - 10 * int(max(0, progress - 0.7) * 10)
        canvas.picture(Icon.STAR, around(place, max(8, side)), SEAT_COLOURS[number % 5])


def lucky_catch(canvas: Canvas, centre: Point, progress: float) -> None:
    """The card leaps out in a splash."""
    turns = [(number * math.tau / 28, 96 if number % 2 else 128) for number in range(28)]
    points = " ".join(f"{150 + r * math.cos(turn):.0f},{150 + r * math.sin(turn):.0f}" for turn, r in turns)
    edge = f'{paint("stroke", CREAM)} stroke-width="6" stroke-linejoin="round"'
    canvas.shape(f'<polygon points="{points}" {paint("fill", MINT)} {edge}/>', around(centre, 300))
    for number in range(_DROPS if progress < 1 else 0):
        aside = (number - (_DROPS - 1) / 2) * 52 * progress
        risen = (190 + 90 * (number * GOLDEN % 1)) * math.sin(math.pi * progress * 0.85)
        canvas.plate(
            around((centre[0] + aside, centre[1] - risen), 14 + number % 3 * 5), SEAT_COLOURS[3], 20, CREAM, 2
        )


def win(canvas: Canvas, progress: float, size: int) -> None:
    """The whole sea swims up through the window, and more of it the harder the win."""
    bounds = canvas.bounds
    for number in range(size):
        start = number * 0.381966 * 7 % 1 * 0.45
        risen = (progress - start) / 0.55
        if not 0 < risen < 1:
            continue
        x = bounds.x + bounds.w * (number * GOLDEN % 1) + 22 * math.sin(risen * 9 + number)
        place = x, bounds.bottom + 50 - (bounds.h + 100) * risen
        if number % 4 == 0:
            canvas.picture(CREATURES[RANKS[number // 4 % len(RANKS)]], around(place, 84))
        elif number % 2:
            canvas.picture(Icon.STAR, around(place, 34), SEAT_COLOURS[number % 5])
        else:
            canvas.plate(around(place, 16 + number % 5 * 7), (255, 255, 255, 50), 40, CREAM, 2)


def kindness(canvas: Canvas, start: Point, progress: float) -> None:
    """A few hearts drift up from a good loser."""
    for number in range(_HEARTS):
        if 0 < (risen := (progress - number * 0.07) / 0.5) < 1:
            x = start[0] + 50 * (number * GOLDEN % 1 - 0.5) + 9 * math.sin(risen * 7 + number)
            canvas.picture(
                Icon.HEART, around((x, start[1] - 150 * motion.eased(risen)), 20 + number % 3 * 5), CORAL
            )
