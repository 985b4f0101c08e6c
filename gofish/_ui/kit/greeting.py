"""A creature or a thing answers a tap: it hops, and says what it is."""

import math
from collections.abc import Hashable

from gofish._text.voice import Clip
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box, around
from gofish._ui.kit.services import Services
from gofish._ui.system.audio import Effect
from gofish._ui.theme import CREAM, INK

_HOP, _LASTS = 0.45, 2.2  # seconds


class Greeting:
    def __init__(self, services: Services) -> None:
        self._services = services
        self.who: Hashable = None
        self._words, self._age = "", 0.0

    def begin(self, who: Hashable, words: str, clip: Clip | None, sound: Effect = Effect.BLIP) -> None:
        audio, reader = self._services.audio, self._services.reader
        self.who, self._words, self._age = who, words, 0
        audio.hush()
        audio.play(sound)
        reader.announce(words, interrupt=True)
        if clip:
            self._services.say(clip)

    def update(self, seconds: float) -> bool:
        if self.who is None:
            return False
        was_hopping, self._age = self._age < _HOP, self._age + seconds
        if self._age > _LASTS:
            self.who = None
        return was_hopping or self.who is None

    def hopped(self, who: Hashable, box: Box) -> Box:
        if who != self.who or self._age >= _HOP or self._services.household.settings.reduced_motion:
            return box
        return box._replace(y=box.y - 22 * math.sin(math.pi * self._age / _HOP))

    def paint(self, canvas: Canvas, beside: Box) -> None:
        """Above the one who speaks, or below it at the top of the window."""
        width, bounds = min(420, canvas.measure(self._words, 24, heading=True) + 40), canvas.bounds
        x = max(bounds.x + width / 2 + 8, min(beside.centre[0], bounds.right - width / 2 - 8))
        box = around((x, beside.y - 30 if beside.y > 90 else beside.bottom + 26), width, 46)
        canvas.plate(box, CREAM, 23)
        canvas.text(self._words, box.grown(-16, -2), 24, INK, heading=True)
