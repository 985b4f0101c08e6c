"""Where the parts of the table are: a pure function of the window and the seats, in layout units."""

from dataclasses import dataclass
from functools import lru_cache

from gofish._ui.geometry import PAGE, Box, around, row

_EDGE = 16
_LARGEST_STAGE = (1500, 1150)


@dataclass(frozen=True, slots=True)
class Panel:
    """One seat's place. The whole box is its drop target."""

    box: Box
    avatar: Box
    name: Box
    status: Box
    score: Box | None  # the seat at the foot has its score in place of its status
    fan: Box
    books: Box
    bubble: Box
    widest_book: float = 48


@dataclass(frozen=True, slots=True)
class Layout:
    log: Box
    rules: Box
    buttons: tuple[Box, ...]
    panels: tuple[Panel, ...]
    pond: Box
    prompt: Box
    home: Box  # says whose hand it is
    hand: Box  # this and `home` take no room when every hand is on a phone

    @property
    def cover(self) -> Box:
        return Box(self.home.x, self.hand.y, self.hand.right - self.home.x, self.hand.h - 8)

    @property
    def cover_button(self) -> Box:
        return self.cover.part(150, 126, 250, 58)

    @property
    def answer_button(self) -> Box:
        return self.cover.part(self.cover.w - 470, 44, 430, 108)

    @property
    def prompt_and_button(self) -> tuple[Box, Box]:
        both = self.centred(self.prompt.w if self.prompt.w < 800 else 800)
        return both.part(0, 0, both.w - 226, both.h), both.part(both.w - 214, 0, 214, both.h)

    def centred(self, width: float) -> Box:
        """A part of the prompt line, as near the middle of the table as it can be."""
        return Box(max(self.prompt.x, PAGE.centre[0] - width / 2), self.prompt.y, width, self.prompt.h)


@lru_cache(maxsize=8)
def table_layout(window: Box, seats: int, sole_person: int | None) -> Layout:
    """A lone person sits at the foot. With several, every seat keeps a place in the ring all game."""
    stage = _stage(window)
    spare = stage.h - PAGE.h
    hand_top = stage.bottom - 204
    home = Box(stage.x, hand_top + 8, 214, 186)
    prompt = Box(stage.x + 300, hand_top - 72, stage.w - 300, 56)
    top = stage.y + 72 + spare * 0.1

    ring = [(seat + (sole_person or 0)) % seats for seat in range(sole_person is not None, seats)]
    zoom = 1.16 if len(ring) <= 2 else 1.0
    height, across = 152 * zoom, Box(stage.x, top, stage.w, 152 * zoom)
    pond = around((PAGE.centre[0], (top + height + 58 + prompt.y - 2) / 2), 420, 210)
    if len(ring) <= 2:
        boxes = row(across, len(ring), gap=60, widest=440)
    else:
        side = Box(stage.x, pond.centre[1] - 112, min(350, pond.x - stage.x - 12), height)
        boxes = [side, *row(across, len(ring) - 2, gap=24, widest=350), side._replace(x=stage.right - side.w)]
    panels = {seat: _ring_panel(box, zoom) for seat, box in zip(ring, boxes, strict=True)}
    if sole_person is not None:
        panels[sole_person] = _home_panel(home, prompt)

    hand = Box(home.right + 16, hand_top, stage.right - home.right - 16, 204)
    return _with_the_bar(stage, tuple(panels[seat] for seat in range(seats)), pond, prompt, home, hand)


@lru_cache(maxsize=8)
def shared_layout(window: Box, seats: int) -> Layout:
    """With every hand on a phone, the seats have the whole window: clockwise, from the bottom left."""
    stage = _stage(window)
    prompt = Box(stage.x, stage.bottom - 70, stage.w, 56)
    area = Box(stage.x, stage.y + 74, stage.w, prompt.y - stage.y - 80)
    width, height = min(470, (area.w - 420) / 2 - 12), min(330, area.h / 2 - 64)
    rows = seats // 2
    tops = [area.y + (area.h / rows) * (line + 0.5) - (height + 58) / 2 for line in range(rows)]
    left = [Box(area.x, top, width, height) for top in reversed(tops)]
    right = [Box(area.right - width, top, width, height) for top in tops]
    middle = [
        around((area.centre[0], area.y + 4 + height / 2), min(470, area.w - 2 * width - 32), height)
    ] * (seats % 2)
    pond = around((area.centre[0], area.y + area.h * (0.76 if middle else 0.5)), 420, 210)
    nowhere = Box(stage.x, stage.bottom, 0, 0)
    return _with_the_bar(
        stage, tuple(map(_tall_panel, (*left, *middle, *right))), pond, prompt, nowhere, nowhere
    )


def _stage(window: Box) -> Box:
    return around(
        window.centre, min(window.w, _LARGEST_STAGE[0]) - 2 * _EDGE, min(window.h, _LARGEST_STAGE[1])
    )


def _with_the_bar(
    stage: Box, panels: tuple[Panel, ...], pond: Box, prompt: Box, home: Box, hand: Box
) -> Layout:
    bar = Box(stage.x, stage.y + 10, stage.w, 52)
    buttons = row(bar.part(bar.w - 360, 0, 360, bar.h), 3, gap=8)
    rules = Box(buttons[0].x - 198, bar.y, 190, bar.h)
    log = Box(bar.x, bar.y - 2, min(700, rules.x - 12 - bar.x), 56)
    return Layout(log, rules, tuple(buttons), panels, pond, prompt, home, hand)


def _tall_panel(box: Box) -> Panel:
    side = 84 if box.w < 380 else 100
    head, words = side + 18, box.w - side - 96
    fan = box.part(12, head + 2, box.w * 0.46, min(118, box.h - head - 14))
    return Panel(
        box=box,
        avatar=box.part(14, 14, side, side),
        name=box.part(side + 26, 12, words, side * 0.6),
        status=box.part(side + 26, 12 + side * 0.6, words, side * 0.4),
        score=box.part(box.w - 66, 16, 58, 76),
        fan=fan,
        books=Box(fan.right + 10, fan.y, box.right - fan.right - 22, box.bottom - fan.y - 12),
        bubble=box.part(0, box.h + 9, box.w, 48),
        widest_book=72,
    )


def _ring_panel(box: Box, zoom: float) -> Panel:
    head, words = 80 * zoom, box.w - 148 * zoom
    fan = box.part(10, head + 2, box.w * 0.42, box.h - head - 10)
    return Panel(
        box=box,
        avatar=box.part(14 * zoom, 13 * zoom, 64 * zoom, 64 * zoom),
        name=box.part(88 * zoom, 8 * zoom, words, 42 * zoom),
        status=box.part(88 * zoom, 50 * zoom, words, 26 * zoom),
        score=box.part(box.w - 58 * zoom, 10 * zoom, 50 * zoom, 62 * zoom),
        fan=fan,
        books=Box(fan.right + 8, fan.y, box.right - fan.right - 20, fan.h),
        bubble=box.part(0, box.h + 9, box.w, 48),
    )


def _home_panel(box: Box, prompt: Box) -> Panel:
    return Panel(
        box=box,
        avatar=box.part(15, 15, 64, 64),
        name=box.part(90, 8, box.w - 98, 48),
        status=box.part(90, 56, box.w - 98, 30),
        score=None,
        fan=box.part(12, 12, 66, 66),
        books=box.part(12, 90, box.w - 24, box.h - 100),
        bubble=Box(box.x, prompt.bottom - 44, prompt.x - box.x - 8, 48),
    )
