"""The first game teaches itself: each new thing is explained once, and a hand points the way."""

from dataclasses import replace

from gofish._match.hot_seat import Due
from gofish._rules.events import BookLaid, Denied, Fished, HandedOver
from gofish._settings import Tip
from gofish._ui.table import motion, narrator
from gofish._ui.table.table import Table
from gofish._words.spoken import Say

FIRST = Tip.ASK
_NUDGES = {Due.ASK: Say.NUDGE, Due.FISH: Say.TAP_POND, Due.GIVE: Say.GIVE, Due.DONE: Say.DONE}


def is_new(table: Table, tip: Tip) -> bool:
    return bool(table.viewer.lineup.people) and table.preset.tip_key(tip) not in table.settings.lessons_seen


def mark_given(table: Table, *tips: Tip) -> None:
    if new := [table.preset.tip_key(tip) for tip in tips if is_new(table, tip)]:
        table.services.settings.save(
            replace(table.settings, lessons_seen=(*table.settings.lessons_seen, *new))
        )


def skip(table: Table) -> None:
    mark_given(table, *Tip)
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
    if state.waiting:
        state.pointing = 0
        if (
            line := Say.WHOM
            if state.waiting is Due.ASK and state.selection.rank
            else _NUDGES.get(state.waiting)
        ):
            table.services.audio.hush()
            narrator.say(table, line.clip)


def is_pointer_moving(table: Table) -> bool:
    """The hand shows the way twice, then keeps still."""
    pointing = table.state.pointing
    return pointing is not None and pointing < 2 * motion.POINTING and not table.settings.reduced_motion
