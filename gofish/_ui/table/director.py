"""Keeps the picture catching up with the game: runs one script after another until a person is needed."""

import math

from gofish._base.faces import Mood
from gofish._controller.commands import Do, TakeCard
from gofish._controller.hot_seat import Due
from gofish._controller.reactions import manner_of
from gofish._controller.recap import briefs
from gofish._controller.viewer import LONG_WAIT
from gofish._rules.events import Asked, BookLaid, Dealt, Denied, Event, HandedOver, TurnBegan
from gofish._rules.view import is_out
from gofish._text.voice import Say, Tip, tip_clip
from gofish._ui.table import ahead, motion, narrator, prompting, tips
from gofish._ui.table.beats import Beats, Script, Until
from gofish._ui.table.table import Retelling, Table

_ON_A_PHONE = (Due.PHONE_ASK, Due.PHONE_ANSWER, Due.PHONE_FISH)
_TIMED = (Due.ANSWER, Due.FISH, Due.PHONE_ANSWER, Due.PHONE_FISH)  # the table may do these for a person


class Director:
    def __init__(self, table: Table) -> None:
        self._table, self._state, self._viewer = table, table.state, table.viewer
        self._beats = Beats(table)
        self._script: Script | None = None
        self._delay = 0.0  # until the script's next move
        self._is_listening = self._is_hurried = self._has_guided = False
        self._shown_wait: Due | None = None  # the wait whose prompt, tip and pointer are up
        self._slips = self._run = 0  # wrong answers shown so far; brisk hits in a row
        self._repeats = self._viewer.repeats
        self._pointed_out: set[type] = set()
        room = self._viewer.room
        if room.turn is not None:
            self._state.out = {seat for seat in range(len(table.seats)) if is_out(room, seat)}
        self._beats.recall_the_last_ask()

    def resume(self) -> None:
        """The table is in view again, and the settings may have changed what is due."""
        table, state = self._table, self._state
        state.piles.is_calm = table.settings.reduced_motion
        self._refresh()
        wants_its_tip = table.waiting is Due.ASK and not state.tip and tips.is_new(table, tips.FIRST)
        if wants_its_tip:
            self._viewer.end_wait()
        self._viewer.check_the_wait()
        self._follow_the_wait(0)

    def reword(self) -> None:
        for bubble in self._state.bubbles.values():
            bubble.words = ""
        if self._state.recap and (seat := self._table.viewer.next_looker) is not None:
            self._state.recap = prompting.recap(self._table, seat)
        self._refresh()

    def refit(self) -> None:
        """After a resize everything is at once where it belongs, and a drag is let go."""
        self._state.piles.layout = self._table.layout
        if self._state.selection.drag:
            self.let_go()
        self._state.settle(0)

    def let_go(self) -> None:
        self._state.remark = None
        self._state.select(self._state.selection.cleared)

    def hurry(self) -> None:
        """Rush to the end of this ask, or to the next thing that a person must do."""
        self._is_hurried, self._state.retelling = True, None
        self._table.services.audio.hush()

    def _follow_the_wait(self, seconds: float) -> bool:
        """The controller judges an answer and ends a wait. This shows it, and says if a slip is news."""
        table, state, viewer, was = self._table, self._state, self._viewer, self._shown_wait
        if was in _TIMED:
            # A person's time begins once the question has ended, and again whenever they touch anything.
            is_held = table.services.audio.is_talking or state.selection.drag
            viewer.waited = 0 if is_held else min(viewer.waited, state.idle)
        viewer.wait(seconds)
        if self._repeats != viewer.repeats:
            self._repeats = viewer.repeats
            narrator.say_the_question_again(table)
        if was and not table.waiting:
            self._shown_wait = state.remark = state.tip = state.pointing = state.recap = state.retelling = (
                None
            )
            # Cards that have been held out fly on from where they are.
            answer, held = viewer.upcoming, state.selection
            is_given = was is Due.ANSWER and isinstance(answer, HandedOver) and answer.rank == held.rank
            state.select(held if is_given else held.cleared)
            if was not in (Due.FISH, Due.PHONE_FISH):  # the one who said "Go fish!" may still be speaking
                table.services.audio.hush()
            table.services.ahead.clear()
        elif was is Due.ANSWER and viewer.slips > self._slips:
            self._slips = viewer.slips
            self.let_go()
            tips.look_again(table)
            return True
        return False

    def update(self, seconds: float) -> bool:
        """Says whether anything has changed."""
        state, scale = self._state, self._table.viewer.pace.scale
        haste = motion.HURRY if self._is_hurried else motion.RUN[min(self._run, len(motion.RUN) - 1)]
        passed = seconds / scale * haste if scale else math.inf
        is_watched = state.retelling or not (self._shown_wait is Due.COVER or state.says_look_away)
        state.unwatched_for = 0 if is_watched else state.unwatched_for + seconds
        moved = self._move(passed) | self._fade_reactions(seconds)
        moved |= self._follow_the_wait(seconds)
        if self._shown_wait:
            return self._wait(seconds) or moved
        self._delay = max(self._delay - passed, -seconds)
        while self._delay <= 0 and not (self._is_listening and self._voice_holds_the_game):
            self._is_listening = False
            self._script = self._script or self._next_script()
            if self._script is None:
                break
            beat = next(self._script, None)
            if beat is None:
                self._script = None
            elif beat is Until.NEXT_FRAME:
                break
            elif beat is Until.QUIET:
                self._is_listening = True
            elif scale:
                self._delay += beat
            else:
                self._move(math.inf)
        if state.piles.is_moving:
            ahead.turning_cards(self._table)
        return True

    @property
    def _voice_holds_the_game(self) -> bool:
        return self._table.services.audio.is_talking and self._table.waits_for_voice and not self._run

    def _move(self, passed: float) -> bool:
        state = self._state
        growing = [bubble for bubble in state.bubbles.values() if bubble.age < motion.POP]
        moved = state.piles.is_moving or state.ripple is not None or bool(growing)
        if state.flourish:
            state.flourish.age += passed
        if state.question is not None:
            moved |= state.question < motion.QUESTION
            state.question += passed
        state.piles.update(passed)
        for bubble in growing:
            bubble.age += passed
        if state.retelling:
            moved, state.retelling.age = True, state.retelling.age + passed
            state.retelling = None if state.retelling.is_over else state.retelling
        state.ripple_age += passed
        if state.ripple_age >= motion.RIPPLE:
            state.ripple = None
        return moved

    def _fade_reactions(self, seconds: float) -> bool:
        """By the clock, so that faces answer at any speed. A question stays until it is answered."""
        state, changed = self._state, False
        for seat, reaction in list(state.reactions.items()):
            changed |= reaction.age < motion.HOP and not state.piles.is_calm
            reaction.age += seconds
            if reaction.age > motion.REACTION and reaction.mood is not Mood.ASKING:
                changed = True
                del state.reactions[seat]
        return changed

    def _wait(self, seconds: float) -> bool:
        """A long pause gets one nudge."""
        state, was_pointing = self._state, tips.is_pointer_moving(self._table)
        needs_a_nudge = state.idle < LONG_WAIT <= state.idle + seconds and self._shown_wait not in _ON_A_PHONE
        state.idle += seconds
        if state.pointing is not None:
            state.pointing += seconds
        if needs_a_nudge:
            tips.nudge(self._table)
        return needs_a_nudge or was_pointing

    def _next_script(self) -> Script | None:
        match due := self._viewer.due:
            case Due.EVENT:
                return self._show()
            case Due.COMPUTER | Due.PHONE_ASK if self._state.retelling:
                return iter([Until.NEXT_FRAME])
            case Due.COMPUTER:
                return self._think()
            case Due.LOOK:
                return self._change_hands()
        self._begin_wait(due)
        return None

    def _begin_wait(self, due: Due) -> None:
        table, state = self._table, self._state
        self._delay, self._is_hurried, self._run, self._slips = 0, False, 0, self._viewer.slips
        self._shown_wait, state.idle = due, 0
        self._viewer.begin_wait()
        if due is Due.OVER:
            table.send(Do.FINISH)
            return
        self.let_go()
        early_catch, state.early_catch = state.early_catch, None
        if due is Due.FISH and early_catch is not None:
            table.send(TakeCard(early_catch, self._viewer.place))
            return
        if due is Due.ASK and self._viewer.looker in state.unseen_catches:
            state.unseen_catches.remove(self._viewer.looker)
            state.remark = prompting.last_fished(table)
        if due is Due.COVER and table.viewer.next_looker is not None:
            state.recap = prompting.recap(table, table.viewer.next_looker)
        narrator.tell_wait(table, with_guide=not self._has_guided)
        if due is Due.ASK:
            self._has_guided |= table.services.reader.is_on
            ahead.a_press(table)
            if tips.is_new(table, tips.FIRST):
                state.tip, state.pointing = tips.FIRST, 0
                narrator.say(table, Say.TAP_A_CARD.clip if table.takes_one_tap else tip_clip(tips.FIRST))
        elif due in (Due.FISH, Due.ANSWER) and table.is_little(self._viewer.looker):
            # A child cannot read the prompt, so each thing to do is shown the first time.
            kind = type(self._viewer.upcoming)
            if kind not in self._pointed_out:
                self._pointed_out.add(kind)
                tips.nudge(table)

    def _refresh(self) -> None:
        looker = self._viewer.looker
        is_helped = looker is not None and self._table.has_helper(looker)
        self._state.log = prompting.log_lines(self._table)
        # Others may glance at a shared screen, and a hand's own marks would show its ranks.
        self._state.marks = self._viewer.marks(self._viewer.unguarded) if is_helped else []

    def _think(self) -> Script:
        self._is_hurried = False
        table, seat = self._table, self._viewer.room.turn
        # The decision and its save get a frame to themselves.
        yield Until.NEXT_FRAME
        while self._viewer.upcoming is None and self._viewer.room.turn is not None:
            table.send(Do.THINK)
            yield Until.NEXT_FRAME
        if self._is_brisk(self._viewer.upcoming):
            yield motion.BRISK_THINK
        else:
            self._run = 0
            yield motion.THINK * (
                manner_of(table.seats[seat or 0]).ponders if table.viewer.pace.waits_for_voice else 1
            )

    def _is_brisk(self, ask: Event | None) -> bool:
        seats = self._table.seats
        is_between_computers = isinstance(ask, Asked) and seats[ask.seat].level and seats[ask.target].level
        return bool(is_between_computers) and not self._viewer.pace.is_chatty

    def _look_away(self) -> Script:
        """By the clock, so that no pace and no hurry puts a hand up while the room is still watching."""
        state = self._state
        if state.unwatched_for < motion.LOOK_AWAY:
            state.says_look_away = True
            narrator.say(self._table, Say.LOOK_AWAY.clip)
            while state.unwatched_for < motion.LOOK_AWAY:
                yield Until.NEXT_FRAME
            state.says_look_away = False

    def _change_hands(self) -> Script:
        table, viewer = self._table, self._viewer
        unwatched = briefs(viewer.room.history[viewer.looked_at :]) if viewer.looker is not None else []
        self._state.marks = []
        if viewer.looker is None and viewer.sharing.has_cover:
            yield from self._look_away()
        yield from self._beats.change_hands()
        if unwatched and table.viewer.sharing.has_cover and table.viewer.pace.scale:
            self._state.retelling = Retelling(unwatched)
            narrator.say(table, Say.LOOK.clip)
        self._refresh()

    def _show(self) -> Script:
        table, state = self._table, self._state
        upcoming = self._viewer.upcoming
        if isinstance(upcoming, Asked):
            state.is_brisk = self._is_brisk(upcoming)
            yield Until.QUIET
        elif isinstance(upcoming, HandedOver | Denied | BookLaid) and not state.is_brisk:
            yield Until.QUIET
        event = self._viewer.advance()
        state.remark = None
        quip = None if self._is_hurried else narrator.quip(table)
        narrator.tell_latest_event(table, quip, aloud=not self._is_hurried)
        tip = tips.for_latest_event(table)
        yield from self._beats.act(event, quip.text if quip else "")
        if isinstance(event, TurnBegan):
            self._run = self._run + 1 if event.again and state.is_brisk else 0
        if not isinstance(event, Dealt):
            self._refresh()
        if tip and not self._is_hurried and table.viewer.pace.scale:
            yield from self._teach(tip)

    def _teach(self, tip: Tip) -> Script:
        yield Until.QUIET
        self._state.tip = tip
        tips.mark_given(self._table, tip)
        if not self._is_hurried:
            narrator.say(self._table, tip_clip(tip))
        yield motion.TIP
        yield Until.QUIET
        self._state.tip = None
