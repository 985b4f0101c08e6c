"""The expert: a small network scores every legal ask, and the best is played."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from math import exp
from pathlib import Path
from typing import Any

from gofish._rules.view import Ask, View
from gofish.ai._closer_odds import count_closely, made_certain
from gofish.ai._count import Certain, certainties
from gofish.ai._ending import search_the_ending
from gofish.ai._features import Features, Named, describe
from gofish.ai._layer import ONE, Layer
from gofish.ai._memory import Memory
from gofish.ai._odds import Odds, count_cards

WEIGHTS = Path(__file__).with_name("_weights")
_MOST_SURPRISE = 30


class Network:
    """A trained network. Its file names the features that it takes, and any other feature is ignored."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self._first, *self._rest = map(Layer, stored["layers"])
        self._rows = dict(zip(stored["features"], self._first.rows, strict=True))

    def outputs(self, features: Features, asks: Iterable[Ask]) -> Iterator[list[float]]:
        # The features of the table, of a rank and of a seat are multiplied out once, not for each ask.
        table = self._weigh(features.table)
        ranks = {rank: table + self._weigh(values) for rank, values in features.ranks.items()}
        targets = {seat: self._weigh(values) for seat, values in features.targets.items()}
        for ask in asks:
            layer, weighed = (
                self._first,
                ranks[ask.rank] + targets[ask.target] + self._weigh(features.asks[ask]),
            )
            for following in self._rest:
                layer, weighed = following, following.weigh(layer.fire(weighed))
            yield layer.read(weighed)

    def scores(self, features: Features) -> dict[Ask, float]:
        """Each ask's score: its worth whether or not it hits, plus the chance of a hit times a hit's worth.

        That chance is the `ask_guess` feature, adjusted by what the network has learnt of how people ask.
        """
        found = zip(features.asks.items(), self.outputs(features, features.asks), strict=True)
        return {
            ask: anyway + on_a_hit * _chance_of_hit(values["ask_guess"], surprise)
            for (ask, values), (anyway, on_a_hit, surprise) in found
        }

    def _weigh(self, values: Named) -> int:
        rows = self._rows
        return sum([round(value * ONE) * rows.get(name, 0) for name, value in values.items() if value])


def best_ask(view: View, memory: Memory) -> Ask:
    """The best ask by a search of the ending, if that is possible, or else by the network."""
    odds = count_closely(view, memory, certain := certainties(view, memory))
    asks = list(ranked(view, odds, features_for(view, memory, odds, certain)))
    if ending := search_the_ending(view, memory, certain):
        return max(filter(odds.of, asks), key=lambda ask: round(ending[ask], 6))
    return asks[0]


def features_for(view: View, memory: Memory, odds: Odds, certain: Certain) -> Features:
    """The Minnows network gets the rough count that it was trained on, since closer odds mislead it."""
    if network_for(view) == "minnows":
        odds = made_certain(view, count_cards(view, memory), certain)
    return describe(view, memory, odds)


def ranked(view: View, odds: Odds, features: Features) -> dict[Ask, float]:
    """The network's scores, the best first. With no stock, an ask that must miss comes last."""
    scores = shipped(network_for(view)).scores(features)
    order = sorted(scores, key=lambda ask: (not (view.stock_size or odds.of(ask)), -scores[ask]))
    return {ask: scores[ask] for ask in order}


def network_for(view: View) -> str:
    if len(view.hand_sizes) == 2:
        return "duel"
    return "minnows" if view.rules.book_size == 2 and view.rules.deal_all else "table"


@cache
def shipped(name: str) -> Network:
    return Network(json.loads((WEIGHTS / f"{name}.json").read_text(encoding="utf-8")))


def _chance_of_hit(guess: float, surprise: float) -> float:
    """The guess, shifted by `surprise` in log odds.

    The shift is bounded, since rules that the network was not trained on can make it huge.
    """
    return guess / (guess + (1 - guess) * exp(-min(_MOST_SURPRISE, max(-_MOST_SURPRISE, surprise))))
