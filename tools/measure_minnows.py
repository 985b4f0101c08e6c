"""How far ahead of hard any player could get in Minnows. It needs the `train` extra.

python -m tools.measure_minnows [--seats 5] [--positions 200] [--deals 8000]

A player's lead over hard is the sum of what each of its asks gains over hard's ask, with hard playing on.
So this takes positions from games among hards, and plays out every ask on deals that fit all that the
asker has seen, the others' choices too. The best ask's gain, added up over a game, is the most that could
be had. Noise adds to it, as the best of many results is partly luck. The ask is also chosen on half of the
deals and judged on the rest, which luck does not help. The positions are hard's own, so both are estimates.
"""

import argparse
from typing import Any

import numpy as np

from tools.training.jit import compiled

_RANKS = 13
# A game is an array of these rows, each with a place for every seat and rank. It needs no suits or stock.
_HELD, _SECRET, _KNOWN, _COULD_BE, _NAMED, _SIZE = range(6)
_SWAPS = 120  # tried between one deal and the next
_ROUNDS = 10  # after each of which the asks that are clearly behind are dropped


@compiled
def dealt(pack: Any, seats: int) -> Any:
    game = np.zeros((6, seats, _RANKS), np.int8)
    for place, rank in enumerate(pack):
        seat = place % seats
        game[_SECRET, seat, rank] += game[_HELD, seat, rank]
        game[_HELD, seat, rank] ^= 1
        game[_SIZE, seat, 0] += 2 * game[_HELD, seat, rank] - 1
    game[_COULD_BE] = 1
    return game


@compiled
def play(game: Any, seat: int, ask: int) -> int:
    """An ask is its target times 13, plus its rank. Gives the seat that is then due, or -1."""
    target, rank = divmod(ask, _RANKS)
    is_a_hit, seats = game[_HELD, target, rank], game.shape[1]
    game[_KNOWN, seat, rank], game[_KNOWN, target, rank] = not is_a_hit, 0
    for each in (seat, target):
        game[_COULD_BE, each, rank] = 0
        game[_HELD, each, rank] -= is_a_hit
        game[_SIZE, each, 0] -= is_a_hit
    game[_NAMED, seat, rank] += is_a_hit
    for step in range(1 - is_a_hit, seats + 1):
        if game[_SIZE, (seat + step) % seats, 0]:
            return int((seat + step) % seats)
    return -1


@compiled
def hards_asks(game: Any, me: int, room: Any, asks: Any) -> int:
    """Fills `asks` with those that hard would choose among, and says how many. See gofish/ai/_odds.py."""
    seats = game.shape[1]
    unseen, scales, totals, sizes, row_scales, rows = room[0], room[1], room[2], room[3], room[4], room[5:]
    # This seat's own row stands for the others' secret pairs.
    sizes[:] = 0
    for rank in range(_RANKS):
        left = 4 - game[_HELD, me, rank] - 2 * game[_SECRET, me, rank]
        for seat in range(seats):
            left -= 2 * game[_NAMED, seat, rank] + game[_KNOWN, seat, rank] * (seat != me)
            rows[seat, rank] = game[_COULD_BE, seat, rank]
            sizes[seat] += (game[_HELD, seat, rank] - game[_KNOWN, seat, rank]) * (seat != me)
            sizes[me] += 2 * game[_SECRET, seat, rank] * (seat != me)
        unseen[rank], scales[rank], rows[me, rank] = left, left, left // 2 / max(1, left)
    for _round in range(6):
        totals[:] = 0
        for seat in range(seats):
            total = 0.0
            for rank in range(_RANKS):
                total += rows[seat, rank] * scales[rank]
            row_scales[seat] = sizes[seat] / (total if total else 1)
            for rank in range(_RANKS):
                totals[rank] += rows[seat, rank] * row_scales[seat]
        for rank in range(_RANKS):
            scales[rank] = unseen[rank] / (totals[rank] if totals[rank] else 1)
    best, count = -1.0, 0
    for rank in range(_RANKS):
        possible = 0
        for seat in range(seats * game[_HELD, me, rank]):
            chance = min(0.999, row_scales[seat] * rows[seat, rank] * scales[rank])
            rows[seat, rank] = 0 if seat == me else max(chance, game[_KNOWN, seat, rank])
            possible += rows[seat, rank] > 0
        for seat in range(seats * game[_HELD, me, rank]):
            chance = np.ceil(rows[seat, rank]) if possible == 1 else np.rint(rows[seat, rank] * 1e6) / 1e6
            if chance > best:
                best, count = chance, 0
            if chance == best:
                asks[count], count = seat * _RANKS + rank, count + 1
    return count


def room_to_work() -> tuple[Any, Any]:
    return np.zeros((10, _RANKS)), np.zeros(5 * _RANKS, np.int64)


@compiled
def _play_on(game: Any, seat: int, me: int, room: Any, asks: Any, rng: np.random.Generator) -> Any:
    """This seat's share of the win."""
    while seat >= 0:
        seat = play(game, seat, asks[int(rng.random() * hards_asks(game, seat, room, asks))])
    scores = (game[_SECRET] + game[_NAMED]).sum(axis=1)
    return (scores[me] == scores.max()) / np.sum(scores == scores.max())


