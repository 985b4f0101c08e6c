"""What every screen shares: its widgets, the focus, and the way back."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from gofish._base.language import _
from gofish._controller.commands import ChangeSettings, Command
from gofish._family.people import Family
from gofish._family.settings import Settings
from gofish._rules.deck import SEA
from gofish._text.phrases import joined
from gofish._ui.drawing.canvas import Canvas, Text
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Point
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget, share_text_sizes
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Key, Lost, Move, Press, Release
from gofish._ui.system.keyboard import CONFIRM, KeyName
from gofish._ui.theme import CLEAR, CREAM, SHEET

SHEET_BOX = Box(24, 20, 1072, 760)
ONWARDS = Box(824, 700, 240, 58)  # for a page's main button
_ARROWS = {KeyName.LEFT: (-1, 0), KeyName.RIGHT: (1, 0), KeyName.UP: (0, -1), KeyName.DOWN: (0, 1)}


R = TypeVar("R")


class Screen(Generic[R]):
    """It is given values. It sends the controller commands, and gives its flow a result of type R."""

    is_overlay = False  # the screen beneath shows through, and stands still
    is_alive = False  # the sea moves behind it
    deck = SEA  # the one that its cards are drawn from

    def __init__(self, services: Services) -> None:
        self.services = services
        # The navigator takes these after each input and each frame.
        self.commands: list[Command] = []
        self.results: list[R | None] = []
        self.is_on_top = False
        self.focus: Hashable = None  # a widget's id; the first widget has the focus until another does
        self._hovered: Hashable = None
        self._pressed: Hashable = None
        self._used: Widget | None = None  # as it was before the last input

    @property
    def settings(self) -> Settings:
        return self.services.household.settings

    @property
    def family(self) -> Family:
        return self.services.household.family

    @property
    def typing_at(self) -> Box | None:
        """The field that text is going into, if any."""
        return None

    @property
    def holds_the_sea(self) -> bool:
        """Whether it keeps still for now, so as not to compete with the cards."""
        return False

    @property
    def idle_motion(self) -> Hashable:
        """Whatever of its own follows the sea's clock. It is drawn again when this changes."""
        return None

    def widgets(self) -> list[Widget]:
        return []

    def paint(self, canvas: Canvas) -> None:
        """Draw all but the widgets. Drawing changes nothing."""

    def update(self, seconds: float) -> bool:
        """Move on, and say whether there is anything new to draw."""
        return False

    def resized(self) -> None:
        """The window has a new size."""

    def reworded(self) -> None:
        """The language has changed, so any words that it keeps are out of date."""

    def left_the_top(self) -> None:
        """Another screen has opened over it."""

    def keep_the_typing(self) -> None:
        """It is about to close, so whatever is in its fields must be sent now."""

    def came_to_top(self) -> None:
        self._hovered = self._pressed = self._used = None
        self.read_out()

    def send(self, command: Command) -> None:
        self.commands.append(command)

    def sending(self, command: Command) -> Callable[[], None]:
        return partial(self.send, command)

    def give(self, result: R | None) -> None:
        self.results.append(result)

    def take_result(self) -> R | None:
        result, self.results = self.results[0], []
        return result

    def giving(self, result: R) -> Callable[[], None]:
        return partial(self.give, result)

    def back(self) -> None:
        self.give(None)

    def save(self, settings: Settings) -> None:
        self.send(ChangeSettings(settings))

    def set_volume(self, volume: int) -> None:
        if (volume, False) != (self.settings.volume, self.settings.muted):
            self.save(replace(self.settings, volume=volume, muted=False))
            self.services.audio.play(Effect.YOUR_TURN, volume)

    def announce(self, text: str, *, interrupt: bool = False) -> None:
        self.services.reader.announce(text, interrupt=interrupt)

    def tell_change(self) -> None:
        """Once its command has been carried out, a control that has just been used says its new value."""
        before, self._used = self._used, None
        if before and (after := self.focused()) and after.spoken != before.spoken:
            self.announce(after.spoken)

    def read_out(self) -> None:
        """A screen reader hears whatever the screen paints, then the focused control."""
        if self.services.reader.is_on:
            canvas = self.services.new_canvas(None, self.deck)
            self.paint(canvas)
            texts = [item.shows.words for item in canvas.items if isinstance(item.shows, Text)]
            focused = self.focused()
            self.announce(joined(*texts, focused.spoken if focused else ""))

    def focused(self) -> Widget | None:
        widgets = self.widgets()
        return _find(widgets, self.focus) or next(iter(widgets), None)

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas)
        self.draw_widgets(canvas)

    def draw_widgets(self, canvas: Canvas) -> None:
        share_text_sizes(widgets := self.widgets(), canvas)
        for widget in widgets:
            widget.paint(canvas, widget.id == self._hovered)
        if self.services.by_keys and self.is_on_top and (focused := self.focused()):
            canvas.plate(focused.box.grown(6), CLEAR, focused.rounding + 6, CREAM, 4)

    def handle(self, event: Input) -> bool:
        """Says whether a widget took the input."""
        if isinstance(event, Key):
            return self._key(event.name)
        pressed = None if self._pressed is None else _find(self.widgets(), self._pressed)
        match event:
            case Press(at):
                pressed = self._widget_at(at)
                self._pressed = pressed.id if pressed else None
                if pressed:
                    self.move_focus(pressed)
                    pressed.drag(at)
            case Move(at):
                under = self._widget_at(at)
                self._hovered = under.id if under else None
                if pressed:
                    pressed.drag(at)
            case Release(at):
                self._pressed = None
                if pressed and pressed.box.grown(12).holds(at):
                    self._activate(pressed, at)
            case Lost():
                self._pressed = None
        return pressed is not None

    def move_focus(self, widget: Widget) -> None:
        self.focus = widget.id
        self.announce(widget.spoken, interrupt=True)

    def button(self, result: R, label: str, box: Box, icon: Icon | None = None, **style: Any) -> Button:
        """One that gives that result, and is known by it."""
        return Button(result, label, box, self.giving(result), icon, **style)

    def back_button(self) -> Button:
        return Button("back", _("Back"), Box(56, 700, 170, 58), self.back, Icon.BACK)

    def _key(self, name: KeyName | str) -> bool:
        widgets, focused = self.widgets(), self.focused()
        if name is KeyName.ESCAPE:
            self.back()
        elif name == "r":
            self.read_out()
        elif name in (KeyName.TAB, KeyName.BACK_TAB) and widgets:
            step = 1 if name is KeyName.TAB else -1
            place = [widget.id for widget in widgets].index(focused.id) + step if focused else min(0, step)
            self.move_focus(widgets[place % len(widgets)])
        elif name in CONFIRM and focused:
            self._activate(focused, None)
        elif isinstance(name, KeyName) and name in _ARROWS and focused:
            across, down = _ARROWS[name]
            if across and focused.adjust(across):
                self._used = focused
            elif neighbour := _neighbour(widgets, focused.box, across, down):
                self.move_focus(neighbour)
        else:
            return False
        return True

    def _activate(self, widget: Widget, at: Point | None) -> None:
        self.services.audio.play(Effect.PICK_UP)
        widget.activate(at)
        self._used = widget

    def _widget_at(self, at: Point) -> Widget | None:
        return next((widget for widget in self.widgets() if widget.box.holds(at)), None)


