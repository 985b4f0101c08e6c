"""The learner's rivals. Each picks an ask by its number in the order of `describe`."""

from typing import Any

import numpy as np

from tools.training.actor import score
from tools.training.features import describe
from tools.training.jit import compiled
from tools.training.network import Array
from tools.training.odds import count_cards
from tools.training.table import Table

# The styles. The bully is only measured against, never practised with. A league's members follow NETWORK.
RANDOM, SLOPPY, CASUAL, HARD, HOARDER, BULLY, NETWORK = range(7)
PRACTISED = BULLY
# Up to HARD, the chance of taking a sure ask. The critic is told these.
SHARPNESS = np.array([0, 0.1, 0.75, 1, 1.2, 1.1, 1.5])


@compiled
def is_circling(t: Table) -> bool:
    return bool(not t.stock and t.misses >= 2 * t.seats)


@compiled
def rival_ask(
    t: Table,
    held: list[int],
    rivals: list[int],
    style: int,
    league: Any,
    rows: Array,
    rng: np.random.Generator,
) -> int:
    """`rows` is room to work in."""
    if len(held) * len(rivals) == 1:
        return 0
    if is_circling(t) or (style == HARD and not t.stock):
        return counted_ask(t, held, rivals, rng)
    if style >= NETWORK:
        size, member = describe(t, held, rivals, rows), style - NETWORK
        return int(np.argmax(score(rows[:size], (league[0][member], league[1][member], league[2][member]))))
    if style > HARD:
        return _styled_ask(t, held, rivals, style, rng)
    best, choice = 0.0, -1
    for number in range(len(held) * len(rivals) if rng.random() < SHARPNESS[style] else 0):
        rank = held[number // len(rivals)]
        if t.known[rivals[number % len(rivals)], rank]:
            worth = t.hand[t.turn, rank] + rng.random()
            if worth > best:
                best, choice = worth, number
    if choice >= 0:
        return choice
    if style == HARD:
        return counted_ask(t, held, rivals, rng)
    return int(rng.random() * len(held) * len(rivals))


@compiled
def _styled_ask(t: Table, held: list[int], rivals: list[int], style: int, rng: np.random.Generator) -> int:
    """Both count cards. The hoarder holds back any sure ask that makes no book, and hides its ranks.

    The bully takes every sure ask, and otherwise picks on the leader for whatever it holds most of.
    """
    chance, best, choice = count_cards(t)[1], -9.0, 0
    for number in range(len(held) * len(rivals)):
        seat, rank = rivals[number % len(rivals)], held[number // len(rivals)]
        worth, mine = chance[seat, rank] + 0.01 * rng.random(), t.hand[t.turn, rank]
        if style == BULLY:
            worth += (worth >= 1) + (0.15 * mine + 0.2 * (t.scores[seat] == t.scores.max())) * (worth > 0.05)
        elif worth >= 1:
            is_a_book = mine + t.known[:, rank].sum() - t.known[t.turn, rank] >= t.book_size
            worth = 2 if is_a_book or t.known[t.turn, rank] or t.stock < t.seats else 0.1
        else:
            worth += 0.25 * (t.known[t.turn, rank] > 0 and worth > 0.05)
        if worth > best:
            best, choice = worth, number
    return choice


@compiled
def counted_ask(t: Table, held: list[int], rivals: list[int], rng: np.random.Generator) -> int:
    chance, best, choice = count_cards(t)[1], -1.0, 0
    for number in range(len(held) * len(rivals)):
        seat, rank = rivals[number % len(rivals)], held[number // len(rivals)]
        worth = np.rint(chance[seat, rank] * 1e6) * 5 + t.hand[t.turn, rank] + rng.random()
        if worth > best:
            best, choice = worth, number
    return choice
