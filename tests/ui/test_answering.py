"""A person who is asked finds the answer, and fishes for themselves."""

from dataclasses import replace

import pygame
import pytest

from gofish import Ask, Rank, Rules
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish.ai._players import Computer
from tests.packs import saved_game, stacked_deck

DECK = stacked_deck("7 2 3 4 5 6 8", "7 7 9 10 J Q Q", stock="K A")
QUIET = Style(voice=False)


@pytest.fixture
def asked(start):
    def asked(rank, style=QUIET, reader=None):
        game = start(style=style)
        game.app.services.reader._service = reader
        game.open(saved_game("hard", "human", deck=DECK))
        game.app.controller.match._play(Ask(1, Rank(rank)))
        game.until_needed()
        return game

    return asked


def press_go_fish(game):
    game.click(game.widget("Go fish!").box.centre)


def push(game, *buttons):
    for button in buttons:
        game.pause()
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            game.post(kind, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
        game.step()


@pytest.mark.parametrize(
    ("rank", "answer"),
    [
        ("7", lambda game: game.click(game.card("7"))),
        ("7", lambda game: game.drag(game.card("7"), game.seat(0))),
        ("7", lambda game: game.key("7")),
        ("7", lambda game: push(game, "DPAD_RIGHT", "A")),
        ("2", press_go_fish),
        ("2", lambda game: game.key("return")),
        ("2", lambda game: push(game, "DPAD_RIGHT", "DPAD_DOWN", "A")),
    ],
)
def test_each_way_to_answer(asked, rank, answer):
    game = asked(rank)
    place = game.viewer.place
    assert game.table.waiting is Due.ANSWER
    answer(game)
    assert (game.viewer.place, game.viewer.slips) == (place + 1, 0)


def test_the_table_looks_the_same_whichever_answer_is_true(asked):
    def shown(rank, word):
        game = asked(rank)
        game.until_still()
        return [text.replace(word, "") for text in game.texts], game.state.selection, game.state.pointing

    assert shown("7", "sevens") == shown("2", "twos")


@pytest.mark.parametrize(("rank", "slips"), [("7", (press_go_fish, "9")), ("2", ("9", "2"))])
def test_a_wrong_answer_costs_nothing_and_after_two_a_hand_points_at_the_right_one(asked, home, rank, slips):
    game = asked(rank)
    saved = (home / "current.json").read_bytes()
    for slip, points in zip(slips, (False, True), strict=True):
        game.wait(4)
        game.key(slip) if isinstance(slip, str) else slip(game)
        assert any(text.startswith("Look again!") for text in game.texts)
        assert (game.table.waiting, game.state.pointing is not None) == (Due.ANSWER, points)
    assert (home / "current.json").read_bytes() == saved
    game.click(game.app.top._way_to_point()[0])
    assert game.table.waiting is None


@pytest.mark.parametrize("speed", [Speed.RELAXED, Speed.NORMAL])
def test_the_table_waits_for_a_person_and_a_long_wait_gets_a_hand(asked, speed):
    game = asked("2", Style(speed, voice=False))
    for due in (Due.ANSWER, Due.FISH):
        game.wait(15)
        assert game.state.pointing is None
        game.wait(30)
        assert game.table.waiting is due and game.state.pointing is not None
        if due is Due.ANSWER:
            game.until_asking()
            game.key("9", "return")
            game.until_needed()


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_a_fast_table_does_not_wait(asked, speed):
    assert asked("2", Style(speed, voice=False)).table.waiting is Due.ASK


@pytest.mark.parametrize("place", [17, 16, 15])
def test_the_card_that_is_touched_comes_and_is_the_top_of_the_stock(start, place):
    game = start(saved_game("human", "hard", deck=DECK), style=QUIET)
    game.key("2", "return")
    assert game.until_needed() is Due.FISH
    piles = game.state.piles
    pose, before = piles.pond_poses[place], {sprite: sprite.goal for sprite in piles.pond}
    game.click(pose[:2])
    (sprite,) = before.keys() - set(piles.pond)
    assert before[sprite] == pose and all(each.goal == before[each] for each in piles.pond)
    game.until(lambda: sprite in piles.hand)
    assert sprite.card == DECK[14]


def test_a_touch_on_the_pond_while_go_fish_is_being_said_fishes(start):
    game = start(saved_game("human", "hard", deck=DECK), style=QUIET)
    game.drag(game.card("2"), game.seat(1))
    game.until(lambda: game.viewer.due is Due.FISH)
    assert game.table.waiting is None
    game.click(game.table.layout.pond.centre)
    game.wait(1)
    assert len(game.viewer.shown.hand) == 8


def test_the_prompt_is_true_of_enter_after_tab(asked):
    game = asked("7")
    game.key("right")
    assert "Enter hands over your sevens" in game.texts
    game.key("tab")
    assert "Enter hands over your sevens" not in game.texts


def test_somebody_with_no_cards_can_press_the_arrows_and_say_go_fish(start):
    deck = stacked_deck("2 2 3", "4 5 6", "2 2 3")
    saved = saved_game("easy", "easy", "human", rules=Rules(hand_size=3), deck=deck)
    asks = (Ask(2, Rank.TWO), Ask(2, Rank.THREE))
    game = start(style=QUIET)
    game.app.controller.bots = {"Zoë": Computer(lambda view, _memory, _rng: Ask(2, view.hand[0].rank))}
    game.open(replace(saved, seats=(replace(saved.seats[0], bot=True), *saved.seats[1:]), asks=asks))
    assert game.until_needed() is Due.ANSWER and not game.viewer.shown.hand
    game.key("left", "right")
    assert game.table.waiting is Due.ANSWER and game.state.selection.rank is None


def test_an_arrow_in_the_same_frame_as_the_key_of_a_rank_that_is_not_held(asked):
    game = asked("7")
    game.post(pygame.KEYDOWN, key=pygame.K_2, mod=0, unicode="2", scancode=0)
    game.key("right")
    assert game.table.waiting is Due.ANSWER and game.state.selection.rank in (None, Rank.SEVEN)
