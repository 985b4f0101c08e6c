"""Strict books, Minnows, Pairs and the house rules."""

import random

import pytest

from gofish import Game, GameOver, Rules, TurnBegan, WentOut
from gofish._rules.cards import pack
from gofish._rules.game import shuffled
from gofish._rules.kinds import CLASSIC, LITTLE_ONES
from gofish._rules.kinds import PAIRS as PAIRS_GAME
from tests.packs import MINNOWS, ask, hand, random_game, stacked
from tools.measure_fairness import games_with_a_seat_left_out, rules_for


def test_strict_books_shows_the_catch_but_gives_another_go_only_for_a_book():
    game = stacked("2 3 4", "5 6 7", stock="2", strict_books=True)
    ask(game, 1, "2")
    assert (game.turn, game.view(1).history[-2].card.rank) == (1, "2")

    game = stacked("2 2 2 4", "5 6 7 8", stock="2", strict_books=True, book_keeps_turn=False)
    ask(game, 1, "2")
    assert game.turn == 0


def test_minnows_deals_the_whole_pack_and_ends_at_26_pairs():
    for game in random_game(5, MINNOWS, seed=3):
        assert game.view(None).stock_size == 0
        assert all(len(set(hand(game, seat).split())) == len(game.view(seat).hand) for seat in range(5))
    assert sum(game.view(None).scores) == 26


def test_in_two_seat_minnows_the_first_to_ask_takes_every_pair_left():
    game = Game(2, rules=MINNOWS, deck=shuffled(MINNOWS, random.Random(1)))
    before = game.view(None).scores
    while game.turn is not None:
        game.play(game.view(0).legal_asks[0])
    assert game.view(None).scores == (26 - before[1], before[1])


def test_the_deal_can_give_two_pairs_of_a_rank_and_leave_one_of_three():
    game = stacked("7 7 7 7 2 2 2", "A 3 4 5 6 8 9", book_size=2)
    assert (game.view(0).books[0], hand(game, 0)) == (("2", "7", "7"), "2")
    assert game.view(1).books[0] == (None, None, None)


def test_a_pair_is_secret_unless_an_ask_or_a_shown_card_made_it():
    game = stacked("2 3 4 9", "2 6 7 8", stock="3 9", book_size=2)
    for rank in ("2", "3", "4"):
        ask(game, 1, rank)
    assert (game.view(0).books[0], game.view(1).books[0], game.turn) == (("2", "3", "9"), ("2", "3", None), 0)


def test_secret_pairs_are_told_at_the_end():
    *_, game = random_game(3, MINNOWS, seed=1)
    assert all(rank for books in game.view(None).books for rank in books)


def test_without_book_keeps_turn_a_book_of_another_rank_ends_the_turn():
    game = stacked("2 K K K", "5 6 7 8", stock="K", book_keeps_turn=False)
    ask(game, 1, "2")
    assert (game.view(None).scores, game.turn) == ((1, 0), 1)


def test_refill_draws_a_whole_hand_and_again_if_books_empty_it():
    game = stacked("2 2 2 2", "5 6 7 8", stock="K K K K A 3 4 9", refill_hand=True)
    assert (game.view(None).books[0], hand(game, 0), game.turn) == (("2", "K"), "A 3 4 9", 0)


def test_the_game_can_end_during_a_refill():
    game = stacked("A A A A", "2 2 2 2", refill_hand=True, ranks=6)
    assert (game.turn, game.view(None).scores) == (None, (5, 1))


def test_a_short_pack_stops_the_deal_early():
    view = Game(5, rules=Rules(ranks=6, hand_size=10), deck=pack(6)).view(None)
    assert (view.hand_sizes, view.stock_size) == ((5, 5, 5, 5, 4), 0)


def test_turn_to_asked_passes_to_the_seat_that_said_go_fish():
    game = stacked("2 3 4", "5 6 7", "8 9 10", stock="K", turn_to_asked=True)
    ask(game, 2, "2")
    assert game.turn == 2


def test_turn_to_asked_moves_on_when_the_last_card_of_the_stock_puts_that_seat_out():
    hands = "A 2 3 4 5 6 6", "2 2 2 3 3 4 5", "A A A 6 6 4 4"
    game = stacked(*hands, stock="3 5 5", ranks=6, turn_to_asked=True)
    for rank in ("A", "6", "4", "3", "5"):
        ask(game, 2, rank)
    assert (game.turn, game.view(None).hand_sizes[2], game.view(None).stock_size) == (0, 0, 1)
    ask(game, 2, "2")
    assert game.view(None).history[-2:] == (WentOut(2), TurnBegan(0, again=False))


def test_stop_at_empty_hand_ends_the_game_at_once():
    game = stacked("2 3 4", "2 2 2", "5 6 7", stop_at_empty_hand=True)
    ask(game, 1, "2")
    assert game.view(None).history[-1] == GameOver((0,), (("2",), (), ()))
    assert stacked("2 2 2 2", "3 4 5 6", stop_at_empty_hand=True).winners == (0,)


@pytest.mark.parametrize("kind", [CLASSIC, PAIRS_GAME, LITTLE_ONES])
@pytest.mark.parametrize("seats", [2, 5])
def test_with_six_sets_everybody_gets_a_turn(kind, seats):
    assert games_with_a_seat_left_out(rules_for(kind, seats, 6), seats, 150) == 0


def test_a_short_turn_ends_after_two_asks_and_only_for_the_seats_that_have_one():
    for short_turns, turn in (((0,), 1), ((1,), 0)):
        game = stacked("2 3 4 5", "2 3 4 6", short_turns=short_turns)
        ask(game, 1, "2")
        assert game.turn == 0
        ask(game, 1, "3")
        assert game.turn == turn
