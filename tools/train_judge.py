"""Train the networks that give the review its chances of winning. Run it after the expert has changed.

python -m tools.train_judge [duel] [table] [--games N] [--seed N]
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from typing import Any

from tools.training.table import share_of_the_win

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads would add up in a different order on each run

import numpy as np

from gofish.ai._expert import WEIGHTS
from gofish.ai._judge import shortfall
from tools.training.actor import load_actor, save, score
from tools.training.course import COURSES, Course
from tools.training.features import INPUTS, choices, describe
from tools.training.jit import compiled
from tools.training.network import Array, Trainable, batches
from tools.training.practice import draw_rules
from tools.training.rivals import counted_ask, is_circling
from tools.training.table import Table, deal, new_table, play, shuffle

_KEPT = 0.25  # of the positions, since neighbours are much alike
_PASSES = 4


@compiled
def _games(
    t: Table, course: Course, layers: Any, games: int, rng: np.random.Generator
) -> tuple[Any, Any, Any]:
    """Experts play, but for one random ask in each game.

    Gives positions, the askers' wins, and for each random ask how far it fell short (-1 for any other).
    Positions before the random ask are dropped, as it would bias them.
    """
    rows, options = np.empty((games * 30 + 999, INPUTS), np.float32), np.empty((52, INPUTS), np.float32)
    won, gaps, askers, count = np.empty(len(rows)), np.empty(len(rows)), np.empty(len(rows), np.int64), 0
    for _game in range(games):
        draw_rules(t, rng.random() < course.house_rules, rng)
        shuffle(t, rng)
        deal(t, course.seats[rng.integers(0, len(course.seats))])
        first, until_astray = count, rng.integers(-25, 60)
        while t.turn >= 0:
            held, rivals = choices(t)
            scores = score(options[: describe(t, held, rivals, options)], layers)
            best = choice = int(np.argmax(scores))
            if is_circling(t):
                choice = counted_ask(t, held, rivals, rng)
            elif (until_astray == 0 or rng.random() < _KEPT) and count < len(rows):
                if until_astray == 0:
                    choice, count = int(rng.integers(0, len(scores))), first
                rows[count], askers[count] = options[best], t.turn
                gaps[count] = scores[best] - scores[choice] if until_astray == 0 else -1
                count += 1
            until_astray -= 1
            play(t, rivals[choice % len(rivals)], held[choice // len(rivals)])
        for row in range(first, count):
            won[row] = share_of_the_win(t, askers[row])
    return rows[:count], won[:count], gaps[:count]


def _chances(odds: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-odds))
    return chances


def make_judge(name: str, games: int, seed: int) -> None:
    rng, expert = np.random.default_rng(seed), load_actor(WEIGHTS / f"{name}.json")
    rows, won, gaps = _games(new_table(), COURSES[name], expert.layers, games, rng)
    judge, usual, astray = Trainable((INPUTS, 32, 1), rng), np.flatnonzero(gaps < 0), gaps >= 0
    for number in range(_PASSES):
        for batch in batches(len(usual), rng):
            signals, wins = judge.signals(rows[usual[batch]]), won[usual[batch], None].astype(np.float32)
            judge.descend(signals, (_chances(signals[-1]) - wins) / len(batch), 2e-3 / 3**number)
    odds, won, gaps = judge(rows[astray])[:, 0], won[astray], gaps[astray]

    def foretold(curve: tuple[float, float]) -> Array:
        return _chances(odds - np.minimum(8, shortfall(gaps, *curve)))

    curves = product(np.geomspace(0.001, 0.05, 40).round(4).tolist(), range(20, 200, 4))
    rate, bend = curve = min(curves, key=lambda curve: np.square(won - foretold(curve)).sum())
    for part in np.array_split(np.argsort(gaps), 5):
        best, expected = _chances(odds[part]).mean(), foretold(curve)[part].mean()
        print(f"{name}: cost foretold {best - expected:.3f}, seen {best - won[part].mean():.3f}")
    save(judge, WEIGHTS / f"{name}-judge.json", rate=rate, bend=bend)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=list(COURSES), metavar="duel|table")
    parser.add_argument("--games", type=int, default=120_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with ProcessPoolExecutor(len(COURSES)) as pool:
        for job in [pool.submit(make_judge, name, args.games, args.seed) for name in args.networks]:
            job.result()


if __name__ == "__main__":
    main()
