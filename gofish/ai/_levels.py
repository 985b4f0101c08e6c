"""The four levels. All have the same memory, and differ in how they use it."""

import random
from collections.abc import Callable

from gofish._rules.cards import PLACE
from gofish._rules.seats import Level
from gofish._rules.view import Ask, View
from gofish.ai._expert import best_ask
from gofish.ai._memory import Memory
from gofish.ai._odds import count_cards

Strategy = Callable[[View, Memory, random.Random], Ask]

EASY_SPAN = 1  # asks
_EASY_NOTICES = 0.15
_MEDIUM_HALF_LIFE = 6  # asks


def easy(view: View, memory: Memory, rng: random.Random) -> Ask:
    """Remembers only the last ask, and usually passes over a hit that it could be sure of."""
    noticed = rng.random() < _EASY_NOTICES
    return _from_recall(view, memory, rng, lambda age: age < EASY_SPAN, takes_sure=noticed)


def gentle(view: View, memory: Memory, rng: random.Random) -> Ask:
    """For Little ones. It plays as `easy` while behind, and otherwise asks what is least likely to hit."""
    assert view.seat is not None
    if view.scores[view.seat] < max(view.scores):
        return easy(view, memory, rng)
    odds = count_cards(view, memory)
    return min(view.legal_asks, key=lambda ask: (round(odds.of(ask), 6), rng.random()))


def medium(view: View, memory: Memory, rng: random.Random) -> Ask:
    """Remembers who asked for what, and forgets with time."""
    return _from_recall(view, memory, rng, lambda age: rng.random() < 0.5 ** (age / _MEDIUM_HALF_LIFE))


def hard(view: View, memory: Memory, rng: random.Random) -> Ask:
    """Asks what is likeliest to hit; between equals, for the rank it has most of."""
    odds = count_cards(view, memory)
    return max(view.legal_asks, key=lambda a: (round(odds.of(a), 6), odds.mine[PLACE[a.rank]], rng.random()))


def expert(view: View, memory: Memory, rng: random.Random) -> Ask:
    """Plays to win rather than to hit. It uses no randomness, so a hint is the same each time."""
    return best_ask(view, memory)


def at_random(view: View, memory: Memory, rng: random.Random) -> Ask:
    """Not a level, but the baseline that the levels are measured against."""
    return rng.choice(view.legal_asks)


STRATEGIES: dict[Level, Strategy] = {
    Level.EASY: easy,
    Level.MEDIUM: medium,
    Level.HARD: hard,
    Level.EXPERT: expert,
}


def decide(strategy: Strategy, view: View, memory: Memory, rng: random.Random) -> Ask:
    return (hard if is_circling(view, memory) else strategy)(view, memory, rng)


def is_circling(view: View, memory: Memory) -> bool:
    """Whether the stock is empty and two whole rounds of asks have missed, so that no card is moving.

    Every level then plays as `hard`, which ends any game: it never repeats a miss, and each hit gathers a
    rank into fewer hands.
    """
    return not view.stock_size and memory.misses_in_a_row >= 2 * len(view.hand_sizes)


def _from_recall(
    view: View, memory: Memory, rng: random.Random, recalls: Callable[[int], bool], *, takes_sure: bool = True
) -> Ask:
    """A remembered sure thing, or else anything that it does not remember being denied."""
    sure, open_asks = [], []
    for ask in view.legal_asks:
        rank = PLACE[ask.rank]
        heard, denied = memory.heard_at[ask.target][rank], memory.denied_at[ask.target][rank]
        if memory.known[ask.target][rank] and recalls(memory.asks - heard):
            sure.append(ask)
        if view.hand_sizes[ask.target] and not (denied and denied >= heard and recalls(memory.asks - denied)):
            open_asks.append(ask)
    return rng.choice((takes_sure and sure) or open_asks or view.legal_asks)
