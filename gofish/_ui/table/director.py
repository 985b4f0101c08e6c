"""Shows each step that the controller gives, and keeps the picture moving between steps."""

import math
from typing import assert_never

from gofish._base.faces import Mood
from gofish._controller import timing
from gofish._controller.commands import Do, Talking
from gofish._controller.hints import Hint
from gofish._controller.hot_seat import Due
from gofish._controller.timing import Beat, Step
from gofish._rules.events import Dealt, Fished, HandedOver
from gofish._rules.view import held_ranks, is_out
from gofish._text.voice import Say, Tip, tip_clip
from gofish._ui.system.audio import Effect
from gofish._ui.table import ahead, motion, narrator, nudges, prompting
from gofish._ui.table.beats import Beats
from gofish._ui.table.selection import Selection
from gofish._ui.table.table import Flourish, Retelling, Table


class Director:
    def __init__(self, table: Table) -> None:
        self._table, self._state, self._viewer = table, table.state, table.viewer
        self._beats = Beats(table)
        self._has_guided = self._was_talking = False
        room = self._viewer.room
        if room.turn is not None:
            self._state.out = {seat for seat in range(len(table.seats)) if is_out(room, seat)}
        self._beats.recall_the_last_ask()

    def resume(self) -> None:
        """The table is in view again, and the settings may have changed."""
        self._state.piles.is_calm = self._table.settings.reduced_motion
        self._refresh()

    def reword(self) -> None:
        for bubble in self._state.bubbles.values():
            bubble.words = ""
        if self._state.recap and (seat := self._viewer.next_looker) is not None:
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

    def show(self, step: Step) -> None:
        table, state, viewer = self._table, self._state, self._viewer
        state.retelling = None
        match step.beat:
            case Beat.EVENT:
                assert step.event
                state.remark, quip = None, narrator.quip(table)
                narrator.tell_latest_event(table, quip)
                self._beats.begin(step.event, quip.text if quip else "")
            case Beat.DEAL:
                self._beats.deal(step)
            case Beat.HOLD_UP:
                self._beats.hold_up(step)
            case Beat.FLOURISH:
                state.flourish = Flourish(is_lucky=isinstance(step.event, Fished))
            case Beat.PUT_AWAY:
                self._beats.put_away(step)
            case Beat.SETTLED:
                self._beats.end(step.event)
                if not isinstance(step.event, Dealt):
                    self._refresh()
            case Beat.PAUSE:
                pass
            case Beat.TIP:
                narrator.say(
                    table, tip_clip(viewer.lesson) if viewer.lesson and not viewer.tempo.is_hurried else None
                )
            case Beat.LOOK_AWAY:
                state.says_look_away = True
                narrator.say(table, Say.LOOK_AWAY.clip)
            case Beat.HAND_DOWN:
                self._beats.hand_down(step)
            case Beat.HAND_UP:
                self._beats.hand_up(step)
                self._refresh()
            case Beat.RETELL:
                state.retelling = Retelling(step.retold, step.seconds - timing.RETELL_HOLD)
                narrator.say(table, Say.LOOK.clip)
            case Beat.WAIT:
                self._begin_wait(step.due)
            case Beat.HINT:
                assert step.hint
                self._show_a_hint(step.hint)
            case Beat.MATCHED:
                table.services.audio.play(Effect.PICK_UP)
                narrator.read_the_matched(table)
            case Beat.SLIP if viewer.awaited is Due.MATCH:
                nudges.match_again(table)
            case Beat.SLIP:
                self.let_go()
                nudges.look_again(table)
            case Beat.REPEAT:
                narrator.say_the_question_again(table)
            case Beat.NUDGE if viewer.waited < timing.FIRST_WAIT:  # the voice is still saying what to do
                state.pointing = 0
            case Beat.NUDGE:
                nudges.nudge(table)
            case Beat.WAIT_OVER:
                self._end_wait(step.due)
            case _:
                assert_never(step.beat)
        self._lift_the_matched()
        if not viewer.pace.scale:
            self._move(math.inf)
        self._report()

    def update(self, seconds: float) -> bool:
        """Says whether anything has changed."""
        state, rate = self._state, self._viewer.rate
        moved = self._move(rate if rate == math.inf else seconds * rate) | self._fade_reactions(seconds)
        moved |= nudges.is_pointer_moving(self._table)
        if state.pointing is not None:
            state.pointing += seconds
        if state.piles.is_moving:
            ahead.turning_cards(self._table)
        if state.selection.drag:
            self._table.send(Do.TOUCH)
        self._report()
        return moved or not self._viewer.awaited

    def _lift_the_matched(self) -> None:
        state, viewer = self._state, self._viewer
        if state.piles.matched != viewer.lifted:
            state.piles.matched = viewer.lifted
            state.settle(motion.LIFT)
        if viewer.awaited is Due.MATCH and viewer.needs_pointing and state.pointing is None:
            state.pointing = 0

    def _report(self) -> None:
        if self._was_talking != (is_talking := self._table.services.audio.is_talking):
            self._was_talking = is_talking
            self._table.send(Talking(is_talking))

    def _move(self, passed: float) -> bool:
        state = self._state
        growing = [bubble for bubble in state.bubbles.values() if bubble.age < motion.POP]
        moved = state.piles.is_moving or state.ripple is not None or bool(growing)
        for ageing in (state.flourish, state.retelling, *growing):
            if ageing:
                ageing.age += passed
        if state.question is not None:
            moved |= state.question < timing.MOVE
            state.question += passed
        state.piles.update(passed)
        state.ripple_age += passed
        if state.ripple_age >= motion.RIPPLE:
            state.ripple = None
        return moved

    def _fade_reactions(self, seconds: float) -> bool:
        """In real time, so that faces answer at any pace. A question stays until it is answered."""
        state, changed = self._state, False
        for seat, reaction in list(state.reactions.items()):
            changed |= reaction.age < motion.HOP and not state.piles.is_calm
            reaction.age += seconds
            if reaction.age > motion.REACTION and reaction.mood is not Mood.ASKING:
                changed = True
                del state.reactions[seat]
        return changed

    def _begin_wait(self, due: Due | None) -> None:
        table, state, viewer = self._table, self._state, self._viewer
        if due is Due.OVER:
            return
        self.let_go()
        if due is Due.COVER and viewer.next_looker is not None:
            state.recap = prompting.recap(table, viewer.next_looker)
        narrator.tell_wait(table, with_guide=not self._has_guided)
        if due is Due.ASK:
            self._has_guided |= table.services.reader.is_on
            ahead.a_press(table)
            if viewer.cannot_read(viewer.looker) and len(ranks := held_ranks(viewer.shown)) == 1:
                state.select(Selection(ranks[0]))  # so that one card does not look like a choice
            if viewer.tip:
                state.pointing = 0
                narrator.say(table, Say.TAP_A_CARD.clip if viewer.takes_one_tap else tip_clip(Tip.ASK))

    def _end_wait(self, due: Due | None) -> None:
        state, answer, held = self._state, self._viewer.upcoming, self._state.selection
        state.remark = state.pointing = state.recap = None
        # Cards that have been held out fly on from where they are.
        is_given = due is Due.ANSWER and isinstance(answer, HandedOver) and answer.rank == held.rank
        state.select(held if is_given else held.cleared)
        if due not in (Due.FISH, Due.PHONE_FISH, Due.MATCH):  # a "Go fish!" or a card may still be heard
            self._table.services.audio.hush()
        self._table.services.ahead.clear()

    def _show_a_hint(self, hint: Hint) -> None:
        """The cards rise, aimed at their seat."""
        self._state.select(Selection(hint.reason.ask.rank, hint.reason.ask.target))
        nudges.remark(self._table, hint.line(self._viewer.story), is_spoken=not hint.is_unasked)
        self._state.proof = hint.proof
        if hint.points:
            self._state.pointing = 0

    def _refresh(self) -> None:
        viewer = self._viewer
        is_helped = viewer.looker is not None and viewer.help.has_helper(viewer.player_of(viewer.looker))
        self._state.log = prompting.log_lines(self._table)
        # Others may glance at a shared screen, and a hand's own marks would show its ranks.
        self._state.marks = viewer.marks(viewer.unguarded) if is_helped else []
