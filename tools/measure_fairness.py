"""Whether the youngest, and the last to ask, get a game: python -m tools.measure_fairness [family] [turns]"""

import argparse
import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, product
from statistics import fmean

from gofish import Ask, Game, Rules, View
from gofish._controller.hints import known_hits
from gofish._rules.game import shuffled
from gofish._rules.kinds import CLASSIC, FAMILY, LITTLE_ONES, PAIRS, GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Seat
from gofish.ai._arena import wins
from gofish.ai._coach import marks
from gofish.ai._levels import Strategy, at_random, decide, hard
from gofish.ai._memory import Memory

_FOLLOWS = 2 / 3  # how often a child asks where the hand points


def _pointed_at(view: View, memory: Memory) -> list[Ask]:
    return known_hits(view.legal_asks, marks(replace(view, seat=None, hand=()), memory))


def takes_sure_hits(view: View, memory: Memory, rng: random.Random) -> Ask:
    return rng.choice(_pointed_at(view, memory) or view.legal_asks)


def child(view: View, memory: Memory, rng: random.Random) -> Ask:
    hits = _pointed_at(view, memory)
    return hits[0] if hits and rng.random() < _FOLLOWS else rng.choice(view.legal_asks)


def rules_for(kind: GameKind, seats: int, sets: int = 13) -> Rules:
    """As the game would deal it, with a little one in the first seat and a deck of that many sets."""
    lineup = Lineup(kind, kind.rules(Rules(), seats), tuple(Seat(f"{n}", little=not n) for n in range(seats)))
    return lineup._replace(deck=lineup.deck._replace(sets=lineup.deck.sets[:sets])).rules_under(Rules())


def _askers(game: Game, players: list[Strategy], rng: random.Random) -> Iterator[int]:
    memory = Memory(game.view(None).rules, len(players))
    while (seat := game.turn) is not None:
        yield seat
        memory.hear(game.view(None).history[memory.heard :])
        game.play(decide(players[seat], game.view(seat), memory, rng))


def little_ones_lot(
    kind: GameKind, seats: int, others: Strategy, games: int
) -> tuple[float, float, list[int]]:
    """Her share of the wins, how often she lays anything, and each game's longest wait, in asks."""
    rng, rules, ends, waits = random.Random(seats), rules_for(kind, seats), [], []
    players = [child if kind.evens_out else at_random, *[others] * (seats - 1)]
    for number in range(games):
        game = Game(seats, rules=rules, deck=shuffled(rules, rng), dealer=number % seats)
        runs = groupby(_askers(game, players, rng), key=bool)
        waits.append(max((len(list(run)) for is_others, run in runs if is_others), default=0))
        ends.append(game.view(None))
    return fmean(wins(end)[0] for end in ends), fmean(end.scores[0] > 0 for end in ends), sorted(waits)


def games_with_a_seat_left_out(rules: Rules, seats: int, games: int) -> int:
    """Among card counters, who end a game soonest."""
    rng, found = random.Random(seats), 0
    for _game in range(games):
        waiting = set(range(seats))
        for seat in _askers(Game(seats, rules=rules, deck=shuffled(rules, rng)), [hard] * seats, rng):
            if not (waiting := waiting - {seat}):
                break
        found += bool(waiting)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["family", "turns"])
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    for seats, others in product((3, 4, 5), (takes_sure_hits, hard)) if "family" in args.parts else ():
        share, laid, waits = little_ones_lot(FAMILY, seats, others, args.games)
        print(
            f"{seats} seats, {others.__name__}: wins {share:.1%}, lays in {laid:.1%}; sits through",
            f"{waits[len(waits) // 2]} asks at most in the middle game, and {waits[-1]} in the worst,",
            f"over 8 in {fmean(wait > 8 for wait in waits):.1%}",
            flush=True,
        )
    for kind, sets in (
        product((CLASSIC, PAIRS, FAMILY, LITTLE_ONES), (6, 7, 8, 10, 13)) if "turns" in args.parts else ()
    ):
        found = [games_with_a_seat_left_out(rules_for(kind, n, sets), n, args.games) for n in range(2, 6)]
        print(f"{kind.name}, {sets} sets, at two to five seats: {found} of {args.games}", flush=True)


if __name__ == "__main__":
    main()