def play_button(name: str, label: str, action: Callable[[], object], box: Box = ONWARDS) -> Button:
    return Button(name, label, box, action, Icon.PLAY, primary=True, size=28)


def sheet(canvas: Canvas, title: str, width: float = 640) -> None:
    """The backing and heading of a whole page."""
    canvas.plate(SHEET_BOX, SHEET, 32)
    canvas.text(title, Box(560 - width / 2, 32, width, 62), 40, heading=True)


def _find(widgets: list[Widget], wanted: Hashable) -> Widget | None:
    return next((widget for widget in widgets if widget.id == wanted), None)


def _neighbour(widgets: list[Widget], start: Box, across: int, down: int) -> Widget | None:
    """The nearest widget that way, favouring those in line."""

    def gaps(box: Box) -> tuple[float, float]:
        sideways = (
            max(box.x - start.right, start.x - box.right, 0),
            max(box.y - start.bottom, start.y - box.bottom, 0),
        )
        if across:
            return (box.x - start.right if across > 0 else start.x - box.right), sideways[1] * 4
        off_centre = abs(box.centre[0] - start.centre[0]) / 100
        return (box.y - start.bottom if down > 0 else start.y - box.bottom), sideways[0] / 8 + off_centre

    return min((w for w in widgets if gaps(w.box)[0] >= 0), key=lambda w: sum(gaps(w.box)), default=None)
