"""Mouse, touch, keyboard and gamepad, turned into the few things that screens understand."""

import math
import os
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

import pygame

from gofish._ui.geometry import Point
from gofish._ui.system import gamepads
from gofish._ui.system.keyboard import CONFIRM, DIRECTIONS, EDITING, KeyName, is_shortcut, key_name

DOUBLED = 0.4  # seconds: a second press sooner than this is the rest of a double click
_LONGEST_GUARD = 2.0  # seconds
_DOUBLE_REACH = 24
_REPEAT_AFTER, _EDIT_EVERY, _MOVE_EVERY = 0.4, 0.04, 0.13  # seconds
_WHEEL_BUTTONS = (4, 5)


_BY_WORD = pygame.KMOD_CTRL | pygame.KMOD_ALT


class Press(NamedTuple):
    at: Point
    gap: float  # seconds since the last input, if that was a press in the same place
    by_touch: bool = False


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
    by_gamepad: bool = False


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
    """Whether a click or Enter on a new screen is left over from hurrying: within `pause` of the last.

    An impatient child never leaves a pause, so after a while every press counts.
    """
    confirms = isinstance(event, Press) or (isinstance(event, Key) and event.name in CONFIRM)
    is_in_a_run = isinstance(event, Press | Key) and event.gap < pause and shown_for < _LONGEST_GUARD
    return confirms and (is_in_a_run or shown_for < DOUBLED)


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
        self._held: tuple[int, Key, float] | None = None  # the last key's code, and when it next repeats
        self.gamepad_used_at, self.pointer_used_at = -math.inf, 0.0

    @cached_property
    def gamepads(self) -> "gamepads.Gamepads":
        return gamepads.Gamepads()

    def read(self, event: pygame.Event, now: float) -> Sequence[Input]:
        if name := self.gamepads.read(event):
            key, self.gamepad_used_at = Key(name, self._gap(name, now), by_gamepad=True), now
            self._held = 0, key, now + _REPEAT_AFTER
            return [key]
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.pointer_used_at = now
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button not in _WHEEL_BUTTONS:
                if self._button not in (None, event.button):
                    return []
                lost, at = self._lose() if self._button else [], self._in_units(event.pos)
                self._button = event.button
                return [*lost, Press(at, self._gap(at, now), getattr(event, "touch", False))]
            case pygame.MOUSEBUTTONUP if event.button == self._button:
                self._button = None
                return [Release(self._in_units(event.pos))]
            case pygame.MOUSEMOTION:
                # Motion reports only the first three buttons.
                is_lost = self._button in (1, 2, 3) and not any(event.buttons)
                return [*(self._lose() if is_lost else []), Move(self._in_units(event.pos))]
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self._held = None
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
                self._after_shortcut = is_shortcut(event)
                self._held = None
                if name := key_name(event):
                    shift, by_word = bool(event.mod & pygame.KMOD_SHIFT), bool(event.mod & _BY_WORD)
                    key = Key(name, self._gap(name, now), shift=shift, by_word=by_word)
                    self._held = event.key, key, now + _REPEAT_AFTER
                    return [key]
        return []

    def repeated(self, now: float, *, is_typing: bool) -> list[Key]:
        """Only directions and edits. pygame would repeat any key, and Escape would close every screen."""
        if self._held is None or now < self._held[2]:
            return []
        code, key, _due = self._held
        is_down = (
            key.name in self.gamepads.held.values() if key.by_gamepad else pygame.key.get_pressed()[code]
        )
        is_an_edit = is_typing and key.name in EDITING
        if not (is_down and (is_an_edit or key.name in DIRECTIONS)):
            self._held = None
            return []
        self._held = code, key, now + (_EDIT_EVERY if is_an_edit else _MOVE_EVERY)
        return [key]

    def _lose(self) -> list[Input]:
        self._button = None
        return [Lost()]

    def _gap(self, what: Point | KeyName | str, now: float) -> float:
        (then, last), self._last = self._last, (now, what)
        if not (isinstance(what, tuple) and isinstance(last, tuple)):
            return now - then if what == last else math.inf
        return now - then if math.dist(what, last) < _DOUBLE_REACH else math.inf
