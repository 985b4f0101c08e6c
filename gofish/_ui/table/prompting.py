"""The table's words: the prompt line, which always says what to do next, the log and the cover's recap."""

from collections import Counter

from gofish._controller.hot_seat import Due
from gofish._controller.prompts import prompt_for
from gofish._controller.recap import missed_by
from gofish._rules.cards import Rank
from gofish._text.phrases import Line, listed
from gofish._text.prompts import Prompt
from gofish._text.story import latest_asks
from gofish._ui.table.table import Recap, Table

_LOG_LINES = 2


def current_prompt(table: Table) -> Line:
    """The controller's, unless there is a remark, or the cards in hand call for other words."""
    viewer, held = table.viewer, table.state.selection
    if table.state.remark:
        return table.state.remark
    if table.waiting is Due.ASK and held.rank:
        return _while_choosing(table)
    if table.waiting is Due.ANSWER and held.rank and held.target is not None:
        return table.story.prompt(Prompt.ENTER_GIVES, held.rank)
    return prompt_for(viewer, viewer.unguarded, None, by_keys=table.services.by_keys)


def log_lines(table: Table) -> list[Line]:
    return table.viewer.story.lines(latest_asks(table.viewer.in_writing, _LOG_LINES))


def recap(table: Table, seat: int) -> Recap:
    """Every ask since that person last looked, and what they lost in all of them."""
    story, missed, lost = table.story, missed_by(seat, table.viewer.since_last_look(seat)), Counter[Rank]()
    for brief, times, _events in missed:
        lost[brief.rank] += brief.got * times if brief.target == seat else 0
    cards = listed([story.naming.counted(count, rank) for rank, count in lost.items() if count])
    return Recap(missed, story.prompt(Prompt.LOST, cards=cards).text if cards else "")


def _while_choosing(table: Table) -> Line:
    held, aimed, story = table.state.selection, table.aimed, table.story_of_the_held
    if held.rank and aimed is not None:
        enter = Prompt.ENTER_OR_ARROWS if len(table.targets) > 1 else Prompt.ENTER
        prompt = Prompt.LET_GO if held.carried else Prompt.CLICK if held.target is None else enter
        return story.prompt(prompt, held.rank, aimed)
    return story.prompt(Prompt.CARRY if held.carried else Prompt.WHOM, held.rank)
