"""Help for a person: a hint, the memory helper's marks, and a second opinion after the game."""

from collections.abc import Sequence
from enum import Enum, auto
from math import exp
from statistics import fmean
from typing import NamedTuple

from gofish._rules.cards import RANKS, Rank
from gofish._rules.seats import Level
from gofish._rules.view import Ask, View
from gofish._text.reasons import Reason
from gofish.ai._closer_odds import count_closely
from gofish.ai._explain import can_wait, explain
from gofish.ai._judge import Worth, worths
from gofish.ai._knowledge import Knowledge
from gofish.ai._levels import is_circling
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds

# In chances of winning.
JUST_AS_GOOD = 0.01
CLEARLY_BETTER = 0.02
_MISTAKE = 0.03
_HALF_MARKS = 0.06  # the error, in log odds, that scores about half


class Mark(NamedTuple):
    rank: Rank
    held: int  # at least


class Verdict(Enum):
    FORCED = auto()
    BEST = auto()  # the hint's own ask
    JUST_AS_GOOD = auto()
    SURE_HIT = auto()  # what the hint gives beside the memory helper
    LOOSE = auto()
    MISTAKE = auto()


class Opinion(NamedTuple):
    verdict: Verdict
    coach: Reason
    choices: dict[Ask, Worth]  # the best first
    odds: Odds  # the count that it rests on


def hint(view: View, memory: Memory, *, sure_first: bool = False) -> Reason:
    """`sure_first` is for a little one, or beside the memory helper, whose marks it must not contradict."""
    odds = count_closely(view, memory)
    advised = _advised(view, memory, worths(view, memory, odds), sure_first)
    return explain(view, memory, advised, Level.EXPERT, odds)


def marks(knowledge: Knowledge) -> list[list[Mark]]:
    """For each seat, what the whole table knows it to hold."""
    return [
        [Mark(RANKS[place], held) for place, held in enumerate(known) if held] for known in knowledge.known
    ]


def opinion(view: View, memory: Memory, ask: Ask) -> Opinion:
    """Judges an ask by what the asker could know then, never by how it turned out."""
    odds = count_closely(view, memory)
    choices = worths(view, memory, odds)
    advised = _advised(view, memory, choices, sure_first=False)
    behind = choices[ask].cost - choices[advised].cost
    if len(choices) == 1:
        verdict = Verdict.FORCED
    elif ask == advised:
        verdict = Verdict.BEST
    elif behind < JUST_AS_GOOD:
        verdict = Verdict.JUST_AS_GOOD
    elif ask == _advised(view, memory, choices, sure_first=True):
        verdict = Verdict.SURE_HIT
    else:
        verdict = Verdict.MISTAKE if behind >= _MISTAKE else Verdict.LOOSE
    return Opinion(verdict, explain(view, memory, advised, Level.EXPERT, odds), choices, odds)


def accuracy(errors: Sequence[float]) -> int | None:
    """From 0 to 100, over the asks in which there was a choice."""
    return round(100 * fmean(exp(-0.7 * error / _HALF_MARKS) for error in errors)) if errors else None


def _advised(view: View, memory: Memory, choices: dict[Ask, Worth], sure_first: bool) -> Ask:
    """A sure ask is held back only if that is clearly better, and nobody can take it away."""
    if is_circling(view, memory):
        return max(choices, key=lambda ask: choices[ask].hit)
    best, sure = next(iter(choices)), [ask for ask, worth in choices.items() if worth.hit == 1]
    if not sure or best in sure:
        return best
    if sure_first or choices[sure[0]].cost < CLEARLY_BETTER:
        return sure[0]
    return next((ask for ask in sure if not can_wait(view, memory, ask, best)), best)
