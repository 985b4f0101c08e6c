"""Mouse, touch, keyboard and game controller, turned into the few things that screens understand."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

import pygame

from gofish._text.keys import english_key
from gofish._ui.geometry import Point

DOUBLED = 0.4  # seconds: a second press sooner than this is the rest of a double click
_DOUBLE_REACH = 24
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.04  # seconds
_WHEEL_BUTTONS = (4, 5)
_STICK_PUSHED, _STICK_FREE = 20_000, 10_000


class KeyName(Enum):
    ENTER = auto()
    SPACE = auto()
    ESCAPE = auto()
    TAB = auto()
    BACK_TAB = auto()
    BACKSPACE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    FULL_SCREEN = auto()
    LEAVE_FULL_SCREEN = auto()
    DELETE = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    SELECT_ALL = auto()


CONFIRM = (KeyName.ENTER, KeyName.SPACE)

_KEYS = {
    pygame.K_RETURN: KeyName.ENTER,
    pygame.K_KP_ENTER: KeyName.ENTER,
    pygame.K_SPACE: KeyName.SPACE,
    pygame.K_ESCAPE: KeyName.ESCAPE,
    pygame.K_TAB: KeyName.TAB,
    pygame.K_BACKSPACE: KeyName.BACKSPACE,
    pygame.K_DELETE: KeyName.DELETE,
    pygame.K_LEFT: KeyName.LEFT,
    pygame.K_RIGHT: KeyName.RIGHT,
    pygame.K_UP: KeyName.UP,
    pygame.K_DOWN: KeyName.DOWN,
    pygame.K_HOME: KeyName.HOME,
    pygame.K_END: KeyName.END,
    pygame.K_PAGEUP: KeyName.PAGE_UP,
    pygame.K_PAGEDOWN: KeyName.PAGE_DOWN,
    pygame.K_F11: KeyName.FULL_SCREEN,
}
_SHORTCUTS = {"a": KeyName.SELECT_ALL, "c": KeyName.COPY, "v": KeyName.PASTE, "x": KeyName.CUT}
_EDITING = (KeyName.LEFT, KeyName.RIGHT, KeyName.HOME, KeyName.END, KeyName.BACKSPACE, KeyName.DELETE)
_BY_WORD = pygame.KMOD_CTRL | pygame.KMOD_ALT
_PAD: dict[int, KeyName | str] = {
    pygame.CONTROLLER_BUTTON_A: KeyName.ENTER,
    pygame.CONTROLLER_BUTTON_B: KeyName.ESCAPE,
    pygame.CONTROLLER_BUTTON_START: KeyName.ESCAPE,
    pygame.CONTROLLER_BUTTON_X: "h",
    pygame.CONTROLLER_BUTTON_Y: "l",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: KeyName.BACK_TAB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: KeyName.TAB,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: KeyName.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: KeyName.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: KeyName.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: KeyName.DOWN,
}
_STICK = {
    pygame.CONTROLLER_AXIS_LEFTX: (KeyName.LEFT, KeyName.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (KeyName.UP, KeyName.DOWN),
}


class Press(NamedTuple):
    at: Point
    gap: float  # seconds since the last input, if that was a press in the same place


class Move(NamedTuple):
    at: Point


class Release(NamedTuple):
    at: Point


class Lost(NamedTuple):
    """A press will never get its release, or the window has lost the focus."""


class Key(NamedTuple):
    name: KeyName | str  # or a digit, or the small letter that does the same in English
    gap: float = math.inf  # seconds since the last input, if that was the same key
    shift: bool = False
    by_word: bool = False


class Typed(NamedTuple):
    text: str


class Composing(NamedTuple):
    """What an input method has so far, and its cursor's place in that."""

    text: str
    cursor: int


class Wheel(NamedTuple):
    down: int


Input = Press | Move | Release | Lost | Key | Typed | Composing | Wheel


def is_hasty(event: Input, shown_for: float, pause: float) -> bool:
    """A click or Enter left over from hurrying: within `pause` seconds of the last, or of a new screen."""
    confirms = isinstance(event, Press) or (isinstance(event, Key) and event.name in CONFIRM)
    return confirms and isinstance(event, Press | Key) and (event.gap < pause or shown_for < DOUBLED)


def pending_events() -> Iterator[pygame.Event]:
    """One at a time, because pygame raises on text that is not UTF-8, and would lose the rest with it."""
    while True:
        try:
            event = pygame.event.poll()
        except (SystemError, UnicodeDecodeError) as error:
            fault = error if isinstance(error, UnicodeDecodeError) else error.__cause__
            if not isinstance(fault, UnicodeDecodeError):
                raise
            # A dropped file's name is whatever bytes the disk has, and the error still holds them.
            if os.path.exists(fault.object):  # noqa: PTH110
                yield pygame.Event(pygame.DROPFILE, file=os.fsdecode(fault.object))
            continue
        if event.type == pygame.NOEVENT:
            return
        yield event


