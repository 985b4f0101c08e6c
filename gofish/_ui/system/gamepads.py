"""Gamepads, as the keys that their buttons and sticks stand for."""

from collections.abc import Hashable
from contextlib import suppress
from typing import Any

import pygame
from pygame._sdl2 import controller

from gofish._ui.system.keyboard import KeyName

_PUSHED, _FREE = 0.6, 0.3  # of a stick's reach
_REACH = 32_768
_BUTTONS: dict[int, KeyName | str] = {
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


# For a pad that SDL has no mapping for. Most number their buttons in this order.
_NUMBERED: dict[int, KeyName | str] = dict(
    enumerate((KeyName.ENTER, KeyName.ESCAPE, "h", "l", KeyName.BACK_TAB, KeyName.TAB))
)
_AXES = ((KeyName.LEFT, KeyName.RIGHT), (KeyName.UP, KeyName.DOWN))
_HAT = {(-1, 0): KeyName.LEFT, (1, 0): KeyName.RIGHT, (0, 1): KeyName.UP, (0, -1): KeyName.DOWN}


class Gamepads:
    def __init__(self) -> None:
        self.held: dict[Hashable, KeyName | str] = {}  # by button, hat or axis
        self._open: list[Any] = []  # SDL reports only those that are kept open
        self._unmapped: set[int] = set()

    def open(self) -> None:
        self.held, self._open, self._unmapped = {}, [], set()
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()
            for number in range(controller.get_count()):
                if controller.is_controller(number):
                    self._open.append(controller.Controller(number))
                # A tilt sensor or a set of pedals is a joystick too, but has no buttons.
                elif (stick := pygame.joystick.Joystick(number)).get_numbuttons() > 1:
                    self._open.append(stick)
                    self._unmapped.add(stick.get_instance_id())

    def read(self, event: pygame.Event) -> KeyName | str:
        """The key that has just gone down, if any."""
        is_unmapped = getattr(event, "instance_id", None) in self._unmapped
        match event.type:
            case pygame.JOYDEVICEADDED | pygame.JOYDEVICEREMOVED:
                self.open()
            case pygame.CONTROLLERBUTTONDOWN:
                return self._hold(event.button, _BUTTONS.get(event.button, ""))
            case pygame.CONTROLLERBUTTONUP:
                self.held.pop(event.button, None)
            case pygame.CONTROLLERAXISMOTION:
                return self._lean(event.axis, event.value / _REACH)
            case pygame.JOYBUTTONDOWN if is_unmapped:
                return _NUMBERED.get(event.button, "")
            case pygame.JOYHATMOTION if is_unmapped:
                return self._hold("hat", _HAT.get(event.value, ""))
            case pygame.JOYAXISMOTION if is_unmapped:
                return self._lean(event.axis, event.value)
        return ""

    def _hold(self, part: Hashable, name: KeyName | str) -> KeyName | str:
        self.held[part] = name
        return name

    def _lean(self, axis: int, value: float) -> KeyName | str:
        part = "axis", axis
        if abs(value) < _FREE:
            self.held.pop(part, None)
        elif axis < len(_AXES) and abs(value) > _PUSHED and self.held.get(part) is not _AXES[axis][value > 0]:
            return self._hold(part, _AXES[axis][value > 0])
        return ""
