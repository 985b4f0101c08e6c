"""The link to a screen reader, through the optional prismatoid package.

It has its own thread, because connecting can block for minutes, and a reader may start or stop at any time.
"""

import ctypes
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from gofish._base.assets import IS_PACKAGED

_LOOK_EVERY = 2.0  # seconds
# These speak whether or not a screen reader is running.
_PLAIN_SPEECH = ("SAPI", "AV_SPEECH", "SPEECH_DISPATCHER", "SPIEL")
_NEVER = "ONE_CORE"  # it cuts each sentence off with the next
_FOR_NARRATOR = "UIA"  # it connects whether or not anybody is listening


class Speech:
    def __init__(self, on_change: Callable[["Speech | None"], None]) -> None:
        """The thread calls `on_change` with this once it has connected, and with None if that is lost."""
        self._on_change = on_change
        self._sentences: SimpleQueue[tuple[str, bool] | None] = SimpleQueue()
        self._context: Any = None
        self._service: Any = None
        self._service_id: Any = None
        threading.Thread(target=self._run, name="speech", daemon=True).start()

    def output(self, text: str, interrupt: bool) -> None:
        self._sentences.put((text, interrupt))

    def close(self) -> None:
        self._sentences.put(None)

    def _run(self) -> None:
        next_look = 0.0
        while True:
            if time.monotonic() >= next_look:
                try:
                    self._choose()
                except (ImportError, OSError, RuntimeError):
                    return  # it is not installed, or its library will not load
                next_look = time.monotonic() + _LOOK_EVERY
            try:
                if (sentence := self._sentences.get(timeout=max(0, next_look - time.monotonic()))) is None:
                    return
                if self._service:
                    self._service.output(sentence[0], interrupt=sentence[1])
            except Empty:
                pass
            except Exception:  # the service has gone, and must not take the game with it
                self._use(None, None)

    def _choose(self) -> None:
        for service_id in self._candidates():
            with suppress(Exception):
                service = (
                    self._service if service_id == self._service_id else self._context.create(service_id)
                )
                if (
                    service_id.name in (_FOR_NARRATOR, *_PLAIN_SPEECH)
                    or service.features.is_supported_at_runtime
                ):
                    self._use(service_id, service)
                    return
        self._use(None, None)

    def _candidates(self) -> Iterator[Any]:
        """The best first. A package has prismatoid unasked, so it speaks only for a running screen reader."""
        if IS_PACKAGED and sys.platform != "darwin" and not is_a_reader_running():
            return
        import prism

        self._context = self._context or prism.Context()
        ids = [self._context.id_of(number) for number in range(self._context.backends_count)]
        yield from (each for each in ids if each.name not in (_NEVER, _FOR_NARRATOR, *_PLAIN_SPEECH))
        yield from (each for each in ids if each.name == _FOR_NARRATOR and is_a_reader_running())
        # Orca's own service is new, and before it Speech Dispatcher is the only way.
        if not IS_PACKAGED or sys.platform == "linux":
            yield from (each for each in ids if each.name in _PLAIN_SPEECH)

    def _use(self, service_id: Any, service: Any) -> None:
        self._service_id, self._service = service_id, service
        self._on_change(self if service else None)


def is_a_reader_running() -> bool:
    """On Windows and Linux. On a Mac, prismatoid asks VoiceOver."""
    if sys.platform == "win32":
        import winreg

        ctypes.windll.user32.SystemParametersInfoW(0x46, 0, ctypes.byref(flag := ctypes.c_int()), 0)
        # Narrator does not always set the system's flag.
        place = r"Software\Microsoft\Narrator\NoRoam"
        with suppress(OSError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, place) as key:
            return bool(flag.value or winreg.QueryValueEx(key, "RunningState")[0])
        return bool(flag.value)
    for name in Path("/proc").glob("[0-9]*/comm"):
        with suppress(OSError):
            if name.read_bytes() == b"orca\n":
                return True
    return False
