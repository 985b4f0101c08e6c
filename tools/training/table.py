"""The rules and the memory over flat arrays: many times faster, and with no suits or events.

Training needs millions of games, which the real engine cannot play in an evening. A test plays both side
by side and holds the features that they give equal.
"""

from typing import Any

import numpy as np

from gofish._rules.options import FLAGGED, Rules
from tools.training.jit import compiled

SEATS, RANKS = 5, 13
Table = Any  # one record of the layout below

_LAYOUT = np.dtype(
    [
        *((name, "i8") for name in ("seats", "turn", "stock", "misses")),
        *((name, "i8") for name in FLAGGED),
        ("deck", "i8", 52),  # top last
        *((name, "i8", (SEATS, RANKS)) for name in ("hand", "books", "secret", "known", "passed_up")),
        *((name, "i8", SEATS) for name in ("cards", "scores", "hidden_count", "taken", "wasted")),
        ("since_repeat", "i8", SEATS),
        *((name, "f8", SEATS) for name in ("repeats", "astray", "astray_by_luck")),
        ("booked", "i8", RANKS),
        ("hidden", "f8", (SEATS, 40, RANKS)),
    ],
    align=True,
)


def new_table() -> Table:
    return np.zeros(1, _LAYOUT).view(np.recarray)[0]


def set_rules(t: Table, rules: Rules) -> None:
    for name in FLAGGED:
        t[name] = getattr(rules, name) or 0


@compiled
def shuffle(t: Table, rng: np.random.Generator) -> None:
    for card in range(4 * t.ranks):
        place = int(rng.random() * (card + 1))
        t.deck[card] = t.deck[place]
        t.deck[place] = card % t.ranks


@compiled
def deal(t: Table, seats: int) -> None:
    """Deal `t.deck`, from seat 0."""
    t.seats, t.stock, t.misses = seats, 4 * t.ranks, 0
    t.hand[:], t.books[:], t.secret[:], t.known[:], t.passed_up[:] = 0, 0, 0, 0, -1
    t.cards[:], t.scores[:], t.hidden_count[:], t.taken[:], t.wasted[:], t.booked[:] = 0, 0, 0, 0, 0, 0
    t.since_repeat[:], t.repeats[:], t.astray[:], t.astray_by_luck[:] = -1, 0, 0, 0
    for number in range(t.stock if t.deal_all else min(t.stock, seats * _full_hand(t))):
        _draw(t, number % seats, -1)
    for seat in range(seats):
        _lay_dealt(t, seat)
    _move_on(t, 0)


@compiled
def share_of_the_win(t: Table, seat: int) -> Any:
    return (t.scores[seat] == t.scores.max()) / np.sum(t.scores == t.scores.max())


@compiled
def _full_hand(t: Table) -> Any:
    return t.hand_size if t.hand_size else 7 if t.seats <= 3 else 5


@compiled
def _lay_dealt(t: Table, seat: int) -> None:
    for rank in range(RANKS):
        while t.hand[seat, rank] >= t.book_size:
            if t.book_size == 4:
                _reveal(t, seat, rank, 4)
            else:
                t.hidden_count[seat] -= 2
            _lay(t, seat, rank, t.book_size == 2)


@compiled
def play(t: Table, target: int, rank: int) -> None:
    asker, count = t.turn, t.hand[target, rank]
    _watch(t, asker, target, rank)
    _reveal(t, asker, rank, 1)
    again = count > 0
    if count:
        t.misses = 0
        t.taken[asker] += t.known[target, rank] > 0
        _reveal(t, target, rank, count)
        _lacks(t, target, rank)
        t.hand[target, rank] = 0
        t.cards[target] -= count
        t.hand[asker, rank] += count
        t.cards[asker] += count
        t.known[asker, rank] += count
    else:
        _denied(t, asker, target, rank)
        again = t.stock > 0 and _fish(t, asker, rank)
    if t.hand[asker, rank] == t.book_size:
        _reveal(t, asker, rank, t.book_size)
        _lay(t, asker, rank, False)
    _move_on(t, asker if again else target if t.turn_to_asked else (asker + 1) % t.seats)


@compiled
def could_be(t: Table, seat: int, rank: int) -> int:
    count = 0
    for card in range(t.hidden_count[seat]):
        count += t.hidden[seat, card, rank] > 0
    return count


@compiled
def _watch(t: Table, asker: int, target: int, asked: int) -> None:
    chosen = best = total = count = 0
    for rank in range(RANKS):
        for seat in range(t.seats if t.known[asker, rank] or rank == asked else 0):
            if seat != asker and t.cards[seat]:
                promise = 52 if t.known[seat, rank] else could_be(t, seat, rank)
                best, total, count = max(best, promise), total + promise, count + 1
                chosen += promise * (seat == target and rank == asked)
    if best:
        t.astray[asker] += 1 - chosen / best
        t.astray_by_luck[asker] += 1 - total / count / best
    if t.known[asker, asked]:
        t.repeats[asker] += 1 / np.count_nonzero(t.known[asker])
        if not t.known[target, asked]:
            t.since_repeat[asker] = 0


