"""The odds that the expert and the coach use. A chance is 0 or 1 only where the exact count is certain.

In a game of pairs with no stock, each rank is in an even number of hands, so the odds come from weighing
every way to share the ranks out.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache
from itertools import combinations
from math import prod

from gofish._rules.view import View
from gofish.ai._count import Certain, certainties
from gofish.ai._memory import Memory
from gofish.ai._odds import NEARLY_SURE, Odds, count_cards

# One integer packs each seat's number of hidden cards, a byte per seat. Each byte's top bit starts set, and
# is cleared if the number goes below zero.
_BYTE, _TOP_BIT = 8, 0x80
_MOST_STATES = 600  # more would take a whole frame, and with so many hidden cards the gain is small

_Ways = list[tuple[int, float]]  # the seats that each hide a card of a rank, packed as above, and a weight


def count_closely(view: View, memory: Memory, certain: Certain | None = None) -> Odds:
    """The odds of `count_cards`, refined for the ranks in this seat's hand."""
    certain = certainties(view, memory) if certain is None else certain
    return made_certain(view, _weighed(view, memory, count_cards(view, memory)), certain)


def made_certain(view: View, odds: Odds, certain: Certain) -> Odds:
    chance = [list(seat) for seat in odds.chance]
    for (seat, rank), held in certain.items():
        chance[seat][rank] = float(held > 0)
    return replace(odds, chance=chance, expected=chance if view.rules.book_size == 2 else odds.expected)


def pairing_weight(unseen: int, in_hands: int, seats: int) -> float:
    """The weight of deals with `in_hands` of a rank's unseen cards in hands, and the rest in secret pairs."""
    return (1, seats / 2 - in_hands / 3, seats / 24 + seats * (seats - 1) / 8)[(unseen - in_hands) // 2]


def _weighed(view: View, memory: Memory, odds: Odds) -> Odds:
    others = [seat for seat in range(len(view.hand_sizes)) if seat != view.seat]
    states = prod(len(memory.hidden[seat]) + 1 for seat in others)
    if view.rules.book_size != 2 or view.stock_size or states > _MOST_STATES:
        return odds
    ranks = sorted(range(view.rules.ranks), key=lambda rank: -odds.mine[rank])
    ways = [_ways_to_hold(rank, odds.unseen[rank], others, memory) for rank in ranks]
    none_left = sum(_TOP_BIT << _BYTE * seat for seat in others)

    @cache
    def weight_from(step: int, left: int) -> float:
        """The total weight of the ways in which the ranks from `step` on can fill the places `left`."""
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
                chance[seat][rank] = min(NEARLY_SURE, sum(held) / sum(totals.values()))
    return replace(odds, chance=chance)


def _ways_to_hold(rank: int, unseen: int, others: list[int], memory: Memory) -> _Ways:
    """Each way for the rank's unseen cards to lie in hands, with a weight. The rest are in secret pairs."""
    # The square root weakens the belief, since a seat that asks at random also passes up sure asks.
    likely = {seat: memory.belief(seat, rank) ** 0.5 * bool(memory.could_be(seat, rank)) for seat in others}
    known = sum(memory.known[seat][rank] for seat in others)
    possible = [seat for seat in others if likely[seat] and not memory.known[seat][rank]]
    return [
        (
            sum(1 << _BYTE * seat for seat in seats),
            prod(map(likely.__getitem__, seats)) * pairing_weight(unseen + known, count + known, len(others)),
        )
        for count in range(unseen, -1, -2)
        for seats in combinations(possible, count)
    ]
