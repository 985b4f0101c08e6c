"""Paces one game: the clock shows the next event, lets a computer think, or waits for a person."""

import math
from collections import deque
from collections.abc import Callable, Iterator
from itertools import dropwhile

from gofish._controller import timing
from gofish._controller.hot_seat import Due
from gofish._controller.reactions import manner_of
from gofish._controller.recap import briefs
from gofish._controller.timing import Beat, Step
from gofish._controller.viewer import Viewer
from gofish._rules.events import Asked, BookLaid, Denied, Event, Fished, HandedOver, TurnBegan
from gofish._text.voice import Tip

Script = Iterator[Step | None]  # None: there is nothing more to show until the next tick


class Clock:
    """`think` gives the computer that is due one step of thought. `on_tip` is told of each tip given."""

    def __init__(self, viewer: Viewer, think: Callable[[], object], on_tip: Callable[[Tip], object]) -> None:
        self._viewer, self._tempo, self._think, self._on_tip = viewer, viewer.tempo, think, on_tip
        self.is_talking = False  # whether the window's voice is speaking; some steps wait for it to finish
        self._script = self._whole_game()
        self._news = deque[Step]()
        self._left = 0.0  # seconds left of the step that is showing
        self._now = 0.0  # real seconds of play

    def tell(self, step: Step) -> None:
        """Show this at the next tick, without cutting short the step that is showing."""
        self._news.append(step)

    def tick(self, seconds: float) -> Step | None:
        self._now += seconds
        if self._viewer.wait(seconds):
            self.tell(Step(Beat.NUDGE))
        if (rate := self._viewer.rate) == math.inf:
            self._left = 0
        elif seconds:
            # If a step overruns, the next is shortened to match, but by one tick at most.
            self._left = max(self._left - seconds * rate, -seconds)
        if self._news:
            return self._news.popleft()
        if step := next(self._script) if self._left <= 0 else None:
            self._left += step.seconds
        return step

    def _whole_game(self) -> Script:
        while True:
            match due := self._viewer.due:
                case Due.EVENT:
                    yield from self._next_event()
                case Due.COMPUTER:
                    yield from self._computers_ask()
                case Due.LOOK:
                    yield from self._change_hands()
                case _:
                    yield from self._wait(due)

    def _next_event(self) -> Script:
        viewer, tempo, upcoming = self._viewer, self._tempo, self._viewer.upcoming
        if isinstance(upcoming, Asked):
            tempo.is_brisk = self._is_brisk(upcoming)
            tempo.is_own_ask = viewer.lineup.people == [upcoming.seat] and not viewer.pace.is_chatty
            yield from self._until_quiet()
        elif isinstance(upcoming, HandedOver | Denied | BookLaid) and not tempo.is_brisk:
            yield from self._until_quiet()
        elif viewer.is_turn_cut_short:
            yield Step(Beat.PAUSE, timing.TURN_CUT)
        event, tip = viewer.advance(), self._new_tip()
        is_answered = (
            viewer.has_answered and isinstance(event, HandedOver | Denied) and event.seat == viewer.looker
        )
        # Behind a cover only the asker is watching. The others listen, and the answer waits for the voice.
        is_unwatched = viewer.sharing.has_cover and viewer.looker is not None
        is_own = (tempo.is_own_ask or is_unwatched) if isinstance(event, Asked) else is_answered
        yield from timing.steps_of(viewer.shown, viewer.upcoming, is_own=is_own)
        if tip and not tempo.is_hurried and viewer.pace.scale:
            yield from self._until_quiet()
            viewer.lesson = tip
            self._on_tip(tip)
            yield Step(Beat.TIP, timing.TIP)
            yield from self._until_quiet()
            viewer.lesson = None

    def _computers_ask(self) -> Script:
        viewer, self._tempo.is_hurried = self._viewer, False
        asker = viewer.seats[viewer.room.turn or 0]
        yield None  # choosing an ask and saving it take time, so they get a tick of their own
        while viewer.upcoming is None:
            self._think()
            yield None
        if self._is_brisk(viewer.upcoming):
            yield Step(Beat.PAUSE, timing.BRISK_THINK)
        else:
            yield Step(
                Beat.PAUSE, timing.THINK * (manner_of(asker).ponders if viewer.pace.waits_for_voice else 1)
            )

    def _change_hands(self) -> Script:
        viewer, seat = self._viewer, self._viewer.next_looker
        has_cover, was_up = viewer.sharing.has_cover, viewer.looker is not None
        since = dropwhile(lambda event: not isinstance(event, Asked), viewer.answered[viewer.looked_at :])
        unwatched = tuple(briefs(list(since))) if was_up and has_cover else ()
        if has_cover and not was_up and viewer.waited < timing.LOOK_AWAY:
            # Real seconds, so that even a fast or hurried game gives the others time to look away.
            until = self._now + timing.LOOK_AWAY - viewer.waited
            yield Step(Beat.LOOK_AWAY)
            while self._now < until:
                yield None
        if was_up and has_cover and not viewer.question:
            self._tempo.is_hurried = False
            yield Step(Beat.PAUSE, timing.LAST_GLANCE)
        if viewer.shown.hand:
            yield Step(Beat.HAND_DOWN, timing.FLIP)
        viewer.look(seat)
        yield Step(Beat.HAND_UP, timing.MOVE)
        if unwatched and viewer.pace.scale:
            self._tempo.is_hurried = False
            yield Step(Beat.RETELL, timing.retelling_time(len(unwatched)), retold=unwatched)

    def _wait(self, due: Due) -> Script:
        self._tempo.is_hurried = False
        self._viewer.begin_wait()
        yield Step(Beat.WAIT, due=due)
        while self._viewer.awaited:
            yield None
        yield Step(Beat.WAIT_OVER, due=due)

    def _until_quiet(self) -> Script:
        while self.is_talking and self._viewer.waits_for_voice:
            yield None

    def _is_brisk(self, ask: Event | None) -> bool:
        seats = self._viewer.seats
        is_between_computers = isinstance(ask, Asked) and seats[ask.seat].level and seats[ask.target].level
        return bool(is_between_computers) and not self._viewer.pace.is_chatty

    def _new_tip(self) -> Tip | None:
        """The tip for the latest event, if somebody has not seen it: tips teach the rules during play."""
        viewer, view = self._viewer, self._viewer.room
        could_hurry = viewer.lineup.at_the_computer and not viewer.lineup.non_readers.everybody
        match view.history[-1]:
            case TurnBegan(seat=seat) if self._tempo.is_brisk and viewer.seats[seat].level and could_hurry:
                tip = Tip.HURRY
            case HandedOver() | Fished(shown=True) if (
                viewer.lineup.team == view.turn or view.turn in view.rules.short_turns
            ):
                return None  # their tips promise the asker another go
            case HandedOver():
                tip = Tip.HIT
            case Denied() if viewer.due in (Due.FISH, Due.PHONE_FISH):
                return None  # the prompt to fish is about to say the same thing
            case Denied():
                tip = Tip.MISS if view.stock_size else Tip.DRY
            case Fished(shown=True):
                tip = Tip.LUCKY_STRICT if view.rules.strict_books and view.rules.book_size == 4 else Tip.LUCKY
            case BookLaid():
                tip = Tip.PAIR if view.rules.book_size == 2 else Tip.BOOK
            case _:
                return None
        return tip if viewer.help.needs_tip(tip) else None
