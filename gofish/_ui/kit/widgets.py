"""The controls. A screen makes them afresh from its own state whenever it needs them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import ClassVar, Generic, NamedTuple, TypeVar

from gofish._base.language import _
from gofish._text.phrases import joined
from gofish._ui.drawing.canvas import LEFT, Canvas, reused
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Point, around
from gofish._ui.theme import BUTTON, CREAM, GOLD, GOLD_HOVER, HOVER, INK, MINT, MIST, RIM, WELL

T = TypeVar("T")
_SMALL_LABEL = 15.5


@dataclass(repr=False, eq=False)
class Widget:
    """`id` tells it from the screen's others in any language. `label` is what a player knows it by."""

    id: Hashable
    label: str
    box: Box
    rounding: ClassVar[float] = 18  # of its corners, which the focus ring follows

    @property
    def spoken(self) -> str:
        return self.label

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        """A bare widget is only a place for the focus to rest."""

    def activate(self, at: Point | None) -> None:
        """A click at that point, or Enter."""

    def drag(self, at: Point) -> None:
        """The pointer is down on it, or has moved since."""

    def adjust(self, by: int) -> bool:
        """Left or right. False leaves the key to move the focus."""
        return False


@dataclass(repr=False, eq=False)
class Button(Widget):
    """A caption, an icon or both."""

    action: Callable[[], object]
    icon: Icon | None = None
    _keywords: KW_ONLY
    primary: bool = False
    chosen: bool = False
    captioned: bool = True
    size: float = 24
    shared_size: float = 0  # of its caption, as set by share_text_sizes
    about: str = ""  # what it acts on, for somebody who cannot see what it stands beside
    rounding = 46

    @property
    def spoken(self) -> str:
        role = _("{label}, selected.") if self.chosen else _("{label}, button.")
        return joined(role.format(label=self.label), self.about)

    def activate(self, at: Point | None) -> None:
        self.action()

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box, ink = self.box, INK if self.primary or self.chosen else CREAM
        fills = (GOLD, GOLD_HOVER) if self.primary else (CREAM, CREAM) if self.chosen else (BUTTON, HOVER)
        canvas.plate(box, fills[hovered], self.rounding, None if ink == INK else RIM, 1.5)
        side, centre = self.size * 1.1, box.centre
        if self.captioned:
            place = canvas.text(
                self.label, self.caption.room, self.shared_size or self.size, ink, heading=True
            )
            centre = (place.x - 10 - side / 2, centre[1])
        if self.icon:
            canvas.picture(self.icon, around(centre, side), ink)

    @property
    def caption(self) -> "Caption":
        return Caption(self.label, self.box, self.size, self.icon, self.primary)


class Caption(NamedTuple):
    """All that decides how large a button's words can be."""

    label: str
    box: Box
    size: float
    icon: Icon | None
    is_primary: bool

    @property
    def room(self) -> Box:
        indent, margin = (self.size * 1.1 + 10, 14) if self.icon else (0, 10)
        return self.box.part(margin + indent, 2, self.box.w - 2 * margin - indent, self.box.h - 4)

    def is_in_line_with(self, other: "Caption") -> bool:
        mine, its = self.box, other.box
        is_beside = mine.centre[1] == its.centre[1] and self.is_primary == other.is_primary
        is_alike = (self.size, mine.h) == (other.size, its.h)
        return is_beside or (is_alike and (mine.y == its.y or (mine.x, mine.w) == (its.x, its.w)))


def share_text_sizes(widgets: Sequence[Widget], canvas: Canvas) -> None:
    """Buttons in a row take one size, though a gold one may be larger, and so do like ones in a column.

    Their icons give way before the size gets small.
    """
    buttons = [each for each in widgets if type(each) is Button and each.captioned]
    fitted = _icons_and_sizes(canvas, *(each.caption for each in buttons))
    for button, (icon, size) in zip(buttons, fitted, strict=True):
        button.icon, button.shared_size = icon, size


@reused
def _icons_and_sizes(canvas: Canvas, *captions: Caption) -> list[tuple[Icon | None, float]]:
    def shared(sizes: dict[Caption, float]) -> dict[Caption, float]:
        fits = {each: canvas.heading_size(each.label, each.room, size) for each, size in sizes.items()}
        return {each: min(fits[other] for other in fits if each.is_in_line_with(other)) for each in fits}

    sizes = shared({each: each.size for each in captions})
    kept = [
        each._replace(icon=None) if sizes[each] < min(_SMALL_LABEL, each.size) else each for each in captions
    ]
    if tuple(kept) != captions:
        sizes = shared({each: each.size for each in kept})
    # Twice, since at the shared size a caption of two lines may shrink a little more, into one.
    sizes = shared(sizes)
    return [(each.icon, sizes[each]) for each in kept]


