"""The actor's clipped step towards the asks that turned out well (PPO), and towards the hits that it saw."""

from typing import Any

import numpy as np

from tools.training.actor import ANYWAY, ON_A_HIT, SURPRISE, chance_of_hit
from tools.training.features import INPUTS
from tools.training.jit import compiled
from tools.training.network import Array, Trainable, batches
from tools.training.practice import Notes

_CLIP = 0.2
_HIT_WEIGHT = 0.3


def improve(
    actor: Trainable,
    notes: Notes,
    advantages: Array,
    rate: float,
    entropy_bonus: float,
    rng: np.random.Generator,
) -> None:
    firsts = np.cumsum(notes.sizes) - notes.sizes
    for batch in batches(len(firsts), rng):
        sizes = notes.sizes[batch]
        places = np.arange(sizes.sum()) + np.repeat(firsts[batch] - np.cumsum(sizes) + sizes, sizes)
        signals = actor.signals(notes.options.take(places, axis=0))
        slopes = _slopes(signals[0], signals[-1], notes.hits[places], notes, batch, advantages, entropy_bonus)
        actor.descend(signals, slopes, rate)


@compiled
def _slopes(
    rows: Array, outputs: Array, hits: Any, notes: Notes, batch: Any, advantages: Array, entropy_bonus: float
) -> Array:
    slopes, first = np.empty_like(outputs), 0
    likely, logs, chances = np.empty((3, 52))
    for ask in batch:
        size, chosen, advantage = notes.sizes[ask], notes.chosen[ask], advantages[ask]
        for n in range(size):
            likely[n] = chance_of_hit(rows[first + n, INPUTS - 1], outputs[first + n, SURPRISE])
            logs[n] = outputs[first + n, ANYWAY] + outputs[first + n, ON_A_HIT] * likely[n]
        top, total, entropy = logs[:size].max(), 0.0, 0.0
        for n in range(size):
            logs[n] = max(-30.0, logs[n] - top)
            chances[n] = np.exp(logs[n])
            total += chances[n]
            entropy -= chances[n] * logs[n]
        ratio = chances[chosen] / total / notes.chances[ask]
        pull = advantage * ratio if np.sign(advantage) * (ratio - 1) < _CLIP else 0.0
        for n in range(size):
            slope = chances[n] / total * (pull + entropy_bonus * (logs[n] + entropy / total)) - pull * (
                n == chosen
            )
            slopes[first + n, ANYWAY] = slope / len(batch)
            slopes[first + n, ON_A_HIT] = slope * likely[n] / len(batch)
            slopes[first + n, SURPRISE] = _HIT_WEIGHT * (likely[n] - hits[first + n]) / len(batch)
        first += size
    return slopes
