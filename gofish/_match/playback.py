"""One viewer's place in a match's events. The rules finish an ask at once, and a playback catches up."""

from collections.abc import Sequence

from gofish._rules.events import Event
from gofish._rules.view import View, advanced


class Playback:
    """`feed` is one seat's events, already filtered, and grows as the match goes on."""

    def __init__(self, feed: Sequence[Event], view: View) -> None:
        self._feed = feed
        self.view = view

    @property
    def place(self) -> int:
        """How many events have been shown."""
        return len(self.view.history)

    @property
    def upcoming(self) -> Event | None:
        return self._feed[self.place] if self.place < len(self._feed) else None

    @property
    def to_come(self) -> Sequence[Event]:
        return self._feed[self.place :]

    def advance(self) -> None:
        self.view = advanced(self.view, self._feed[self.place])
