"""Train the expert's networks in a league, side by side. Minnows starts from the table's shipped weights.

pip install -e ".[train]"
python -m tools.train_expert [duel] [table] [minnows] [--rival] [--rounds N] [--seed N] [--out FOLDER]
"""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

# Threads would add up in a different order on each run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np

from gofish.ai._expert import WEIGHTS
from tools.training.actor import NETWORKS, league_of, load_actor, save, warmed
from tools.training.course import COURSES, Course
from tools.training.critic import Critic
from tools.training.network import Trainable
from tools.training.practice import AGAINST_HARD, IN_THE_LEAGUE, Practice
from tools.training.update import improve

_ASKS_PER_ROUND = 8000
_ROUNDS = 2000  # in all: the learner's, and its hunters'
_SEASONS = 4  # between which the league gains the learner as it is, and a hunter trained to beat that
_HUNTING = 0.15  # of the rounds
_CRITIC_FIRST = 40  # rounds in which only the critic learns


class Trainer:
    def __init__(self, course: Course, seed: int) -> None:
        self._course, self._rng = course, np.random.default_rng(seed)
        self._critic, self._rounds = Critic(course.gae_lambda, self._rng), 0

    def train(
        self, actor: Trainable, league: list[Trainable], lefts: list[float], *, hunting: bool = False
    ) -> None:
        """A round for each of `lefts`, the share of its learning rate that is left."""
        course = self._course._replace(in_the_league=1.0, house_rules=0.0) if hunting else self._course
        practice, members, (wins, games) = (
            Practice(course, _ASKS_PER_ROUND),
            league_of(league),
            np.zeros((2, 40)),
        )
        for left in lefts:
            notes, self._rounds = practice.run(actor, members, self._rng), self._rounds + 1
            advantages = self._critic.judge(
                notes.truths, notes.booked, notes.gains, notes.won, notes.ends, notes.tables
            )
            if self._rounds > _CRITIC_FIRST:
                improve(
                    actor, notes, advantages, course.rate * left, course.entropy_bonus * left**2, self._rng
                )
            wins += np.bincount(notes.tables, notes.won[:, 0], 40)
            games += np.bincount(notes.tables, notes.ends, 40)
        shares = (wins / np.maximum(1, games)).round(3).reshape(4, 10)
        hard, members_share = shares[[AGAINST_HARD, IN_THE_LEAGUE], min(course.seats) : max(course.seats) + 1]
        report = (
            f"hunting {members_share}" if hunting else f"against hard {hard}, in the league {members_share}"
        )
        print(f"round {self._rounds}: {report}", flush=True)


def _falling(rounds: int) -> list[float]:
    return [1 - number / rounds for number in range(rounds)]


def _first(name: str) -> Trainable:
    return load_actor(WEIGHTS / "table.json" if COURSES[name].is_minnows else NETWORKS / f"first-{name}.json")


def make_expert(name: str, rounds: int, seed: int, folder: Path) -> None:
    trainer, first = Trainer(COURSES[name], seed), _first(name)
    learner, league, hunt = warmed(first), [first], round(rounds * _HUNTING / (_SEASONS - 1))
    for season, lefts in enumerate(np.array_split(_falling(rounds - hunt * (_SEASONS - 1)), _SEASONS)):
        if season:
            league += [warmed(learner), hunter := warmed(learner)]
            trainer.train(hunter, league[-2:-1], _falling(hunt), hunting=True)
        trainer.train(learner, league, list(lefts))
    save(learner, folder / f"{name}.json")


def make_rival(name: str, rounds: int, seed: int, folder: Path) -> None:
    """From the same start as the expert, and with as many rounds, but only to beat it."""
    rival = warmed(_first(name))
    Trainer(COURSES[name], seed).train(
        rival, [load_actor(WEIGHTS / f"{name}.json")], _falling(rounds), hunting=True
    )
    save(rival, folder / f"rival-{name}.json")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("networks", nargs="*", default=list(COURSES), metavar="duel|table|minnows")
    parser.add_argument("--rival", action="store_true", help="train a rival to the shipped expert instead")
    parser.add_argument("--rounds", type=int, default=_ROUNDS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    if unknown := set(args.networks) - set(COURSES):
        parser.error(f"there is no network called {min(unknown)!r}; choose from {', '.join(COURSES)}")
    make, folder = (make_rival, args.out or NETWORKS) if args.rival else (make_expert, args.out or WEIGHTS)
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(len(COURSES)) as pool:
        for job in [pool.submit(make, name, args.rounds, args.seed, folder) for name in args.networks]:
            job.result()


if __name__ == "__main__":
    main()
