"""gofish/ai/_features.py, for the practice table."""

from itertools import accumulate, chain
from typing import Any

import numpy as np

from gofish import Game
from gofish._rules.cards import pack
from gofish.ai import _features
from gofish.ai._memory import Memory
from tools.training.jit import compiled
from tools.training.odds import count_cards
from tools.training.table import RANKS, SEATS, Table, could_be


def _names() -> list[list[str]]:
    """Of the table's, a rank's, a target's and an ask's features, as the real expert has them."""
    view = Game(3, deck=pack(13)).view(0)
    real = _features.describe(view, Memory.of(view))
    return [
        list(real.table),
        *(
            list(next(iter(each)))
            for each in (real.ranks.values(), real.targets.values(), real.asks.values())
        ),
    ]


NAMES = list(chain(*_names()))
_RANK_AT, _TARGET_AT, _ASK_AT, INPUTS = accumulate(map(len, _names()))


@compiled
def choices(t: Table) -> tuple[list[int], list[int]]:
    """The ranks that the seat due holds, and the seats it may ask, in turn order."""
    seats = [(t.turn + step) % t.seats for step in range(1, t.seats)]
    return [r for r in range(RANKS) if t.hand[t.turn, r]], [s for s in seats if t.stock or t.cards[s]]


@compiled
def describe(t: Table, held: list[int], rivals: list[int], rows: Any) -> int:
    """Fill a row for each legal ask, by rank and then by seat. Says how many there are."""
    unseen, chance, expected, in_stock = count_cards(t)
    guess, elsewhere = chance.copy(), np.zeros(RANKS)
    for seat in rivals:
        trust = min(0.9, max(0.0, 2.5 * _sharp(t, seat) - 0.5))
        for rank in range(RANKS):
            elsewhere[rank] += t.known[seat, rank]
            if 0 < chance[seat, rank] < 1:
                guess[seat, rank] *= 1 - trust * _held_then(t.passed_up[seat, rank], could_be(t, seat, rank))

    row, count = np.empty(INPUTS, np.float32), 0
    _table(t, held, rivals, guess, elsewhere, in_stock, row)
    for rank in held:
        _rank(t, rank, rivals, chance, guess, elsewhere[rank], unseen[rank], in_stock[rank], row)
        before = 0.0
        for order, seat in enumerate(rivals):
            possible = could_be(t, seat, rank)
            of_ask = (
                chance[seat, rank],
                1.0 * (chance[seat, rank] == 1),
                1.0 * (chance[seat, rank] == 0),
                expected[seat, rank] / 2,
                t.known[seat, rank] / 2,
                possible / 6,
                _held_then(t.passed_up[seat, rank], possible),
                1.0 * (t.passed_up[seat, rank] == 0),
                _held_then(t.since_repeat[seat], possible),
                before,
                guess[seat, rank],
            )
            _target(t, seat, order, len(rivals), row)
            _write(of_ask, row, _ASK_AT)
            for column in range(INPUTS):
                rows[count, column] = row[column]
            before += guess[seat, rank]
            count += 1
    return count