class Inputs:
    """SDL reports a touch twice, as a finger and as a mouse. Only the mouse is read, so it is one click."""

    def __init__(self, in_units: Callable[[Point], Point]) -> None:
        self._in_units = in_units
        self._button: int | None = None
        self._last: tuple[float, Point | KeyName | str] = (-math.inf, "")
        self._after_shortcut = False
        self._held: tuple[int, Key, float] | None = None  # an editing key, and when it next repeats
        self._pushed: set[int] = set()
        self._pads: dict[int, Any] = {}

    def open_gamepads(self) -> None:
        from pygame._sdl2 import controller

        try:
            controller.init()
            numbers = filter(controller.is_controller, range(controller.get_count()))
            self._pads = {number: controller.Controller(number) for number in numbers}
        except pygame.error:
            self._pads = {}

    def read(self, event: pygame.Event, now: float) -> Sequence[Input]:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL_BUTTONS:
                if self._button not in (None, event.button):
                    return []
                lost, at = self._lose() if self._button else [], self._in_units(event.pos)
                self._button = event.button
                return [*lost, Press(at, self._gap(at, now))]
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                return [Release(self._in_units(event.pos))]
            case pygame.MOUSEMOTION:
                # Motion reports only the first three buttons.
                is_lost = self._button in (1, 2, 3) and not any(event.buttons)
                return [*(self._lose() if is_lost else []), Move(self._in_units(event.pos))]
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                return self._lose()
            case pygame.MOUSEWHEEL:
                return [Wheel(-event.y)]
            case pygame.TEXTINPUT:
                # On some layouts a shortcut types its letter as well.
                return [] if self._after_shortcut else [Typed(event.text)]
            case pygame.TEXTEDITING:
                self._after_shortcut = False
                return [Composing(event.text, event.start)]
            case pygame.KEYUP:
                self._after_shortcut = False
            case pygame.KEYDOWN:
                self._after_shortcut = _is_shortcut(event)
                shift, by_word = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & _BY_WORD)
                keys = [
                    key._replace(shift=shift, by_word=by_word) for key in self._key(_key_name(event), now)
                ]
                self._held = (
                    (event.key, keys[0], now + _REPEAT_AFTER) if keys and keys[0].name in _EDITING else None
                )
                return keys
            case pygame.CONTROLLERBUTTONDOWN:
                return self._key(_PAD.get(event.button, ""), now)
            case pygame.CONTROLLERAXISMOTION if event.axis in _STICK:
                return self._stick(event.axis, event.value, now)
            case pygame.CONTROLLERDEVICEADDED | pygame.CONTROLLERDEVICEREMOVED:
                self.open_gamepads()
        return []

    def repeated(self, now: float) -> list[Key]:
        """Only keys that edit. pygame would repeat any, and a held Escape would close screen after screen."""
        if self._held is None or now < self._held[2] or not pygame.key.get_pressed()[self._held[0]]:
            return []
        code, key, _due = self._held
        self._held = code, key, now + _REPEAT_EVERY
        return [key]

    def _lose(self) -> list[Input]:
        self._button = None
        return [Lost()]

    def _key(self, name: KeyName | str, now: float) -> list[Key]:
        return [Key(name, self._gap(name, now))] if name else []

    def _stick(self, axis: int, value: int, now: float) -> list[Key]:
        if abs(value) < _STICK_FREE:
            self._pushed.discard(axis)
        elif abs(value) > _STICK_PUSHED and axis not in self._pushed:
            self._pushed.add(axis)
            return self._key(_STICK[axis][value > 0], now)
        return []

    def _gap(self, what: Point | KeyName | str, now: float) -> float:
        (then, last), self._last = self._last, (now, what)
        if not (isinstance(what, tuple) and isinstance(last, tuple)):
            return now - then if what == last else math.inf
        return now - then if math.dist(what, last) < _DOUBLE_REACH else math.inf


def _is_shortcut(event: pygame.Event) -> bool:
    """Windows reports AltGr, which types letters, as Ctrl with the right Alt."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & (
        pygame.KMOD_RALT | pygame.KMOD_MODE
    )


def _key_name(event: pygame.Event) -> KeyName | str:
    name = _KEYS.get(event.key)
    if event.mod & pygame.KMOD_GUI and name in (KeyName.LEFT, KeyName.RIGHT):
        return KeyName.HOME if name is KeyName.LEFT else KeyName.END  # as on a Mac
    if name in _EDITING:
        return name
    if name is KeyName.ENTER and event.mod & pygame.KMOD_LALT:
        return KeyName.FULL_SCREEN
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI and _letter(event) == "f":
        # A Mac's own menu enters full screen on this, but is switched off while SDL's is on.
        return KeyName.LEAVE_FULL_SCREEN
    if _is_shortcut(event):
        return _SHORTCUTS.get(_letter(event), "")
    if event.mod & pygame.KMOD_LALT:
        return ""
    if event.mod & pygame.KMOD_SHIFT and event.key in (pygame.K_TAB, pygame.K_INSERT):
        return KeyName.BACK_TAB if name else KeyName.PASTE
    return name or english_key(event.unicode.lower(), letter := _letter(event)) or letter


def _letter(event: pygame.Event) -> str:
    # Try the character typed, then the key's name, then its US position, so that any layout works.
    engraved = pygame.key.name(event.key).strip("[]")
    # A letter's position counts only in another alphabet: AZERTY has its comma where M is.
    first = pygame.KSCAN_A if event.key > 127 else pygame.KSCAN_1
    has_place = first <= event.scancode <= pygame.KSCAN_0
    by_place = "abcdefghijklmnopqrstuvwxyz1234567890"[event.scancode - pygame.KSCAN_A] if has_place else ""
    for letter in (event.unicode.lower(), engraved, by_place):
        if len(letter) == 1 and letter.isascii() and letter.isalnum():
            return str(letter)
    return ""
