"""The expert: a small network scores every legal ask, and the best is played."""

import json
from functools import cache
from math import exp
from pathlib import Path

from gofish._rules.asks import Ask
from gofish._rules.view import View
from gofish.ai._features import Features, describe
from gofish.ai._layer import ONE, Layer
from gofish.ai._memory import Memory

WEIGHTS = Path(__file__).with_name("_weights")
_MOST_SURPRISE = 30


class Network:
    """Scores an ask as its worth anyway, plus the chance of a hit times the worth of one.

    That chance is the counted guess, moved by what the network has learnt of how people ask.
    """

    def __init__(self, layers: list[list[list[int]]]) -> None:
        self._first, self._second, self._last = map(Layer, layers)

    def scores(self, features: Features) -> dict[Ask, float]:
        # The features of the table, of a rank and of a seat are multiplied out once, not for each ask.
        at, table = len(features.table), self._weigh(features.table, 0)
        ranks = {rank: table + self._weigh(values, at) for rank, values in features.ranks.items()}
        at += len(next(iter(features.ranks.values())))
        targets = {seat: self._weigh(values, at) for seat, values in features.targets.items()}
        at += len(next(iter(features.targets.values())))
        scores = {}
        for ask, values in features.asks.items():
            units = self._first.fire(ranks[ask.rank] + targets[ask.target] + self._weigh(values, at))
            units = self._second.fire(self._second.weigh(units))
            anyway, on_a_hit, surprise = self._last.read(self._last.weigh(units))
            scores[ask] = anyway + on_a_hit * _chance_of_hit(values[-1], surprise)
        return scores

    def _weigh(self, values: list[float], first: int) -> int:
        return self._first.weigh([round(value * ONE) for value in values], first)


def best_ask(view: View, memory: Memory) -> Ask:
    scores = shipped("duel" if len(view.hand_sizes) == 2 else "table").scores(describe(view, memory))
    return max(scores, key=scores.__getitem__)


@cache
def shipped(name: str) -> Network:
    return Network(json.loads((WEIGHTS / f"{name}.json").read_text(encoding="utf-8")))


def _chance_of_hit(guess: float, surprise: float) -> float:
    """The surprise is in log odds. It is bounded, as rules that were never practised can send it anywhere."""
    return guess / (guess + (1 - guess) * exp(-min(_MOST_SURPRISE, max(-_MOST_SURPRISE, surprise))))
