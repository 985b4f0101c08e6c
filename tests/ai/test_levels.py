import random
import re
from collections import Counter
from itertools import islice
from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Ask, Asked, Game, Rank, Rules, ai
from gofish._base.jobs import finish
from gofish._rules.game import shuffled
from gofish._rules.seats import Level
from gofish._text.reasons import Why, told
from gofish.ai._arena import play_out, share, tournament
from gofish.ai._coach import hint, marks
from gofish.ai._explain import explain
from gofish.ai._levels import STRATEGIES, at_random, easy, expert, hard, medium
from gofish.ai._memory import Memory
from gofish.ai._players import Computer
from tests.packs import PAIRS, any_rules, any_seed, ask, random_game, saved_game, stacked


def pike_has_shown_sevens():
    game = stacked("7 2 3", "7 5 6", "8 9 10", stock="K Q J")
    ask(game, 1, "2")
    ask(game, 2, "7")
    ask(game, 0, "8")
    return game


@pytest.mark.parametrize("level", ai.LEVELS)
def test_advice_is_legal_repeatable_and_one_sentence(level):
    for game in random_game(4, PAIRS, seed=2):
        if game.turn is not None:
            view = game.view(game.turn)
            advice = ai.choose(view, level, random.Random(7))
            assert advice.ask in view.legal_asks
            assert advice == ai.choose(view, level, random.Random(7))
            assert re.fullmatch(r"[A-Z][^.]+\.", advice.reason)


def test_an_unknown_level_or_a_seat_not_due_is_refused():
    game = pike_has_shown_sevens()
    for seat, level in ((0, "genius"), (0, None), (1, "easy"), (None, "easy")):
        with pytest.raises(ValueError, match=r"level|due"):
            ai.choose(game.view(seat), level, random.Random())


def test_a_game_in_place_of_a_view_or_a_bad_rng_is_refused_by_name():
    game = pike_has_shown_sevens()
    for view in (game, None, game.view(0).hand):
        with pytest.raises(ValueError, match="view must be a View"):
            ai.choose(view, "hard", random.Random())
    for level in ai.LEVELS:
        with pytest.raises(ValueError, match="rng must be"):
            ai.choose(game.view(0), level, 7)


@pytest.mark.parametrize("level", ai.LEVELS)
def test_any_level_plays_a_whole_game_with_no_rng_and_advises_the_same_twice(level):
    game = saved_game("human", "human", "human").dealt()
    while game.turn is not None:
        view = game.view(game.turn)
        advice = ai.choose(view, level)
        assert advice == ai.choose(view, level, None)
        game.play(advice.ask)


def test_calls_that_have_always_worked_still_do():
    view = pike_has_shown_sevens().view(0)
    assert ai.choose(view, "hard", random).ask == Ask(1, Rank("7"))
    assert ai.choose(view, "expert", None) == ai.choose(view, "expert", random.Random(1))
    assert repr(ai.LEVELS) == "('easy', 'medium', 'hard', 'expert')"


def test_a_computer_that_keeps_its_memory_asks_as_one_that_hears_it_all_again():
    computer = Computer(hard)
    for seed in range(3):
        for game in random_game(3, Rules(), seed):
            if game.turn is not None:
                view = game.view(game.turn)
                assert (
                    finish(computer(view, random.Random(1))) == ai.choose(view, "hard", random.Random(1)).ask
                )


@settings(max_examples=80)
@given(st.lists(st.sampled_from(ai.LEVELS), min_size=2, max_size=5), st.booleans(), any_rules, any_seed)
def test_every_table_of_computers_finishes(levels, all_alike, rules, seed):
    rng, asks = random.Random(seed), iter(range(400))

    def counted(level):
        return Computer(lambda *arguments: (next(asks), STRATEGIES[level](*arguments))[1])

    game = Game(len(levels), rules=rules, deck=shuffled(rules, rng))
    end = play_out(game, [counted(levels[0] if all_alike else level) for level in levels], rng)
    assert game.winners
    assert sum(isinstance(event, Asked) for event in end.history) < 400


def test_even_a_fixed_habit_cannot_circle():
    rules, asks = Rules(deal_all=True, turn_to_asked=True), iter(range(2000))
    game = Game(5, rules=rules, deck=shuffled(rules, random.Random(1)))
    play_out(game, [Computer(lambda view, *_: (next(asks), view.legal_asks[0])[1])] * 5, random.Random(1))
    assert game.winners


