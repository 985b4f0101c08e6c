"""The table's words: the prompt line, which always says what to do next, the log and the cover's recap."""

from collections import Counter

from gofish._base.language import _
from gofish._controller.hot_seat import Due
from gofish._controller.recap import missed_by
from gofish._rules.cards import Rank
from gofish._rules.events import Fished
from gofish._text.phrases import Line, listed
from gofish._text.prompts import Prompt
from gofish._text.story import latest_asks
from gofish._text.voice import Say, Tip, tip_text
from gofish._ui.table.table import Recap, Table

_LOG_LINES = 2


def current_prompt(table: Table) -> Line:
    state, story = table.state, table.story
    held = state.selection
    if state.remark:
        return state.remark
    if table.viewer.is_by_ear and not held.rank and table.question:
        is_here = table.question.target == table.viewer.looker
        return story.prompt(Prompt.LISTEN if is_here else Prompt.LISTEN_NAMED, seat=table.question.target)
    if state.tip and not held.rank and not (table.waiting and (held.drag or table.services.by_keys)):
        is_by_tap = state.tip is Tip.ASK and table.takes_one_tap
        return Line(_(Say.TAP_A_CARD.value) if is_by_tap else tip_text(state.tip))
    match table.waiting:
        case Due.ASK:
            return _while_asking(table)
        case Due.ANSWER if ask := table.question:
            if held.rank and held.target is not None:
                return story.prompt(Prompt.ENTER_GIVES, held.rank)
            return story.prompt(
                Prompt.ANSWER_BY_KEYS if table.services.by_keys else Prompt.YOUR_ANSWER, ask.rank
            )
        case Due.PHONE_FISH:
            return story.prompt(Prompt.PHONE_FISH, seat=table.viewer.room.turn)
        case Due.FISH:
            return story.prompt(Prompt.FISH_BY_KEYS if table.services.by_keys else Prompt.FISH)
        case Due.DONE if state.catch:
            return story.prompt(Prompt.FISHED, state.catch.rank, card=story.naming.card(state.catch))
        case Due.DONE if table.viewer.looker != table.viewer.room.turn:
            return story.prompt(Prompt.YOUR_CARDS, seat=table.viewer.looker)
        case Due.DONE:
            return story.prompt(Prompt.TURN_OVER)
        case Due.COVER:
            is_their_turn = table.viewer.next_looker == table.viewer.room.turn
            return story.prompt(
                Prompt.COVER if is_their_turn else Prompt.FIRST_LOOK, seat=table.viewer.next_looker
            )
        case Due.ANSWER_ALOUD | Due.PHONE_ANSWER if ask := table.question:
            return story.prompt(
                Prompt.ANSWER if table.waiting is Due.ANSWER_ALOUD else Prompt.PHONE_ANSWER,
                ask.rank,
                ask.target,
            )
        case Due.PHONE_ASK:
            turn = table.viewer.room.turn
            return story.prompt(
                Prompt.PHONE_ASK if turn in table.viewer.phones_here else Prompt.PHONE_AWAY, seat=turn
            )
    return story.caption(table.viewer.unguarded.history)


def log_lines(table: Table) -> list[Line]:
    return table.viewer.story.lines(latest_asks(table.viewer.in_writing, _LOG_LINES))


def last_fished(table: Table) -> Line | None:
    """For somebody whose hand was hidden when they fished, since the one they asked was answering."""
    view, story = table.viewer.shown, table.story
    cards = (
        event.card
        for event in reversed(view.history)
        if isinstance(event, Fished) and event.seat == view.seat
    )
    card = next(cards, None)
    return (
        story.prompt(Prompt.FISHED, card.rank, card=story.naming.card(card))
        if card in view.hand and card
        else None
    )


def recap(table: Table, seat: int) -> Recap:
    """Every ask since that person last looked, and what they lost in all of them."""
    story, missed, lost = table.story, missed_by(seat, table.viewer.since_last_look(seat)), Counter[Rank]()
    for brief, times, _events in missed:
        lost[brief.rank] += brief.got * times if brief.target == seat else 0
    cards = listed([story.naming.counted(count, rank) for rank, count in lost.items() if count])
    return Recap(missed, story.prompt(Prompt.LOST, cards=cards).text if cards else "")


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
    if table.viewer.lineup.team is not None:
        by_pointer = Prompt.TAP_NAMED if table.takes_one_tap else Prompt.PICK_NAMED
        return story.prompt(
            Prompt.KEYS_NAMED if table.services.by_keys else by_pointer, seat=table.viewer.looker
        )
    if table.services.by_keys:
        return story.prompt(Prompt.PICK_BY_KEYS)
    if table.takes_one_tap:
        return story.prompt(Prompt.PICK_BY_TAP)
    if table.viewer.goes_again:
        return story.prompt(Prompt.PICK_AGAIN)
    return story.prompt(Prompt.PICK_NAMED if story.you is None else Prompt.PICK, seat=table.viewer.looker)
