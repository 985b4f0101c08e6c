"""How far the room has been shown a match, whose hand is up, and what is awaited from whom."""

from collections.abc import Mapping, Sequence

from gofish._base.jobs import Job
from gofish._controller.help import Help
from gofish._controller.hot_seat import Due, Sharing, next_due, next_looker
from gofish._family.settings import PACES, Pace, Settings
from gofish._rules.events import Asked, Denied, Event, HandedOver, TurnBegan
from gofish._rules.lineup import Lineup
from gofish._rules.view import Ask, View, advanced, is_out
from gofish._text import reasons
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._text.ranks import Naming
from gofish._text.story import Story
from gofish.ai._coach import hint
from gofish.ai._memory import Memory

_ANSWER_WITHIN = 5.0  # seconds, after which the table answers for a phone
_PASSING = (Due.DONE, Due.COVER)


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

    def __init__(self, lineup: Lineup, help: Help, room: Playback, hands: Mapping[int, Playback]) -> None:
        self.lineup, self.help = lineup, help
        self.looker = lineup.sole_person  # whose hand is up
        self.memory = Memory(lineup.rules, len(lineup.seats))  # of the room's events, for hints and marks
        self._room, self._hands = room, hands
        is_fresh = not any(isinstance(event, Asked) for event in (*room.view.history, *room.to_come))
        self._yet_to_look = list(hands) if is_fresh else []
        self.looked_at = room.place  # when the hand that is up came up
        self.phones_here: frozenset[int] = frozenset()
        self.fault = ""  # why the bot that is due cannot ask
        self.awaited: Due | None = None  # what a person must do now; None while the table is busy
        self.waited = 0.0  # seconds since that wait began
        self._allowed: Due | None = None  # what the table may do next, since a person has gone on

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
        self.looker, self.looked_at, self._allowed = seat, self.place, None
        self._yet_to_look = [other for other in self._yet_to_look if other != seat]

    @property
    def pace(self) -> Pace:
        return PACES[self.help.speed]

    @property
    def sharing(self) -> Sharing:
        people = self.lineup.at_the_computer
        hands_on = list(filter(self.help.has_hands_on, people))
        return Sharing(
            people,
            self.help.household.settings.open_hands,
            hands_on,
            say_go_fish=list(filter(self.lineup.is_little, hands_on)),
            phones=self.lineup.phones,
            answering=self.phones_here if self.pace.scale else (),
            yet_to_look=self.yet_to_look,
        )

    @property
    def due(self) -> Due:
        return self._allowed or next_due(self.sharing, self.looker, self.room.turn, self.upcoming)

    @property
    def next_looker(self) -> int | None:
        return next_looker(self.sharing, self.looker, self.room.turn, self.upcoming)

    def begin_wait(self) -> None:
        """The picture has caught up with something that only a person can do."""
        self.awaited, self.waited = self.due, 0

    def end_wait(self) -> None:
        self.awaited = None

    def wait(self, seconds: float) -> None:
        """A wait ends by itself once it is no longer due, or when a phone has taken too long to answer."""
        self.waited += seconds
        if self.awaited is not self.due:
            self.end_wait()
        elif self.awaited is Due.PHONE_ANSWER and self.waited >= _ANSWER_WITHIN:
            assert isinstance(self.upcoming, HandedOver | Denied)
            if not self.help.has_hands_on(self.upcoming.seat):
                self.go_on(self.upcoming.seat)

    def asker(self, phone: int | None) -> int | None:
        """The seat that may ask now from that phone, or with None from the computer."""
        if phone is None:
            return self.looker if self.awaited is Due.ASK else None
        return phone if self.awaited is Due.PHONE_ASK and self.room.turn == phone else None

    def may_answer(self, phone: int) -> bool:
        """A phone need not wait for the question to end."""
        event = self.upcoming
        is_asked = isinstance(event, HandedOver | Denied) and event.seat == phone
        return is_asked and not self._allowed and bool(self.pace.scale)

    def go_on(self, phone: int | None) -> bool:
        """False unless that phone, or with None the computer, has something to do that is not an ask."""
        if phone is None and self.awaited not in (*_PASSING, Due.FISH, Due.GIVE, Due.ANSWER):
            return False
        if phone is not None and not self.may_answer(phone):
            return False
        self._allowed = Due.LOOK if self.awaited in _PASSING else Due.EVENT
        self.end_wait()
        return True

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

    @property
    def story(self) -> Story:
        return story_for(self.lineup, self.help.household.settings)

    def hint(self, view: View) -> tuple[Ask, Line]:
        """A little one is told only what to do, and anybody else why."""
        assert view.seat is not None
        story, is_little = self.story, self.lineup.is_little(view.seat)
        reason = hint(view, self.memory, sure_first=is_little or self.help.has_helper(view.seat))
        if is_little:
            return reason.ask, story.prompt(Prompt.TRY, reason.ask.rank, reason.ask.target)
        return reason.ask, reasons.told(reason, story.names, story.naming)

    def remember(self) -> Job[None]:
        """Hear all that was played before this viewer came."""
        yield from self.memory.catch_up(self.room.history)

    def advance(self) -> Event:
        """Show one more event, and give it as the looker may know it."""
        self._allowed = None
        for playback in (self._room, *self._hands.values()):
            playback.advance()
        self.memory.hear(self.room.history[self.memory.heard :])
        return self.shown.history[-1]

    @property
    def _playback(self) -> Playback:
        return self._room if self.looker is None else self._hands[self.looker]


def story_for(lineup: Lineup, settings: Settings) -> Story:
    """Plain cards show no creatures, so they go by rank. Little ones never has them."""
    by_creature = lineup.kind.for_non_readers or (lineup.has_little_one and not settings.plain_cards)
    naming = Naming.CREATURE if by_creature else Naming.RANK
    return Story(lineup.names, lineup.rules.book_size, lineup.sole_person, naming)
