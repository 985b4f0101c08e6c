"""Why an ask is a sure hit, in pictures: a cross for whoever has none, and a tick for who must have it."""

from collections.abc import Sequence

from gofish._rules.seats import Seat
from gofish._text.reasons import Reason
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Point, around, row
from gofish._ui.theme import CREAM, MINT, SOLID


def paint_proof(canvas: Canvas, reason: Reason, seats: Sequence[Seat], centre: Point) -> None:
    clues = [*((seat, False) for seat in reason.lacking), (reason.ask.target, True)]
    width = 140 if canvas.deck.set_of(reason.ask.rank).has_a_token else 190
    canvas.plate(box := around(centre, (width + 26) * len(clues) + 6, 84), SOLID, 42, CREAM, 2)
    for (seat, has), place in zip(clues, row(box.grown(-16, -10), len(clues), 26), strict=True):
        canvas.seat(seats[seat], place._replace(w=place.h), MINT if has else None)
        canvas.token(reason.ask.rank, card := place.part(place.h + 6, 4, width - place.h - 16, place.h - 8))
        canvas.tick_or_cross((card.right - 4, card.bottom - 6), 30, is_a_tick=has)
        if not has:
            canvas.picture(Icon.NEXT, around((place.right + 13, centre[1]), 20), CREAM)
