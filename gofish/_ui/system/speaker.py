"""The sound device, in a thread of its own: opening one can take seconds, and it may come and go.

pygame.mixer holds the GIL while it opens a device, which would stop the frames, so this calls SDL_mixer.
"""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from ctypes import c_char_p, c_void_p
from functools import cache, partial
from pathlib import Path
from queue import Empty, SimpleQueue

from gofish._ui.system.sdl import library

_LOOK_EVERY = 2.5  # seconds between looks for a device, or at whether it has gone
_REST_AFTER = 180  # seconds of silence. An open device keeps the computer from sleeping
_AUDIO, _SIGNED_16, _PLAYING, _FULL_VOLUME = 0x10, 0x8010, 1, 128
_VOICE, _ANY_CHANNEL = 0, -1
_DEVICE_IDS = range(1, 17)


class Speaker:
    def __init__(self) -> None:
        self.is_ready = False  # there is a device, though it may be resting
        self._is_open, self._last_used = False, time.monotonic()
        self._orders: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="speaker", daemon=True)
        self._sdl, self._mixer = library(), library(with_mixer=True)
        self._sdl.SDL_RWFromFile.restype = self._mixer.Mix_LoadWAV_RW.restype = c_void_p
        self._sdl.SDL_RWFromConstMem.restype = c_void_p
        self._sdl.SDL_GetCurrentAudioDriver.restype = c_char_p
        self._effects: dict[Path, c_void_p] = {}
        self._line = c_void_p()
        self._thread.start()

    def play(self, file: Path, volume: float) -> None:
        self._orders.put(partial(self._play, file, volume))

    def say(self, sound: Path | bytes, volume: float) -> None:
        self._orders.put(partial(self._say, sound, volume))

    def do(self, order: Callable[[], object]) -> None:
        """On its thread, since SDL's devices must all be opened and closed on one."""
        self._orders.put(order)

    def hush(self) -> None:
        self._orders.put(lambda: self._is_open and self._mixer.Mix_FadeOutChannel(_VOICE, 40))

    def close(self) -> bool:
        """False if a device has hung it."""
        self._orders.put(None)
        self._thread.join(1)
        return not self._thread.is_alive()

    def _run(self) -> None:
        _quieten_alsa()
        next_look = 0.0
        while True:
            if time.monotonic() >= next_look:
                if self.is_ready and time.monotonic() > self._last_used + _REST_AFTER:
                    self._shut()
                elif not (self._is_open and self._is_playing):
                    self._open()
                next_look = time.monotonic() + _LOOK_EVERY
            with suppress(Empty):
                if (order := self._orders.get(timeout=max(0, next_look - time.monotonic()))) is None:
                    break
                order()
        self._shut()

    @property
    def _is_playing(self) -> bool:
        """SDL_mixer does not say which device is its own, but only the microphone is ever open beside it."""
        return _PLAYING in map(self._sdl.SDL_GetAudioDeviceStatus, _DEVICE_IDS)

    def _wake(self) -> bool:
        self._last_used = time.monotonic()
        if self.is_ready and not self._is_open:
            self._open()
        return self._is_open

    def _open(self) -> None:
        self._shut()
        self.is_ready = self._is_open = self._has_opened()

    def _has_opened(self) -> bool:
        if self._sdl.SDL_InitSubSystem(_AUDIO):
            return False
        # With no device, Windows would go on trying for eight seconds.
        has_none = sys.platform == "win32" and self._sdl.SDL_GetNumAudioDevices(0) == 0
        if has_none or self._mixer.Mix_OpenAudioDevice(44100, _SIGNED_16, 1, 1024, None, 0):
            self._sdl.SDL_QuitSubSystem(_AUDIO)
            return False
        self._mixer.Mix_ReserveChannels(1)
        # While a sound server restarts, the next driver in line would seize the hardware from it.
        self._sdl.SDL_SetHint(b"SDL_AUDIODRIVER", self._sdl.SDL_GetCurrentAudioDriver())
        return True

    def _shut(self) -> None:
        if self._is_open:
            self._is_open = False
            for sound in (self._line, *self._effects.values()):
                self._mixer.Mix_FreeChunk(sound)
            self._effects, self._line = {}, c_void_p()
            self._mixer.Mix_CloseAudio()
            self._sdl.SDL_QuitSubSystem(_AUDIO)

    def _play(self, file: Path, volume: float) -> None:
        if self._wake():
            if file not in self._effects:
                self._effects[file] = self._load(file)
            self._start(self._effects[file], volume, _ANY_CHANNEL)

    def _say(self, sound: Path | bytes, volume: float) -> None:
        if self._wake():
            self._mixer.Mix_FreeChunk(self._line)
            self._line = self._load(sound)
            self._start(self._line, volume, _VOICE)

    def _load(self, sound: Path | bytes) -> c_void_p:
        if isinstance(sound, bytes):
            source = self._sdl.SDL_RWFromConstMem(sound, len(sound))
        else:
            source = self._sdl.SDL_RWFromFile(os.fsencode(sound), b"rb")
        return c_void_p(self._mixer.Mix_LoadWAV_RW(c_void_p(source), 1))

    def _start(self, sound: c_void_p, volume: float, channel: int) -> None:
        if sound:
            self._mixer.Mix_VolumeChunk(sound, round(volume * _FULL_VOLUME))
            self._mixer.Mix_PlayChannelTimed(channel, sound, 0, -1)


@cache
def _quieten_alsa() -> object:
    """It would print a page of errors at each look for a device. The cache keeps the handler alive."""
    ignore = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ignore)
    return ignore
