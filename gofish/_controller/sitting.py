"""One sitting: whose move it is, who is looking, and when to save.

The rules finish an ask at once, and the picture catches up. The table reads only `shown`, which moves on
one event at a time and is always the view of whoever is looking.
"""

from dataclasses import replace
from enum import Enum, auto
from itertools import pairwise
from random import Random

from gofish import ai
from gofish._rules.asks import Ask
from gofish._rules.cards import Card
from gofish._rules.events import Event, Fished, HandedOver, TurnBegan
from gofish._rules.view import advanced, before_the_deal, is_out
from gofish._storage.keeper import Keeper
from gofish._storage.record import Record
from gofish._storage.settings import Style
from gofish._words.story import Story


class Due(Enum):
    """What must happen next."""

    EVENT = auto()  # show_next()
    COMPUTER = auto()  # let_computer_ask()
    LOOK = auto()  # look(): open hands changes hands with no cover
    ASK = auto()  # a person: ask()
    FISH = auto()  # a person taps the pond, then show_next()
    GIVE = auto()  # a person drags their cards across, then show_next()
    DONE = auto()  # a person has seen enough: look()
    COVER = auto()  # the next person lifts it: look()
    OVER = auto()


class Sitting:
    def __init__(self, record: Record, keeper: Keeper, *, from_the_deal: bool = False) -> None:
        self._record, self._keeper = record, keeper
        self._game = record.replayed()
        self._rng = Random()
        self.seats, self.rules, self.little_ones = record.seats, record.rules, record.little_ones
        self.people = [number for number, seat in enumerate(self.seats) if seat.is_person]
        self.sole_person = self.people[0] if len(self.people) == 1 else None
        self.story = Story(tuple(seat.name for seat in self.seats), self.sole_person)

        self._latest = self._game.view(self.sole_person)
        self.shown = (
            before_the_deal(self.sole_person, self.rules, len(self.seats)) if from_the_deal else self._latest
        )
        # What everybody in the room may see or hear: the log, the voice and the recap.
        self.public = self.shown

    @property
    def style(self) -> Style:
        return self._keeper.settings.style_for(self.little_ones)

    @property
    def has_cover(self) -> bool:
        return len(self.people) > 1 and not self._keeper.settings.open_hands

    @property
    def looker(self) -> int | None:
        return self.shown.seat

    @property
    def upcoming(self) -> Event | None:
        """The next event, as the looker may see it."""
        done = len(self.shown.history)
        return self._latest.history[done] if done < len(self._latest.history) else None

    @property
    def hand_to_come(self) -> tuple[Card, ...]:
        """The looker's own hand, as it will be once the picture has caught up."""
        return self._latest.hand

    @property
    def due(self) -> Due:
        event, turn = self.upcoming, self.shown.turn
        if self.next_looker != self.looker:
            if self._keeper.settings.open_hands:
                return Due.LOOK
            return Due.COVER if self.looker is None else Due.DONE
        if event is None:
            return Due.OVER if turn is None else Due.ASK if turn in self.people else Due.COMPUTER
        if self.style.hands_on and isinstance(event, Fished | HandedOver) and event.seat == self.looker:
            return Due.FISH if isinstance(event, Fished) else Due.GIVE
        return Due.EVENT

    @property
    def next_looker(self) -> int | None:
        """Who should be looking before anything more is shown."""
        if len(self.people) < 2:
            return self.looker
        event, turn = self.upcoming, self.shown.turn
        if event is None and turn is None:
            return self.looker
        if self._keeper.settings.open_hands:
            acts = isinstance(event, TurnBegan) or (isinstance(event, HandedOver) and self.style.hands_on)
            seat = getattr(event, "seat", None) if acts else None if event else turn
            return seat if seat in self.people else self.looker
        if self.looker is None:
            return turn if event is None and turn in self.people else None
        return self.looker if self.looker == (event.seat if isinstance(event, TurnBegan) else turn) else None

    @property
    def goes_again(self) -> bool:
        """Whether the seat due has already asked in this turn."""
        turns = (event for event in reversed(self.shown.history) if isinstance(event, TurnBegan))
        return next(turns).again

    @property
    def only_computers_left(self) -> bool:
        return self.shown.turn is not None and all(is_out(self.shown, seat) for seat in self.people)

    @property
    def finished(self) -> Record:
        """The record holds the pack's order, so it is given out only once the game is over."""
        assert self._game.turn is None
        return self._record

    def missed_by(self, seat: int) -> int:
        """The first event after this person's last turn, which is when they last looked."""
        turns = [
            (n, event.seat) for n, event in enumerate(self.public.history) if isinstance(event, TurnBegan)
        ]
        return max((n for (_, was), (n, now) in pairwise(turns) if was == seat != now), default=0)

    def show_next(self) -> Event:
        event, done = self.upcoming, len(self.shown.history)
        assert event is not None
        self.shown = advanced(self.shown, event)
        self.public = advanced(self.public, self._game.view(self.public.seat).history[done])
        return event

    def look(self) -> None:
        """Hide the hand, or show the next person's."""
        seat, done = self.next_looker, len(self.shown.history)
        self._latest = self._game.view(seat)
        self.shown = advanced(
            before_the_deal(seat, self.rules, len(self.seats)), *self._latest.history[:done]
        )

    def ask(self, ask: Ask) -> None:
        assert self.due is Due.ASK
        self._play(ask)
        self._save()

    def let_computer_ask(self) -> None:
        self._play(self._computers_ask())
        self._save()

    def skip_to_result(self) -> None:
        assert self.only_computers_left
        if self._game.turn is not None:
            while self._game.turn is not None:
                self._play(self._computers_ask())
            self._save()
        self.shown, self.public = self._latest, self._game.view(self.public.seat)

    def toggle_helper(self, seat: int) -> None:
        self.seats = tuple(
            replace(s, helper=not s.helper) if n == seat else s for n, s in enumerate(self.seats)
        )
        if self._game.turn is not None:
            self._record = replace(self._record, seats=self.seats)
            self._save()

    def _computers_ask(self) -> Ask:
        seat = self._game.turn
        assert seat is not None
        return ai.choose(self._game.view(seat), self.seats[seat].player, self._rng).ask

    def _play(self, ask: Ask) -> None:
        self._game.play(ask)
        self._record = replace(self._record, asks=(*self._record.asks, ask))
        self._latest = self._game.view(self.looker)

    def _save(self) -> None:
        self._keeper.save(self._record, finished=self._game.turn is None)
