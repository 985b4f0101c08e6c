"""What every screen is handed. No game and no store can be reached from here."""

import time
from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property

from gofish._controller import reactions
from gofish._family.people import Household
from gofish._rules.deck import SEA, Deck
from gofish._text.voice import Spoken
from gofish._ui.drawing.cache import DrawAhead
from gofish._ui.drawing.canvas import Canvas, OutOfTime
from gofish._ui.kit.sea import SeaClock
from gofish._ui.system.audio import Audio
from gofish._ui.system.reader import Reader

_WORK_PER_FRAME = 0.011  # seconds


class Services:
    def __init__(self, household: Household, size: tuple[int, int]) -> None:
        self.household = household
        self.audio = Audio(household)
        self.reader = Reader(lambda: household.settings.screen_reader)
        self.ahead = DrawAhead()
        self.sea = SeaClock()
        self.size = size  # of the window, in pixels
        self.by_keys = False  # the focus ring shows once a key has been used

    @cached_property
    def chatter(self) -> "reactions.Chatter":
        return reactions.Chatter(first=date.today().toordinal())

    def say(self, line: Spoken) -> None:
        """A screen reader is a voice too, and two would talk over each other."""
        if not self.reader.is_on:
            self.audio.say(line)

    def new_canvas(self, last: Canvas | None = None, deck: Deck = SEA) -> Canvas:
        return Canvas(self.size, self.household, last, deck)

    def prepare(self, draw: Callable[[Canvas], None], deck: Deck) -> Iterator[None]:
        """A new screen's first frame is too much for one frame, so draw it out of sight, in steps."""
        canvas = None
        while True:
            canvas = self.new_canvas(canvas, deck)
            canvas.deadline = time.monotonic() + _WORK_PER_FRAME
            try:
                draw(canvas)
                return
            except OutOfTime:
                yield


def work_on(job: Iterator[None]) -> bool:
    """Do a frame's share of a long job. Says whether it is finished."""
    deadline = time.monotonic() + _WORK_PER_FRAME
    return all(time.monotonic() < deadline for _ in job)
