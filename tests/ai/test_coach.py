"""The hint, the memory helper and the review agree, and the review's numbers mean something."""

import json
import random
from dataclasses import replace

import pytest

from gofish import Game, Rules
from gofish._cli import main
from gofish._rules.cards import PLACE
from gofish._rules.game import shuffled
from gofish._storage.game_file import dumps
from gofish._text.reasons import Why, told
from gofish.ai._coach import CLEARLY_BETTER, Verdict, hint, marks, opinion
from gofish.ai._judge import worths
from gofish.ai._memory import Memory
from tests.packs import MINNOWS, NAMES, PAIRS, saved_game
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
        marked = [ask for ask in view.legal_asks if ask.rank in dict(marks(memory)[ask.target])]
        found = opinion(view, memory, helped.ask)
        assert found.coach == plain and found.verdict not in (Verdict.LOOSE, Verdict.MISTAKE)
        assert found.choices.keys() == set(view.legal_asks) and all(
            found.choices[ask].hit == 1 for ask in marked
        )
        assert helped.chance == 1 or not marked
        if marked and plain.chance < 1:
            held_back += 1
            assert plain.why is Why.HOLDS_BACK and found.choices[plain.kept].hit == 1
            assert (
                found.choices[plain.kept].cost >= CLEARLY_BETTER
                and not memory.known[view.seat][PLACE[plain.kept.rank]]
            )
            assert f"{NAMES[plain.kept.target]}'s" in told(plain, NAMES).text
    assert held_back or games < 60


def test_the_best_ask_costs_nothing_and_no_ask_gains():
    for view, memory in positions(Rules(ranks=7), 4):
        best, *others = worths(view, memory).values()
        assert best.cost == 0 <= best.win <= 1
        assert all(worth.cost >= 0 and worth.win + worth.cost == pytest.approx(best.win) for worth in others)


@pytest.mark.parametrize("rules", [Rules(ranks=7), Rules(ranks=7, book_size=2, refill_hand=True), MINNOWS])
def test_a_game_that_is_decided_or_there_for_the_taking_is_called_certain_and_is(rules):
    rng, taken = random.Random(2), 0
    for number in range(16):
        game, said = Game(2 + number % 4, rules=rules, deck=shuffled(rules, rng)), []
        while (seat := game.turn) is not None:
            view = game.view(seat)
            found = worths(view, memory := Memory.of(view))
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
    assert measure_coach.worst_calibration(measure_coach.forecasts(seats=3, games=300), 5) < 0.07


@pytest.mark.long
def test_accuracy_puts_players_in_their_true_order():
    at_random, medium, hard, strong = measure_coach.accuracies(seats=4, games=100).values()
    assert at_random < medium < hard < strong and at_random + 10 < hard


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
