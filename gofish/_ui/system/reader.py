"""Announcements for a screen reader. With none, they go nowhere."""

from __future__ import annotations

from collections.abc import Callable

from gofish._ui.system import speech


class Reader:
    def __init__(self, is_wanted: Callable[[], bool]) -> None:
        self._is_wanted = is_wanted
        self._speech: speech.Speech | None = None
        self._service: speech.Speech | None = None  # the same, while it is connected

    def open(self) -> None:
        self._speech = speech.Speech(self._connected)

    def close(self) -> None:
        if self._speech:
            self._speech.close()

    @property
    def is_there(self) -> bool:
        return self._service is not None

    @property
    def is_on(self) -> bool:
        return self.is_there and self._is_wanted()

    def announce(self, text: str, *, interrupt: bool = False) -> None:
        if (service := self._service) and self._is_wanted() and text.strip():
            service.output(text, interrupt=interrupt)

    def _connected(self, service: speech.Speech | None) -> None:
        self._service = service