@compiled
def _table(
    t: Table, held: list[int], rivals: list[int], guess: Any, elsewhere: Any, in_stock: Any, row: Any
) -> None:
    me, size = t.turn, t.book_size
    exposed = sure = books = at_risk = best_exposed = best_fresh = matching = 0.0
    for rank in held:
        sure += elsewhere[rank] > 0
        books += elsewhere[rank] + t.hand[me, rank] >= size
        matching += in_stock[rank]
        likeliest = 0.0
        for seat in rivals:
            likeliest = max(likeliest, guess[seat, rank] * (guess[seat, rank] < 1))
        if t.known[me, rank]:
            exposed += 1
            at_risk += t.hand[me, rank] * guess[:, rank].sum()
            best_exposed = max(best_exposed, likeliest)
        else:
            best_fresh = max(best_fresh, likeliest)
    on_offer = opening = sharp = wasteful = aimless = evidence = 0.0
    for rank in range(RANKS):
        if elsewhere[rank] and not t.hand[me, rank]:
            on_offer, opening = on_offer + 1, opening + in_stock[rank]
    for seat in rivals:
        sharp, wasteful = sharp + _sharp(t, seat), wasteful + (t.wasted[seat] > 0)
        aimless, evidence = aimless + _aimless(t, seat), evidence + t.astray_by_luck[seat]
    lead = t.scores[me] - max([t.scores[seat] for seat in range(t.seats) if seat != me])
    of_game = (
        len(rivals) / 4,
        1.0 * (len(rivals) == 1),
        1.0 * (t.seats == 3),
        1.0 * (t.seats == 4),
        1.0 * (size == 2),
        1.0 * (t.strict_books and size == 4),
        1.0 * t.turn_to_asked,
        t.stock / 30,
        min(t.stock / t.seats, 3.0) / 3,
        1.0 * (t.stock == 0),
        1.0 * (t.stock == 1),
        1.0 * (t.stock == 2),
        1.0 * (t.stock < 10 and t.stock % 2 == 1),
        lead * size / 16,
        min(2, max(-2, lead + books)) / 2,
        min(1.0, max(-1.0, (lead + books) / (4 * t.ranks // size - t.scores.sum()))),
        t.scores.sum() * size / 52,
        (13 - t.ranks) / 7,
        1.0 - t.book_keeps_turn,
        1.0 * t.refill_hand,
        1.0 * t.stop_at_empty_hand,
    )
    of_hand = (
        t.cards[me] / 10,
        len(held) / 8,
        exposed / 4,
        t.hidden_count[me] / 6,
        sure / 3,
        books / 3,
        at_risk / 4,
        best_exposed,
        best_fresh,
        matching / max(1, t.stock),
        opening / max(1, t.stock),
    )
    of_rivals = (
        (t.hidden_count.sum() - t.hidden_count[me]) / 16,
        on_offer / 6,
        sharp / len(rivals),
        wasteful / len(rivals),
        aimless / len(rivals),
        min(evidence, 6.0) / 6,
        min(t.wasted.sum() - t.wasted[me], 3) / 3,
    )
    at = _write(of_rivals, row, _write(of_hand, row, _write(of_game, row, 0)))
    for step in range(1, SEATS):
        seat, is_there = (me + step) % t.seats, step < t.seats
        over = min(t.scores[me] - t.scores[seat], 6) if is_there else 6
        at = _write((over / 3, t.cards[seat] * is_there / 4), row, at)


@compiled
def _rank(
    t: Table,
    rank: int,
    rivals: list[int],
    chance: Any,
    guess: Any,
    elsewhere: float,
    unseen: float,
    in_stock: float,
    row: Any,
) -> None:
    mine, exposed = t.hand[t.turn, rank], t.known[t.turn, rank]
    counted = unsure = likeliest = holders = 0.0
    for seat in rivals:
        counted, holders = counted + chance[seat, rank], holders + (t.known[seat, rank] > 0)
        if guess[seat, rank] < 1:
            unsure, likeliest = unsure + guess[seat, rank], max(likeliest, guess[seat, rank])
    of_rank = (
        1.0 * (mine == 2),
        1.0 * (mine == 3),
        1.0 * (exposed > 0),
        (mine - exposed) / 2,
        1.0 * (elsewhere > 0),
        elsewhere / 2,
        1.0 * (holders > 1),
        1.0 * (elsewhere + mine >= t.book_size),
        unseen / 3,
        1.0 * (unseen == 1),
        in_stock / 3,
        min(1.0, 3 * in_stock / max(1, t.stock)),
        in_stock / max(1.0, unseen),
        counted / 2,
        unsure,
        likeliest,
        0.0 if exposed else mine * unsure / 2,
        0.0 if exposed else t.hidden[t.turn, : t.hidden_count[t.turn], rank].sum() / 4,
        1.0 * (t.booked[rank] > 0),
    )
    _write(of_rank, row, _RANK_AT)


@compiled
def _target(t: Table, seat: int, order: int, rivals: int, row: Any) -> None:
    of_target = (
        1.0 * (order == 0),
        1.0 * (order == rivals - 1),
        order / 3,
        t.cards[seat] / 10,
        1.0 * (t.cards[seat] == 1),
        t.hidden_count[seat] / 6,
        np.count_nonzero(t.known[seat]) / 4,
        (t.scores[seat] - t.scores.max()) * t.book_size / 16,
        _sharp(t, seat),
        _aimless(t, seat),
        1.0 * (t.since_repeat[seat] == 0),
        _held_then(t.since_repeat[seat], t.hidden_count[seat]),
        min(t.repeats[seat], 3.0) / 2,
    )
    _write(of_target, row, _TARGET_AT)


@compiled
def _sharp(t: Table, seat: int) -> Any:
    return (t.taken[seat] + 1) / (t.taken[seat] + 2 * t.wasted[seat] + 2)


@compiled
def _aimless(t: Table, seat: int) -> Any:
    return min(1.5, (t.astray[seat] + 0.15) / (t.astray_by_luck[seat] + 0.3))


@compiled
def _held_then(gained: int, cards: int) -> float:
    return 1 - gained / cards if 0 <= gained < cards else 0.0


@compiled
def _write(values: tuple[float, ...], row: Any, at: int) -> int:
    for offset in range(len(values)):
        row[at + offset] = values[offset]
    return at + len(values)
