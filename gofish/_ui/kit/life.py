"""The clock for all that moves by itself: the sea, a blink, the aquarium. It stops when nobody is there."""

RATE = 20  # ticks a second
_SETTLES_AFTER = 25.0  # seconds with no input
_BLINK = 0.14


class Life:
    def __init__(self) -> None:
        self.time = 0.0
        self.is_awake = False
        self.has_focus = True
        self._idle = self._owed = 0.0

    def notice_input(self) -> None:
        self._idle = 0

    def update(self, seconds: float, *, is_wanted: bool) -> bool:
        """Says whether it has ticked, woken or settled."""
        self._idle += seconds
        was_awake, self.is_awake = self.is_awake, is_wanted and self.has_focus and self._idle < _SETTLES_AFTER
        self._owed = min(self._owed + seconds, 2 / RATE) if self.is_awake else 0
        if self._owed < 0.8 / RATE:
            return was_awake != self.is_awake
        self.time, self._owed = self.time + self._owed, 0
        return True

    def is_blinking(self, seat: int) -> bool:
        """Each seat keeps a beat of its own."""
        return self.is_awake and (self.time + 1 + seat * 1.3) % (4.1 + seat * 0.37) < _BLINK
