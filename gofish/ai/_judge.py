"""What each legal ask is worth, from one seat's view: its chance of a hit, and the seat's chance of winning.

A second network gives the chance of winning with the expert's own ask. Any other ask lowers the odds by an
amount that grows with how much worse the expert scores it, along a curve that is fitted to games.
"""

import json
from functools import cache
from math import exp
from typing import NamedTuple

from gofish._rules.cards import PLACE
from gofish._rules.options import books_left
from gofish._rules.view import Ask, View
from gofish.ai._closer_odds import count_closely
from gofish.ai._expert import WEIGHTS, Network, network_for, shipped
from gofish.ai._features import describe
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds

_SUREST = 8  # in log odds
_ODDS_PER_CHANCE = 4  # in an even game


class Worth(NamedTuple):
    hit: float
    win: float
    cost: float  # how much less that is than with the best ask
    error: float  # the same in log odds, which still tells asks apart in a game that is nearly decided

    @property
    def best(self) -> float:
        """The chance of winning with the best ask."""
        return self.win + self.cost


def worths(view: View, memory: Memory, count: Odds | None = None) -> dict[Ask, Worth]:
    """The best first."""
    count, (judge, curve) = count or count_closely(view, memory), _judge(network_for(view))
    features = describe(view, memory, count)
    scores = shipped(network_for(view)).scores(features)
    asks = sorted(scores, key=scores.__getitem__, reverse=True)
    ((odds,),) = judge.outputs(features, asks[:1])
    odds, found = max(-_SUREST, min(odds, _SUREST)), {}
    for ask in asks:
        error = min(_SUREST, shortfall(scores[asks[0]] - scores[ask], *curve))
        win = _chance(odds - error)
        found[ask] = Worth(features.asks[ask]["ask_chance"], win, _chance(odds) - win, error)
    return _made_certain(found, view, count)


def _made_certain(found: dict[Ask, Worth], view: View, count: Odds) -> dict[Ask, Worth]:
    """The network is never quite sure, but a game can be decided, or be there for the taking."""
    assert view.seat is not None
    rules, mine = view.rules, view.scores[view.seat]
    lead = mine - max(score for seat, score in enumerate(view.scores) if seat != view.seat)
    left = books_left(rules, view.scores)
    if abs(lead) > left:
        return {ask: worth._replace(win=float(lead > 0), cost=0.0) for ask, worth in found.items()}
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


def shortfall(gap: float, rate: float, bend: float) -> float:
    """The log odds lost by an ask that the expert scores `gap` lower. Past `bend` the loss climbs steeply."""
    return rate * gap * (1 + (gap / bend) ** 2)


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


@cache
def _judge(name: str) -> tuple[Network, tuple[float, float]]:
    stored = json.loads((WEIGHTS / f"{name}-judge.json").read_text(encoding="utf-8"))
    return Network(stored), (stored["rate"], stored["bend"])
