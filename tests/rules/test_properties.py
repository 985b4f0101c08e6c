"""What holds in every game, under every setting."""

import random
from collections import Counter
from dataclasses import fields, make_dataclass
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings

from gofish import Ask, Card, Event, Game, IllegalAsk, Rank, Rules
from gofish._rules.cards import pack
from gofish._rules.events import as_seen_by
from gofish._rules.game import shuffled
from gofish._rules.view import advanced, before_the_deal
from tests.packs import any_rules, any_seats, any_seed, random_game


def all_views(game, players):
    return [game.view(seat) for seat in (*range(players), None)]


@settings(max_examples=60)
@given(any_seats, any_rules, any_seed)
def test_every_card_is_always_accounted_for(players, rules, seed):
    for game in random_game(players, rules, seed):
        views = all_views(game, players)[:-1]
        held = [card for view in views for card in view.hand] + game._stock
        booked = [rank for view in views for rank in view.books[view.seat] for _ in range(rules.book_size)]
        assert len(set(held)) == len(held)
        assert Counter([card.rank for card in held] + booked) == Counter(
            c.rank for c in pack(rules.ranks, rules.copies)
        )
        for view in views:
            assert max(Counter(card.rank for card in view.hand).values(), default=0) < rules.book_size
            assert bool(view.legal_asks) == (view.seat == game.turn)


@settings(max_examples=25)
@given(any_seats, any_rules, any_seed)
def test_an_illegal_ask_changes_nothing(players, rules, seed):
    for game in random_game(players, rules, seed):
        before = all_views(game, players)
        legal = () if game.turn is None else before[game.turn].legal_asks
        for target, rank in product(range(-1, players + 1), Rank):
            if Ask(target, rank) not in legal:
                with pytest.raises(IllegalAsk):
                    game.play(Ask(target, rank))
        assert all_views(game, players) == before


@settings(max_examples=30)
@given(any_seats, any_rules, any_seed)
def test_a_seats_events_one_by_one_give_its_view(players, rules, seed):
    shown = None
    for game in random_game(players, rules, seed):
        views = all_views(game, players)
        shown = shown or [before_the_deal(view.seat, rules, players) for view in views]
        for seat, view in enumerate(views):
            for event in view.history[len(shown[seat].history) :]:
                shown[seat] = advanced(shown[seat], event)
        assert shown == views


def outline(game):
    """All that happened aloud at the table, with no card in it."""
    return [(type(e), getattr(e, "seat", None), getattr(e, "count", None)) for e in game._events]


def test_swapping_two_cards_a_seat_never_saw_leaves_its_view_equal():
    compared = Counter()

    @settings(max_examples=150)
    @given(any_seats, any_rules, any_seed)
    def check(players, rules, seed):
        for view, twins_view in views_either_side_of_a_swap(players, rules, seed):
            assert twins_view == view
            compared[rules.book_size, bool(view.stock_size)] += 1

    check()
    # Many swaps make a different game and are passed over, so see that each kind of game had its share.
    assert len(compared) == 4 and min(compared.values()) >= 20


def views_either_side_of_a_swap(players, rules, seed):
    rng = random.Random(seed)
    deck, seat = list(shuffled(rules, rng)), rng.randrange(players)
    game, asks = Game(players, rules=rules, deck=deck), []
    while game.turn is not None and len(asks) < seed % 12:
        asks.append(rng.choice(game.view(game.turn).legal_asks))
        game.play(asks[-1])
    # Worked out from the game's own unfiltered events, so that a leak in the view cannot hide itself.
    seen: set[Card] = set()
    for event in game._events:
        mine = seat in (getattr(event, "seat", None), getattr(event, "asker", None))
        if mine or getattr(event, "shown", False) or len(getattr(event, "cards", ())) == 4:
            seen.update(getattr(event, "cards", None) or [getattr(event, "card", None)])
    unseen = [place for place, card in enumerate(deck) if card not in seen]
    for _ in range(12 if len(unseen) > 1 and game.turn is not None else 0):
        swapped, (a, b) = list(deck), rng.sample(unseen, 2)
        swapped[a], swapped[b] = deck[b], deck[a]
        twin = Game(players, rules=rules, deck=swapped)
        try:
            for ask in asks:
                twin.play(ask)
        except IllegalAsk:
            continue
        # A swap that changes an answer or a book makes a different game, which anybody could see.
        same_books = rules.book_size == 2 or twin._books == game._books
        same_luck = [getattr(e, "shown", 0) for e in twin._events] == [
            getattr(e, "shown", 0) for e in game._events
        ]
        if outline(twin) == outline(game) and same_books and same_luck:
            yield game.view(seat), twin.view(seat)


def test_a_new_field_of_any_event_reaches_nobody_until_the_filter_lists_it():
    *_, game = random_game(3, Rules(ranks=8, hand_size=3), seed=3)
    examples = {type(event): event for event in game._events}
    assert examples.keys() == set(get_args(Event))
    for kind, event in examples.items():
        grown = make_dataclass("Grown", ["next_card"], bases=(kind,), frozen=True)
        leaky = grown(*(getattr(event, field.name) for field in fields(event)), Card.parse("AS"))
        for seat in (0, 1, 2, None):
            assert as_seen_by(leaky, seat) == as_seen_by(event, seat)
