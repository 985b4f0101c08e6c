"""Drawing the review's pages: the summary, the hands, every choice, and the race."""

from collections.abc import Callable, Sequence

from gofish._language import _
from gofish._match.review import Report, Step
from gofish._rules.asks import Ask
from gofish._rules.cards import PLACE
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import INDEX_STRIP, Box, Pose, around, column, row
from gofish._ui.table.poses import grid_poses
from gofish._ui.theme import BUTTON, CREAM, MINT, MIST, SEAT_COLOURS, WELL
from gofish._words import verdicts
from gofish._words.phrases import percent
from gofish.ai._coach import JUST_AS_GOOD

BODY = Box(56, 212, 1008, 340)
CHART = Box(56, 556, 1008, 90)


def report(canvas: Canvas, seat: Seat, found: Report, box: Box) -> None:
    y = box.centre[1]
    canvas.plate(box, WELL, 18)
    canvas.avatar(seat.avatar, around((box.x + 40, y), min(60, box.h - 8)))
    canvas.text(seat.name, Box(box.x + 80, y - 27, 190, 54), 23, align=LEFT, heading=True)
    canvas.text(
        verdicts.accuracy(found.accuracy), Box(box.x + 280, y - 27, 290, 32), 22, align=LEFT, heading=True
    )
    canvas.plate(bar := Box(box.x + 280, y + 9, 290, 12), BUTTON, 6)
    if found.accuracy:
        canvas.plate(bar._replace(w=max(12, bar.w * found.accuracy / 100)), MINT, 6)
    canvas.text(verdicts.luck(found.luck), Box(box.x + 596, y - 27, 400, 54), 19, MIST, LEFT)


def hands(canvas: Canvas, lineup: Lineup, step: Step) -> None:
    for number, (seat, box) in enumerate(
        zip(lineup.seats, column(BODY, len(lineup.seats), 5, 140), strict=True)
    ):
        hand, y, room = step.hands[number], box.centre[1], 590
        canvas.plate(box, WELL, 18, CREAM if number == step.asker else None, 2)
        canvas.avatar(seat.avatar, around((box.x + 38, y), 50), SEAT_COLOURS[number])
        canvas.text(seat.name, Box(box.x + 74, y - 30, 126, 60), 21, align=LEFT, heading=True)
        width = int(min(80, (box.h - 10) / 1.4, room / (1 + INDEX_STRIP * max(0, len(hand) - 1))))
        gap = min(width + 4, (room - width) / max(1, len(hand) - 1))
        is_in_the_ask = step.ask is not None and number in (step.asker, step.ask.target)
        for place, card in enumerate(hand):
            glows = is_in_the_ask and step.ask is not None and card.rank == step.ask.rank
            canvas.card(card, Pose(box.x + 206 + width / 2 + place * gap, y, width), glows=glows)
        books = step.books[number]
        for rank, pose in zip(
            books, grid_poses(box.part(812, 5, 186, box.h - 10), len(books), widest=36), strict=True
        ):
            canvas.card(rank, pose)


def choices(canvas: Canvas, lineup: Lineup, step: Step) -> None:
    """A row for each seat that could be asked, and a column for each rank."""
    ranks = sorted({ask.rank for ask in step.choices}, key=PLACE.__getitem__)
    targets = sorted({ask.target for ask in step.choices})
    lines = column(BODY.part(0, 48, BODY.w, 256), len(targets), 5, 90)
    heads = row(Box(BODY.x + 64, lines[0].y - 48, BODY.w - 64, 44), len(ranks), 4, 120)
    for rank, head in zip(ranks, heads, strict=True):
        canvas.tile(rank, around(head.centre, 44))
    for target, line in zip(targets, lines, strict=True):
        canvas.avatar(lineup.seats[target].avatar, around((heads[0].x - 34, line.centre[1]), 52))
        for rank, head in zip(ranks, heads, strict=True):
            _choice(canvas, step, Ask(target, rank), line._replace(x=head.x, w=head.w))
    key = _(
        "Large: chance of a hit. Small: chance of winning. Star: as good as the best. Frame: the ask made."
    )
    canvas.text(key, BODY.part(0, BODY.h - 34, BODY.w, 32), 17, MIST)


def _choice(canvas: Canvas, step: Step, ask: Ask, box: Box) -> None:
    worth = step.choices[ask]
    is_good = worth.cost < JUST_AS_GOOD
    canvas.plate(box, BUTTON if is_good else WELL, 12, CREAM if ask == step.ask else None, 3)
    canvas.text(percent(worth.hit), box.part(4, box.h / 2 - 26, box.w - 8, 29), 22, heading=True)
    left = max(18, box.w / 2 - 26)  # centred, if that leaves room for the star
    canvas.text(percent(worth.win), box.part(left, box.h / 2 + 2, min(52, box.w - 24), 22), 16, MIST)
    if is_good:
        canvas.picture(Icon.STAR, around((box.x + 13, box.centre[1] + 13), 15), MINT)


def race_lines(steps: Sequence[Step], x_of: Callable[[int], float]) -> str:
    """SVG: each seat's books against the asks."""
    most, lines = max(1, *map(len, steps[-1].books)), []
    for seat in range(len(steps[-1].books)):
        scores = [len(step.books[seat]) for step in steps]
        heights = [
            f"{CHART.h - 8 - seat * 2 - score / most * (CHART.h - 26):.1f}" for score in range(most + 1)
        ]
        corners = [n for n in range(1, len(scores)) if scores[n] != scores[n - 1] or n == len(scores) - 1]
        path = "".join(f"H{x_of(n) - CHART.x:.1f}V{heights[scores[n]]}" for n in corners)
        stroke = f'{paint("stroke", SEAT_COLOURS[seat])} stroke-width="3" stroke-linejoin="round"'
        lines.append(f'<path d="M16 {heights[scores[0]]}{path}" fill="none" {stroke}/>')
    return "".join(lines)


def race(canvas: Canvas, lineup: Lineup, lines: str, last: Step) -> None:
    canvas.plate(CHART, WELL, 18)
    title = _("The race for pairs") if lineup.rules.book_size == 2 else _("The race for books")
    if lines:
        canvas.shape(lines, CHART)
        # Each line ends in its face, so that colour is not the only clue.
        scores = [len(books) for books in last.books]
        most = max(1, *scores)
        for seat, score in enumerate(scores):
            x = CHART.right - 16 - 26 * sum(abs(other - score) / most < 0.3 for other in scores[:seat])
            y = CHART.bottom - 12 - score / most * (CHART.h - 26)
            canvas.avatar(lineup.seats[seat].avatar, around((x, y), 24))
    canvas.text(title, CHART.part(18, 2, 220, 24), 16, MIST, LEFT)
