"""The coach's count. In a game of pairs with no stock, it weighs every way that the hands could be.

No hand keeps two of a rank, so each rank is in an even number of hands, and that often makes an ask certain.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import prod

from gofish._rules.view import View
from gofish.ai._knowledge import Knowledge
from gofish.ai._odds import NEARLY_SURE, Odds, count_cards

# Each seat's number of hidden cards is a byte of one integer. Its top bit is lost if that goes below zero.
_BYTE, _TOP_BIT = 8, 0x80
_MOST_STATES = 600  # more would take a frame, and so many hidden cards give little away

_Ways = list[tuple[int, float]]  # the seats that hide one card of a rank, as such an integer, and a weight


def count_closely(view: View, memory: Knowledge) -> Odds:
    """Only the ranks in this seat's hand are counted again."""
    odds = count_cards(view, memory)
    others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
    states = prod(len(memory.hidden[seat]) + 1 for seat in others)
    if view.rules.book_size != 2 or view.stock_size or states > _MOST_STATES:
        return odds
    ranks = sorted(range(view.rules.ranks), key=lambda rank: -odds.mine[rank])
    ways = [_ways_to_hold(rank, odds.unseen[rank], others, memory) for rank in ranks]
    none_left = sum(_TOP_BIT << _BYTE * seat for seat in others)

    @cache
    def weight_from(step: int, left: int) -> float:
        """Of all the ways in which the ranks from this one on could fill the places that are left."""
        if left & none_left != none_left or step == len(ranks):
            return left == none_left
        return sum([weight * weight_from(step + 1, left - takers) for takers, weight in ways[step]])

    chance = [list(seat) for seat in odds.chance]
    reached = {none_left + sum(len(memory.hidden[seat]) << _BYTE * seat for seat in others): 1.0}
    for step, rank in enumerate(ranks[: len(view.hand)]):
        totals, after = defaultdict[int, float](float), defaultdict[int, float](float)
        for left, before in reached.items():
            for takers, weight in ways[step]:
                if rest := weight_from(step + 1, left - takers):
                    totals[takers] += before * weight * rest
                    after[left - takers] += before * weight
        reached = after
        for seat in others:
            if not memory.known[seat][rank]:
                held = [total for takers, total in totals.items() if takers >> _BYTE * seat & 1]
                share = min(NEARLY_SURE, sum(held) / sum(totals.values()))
                chance[seat][rank] = 1.0 if len(held) == len(totals) else share
    return replace(odds, chance=chance, expected=chance)


def _ways_to_hold(rank: int, unseen: int, others: list[int], memory: Knowledge) -> _Ways:
    """Whichever of its unseen cards are not in hands are in secret pairs."""
    likely = {seat: sum(card[rank] / sum(card) for card in memory.hidden[seat]) for seat in others}
    possible = [seat for seat in others if likely[seat] and not memory.known[seat][rank]]
    return [
        (sum(1 << _BYTE * seat for seat in seats), prod(map(likely.__getitem__, seats)))
        for count in range(unseen, -1, -2)
        for seats in combinations(possible, count)
    ]
