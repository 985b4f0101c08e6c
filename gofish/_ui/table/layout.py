"""Where the seats and the other parts of the table are: pure functions of the window, in layout units."""

from dataclasses import dataclass, replace
from functools import lru_cache

from gofish._ui.geometry import PAGE, Box, around, row

FIGURE_SHAPE = 1.2  # height over width
MOUTH_LINE = 0.66  # of a figure's height: no card reaches above it
_BUBBLE, _LEDGE = 44, 62  # heights
_TAIL = 4  # between a bubble and a head
_SINK = 18  # of a figure's foot behind its ledge, so that it can hop without showing a gap
_GAP = 8
_FROM_THE_SOFA = 1.7  # how much larger the words are when every hand is on a phone
_SIDES = {3: 0.28, 4: 0.225, 5: 0.195}  # the part of the width that each side seat has


@dataclass(frozen=True, slots=True)
class Panel:
    """One seat's place. The whole box is its drop target."""

    box: Box
    figure: Box
    ledge: Box
    books: Box
    bubble: Box
    widest_book: float = 72

    @property
    def zoom(self) -> float:
        """How much larger than usual its words and badges are."""
        return self.ledge.h / _LEDGE

    @property
    def plaque(self) -> Box:
        """The plain face of the ledge, for the name and the counts."""
        return self.ledge.part(self.ledge.w * 0.112, 15 * self.zoom, self.ledge.w * 0.776, 43 * self.zoom)

    @property
    def fan(self) -> Box:
        """Its foot is behind the ledge."""
        top = self.figure.y + self.figure.h * (MOUTH_LINE + 0.02)
        width = min(self.figure.w * 1.04, self.box.w)
        return Box(self.figure.centre[0] - width / 2, top, width, self.figure.h * 0.32 + 10)

    @property
    def marks(self) -> Box:
        """Over the fan, since they are the cards in it that everybody knows."""
        fan, ledge = self.fan, self.ledge
        left, right = (ledge.x, ledge.right) if self.books.y >= ledge.bottom else (fan.x, fan.right)
        return Box(left, fan.y - 2, right - left, ledge.y + 16 - fan.y)


def ring(band: Box, count: int) -> tuple[list[Panel], Box]:
    """The seats from left to right, and the pond."""
    if count == 1:
        return _opposite(band)
    if count == 2:
        side = min(400, (band.w - 400) / 2 - _GAP)
        inset = min(60, (band.w - 400) / 2 - _GAP - side)
        sides = [band.part(x, 0, side, band.h) for x in (inset, band.w - side - inset)]
        return [_column(box, 104) for box in sides], around(
            (band.centre[0], band.y + band.h * 0.64), 400, 200
        )
    side, depth = band.w * _SIDES[count], min(210, band.h * 0.33)
    pond = around((band.centre[0], band.bottom - depth / 2), 2 * depth, depth)
    across = row(
        band.part(side + _GAP, 0, band.w - 2 * (side + _GAP), band.h - depth - 2), count - 2, _GAP, 470
    )
    middle = [_shelf(box) if box.w > 280 and box.h < 380 else _column(box, 68) for box in across]
    left, right = (_column(band.part(x, 30, side, band.h - 30), 104) for x in (0, band.w - side))
    return [left, *middle, right], pond


def at_home(box: Box, bubble: Box) -> Panel:
    """The lone person's own seat, beside their hand."""
    width = min(124, box.w * 0.4)
    ledge = Box(box.x, box.bottom - _LEDGE, box.w, _LEDGE)
    books = Box(box.x + width + 2, box.y, box.w - width - 2, ledge.y + 4 - box.y)
    return Panel(box, _figure(box.x + width / 2 + 2, ledge, width * FIGURE_SHAPE), ledge, books, bubble)


def _opposite(band: Box) -> tuple[list[Panel], Box]:
    """One opponent has the room that four would share: their books on one side, and the pond on the other."""
    middle = around(band.centre, 360, min(band.h, 520))
    ledge = Box(middle.x, middle.bottom - _LEDGE - 4, middle.w, _LEDGE)
    figure = _figure(middle.centre[0], ledge, min(400, ledge.y + _SINK - middle.y - _BUBBLE - _TAIL))
    wing = min(400, middle.x - band.x - _GAP)
    books = Box(middle.x - _GAP - wing, ledge.bottom - 310, wing, 300)
    box = Box(books.x, figure.y, middle.right - books.x, ledge.bottom - figure.y)
    pond = around((middle.right + _GAP + wing / 2, ledge.bottom - wing / 4 - 20), wing, wing / 2)
    return [Panel(box, figure, ledge, books, _bubble(middle, figure))], pond


def _column(box: Box, least_books: float) -> Panel:
    """Its books lie below its ledge."""
    room = box.h - _BUBBLE - _TAIL - (_LEDGE - _SINK)
    height = int(min(330, box.w * FIGURE_SHAPE * 0.9, room - least_books) / 6) * 6
    books = min(room - height, 170)
    top = box.y + (room - height - books) / 2 + _BUBBLE + _TAIL
    ledge = around((box.centre[0], top + height - _SINK + _LEDGE / 2), min(box.w, 340), _LEDGE)
    figure, below = _figure(box.centre[0], ledge, height), Box(box.x, ledge.bottom, box.w, books)
    return Panel(Box(box.x, top, box.w, below.bottom - top), figure, ledge, below, _bubble(box, figure))