@compiled
def _likelihood(game: Any, sizes: Any, history: Any, me: int, room: Any, asks: Any) -> float:
    """Of the others' asks so far, with that deal. It plays the game up to here."""
    if (game[_SIZE, :, 0] != sizes).any():
        return 0
    for seat, ask, was_a_hit in history:
        if game[_HELD, ask // _RANKS, ask % _RANKS] < was_a_hit or not game[_HELD, seat, ask % _RANKS]:
            return 0
    chance = 1.0
    for seat, ask, was_a_hit in history:
        if game[_HELD, ask // _RANKS, ask % _RANKS] != was_a_hit:
            return 0
        if seat != me:
            count = hards_asks(game, seat, room, asks)
            if not (asks[:count] == ask).any():
                return 0
            chance /= count
        play(game, seat, ask)
    return chance


@compiled
def _swapped(pack: Any, seats: int, me: int, rng: np.random.Generator) -> Any:
    """One or two cards of a rank change places with those of another, once or twice. This seat's stay."""
    pack = pack.copy()
    for _swap in range(1 + int(2 * rng.random())):
        one, other, count = int(_RANKS * rng.random()), int(_RANKS * rng.random()), 1 + (rng.random() < 0.3)
        first, second = np.flatnonzero(pack == one), np.flatnonzero(pack == other)
        for number in range(count):
            for places in (first, second):
                chosen = number + int((4 - number) * rng.random())
                places[number], places[chosen] = places[chosen], places[number]
            if first[number] % seats != me and second[number] % seats != me:
                pack[first[number]], pack[second[number]] = other, one
    return pack


@compiled
def _played_out(
    pack: Any, seats: int, history: Any, me: int, tried: Any, deals: int, work: Any, rng: np.random.Generator
) -> Any:
    """Each ask's mean share of the win. `pack` wanders among the deals that fit (Metropolis)."""
    game, won = dealt(pack, seats), np.zeros(len(tried))
    sizes = game[_SIZE, :, 0].copy()
    likely = _likelihood(game, sizes, history, me, work[0], work[1])
    for _deal in range(deals):
        for _try in range(_SWAPS):
            other = _swapped(pack, seats, me, rng)
            there = dealt(other, seats)
            chance = _likelihood(there, sizes, history, me, work[0], work[1])
            if chance > likely * rng.random():
                pack[:] = other
                game, likely = there, chance
        for number, ask in enumerate(tried):
            trial = game.copy()
            won[number] += _play_on(trial, play(trial, me, ask), me, work[0], work[1], rng)
    return won / deals


def gains(seats: int, deals: int, rng: np.random.Generator) -> tuple[float, float]:
    """At one ask of one game, times a seat's asks in that game: the most, and the gain with no luck."""
    pack, work, history, seat = rng.permutation(52) % _RANKS, room_to_work(), [], 0
    game, positions = dealt(pack, seats), []
    while seat >= 0:
        if not game[_SIZE, seat, 0]:
            seat += 1
            continue
        usual = work[1][: hards_asks(game, seat, *work)].copy()
        legal = np.flatnonzero(np.outer(game[_SIZE, :, 0] * (np.arange(seats) != seat), game[_HELD, seat]))
        positions.append((seat, legal, usual))
        history.append((seat, ask := rng.choice(usual), game[_HELD, ask // _RANKS, ask % _RANKS]))
        seat = play(game, seat, ask)
    me, tried, usual = positions[number := rng.integers(len(positions))]
    heard, rounds = np.array(history)[:number], np.zeros((_ROUNDS, 5 * _RANKS))
    for done in range(1, _ROUNDS + 1):
        rounds[done - 1, tried] = _played_out(pack, seats, heard, me, tried, deals // _ROUNDS, work, rng)
        won = rounds[:done].mean(axis=0)
        tried = np.union1d(usual, tried[won[tried] > won.max() - 1.5 * (deals * done / _ROUNDS) ** -0.5])
    early, late = (half.mean(axis=0) for half in np.split(rounds, 2))
    weight, chosen = len(positions) / seats, tried[np.argmax(early[tried])]
    return weight * (won[tried].max() - won[usual].mean()), weight * (late[chosen] - late[usual].mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, nargs="+", default=[5])
    parser.add_argument("--positions", type=int, default=200)
    parser.add_argument("--deals", type=int, default=8_000)
    args = parser.parse_args()
    for seats in args.seats:
        rng = np.random.default_rng(2027)
        found = np.array([gains(seats, args.deals, rng) for _position in range(args.positions)])
        means, reach = 1 / seats + found.mean(axis=0), 1.96 * found.std(axis=0) / len(found) ** 0.5
        most, fair = (f"{mean:.3f} ± {each:.3f}" for mean, each in zip(means, reach, strict=True))
        print(f"{seats} seats: at most {most}; {fair} with no luck", flush=True)


if __name__ == "__main__":
    main()
