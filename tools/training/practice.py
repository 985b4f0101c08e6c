"""Practice games: a learner sits among rivals and writes down what it saw and did."""

from typing import Any, NamedTuple

import numpy as np

from tools.training.actor import sample
from tools.training.course import Course
from tools.training.critic import TRUTHS, note_books, note_truth
from tools.training.features import INPUTS, choices, describe
from tools.training.jit import compiled
from tools.training.network import Array, Trainable
from tools.training.rivals import HARD, NETWORK, PRACTISED, RANDOM, SHARPNESS, is_circling, rival_ask
from tools.training.table import RANKS, SEATS, Table, deal, new_table, play, share_of_the_win, shuffle

AGAINST_HARD, MIXED, IN_THE_LEAGUE, OTHER_RULES = range(4)
_LEARNER = -1  # in place of a style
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

    def run(self, actor: Trainable, league: tuple[Array, ...], rng: np.random.Generator) -> Notes:
        asks, rows = _games(self._table, self._course, actor.layers, league, self._notes, self._asks, rng)
        return Notes(*(column[: rows if n < 2 else asks] for n, column in enumerate(self._notes)))


@compiled
def _games(
    t: Table, course: Course, layers: Any, league: Any, notes: Notes, wanted: int, rng: np.random.Generator
) -> tuple[int, int]:
    asks = rows = 0
    while asks < wanted:
        kind, styles = _lay_table(t, course, len(league[0]), rng)
        me, first = rng.integers(0, t.seats), asks
        styles[me] = _LEARNER
        sharpness = SHARPNESS[np.minimum(styles, NETWORK)]
        while t.turn >= 0:
            held, rivals = choices(t)
            if styles[t.turn] != _LEARNER or is_circling(t):
                choice = rival_ask(t, held, rivals, styles[t.turn], league, notes.options[rows:], rng)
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
                    note_truth(t, sharpness, notes.truths[asks])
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
    notes.won[last] = share_of_the_win(t, me)
    notes.ends[last] = 1


@compiled
def _lay_table(t: Table, course: Course, members: int, rng: np.random.Generator) -> tuple[int, Any]:
    has_house_rules, company = rng.random() < course.house_rules, rng.random()
    draw_rules(t, has_house_rules, rng)
    if course.is_minnows:
        t.book_size, t.deal_all = 2, True
    shuffle(t, rng)
    deal(t, course.seats[rng.integers(0, len(course.seats))])
    kind, styles = AGAINST_HARD, np.full(SEATS, HARD)
    if company < course.in_the_league:
        # Half of these tables are copies of one member, and the later members are drawn more often.
        kind, is_alike = IN_THE_LEAGUE, rng.random() < 0.5
        for seat in range(SEATS):
            member = max(rng.integers(0, members), rng.integers(0, members))
            styles[seat] = styles[0] if seat and is_alike else NETWORK + member
    elif company > course.in_the_league + course.against_hard:
        kind, is_alike = MIXED, rng.random() < 0.6
        for seat in range(SEATS):
            styles[seat] = styles[0] if seat and is_alike else max(RANDOM, rng.integers(-1, PRACTISED))
    return OTHER_RULES if has_house_rules else kind, styles


@compiled
def draw_rules(t: Table, has_house_rules: bool, rng: np.random.Generator) -> None:
    """With house rules, each of them has a chance to be on."""
    on = rng.random(9) < (0.25 if has_house_rules else 0.0)
    t.book_size, t.deal_all = 2 if on[0] else 4, on[0] and on[1]
    t.strict_books, t.turn_to_asked, t.book_keeps_turn = on[2], on[3], not on[4]
    t.refill_hand, t.stop_at_empty_hand = on[5], on[6] and rng.random() < 0.6
    t.ranks = rng.integers(6, RANKS) if on[7] or (has_house_rules and not on.any()) else RANKS
    t.hand_size = rng.integers(3, 11) if on[8] else 0
