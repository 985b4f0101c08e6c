"""What each legal ask is worth, from one seat's view: its chance of a hit, and the seat's chance of winning.

An ending is searched. Earlier in the game a second network, trained on asks that were played out, estimates
the chance of winning. A sure hit is charged only for the amount by which the position after it is worse.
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

_SUREST = 8  # the limit on any estimate of winning, in log odds
_ODDS_PER_CHANCE = 4  # log odds per unit of chance, in an even game
# How much of the network's estimated gap between two asks proves real when they are played out: _TRUST
# usually, but only _DRY_TRUST between two guesses with no stock. It shrinks further for asks that the expert
# scores less than _CLEAR_GAP apart.
_TRUST, _DRY_TRUST, _CLEAR_GAP = 0.88, 0.15, 16


class Worth(NamedTuple):
    hit: float
    win: float
    cost: float  # how much lower `win` is than with the best ask
    error: float  # the cost in log odds, which still tells asks apart in a game that is nearly decided

    @property
    def best(self) -> float:
        """The chance of winning with the best ask."""
        return self.win + self.cost


def worths(view: View, memory: Memory, certain: Certain, odds: Odds) -> dict[Ask, Worth]:
    """Each legal ask's worth, the best first."""
    if ending := search_the_ending(view, memory, certain):
        # The search assumes how the others will ask, so its result is never taken as certain.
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
    """The log odds of winning with the expert's ask, and each ask's loss from that, in the expert's order."""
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
    """The log odds lost by a sure hit. It keeps the turn, so its only cost is in revealing a secret rank."""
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
    """Whether a sure hit can be put off: nobody knows that this hand has the rank, and some stock is left."""
    assert view.seat is not None
    return not memory.known[view.seat][PLACE[sure.rank]] and view.stock_size > 0


def _made_certain(found: dict[Ask, Worth], view: View, count: Odds) -> dict[Ask, Worth]:
    """Correct the estimates if the game is already decided, or if sure hits in this turn would win it."""
    assert view.seat is not None
    rules, mine = view.rules, view.scores[view.seat]
    lead = mine - max(score for seat, score in enumerate(view.scores) if seat != view.seat)
    left = books_left(rules, view.scores)
    if abs(lead) > left:
        return {ask: Worth(worth.hit, float(lead > 0), 0.0, 0.0) for ask, worth in found.items()}
    may_be_cut_short = rules.stop_at_empty_hand or view.seat in rules.short_turns
    if may_be_cut_short or lead + 2 * _sure_books(found, view, count) <= left:
        return found
    sure = {ask: Worth(1.0, 1.0, 0.0, 0.0) for ask, worth in found.items() if worth.hit == 1}
    return sure | {
        ask: Worth(hit, win, 1 - win, max(error, _ODDS_PER_CHANCE * (1 - win)))
        for ask, (hit, win, _cost, error) in found.items()
        if ask not in sure
    }


def _sure_books(found: dict[Ask, Worth], view: View, count: Odds) -> int:
    """How many books this turn can make by sure hits alone."""
    books = 0
    for rank in {ask.rank for ask, worth in found.items() if worth.hit == 1}:
        hits = {worth.hit for ask, worth in found.items() if ask.rank == rank}
        is_all_placed = not count.unseen[PLACE[rank]] or (not view.stock_size and hits <= {0, 1})
        books += view.rules.book_size == 2 or is_all_placed
    return books


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))
