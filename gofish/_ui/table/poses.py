"""Where each card lies within its part of the layout. Pure functions, like the layout's."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby, pairwise

from gofish._rules.cards import Rank
from gofish._ui.geometry import CARD_SHAPE, INDEX_STRIP, PAGE, Box, Pose, between
from gofish._ui.table.layout import Layout, Panel

HAND_CARD = 124
ASKING_CARD = 148
POND_CARD = 62
POND_PLACES = 18  # deeper cards lie exactly under these
_NARROWEST_CARD, _STACK_GAP = 48, 2
LIFT_HEIGHT = 22  # of a chosen card above the rest
# For the hand, best first: rows, card width, and the least part of each rank's top card left showing.
_HAND_FITS = ((1, HAND_CARD, 0.78), (1, 104, 0.74), (1, 88, 0.7), (2, 88, 0))
# The same for a deck of words: rows, and card width.
_LOOSE_FITS = ((1, HAND_CARD), (1, 108), (1, 96), (2, 96), (2, 80), (3, 72), (3, 62))
_BETWEEN_WORDS = 6


@lru_cache(maxsize=8)
def hand_poses(area: Box, ranks: tuple[Rank, ...]) -> tuple[Pose, ...]:
    """A sorted hand, grouped by rank: tighten, then shrink, then use a second row."""
    groups = [len(list(group)) for _, group in groupby(ranks)]
    if not groups:
        return ()
    room = area.w - 24
    for rows, width, least in _HAND_FITS:
        lines = [groups] if rows == 1 else _halves(groups)
        steps = [_step_between(line, width, room) for line in lines]
        if min(steps) >= least * width:
            break
    poses: list[Pose] = []
    for number, (line, step) in enumerate(zip(lines, steps, strict=True)):
        gaps = [gap for size in line for gap in (step, *[_step_within(width)] * (size - 1))][1:]
        half = (sum(gaps) + width) / 2
        middle = max(PAGE.centre[0], area.x + 12 + half)
        for place in range(len(gaps) + 1):
            offset = sum(gaps[:place]) - sum(gaps) / 2
            if rows == 1:
                lean = offset / (room / 2)
                y = area.centre[1] - 4 + 10 * lean**2
                poses.append(Pose(middle + offset, y, width, round(-4 * lean)))
            else:
                poses.append(Pose(middle + offset, area.y + 68 + number * 70, width))
    return tuple(poses)


@lru_cache(maxsize=8)
def loose_hand_poses(area: Box, count: int) -> tuple[Pose, ...]:
    """For cards that have no corners, with every word in sight."""
    for rows, width in _LOOSE_FITS:
        if (across := math.ceil(count / rows)) * (width + _BETWEEN_WORDS) <= area.w - 8:
            break
    step, poses = min(width + _BETWEEN_WORDS, (area.w - 8) / max(1, across)), []
    for place in range(count):
        line, column = divmod(place, across)
        left = max(PAGE.centre[0] - min(across, count - line * across) * step / 2, area.x + 4)
        y = area.centre[1] - 4 if rows == 1 else area.y + 5.5 + width * CARD_SHAPE / 2 + line * width * 2 / 3
        poses.append(Pose(left + (column + 0.5) * step, y, width))
    return tuple(poses)


@lru_cache(maxsize=8)
def hidden_hand_poses(area: Box, count: int) -> tuple[Pose, ...]:
    """A hand face down. It depends on the count alone, since any grouping would show the ranks."""
    room = area.w - 24
    step = min(HAND_CARD * 0.5, (room - HAND_CARD) / max(1, count - 1))
    middle = max(PAGE.centre[0], area.x + 12 + (step * (count - 1) + HAND_CARD) / 2)
    offsets = ((place - (count - 1) / 2) * step for place in range(count))
    return tuple(Pose(middle + offset, area.centre[1] - 4, HAND_CARD) for offset in offsets)


def _step_within(width: float) -> float:
    return width * (INDEX_STRIP + 0.02)


def _step_between(groups: Sequence[int], width: float, room: float) -> float:
    left = room - width - (sum(groups) - len(groups)) * _step_within(width)
    return min(width + 12, left / max(1, len(groups) - 1))


def _halves(groups: list[int]) -> list[list[int]]:
    def length(line: list[int]) -> int:
        return sum(line) + len(line)

    cut = min(range(1, len(groups)), key=lambda n: max(length(groups[:n]), length(groups[n:])))
    return [groups[:cut], groups[cut:]]


@lru_cache(maxsize=64)
def fan_poses(box: Box, count: int) -> tuple[Pose, ...]:
    width = int((box.h - 8) / CARD_SHAPE)
    step = min(width * 0.4, (box.w - width * 1.3) / max(1, count - 1))
    offsets = [(place - (count - 1) / 2) * step for place in range(count)]
    leans = [offset / (box.w / 2) for offset in offsets]
    return tuple(
        Pose(box.centre[0] + offset, box.centre[1] - 3 + 12 * lean**2, width, -5 * round(lean * 4))
        for offset, lean in zip(offsets, leans, strict=True)
    )


def stacks(books: Sequence[Rank | None], *, apart: bool) -> list[int]:
    """For each book, the number of its stack. Pairs of one rank share one, and so do all the secret pairs."""
    kinds = list(dict.fromkeys(books))
    return list(range(len(books))) if apart else [kinds.index(rank) for rank in books]


def book_boxes(panel: Panel, count: int) -> tuple[Box, ...]:
    """They hang from the ledge, or stand on it."""
    boxes = stack_boxes(panel.books.grown(-2), count, panel.widest_book, cards=True)
    if not boxes or panel.books.y >= panel.ledge.bottom:
        return boxes
    if panel.books.right <= panel.ledge.x:
        # Beside the ledge they start from its end, so that it is plain whose they are.
        starts = {box.y: box.x for box in reversed(boxes)}
        boxes = tuple(box._replace(x=panel.books.right - 2 - box.right + starts[box.y]) for box in boxes)
    middle = panel.books.centre[1]
    return tuple(box._replace(y=2 * middle - box.bottom) for box in boxes)


@lru_cache(maxsize=64)
def stack_boxes(area: Box, count: int, widest: float, *, cards: bool, shape: float = 1) -> tuple[Box, ...]:
    """In rows from the top, as large as will fit. Where cards would be small, they are squares."""

    def best(shape: float) -> tuple[int, int]:
        """A width, and the most columns that give it."""
        return max(
            (
                int(
                    min(
                        widest,
                        area.w / across - _STACK_GAP,
                        (area.h / math.ceil(count / across) - _STACK_GAP) / shape,
                    )
                ),
                across,
            )
            for across in range(1, count + 1)
        )

    if not count:
        return ()
    shape = CARD_SHAPE if cards and best(CARD_SHAPE)[0] >= _NARROWEST_CARD else shape
    width, across = best(shape)
    step, boxes = width + _STACK_GAP, []
    for place in range(count):
        line, column = divmod(place, across)
        left = area.centre[0] - (min(across, count - line * across) * step - _STACK_GAP) / 2
        top = area.y + _STACK_GAP / 2 + line * (width * shape + _STACK_GAP)
        boxes.append(Box(left + column * step, top, width, width * shape))
    return tuple(boxes)


@lru_cache(maxsize=64)
def grid_poses(box: Box, count: int, widest: float) -> tuple[Pose, ...]:
    """As large as will fit with none overlapping."""

    gap = 6 if count <= 5 else 3

    def width_in(rows: int) -> float:
        return min(
            widest,
            (box.w + gap) / math.ceil(max(1, count) / rows) - gap,
            ((box.h + 2) / rows - 2) / CARD_SHAPE,
        )

    rows = max((1, 2, 3), key=width_in)
    width, columns = int(width_in(rows)), math.ceil(count / rows)
    top = box.centre[1] - (rows - 1) * (width * CARD_SHAPE + 2) / 2
    return tuple(
        Pose(
            box.x + width / 2 + place % columns * (width + gap),
            top + place // columns * (width * CARD_SHAPE + 2),
            width,
        )
        for place in range(count)
    )


@lru_cache(maxsize=64)
def pond_pose(pond: Box, depth: int) -> Pose:
    """Scattered like a sunflower's seeds, so that any number of cards lies evenly."""
    place = depth % POND_PLACES
    reach, turn = math.sqrt(place / (POND_PLACES - 1)), place * 2.39996
    x = pond.centre[0] + pond.w * 0.267 * reach * math.cos(turn)
    y = pond.centre[1] + pond.h * (0.124 * reach * math.sin(turn) - 0.03)
    return Pose(x, y, int(POND_CARD * pond.w / 420), (place * 5 % 7 - 3) * 13)


