"""The hint, the memory helper and the review agree, and the review's numbers mean something."""

import json
import random
import re
from dataclasses import replace

import pytest

from gofish import Ask, Game, Rank, Rules, ai
from gofish._cli import main
from gofish._rules.cards import PLACE
from gofish._rules.events import Denied
from gofish._rules.game import shuffled
from gofish._storage.game_file import dumps, read_game
from gofish._text.reasons import Why, told
from gofish.ai._closer_odds import count_closely
from gofish.ai._coach import CLEARLY_BETTER, Verdict, hint, marks, opinion
from gofish.ai._count import certainties
from gofish.ai._judge import worths
from gofish.ai._memory import Memory
from tests.packs import MINNOWS, NAMES, PAIRS, POSITIONS, saved_game
from tools import measure_coach


def positions(rules, games):
    rng = random.Random(1)
    for number in range(games):
        game, memory = Game(2 + number % 4, rules=rules, deck=shuffled(rules, rng)), None
        while game.turn is not None:
            view = game.view(game.turn)
            memory = memory or Memory(rules, len(view.hand_sizes))
            memory.hear(view.history[memory.heard :])
            yield view, memory
            game.play(hint(view, memory).ask if rng.random() < 0.6 else rng.choice(view.legal_asks))


def judged(view, memory):
    certain = certainties(view, memory)
    return worths(view, memory, certain, count_closely(view, memory, certain))


def position(name):
    game = read_game(POSITIONS / f"{name}.json").replayed()
    return game, (view := game.view(game.turn)), Memory.of(view)


def test_the_expert_asks_the_one_seat_that_must_match_its_last_card():
    _game, view, _memory = position("expert-dead-ask")
    assert ai.choose(view, "expert").ask == Ask(1, Rank.QUEEN)


def test_the_helper_marks_who_must_have_a_rank_and_who_has_none_but_not_for_the_room():
    game, view, memory = position("helper-blank")
    assert marks(view, memory) == [[], [(Rank.TWO, 0)], [(Rank.TWO, 1)]]
    assert marks(game.view(None), memory) == [[], [], []]
    assert hint(view, memory)[1:] == (Ask(2, Rank.TWO), 1, None, 1, (1,), 4)


def test_a_proof_rules_out_just_the_seats_that_have_none_and_names_who_said_no():
    lines = set()
    for view, memory in positions(MINNOWS, 24):
        if (found := hint(view, memory)).why is Why.SAID_NO:
            denials = {(each.seat, each.rank) for each in view.history if isinstance(each, Denied)}
            assert all((seat, found.ask.rank) in denials for seat in found.lacking)
            assert {*found.lacking, found.ask.target} == {ask.target for ask in view.legal_asks}
            lines.add(told(found, NAMES).text)
    assert lines and all(
        re.fullmatch(r".+ said no, so \w+ is the only one left with \w+\.", each) for each in lines
    )


def test_a_hint_that_cannot_hit_is_not_given_for_a_hairs_gain():
    _game, view, memory = position("hint-cannot-hit")
    assert judged(view, memory)[Ask(1, Rank.THREE)].hit == 0 < hint(view, memory).chance


