"""What one screen follows of a match."""

from collections.abc import Mapping, Sequence

from gofish._base.jobs import Job
from gofish._controller.hot_seat import Due, Sharing, next_due, next_looker
from gofish._family.settings import Settings
from gofish._rules.events import Asked, Event, TurnBegan
from gofish._rules.lineup import Lineup
from gofish._rules.view import Ask, View, advanced, is_out
from gofish._text import reasons
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._text.ranks import Naming
from gofish._text.story import Story
from gofish.ai._coach import hint
from gofish.ai._memory import Memory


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


class Viewer:
    """The playbacks move on together, so passing the screen to the next person costs nothing."""

    def __init__(self, lineup: Lineup, room: Playback, hands: Mapping[int, Playback]) -> None:
        self.lineup = lineup
        self.looker = lineup.sole_person  # whose hand is up
        self.memory = Memory(lineup.rules, len(lineup.seats))  # of the room's events, for hints and marks
        self._room, self._hands = room, hands
        is_fresh = not any(isinstance(event, Asked) for event in (*room.view.history, *room.to_come))
        self._yet_to_look = list(hands) if is_fresh else []
        self.looked_at = room.place  # when the hand that is up came up

    @property
    def room(self) -> View:
        """What everybody may see or hear: the log, the voice and the recap."""
        return self._room.view

    @property
    def shown(self) -> View:
        """What may be drawn now: the looker's view, or the room's while no hand is up."""
        return self._playback.view

    @property
    def unguarded(self) -> View:
        """What may be said unasked: a lone person has nobody to hide their cards from."""
        return self.room if self.lineup.sole_person is None else self.shown

    @property
    def place(self) -> int:
        return self._room.place

    @property
    def upcoming(self) -> Event | None:
        return self._playback.upcoming

    @property
    def to_come(self) -> Sequence[Event]:
        return self._playback.to_come

    @property
    def goes_again(self) -> bool:
        """Whether the seat due has already asked in this turn."""
        return next(event for event in reversed(self.room.history) if isinstance(event, TurnBegan)).again

    @property
    def only_computers_left(self) -> bool:
        return self.room.turn is not None and all(is_out(self.room, seat) for seat in self.lineup.people)

    @property
    def yet_to_look(self) -> list[int]:
        return [seat for seat in self._yet_to_look if self.room.hand_sizes[seat]]

    def look(self, seat: int | None) -> None:
        """Put that seat's hand up, or with None hide it."""
        self.looker, self.looked_at = seat, self.place
        self._yet_to_look = [other for other in self._yet_to_look if other != seat]

    def due(self, sharing: Sharing) -> Due:
        return next_due(sharing, self.looker, self.room.turn, self.upcoming)

    def next_looker(self, sharing: Sharing) -> int | None:
        return next_looker(sharing, self.looker, self.room.turn, self.upcoming)

    def since_last_look(self, seat: int) -> Sequence[Event]:
        """The room's events since this person's last turn ended, which is when they last looked."""
        history, since, later_turn = self.room.history, 0, None
        for place in reversed(range(len(history))):
            if isinstance(event := history[place], TurnBegan):
                if event.seat == seat and later_turn is not None:
                    since = later_turn
                    break
                if event.seat != seat:
                    later_turn = place
        return history[since:]

    def remember(self) -> Job[None]:
        """Hear all that was played before this viewer came."""
        yield from self.memory.catch_up(self.room.history)

    def advance(self) -> Event:
        """Show one more event, and give it as the looker may know it."""
        for playback in (self._room, *self._hands.values()):
            playback.advance()
        self.memory.hear(self.room.history[self.memory.heard :])
        return self.shown.history[-1]

    @property
    def _playback(self) -> Playback:
        return self._room if self.looker is None else self._hands[self.looker]


def hint_for(
    view: View, memory: Memory, story: Story, *, is_little: bool, has_helper: bool
) -> tuple[Ask, Line]:
    """A little one is told only what to do, and anybody else why."""
    reason = hint(view, memory, sure_first=is_little or has_helper)
    if is_little:
        return reason.ask, story.prompt(Prompt.TRY, reason.ask.rank, reason.ask.target)
    return reason.ask, reasons.told(reason, story.names, story.naming)


def story_for(lineup: Lineup, settings: Settings) -> Story:
    """Plain cards show no creatures, so they go by rank. Little ones never has them."""
    by_creature = lineup.kind.for_non_readers or (lineup.has_little_one and not settings.plain_cards)
    naming = Naming.CREATURE if by_creature else Naming.RANK
    return Story(lineup.names, lineup.rules.book_size, lineup.sole_person, naming)
