"""The table's words: the prompt line, which always says what to do next, the log and the cover's recap."""

from collections import Counter

from gofish._match.hot_seat import Due
from gofish._rules.cards import Rank
from gofish._rules.events import Asked, BookLaid, Dealt, Denied, Fished, HandedOver
from gofish._ui.table.state import Recap
from gofish._ui.table.table import Table
from gofish._words.phrases import Line, listed
from gofish._words.prompts import EARLIER, Prompt
from gofish._words.spoken import tip_text
from gofish._words.story import by_ask

_RECAP_LINES = 5
_LOG_LINES = 2


def current_prompt(table: Table) -> Line:
    state, story = table.state, table.story
    held = state.selection
    if state.remark:
        return state.remark
    if state.tip and not held.rank and not (state.waiting and (held.drag or table.services.by_keys)):
        return Line(tip_text(state.tip))
    if giving := table.giving:
        return story.prompt(Prompt.GIVE, giving.rank, giving.asker)
    match state.waiting:
        case Due.ASK:
            return _while_asking(table)
        case Due.FISH:
            return story.prompt(Prompt.FISH)
        case Due.DONE if state.catch:
            return story.prompt(Prompt.FISHED, state.catch.rank, card=story.naming.card(state.catch))
        case Due.DONE:
            return story.prompt(Prompt.TURN_OVER)
        case Due.COVER:
            return story.prompt(Prompt.COVER, seat=table.next_looker)
    return _caption(table)


def latest_asks(table: Table) -> list[Line]:
    history, start, asks = table.viewer.room.history, table.viewer.place, 0
    while start and asks < _LOG_LINES:
        start -= 1
        asks += isinstance(history[start], Asked)
    return table.story.lines(history[start:])


def recap(table: Table, seat: int) -> Recap:
    """The latest asks since that person last looked, and what they lost in all of them."""
    story, missed = table.story, table.viewer.missed_by(seat)
    asks = by_ask(missed)
    shown = asks if len(asks) <= _RECAP_LINES else asks[1 - _RECAP_LINES :]
    lines = [story.line(ask) for ask in shown] or [story.prompt(Prompt.LOOK_AWAY)]
    if shown is not asks:
        lines.insert(0, Line(EARLIER.of(len(asks) - len(shown))))
    lost = Counter[Rank]()
    for event in missed:
        if isinstance(event, HandedOver) and event.seat == seat:
            lost[event.rank] += event.count
    cards = listed([story.naming.counted(count, rank) for rank, count in lost.items()])
    return Recap(lines, story.prompt(Prompt.LOST, cards=cards).text if lost else "")


def _caption(table: Table) -> Line:
    """What is happening. "Go fish!" is in a bubble, so the question stays here while it is answered."""
    event = next(
        (event for event in reversed(table.viewer.unguarded.history) if type(event) is not Denied), None
    )
    match event:
        case None | Dealt():
            return table.story.prompt(Prompt.DEALING)
        case Fished(card=card) if card:
            return Line(table.story.sentence(event), card.rank)
        case Asked() | HandedOver() | BookLaid():
            return Line(table.story.sentence(event), event.rank)
    return Line(table.story.sentence(event))


def _while_asking(table: Table) -> Line:
    held, aimed, story = table.state.selection, table.aimed, table.story
    if held.band:
        return story.prompt(Prompt.BAND if held.rank else Prompt.EMPTY_BAND, held.rank)
    if held.rank and aimed is not None:
        enter = Prompt.ENTER_OR_ARROWS if len(table.targets) > 1 else Prompt.ENTER
        prompt = Prompt.LET_GO if held.carried else Prompt.CLICK if held.target is None else enter
        return story.prompt(prompt, held.rank, aimed)
    if held.rank:
        return story.prompt(Prompt.CARRY if held.carried else Prompt.WHOM, held.rank)
    if table.services.by_keys:
        return story.prompt(Prompt.PICK_BY_KEYS)
    if table.viewer.goes_again:
        return story.prompt(Prompt.PICK_AGAIN)
    return story.prompt(Prompt.PICK_NAMED if story.you is None else Prompt.PICK, seat=table.viewer.looker)
