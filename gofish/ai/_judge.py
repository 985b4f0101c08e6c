"""What each legal ask is worth, from one seat's view: its chance of a hit, and the seat's chance of winning.

A second network gives the chance of winning with the expert's own ask. Any other ask lowers the odds by an
amount that grows with how much worse the expert scores it, along a curve that is fitted to games.
"""

import json
from functools import cache
from math import exp
from typing import NamedTuple

from gofish._rules.asks import Ask
from gofish._rules.view import View
from gofish.ai._expert import WEIGHTS, Network, network_for, shipped
from gofish.ai._features import describe
from gofish.ai._memory import Memory

_SUREST = 8  # in log odds


class Worth(NamedTuple):
    hit: float
    win: float
    cost: float  # how much less that is than with the best ask
    error: float  # the same in log odds, which still tells asks apart in a game that is nearly decided


def worths(view: View, memory: Memory) -> dict[Ask, Worth]:
    """The best first."""
    features, (judge, curve) = describe(view, memory), _judge(network_for(view))
    scores = shipped(network_for(view)).scores(features)
    asks = sorted(scores, key=scores.__getitem__, reverse=True)
    ((odds,),) = judge.outputs(features, asks[:1])
    odds, found = max(-_SUREST, min(odds, _SUREST)), {}
    for ask in asks:
        error = min(_SUREST, shortfall(scores[asks[0]] - scores[ask], *curve))
        win = _chance(odds - error)
        found[ask] = Worth(features.asks[ask]["ask_chance"], win, _chance(odds) - win, error)
    return found


def shortfall(gap: float, rate: float, bend: float) -> float:
    """The log odds lost by an ask that the expert scores `gap` lower. Past `bend` the loss climbs steeply."""
    return rate * gap * (1 + (gap / bend) ** 2)


def _chance(odds: float) -> float:
    return 1 / (1 + exp(-odds))


@cache
def _judge(name: str) -> tuple[Network, tuple[float, float]]:
    stored = json.loads((WEIGHTS / f"{name}-judge.json").read_text(encoding="utf-8"))
    return Network(stored), (stored["rate"], stored["bend"])
