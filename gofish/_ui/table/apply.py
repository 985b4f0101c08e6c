"""The one place where an intent changes the table."""

from typing import assert_never

from gofish._controller.commands import (
    Do,
    GiveAnswer,
    GoOn,
    HearAgain,
    MakeAsk,
    MatchCard,
    TakeCard,
    TakeHint,
)
from gofish._controller.hot_seat import Due
from gofish._rules.view import Ask
from gofish._text.prompts import Prompt
from gofish._ui.system.audio import Effect
from gofish._ui.table import narrator, nudges
from gofish._ui.table.interpret import Act, Aim, Deed, Refuse
from gofish._ui.table.selection import Selection
from gofish._ui.table.table import Table


def apply(intent: Deed, table: Table) -> None:
    state, audio = table.state, table.services.audio
    match intent:
        case Selection():
            _select(table, intent)
        case Aim(selection):
            _select(table, selection)
            narrator.read_aim(table)
        case Refuse(why, selection):
            state.select(selection)
            audio.play(Effect.NO)
            nudges.remark(table, why)
        case Ask():
            table.send(MakeAsk(intent, table.viewer.place, state.selection.card))
            audio.play(Effect.DROP)
        case GiveAnswer(rank):
            state.select(Selection(rank, drag=state.selection.drag, card=state.selection.card))
            table.send(intent)
        case TakeCard() if not table.waiting:  # while "Go fish!" is still being said
            table.send(intent)
            _hurry(table)
        case MatchCard() | TakeCard() | HearAgain():
            table.send(intent)
        case Act.HINT if table.waiting is Due.ASK:
            table.send(TakeHint(table.viewer.place))
        case Act.HINT:
            audio.play(Effect.NO)
            nudges.remark(table, table.story.prompt(Prompt.NO_HINT))
        case Act.PROCEED:
            table.send(GoOn(table.viewer.place))
        case Act.HURRY:
            _hurry(table)
        case Act.SKIP_TIPS:
            table.send(Do.SKIP_TIPS)
            state.pointing = None
            _hurry(table)
        case Act.READ_HAND:
            narrator.read_hand(table)
        case Act.READ_TABLE:
            narrator.read_table(table)
        case Act.READ_LAST_ASK:
            narrator.read_last_ask(table)
        case _:
            assert_never(intent)


def notice_input(table: Table) -> None:
    """Any press or key shows that the person is there, and has read the last remark."""
    state = table.state
    state.pointing = state.remark = state.proof = None
    table.send(Do.TOUCH)


def _hurry(table: Table) -> None:
    table.services.audio.hush()
    table.send(Do.HURRY)


def _select(table: Table, selection: Selection) -> None:
    before = table.state.selection
    if selection.rank not in (None, before.rank) or (
        before.card and selection.card not in (None, before.card)
    ):
        table.services.audio.play(Effect.PICK_UP)
    elif before.carried and not selection.drag:
        table.services.audio.play(Effect.DROP)
    table.state.select(selection)
