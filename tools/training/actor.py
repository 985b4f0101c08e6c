"""gofish/ai/_expert.py's scoring, for the practice table, where an ask is drawn by its score."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tools.training.features import INPUTS, NAMES
from tools.training.jit import compiled
from tools.training.network import Array, Trainable

NETWORKS = Path(__file__).with_name("networks")  # those that are not shipped
_FIRST, _SECOND = 64, 32
_WARMTH = 0.7
ANYWAY, ON_A_HIT, SURPRISE = range(3)


def new_actor(rng: np.random.Generator) -> Trainable:
    actor = Trainable((INPUTS, _FIRST, _SECOND, 3), rng)
    actor.layers[-1][-1, ON_A_HIT] = 4  # so it starts as a card counter
    return actor


def load_actor(path: Path) -> Trainable:
    """A feature that the file does not name starts with no weight."""
    stored, actor = json.loads(path.read_text(encoding="utf-8")), new_actor(np.random.default_rng(0))
    first, *rest = (np.array(layer) / 1000 for layer in stored["layers"])
    actor.layers[0][:] = 0
    actor.layers[0][[*map(NAMES.index, stored["features"]), INPUTS]] = first
    actor.layers[1][:], actor.layers[2][:] = rest
    return actor


def save(network: Trainable, path: Path) -> None:
    """The weights are written as whole thousandths."""
    stored = {
        "features": NAMES,
        "layers": [np.rint(layer * 1000).astype(int).tolist() for layer in network.layers],
    }
    path.write_text(json.dumps(stored, separators=(",", ":")) + "\n", encoding="utf-8")


def warmed(actor: Trainable) -> Trainable:
    """A copy that is less sure of itself, and so tries other asks again."""
    copy = new_actor(np.random.default_rng(0))
    for layer, source in zip(copy.layers, actor.layers, strict=True):
        layer[:] = source
    copy.layers[-1][:, [ANYWAY, ON_A_HIT]] *= _WARMTH
    return copy


def league_of(actors: Sequence[Trainable]) -> tuple[Array, ...]:
    """Their layers as they are now, stacked."""
    return tuple(np.stack(layers) for layers in zip(*(actor.layers for actor in actors), strict=True))


@compiled
def chance_of_hit(guess: float, surprise: float) -> Any:
    return guess if guess in (0.0, 1.0) else guess / (guess + (1 - guess) * np.exp(-surprise))


@compiled
def score(rows: Array, layers: Any) -> Any:
    scores, first, second = np.empty(len(rows)), np.empty(_FIRST, np.float32), np.empty(_SECOND, np.float32)
    out, live = np.empty(3, np.float32), np.empty(_FIRST, np.int64)
    first[:] = layers[0][INPUTS]
    for row in range(len(rows)):
        # Neighbouring asks share most of their features, so only the differences are added.
        for column in range(INPUTS):
            change = rows[row, column] - rows[row - 1, column] if row else rows[row, column]
            if change:
                for unit in range(_FIRST):
                    first[unit] += change * layers[0][column, unit]
        count = 0
        for unit in range(_FIRST):
            live[count] = unit
            count += first[unit] > 0
        second[:] = layers[1][_FIRST]
        for fired in live[:count]:
            value = first[fired]
            for unit in range(_SECOND):
                second[unit] += value * layers[1][fired, unit]
        for output in range(3):
            total = layers[2][_SECOND, output]
            for unit in range(_SECOND):
                total += max(np.float32(0), second[unit]) * layers[2][unit, output]
            out[output] = total
        scores[row] = out[ANYWAY] + out[ON_A_HIT] * chance_of_hit(rows[row, INPUTS - 1], out[SURPRISE])
    return scores


@compiled
def sample(rows: Array, layers: Any, rng: np.random.Generator) -> tuple[int, float]:
    """An ask, and the chance that it had of being drawn."""
    scores = score(rows, layers)
    chances = np.exp(scores - scores.max())
    total = chances.sum()
    choice, left = 0, rng.random() * total
    while choice < len(rows) - 1 and left >= chances[choice]:
        left -= chances[choice]
        choice += 1
    return choice, chances[choice] / total
