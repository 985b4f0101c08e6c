"""A hint as a person is given it, at the table or on a phone."""

from gofish._rules.asks import Ask
from gofish._rules.view import View
from gofish._words import reasons
from gofish._words.phrases import Line
from gofish._words.prompts import Prompt
from gofish._words.story import Story
from gofish.ai._coach import hint
from gofish.ai._memory import Memory


def hint_for(
    view: View, memory: Memory, story: Story, *, is_little: bool, has_helper: bool
) -> tuple[Ask, Line]:
    """A little one is told only what to do, and anybody else why."""
    reason = hint(view, memory, sure_first=is_little or has_helper)
    if is_little:
        return reason.ask, story.prompt(Prompt.TRY, reason.ask.rank, reason.ask.target)
    return reason.ask, reasons.told(reason, story.names, story.naming)
