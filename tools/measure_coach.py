"""Whether the coach's numbers and hints mean anything: python -m tools.measure_coach [--games 1000]"""

import argparse
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from gofish import Ask, Game, Rules, View
from gofish._rules.game import shuffled
from gofish.ai._arena import wins
from gofish.ai._coach import Opinion, accuracy, hint, opinion
from gofish.ai._levels import Strategy, at_random, decide, expert, hard, medium
from gofish.ai._memory import Memory
from gofish.ai._odds import count_cards

_SEED = 2027

Judged = list[tuple[Ask, Opinion]]


def _contrary(view: View, memory: Memory, rng: random.Random) -> Ask:
    odds = count_cards(view, memory)
    return min(view.legal_asks, key=lambda ask: (round(odds.of(ask), 6), rng.random()))


def _as_hinted(view: View, memory: Memory, rng: random.Random) -> Ask:
    return hint(view, memory).ask


_PLAYERS: dict[str, Strategy] = {
    "least likely": _contrary,
    "random": at_random,
    "medium": medium,
    "hard": hard,
    "hinted": _as_hinted,
}


def _play(players: Sequence[Strategy], rng: random.Random) -> Iterator[tuple[Judged, float]]:
    """For each seat, its asks with the coach's opinions, and its share of the win."""
    game, memory = Game(len(players), deck=shuffled(Rules(), rng)), Memory(Rules(), len(players))
    judged: list[Judged] = [[] for _player in players]
    while (seat := game.turn) is not None:
        view = game.view(seat)
        memory.hear(view.history[memory.heard :])
        ask = decide(players[seat], view, memory, rng)
        judged[seat].append((ask, opinion(view, memory, ask)))
        game.play(ask)
    return zip(judged, wins(game.view(None)), strict=True)


def among_experts(seats: int, games: int) -> tuple[list[tuple[float, float]], Counter[str]]:
    """Each chance of winning with what came of it, and how often each reason was the hint's."""
    rng, forecasts, hints = random.Random(_SEED + seats), [], Counter[str]()
    for _ in range(games):
        for judged, won in _play([expert] * seats, rng):
            forecasts += [(found.choices[ask].win, won) for ask, found in judged]
            hints.update(found.coach.why.name for _ask, found in judged)
    return forecasts, hints


def at_mixed_tables(seats: int, games: int) -> dict[str, float]:
    """Each player's mean accuracy."""
    rng, scores = random.Random(_SEED), {name: list[int]() for name in _PLAYERS}
    for _ in range(games):
        names = rng.sample(list(_PLAYERS), seats)
        for name, (judged, _won) in zip(names, _play([_PLAYERS[name] for name in names], rng), strict=True):
            if (score := accuracy((ask, found.choices) for ask, found in judged)) is not None:
                scores[name].append(score)
    return {name: fmean(found) for name, found in scores.items()}


def worst_calibration(found: list[tuple[float, float]], count: int = 10) -> float:
    """The largest gap between forecast and outcome, over equal bands of chance that are not nearly empty."""
    bands = ([won - chance for chance, won in found if int(chance * count) == band] for band in range(count))
    return max(abs(fmean(band)) for band in bands if len(band) >= 50)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4, 5])
    args = parser.parse_args()
    for seats in args.seats:
        (forecasts, hints), scores = (
            among_experts(seats, args.games),
            at_mixed_tables(seats, args.games),
        )
        ((why, count),) = hints.most_common(1)
        print(
            f"{seats} seats: worst band off by {worst_calibration(forecasts):.3f} for a position;",
            ", ".join(f"{name} {score:.0f}" for name, score in scores.items()) + ";",
            f"the commonest hint is {why}, {count / hints.total():.0%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
