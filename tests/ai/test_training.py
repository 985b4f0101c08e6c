"""The trainer's fast table must be the real game, seen as the real expert sees it."""

import json
import random
from itertools import islice

import numpy as np
import pytest

from gofish import Ask, Game, Rank, Rules
from gofish._rules.cards import PLACE
from gofish._rules.game import shuffled
from gofish.ai._expert import WEIGHTS, Network
from gofish.ai._features import Features, describe
from gofish.ai._memory import Memory
from tests.packs import MINNOWS, PAIRS, random_game
from tools.training import actor, features, table


def whole_inputs(real):
    named = (real.table | real.ranks[a.rank] | real.targets[a.target] | own for a, own in real.asks.items())
    return [[values[name] for name in features.NAMES] for values in named]


@pytest.mark.long
@pytest.mark.parametrize(
    "rules",
    [
        Rules(),
        Rules(strict_books=True),
        Rules(turn_to_asked=True),
        PAIRS,
        MINNOWS,
        Rules(ranks=7, hand_size=3, refill_hand=True, book_keeps_turn=False),
        Rules(book_size=2, ranks=9, refill_hand=True),
        Rules(ranks=6, stop_at_empty_hand=True),
    ],
)
@pytest.mark.parametrize("seats", [2, 3, 5])
def test_the_practice_table_gives_the_features_of_the_real_game(rules, seats):
    rng, fast, rows = random.Random(seats), table.new_table(), np.zeros((52, features.INPUTS), np.float32)
    deck = shuffled(rules, rng)
    game = Game(seats, rules=rules, deck=deck)
    fast.deck[: len(deck)] = [PLACE[card.rank] for card in reversed(deck)]
    table.set_rules(fast, rules)
    table.deal(fast, seats)
    while game.turn is not None:
        view = game.view(game.turn)
        real = describe(view, Memory.of(view))
        count = features.describe(fast, *features.choices(fast), rows)
        np.testing.assert_allclose(rows[:count], whole_inputs(real), atol=1e-4)
        assert all(
            (own["ask_guess"] in (0, 1)) == (own["ask_chance"] in (0, 1)) for own in real.asks.values()
        )
        ask = max(real.asks, key=lambda ask: real.asks[ask]["ask_chance"] + rng.random())
        game.play(ask)
        table.play(fast, ask.target, PLACE[ask.rank])
    assert (fast.turn, tuple(fast.scores[:seats])) == (-1, game.view(None).scores)


def test_the_expert_scores_an_ask_as_the_trainer_does(tmp_path):
    rng, trained = np.random.default_rng(1), actor.new_actor(np.random.default_rng(1))
    for layer in trained.layers:
        layer[:] = rng.normal(0, 0.3, layer.shape).round(3)
    actor.save(trained, tmp_path / "weights.json")
    network = Network(json.loads((tmp_path / "weights.json").read_bytes()))
    for game in islice(random_game(3, Rules(), seed=1), 0, 30, 6):
        view = game.view(game.turn)
        real = describe(view, Memory.of(view))
        scores = list(network.scores(real).values())
        rows = np.array(whole_inputs(real), np.float32)
        np.testing.assert_allclose(actor.score(rows, trained.layers), scores, atol=1e-3)
        anyway, on_a_hit, surprise = trained(rows).T
        likely = list(map(actor.chance_of_hit, rows[:, -1], surprise))
        np.testing.assert_allclose(anyway + on_a_hit * likely, scores, atol=1e-3)


@pytest.mark.parametrize("surprise", [-2000, 2000])
def test_no_surprise_is_so_great_that_it_moves_a_certainty(surprise):
    network = Network(
        {"features": [], "layers": [[[0]], [[0], [0]], [[0, 0, 0], [0, 1000, surprise * 1000]]]}
    )
    ask = Ask(1, Rank("7"))
    for guess in (0, 1):
        real = Features({}, {ask.rank: {}}, {ask.target: {}}, {ask: {"ask_guess": guess}})
        assert network.scores(real) == {ask: guess}


def test_the_shipped_weights_name_only_real_features_and_each_once():
    assert len(set(features.NAMES)) == features.INPUTS
    for path in WEIGHTS.glob("*.json"):
        named = json.loads(path.read_bytes())["features"]
        # Only the networks for Minnows were trained with the seats' standing.
        left_out = () if "minnows" in path.stem else ("lead_over_", "cards_of_")
        assert named == [name for name in features.NAMES if not name.startswith(left_out)]
