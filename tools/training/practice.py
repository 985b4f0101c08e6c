"""Practice games: a learner sits at mixed tables and writes down what it saw and did."""

from typing import Any, NamedTuple

import numpy as np

from tools.training.actor import sample
from tools.training.course import Course
from tools.training.critic import TRUTHS, note_books, note_truth
from tools.training.features import INPUTS, choices, describe
from tools.training.jit import compiled
from tools.training.network import Array, Trainable
from tools.training.rivals import COUNTER, counted_ask, rival_ask
from tools.training.table import RANKS, SEATS, Table, deal, new_table, play

HARD, RANDOM, MIXED, OTHER_RULES = range(4)
_COPY = -1.0  # in place of a sharpness: the seat is played by the learner's own network
_SPARE = 600  # room for the asks of one more game
_MEAN_OPTIONS = 30  # at most


class Notes(NamedTuple):
    """A row for each of the learner's asks, but for the first two, which have one for each legal ask."""

    options: Array
    hits: Any
    sizes: Any
    chosen: Any
    chances: Array
    truths: Array
    booked: Array
    gains: Array  # what is booked between this ask and the next
    won: Array  # at the last ask of each game
    ends: Any
    tables: Any  # kind * 10 + seats


class Practice:
    def __init__(self, course: Course, asks: int) -> None:
        def floats(*shape: int) -> Array:
            return np.zeros((asks + _SPARE, *shape), np.float32)

        sizes, chosen, ends, tables = np.zeros((4, asks + _SPARE), np.int64)
        options = floats(_MEAN_OPTIONS, INPUTS).reshape(-1, INPUTS), floats(_MEAN_OPTIONS).ravel()
        judged = floats(RANKS, TRUTHS), floats(RANKS, SEATS), floats(RANKS, SEATS), floats(1)
        self._notes = Notes(*options, sizes, chosen, floats(), *judged, ends, tables)
        self._course, self._asks, self._table = course, asks, new_table()

    def run(self, actor: Trainable, rng: np.random.Generator) -> Notes:
        asks, rows = _games(self._table, self._course, actor.layers, self._notes, self._asks, rng)
        return Notes(*(column[: rows if n < 2 else asks] for n, column in enumerate(self._notes)))


@compiled
def _games(
    t: Table, course: Course, layers: Any, notes: Notes, wanted: int, rng: np.random.Generator
) -> tuple[int, int]:
    asks = rows = 0
    while asks < wanted:
        kind, sharpness = _lay_table(t, course, rng)
        me, first = rng.integers(0, t.seats), asks
        sharpness[me] = _COPY
        while t.turn >= 0:
            held, rivals = choices(t)
            if not t.stock and t.misses >= 2 * t.seats:
                choice = counted_ask(t, held, rivals, rng)
            elif sharpness[t.turn] != _COPY:
                choice = rival_ask(t, held, rivals, sharpness[t.turn], rng)
            elif len(held) * len(rivals) == 1:
                choice = 0
            else:
                size = describe(t, held, rivals, notes.options[rows:])
                choice, chance = sample(notes.options[rows : rows + size], layers, rng)
                if t.turn == me:
                    for n in range(size):
                        notes.hits[rows + n] = t.hand[rivals[n % len(rivals)], held[n // len(rivals)]] > 0
                    notes.sizes[asks], notes.chosen[asks], notes.chances[asks] = size, choice, chance
                    notes.won[asks], notes.ends[asks], notes.tables[asks] = 0, 0, kind * 10 + t.seats
                    note_truth(t, np.abs(sharpness), notes.truths[asks])
                    note_books(t, me, notes.booked[asks])
                    asks, rows = asks + 1, rows + size
            play(t, rivals[choice % len(rivals)], held[choice // len(rivals)])
        if asks > first:
            _note_result(t, me, notes, first, asks - 1)
    return asks, rows


@compiled
def _note_result(t: Table, me: int, notes: Notes, first: int, last: int) -> None:
    note_books(t, me, notes.gains[last])
    for ask in range(first, last + 1):
        after = notes.booked[ask + 1] if ask < last else notes.gains[last]
        for rank in range(RANKS):
            for seat in range(SEATS):
                notes.gains[ask, rank, seat] = after[rank, seat] - notes.booked[ask, rank, seat]
    notes.won[last] = (t.scores[me] == t.scores.max()) / np.sum(t.scores == t.scores.max())
    notes.ends[last] = 1


@compiled
def _lay_table(t: Table, course: Course, rng: np.random.Generator) -> tuple[int, Any]:
    rules, company = rng.random(), rng.random() - course.against_hard
    t.strict, t.to_asked = 0.15 < rules < 0.2, 0.2 < rules < 0.22
    for card in range(52):
        place = int(rng.random() * (card + 1))
        t.deck[card] = t.deck[place]
        t.deck[place] = card % RANKS
    seats = course.seats[rng.integers(0, len(course.seats))]
    deal(t, seats, 2 if rules < 0.15 else 4, rules < 0.05)
    kind = HARD if company < 0 else RANDOM if company < course.against_random else MIXED
    sharpness = np.full(SEATS, COUNTER if kind == HARD else 0.0)
    for seat in range(SEATS if kind == MIXED else 0):
        sharpness[seat] = (_COPY, COUNTER, 0.75, 0.75, 0.1)[rng.integers(0, 5)]
    return OTHER_RULES if rules < 0.22 else kind, sharpness
