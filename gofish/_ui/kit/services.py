"""What every screen is handed. No game can be reached from here."""

import time
from collections.abc import Iterator

from gofish._storage.settings import SettingsStore
from gofish._ui.drawing.ahead import DrawAhead
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.system.audio import Audio
from gofish._ui.system.reader import Reader

_WORK_PER_FRAME = 0.011  # seconds


class Services:
    def __init__(self, settings: SettingsStore, size: tuple[int, int]) -> None:
        self.settings = settings
        self.audio = Audio(lambda: settings.now)
        self.reader = Reader(lambda: settings.now.screen_reader)
        self.ahead = DrawAhead()
        self.size = size  # of the window, in pixels
        self.by_keys = False  # the focus ring shows once a key has been used

    def new_canvas(self) -> Canvas:
        return Canvas(self.size, self.settings.now)


def work_on(job: Iterator[None]) -> bool:
    """Do a frame's share of a long job. Says whether it is finished."""
    deadline = time.monotonic() + _WORK_PER_FRAME
    return all(time.monotonic() < deadline for _ in job)