@pytest.mark.long
@pytest.mark.parametrize(
    ("rules", "games"),
    [
        (Rules(), 4),
        (PAIRS, 4),
        (MINNOWS, 4),
        (Rules(ranks=7, strict_books=True), 8),
        pytest.param(Rules(), 60, marks=pytest.mark.long),
    ],
)
def test_the_hint_the_helper_and_the_review_never_contradict_each_other(rules, games):
    held_back = 0
    for view, memory in positions(rules, games):
        plain, helped = hint(view, memory), hint(view, memory, sure_first=True)
        marked_on = [dict(each) for each in marks(view, memory)]
        marked = [ask for ask in view.legal_asks if marked_on[ask.target].get(ask.rank)]
        found = opinion(view, memory, helped.ask)
        assert found.coach == plain and found.verdict not in (Verdict.LOOSE, Verdict.MISTAKE)
        assert found.choices.keys() == set(view.legal_asks) and all(
            found.choices[ask].hit == 1 for ask in marked
        )
        assert marked == [ask for ask in view.legal_asks if found.choices[ask].hit == 1]
        assert all(
            (marked_on[ask.target].get(ask.rank) == 0) == (not found.choices[ask].hit)
            for ask in view.legal_asks
            if view.hand_sizes[ask.target]
        )
        assert helped.chance == 1 or not marked
        assert plain.chance or "will miss" in told(plain, NAMES).text
        if marked and plain.chance < 1:
            held_back += 1
            assert (
                plain.why in (Why.HOLDS_BACK, Why.MISSES_TO_HOLD_BACK) and found.choices[plain.kept].hit == 1
            )
            assert (
                found.choices[plain.kept].cost >= CLEARLY_BETTER
                and not memory.known[view.seat][PLACE[plain.kept.rank]]
            )
            assert f"{NAMES[plain.kept.target]}'s" in told(plain, NAMES).text
    assert held_back or games < 60


def test_the_best_ask_costs_nothing_and_no_ask_gains():
    for view, memory in positions(Rules(ranks=7), 4):
        best, *others = judged(view, memory).values()
        assert best.cost == 0 <= best.win <= 1
        assert all(worth.cost >= 0 and worth.win + worth.cost == pytest.approx(best.win) for worth in others)


@pytest.mark.long
@pytest.mark.parametrize("rules", [Rules(ranks=7), Rules(ranks=7, book_size=2, refill_hand=True), MINNOWS])
def test_a_game_that_is_decided_or_there_for_the_taking_is_called_certain_and_is(rules):
    rng, taken = random.Random(2), 0
    for number in range(16):
        game, said = Game(2 + number % 4, rules=rules, deck=shuffled(rules, rng)), []
        while (seat := game.turn) is not None:
            view = game.view(seat)
            found = judged(view, memory := Memory.of(view))
            best, worst = (
                max(worth.win for worth in found.values()),
                min(worth.win for worth in found.values()),
            )
            rivals = max(score for other, score in enumerate(view.scores) if other != seat)
            left = 4 * rules.ranks // rules.book_size - sum(view.scores)
            assert worst == 1 or view.scores[seat] <= rivals + left
            taken += best == 1 > worst
            said.append((seat, best))
            game.play(hint(view, memory).ask)
        assert all(game.winners == (seat,) for seat, best in said if best == 1)
        assert all(seat not in game.winners for seat, best in said if best == 0)
    assert taken


@pytest.mark.long
def test_win_chances_are_calibrated_in_the_experts_own_games():
    assert measure_coach.worst_calibration(measure_coach.among_experts(seats=3, games=300)[0], 5) < 0.07


@pytest.mark.long
@pytest.mark.parametrize("seats", [2, 4])
def test_accuracy_puts_players_in_their_true_order_and_means_the_same_at_any_table(seats):
    worst, at_random, medium, hard, hinted = measure_coach.at_mixed_tables(seats, games=60).values()
    assert worst < 46 < at_random < 68 < medium < hard < hinted == 100


def test_the_command_prints_a_review_and_refuses_an_unfinished_game(tmp_path, capsys):
    saved, file = saved_game("human", "hard", asks=None, rules=Rules(ranks=7)), tmp_path / "game.json"
    file.write_text(dumps(saved), encoding="utf-8")
    assert main(["review", str(file), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert [seat["name"] for seat in found["seats"]] == ["Zoë", "Pike"] and len(found["asks"]) == len(
        saved.asks
    )
    assert all(type(seat["accuracy"]) is int and 0 <= seat["accuracy"] <= 100 for seat in found["seats"])
    assert all(0 <= ask["cost"] <= ask["win_chance"] <= 1 and ask["seat"] in (0, 1) for ask in found["asks"])
    assert main(["review", str(file)]) == 0 and "Zoë: Accuracy" in capsys.readouterr().out
    file.write_text(dumps(replace(saved, asks=saved.asks[:3])), encoding="utf-8")
    assert main(["review", str(file)]) == 2 and "not finished" in capsys.readouterr().err
