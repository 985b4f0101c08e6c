"""The first game teaches itself: each new thing is explained once, and a hand points the way."""

from gofish._controller.commands import MarkTips
from gofish._controller.hot_seat import Due
from gofish._rules.events import BookLaid, Denied, Fished, HandedOver
from gofish._text.voice import Say, Tip
from gofish._ui.table import motion, narrator
from gofish._ui.table.table import Table

FIRST = Tip.ASK
_NUDGES = {
    Due.ASK: Say.NUDGE,
    Due.FISH: Say.TAP_POND,
    Due.GIVE: Say.GIVE,
    Due.DONE: Say.DONE,
    Due.ANSWER: Say.ANSWER,
}


def is_new(table: Table, tip: Tip) -> bool:
    """How to ask is shown to each person in their own turn. The rest are shown to the room."""
    return table.viewer.help.needs_tip(tip, table.viewer.looker if tip is FIRST else None)


def mark_given(table: Table, tip: Tip) -> None:
    table.send(MarkTips([tip], table.viewer.looker if tip is FIRST else None))


def skip(table: Table) -> None:
    table.send(MarkTips(list(Tip)))
    table.state.tip = table.state.pointing = None


def for_latest_event(table: Table) -> Tip | None:
    """If it is the first of its kind."""
    view = table.viewer.room
    match view.history[-1]:
        case HandedOver():
            tip = Tip.HIT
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


def _nudge_for(table: Table) -> Say | None:
    waiting = table.waiting
    if table.says_go_fish:
        return Say.SAY_GO_FISH
    if waiting in (Due.ASK, Due.GIVE) and table.takes_one_tap:
        return Say.TAP_A_CARD if waiting is Due.ASK else Say.TAP_TO_GIVE
    if waiting is Due.ASK and table.state.selection.rank:
        return Say.WHOM
    return _NUDGES.get(waiting) if waiting else None


def is_pointer_moving(table: Table) -> bool:
    """The hand shows the way twice, then keeps still."""
    pointing = table.state.pointing
    return pointing is not None and pointing < 2 * motion.POINTING and not table.settings.reduced_motion