def test_the_levels_differ_in_how_often_they_take_a_sure_thing():
    view = pike_has_shown_sevens().view(0)
    taken = {
        level: fmean(ai.choose(view, level, random.Random(n)).ask == Ask(1, Rank("7")) for n in range(200))
        for level in ("easy", "medium", "hard")
    }
    assert taken["easy"] < 0.4 < 0.8 < taken["medium"] < taken["hard"] == 1


@pytest.mark.parametrize(
    ("one", "table", "games", "floor"),
    [
        (medium, easy, 60, 0.45),
        (hard, medium, 120, 0.33),
        (hard, at_random, 60, 0.8),
        (expert, hard, 240, 0.29),
    ],
)
@pytest.mark.long
def test_each_level_beats_the_one_below_at_four_seats(one, table, games, floor):
    assert (
        fmean(
            game.won[0]
            for game in tournament([Computer(one), *[Computer(table)] * 3], Rules(), games, seed=1)
        )
        > floor
    )


def test_an_interval_is_honest_about_few_games():
    assert share([1.0] * 10, 2).low == pytest.approx(0.722, abs=0.001)
    even = share([1.0, 0.0] * 20, 2)
    assert (even.low, even.mean, even.high) == pytest.approx((0.352, 0.5, 0.648), abs=0.001)


def test_a_reason_names_the_ask_that_gave_the_rank_away():
    view = pike_has_shown_sevens().view(0)
    reason = explain(view, Memory.of(view), Ask(1, Rank("7")), Level.HARD)
    assert (
        told(reason, ("Zoë", "Pike", "Ana")).text
        == "Pike asked for sevens earlier, and still has at least one."
    )
    room = pike_has_shown_sevens().view(None)
    assert marks(room, Memory.of(room)) == [[("2", 1)], [("7", 1)], [("8", 1)]]


def test_a_first_ask_for_two_of_a_kind_says_that_they_are_half_a_book():
    views = (next(iter(random_game(3, Rules(), seed))).view(0) for seed in range(20))
    view = next(view for view in views if sorted(Counter(card.rank for card in view.hand).values())[-1] == 2)
    ((rank, _count),) = Counter(card.rank for card in view.hand).most_common(1)
    assert explain(view, Memory.of(view), Ask(1, rank), Level.EXPERT).why is Why.HALF_WAY


@pytest.mark.long
@pytest.mark.parametrize("rules", [Rules(), PAIRS])
def test_every_hints_claim_is_true(rules):
    for seed in range(4):
        for game in random_game(2 + seed, rules, seed):
            if game.turn is None:
                continue
            view = game.view(game.turn)
            reason = hint(view, Memory.of(view))
            assert reason == hint(view, Memory.of(view))
            if reason.why in (Why.ASKED, Why.JUST_ASKED, Why.ONLY_HOLDER):
                assert reason.ask.rank in [card.rank for card in game.view(reason.ask.target).hand]
            held = sum(card.rank == reason.ask.rank for card in view.hand)
            if reason.why in (Why.HALF_WAY, Why.ONE_SHORT):
                assert (held, rules.book_size) == (2 if reason.why is Why.HALF_WAY else 3, 4)
            if reason.why in (Why.ASKED, Why.JUST_ASKED):
                asks = [(event.seat, event.rank) for event in view.history if isinstance(event, Asked)]
                assert (reason.ask.target, reason.ask.rank) in asks[
                    -1 if reason.why is Why.JUST_ASKED else 0 :
                ]


def test_in_minnows_the_expert_asks_the_one_to_beat_though_another_seat_is_likelier():
    """Played out among hards, asking seat 1 wins a third of the deals that fit, and seat 2 none."""
    rules = Rules(book_size=2, deal_all=True)
    view = Game(3, rules=rules, deck=shuffled(rules, random.Random(89))).view(0)
    assert (view.hand_sizes, view.scores) == ((4, 7, 9), (7, 5, 4))
    assert [ai.choose(view, level).ask.target for level in ("hard", "expert")] == [2, 1]
    assert ai.choose(view, "expert").reason.startswith("Seat 1 is the one to beat")
    assert hint(view, Memory.of(view)).why is Why.THE_RIVAL


def test_the_expert_searches_an_ending_that_its_network_would_misplay():
    """The two asks are as likely to hit, and the network alone prefers seat 3, which can lose."""
    game = next(islice(random_game(4, Rules(book_size=2, deal_all=True), 367), 18, None))
    view = game.view(0)
    assert (view.hand_sizes, view.scores) == ((2, 4, 2, 4), (7, 4, 6, 3))
    assert ai.choose(view, "expert").ask == Ask(1, Rank.QUEEN)
