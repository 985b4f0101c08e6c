"""Where the parts of the table are: a pure function of the window and the seats, in layout units."""

from dataclasses import dataclass
from functools import lru_cache

from gofish._ui.geometry import PAGE, Box, around, row
from gofish._ui.table.seating import Panel, at_home, ring

_EDGE = 16
_LARGEST_STAGE = (1500, 1150)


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
    def go_fish_button(self) -> Box:
        """A child's own, over the pond, so that their hand stays in sight."""
        return around(self.pond.centre, self.pond.w, min(150, self.pond.h))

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
    hand_top = stage.bottom - 204
    home = Box(stage.x, hand_top - 8, min(300, 214 + (stage.w - 1088) / 2), 202)
    prompt = Box(stage.x + 300, hand_top - 72, stage.w - 300, 56)
    others = [(seat + (sole_person or 0)) % seats for seat in range(sole_person is not None, seats)]
    in_the_ring, pond = ring(_band(stage, prompt), len(others))
    panels = dict(zip(others, in_the_ring, strict=True))
    if sole_person is not None:
        panels[sole_person] = at_home(home, Box(home.x, prompt.bottom - 44, prompt.x - home.x - 8, 44))
    hand = Box(home.right + 16, hand_top, stage.right - home.right - 16, 204)
    return _with_the_bar(stage, tuple(panels[seat] for seat in range(seats)), pond, prompt, home, hand)


@lru_cache(maxsize=8)
def shared_layout(window: Box, seats: int) -> Layout:
    """With every hand on a phone, the seats have the whole window."""
    stage = _stage(window)
    prompt, nowhere = Box(stage.x, stage.bottom - 70, stage.w, 56), Box(stage.x, stage.bottom, 0, 0)
    panels, pond = ring(_band(stage, prompt), seats)
    return _with_the_bar(stage, tuple(panels), pond, prompt, nowhere, nowhere)


def _band(stage: Box, prompt: Box) -> Box:
    """Between the bar and the prompt line."""
    return Box(stage.x, stage.y + 66, stage.w, prompt.y - stage.y - 68)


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
