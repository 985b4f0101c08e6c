"""Help for a person: a hint, the memory helper's marks, and a second opinion after the game."""

from collections.abc import Iterable, Mapping
from enum import Enum
from statistics import fmean
from typing import NamedTuple

from gofish._base.language import N_
from gofish._rules.cards import RANKS, Rank
from gofish._rules.seats import Level
from gofish._rules.view import Ask, View
from gofish._text.reasons import Reason
from gofish.ai._closer_odds import count_closely
from gofish.ai._count import Certain, certainties
from gofish.ai._explain import explain, secret_kept
from gofish.ai._judge import Worth, can_wait, worths
from gofish.ai._levels import is_circling
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds

# Differences between two asks' chances of winning.
JUST_AS_GOOD = 0.01
CLEARLY_BETTER = 0.02
_MISTAKE = 0.05
_REAL_CHOICE = 0.04  # the least gap between the best and worst asks, in log odds, that counts for accuracy
_MARKS_A_WIN = 300  # accuracy falls by at most three for each point of the chance of winning that is lost


class Mark(NamedTuple):
    rank: Rank
    held: int  # the seat holds at least this many; 0 means that it holds none


class Verdict(Enum):
    FORCED = N_("There was no other ask.")
    BEST = N_("The coach would ask the same.")
    JUST_AS_GOOD = N_("Just as good as the coach's ask.")
    SURE_HIT = N_("A sure hit is no mistake, though it could have waited.")
    LOOSE = N_("A little loose.")
    MISTAKE = N_("A mistake.")


class Opinion(NamedTuple):
    verdict: Verdict
    coach: Reason
    choices: dict[Ask, Worth]  # every legal ask, with the coach's first
    odds: Odds  # the card count behind the verdict


def hint(view: View, memory: Memory, *, sure_first: bool = False) -> Reason:
    """The coach's ask, and why.

    `sure_first` prefers a sure hit: for a little one, or so as to agree with the memory helper's marks.
    """
    odds = count_closely(view, memory, certain := certainties(view, memory))
    advised = _advised(view, memory, worths(view, memory, certain, odds), odds, sure_first)
    return explain(view, memory, advised, Level.EXPERT, odds)


def marks(view: View, memory: Memory) -> list[list[Mark]]:
    """For each seat, what is certain about the ranks in the viewer's hand, with held ranks listed first.

    The public view has no hand, so its marks are the cards of any rank that each seat must hold.
    """
    is_the_room = view.seat is None
    certain = certainties(view, memory, RANKS[: view.rules.ranks] if is_the_room else None)
    found: list[list[Mark]] = [[] for _seat in view.hand_sizes]
    for (seat, rank), held in sorted(certain.items(), key=lambda item: not item[1]):
        if held or (view.hand_sizes[seat] and not is_the_room):
            found[seat].append(Mark(RANKS[rank], held))
    return found


def opinion(view: View, memory: Memory, ask: Ask, certain: Certain | None = None) -> Opinion:
    """Judges an ask by what the asker could know then, never by how it turned out."""
    certain = certainties(view, memory) if certain is None else certain
    odds = count_closely(view, memory, certain)
    choices = worths(view, memory, certain, odds)
    advised = _advised(view, memory, choices, odds, sure_first=False)
    choices = _against(choices[advised], {advised: choices[advised]} | choices)
    behind = choices[ask].cost
    if len(choices) == 1:
        verdict = Verdict.FORCED
    elif ask == advised:
        verdict = Verdict.BEST
    elif behind < JUST_AS_GOOD:
        verdict = Verdict.JUST_AS_GOOD
    elif choices[ask].hit == 1 and (
        view.stock_size or ask == _advised(view, memory, choices, odds, sure_first=True)
    ):
        verdict = Verdict.SURE_HIT
    else:
        verdict = Verdict.MISTAKE if behind >= _MISTAKE else Verdict.LOOSE
    return Opinion(verdict, explain(view, memory, advised, Level.EXPERT, odds), choices, odds)


def accuracy(asks: Iterable[tuple[Ask, Mapping[Ask, Worth]]]) -> int | None:
    """100 for the best ask at every real choice, and about 60 for asking at random, at any table."""
    lost = by_chance = cost = 0.0
    for made, choices in asks:
        errors, cost = [worth.error for worth in choices.values()], cost + choices[made].cost
        if max(errors) >= _REAL_CHOICE:
            weight = fmean(errors) ** -0.5  # so that one huge chance does not drown all the others
            lost, by_chance = lost + weight * choices[made].error, by_chance + weight * fmean(errors)
    # Where random asks would have lost next to nothing, neither should a player's score.
    return round(max(0, 100 - 50 * lost / by_chance, 100 - _MARKS_A_WIN * cost)) if by_chance else None


def _against(advised: Worth, choices: dict[Ask, Worth]) -> dict[Ask, Worth]:
    """Measure each ask against the coach's, which costs nothing even if another is rated slightly higher."""
    return {
        ask: Worth(hit, min(win, advised.win), max(0.0, cost - advised.cost), max(0.0, error - advised.error))
        for ask, (hit, win, cost, error) in choices.items()
    }


def _advised(view: View, memory: Memory, choices: dict[Ask, Worth], odds: Odds, sure_first: bool) -> Ask:
    """Holding a sure hit back, or an ask that must miss, is advised only if it is clearly better."""
    if is_circling(view, memory):
        return max(choices, key=lambda ask: choices[ask].hit)
    best, live = next(iter(choices)), [ask for ask, worth in choices.items() if worth.hit]
    if live and best not in live:
        keeps_a_secret = view.stock_size and secret_kept(view, memory, best, odds)
        best = (
            best if keeps_a_secret and not sure_first and choices[live[0]].cost >= CLEARLY_BETTER else live[0]
        )
    sure = [ask for ask in live if choices[ask].hit == 1]
    if not sure or best in sure:
        return best
    if sure_first or choices[sure[0]].cost - choices[best].cost < CLEARLY_BETTER:
        return sure[0]
    return next((ask for ask in sure if ask.rank == best.rank or not can_wait(view, memory, ask)), best)
