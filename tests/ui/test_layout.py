"""The layout as a function: no window needed."""

import random
from itertools import combinations, pairwise

import pytest

from gofish._rules.cards import RANKS
from gofish._ui.geometry import INDEX_STRIP, fit_window
from gofish._ui.table.layout import MOUTH_LINE, shared_layout, table_layout
from gofish._ui.table.poses import (
    LIFT_HEIGHT,
    book_boxes,
    exposed,
    fan_poses,
    hand_poses,
    pond_pose,
    stack_boxes,
    stacks,
)

SIZES = [
    (792, 436),
    (472, 472),
    (800, 600),
    (1024, 768),
    (1280, 800),
    (1920, 1080),
    (3840, 2160),
    (3440, 1000),
    (800, 1400),
]


def inside(box, area):
    return area.overlap(box) >= box.w * box.h - 1e-6


def layouts(size):
    window = fit_window(size)[1]
    return [
        (window, table_layout(window, seats, sole)) for seats in range(2, 6) for sole in (None, 0, seats - 1)
    ]


def hands():
    rng = random.Random(1)
    counts = [[each] * ranks for each in (1, 2, 3) for ranks in range(1, 14)]
    counts += [[rng.randint(0, 3) for _ in RANKS] for _ in range(120)] + [[4, 4, 4, 4, 4, 3, 3]]
    return [tuple(rank for rank, n in zip(RANKS, count, strict=False) for _ in range(n)) for count in counts]


@pytest.mark.parametrize("size", SIZES)
def test_nothing_overlaps_or_leaves_the_window(size):
    for window, layout in layouts(size):
        boxes = {
            layout.log,
            layout.rules,
            *layout.buttons,
            layout.pond,
            layout.prompt,
            layout.hand,
            layout.home,
        }
        boxes |= {box for panel in layout.panels for box in (panel.box, panel.bubble)}
        assert all(inside(box, window) for box in boxes)
        assert not [pair for pair in combinations(boxes, 2) if pair[0].overlap(pair[1]) > 1e-6]
        assert all(inside(box, layout.prompt) for box in layout.prompt_and_button)
        assert all(inside(pond_pose(layout.pond, depth).box, layout.pond) for depth in range(52))


def assert_holds_39_cards_and_26_pairs(panel, least):
    """26 pairs make at most 14 stacks: one for each rank, and one of secrets."""
    assert all(inside(part, panel.box) for part in (panel.figure, panel.ledge, panel.books))
    assert inside(panel.plaque, panel.ledge) and panel.books.overlap(panel.figure) < 1e-6
    assert panel.books.overlap(panel.plaque) < 1e-6
    for count in range(1, 15):
        books = book_boxes(panel, count)
        assert all(
            inside(book, panel.books) and book.w >= (least if count > 6 else least + 2) for book in books
        )
        assert not any(a.overlap(b) for a, b in combinations(books, 2))
    if panel.figure.h > 120 and panel.bubble.w == panel.box.w:
        mouth = panel.figure.y + panel.figure.h * MOUTH_LINE
        cards = [pose.box for count in (1, 5, 39) for pose in fan_poses(panel.fan, count)]
        marks = [box for count in (1, 5, 13) for box in stack_boxes(panel.marks, count, 50, cards=False)]
        assert all(inside(box, panel.box) and box.y >= mouth for box in cards + marks)
        assert all(box.overlap(panel.books) < 1e-6 for box in cards + marks)


@pytest.mark.parametrize("size", SIZES)
def test_a_seat_holds_39_cards_and_26_readable_pairs_and_nothing_hides_its_mouth(size):
    for window, layout in layouts(size):
        for panel in layout.panels:
            assert_holds_39_cards_and_26_pairs(panel, 30 if window.w >= 1280 else 27)


def test_26_pairs_make_14_stacks():
    assert len(set(stacks([*RANKS, None, None, *RANKS[:11]], apart=False))) == 14


@pytest.mark.parametrize("size", SIZES)
def test_one_opponent_fills_the_room_that_four_would_share(size):
    window = fit_window(size)[1]
    alone, among_four = table_layout(window, 2, 0).panels[1], table_layout(window, 5, 0).panels[1:]
    assert alone.figure.h >= 330 and all(168 <= panel.figure.h < alone.figure.h for panel in among_four)
    assert all(0 <= alone.ledge.x - book_boxes(alone, count)[0].right < 20 for count in (1, 5, 14))


@pytest.mark.parametrize("size", SIZES)
def test_every_index_in_any_hand_can_be_read(size):
    scale, window = fit_window(size)
    layout = table_layout(window, 4, 0)
    for ranks in hands():
        poses = hand_poses(layout.hand, ranks)
        boxes = [pose.box for pose in poses]
        assert len(boxes) == len(ranks)
        for place, box in enumerate(boxes):
            index = box.part(0, 0, box.w * INDEX_STRIP, box.w * 0.5)
            assert inside(box, layout.hand)
            assert box.y - LIFT_HEIGHT >= layout.prompt.bottom
            assert not any(index.overlap(later) for later in boxes[place + 1 :])
            assert box.w * 0.26 * max(scale, 800 / 1120) >= 16  # a smaller window only scales down
        for rank in set(ranks):
            assert sum(box.w for box, held in zip(exposed(poses), ranks, strict=True) if held == rank) >= 44


def test_a_hand_tightens_then_shrinks_then_takes_a_second_row():
    area = table_layout(fit_window((1280, 800))[1], 2, 0).hand
    few, more, many, most = (
        hand_poses(area, ranks) for ranks in (RANKS[:5], RANKS[:9], RANKS, tuple(sorted(RANKS * 3)))
    )
    assert few[0].width == more[0].width > many[0].width
    assert few[1].x - few[0].x > more[1].x - more[0].x
    assert [sum(a.x > b.x for a, b in pairwise(poses)) for poses in (many, most)] == [0, 1]


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seats", range(2, 6))
def test_the_shared_table_uses_the_hands_room_with_nothing_overlapping(size, seats):
    window = fit_window(size)[1]
    layout, usual = shared_layout(window, seats), table_layout(window, seats, None)
    boxes = [layout.log, layout.rules, *layout.buttons, layout.pond, layout.prompt]
    boxes += [box for panel in layout.panels for box in (panel.box, panel.bubble)]
    assert all(inside(box, window) for box in boxes)
    assert not [pair for pair in combinations(boxes, 2) if pair[0].overlap(pair[1]) > 1e-6]
    assert inside(layout.prompt, usual.cover.grown(8)) and layout.pond.bottom > usual.cover.bottom - 8
    for panel, smaller in zip(layout.panels, usual.panels, strict=True):
        assert panel.figure.h >= 216 and panel.plaque.h > 1.6 * smaller.plaque.h
        assert_holds_39_cards_and_26_pairs(panel, 30)
