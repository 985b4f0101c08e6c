"""Help for somebody who is stuck or has slipped: a word, and a hand that points the way."""

from gofish._base.language import _
from gofish._controller.hot_seat import Due
from gofish._rules.events import HandedOver
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._text.voice import Say
from gofish._ui.system.audio import Effect
from gofish._ui.table import motion, narrator
from gofish._ui.table.table import Table

_NUDGES = {
    Due.ASK: Say.NUDGE,
    Due.FISH: Say.TAP_POND,
    Due.ANSWER: Say.ANSWER,
    Due.MATCH: Say.MATCH,
}


def remark(table: Table, line: Line, *, is_spoken: bool = True) -> None:
    """It stays on the prompt line until the next press, key or event."""
    table.state.remark = line
    table.services.reader.announce(line.text, interrupt=True)
    if table.viewer.lineup.non_readers and is_spoken:
        nudge(table)


def nudge(table: Table) -> None:
    """Point the way, and say it."""
    state = table.state
    if table.waiting in (*_NUDGES, Due.COVER) and table.waiting:
        state.pointing = 0
        if line := _nudge_for(table):
            table.services.audio.hush()
            narrator.say(table, line.clip)


def look_again(table: Table) -> None:
    """After a wrong answer. It is no fault, so it gets no buzzer."""
    assert table.question
    line = table.story.prompt(Prompt.LOOK_AGAIN, table.question.rank)
    table.services.reader.announce(line.text, interrupt=True)
    if not table.teaches:  # the card that was tapped is saying what it is
        table.services.audio.hush()
    table.services.audio.play(Effect.BLIP)
    if table.viewer.needs_pointing:
        nudge(table)
        table.services.reader.announce(_((_nudge_for(table) or Say.ANSWER).value))
        narrator.read_the_way(table)
    else:
        narrator.say(table, Say.LOOK_AGAIN.clip)
        if table.teaches:
            narrator.say(table, narrator.question_line(table, table.question.rank))


def match_again(table: Table) -> None:
    table.services.reader.announce(table.story.prompt(Prompt.NO_MATCH).text, interrupt=True)
    table.services.audio.play(Effect.BLIP)
    narrator.say(table, Say.LOOK_AGAIN.clip)
    narrator.read_the_way(table)


def _nudge_for(table: Table) -> Say | None:
    waiting = table.waiting
    if waiting is Due.ANSWER:
        return Say.TAP_TO_GIVE if isinstance(table.viewer.upcoming, HandedOver) else Say.SAY_GO_FISH
    if waiting is Due.ASK and table.viewer.takes_one_tap:
        return Say.TAP_A_CARD
    if waiting is Due.ASK and table.state.selection.rank:
        return Say.WHOM
    return _NUDGES.get(waiting) if waiting else None


def is_pointer_moving(table: Table) -> bool:
    """The hand shows the way twice, then keeps still."""
    pointing = table.state.pointing
    return pointing is not None and pointing < 2 * motion.POINTING and not table.settings.reduced_motion
