"""The expert among other players and styles, on the trainer's compiled table. It needs the `train` extra.

python -m tools.measure_league [--games 12000] [--only TEXT] [--seats N ...]
"""

import argparse
from typing import Any

import numpy as np

from gofish import Rules
from gofish._rules.view import before_the_deal
from gofish.ai._arena import share
from gofish.ai._expert import WEIGHTS, network_for
from tools.training.actor import NETWORKS, league_of, load_actor
from tools.training.features import INPUTS, choices
from tools.training.jit import compiled
from tools.training.rivals import BULLY, HARD, NETWORK, RANDOM, rival_ask
from tools.training.table import Table, deal, new_table, play, set_rules, share_of_the_win, shuffle

_SEED = 2027  # fixed before any was measured; training never uses it
_EXPERT, _FIRST, _RIVAL = range(NETWORK, NETWORK + 3)
_HOUSE = Rules(ranks=8, refill_hand=True, book_keeps_turn=False)
_ROWS = {
    "The expert against hard": (_EXPERT, HARD, Rules()),
    "The expert among copies of the first expert": (_EXPERT, _FIRST, Rules()),
    "Its rival among copies of the expert": (_RIVAL, _EXPERT, Rules()),
    "The expert among bullies, whom it never met": (_EXPERT, BULLY, Rules()),
    "The expert against random": (_EXPERT, RANDOM, Rules()),
    "Strict books: the expert against hard": (_EXPERT, HARD, Rules(strict_books=True)),
    "Pairs: the expert against hard": (_EXPERT, HARD, Rules(book_size=2)),
    "Minnows: the expert against hard": (_EXPERT, HARD, Rules(book_size=2, deal_all=True)),
    "8 ranks and two house rules: the expert against hard": (_EXPERT, HARD, _HOUSE),
}


@compiled
def _wins(
    t: Table, seats: int, one: int, others: int, league: Any, games: int, rng: np.random.Generator
) -> Any:
    """Every deal is played from every seat."""
    won, rows = np.empty(games), np.empty((52, INPUTS), np.float32)
    for game in range(games):
        me = game % seats
        if me == 0:
            shuffle(t, rng)
        deal(t, seats)
        while t.turn >= 0:
            held, rivals = choices(t)
            choice = rival_ask(t, held, rivals, one if t.turn == me else others, league, rows, rng)
            play(t, rivals[choice % len(rivals)], held[choice // len(rivals)])
        won[game] = share_of_the_win(t, me)
    return won


def cell(one: int, others: int, rules: Rules, seats: int, games: int) -> str:
    name, table = network_for(before_the_deal(0, rules, seats)), new_table()
    files = WEIGHTS / f"{name}.json", NETWORKS / f"first-{name}.json", NETWORKS / f"rival-{name}.json"
    league = league_of([load_actor(file) for file in files[: 1 + max(one, others) - NETWORK]])
    set_rules(table, rules)
    found = share(list(_wins(table, seats, one, others, league, games, np.random.default_rng(_SEED))), seats)
    return f"{found.mean:.3f} ± {(found.high - found.low) / 2:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=12_000)
    parser.add_argument("--only", default="", help="just the rows whose name holds this text")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 3, 4, 5])
    args = parser.parse_args()
    for name, row in _ROWS.items():
        if args.only in name:
            print(
                "|",
                " | ".join([name, *(cell(*row, seats, args.games) for seats in args.seats)]),
                "|",
                flush=True,
            )


if __name__ == "__main__":
    main()
