"""The one place where an intent changes the table."""

from typing import assert_never

from gofish._controller.commands import GiveAnswer, GoOn, HearAgain, MakeAsk, TakeCard, TakeHint
from gofish._controller.hot_seat import Due
from gofish._rules.view import Ask
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._ui.system.audio import Effect
from gofish._ui.table import narrator, tips
from gofish._ui.table.director import Director
from gofish._ui.table.interpret import Act, Aim, Deed, FishEarly, Refuse
from gofish._ui.table.selection import Selection
from gofish._ui.table.table import Table


def apply(intent: Deed, table: Table, director: Director) -> None:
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
            _remark(table, why)
        case Ask():
            table.send(MakeAsk(intent, table.viewer.place))
            audio.play(Effect.DROP)
            tips.mark_given(table, tips.FIRST)
        case GiveAnswer(rank):
            state.select(Selection(rank, drag=state.selection.drag))
            table.send(intent)
        case TakeCard() | HearAgain():
            table.send(intent)
        case Act.HINT if table.waiting is Due.ASK and table.viewer.looker is not None:
            table.send(TakeHint(table.viewer.place))
            _show_a_hint(table, table.viewer.looker)
        case Act.HINT:
            audio.play(Effect.NO)
            _remark(table, table.story.prompt(Prompt.NO_HINT))
        case Act.PROCEED:
            table.send(GoOn(table.viewer.place))
        case FishEarly(place):
            state.early_catch = place
            director.hurry()
        case Act.HURRY:
            director.hurry()
        case Act.SKIP_TIPS:
            tips.skip(table)
            director.hurry()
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
    state.idle, state.pointing, state.remark, state.proof = 0, None, None, None


def _show_a_hint(table: Table, seat: int) -> None:
    """Beside the memory helper it is a picture: the cards rise, and the hand carries them to their seat."""
    reason, line = table.viewer.hint(table.viewer.shown)
    table.state.select(Selection(reason.ask.rank, reason.ask.target))
    _remark(table, line)
    table.state.proof = reason if reason.chance == 1 else None
    if table.is_little(seat) or table.has_helper(seat):
        table.state.pointing = 0


def _select(table: Table, selection: Selection) -> None:
    before = table.state.selection
    if selection.rank not in (None, before.rank):
        table.services.audio.play(Effect.PICK_UP)
    elif before.carried and not selection.drag:
        table.services.audio.play(Effect.DROP)
    table.state.select(selection)


def _remark(table: Table, line: Line) -> None:
    table.state.remark = line
    table.services.reader.announce(line.text, interrupt=True)
    if table.viewer.lineup.has_non_readers:
        tips.nudge(table)
