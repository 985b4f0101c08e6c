"""Little ones, for a child who reads nothing and aims badly."""

import random
import re
from dataclasses import replace

import pytest

from gofish import Ask, Game, Rank
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._rules.cards import Card
from gofish._rules.game import shuffled
from gofish._rules.kinds import LITTLE_ONES
from gofish._ui.screens.results import ResultsScreen
from gofish._ui.screens.title import TitleScreen
from gofish.ai._arena import play_out
from gofish.ai._levels import at_random, decide, gentle
from gofish.ai._memory import Memory
from gofish.ai._players import Computer
from tests.packs import saved_game

RULES = LITTLE_ONES.own_rules
NOT_FOR_A_CHILD = re.compile(r"\d|%|clubs|diamonds|hearts|spades|\b(aces|twos|threes|fours|Log|Review)\b")


def little(*opponents):
    saved = saved_game("human", *opponents, rules=RULES[len(opponents) - 1], seed=3)
    return replace(saved, kind=LITTLE_ONES)


def test_a_whole_game_is_played_by_single_taps_with_nothing_to_read(start):
    game, shown, dues = (
        start(style=Style(deck="plain"), lessons_seen=(), little_style=Style()),
        set(),
        set(),
    )
    game.after_frame = lambda: shown.update(game.texts)
    game.deal(little("easy"))
    while due := game.until_needed():
        dues.add(due)
        game.pause()
        if due is Due.ASK:
            game.key("h", "l")
            game.click(game.card(game.state.piles.ranks[-1]))
        elif due is Due.ANSWER and game.table.question.rank in game.state.piles.ranks:
            game.click(game.card(game.table.question.rank))
        else:
            assert due is Due.FISH or game.widget("Go fish!").box.h > 100
            game.click(game.table.layout.pond.centre)
        assert not game.is_at_table or game.viewer.waited < 0.3 or not game.table.waiting
    assert dues == {Due.ASK, Due.FISH, Due.ANSWER}
    assert [text for text in shown if NOT_FOR_A_CHILD.search(text)] == []


@pytest.mark.parametrize(
    ("push", "target"), [((-90, -50), 1), ((90, -50), 2), ((0, 70), None), ((0, 0), None)]
)
def test_a_push_towards_a_player_asks_them(start, push, target):
    game = start(little("easy", "easy"))
    rank = game.state.piles.ranks[len(game.state.piles.ranks) // 2]
    x, y = game.card(rank)
    game.drag((x, y), (x + push[0], y + push[1]))
    assert game.stores.games.current.asks[:1] == ((Ask(target, Rank(rank)),) if target else ())


@pytest.mark.long
def test_leaving_and_settings_take_a_grown_up_but_the_volume_and_play_again_do_not(start):
    game = start(little("easy"))
    game.choose("Menu", "Volume")
    game.key("f11")
    assert {widget.label for widget in game.app.top.widgets()} == {"Resume", "Volume", "For grown-ups"}
    assert (game.app.settings.volume, game.app.settings.full_screen) == (9, False)
    game.choose("Resume")
    game.play_out()
    game.choose("Sail on", "play")
    assert game.stores.games.current.dealt().turn == 0
    game.play_out()
    game.choose("Home", "Cancel")
    assert isinstance(game.app.top, ResultsScreen)
    game.choose("Home")
    game.answer_as_a_grown_up()
    assert isinstance(game.app.top, TitleScreen)


@pytest.mark.long
def test_no_mashing_leaves_the_game_or_changes_a_setting(start):
    game, rng = start(little("easy")), random.Random(1)
    before = game.app.settings
    for _ in range(1500):
        if rng.random() < 0.5:
            game.key(
                rng.choice(["escape", "return", "tab", "left", "down", "space", "l", "f11", "m", "1", "7"])
            )
        else:
            game.click(rng.choice(game.app.top.widgets()).box.centre if rng.random() < 0.7 else (560, 700))
        game.step(0.3)
    assert game.app.controller.non_readers.everybody and game.app.settings.volume >= 3
    assert replace(
        game.app.settings,
        volume=7,
        first_seat=0,
        seats=before.seats,
        game=before.game,
        window=(),
        window_at=(),
    ) == replace(before, window=(), window_at=())


@pytest.mark.long
def test_a_random_asker_wins_or_ties_most_games():
    rng, players, good = random.Random(2026), [Computer(at_random), Computer(gentle)], 0
    for _ in range(4000):
        scores = play_out(Game(2, rules=RULES[0], deck=shuffled(RULES[0], rng)), players, rng).scores
        good += scores[0] >= scores[1]
    print(good / 4000)
    assert good / 4000 >= 0.61  # three standard errors under its mean


def test_a_child_who_pressed_m_on_the_way_in_still_has_her_voice(start):
    game = start()
    game.key("m")
    game.choose("Little ones")
    game.key("m")
    game.choose("Menu")
    game.key("tab", *["left"] * 12)
    assert (game.app.settings.muted, game.app.settings.volume) == (False, 3)


@pytest.mark.parametrize("players", range(2, 6))
@pytest.mark.long
def test_at_least_two_asks_in_three_are_a_real_choice(players):
    rng, hands, rules = random.Random(1), [], RULES[players - 2]
    for _ in range(200):
        game = Game(players, rules=rules, deck=shuffled(rules, rng))
        while game.turn is not None:
            view = game.view(game.turn)
            hands += [len(view.hand)] * (game.turn == 0)
            game.play(decide(gentle if game.turn else at_random, view, Memory.of(view), rng))
    assert sum(size > 1 for size in hands) / len(hands) > 0.7


def test_her_laid_pairs_are_not_drawn_as_cards(start):
    game = start(little("easy"))
    while not game.viewer.room.scores[0] or game.table.waiting is not Due.ASK:
        game.act(game.table.waiting)
        game.until_needed()
    game.until_still()
    home = game.table.layout.home
    shown = (item for item in game.app.window.items if home.holds(game.app.window.in_units(item.rect.center)))
    assert not any(isinstance(item.shows, Rank | Card) for item in shown)


def test_the_key_of_a_rank_that_is_not_in_the_pack_does_nothing(start):
    game = start(little_style=Style(Speed.INSTANT))
    game.choose("Little ones")
    game.until_asking()
    game.key("q", "k")
    assert game.table.waiting is Due.ASK and game.state.selection.rank is None


def test_play_keeps_its_own_table_and_a_little_one_among_the_family_is_offered_a_fair_game(start):
    game = start()
    game.choose("Little ones")
    game.open_the_menu()
    game.choose("Save and leave", "Play")
    assert (game.viewer.lineup.kind.key, game.viewer.lineup.names[0]) == ("classic", "Skipper")
    game.choose("Menu", "Save and leave", "Players", "Minnow")
    assert game.stores.household.next_lineup.rules.short_turns == (0, 1, 2)
    game.choose("No, thanks")
    assert game.stores.household.next_lineup.rules == game.app.settings.rules
