"""The one place where an intent changes the table."""

from collections.abc import Callable

from gofish._controller.hot_seat import Due
from gofish._controller.viewer import hint_for
from gofish._rules.view import Ask
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._ui.routes import Go, NoteHint, Request, SendAsk
from gofish._ui.system.audio import Effect
from gofish._ui.table import narrator, tips
from gofish._ui.table.director import Director
from gofish._ui.table.interpret import Aim, Do, Intent, Refuse, Select
from gofish._ui.table.selection import Selection
from gofish._ui.table.table import Table


def apply(intent: Intent, table: Table, director: Director, request: Callable[[Request], None]) -> None:
    state, audio = table.state, table.services.audio
    match intent:
        case Select(selection):
            _select(table, selection)
        case Aim(selection):
            _select(table, selection)
            narrator.read_aim(table)
        case Refuse(why, selection):
            state.select(selection)
            audio.play(Effect.NO)
            _remark(table, why)
        case Ask():
            assert table.viewer.looker is not None
            request(SendAsk(table.viewer.looker, intent, table.viewer.place))
            audio.hush()
            audio.play(Effect.DROP)
            tips.mark_given(table, tips.FIRST)
            director.end_wait()
        case Do.HINT if state.waiting is Due.ASK and table.viewer.looker is not None:
            request(NoteHint(table.viewer.looker))
            _show_a_hint(table, table.viewer.looker)
        case Do.HINT:
            audio.play(Effect.NO)
            _remark(table, table.story.prompt(Prompt.NO_HINT))
        case Do.PROCEED:
            director.proceed()
        case Do.HURRY:
            director.hurry()
        case Do.SKIP_TIPS:
            tips.skip(table)
            director.hurry()
        case Do.READ_HAND:
            narrator.read_hand(table)
        case Do.READ_TABLE:
            narrator.read_table(table)
        case Do.READ_LAST_ASK:
            narrator.read_last_ask(table)
        case Go():
            request(intent)


def notice_input(table: Table) -> None:
    """Any press or key shows that the person is there, and has read the last remark."""
    state = table.state
    state.idle, state.pointing, state.remark = 0, None, None


def _show_a_hint(table: Table, seat: int) -> None:
    """Beside the memory helper it is a picture: the cards rise, and the hand carries them to their seat."""
    viewer, is_little, has_helper = table.viewer, table.is_little(seat), table.company.has_helper(seat)
    ask, line = hint_for(viewer.shown, viewer.memory, table.story, is_little=is_little, has_helper=has_helper)
    table.state.select(Selection(ask.rank, ask.target))
    _remark(table, line)
    if is_little or has_helper:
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
