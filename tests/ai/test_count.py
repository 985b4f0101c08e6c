"""The exact count, against brute force: every way that the unseen cards could have been drawn."""

import random
from collections import Counter

import pytest

from gofish import Asked, BookLaid, Dealt, Denied, Drew, Fished, Game, HandedOver, Rules
from gofish._rules.cards import PLACE, RANKS
from gofish._rules.game import shuffled
from gofish.ai._count import certainties
from gofish.ai._levels import at_random, decide, hard
from gofish.ai._memory import Memory
from tests.packs import random_game

SMALL = [
    Rules(ranks=6, hand_size=3),
    Rules(ranks=6, hand_size=4, refill_hand=True, turn_to_asked=True),
    Rules(ranks=6, deal_all=True),
    Rules(ranks=6, hand_size=3, book_size=2),
    Rules(ranks=6, hand_size=4, book_size=2, refill_hand=True),
    Rules(ranks=6, deal_all=True, book_size=2),
]


def moved(world, place, rank, count):
    """A world is a row of counts for each hand, and last the stock's."""
    row = world[place]
    return (*world[:place], (*row[:rank], row[rank] + count, *row[rank + 1 :]), *world[place + 1 :])


def after(worlds, event, asked, rules):
    seat, everything = getattr(event, "seat", None), range(rules.ranks)
    match event:
        case Dealt() | Drew() | Fished():
            unlucky = asked if isinstance(event, Fished) else None
            ranks = (
                [PLACE[event.card.rank]] if event.card else [rank for rank in everything if rank != unlucky]
            )
            return {
                moved(moved(w, -1 % len(w), r, -1), seat, r, 1) for w in worlds for r in ranks if w[-1][r]
            }
        case Asked():
            return {w for w in worlds if w[seat][asked]}
        case Denied():
            return {w for w in worlds if not w[seat][asked]}
        case HandedOver():
            kept = (w for w in worlds if w[seat][asked] == event.count)
            return {moved(moved(w, seat, asked, -event.count), event.asker, asked, event.count) for w in kept}
        case BookLaid():
            ranks = [PLACE[event.rank]] if event.rank else everything
            return {
                moved(w, seat, r, -rules.book_size)
                for w in worlds
                for r in ranks
                if w[seat][r] >= rules.book_size
            }
    return worlds


def follow(rules, seats, seed, watcher):
    """Before each ask: the watcher's view, the memory, and every world that fits."""
    rng = random.Random(seed)
    game, memory = Game(seats, rules=rules, deck=shuffled(rules, rng)), Memory(rules, seats)
    worlds, asked, player = (
        {(*[(0,) * rules.ranks] * seats, (4,) * rules.ranks)},
        None,
        (hard, at_random)[seed % 2],
    )
    while game.turn is not None:
        view = game.view(watcher)
        for event in view.history[memory.heard :]:
            asked = PLACE[event.rank] if isinstance(event, Asked) else asked
            worlds = after(worlds, event, asked, rules)
        worlds = {world for world in worlds if max(map(max, world[:-1])) < rules.book_size}
        memory.hear(view.history[memory.heard :])
        yield view, memory, worlds
        game.play(decide(player, game.view(game.turn), memory, rng))


def check(rules, seats, seeds, watcher=0):
    deep = Counter()
    for seed in seeds:
        for view, memory, worlds in follow(rules, seats, seed, watcher):
            truth = {}
            for seat in set(range(seats)) - {watcher}:
                for rank in range(rules.ranks):
                    counts = {world[seat][rank] for world in worlds}
                    if min(counts) or not max(counts):
                        truth[seat, rank] = min(counts)
                        deep[min(counts) > memory.known[seat][rank]] += 1
            assert certainties(view, memory, RANKS[: rules.ranks]) == truth, (seed, len(view.history))
    return deep[True]


@pytest.mark.parametrize("rules", SMALL)
def test_it_claims_nothing_false_and_misses_nothing(rules):
    assert check(rules, 2, range(4)) + check(rules, 3, range(3)) > 5


@pytest.mark.long
@pytest.mark.parametrize("rules", SMALL)
def test_the_same_in_many_games_at_four_seats_and_for_the_room(rules):
    assert check(rules, 3, range(3, 20)) + check(rules, 2, range(3), watcher=None) > 5
    assert rules.hand_size == 4 or rules.book_size == 4 or check(rules, 4, range(3))


def test_a_full_pack_of_pairs_keeps_what_one_hand_proves_when_the_search_has_no_time(monkeypatch):
    rules, proved = Rules(book_size=2), Counter()
    for seed in range(4):
        for game in random_game(2, rules, seed=seed):
            room = game.view(None)
            memory = Memory.of(room)
            with monkeypatch.context() as hurried:
                hurried.setattr("gofish.ai._count_pairs._PATIENCE", 1)
                certain = certainties(room, memory, RANKS)
            shown = {(seat, rank) for seat in (0, 1) for rank in range(13) if memory.known[seat][rank]}
            assert shown <= certain.keys()
            for (seat, rank), held in certain.items():
                assert held == sum(PLACE[card.rank] == rank for card in game.view(seat).hand)
                proved[held > memory.known[seat][rank]] += 1
    assert proved[True] > 5
