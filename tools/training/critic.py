"""The critic sees every card. It only judges during training, and is never shipped.

It first guesses who will book each rank, which gives it thirteen lessons a position, and from those
guesses the chance of a win.
"""

from typing import Any

import numpy as np

from tools.training.jit import compiled
from tools.training.network import Array, Trainable
from tools.training.table import RANKS, SEATS, Table

_OF_TABLE = 4 * SEATS + 11
TRUTHS = 5 + 6 * SEATS + _OF_TABLE
_BOOK_WORTH = 0.015  # of a win, which keeps it trying in games that are as good as decided


@compiled
def note_truth(t: Table, sharpness: Any, rows: Array) -> None:
    """A row for each rank, with the seats counted from the asker. Each row ends with the table's facts."""
    rows[:] = 0
    table = rows[0, TRUTHS - _OF_TABLE :]
    for depth in range(t.stock):
        row = rows[t.deck[t.stock - 1 - depth]]
        row[0], row[1], row[2], row[3] = 1, row[1] + 1 / 3, depth / 30, row[3] + (depth == 0)
    known_anywhere = t.known.sum(axis=0)
    for step in range(t.seats):
        seat = (t.turn + step) % t.seats
        table[4 * step], table[4 * step + 1] = t.hidden_count[seat] / 6, sharpness[seat]
        for rank in range(RANKS):
            held, known, at = t.hand[seat, rank], t.known[seat, rank], 5 + 6 * step
            is_sure = held > 0 and known_anywhere[rank] > known
            rows[rank, 0], rows[rank, 4] = max(rows[rank, 0], held > 0), t.known[t.turn, rank] / 3
            rows[rank, at], rows[rank, at + 1], rows[rank, at + 2] = held / 3, held > 0, known > 0
            for card in range(t.hidden_count[seat]):
                rows[rank, at + 3] += t.hidden[seat, card, rank] / 5
            rows[rank, at + 4], rows[rank, at + 5] = t.passed_up[seat, rank] == 0, is_sure
            table[4 * step + 2] += (held > 0) / 8
            table[4 * step + 3] += is_sure / 3
    table[-11], table[-10], table[-9] = t.book_keeps_turn, t.refill_hand, t.stop_at_empty_hand
    table[-8], table[-7], table[-6] = t.seats == 2, t.seats == 3, t.seats == 4
    table[-5], table[-4] = t.stock / 30, min(t.stock, 6) / 6
    table[-3], table[-2], table[-1] = t.book_size == 2, t.turn_to_asked, t.strict_books
    for rank in range(1, RANKS):
        for column in range(_OF_TABLE):
            rows[rank, TRUTHS - _OF_TABLE + column] = table[column]


@compiled
def note_books(t: Table, me: int, rows: Array) -> None:
    """For each rank, the part of it that each seat has booked."""
    for step in range(SEATS):
        for rank in range(RANKS):
            rows[rank, step] = t.books[(me + step) % t.seats, rank] * t.book_size / 4 * (step < t.seats)


class Critic:
    def __init__(self, gae_lambda: float, rng: np.random.Generator) -> None:
        self._gae_lambda, self._rng = gae_lambda, rng
        self._books = Trainable((TRUTHS, 64, 32, SEATS), rng)
        self._win = Trainable((2 * SEATS + 1 + _OF_TABLE, 48, 1), rng)

    def judge(self, truths: Array, booked: Array, gains: Array, won: Array, ends: Any, tables: Any) -> Array:
        """How much better each ask turned out than it expected; then it learns from them."""
        live = truths[..., 0] > 0
        rows, to_come = truths[live], np.zeros_like(gains)
        to_come[live] = self._books(rows)
        final = np.einsum("ars->as", booked + to_come)
        behind = np.sort(final[:, 1:], axis=1) - final[:, :1]
        left = live.sum(axis=1, keepdims=True) / RANKS
        rough = 1 / (1 + np.exp(1.7 * behind / np.sqrt(0.3 + 4 * left)).sum(axis=1, keepdims=True))
        standing = np.hstack([final / 6, behind / 6, left, rough, truths[:, 0, -_OF_TABLE:]]).astype(
            np.float32
        )
        chances = self._win(standing)

        book_returns = _returns(gains, to_come, ends, self._gae_lambda)
        win_returns = _returns(won, chances, ends, self._gae_lambda)
        # Neighbouring positions are much alike, so half of them teach nearly as much.
        self._books.fit(rows[::2], book_returns[live][::2], 1e-3, self._rng)
        self._win.fit(standing, win_returns, 1e-3, self._rng)
        in_books = (book_returns[..., 0] - to_come[..., 0]).sum(axis=1)
        advantages = (win_returns - chances)[:, 0] + _BOOK_WORTH * in_books
        return _evened(advantages, tables)


def _evened(advantages: Array, tables: Any) -> Array:
    """Each kind of table counts nearly alike, though little is at stake against weak rivals."""
    spreads = np.sqrt(np.bincount(tables, advantages**2) / np.maximum(1, np.bincount(tables)))
    scaled: Array = (advantages - advantages.mean()) / (0.9 * spreads[tables] + 0.1 * advantages.std())
    return scaled


@compiled
def _returns(rewards: Array, values: Array, ends: Any, gae_lambda: float) -> Array:
    returns, expected = rewards.copy().reshape(len(ends), -1), values.reshape(len(ends), -1)
    for step in range(len(ends) - 2, -1, -1):
        for n in range(0 if ends[step] else returns.shape[1]):
            returns[step, n] += (1 - gae_lambda) * expected[step + 1, n] + gae_lambda * returns[step + 1, n]
    return returns.reshape(rewards.shape)
