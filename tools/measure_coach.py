"""Whether the review's numbers mean anything: python -m tools.measure_coach [--games 2000]"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from statistics import fmean

from gofish import Ask, Game, Rules, View
from gofish._rules.game import shuffled
from gofish.ai._arena import wins
from gofish.ai._coach import accuracy
from gofish.ai._expert import Network, network_for
from gofish.ai._features import describe
from gofish.ai._judge import Worth, worths
from gofish.ai._levels import Strategy, at_random, decide, hard, medium
from gofish.ai._memory import Memory
from tools.training.actor import NETWORKS

_SEED = 2027
_FIRST = {
    name: Network(json.loads((NETWORKS / f"first-{name}.json").read_bytes())) for name in ("duel", "table")
}


def _first_expert(view: View, memory: Memory, rng: random.Random) -> Ask:
    scores = _FIRST[network_for(view)].scores(describe(view, memory))
    return max(scores, key=scores.__getitem__)


_PLAYERS: dict[str, Strategy] = {
    "random": at_random,
    "medium": medium,
    "hard": hard,
    "the first expert": _first_expert,
}


def _asks(
    game: Game, players: Sequence[Strategy | None], rng: random.Random
) -> Iterator[tuple[int, Worth, int]]:
    """Each ask's seat, its worth, and the number of choices. A seat with no player is the expert's."""
    memory = Memory(Rules(), len(players))
    while (seat := game.turn) is not None:
        view = game.view(seat)
        memory.hear(view.history[memory.heard :])
        found = worths(view, memory)
        ask = decide(players[seat] or (lambda *_given, found=found: next(iter(found))), view, memory, rng)
        yield seat, found[ask], len(found)
        game.play(ask)


def forecasts(seats: int, games: int) -> list[tuple[float, float]]:
    """Each chance of winning in the expert's own games, with what came of it."""
    rng, found = random.Random(_SEED + seats), []
    for _ in range(games):
        game = Game(seats, deck=shuffled(Rules(), rng))
        asks = list(_asks(game, [None] * seats, rng))
        won = wins(game.view(None))
        found += [(worth.win, won[seat]) for seat, worth, _choices in asks]
    return found


def worst_calibration(found: list[tuple[float, float]], count: int = 10) -> float:
    """The largest gap between forecast and outcome, over equal bands of chance."""
    bands = ([won - chance for chance, won in found if int(chance * count) == band] for band in range(count))
    return max(abs(fmean(band)) for band in bands if band)


def accuracies(seats: int, games: int) -> dict[str, float]:
    """Each player's mean accuracy, at tables of them all."""
    rng, found = random.Random(_SEED), {name: list[int]() for name in _PLAYERS}
    for _ in range(games):
        names = (rng.sample(list(_PLAYERS), len(_PLAYERS)) * 2)[:seats]
        asks = list(_asks(Game(seats, deck=shuffled(Rules(), rng)), [_PLAYERS[name] for name in names], rng))
        for number, name in enumerate(names):
            if (
                score := accuracy(
                    [worth.error for seat, worth, count in asks if seat == number and count > 1]
                )
            ) is not None:
                found[name].append(score)
    return {name: fmean(scores) for name, scores in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4, 5])
    args = parser.parse_args()
    for seats in args.seats:
        scores = ", ".join(
            f"{name} {score:.1f}" for name, score in accuracies(seats, args.games // 4).items()
        )
        gap = worst_calibration(forecasts(seats, args.games))
        print(f"{seats} seats: worst band off by {gap:.3f}; {scores}", flush=True)


if __name__ == "__main__":
    main()
