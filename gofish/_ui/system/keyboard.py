"""What a key means, on any layout."""

import sys
from enum import Enum, auto

import pygame

from gofish._text.keys import english_key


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


EDITING = (KeyName.LEFT, KeyName.RIGHT, KeyName.HOME, KeyName.END, KeyName.BACKSPACE, KeyName.DELETE)

DIRECTIONS = (KeyName.LEFT, KeyName.RIGHT, KeyName.UP, KeyName.DOWN)
_NUMBER_PAD = {
    pygame.K_KP_4: KeyName.LEFT,
    pygame.K_KP_6: KeyName.RIGHT,
    pygame.K_KP_8: KeyName.UP,
    pygame.K_KP_2: KeyName.DOWN,
    pygame.K_KP_7: KeyName.HOME,
    pygame.K_KP_1: KeyName.END,
    pygame.K_KP_9: KeyName.PAGE_UP,
    pygame.K_KP_3: KeyName.PAGE_DOWN,
    pygame.K_KP_PERIOD: KeyName.DELETE,
}


def is_shortcut(event: pygame.Event) -> bool:
    """Windows reports AltGr, which types letters, as Ctrl with the right Alt."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & (
        pygame.KMOD_RALT | pygame.KMOD_MODE
    )


def key_name(event: pygame.Event) -> KeyName | str:
    types_digits = event.mod & pygame.KMOD_NUM or sys.platform == "darwin"  # a Mac has no Num Lock
    name = _KEYS.get(event.key) or (None if types_digits else _NUMBER_PAD.get(event.key))
    if event.mod & pygame.KMOD_GUI and name in (KeyName.LEFT, KeyName.RIGHT):
        return KeyName.HOME if name is KeyName.LEFT else KeyName.END  # as on a Mac
    if name in EDITING:
        return name
    if name is KeyName.ENTER and event.mod & pygame.KMOD_LALT:
        return KeyName.FULL_SCREEN
    if event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI and _letter(event) == "f":
        # A Mac's own menu enters full screen on this, but is switched off while SDL's is on.
        return KeyName.LEAVE_FULL_SCREEN
    if is_shortcut(event):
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
