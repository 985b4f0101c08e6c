"""Announcements for a screen reader, through the optional prismatoid package."""

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any


class Reader:
    def __init__(self, is_wanted: Callable[[], bool]) -> None:
        self._is_wanted = is_wanted
        self._context: Any = None
        self._service: Any = None

    def open(self) -> None:
        if sys.platform == "linux":
            # Speech Dispatcher can hang for good when it has no sound device, and the game must not.
            threading.Thread(target=self._connect, daemon=True).start()
        else:
            self._connect()

    def _connect(self) -> None:
        # It is not installed, its library will not load, or no speech service is running.
        with suppress(ImportError, OSError, ValueError, RuntimeError):
            import prism

            self._context = prism.Context()
            self._service = self._context.create_best()

    @property
    def is_there(self) -> bool:
        return self._service is not None

    @property
    def is_on(self) -> bool:
        return self.is_there and self._is_wanted()

    def announce(self, text: str, *, interrupt: bool = False) -> None:
        if self.is_on and text.strip():
            # A speech service that has gone away must not take the game with it.
            with suppress(Exception):
                self._service.output(text, interrupt=interrupt)