@dataclass(repr=False, eq=False)
class Switch(Widget):
    """On or off."""

    is_on: bool
    change: Callable[[bool], object]
    note: str = ""

    @property
    def spoken(self) -> str:
        return joined(
            (_("{label}, on.") if self.is_on else _("{label}, off.")).format(label=self.label), self.note
        )

    def activate(self, at: Point | None) -> None:
        self.change(not self.is_on)

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        _caption(canvas, self.box, self.label, self.note, control=122)
        track = around((self.box.right - 66, self.box.centre[1]), 100, 44)
        canvas.plate(track, MINT if self.is_on else HOVER if hovered else BUTTON, 22)
        canvas.plate(track.part(61 if self.is_on else 5, 5, 34, 34), INK if self.is_on else CREAM, 17)
        word = track.part(8 if self.is_on else 42, 6, 50, 32)
        canvas.text(_("On") if self.is_on else _("Off"), word, 19, INK if self.is_on else CREAM, heading=True)


@dataclass(repr=False, eq=False)
class Choice(Widget, Generic[T]):
    """Steps through its options. With no note it is the bare control, and leaves the arrows to the focus."""

    value: T
    options: Sequence[tuple[T, str]]
    change: Callable[[T], object]
    note: str = ""
    _keywords: KW_ONLY
    wraps: bool = True

    @property
    def spoken(self) -> str:
        return joined(f"{self.label}, {dict(self.options)[self.value]}", self.note)

    @property
    def _control(self) -> Box:
        return around((self.box.right - 136, self.box.centre[1]), 240, 48) if self.note else self.box

    def activate(self, at: Point | None) -> None:
        if at is None:
            self._step(1, wraps=True)
        elif at[0] >= self._control.x:
            self._step(-1 if at[0] < self._control.x + self._control.w / 3 else 1, self.wraps)

    def adjust(self, by: int) -> bool:
        if self.note:
            self._step(by, self.wraps)
        return bool(self.note)

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        if self.note:
            _caption(canvas, self.box, self.label, self.note, control=270)
        box = self._control
        canvas.plate(box, HOVER if hovered else BUTTON, self.rounding)
        canvas.text(dict(self.options)[self.value], box.grown(-40, -2), 21, heading=True)
        for icon, x in ((Icon.BACK, box.x + 24), (Icon.NEXT, box.right - 24)):
            canvas.picture(icon, around((x, box.centre[1]), 20), CREAM)

    def _step(self, by: int, wraps: bool) -> None:
        values = [value for value, _ in self.options]
        place = values.index(self.value) + by
        if wraps or 0 <= place < len(values):
            self.change(values[place % len(values)])


@dataclass(repr=False, eq=False)
class ActionRow(Widget):
    """A settings row that does something, rather than holding a value."""

    caption: str
    action: Callable[[], object]
    note: str

    @property
    def spoken(self) -> str:
        return joined(self.label, _("{label}, button.").format(label=self.caption), self.note)

    def activate(self, at: Point | None) -> None:
        self.action()

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        _caption(canvas, self.box, self.label, self.note, control=270)
        box = around((self.box.right - 136, self.box.centre[1]), 240, 48)
        Button(self.id, self.caption, box, self.action, size=21).paint(canvas, hovered)


@dataclass(repr=False, eq=False)
class Slider(Widget):
    """From 0 to `most`."""

    value: int
    most: int
    change: Callable[[int], object]

    def drag(self, at: Point) -> None:
        along = (at[0] - self.box.x - 16) / (self.box.w - 32)
        self.change(max(0, min(self.most, round(along * self.most))))

    def adjust(self, by: int) -> bool:
        self.change(max(0, min(self.most, self.value + by)))
        return True

    def x_of(self, value: int) -> float:
        return self.box.x + 16 + (self.box.w - 32) * value / max(1, self.most)

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(around(self.box.centre, self.box.w - 24, 10), BUTTON, 5)
        canvas.plate(
            around((self.x_of(self.value), self.box.centre[1]), 30), GOLD_HOVER if hovered else GOLD, 15
        )


def _caption(canvas: Canvas, box: Box, label: str, note: str, control: float) -> None:
    canvas.plate(box, WELL, 18)
    width = box.w - control - 24
    if not note:
        canvas.text(label, box.part(20, 4, width, box.h - 8), 22, align=LEFT, heading=True)
        return
    canvas.text(label, box.part(20, 4, width, 36), 23, align=LEFT, heading=True)
    canvas.text(note, box.part(20, 38, width, box.h - 42), 18, MIST, LEFT)
