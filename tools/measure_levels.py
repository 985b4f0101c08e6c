"""The levels' table in docs/opponents.md: one seat against a table of another kind.

python -m tools.measure_levels [--games 6000] [--seed 2026] [--only TEXT] [--seats N ...]
"""

import argparse
from collections.abc import Sequence
from multiprocessing import Pool

from gofish import Rules
from gofish.ai._arena import share, tournament
from gofish.ai._levels import STRATEGIES, at_random
from gofish.ai._players import Computer

_PLAYERS = {**{level.value: strategy for level, strategy in STRATEGIES.items()}, "random": at_random}
_MIXED = ("hard", "medium", "easy", "random")
_ROWS: list[tuple[str, Sequence[str]]] = [
    ("hard", ["random"]),
    ("hard", ["medium"]),
    ("medium", ["easy"]),
    ("random", ["easy"]),
    ("hard", _MIXED),
]


def cell(one: str, table: Sequence[str], seats: int, games: int, seed: int) -> str:
    games *= 4 if table == ["random"] else 1  # these differ by a hundredth or less
    players = [Computer(_PLAYERS[name]) for name in (one, *(table[n % len(table)] for n in range(seats - 1)))]
    found = share([played.won[0] for played in tournament(players, Rules(), games, seed)], seats)
    return f"{found.mean:.3f} ± {(found.high - found.low) / 2:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--only", default="", help="just the rows whose name holds this text")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4, 5])
    args = parser.parse_args()
    print("| Seats |", *(f"{seats} |" for seats in args.seats))
    print("| --- " * (len(args.seats) + 1) + "|")
    with Pool() as pool:
        for one, table in _ROWS:
            name = f"{one} against {table[0] if len(table) == 1 else 'a mixed table'}"
            if args.only in name:
                jobs = [(one, table, n, args.games, args.seed) for n in args.seats]
                cells = pool.starmap(cell, jobs, 1)
                print("|", " | ".join([name, *cells]), "|", flush=True)


if __name__ == "__main__":
    main()
