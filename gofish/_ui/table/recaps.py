"""What is drawn while the hands are hidden: the cover and its recap, and a turn retold."""

from math import ceil

from gofish._controller.recap import Brief
from gofish._text.prompts import Prompt
from gofish._ui.drawing.canvas import CENTRE, LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Pose, around
from gofish._ui.table.table import Recap, Retelling, Table
from gofish._ui.theme import BUTTON, CORAL, CREAM, GOLD, MINT, MIST, SOLID, WELL

_SHAPE, _WORDY_SHAPE = 4.3, 7.0  # an ask's width over its height


def cover(canvas: Canvas, table: Table, number: int, recap: Recap) -> None:
    box, story = table.state.piles.layout.cover, table.story
    canvas.plate(box, SOLID, 28, BUTTON)
    canvas.avatar(table.seats[number].avatar, around((box.x + 78, box.centre[1]), 116), GOLD)
    heading = story.prompt(Prompt.PASS, seat=number).text
    canvas.text(heading, box.part(150, 8, 256, 56 if recap.lost else 110), 36, align=LEFT, heading=True)
    canvas.text(recap.lost, box.part(150, 62, 256, 60), 18, MIST, LEFT)
    area = box.part(420, 10, box.w - 432, box.h - 20)
    if not recap.asks:
        canvas.text(story.prompt(Prompt.LOOK_AWAY).text, area, 26, MIST, CENTRE)
    for missed, place in zip(recap.asks, _places(table, area, len(recap.asks), 70), strict=True):
        _ask(
            canvas,
            table,
            missed.brief,
            place,
            missed.times,
            is_a_loss=missed.brief.target == number and missed.brief.got > 0,
        )


def retelling(canvas: Canvas, table: Table, told: Retelling) -> None:
    """It takes the prompt's place, as low as the cover lets it be, so that the seats stay in sight."""
    layout, count = table.state.piles.layout, len(told.asks)
    width, height = 470 if count == 1 else 720 if count == 2 else 960, 164
    foot = layout.cover.bottom - 40
    box = around((layout.cover.centre[0], foot - height / 2), width, height)
    canvas.plate(box, SOLID, 28, CREAM)
    canvas.text(table.story.prompt(Prompt.LOOK).text, box.part(20, 6, box.w - 40, 44), 30, heading=True)
    places = _places(table, box.part(16, 50, box.w - 32, box.h - 60), count, 100)
    for brief, place in list(zip(told.asks, places, strict=True))[: 1 + int(told.age / told.step)]:
        _ask(canvas, table, brief, place)


def look_away(canvas: Canvas, table: Table) -> None:
    box = table.state.piles.layout.cover
    canvas.plate(box, SOLID, 28, CREAM)
    canvas.picture(Icon.EYE_SHUT, around((box.centre[0], box.y + 58), 84), CREAM)
    canvas.text(
        table.story.prompt(Prompt.LOOK_AWAY).text, box.part(20, 104, box.w - 40, 76), 48, heading=True
    )


def _places(table: Table, area: Box, count: int, tallest: float) -> list[Box]:
    """In rows, as large as will fit, however many there are."""

    shape = _WORDY_SHAPE if table.teaches else _SHAPE

    def height_in(rows: int) -> float:
        return min(tallest, area.h / rows, area.w / ceil(count / rows) / shape)

    if not count:
        return []
    rows = max(range(1, count + 1), key=height_in)
    height, across = height_in(rows), ceil(count / rows)
    corner = around(area.centre, across * height * shape, ceil(count / across) * height)
    cells = (
        corner.part(n % across * height * shape, n // across * height, height * shape, height)
        for n in range(count)
    )
    return [cell.grown(-height * 0.05) for cell in cells]


def _ask(
    canvas: Canvas, table: Table, brief: Brief, box: Box, times: int = 1, *, is_a_loss: bool = False
) -> None:
    """A hit goes from the giver to the asker. A miss reads as it was asked, and ends in a hook."""
    side = box.h * 0.82

    def at(along: float, size: float = 1) -> Box:
        return around((box.x + box.w * along, box.centre[1]), side * size)

    canvas.plate(
        box, BUTTON if is_a_loss else WELL, box.h / 2, CORAL if is_a_loss else None, max(1, box.h / 16)
    )
    first, second = (brief.target, brief.asker) if brief.got else (brief.asker, brief.target)
    canvas.avatar(table.seats[first].avatar, at(0.11))
    canvas.token(brief.rank, at(0.315).grown((box.w * 0.27 - side) / 2, 0))
    if brief.got:
        for card in range(brief.got):
            x, y = at(0.51 + (card - (brief.got - 1) / 2) * 0.05).centre
            canvas.card(None, Pose(x, y, side * 0.52))
        canvas.picture(Icon.NEXT, at(0.655, 0.4), CREAM)
    else:
        canvas.picture(Icon.HELP, at(0.47, 0.44), MIST)
        canvas.picture(Icon.HOOK, at(0.8, 0.72), MINT if brief.lucky else MIST)
    canvas.avatar(table.seats[second].avatar, at(0.79 if brief.got else 0.62))
    if brief.booked:
        canvas.picture(Icon.STAR, around((box.x + box.w * 0.4, box.y + side * 0.26), side * 0.56), MINT)
    if times > 1 and not table.in_pictures:
        canvas.text(
            f"×{times}",
            box.part(box.w * 0.88, box.h * 0.1, box.w * 0.11, box.h * 0.8),
            side * 0.5,
            heading=True,
        )