@compiled
def _denied(t: Table, asker: int, target: int, rank: int) -> None:
    t.misses += 1
    _lacks(t, target, rank)
    wasted = False
    for offered in range(RANKS):
        for seat in range(t.seats):
            if seat != asker and t.known[seat, offered]:
                t.passed_up[asker, offered] = 0
                wasted |= t.known[asker, offered] > 0
    t.wasted[asker] += wasted


@compiled
def _fish(t: Table, seat: int, asked: int) -> bool:
    rank = _draw(t, seat, asked)
    makes_book = bool(t.hand[seat, rank] == t.book_size)
    if rank == asked:
        return makes_book or not t.strict_books
    if makes_book:
        t.hidden_count[seat] -= 1
        if t.book_size == 4:
            _reveal(t, seat, rank, 3)
        else:
            _lose_unnamed_card(t, seat, asked)
        _lay(t, seat, rank, t.book_size == 2)
    return makes_book and bool(t.book_keeps_turn)


@compiled
def _move_on(t: Table, seat: int) -> None:
    t.turn = -1
    if t.stop_at_empty_hand and not t.cards[: t.seats].all():
        return
    for step in range(t.seats):
        due = (seat + step) % t.seats
        while t.stock and not t.cards[due]:
            for _card in range(min(t.stock, _full_hand(t) if t.refill_hand else 1)):
                _draw(t, due, -1)
            _lay_dealt(t, due)
        if t.cards[due]:
            t.turn = due
            return


@compiled
def _draw(t: Table, seat: int, asked: int) -> Any:
    t.stock -= 1
    rank = t.deck[t.stock]
    t.hand[seat, rank] += 1
    t.cards[seat] += 1
    if rank == asked:
        t.known[seat, rank] += 1
        return rank
    for other in range(RANKS):
        t.hidden[seat, t.hidden_count[seat], other] = other != asked and other < t.ranks
        t.passed_up[seat, other] += t.passed_up[seat, other] >= 0
    t.since_repeat[seat] += t.since_repeat[seat] >= 0
    t.repeats[seat] *= t.hidden_count[seat] / (t.hidden_count[seat] + 1)
    t.hidden_count[seat] += 1
    return rank


@compiled
def _lay(t: Table, seat: int, rank: int, is_secret: bool) -> None:
    t.hand[seat, rank] -= t.book_size
    t.cards[seat] -= t.book_size
    t.books[seat, rank] += 1
    t.scores[seat] += 1
    if is_secret:
        t.secret[seat, rank] += 1
    else:
        _lacks(t, seat, rank)
        t.booked[rank] += t.book_size


@compiled
def _lacks(t: Table, seat: int, rank: int) -> None:
    t.known[seat, rank] = 0
    t.hidden[seat, : t.hidden_count[seat], rank] = 0


@compiled
def _reveal(t: Table, seat: int, rank: int, count: int) -> None:
    t.wasted[seat] += t.known[seat, rank] == 0 and t.passed_up[seat, rank] == 0
    while t.known[seat, rank] < count:
        t.known[seat, rank] += 1
        cards = t.hidden[seat, : t.hidden_count[seat]]
        _remove_hidden(t, seat, cards[:, rank] / cards.sum(axis=1))
    if t.book_size == 2:
        t.hidden[seat, : t.hidden_count[seat], rank] = 0


@compiled
def _lose_unnamed_card(t: Table, seat: int, asked: int) -> None:
    for rank in range(RANKS):
        if t.known[seat, rank] and rank != asked:
            t.known[seat, rank] = 0
            t.hidden[seat, 1:] = t.hidden[seat, :-1].copy()
            t.hidden[seat, 0] = 0
            t.hidden[seat, 0, rank] = t.ranks
            t.hidden_count[seat] += 1
    _remove_hidden(t, seat, np.ones(t.hidden_count[seat]))


@compiled
def _remove_hidden(t: Table, seat: int, chances: Any) -> None:
    cards, total, passed, last = t.hidden[seat], chances.sum(), 0.0, -1
    for place in range(len(chances)):
        if chances[place]:
            if last >= 0:
                passed += chances[last] / total
                for rank in range(RANKS):
                    cards[last, rank] = (
                        max(1 - passed, 1e-9) * cards[last, rank] + passed * cards[place, rank]
                    )
            last = place
    for place in range(last, len(chances) - 1):
        for rank in range(RANKS):
            cards[place, rank] = cards[place + 1, rank]
    t.hidden_count[seat] -= 1
