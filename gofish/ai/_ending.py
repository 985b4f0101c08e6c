"""Once the stock is gone and few cards are left, the ending is searched instead of estimated.

The search covers every way that the hands could be. This seat makes its best asks, from what it would know by
then, and the others ask as card counters do.
"""

from collections import defaultdict
from contextlib import suppress
from functools import cache
from itertools import count, product
from math import factorial, inf, prod
from operator import sub
from typing import NamedTuple

from gofish._rules.cards import PLACE
from gofish._rules.view import Ask, View
from gofish.ai._closer_odds import pairing_weight
from gofish.ai._count import Certain
from gofish.ai._knowledge import unseen_cards
from gofish.ai._memory import Memory

_MOST_CARDS = 12
_MOST_DEALS = 80
_PATIENCE = 1_500  # asks tried, each in one deal. Past that the ending is left to the network

Hands = tuple[tuple[int, ...], ...]  # by seat, how many of each rank that is still in play
Deals = list[tuple[Hands, float]]  # each with how likely it is


class _Table(NamedTuple):
    """What every player knows."""

    turn: int
    scores: tuple[int, ...]
    known: Hands  # the least number that each seat holds, or -1 if it certainly has none


class _OutOfPatience(Exception):
    pass


def search_the_ending(view: View, memory: Memory, certain: Certain) -> dict[Ask, float] | None:
    """This seat's expected share of the win after each ask. None if the ending is still too big to search."""
    if view.stock_size or view.rules.short_turns or sum(view.hand_sizes) > _MOST_CARDS or view.seat is None:
        return None
    ways = {rank: _ways_to_hold(view, memory, certain, rank) for rank in range(view.rules.ranks)}
    ranks = [rank for rank, each in ways.items() if any(any(counts) for counts, _weight in each)]
    known = tuple(
        tuple(held[rank] or -(not memory.could_be(seat, rank)) for rank in ranks)
        for seat, held in enumerate(memory.known)
    )
    search, table = _Search(view), _Table(view.seat, view.scores, known)
    with suppress(_OutOfPatience):
        deals = search.deals([ways[rank] for rank in ranks])
        total = sum(weight for _hands, weight in deals)
        return {
            ask: search.ask(table, deals, ask.target, ranks.index(PLACE[ask.rank])) / total
            for ask in view.legal_asks
        }
    return None


def _ways_to_hold(
    view: View, memory: Memory, certain: Certain, rank: int
) -> list[tuple[tuple[int, ...], float]]:
    """Each way to share the rank among the seats, as a count for each seat, with its weight."""
    size, seats, unseen = view.rules.book_size, range(len(view.hand_sizes)), unseen_cards(view, memory)[rank]

    def counts(seat: int) -> range:
        least = certain.get((seat, rank), memory.known[seat][rank])
        if seat == view.seat:
            least = sum(PLACE[card.rank] == rank for card in view.hand)
        elif certain.get((seat, rank)) != 0:
            return range(least, min(size, memory.known[seat][rank] + memory.could_be(seat, rank) + 1))
        return range(least, least + 1)

    others, known = [seat for seat in seats if seat != view.seat], [hand[rank] for hand in memory.known]
    ways = []
    for held in product(*map(counts, seats)):
        in_hands = sum(held[seat] for seat in others)
        if size == 2 and in_hands <= unseen and (unseen - in_hands) % 2 == 0:
            weight = pairing_weight(unseen, in_hands, len(seats) - 1)
        elif size == 4 and in_hands == unseen:
            weight = 1 / prod(factorial(held[seat] - known[seat]) for seat in others)
        else:
            continue
        beliefs = (memory.belief(seat, rank) for seat in others if held[seat] > known[seat] == 0)
        ways.append((held, weight * prod(beliefs)))
    return ways


