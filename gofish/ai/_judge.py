"""What each legal ask is worth, from one seat's view: its chance of a hit, and the seat's chance of winning.

An ending is searched. Before that, a second network says where each ask leads, having learnt from asks that
were played out. A sure hit costs only what is still lost in the position after it.
"""

from copy import deepcopy
from functools import reduce
from math import exp
from typing import NamedTuple

from gofish._rules.cards import PLACE, pack
from gofish._rules.events import Asked, Event, HandedOver
from gofish._rules.options import books_left
from gofish._rules.view import Ask, View, applied
from gofish.ai._closer_odds import count_closely
from gofish.ai._count import Certain, certainties
from gofish.ai._ending import search_the_ending
from gofish.ai._expert import features_for, network_for, ranked, shipped
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds

_SUREST = 8  # in log odds
_ODDS_PER_CHANCE = 4  # in an even game
# The share of the network's gap between two asks that is there when they are played out. Little of it is,
# between two guesses with no stock, or between asks that the expert scores less than _CLEAR_GAP apart.
_TRUST, _DRY_TRUST, _CLEAR_GAP = 0.88, 0.15, 16


class Worth(NamedTuple):
    hit: float
    win: float
    cost: float  # how much less that is than with the best ask
    error: float  # the same in log odds, which still tells asks apart in a game that is nearly decided

    @property
    def best(self) -> float:
        """The chance of winning with the best ask."""
        return self.win + self.cost


def worths(view: View, memory: Memory, certain: Certain, odds: Odds) -> dict[Ask, Worth]:
    """The best first."""
    if ending := search_the_ending(view, memory, certain):
        # It supposes how the others will ask, so it is never quite sure.
        wins = {ask: min(_chance(_SUREST), max(_chance(-_SUREST), win)) for ask, win in ending.items()}
        best = max(wins.values())
        errors = {ask: _ODDS_PER_CHANCE * (best - win) for ask, win in wins.items()}
    else:
        best_odds, errors = _estimate(view, memory, odds, certain)
        for ask in [ask for ask, error in errors.items() if error and odds.of(ask) == 1]:
            errors[ask] = min(errors[ask], _lost_by_a_sure_hit(view, memory, certain, odds, ask, best_odds))
        wins = {ask: _chance(best_odds - error) for ask, error in errors.items()}
    asks = sorted(errors, key=lambda ask: (round(errors[ask], 6), -odds.of(ask) if ending else 0))
    found = {
        ask: Worth(odds.of(ask), wins[ask], max(0.0, wins[asks[0]] - wins[ask]), errors[ask]) for ask in asks
    }
    return _made_certain(found, view, odds)


def _estimate(view: View, memory: Memory, odds: Odds, certain: Certain) -> tuple[float, dict[Ask, float]]:
    """The log odds of winning with the expert's ask, and how much lower they are with each, in its order."""
    features, name = features_for(view, memory, odds, certain), network_for(view)
    asks = list(scores := ranked(view, odds, features))
    leads = [
        max(-_SUREST, min(lead, _SUREST)) for (lead,) in shipped(f"{name}-judge").outputs(features, asks)
    ]
    best, errors = asks[0], dict[Ask, float]()
    for ask, lead in zip(asks, leads, strict=True):
        are_dry_guesses = not view.stock_size and odds.of(ask) > 0 and odds.of(best) < 1
        agreement = min(1.0, abs(scores[best] - scores[ask]) / _CLEAR_GAP)
        errors[ask] = max(0.0, leads[0] - lead) * agreement * (_DRY_TRUST if are_dry_guesses else _TRUST)
    return leads[0], errors


def _lost_by_a_sure_hit(
    view: View, memory: Memory, certain: Certain, odds: Odds, ask: Ask, best_odds: float
) -> float:
    """It keeps the turn, so every other ask is still there. All that it can cost is a secret."""
    assert view.seat is not None
    rank = PLACE[ask.rank]
    count = certain.get((ask.target, rank), 1)
    if not can_wait(view, memory, ask) or odds.mine[rank] + count >= view.rules.book_size:
        return 0.0
    cards = tuple(card for card in pack() if card.rank == ask.rank and card not in view.hand)[:count]
    gift = HandedOver(ask.target, view.seat, ask.rank, count, cards)
    events: list[Event] = [Asked(view.seat, ask.target, ask.rank), gift]
    (later := deepcopy(memory)).hear(events)
    after = reduce(applied, events, view)
    then = certainties(after, later)
    return max(0.0, best_odds - _estimate(after, later, count_closely(after, later, then), then)[0])


def can_wait(view: View, memory: Memory, sure: Ask) -> bool:
    """Nobody knows that this hand has the rank, and there is still time to use it."""
    assert view.seat is not None
    return not memory.known[view.seat][PLACE[sure.rank]] and view.stock_size > 0


def _made_certain(found: dict[Ask, Worth], view: View, count: Odds) -> dict[Ask, Worth]:
    """The network is never quite sure, but a game can be decided, or be there for the taking."""
    assert view.seat is not None
    rules, mine = view.rules, view.scores[view.seat]
    lead = mine - max(score for seat, score in enumerate(view.scores) if seat != view.seat)
    left = books_left(rules, view.scores)
    if abs(lead) > left:
        return {ask: Worth(worth.hit, float(lead > 0), 0.0, 0.0) for ask, worth in found.items()}
    if rules.stop_at_empty_hand or lead + 2 * _sure_books(found, view, count) <= left:
        return found
    sure = {ask: Worth(1.0, 1.0, 0.0, 0.0) for ask, worth in found.items() if worth.hit == 1}
    return sure | {
        ask: Worth(hit, win, 1 - win, max(error, _ODDS_PER_CHANCE * (1 - win)))
        for ask, (hit, win, _cost, error) in found.items()
        if ask not in sure
    }


def _sure_books(found: dict[Ask, Worth], view: View, count: Odds) -> int:
    """How many this turn can make, by sure hits alone."""
    books = 0
    for rank in {ask.rank for ask, worth in found.items() if worth.hit == 1}:
        hits = {worth.hit for ask, worth in found.items() if ask.rank == rank}
        is_all_placed = not count.unseen[PLACE[rank]] or (not view.stock_size and hits <= {0, 1})
        books += view.rules.book_size == 2 or is_all_placed
    return books


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))
