"""A hint, as both the window and a phone show it."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish._rules.cards import Card
from gofish._rules.view import Ask, View
from gofish._text import reasons
from gofish._text.phrases import Line
from gofish._text.prompts import Prompt
from gofish._text.reasons import Reason, Why
from gofish._text.story import Story
from gofish.ai._coach import Mark, hint
from gofish.ai._memory import Memory


class Hint(NamedTuple):
    reason: Reason
    is_for_a_little_one: bool
    points: bool  # whether a pointing hand also shows the suggested ask
    is_unasked: bool = False
    card: Card | None = None  # of the rank to ask for, whose side gives it its name

    @property
    def proof(self) -> Reason | None:
        """The hint's reason if the ask is sure to hit, or else None."""
        return self.reason if self.reason.chance == 1 else None

    def line(self, story: Story) -> Line:
        """A little one is told only what to ask. Anybody else is also told why."""
        story = story.with_a_card(self.card)
        if self.is_for_a_little_one:
            return story.prompt(Prompt.TRY, self.reason.ask.rank, self.reason.ask.target)
        return reasons.told(self.reason, story.names, story.naming)


def hint_for(view: View, memory: Memory, *, is_little: bool, has_helper: bool) -> Hint:
    """Prefers a sure hit for a little one, and with the memory helper on, so as to agree with its marks."""
    reason = hint(view, memory, sure_first=is_little or has_helper)
    card = next(card for card in view.hand if card.rank == reason.ask.rank)
    return Hint(reason, is_little, is_little or has_helper, card=card)


def pointing_at(ask: Ask) -> Hint:
    """For a little one who has not asked for a hint. It is not counted as one."""
    return Hint(Reason(Why.GUESS, ask, 0), is_for_a_little_one=True, points=True, is_unasked=True)


def known_hits(asks: Sequence[Ask], marks: Sequence[Sequence[Mark]]) -> list[Ask]:
    return [ask for ask in asks if any(mark.held and mark.rank == ask.rank for mark in marks[ask.target])]
