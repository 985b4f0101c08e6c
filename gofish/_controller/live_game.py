"""The game that is on the table: its match, its clock, what each seat has been shown, and people's moves."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import assert_never

from gofish._controller.clock import Clock
from gofish._controller.commands import (
    GiveAnswer,
    GoOn,
    HearAgain,
    MakeAsk,
    MatchCard,
    Move,
    TakeCard,
    TakeHint,
)
from gofish._controller.hints import Hint, hint_for, known_hits, pointing_at
from gofish._controller.hot_seat import Due
from gofish._controller.housekeeper import Housekeeper
from gofish._controller.match import Match
from gofish._controller.practice import Practice
from gofish._controller.timing import Beat, Step
from gofish._controller.viewer import Playback, Viewer
from gofish._rules.cards import Card
from gofish._rules.events import Asked
from gofish._rules.view import View
from gofish._text.voice import Tip


class LiveGame:
    """`phones` has a playback for each person who plays on a phone."""

    def __init__(
        self, match: Match, viewer: Viewer, phones: Mapping[int, Playback], housekeeper: Housekeeper
    ) -> None:
        self.match, self.viewer, self._phones = match, viewer, phones
        self._mark_tip = partial(housekeeper.mark_tips, viewer.help)
        self.clock = Clock(viewer, self._think, lambda tip: self._mark_tip([tip]))
        self._hint: Hint | None = None  # for the ask that is awaited
        self._hinted: set[int | None] = set()  # the phones that asked for the hint; None is the computer
        self.practice = Practice(match, viewer) if viewer.lineup.deck.teaches else None

    @property
    def is_all_shown(self) -> bool:
        return self.viewer.awaited is Due.OVER

    def tick(self, seconds: float) -> Step | None:
        if self.practice:
            self.practice.follow()
        step = self.clock.tick(seconds)
        if self.practice and step and step.beat is Beat.EVENT and isinstance(step.event, Asked):
            self.practice.choose_the_side(step.event)
        if step and step.beat is Beat.WAIT and step.due in (Due.ASK, Due.PHONE_ASK):
            self._point_for_a_little_one(self.viewer.room.turn or 0, is_on_a_phone=step.due is Due.PHONE_ASK)
        return step

    def view_of(self, phone: int, *, is_over: bool = False) -> View:
        """That phone's view. Until the results, it never runs ahead of the shared screen."""
        playback = self._phones[phone]
        while playback.upcoming and (playback.place < self.viewer.place or is_over):
            playback.advance()
        return playback.view

    def hint_for(self, phone: int) -> Hint | None:
        return self._hint if phone in self._hinted else None

    def matching_for(self, phone: int) -> tuple[Sequence[Card], Card | None]:
        """The cards that this phone has lifted towards its books, and the one that a hand points at."""
        if not (self.practice and self.viewer.may_match(phone) and (book := self.practice.book)):
            return (), None
        matching = self.practice.matching
        return matching.lifted, matching.next_to_tap(book) if self.viewer.needs_pointing else None

    def take(self, move: Move, phone: int | None) -> bool:
        """Take a move from that phone, or with None from the computer. A late or doubled move is refused."""
        viewer = self.viewer
        if move.at != viewer.place:
            return False
        if self.practice:
            self.practice.follow()
        match move:
            case GoOn():
                return viewer.go_on()
            case TakeCard(place):
                return viewer.fish(place, phone)
            case HearAgain() if viewer.may_answer(phone):
                self.clock.tell(Step(Beat.REPEAT))
                return True
            case GiveAnswer(rank) if viewer.may_answer(phone):
                if not (is_right := viewer.answer(rank)) and phone is None:
                    self.clock.tell(Step(Beat.SLIP))
                if self.practice:
                    self.practice.finder = phone
                    if is_right:
                        self.practice.note()
                return is_right
            case MatchCard(card) if self.practice and viewer.may_match(phone):
                self.practice.finder, is_right = phone, self.practice.tap(card)
                if phone is None or viewer.lineup.team is not None:
                    self.clock.tell(Step(Beat.MATCHED if is_right else Beat.SLIP))
                return is_right
            case TakeHint() if (seat := viewer.asker(phone)) is not None:
                self._give_a_hint(seat, phone)
                return True
            case MakeAsk(ask, at, card) if (seat := viewer.asker(phone)) is not None:
                if is_made := self.match.ask(seat, ask, at):
                    self._hint, self._hinted = None, set()
                    viewer.end_wait()
                    if self.practice:
                        self.practice.held_out = card
                    if phone is None:
                        self._mark_tip([Tip.ASK], seat if viewer.lineup.team is None else None)
                return is_made
            case HearAgain() | GiveAnswer() | MatchCard() | TakeHint() | MakeAsk():
                return False
            case _:
                assert_never(move)

    def use_stand_in(self) -> None:
        self.match.use_stand_in()
        self.viewer.fault = ""

    def _think(self) -> None:
        self.match.think()
        self.viewer.fault = self.match.fault

    def _point_for_a_little_one(self, seat: int, *, is_on_a_phone: bool) -> None:
        """At the only ask that she has, or in Family pairs at a hit that the whole room could know."""
        viewer, phone = self.viewer, self.viewer.player_of(seat) if is_on_a_phone else None
        if not viewer.cannot_read(seat):
            return
        asks = (viewer.shown if phone is None else self.view_of(phone)).legal_asks
        hits = known_hits(asks, viewer.marks(viewer.room)) if viewer.lineup.kind.evens_out else []
        if hits or len(asks) == 1:
            self._hint, self._hinted = pointing_at((hits or asks)[0]), {phone}
            if phone is None:
                self.clock.tell(Step(Beat.HINT, hint=self._hint))

    def _give_a_hint(self, seat: int, phone: int | None) -> None:
        """One ask has one hint, which is counted once however often it is looked at."""
        viewer = self.viewer
        if self._hint is None:
            self.match.note_hint(seat)
            view, has_helper = (
                viewer.shown if phone is None else self.view_of(phone),
                viewer.help.has_helper(viewer.player_of(seat)),
            )
            self._hint = hint_for(
                view, viewer.memory, is_little=viewer.cannot_read(seat), has_helper=has_helper
            )
        self._hinted.add(phone)
        if phone is None:
            self.clock.tell(Step(Beat.HINT, hint=self._hint))
