"""Why an ask is a sure hit, in pictures: a cross for whoever has none, and a tick for who must have it."""

from collections.abc import Sequence

from gofish._rules.seats import Seat
from gofish._text.reasons import Reason, Why
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Point, Pose, around, row
from gofish._ui.theme import CREAM, MINT, SOLID

_COUNTING = (Why.ONLY_HOLDER, Why.ONLY_ROOM, Why.THE_OTHER, Why.MUST_HAVE)


def paint_proof(canvas: Canvas, reason: Reason, seats: Sequence[Seat], centre: Point, within: Box) -> None:
    """A proof by counting begins with the rank's cards: face up for each that the asker holds."""
    clues, rank = [*((seat, False) for seat in reason.lacking), (reason.ask.target, True)], reason.ask.rank
    width, count = (
        140 if canvas.deck.set_of(rank).has_a_token else 190,
        (40 * reason.copies + 16) * (reason.why in _COUNTING),
    )
    box = around(centre, (width + 26) * len(clues) + 6 + count, 84)
    canvas.plate(box := box._replace(x=min(box.x, within.right - 8 - box.w)), SOLID, 42, CREAM, 2)
    for number in range(reason.copies if count else 0):
        canvas.card(rank if number < reason.held else None, Pose(box.x + 46 + 40 * number, centre[1], 38))
    places = row(box.part(count, 0, box.w - count, box.h).grown(-16, -10), len(clues), 26)
    for (seat, has), place in zip(clues, places, strict=True):
        canvas.seat(seats[seat], place._replace(w=place.h), MINT if has else None)
        canvas.token(rank, card := place.part(place.h + 6, 4, width - place.h - 16, place.h - 8))
        canvas.tick_or_cross((card.right - 4, card.bottom - 6), 30, is_a_tick=has)
        if not has:
            canvas.picture(Icon.NEXT, around((place.right + 13, centre[1]), 20), CREAM)
