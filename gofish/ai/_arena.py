"""Computer seats play each other, and their win shares are measured."""

import math
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean, variance

from gofish._base.jobs import finish
from gofish._rules.game import Game, shuffled
from gofish._rules.options import Rules
from gofish._rules.view import View
from gofish.ai._players import Player, think

_Z = 1.96
_ENOUGH_DEALS = 30


@dataclass(frozen=True, slots=True)
class Share:
    """A win share and its 95% interval."""

    mean: float
    low: float
    high: float


def play_out(game: Game, players: Sequence[Player], rng: random.Random) -> View:
    """Play the game to its end, and return the onlooker's last view."""
    while game.turn is not None:
        game.play(finish(think(players[game.turn], game.view(game.turn), rng)))
    return game.view(None)


def wins(view: View) -> list[float]:
    """Each seat's part of the win."""
    best = max(view.scores)
    return [(score == best) / view.scores.count(best) for score in view.scores]


def tournament(players: Sequence[Player], rules: Rules, games: int, seed: int) -> Iterator[list[float]]:
    """Each game's win for each entrant. Every deal is played from every seat."""
    seats = len(players)
    for number in range(games):
        deal, shift = divmod(number, seats)
        seated = [players[(seat - shift) % seats] for seat in range(seats)]
        game = Game(seats, rules=rules, deck=shuffled(rules, random.Random(f"arena {seed} {deal}")))
        won = wins(play_out(game, seated, random.Random(f"asks {seed} {number}")))
        yield [won[(entrant + shift) % seats] for entrant in range(seats)]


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