class _Search:
    def __init__(self, view: View) -> None:
        self._me, self._rules, self._sizes = view.seat or 0, view.rules, view.hand_sizes
        self._patience = _PATIENCE

    def deals(self, ways: list[list[tuple[tuple[int, ...], float]]]) -> Deals:
        @cache
        def from_rank(step: int, left: tuple[int, ...]) -> Deals:
            if step == len(ways) or min(left) < 0:
                return [] if any(left) else [((), 1.0)]
            found = [
                ((held, *rest), weight * more)
                for held, weight in ways[step]
                for rest, more in from_rank(step + 1, tuple(map(sub, left, held)))
            ]
            self._spend(1 if len(found) <= _MOST_DEALS else _PATIENCE)
            return found

        return [(tuple(zip(*by_rank, strict=True)), weight) for by_rank, weight in from_rank(0, self._sizes)]

    def ask(self, table: _Table, deals: Deals, target: int, rank: int) -> float:
        """This seat's share of the win after that ask, summed over the deals."""
        self._spend(len(deals))
        asker, outcomes = table.turn, defaultdict[tuple[int, bool], Deals](list)
        for hands, weight in deals:
            got, had = hands[target][rank], hands[asker][rank]
            is_a_book = got + had == self._rules.book_size
            after = (
                _put(_put(hands, target, rank, 0), asker, rank, 0 if is_a_book else got + had)
                if got
                else hands
            )
            outcomes[got, is_a_book].append((after, weight))
        total = 0.0
        for (got, is_a_book), alike in outcomes.items():
            shown = -1 if is_a_book else max(1, table.known[asker][rank]) + got
            known = _put(_put(table.known, target, rank, -1), asker, rank, shown)
            scores = tuple(score + (is_a_book and seat == asker) for seat, score in enumerate(table.scores))
            turn = asker if got else target if self._rules.turn_to_asked else asker + 1
            total += self._from(_Table(turn, scores, known), alike)
        return total

    def _from(self, table: _Table, deals: Deals) -> float:
        sizes, scores = list(map(sum, deals[0][0])), table.scores
        left = 0 if self._rules.stop_at_empty_hand and not all(sizes) else sum(sizes) // self._rules.book_size
        lead = scores[self._me] - max(score for seat, score in enumerate(scores) if seat != self._me)
        if not left or abs(lead) > left or (lead < 0 and not sizes[self._me]):
            return (lead >= 0) / scores.count(max(scores)) * sum(weight for _hands, weight in deals)
        turn = next(seat % len(sizes) for seat in count(table.turn) if sizes[seat % len(sizes)])
        table = table._replace(turn=turn)
        if turn == self._me:
            return max(self.ask(table, deals, *ask) for ask in self._own_asks(deals))
        by_ask = defaultdict[tuple[int, int], Deals](list)
        for hands, weight in deals:
            for ask in (asks := _counters_asks(table, hands[turn], sizes)):
                by_ask[ask].append((hands, weight / len(asks)))
        return sum(self.ask(table, alike, *ask) for ask, alike in by_ask.items())

    def _own_asks(self, deals: Deals) -> list[tuple[int, int]]:
        """The asks worth trying for this seat: one sure hit, or else every ask that could hit."""
        first = deals[0][0]
        asks = [
            (seat, rank) for rank, held in enumerate(first[self._me]) if held for seat in range(len(first))
        ]
        hits = {
            ask: sum(hands[ask[0]][ask[1]] > 0 for hands, _weight in deals)
            for ask in asks
            if ask[0] != self._me
        }
        return [ask for ask, found in hits.items() if found == len(deals)][:1] or [
            ask for ask in hits if hits[ask]
        ]

    def _spend(self, effort: int) -> None:
        self._patience -= effort
        if self._patience <= 0:
            raise _OutOfPatience


def _counters_asks(table: _Table, hand: tuple[int, ...], sizes: list[int]) -> list[tuple[int, int]]:
    """A card counter's asks: a sure hit, or else those of the seat with most hidden cards that could hit."""
    hidden = [
        size - sum(held for held in known if held > 0) for size, known in zip(sizes, table.known, strict=True)
    ]
    promise = {
        (seat, rank): inf if known[rank] > 0 else hidden[seat]
        for seat, known in enumerate(table.known)
        for rank, held in enumerate(hand)
        if held and seat != table.turn and known[rank] >= 0
    }
    best = max(promise.values())
    return [ask for ask, each in promise.items() if each == best][: 1 if best == inf else None]


def _put(hands: Hands, seat: int, rank: int, held: int) -> Hands:
    return (*hands[:seat], (*hands[seat][:rank], held, *hands[seat][rank + 1 :]), *hands[seat + 1 :])
