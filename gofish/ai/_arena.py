"""Computer seats play each other, and their win shares are measured."""

import math
import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, variance
from typing import NamedTuple

from gofish._base.jobs import finish
from gofish._rules.cards import Card
from gofish._rules.game import Game, shuffled
from gofish._rules.options import Rules
from gofish._rules.view import View
from gofish.ai._levels import hard
from gofish.ai._players import Circling, Computer, Player

_Z = 1.96
_ENOUGH_DEALS = 30


@dataclass(frozen=True, slots=True)
class Share:
    """A win share and its 95% interval."""

    mean: float
    low: float
    high: float


def play_out(
    game: Game, players: Sequence[Player], rng: random.Random, forfeits: set[int] | None = None
) -> View:
    """Play the game to its end, and return the onlooker's last view.

    A bot that goes round in circles is added to `forfeits`, and a card counter plays out its hand.
    """
    forfeits, stand_in = set() if forfeits is None else forfeits, Computer(hard)
    while (seat := game.turn) is not None:
        try:
            player = stand_in if seat in forfeits else players[seat]
            game.play(finish(player(game.view(seat), rng)))
        except Circling:
            forfeits.add(seat)
    return game.view(None)


def wins(view: View, forfeits: Collection[int] = ()) -> list[float]:
    """Each seat's share of the win, which a tie splits. A seat that has forfeited gets none."""
    scores = [-1 if seat in forfeits else score for seat, score in enumerate(view.scores)]
    return [(0 <= score == max(scores)) / scores.count(max(scores)) for score in scores]


class Played(NamedTuple):
    entrants: list[int]  # by seat
    deck: tuple[Card, ...]
    end: View
    forfeits: set[int]  # seats

    @property
    def won(self) -> list[float]:
        """Each entrant's share of the win."""
        by_seat = wins(self.end, self.forfeits)
        return [by_seat[self.entrants.index(entrant)] for entrant in range(len(by_seat))]


def tournament(players: Sequence[Player], rules: Rules, games: int, seed: int) -> Iterator[Played]:
    """Every deal is played from every seat."""
    seats = len(players)
    for number in range(games):
        deal, shift = divmod(number, seats)
        entrants, forfeits = [(seat - shift) % seats for seat in range(seats)], set[int]()
        deck, rng = (
            shuffled(rules, random.Random(f"arena {seed} {deal}")),
            random.Random(f"asks {seed} {number}"),
        )
        end = play_out(
            Game(seats, rules=rules, deck=deck), [players[each] for each in entrants], rng, forfeits
        )
        yield Played(entrants, deck, end, forfeits)


def share(results: Sequence[float], seats: int) -> Share:
    """A Wilson interval. The games of one deal are not independent, so their spread is taken by deal."""
    mean, games = fmean(results), float(len(results))
    deals = [fmean(results[start : start + seats]) for start in range(0, len(results) - seats + 1, seats)]
    if len(deals) >= _ENOUGH_DEALS and variance(deals) > 0:
        games = mean * (1 - mean) * len(deals) / variance(deals)
    pull = _Z**2 / games
    middle = (mean + pull / 2) / (1 + pull)
    reach = _Z * math.sqrt((mean * (1 - mean) + pull / 4) / games) / (1 + pull)
    return Share(mean, max(0.0, middle - reach), min(1.0, middle + reach))
