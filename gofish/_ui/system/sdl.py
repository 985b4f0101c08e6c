"""The few calls that pygame lacks, made to its own copy of SDL. Unlike pygame's, they release the GIL."""

import ctypes
import os
import sys
from collections.abc import Sequence
from ctypes import byref, c_int, c_void_p
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Rect

_VIDEO, _MINIMISED, _MAXIMISED = 0x20, 0x40, 0x80


class Frame(NamedTuple):
    """The title bar and the borders."""

    top: int
    left: int
    bottom: int
    right: int


@cache
def library(*, with_mixer: bool = False) -> ctypes.CDLL:
    if sys.platform == "win32":
        # The very copy that pygame has loaded: a package holds two, and its name alone would find the other.
        name, find = (
            "SDL2_mixer.dll" if with_mixer else "SDL2.dll",
            ctypes.WinDLL("kernel32").GetModuleHandleW,
        )
        find.restype = c_void_p
        return ctypes.CDLL(name, handle=find(name))
    # Elsewhere their files' names vary, but a name is also found through a module that links to it.
    return ctypes.CDLL((pygame.mixer if with_mixer else pygame.display).__file__)


def start_video() -> None:
    """A failure is left for pygame.display.init to report."""
    library().SDL_InitSubSystem(_VIDEO)


def usable_screens() -> list[Rect]:
    """Each screen without its task bar, dock or panels, the main one first."""
    screens = []
    for number in range(library().SDL_GetNumVideoDisplays()):
        if library().SDL_GetDisplayUsableBounds(number, bounds := (c_int * 4)()) == 0:
            screens.append(Rect(*bounds))
    return screens or [Rect(0, 0, 1024, 768)]  # a screen that has just been unplugged may have left none


def open_in_the_desktop(path: Path) -> None:
    """With whatever program the user has for it."""
    if sys.platform == "win32":
        os.startfile(path)  # Windows does not decode the accents in a file's URL
    else:
        library().SDL_OpenURL(path.as_uri().encode())


class WindowHandle:
    def __init__(self, window: pygame.Window) -> None:
        self._sdl = library()
        self._sdl.SDL_GetWindowFromID.restype = c_void_p
        self._pointer = c_void_p(self._sdl.SDL_GetWindowFromID(window.id))

    @property
    def frame(self) -> Frame | None:
        """None where the system does not say."""
        sides = [c_int() for _side in Frame._fields]
        failed = self._sdl.SDL_GetWindowBordersSize(self._pointer, *map(byref, sides))
        return None if failed else Frame(*(side.value for side in sides))

    @property
    def is_maximised(self) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._pointer) & _MAXIMISED)

    @property
    def is_minimised(self) -> bool:
        return bool(self._sdl.SDL_GetWindowFlags(self._pointer) & _MINIMISED)

    def update(self, patches: Sequence[Rect]) -> None:
        """pygame.Window can only update all of itself."""
        numbers = (c_int * (4 * len(patches)))(*(number for patch in patches for number in patch))
        self._sdl.SDL_UpdateWindowSurfaceRects(self._pointer, numbers, len(patches))