def shown_pose(layout: Layout, giver: int | None, place: int, count: int) -> Pose:
    """Held up for all to see: over the pond, or out from the seat that is handing it over."""
    x, y = layout.pond.centre
    y = min(y, layout.hand.bottom - 130)
    if giver is not None:
        x, y = between(layout.panels[giver].ledge.centre, (x, y), 0.55)
    x = max(layout.log.x + 190, min(x, layout.prompt.right - 190))  # so that a whole book stays in the window
    offset = place - (count - 1) / 2
    return Pose(x + offset * 74, y - 10 + 4 * offset**2, HAND_CARD, round(-6 * offset))


def asking_pose(layout: Layout, asker: int, target: int) -> Pose:
    """Beside the asker's face, on the side of the seat that is asked, and leaning towards it."""
    figure, asked = layout.panels[asker].figure, layout.panels[target].figure
    side = 1 if asked.centre[0] > figure.centre[0] else -1
    reach = figure.w * 0.3 + ASKING_CARD / 2
    x = figure.centre[0] + side * reach
    if not layout.log.x + ASKING_CARD * 0.5 < x < layout.buttons[-1].right - ASKING_CARD * 0.5:
        x = figure.centre[0] - side * reach  # the window's edge is in the way
    return Pose(x, max(figure.bottom - 104, figure.y + ASKING_CARD * 0.5), ASKING_CARD, -8 * side)


def exposed(poses: Sequence[Pose]) -> list[Box]:
    """The part of each card in the hand that the next one leaves uncovered."""
    boxes = [pose.box for pose in poses]
    return [
        box._replace(w=min(box.w, after.x - box.x)) if after.x > box.x else box
        for box, after in pairwise(boxes)
    ] + boxes[-1:]