def _shelf(box: Box) -> Panel:
    """Above the pond there is no room below, so its books stand beside it."""
    ledge = Box(box.x, box.bottom - _LEDGE, box.w, _LEDGE)
    height = min(ledge.y + _SINK - box.y - _BUBBLE - _TAIL, (box.w - 116) * FIGURE_SHAPE / 1.04)
    reach = height / FIGURE_SHAPE * 0.52
    figure = _figure(max(box.x + reach, min(box.centre[0], box.right - 116 - reach)), ledge, height)
    left = figure.centre[0] + reach
    books = Box(left, figure.y, box.right - left, ledge.y + 4 - figure.y)
    ledge = (
        ledge
        if box.w < 400
        else Box(figure.centre[0] - 150, ledge.y, box.right - figure.centre[0] + 150, _LEDGE)
    )
    return Panel(
        Box(box.x, figure.y, box.w, box.bottom - figure.y), figure, ledge, books, _bubble(box, figure)
    )


def _figure(middle: float, ledge: Box, height: float) -> Box:
    height = int(height / 6) * 6  # so that seats of about one size share their pictures
    return around((middle, ledge.y + _SINK - height / 2), height / FIGURE_SHAPE, height)


def _bubble(box: Box, figure: Box) -> Box:
    return Box(box.x, figure.y - _TAIL - _BUBBLE, box.w, _BUBBLE)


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
    def zoom(self) -> float:
        return self.panels[0].zoom

    @property
    def cover(self) -> Box:
        return Box(self.home.x, self.hand.y, self.hand.right - self.home.x, self.hand.h - 8)

    @property
    def team(self) -> Box:
        """For a row of small faces, where the seat at the foot has its bubble."""
        return Box(self.home.x + 4, self.prompt.bottom - 44, 280, 44)

    @property
    def cover_button(self) -> Box:
        return self.cover.part(150, 126, 250, 58)

    @property
    def go_fish_button(self) -> Box:
        """Over the pond, so that the hand stays in sight."""
        return around(self.pond.centre, self.pond.w * 0.86, min(124, self.pond.h * 0.7))

    @property
    def prompt_and_button(self) -> tuple[Box, Box]:
        both = self.centred(min(self.prompt.w, 800 * self.zoom))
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
    """With every hand on a phone, the seats stand in one large row, over the pond and the prompt."""
    stage = _stage(window)
    pond = Box(stage.x, stage.bottom - 176, 336, 168)
    prompt = Box(pond.right + 16, pond.y + 22, stage.right - pond.right - 16, 128)
    panels = []
    for box in row(_band(stage, pond), seats, _GAP, 520):
        talk, ledge_height = 84, _LEDGE * _FROM_THE_SOFA
        room = box.h - talk - _TAIL - ledge_height + _SINK
        height = int(min(box.w * FIGURE_SHAPE * 0.9, room - 110, 420) / 6) * 6
        books = min(room - height, 220)
        top = box.y + (room - height - books) / 2 + talk + _TAIL
        ledge = around((box.centre[0], top + height - _SINK + ledge_height / 2), box.w, ledge_height)
        below, bubble = Box(box.x, ledge.bottom, box.w, books), Box(box.x, top - _TAIL - talk, box.w, talk)
        whole = Box(box.x, top, box.w, below.bottom - top)
        panels.append(Panel(whole, _figure(box.centre[0], ledge, height), ledge, below, bubble))
    nowhere = Box(stage.x, stage.bottom, 0, 0)
    return _with_the_bar(stage, tuple(panels), pond, prompt, nowhere, nowhere)


def with_equal_books(layout: Layout) -> Layout:
    """A child judges who is ahead by size, so no seat's pairs are larger than those at the foot can be."""
    return replace(
        layout, panels=tuple(replace(panel, widest_book=50 * panel.zoom) for panel in layout.panels)
    )


def _band(stage: Box, foot: Box) -> Box:
    """Between the bar and whatever is at the foot."""
    return Box(stage.x, stage.y + 66, stage.w, foot.y - stage.y - 68)


def _stage(window: Box) -> Box:
    return around(
        window.centre, min(window.w, _LARGEST_STAGE[0]) - 2 * _EDGE, min(window.h, _LARGEST_STAGE[1])
    )


def _with_the_bar(
    stage: Box, panels: tuple[Panel, ...], pond: Box, prompt: Box, home: Box, hand: Box
) -> Layout:
    bar = Box(stage.x, stage.y + 10, stage.w, 52)
    buttons = row(bar.part(bar.w - 360, 0, 360, bar.h), 3, gap=8)
    rules = Box(buttons[0].x - 228, bar.y, 220, bar.h)
    log = Box(bar.x, bar.y - 2, min(700, rules.x - 12 - bar.x), 56)
    return Layout(log, rules, tuple(buttons), panels, pond, prompt, home, hand)
