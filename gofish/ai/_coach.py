"""Help for a person: a hint, the memory helper's marks, and a second opinion after the game."""

import random
from dataclasses import dataclass
from typing import NamedTuple

from gofish._reasons import Reason
from gofish._rules.asks import Ask
from gofish._rules.cards import PLACE, RANKS, Rank
from gofish._rules.seats import Level
from gofish._rules.view import View
from gofish.ai._explain import explain
from gofish.ai._knowledge import Knowledge
from gofish.ai._levels import decide, expert
from gofish.ai._memory import Memory
from gofish.ai._odds import count_cards

_GOOD_ENOUGH = 0.75


class Mark(NamedTuple):
    rank: Rank
    held: int  # at least


@dataclass(frozen=True, slots=True)
class Opinion:
    coach: Reason
    chance: float  # of the ask that was made
    at_stake: int  # cards riding on a sure ask that the coach would have made instead


def hint(view: View, memory: Memory) -> Reason:
    return explain(view, memory, decide(expert, view, memory, random.Random(0)), Level.EXPERT)


def marks(knowledge: Knowledge) -> list[list[Mark]]:
    """For each seat, what the whole table knows it to hold."""
    return [
        [Mark(RANKS[place], held) for place, held in enumerate(known) if held] for known in knowledge.known
    ]


def opinion(view: View, memory: Memory, ask: Ask) -> Opinion:
    """Judges an ask by what the asker could know then, never by how it turned out."""
    coach = hint(view, memory)
    odds, rank = count_cards(view, memory), PLACE[coach.ask.rank]
    let_go = coach.chance == 1 and odds.of(ask) < _GOOD_ENOUGH
    at_stake = odds.mine[rank] + max(1, memory.known[coach.ask.target][rank])
    return Opinion(coach, odds.of(ask), at_stake if let_go else 0)
