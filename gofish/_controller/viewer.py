"""How much of a match has been shown, whose hand is up, and what is awaited from whom.

The *room* is everybody present, so its view has only public facts. The *looker* is the seat whose hand is
face up on the shared screen.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from gofish._base.jobs import Job
from gofish._base.language import _
from gofish._controller.help import Help
from gofish._controller.hot_seat import Due, Sharing, next_due, next_looker
from gofish._controller.recap import briefs
from gofish._controller.timing import FIRST_WAIT, LONG_WAIT, Tempo
from gofish._family.settings import PACES, Pace
from gofish._rules.cards import Card, Rank
from gofish._rules.deck import Deck
from gofish._rules.events import Asked, BookLaid, Denied, Drew, Event, Fished, GameOver, HandedOver, TurnBegan
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish._rules.summary import How
from gofish._rules.view import View, advanced, askable, is_out, sure_runs
from gofish._rules.voyage import STAR_OF, SURE_HITS, Goal, as_played_by
from gofish._text.ranks import Naming
from gofish._text.story import Story, latest_asks
from gofish._text.voice import Tip
from gofish._text.voyage import goal_of
from gofish.ai._coach import Mark, marks
from gofish.ai._memory import Memory

_ANSWERS, _CATCHES = (Due.ANSWER, Due.PHONE_ANSWER), (Due.FISH, Due.PHONE_FISH)
MATCHES = (Due.MATCH, Due.PHONE_MATCH)
SLIPS_BEFORE_POINTING = 2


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
    """Advances the room's playback and every hand's in step, so the screen can switch hands at once."""

    def __init__(
        self, lineup: Lineup, help: Help, room: Playback, hands: Mapping[int, Playback], started: str = ""
    ) -> None:
        self.lineup, self.help, self._non_readers = lineup, help, lineup.non_readers
        self.started = started  # when the game was dealt, which identifies it
        self.looker = lineup.sole_person  # whose hand is up
        self.memory = Memory(lineup.rules, len(lineup.seats))  # of the room's events, for hints and marks
        self._room, self._hands = room, hands
        self.looked_at = room.place  # how many events had been shown when the looker last changed
        self.fault = ""  # why the bot whose turn it is cannot ask
        self.awaited: Due | None = None  # what a person must do now; None while the table is busy
        self.waited = 0.0  # seconds since that wait began
        self.idle = 0.0  # seconds of the wait since the last touch
        self.tempo = Tempo()
        self.lesson: Tip | None = None  # the tip that the table has stopped to give
        self.slips = 0  # wrong answers to the open question, which are never saved
        self.lifted: tuple[Card, ...] = ()  # in the hand that is up, towards books that its owner is laying
        self.to_tap: Card | None = None  # the next of those, for the pointing hand
        self.front: tuple[Rank, int] | None = None  # the side of its set that the latest ask was made with
        self.has_answered = False  # the person who was last asked gave the answer themselves
        self.touched: int | None = None  # the place in the pond of the card that is being fished
        self._points_after = LONG_WAIT  # seconds of this wait
        self._tasks_met: set[tuple[int, type]] = set()  # by a little one: her number, and the kind of event
        self._is_stuck = False  # this wait has been a long one
        # A cache of the memory helper's marks, by viewing seat, with the `place` at which they were found.
        self._marks: dict[int | None, tuple[int, list[list[Mark]]]] = {}
        self._team_turns = sum(map(self._begins_a_team_turn, room.view.history))
        self._allowed: Due | None = None  # overrides `due` once a person has acted

    @property
    def phones_here(self) -> frozenset[int]:
        return self.help.household.phones_here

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
        """What may be said aloud unprompted: the room's view, or a lone person's own, as nobody overhears."""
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
        """Whether the seat whose turn it is has already asked in this turn."""
        return next(event for event in reversed(self.room.history) if isinstance(event, TurnBegan)).again

    @property
    def goal(self) -> str:
        """Of the star that this game is played for, if any."""
        if (star := STAR_OF.get(self.lineup.star)) is None or not self.lineup.people:
            return ""
        if star.goal is Goal.SURE_HITS and not self._non_readers.everybody:
            longest, present = (runs[self.lineup.people[0]] for runs in sure_runs(self.room.history))
            if longest >= SURE_HITS:
                return _("You have the star! Now finish the game.")
            if present:
                return _("A sure hit! One more wins the star.")
        return goal_of(as_played_by(star, tuple(self.lineup.everybody.values())))

    @property
    def only_computers_left(self) -> bool:
        return self.room.turn is not None and all(is_out(self.room, seat) for seat in self.lineup.people)

    @property
    def is_turn_cut_short(self) -> bool:
        """Whether the asker has earned another go, but has had all the asks of a short turn."""
        turn, following = self.room.turn, self.upcoming
        if (
            turn not in self.lineup.rules.short_turns
            or not isinstance(following, TurnBegan)
            or following.again
        ):
            return False
        return (
            any(
                brief.got or brief.lucky or brief.booked
                for brief in briefs(latest_asks(self.room.history, 1))
            )
            and self.goes_again
        )

    def look(self, seat: int | None) -> None:
        """Put that seat's hand up, or with None hide it."""
        self.looker, self.looked_at, self._allowed = seat, self.place, None

    @property
    def pace(self) -> Pace:
        return PACES[self.help.speed]

    @property
    def rate(self) -> float:
        return self.tempo.rate(self.pace)

    @property
    def waits_for_voice(self) -> bool:
        """While a private hand is up, the others can only listen, so even a fast game waits for the voice."""
        pace = self.pace
        return pace.waits_for_voice or bool(pace.scale and self.looker is not None and self.sharing.has_cover)

    @property
    def question(self) -> Asked | None:
        """The ask that is waiting for its answer, if any."""
        last = next(reversed(self.room.history), None)
        return last if isinstance(last, Asked) else None

    @property
    def answered(self) -> Sequence[Event]:
        """The room's events, without an ask that is still open."""
        return self.room.history[:-1] if self.question else self.room.history

    @property
    def tip(self) -> Tip | None:
        """The tip on the prompt line. Each person gets the tip on how to ask in their own first turn."""
        if self.awaited is Due.ASK and self.help.needs_tip(Tip.ASK, self.player_of(self.room.turn or 0)):
            return Tip.ASK
        return self.lesson

    def player_of(self, seat: int) -> int:
        """The person who acts for that seat now. A team's members take it in turns, one ask each."""
        if not (team := self.lineup.seats[seat].team):
            return seat
        return len(self.lineup.seats) + (self._team_turns - (self.room.turn == seat)) % len(team)

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The seats as displayed. Until the game is over, a team shows its acting member's name and face."""
        lineup, team = self.lineup, self.lineup.team
        if team is None or isinstance(next(reversed(self.room.history), None), GameOver):
            return lineup.seats
        player = replace(lineup.everybody[self.player_of(team)], phone=False, team=lineup.seats[team].team)
        return (*lineup.seats[:team], player, *lineup.seats[team + 1 :])

    def cannot_read(self, seat: int | None) -> bool:
        """Whether whoever acts for that seat now cannot read."""
        return seat is not None and self.player_of(seat) in self._non_readers

    @property
    def takes_one_tap(self) -> bool:
        """A small child with only one seat to choose need only tap a card."""
        return self.cannot_read(self.looker) and len(askable(self.shown)) == 1

    @property
    def sharing(self) -> Sharing:
        """How the screen is shared. Only this decides which seats answer and fish for themselves."""
        people, phones = self.lineup.at_the_computer, self.lineup.on_phones
        present = (*people, *self.phones_here.intersection(phones))
        answering = [seat for seat in present if self._is_waited_for(seat)]
        has_open_hands = self.help.household.settings.open_hands
        return Sharing(people, has_open_hands, phones, answering, self.lineup.deck.teaches)

    @property
    def due(self) -> Due:
        return self._allowed or next_due(self.sharing, self.looker, self.room.turn, self.upcoming)

    @property
    def next_looker(self) -> int | None:
        return next_looker(self.sharing, self.looker, self.room.turn, self.upcoming)

    def begin_wait(self) -> None:
        """Start waiting for a person, now that everything before their move has been shown."""
        self.awaited, self.waited, self.idle, self._is_stuck = self.due, 0, 0, False
        self._points_after, event = LONG_WAIT, self.upcoming
        task: tuple[int, type]
        if isinstance(event, HandedOver | Denied | Fished | BookLaid) and self.cannot_read(event.seat):
            # A child cannot read the prompt, so a hand shows each task the first time, after time to look.
            if (task := (self.player_of(event.seat), type(event))) not in self._tasks_met:
                self._points_after = 0 if isinstance(event, Fished) else FIRST_WAIT
            self._tasks_met.add(task)
        elif self.awaited is Due.PHONE_ASK and self.cannot_read(turn := self.room.turn or 0):
            if (task := (self.player_of(turn), Asked)) not in self._tasks_met:
                self._points_after = 0
            self._tasks_met.add(task)

    def end_wait(self) -> None:
        self.awaited = None

    def check_the_wait(self) -> None:
        """Call when the settings, somebody's help or the phones may have changed what is due."""
        if self.awaited and self.awaited is not self.due:
            self.end_wait()

    def wait(self, seconds: float) -> bool:
        """Count time spent waiting, and return whether it has just become time to point the way."""
        if not self.awaited:
            return False
        self.waited, self.idle = self.waited + seconds, self.idle + seconds
        if is_time := self.idle >= self._points_after:
            self._is_stuck, self._points_after = True, math.inf
        return is_time

    def touch(self) -> None:
        """The person has done something, so a hand points only after another long wait."""
        self.idle = 0
        if self._is_stuck:
            self._points_after = LONG_WAIT

    @property
    def needs_pointing(self) -> bool:
        return self.slips >= SLIPS_BEFORE_POINTING or (self.awaited is not None and self._is_stuck)

    def task_of(self, phone: int | None) -> Due | None:
        """ASK, ANSWER, FISH or MATCH, if that is awaited from that phone, or with None from the computer."""
        if phone is None:
            return self.awaited if self.awaited in (Due.ASK, Due.ANSWER, Due.FISH, Due.MATCH) else None
        if self.asker(phone) is not None:
            return Due.ASK
        if self.awaited and self.may_match(phone):
            return Due.MATCH
        return Due.ANSWER if self.may_answer(phone) else Due.FISH if self.may_fish(phone) else None

    def asker(self, phone: int | None) -> int | None:
        """The seat that may ask now from that phone, or with None from the computer."""
        if (turn := self.room.turn) is None or self.awaited not in (Due.ASK, Due.PHONE_ASK):
            return None
        is_theirs = self.awaited is Due.ASK if phone is None else self.player_of(turn) == phone
        return turn if is_theirs else None

    def may_answer(self, phone: int | None) -> bool:
        return self._is_theirs(_ANSWERS, phone)

    def may_fish(self, phone: int | None) -> bool:
        return self._is_theirs(_CATCHES, phone)

    def may_match(self, phone: int | None) -> bool:
        return self._is_theirs(MATCHES, phone)

    @property
    def how_it_goes(self) -> How:
        """The search for a card that is under way."""
        is_shown = self._is_stuck or self.slips >= SLIPS_BEFORE_POINTING
        return How.SHOWN if is_shown else How.SECOND_TRY if self.slips else How.AT_ONCE

    def slip(self) -> None:
        self.slips, self.idle = self.slips + 1, 0

    def lay(self) -> None:
        self._allow(Due.EVENT)

    def answer(self, rank: Rank | None) -> bool:
        """Take an answer, and return whether it is right. After a wrong one, the question stays open."""
        if is_right := rank == (self.upcoming.rank if isinstance(self.upcoming, HandedOver) else None):
            self.has_answered = True
            self._allow(Due.EVENT)
        else:
            self.slip()
        return is_right

    @property
    def is_by_ear(self) -> bool:
        """Whether the open question is spoken but not written. Two slips or a long wait reveal its word."""
        if not (self.question and self.lineup.deck.teaches) or self.needs_pointing:
            return False
        seat, asked = (
            self.question.target,
            self.deck_for(self.player_of(self.question.target)).set_of(self.question.rank),
        )
        can_be_heard = (asked.id, asked.front or asked.places[0]) in self.help.household.heard
        # With one side, to be shown the word would leave only shapes to compare.
        has_one_word = len(asked.places) == 1 and not asked.pictures
        is_theirs_to_find = seat in self.sharing.answering and not self.has_answered
        return is_theirs_to_find and can_be_heard and (has_one_word or self._listens(seat))

    def deck_for(self, person: int | None) -> Deck:
        """As that person, or with None the shared screen, is to see it now."""
        deck = self.lineup.deck
        if not deck.teaches:
            return deck
        seat = self.question.target if self.question and self.looker is None else self.looker
        is_little = self.cannot_read(seat) if person is None else person in self._non_readers
        deck = deck._replace(in_pictures=deck.in_pictures or is_little)
        return deck.asking(*self.front) if self.front else deck

    @property
    def in_writing(self) -> Sequence[Event]:
        """The room's events, without a question that is only spoken, or only a picture."""
        asked = self.question and self.deck_for(None).set_of(self.question.rank)
        is_unwritten = self.is_by_ear or (asked and asked.is_asked_by_picture)
        return self.room.history[:-1] if is_unwritten else self.room.history

    def fish(self, place: int, phone: int | None) -> bool:
        if may := self.may_fish(phone):
            self.touched = place
            self._allow(Due.EVENT)
        return may

    def go_on(self) -> bool:
        if may := self.awaited is Due.COVER:
            self._allow(Due.LOOK)
        return may

    def since_last_look(self, seat: int) -> Sequence[Event]:
        """The room's events since this person's last turn ended, which is when they last looked."""
        history, since, later_turn = self.answered, 0, None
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
        return story_for(self.lineup._replace(deck=self.deck_for(None)))

    def story_for(self, phone: int | None) -> Story:
        """The `Story` that words current events for that phone. A team goes by its acting member's name."""
        story = story_for(self.lineup._replace(deck=self.deck_for(phone)))
        if self.lineup.team is not None:
            return story._replace(names=tuple(seat.name for seat in self.seats), team=self.lineup.team)
        return story if phone is None else story._replace(you=phone)

    def marks(self, view: View) -> list[list[Mark]]:
        """The memory helper's marks, by seat. They are found between asks, and dropped once in doubt."""
        place, found = self._marks.get(view.seat, (0, [[] for _seat in view.hand_sizes]))
        if place != self.place and view.turn is not None and isinstance(self._room.upcoming, Asked | None):
            place, found = self._marks[view.seat] = self.place, marks(view, self.memory)
        since = self.room.history[place:]
        ranks = {event.rank for event in since if isinstance(event, HandedOver | Denied | BookLaid)}
        drawn = {event.seat for event in since if isinstance(event, Fished | Drew)}
        return [
            [] if seat in drawn else [each for each in own if each.rank not in ranks]
            for seat, own in enumerate(found)
        ]

    def remember(self) -> Job[None]:
        """Bring the memory up to date with the events from before the game was resumed."""
        yield from self.memory.catch_up(self.room.history)

    def advance(self) -> Event:
        """Show one more event, and give it as the looker may know it."""
        self._allowed, self.slips, self._is_stuck = None, 0, False
        self.has_answered &= not isinstance(self.upcoming, Asked)
        if not isinstance(self.upcoming, Fished):
            self.touched = None
        self._team_turns += self._begins_a_team_turn(self.upcoming)
        for playback in (self._room, *self._hands.values()):
            playback.advance()
        self.memory.hear(self.room.history[self.memory.heard :])
        return self.shown.history[-1]

    def _begins_a_team_turn(self, event: Event | None) -> bool:
        return isinstance(event, TurnBegan) and bool(self.lineup.seats[event.seat].team)

    def _is_waited_for(self, seat: int) -> bool:
        """A word that is only heard is there to be found, whatever the pace."""
        return PACES[self.help.speed_of(self.player_of(seat))].waits_for_people or self._listens(seat)

    def _listens(self, seat: int) -> bool:
        can = self.lineup.deck.teaches and bool(self.help.household.heard)
        return can and self.help.person(self.player_of(seat)).by_ear

    def _is_theirs(self, dues: Collection[Due], phone: int | None) -> bool:
        """Whether one of `dues` is due from that phone, or with None from the computer."""
        event = self.upcoming
        if not isinstance(event, HandedOver | Denied | Fished | BookLaid):
            return False
        if isinstance(event, Fished) and phone not in (None, self.player_of(event.seat)):
            return False  # in a team, only whoever asked
        # `due`, not `awaited`, so that a person can act before the voice has finished.
        return self.due in dues and event.seat == (
            self.looker if phone is None else self.lineup.seat_of(phone)
        )

    def _allow(self, due: Due) -> None:
        self._allowed = due
        self.end_wait()

    @property
    def _playback(self) -> Playback:
        return self._room if self.looker is None else self._hands[self.looker]


def story_for(lineup: Lineup) -> Story:
    you = lineup.sole_person if lineup.team is None else None
    return Story(lineup.names, lineup.rules.book_size, you, Naming(lineup.deck, bool(lineup.non_readers)))
