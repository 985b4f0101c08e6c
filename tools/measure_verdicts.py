"""Whether the asks that the coach calls mistakes really are worse. It needs the `train` extra.

python -m tools.measure_verdicts [--mistakes 400] [--deals 2000]

The ask made and the coach's ask are each played out, on the same deals, with every seat playing on as hard
does. The deals are shuffles that would have looked the same from the asker's seat. Neither the networks nor
the exact count has any part in that.
"""

import argparse
import random
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from gofish import Ask, Game, Rules
from gofish._rules.cards import PLACE
from gofish._rules.game import shuffled
from gofish.ai._coach import Verdict, opinion
from gofish.ai._levels import at_random, decide, easy, hard, medium
from gofish.ai._memory import Memory
from tools.training.features import choices
from tools.training.jit import compiled
from tools.training.rivals import counted_ask
from tools.training.table import Table, deal, new_table, play, set_rules, share_of_the_win

_PLAYERS = {"random": at_random, "easy": easy, "medium": medium, "hard": hard}
_CLASSIC = Rules()
_GAMES = _CLASSIC, Rules(book_size=2), _CLASSIC, Rules(book_size=2, deal_all=True), Rules(strict_books=True)
_SWAPS = 8  # tried between one deal and the next
_FORGETTING = 3000  # swaps tried first, to get away from the real deal


class Mistake(NamedTuple):
    player: str
    rules: Rules
    seats: int
    deck: list[int]
    asks: list[Ask]  # ending in the mistake
    better: Ask
    said: float


def mistakes(seed: int) -> Iterator[Mistake]:
    """One from each game that has any, by each kind of player in turn."""
    rng = random.Random(seed)
    for number in count():
        name, seats, rules = list(_PLAYERS)[number % 4], rng.randint(2, 5), rng.choice(_GAMES)
        players = [_PLAYERS[name], *rng.choices(list(_PLAYERS.values()), k=seats - 1)]
        rng.shuffle(players)
        game = Game(seats, rules=rules, deck=(deck := shuffled(rules, rng)))
        memory, asks, found = Memory(rules, seats), [], []
        while (seat := game.turn) is not None:
            view = game.view(seat)
            memory.hear(view.history[memory.heard :])
            asks.append(ask := decide(players[seat], view, memory, rng))
            if players[seat] is _PLAYERS[name]:
                verdict, coach, worth, _odds = opinion(view, memory, ask)
                if verdict is Verdict.MISTAKE:
                    said, ranks = worth[coach.ask].win - worth[ask].win, [PLACE[card.rank] for card in deck]
                    found.append(Mistake(name, rules, seats, ranks, asks[:], coach.ask, said))
            game.play(ask)
        if found:
            yield rng.choice(found)


@compiled
def _seen(t: Table, me: int) -> int:
    """A hash of all that this seat can see."""
    seen = t.turn + 8 * t.stock
    for seat in range(t.seats):
        seen = (seen * 4099 + t.cards[seat] * 64 + t.scores[seat]) % 2_147_483_647
        for rank in range(t.ranks):
            private = (t.hand[seat, rank] + 5 * t.secret[seat, rank]) * (seat == me)
            shown = t.known[seat, rank] + 5 * (t.books[seat, rank] - t.secret[seat, rank])
            seen = (seen * 4099 + private * 16 + shown) % 2_147_483_647
    return int(seen)


@compiled
def _looks_the_same(t: Table, seats: int, me: int, asks: Any, seen: Any) -> bool:
    """Deals and plays up to the mistake. Where `seen` is still blank, it is filled in."""
    deal(t, seats)
    for number in range(len(asks)):
        if seen[number] < 0:
            seen[number] = _seen(t, me)
        if _seen(t, me) != seen[number] or not t.hand[t.turn, asks[number, 1]]:
            return False
        if number < len(asks) - 1:
            play(t, asks[number, 0], asks[number, 1])
    return True


@compiled
def _swap(t: Table, rng: np.random.Generator) -> None:
    """Cards of two ranks change places. It takes two of each to change what a secret pair is."""
    one, count = rng.integers(0, t.ranks), 1 + (t.book_size == 2) * rng.integers(0, 2)
    other, deck = (one + rng.integers(1, t.ranks)) % t.ranks, t.deck[: 4 * t.ranks]
    ones, others = np.flatnonzero(deck == one), np.flatnonzero(deck == other)
    deck[rng.permutation(ones)[:count]] = other
    deck[rng.permutation(others)[:count]] = one


@compiled
def _lost(t: Table, seats: int, asks: Any, better: Any, deals: int, rng: np.random.Generator) -> float:
    deal(t, seats)
    for target, rank in asks[:-1]:
        play(t, target, rank)
    me, seen, lost = t.turn, np.full(len(asks), -1), 0.0
    _looks_the_same(t, seats, me, asks, seen)
    for number in range(deals):
        for _try in range(_SWAPS if number else _FORGETTING):
            before = t.deck.copy()
            _swap(t, rng)
            if not _looks_the_same(t, seats, me, asks, seen):
                t.deck[:] = before
        for ask, sign in ((better, 1), (asks[-1], -1)):
            _looks_the_same(t, seats, me, asks, seen)
            play(t, ask[0], ask[1])
            while t.turn >= 0:
                held, rivals = choices(t)
                choice = counted_ask(t, held, rivals, rng)
                play(t, rivals[choice % len(rivals)], held[choice // len(rivals)])
            lost += sign * share_of_the_win(t, me)
    return lost / deals


def really_lost(mistake: Mistake, deals: int) -> float:
    table = new_table()
    set_rules(table, mistake.rules)
    table.deck[: len(mistake.deck)] = mistake.deck[::-1]
    *asks, better = ((ask.target, PLACE[ask.rank]) for ask in (*mistake.asks, mistake.better))
    return _lost(table, mistake.seats, np.array(asks), np.array(better), deals, np.random.default_rng(1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mistakes", type=int, default=400)
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    found = [(each, really_lost(each, args.deals)) for each in islice(mistakes(args.seed), args.mistakes)]
    for name in (*_PLAYERS, "all"):
        rows = [(each.said, lost) for each, lost in found if name in (each.player, "all")]
        said, lost = map(fmean, zip(*rows, strict=True))
        worse = sum(lost > 0 for _said, lost in rows)
        print(f"{name}: {worse} of {len(rows)} were really worse; said {said:.3f}, lost {lost:.3f}")


if __name__ == "__main__":
    main()
