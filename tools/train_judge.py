"""Train the networks that say where each ask leads. Run it after the expert has changed.

python -m tools.train_judge [duel] [table] [minnows] [--positions N] [--seed N]
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads would add up in a different order on each run

import numpy as np

from gofish.ai._expert import WEIGHTS
from tools.training.actor import league_of, load_actor, save
from tools.training.course import COURSES, Course
from tools.training.features import INPUTS, choices, describe
from tools.training.jit import compiled
from tools.training.network import Array, Trainable, batches
from tools.training.practice import draw_rules
from tools.training.rivals import HARD, NETWORK, RANDOM, rival_ask
from tools.training.table import SEATS, Table, deal, new_table, play, share_of_the_win, shuffle

_POSITIONS = {"duel": 400_000, "table": 1_000_000, "minnows": 1_000_000}
_KEPT = 0.15  # of the positions, since neighbours are much alike
_ASKS = 4  # tried in each: the expert's, and others at random
_PASSES = 6
_OF_THE_DEAL = 0.15  # how much is learnt from what a position's asks share, which is mostly the deal's luck
_HOUSE_RULES = 0.45  # of the games, so that there are enough of pairs


@compiled
def _ask(t: Table, style: int, league: Any, room: Array, rng: np.random.Generator) -> None:
    held, rivals = choices(t)
    choice = rival_ask(t, held, rivals, style, league, room, rng)
    play(t, rivals[choice % len(rivals)], held[choice // len(rivals)])


@compiled
def _positions(tables: Any, course: Course, league: Any, count: int, rng: np.random.Generator) -> Any:
    """From games among all kinds of player. Each ask that is tried is played out, by experts and hards."""
    rows, won = np.empty((count, _ASKS, INPUTS), np.float32), np.empty((count, _ASKS), np.float32)
    t, trial, room, number = tables[0], tables[1], np.empty((52, INPUTS), np.float32), 0
    while number < count:
        draw_rules(t, rng.random() < _HOUSE_RULES, rng)
        if course.is_minnows or rng.random() < 0.3:
            t.book_size, t.deal_all = 2, course.is_minnows or rng.random() < 0.5
        shuffle(t, rng)
        deal(t, course.seats[rng.integers(0, len(course.seats))])
        styles = rng.integers(RANDOM, HARD + 3, SEATS)
        while t.turn >= 0:
            held, rivals = choices(t)
            if number < count and rng.random() < _KEPT:
                best = rival_ask(t, held, rivals, NETWORK, league, room, rng)
                others = rng.permutation(describe(t, held, rivals, room))
                tried = np.resize(np.append(best, others[others != best]), _ASKS)
                rows[number], playing_on = room[tried], np.where(rng.random(SEATS) < 0.4, NETWORK, HARD)
                for place, choice in enumerate(tried):
                    tables[1] = tables[0]
                    play(trial, rivals[choice % len(rivals)], held[choice // len(rivals)])
                    while trial.turn >= 0:
                        _ask(trial, playing_on[trial.turn], league, room, rng)
                    won[number, place] = share_of_the_win(trial, t.turn)
                number += 1
            _ask(t, NETWORK if styles[t.turn] > HARD else styles[t.turn], league, room, rng)
    return rows, won


def positions(name: str, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    league = league_of([load_actor(WEIGHTS / f"{name}.json")])
    rows, won = _positions(np.zeros(2, new_table().dtype), COURSES[name], league, count, rng)
    return rows, won


def trained(name: str, rows: Array, won: Array, rng: np.random.Generator) -> Trainable:
    """It starts from the expert's hidden layers, which already know what matters in a position."""
    hidden = load_actor(WEIGHTS / f"{name}.json").layers[:-1]
    judge = Trainable((INPUTS, *(layer.shape[1] for layer in hidden), 1), rng)
    for layer, source in zip(judge.layers, hidden, strict=False):
        layer[:] = source
    for number in range(_PASSES):
        for batch in batches(len(rows), rng):
            signals = judge.signals(rows[batch].reshape(-1, INPUTS))
            misses = 1 / (1 + np.exp(-signals[-1].reshape(-1, _ASKS))) - won[batch]
            slopes = misses - (1 - _OF_THE_DEAL) * misses.mean(axis=1, keepdims=True)
            judge.descend(signals, slopes.reshape(-1, 1) / len(batch), 2e-3 / 2**number)
    return judge


def make_judge(name: str, count: int, seed: int) -> None:
    rng = np.random.default_rng(seed)
    save(trained(name, *positions(name, count, rng), rng), WEIGHTS / f"{name}-judge.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=list(COURSES), metavar="duel|table|minnows")
    parser.add_argument(
        "--positions", type=int, help="(default: 400,000 for duel, and 1,000,000 for the others)"
    )
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with ProcessPoolExecutor(len(COURSES)) as pool:
        for job in [
            pool.submit(make_judge, name, args.positions or _POSITIONS[name], args.seed)
            for name in args.networks
        ]:
            job.result()


if __name__ == "__main__":
    main()
