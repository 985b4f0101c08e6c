"""The memory and the odds, against the true hands."""

from collections import Counter, defaultdict
from statistics import fmean

import pytest
from hypothesis import given, settings

from gofish import Ask, Rank, Rules
from gofish._rules.cards import RANKS
from gofish.ai._closer_odds import count_closely
from gofish.ai._memory import Memory
from gofish.ai._odds import count_cards
from tests.packs import MINNOWS, PAIRS, any_rules, any_seats, any_seed, ask, random_game, stacked


def remembered(players, rules, seed):
    memory, heard = Memory(rules, players), 0
    for game in random_game(players, rules, seed):
        if game.turn is not None:
            view = game.view(game.turn)
            memory.hear(view.history[heard:])
            heard = len(view.history)
            yield view, memory, [Counter(card.rank for card in hand) for hand in game._hands]


def chance(game, target, rank):
    view = game.view(game.turn)
    return count_cards(view, Memory.of(view)).of(Ask(target, Rank(rank)))


@pytest.mark.long
@settings(max_examples=150)
@given(any_seats, any_rules, any_seed)
def test_every_certainty_is_true(players, rules, seed):
    for view, memory, hands in remembered(players, rules, seed):
        odds, closer = count_cards(view, memory), count_closely(view, memory)
        for option in view.legal_asks:
            assert closer.of(option) not in (0, 1) or closer.of(option) == bool(
                hands[option.target][option.rank]
            )
        for seat, held in enumerate(hands):
            assert sum(memory.known[seat]) + len(memory.hidden[seat]) == held.total()
            for place, rank in enumerate(RANKS[: rules.ranks]):
                assert memory.known[seat][place] <= held[rank]
                if seat != view.seat and odds.chance[seat][place] in (0, 1):
                    assert odds.chance[seat][place] == bool(held[rank])


@pytest.mark.parametrize(
    ("count", "rules", "error"),
    [
        (count_cards, Rules(), 0.05),
        (count_cards, PAIRS, 0.08),
        (count_cards, MINNOWS, 0.08),
        (count_closely, MINNOWS, 0.04),
    ],
)
@pytest.mark.long
def test_the_odds_are_calibrated(count, rules, error):
    bins = defaultdict(list)
    for seed in range(90):
        for view, memory, hands in remembered(3 + seed % 3, rules, seed):
            odds = count(view, memory)
            for option in view.legal_asks:
                if 0 < odds.of(option) < 1:
                    bins[int(odds.of(option) * 5)].append(
                        (odds.of(option), hands[option.target][option.rank] > 0)
                    )
    full = [pairs for pairs in bins.values() if len(pairs) > 500]
    assert len(full) >= 2
    for pairs in full:
        said, happened = zip(*pairs, strict=True)
        assert fmean(said) == pytest.approx(fmean(happened), abs=error)


def test_in_minnows_for_three_the_coach_knows_that_just_one_of_the_others_has_each_rank():
    holds_them_all = 0
    for seed in range(12):
        for view, memory, _hands in remembered(3, MINNOWS, seed):
            odds = count_closely(view, memory)
            for card in view.hand:
                asks = [option for option in view.legal_asks if option.rank == card.rank]
                assert sum(map(odds.of, asks)) == pytest.approx(1, abs=0.002)
            for option in view.legal_asks:
                if 2 * view.hand_sizes[option.target] == sum(view.hand_sizes):
                    holds_them_all += count_cards(view, memory).of(option) < 1
                    assert odds.of(option) == 1
    assert holds_them_all


def test_an_ask_shows_a_rank_until_it_is_handed_over():
    game = stacked("2 3 4", "2 6 7", "2 8 9", stock="K Q J")
    ask(game, 1, "3")
    ask(game, 0, "6")
    ask(game, 1, "2")
    assert chance(game, 1, "2") == 0
    ask(game, 0, "8")
    assert chance(game, 2, "2") == 1


def test_a_denial_is_weakened_by_a_later_draw():
    game = stacked("2 3 4", "5 6 7", stock="2 K Q")
    fresh = chance(game, 1, "2")
    ask(game, 1, "2")
    assert chance(game, 1, "2") == 0
    ask(game, 1, "3")
    ask(game, 0, "5")
    assert 0 < chance(game, 1, "2") < fresh / 2


def test_the_memory_is_the_same_from_every_seat():
    for game in random_game(3, PAIRS, seed=5):
        first, *others = (Memory.of(game.view(seat)) for seat in (None, 0, 1, 2))
        assert all((memory.known, memory.hidden) == (first.known, first.hidden) for memory in others)
