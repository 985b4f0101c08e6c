"""gofish/ai/_odds.py, for the practice table."""

from typing import Any

import numpy as np

from tools.training.jit import compiled
from tools.training.table import RANKS, SEATS, Table


@compiled
def count_cards(t: Table) -> tuple[Any, Any, Any, Any]:
    """The unseen cards, the chances, the expected counts and the stock's share, as the seat due sees them."""
    me, count = t.turn, 0
    unseen, rows, sizes = np.empty(RANKS), np.empty((54, RANKS)), np.ones(54)
    for rank in range(RANKS):
        unseen[rank] = 4 * (rank < t.ranks) - t.hand[me, rank] - t.booked[rank] - 2 * t.secret[me, rank]
    for seat in range(t.seats):
        if seat != me:
            for rank in range(RANKS):
                unseen[rank] -= t.known[seat, rank]
                for card in range(t.hidden_count[seat]):
                    rows[count + card, rank] = t.hidden[seat, card, rank] * (
                        t.known[seat, rank] != t.book_size - 1
                    )
            count += t.hidden_count[seat]
    for rank in range(RANKS):
        rows[count, rank], rows[count + 1, rank] = 1, unseen[rank] // 2 / max(1, unseen[rank])
    sizes[count], sizes[count + 1] = t.stock, unseen.sum() - t.stock - count
    row_scales, rank_scales = _balance(rows[: count + 2], sizes, unseen)

    chance, expected, first = np.zeros((SEATS, RANKS)), np.zeros((SEATS, RANKS)), 0
    for seat in range(t.seats):
        if seat == me:
            continue
        for rank in range(RANKS):
            mean = squares = 0.0
            for row in range(first, first + t.hidden_count[seat] if t.hand[me, rank] else first):
                share = row_scales[row] * rows[row, rank] * rank_scales[rank]
                mean, squares = mean + share, squares + share * share
            expected[seat, rank] = t.known[seat, rank] + mean
            if t.known[seat, rank]:
                chance[seat, rank] = 1
            elif mean and t.book_size == 2:
                chance[seat, rank] = min(0.999, mean)
            elif mean:
                spread = squares / mean**2
                trials = 1 / (spread + (1 - spread) / unseen[rank])
                chance[seat, rank] = min(0.999, 1 - max(0.0, 1 - mean / trials) ** trials)
        first += t.hidden_count[seat]
    for rank in range(RANKS if t.stock == 0 else 0):
        if t.hand[me, rank] and np.count_nonzero(chance[:, rank]) == 1:
            chance[np.argmax(chance[:, rank]), rank] = 1
    return unseen, chance, expected, row_scales[count] * rank_scales


@compiled
def _balance(rows: Any, sizes: Any, unseen: Any) -> tuple[Any, Any]:
    row_scales, rank_scales, totals = np.empty(len(rows)), unseen.copy(), np.empty(RANKS)
    for _ in range(6):
        totals[:] = 0
        for row in range(len(rows)):
            total = 0.0
            for rank in range(RANKS):
                total += rows[row, rank] * rank_scales[rank]
            row_scales[row] = sizes[row] / (total if total else 1)
            for rank in range(RANKS):
                totals[rank] += rows[row, rank] * row_scales[row]
        for rank in range(RANKS):
            rank_scales[rank] = unseen[rank] / (totals[rank] if totals[rank] else 1)
    return row_scales, rank_scales
