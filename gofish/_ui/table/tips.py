"""The first game teaches itself: each new thing is explained once, and a hand points the way."""

from gofish._base.language import _
from gofish._controller.commands import MarkTips
from gofish._controller.hot_seat import Due
from gofish._rules.events import BookLaid, Denied, Fished, HandedOver, TurnBegan
from gofish._text.prompts import Prompt
from gofish._text.voice import Say, Tip, word_line
from gofish._ui.system.audio import Effect
from gofish._ui.table import motion, narrator
from gofish._ui.table.table import Table

FIRST = Tip.ASK
_NUDGES = {
    Due.ASK: Say.NUDGE,
    Due.FISH: Say.TAP_POND,
    Due.DONE: Say.DONE,
    Due.ANSWER: Say.ANSWER,
    Due.ANSWER_ALOUD: Say.ANSWER,
}


def is_new(table: Table, tip: Tip) -> bool:
    """How to ask is shown to each person in their own turn. The rest are shown to the room."""
    return table.viewer.help.needs_tip(tip, _pupil(table, tip))


def mark_given(table: Table, tip: Tip) -> None:
    table.send(MarkTips([tip], _pupil(table, tip)))


def _pupil(table: Table, tip: Tip) -> int | None:
    looker = table.viewer.looker
    return table.viewer.player_of(looker) if tip is FIRST and looker is not None else None


def skip(table: Table) -> None:
    table.send(MarkTips(list(Tip)))
    table.state.tip = table.state.pointing = None


def for_latest_event(table: Table) -> Tip | None:
    """If it is the first of its kind."""
    view = table.viewer.room
    match view.history[-1]:
        case TurnBegan(seat=seat) if table.state.is_brisk and table.seats[seat].level and _could_hurry(table):
            tip = Tip.HURRY
        case HandedOver():
            tip = Tip.HIT
        case Denied() if table.viewer.due in (Due.FISH, Due.PHONE_FISH):
            return None  # the prompt is about to say it
        case Denied():
            tip = Tip.MISS if view.stock_size else Tip.DRY
        case Fished(shown=True):
            tip = Tip.LUCKY_STRICT if view.rules.strict_books and view.rules.book_size == 4 else Tip.LUCKY
        case BookLaid():
            tip = Tip.PAIR if view.rules.book_size == 2 else Tip.BOOK
        case _:
            return None
    return tip if is_new(table, tip) else None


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
    table.state.remark = None if table.viewer.is_by_ear else line
    table.services.reader.announce(line.text, interrupt=True)
    if not table.has_words:  # the card that was tapped is saying what it is
        table.services.audio.hush()
    table.services.audio.play(Effect.BLIP)
    if table.viewer.needs_pointing:
        nudge(table)
        table.services.reader.announce(_((_nudge_for(table) or Say.ANSWER).value))
    else:
        narrator.say(table, Say.LOOK_AGAIN.clip)
        if table.has_words:
            deck = table.viewer.lineup.cards
            narrator.say(table, word_line(deck, deck.set_of(table.question.rank)))


def _nudge_for(table: Table) -> Say | None:
    waiting = table.waiting
    if waiting is Due.ANSWER:
        return Say.TAP_TO_GIVE if isinstance(table.viewer.upcoming, HandedOver) else Say.SAY_GO_FISH
    if waiting is Due.ASK and table.takes_one_tap:
        return Say.TAP_A_CARD
    if waiting is Due.ASK and table.state.selection.rank:
        return Say.WHOM
    return _NUDGES.get(waiting) if waiting else None


def is_pointer_moving(table: Table) -> bool:
    """The hand shows the way twice, then keeps still."""
    pointing = table.state.pointing
    return pointing is not None and pointing < 2 * motion.POINTING and not table.settings.reduced_motion


def _could_hurry(table: Table) -> bool:
    return bool(table.viewer.lineup.at_the_computer) and not table.kind.for_non_readers
