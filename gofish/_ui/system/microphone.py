"""The microphone, for one recording. pygame has no supported way to it, so this calls SDL."""

import ctypes
import sys
from collections.abc import Callable
from ctypes import c_int, c_uint8, c_uint16, c_uint32, c_void_p

from gofish._decks.recordings import RATE
from gofish._ui.system.sdl import library

_AUDIO, _SIGNED_16 = 0x10, 0x8010


class _Format(ctypes.Structure):
    """SDL_AudioSpec."""

    _fields_ = (
        *(("rate", c_int), ("format", c_uint16), ("channels", c_uint8), ("silence", c_uint8)),
        *(("samples", c_uint16), ("padding", c_uint16), ("size", c_uint32)),
        *(("callback", c_void_p), ("userdata", c_void_p)),
    )


class Microphone:
    """`later` runs each call on the sound's thread, since a system may first ask the user for permission."""

    def __init__(self, later: Callable[[Callable[[], object]], None]) -> None:
        self.is_there: bool | None = None  # None while it is being opened
        self.heard = b""  # 16-bit samples
        self._later, self._sdl, self._device = later, library(), 0
        later(self._open)

    def take(self) -> None:
        """Add what has come to `heard`."""
        self._later(self._take)

    def close(self) -> None:
        self._later(self._close)

    def _open(self) -> None:
        if self._sdl.SDL_InitSubSystem(_AUDIO) == 0:
            # With no device, Windows would go on trying for eight seconds.
            if sys.platform != "win32" or self._sdl.SDL_GetNumAudioDevices(1):
                wanted = _Format(RATE, _SIGNED_16, 1, samples=1024)
                self._device = self._sdl.SDL_OpenAudioDevice(None, 1, ctypes.byref(wanted), None, 0)
            if self._device:
                self._sdl.SDL_PauseAudioDevice(self._device, 0)
            else:
                self._sdl.SDL_QuitSubSystem(_AUDIO)
        self.is_there = bool(self._device)

    def _take(self) -> None:
        if self._device:
            room = ctypes.create_string_buffer(2 * RATE)
            count = self._sdl.SDL_DequeueAudio(self._device, room, len(room))
            self.heard += room.raw[:count]

    def _close(self) -> None:
        if self._device:
            self._sdl.SDL_CloseAudioDevice(self._device)
            self._sdl.SDL_QuitSubSystem(_AUDIO)
        self._device = 0
