"""Train the expert's two networks, side by side. With no options it remakes the shipped weights.

pip install -e ".[train]"
python -m tools.train_expert [duel] [table] [--rounds N] [--seed N] [--out FOLDER]
"""

import argparse
import json
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# Threads would add up in a different order on each run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from gofish.ai._expert import WEIGHTS
from tools.training.actor import new_actor
from tools.training.course import COURSES, Course
from tools.training.critic import Critic
from tools.training.network import Trainable
from tools.training.practice import HARD, RANDOM, Practice
from tools.training.update import improve

_ASKS_PER_ROUND = 8000
_REPORT_EVERY = 250


def train(course: Course, seed: int) -> Trainable:
    rng = np.random.default_rng(seed)
    actor, critic, practice = new_actor(rng), Critic(course.foresight, rng), Practice(course, _ASKS_PER_ROUND)
    wins, games = np.zeros((2, 40))
    for number in range(course.rounds):
        notes, left = practice.run(actor, rng), 1 - number / course.rounds
        advantages = critic.judge(
            notes.truths, notes.booked, notes.gains, notes.won, notes.ends, notes.tables
        )
        improve(actor, notes, advantages, course.rate * left, course.curiosity * left**2, rng)
        wins += np.bincount(notes.tables, notes.won[:, 0], 40)
        games += np.bincount(notes.tables, notes.ends, 40)
        if (number + 1) % _REPORT_EVERY == 0:
            shares = (wins / np.maximum(1, games)).round(3).reshape(4, 10)
            hard, random = shares[[HARD, RANDOM], min(course.seats) : max(course.seats) + 1]
            print(f"round {number + 1}: against hard {hard}, against random {random}", flush=True)
            wins[:] = games[:] = 0
    return actor


def make(course: Course, seed: int, path: Path) -> None:
    """The weights are written as whole thousandths."""
    layers = [np.rint(layer * 1000).astype(int).tolist() for layer in train(course, seed).layers]
    path.write_text(json.dumps(layers, separators=(",", ":")) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=list(COURSES), metavar="duel|table")
    parser.add_argument("--rounds", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    if unknown := set(args.networks) - set(COURSES):
        parser.error(f"there is no network called {min(unknown)!r}; choose duel or table")
    args.out.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(len(COURSES)) as pool:
        jobs = []
        for name in args.networks:
            course = COURSES[name]._replace(rounds=args.rounds or COURSES[name].rounds)
            jobs.append(pool.submit(make, course, args.seed, args.out / f"{name}.json"))
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main()
