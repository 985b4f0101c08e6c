"""The learner's rivals. Each picks an ask by its number in the order of `describe`."""

import numpy as np

from tools.training.jit import compiled
from tools.training.odds import count_cards
from tools.training.table import Table

COUNTER = 1.0


@compiled
def rival_ask(
    t: Table, held: list[int], rivals: list[int], sharpness: float, rng: np.random.Generator
) -> int:
    """Sharpness is the chance of taking a sure ask. The sharpest plays as hard does; the rest then guess."""
    if sharpness == COUNTER and not t.stock:
        return counted_ask(t, held, rivals, rng)
    best, choice = 0.0, -1
    for number in range(len(held) * len(rivals) if rng.random() < sharpness else 0):
        rank = held[number // len(rivals)]
        if t.known[rivals[number % len(rivals)], rank]:
            worth = t.hand[t.turn, rank] + rng.random()
            if worth > best:
                best, choice = worth, number
    if choice >= 0:
        return choice
    if sharpness == COUNTER:
        return counted_ask(t, held, rivals, rng)
    return int(rng.random() * len(held) * len(rivals))


@compiled
def counted_ask(t: Table, held: list[int], rivals: list[int], rng: np.random.Generator) -> int:
    chance, best, choice = count_cards(t)[1], -1.0, 0
    for number in range(len(held) * len(rivals)):
        seat, rank = rivals[number % len(rivals)], held[number // len(rivals)]
        worth = np.rint(chance[seat, rank] * 1e6) * 5 + t.hand[t.turn, rank] + rng.random()
        if worth > best:
            best, choice = worth, number
    return choice
