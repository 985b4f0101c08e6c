"""Drag, sweep, click and keys; and all that must not make an ask."""

import pickle

import pygame
import pytest

from gofish import Ask, Card, Rank
from gofish._controller.commands import SetPace
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._storage.game_file import read_game
from gofish._ui.system.inputs import Key, Move, Press, Release
from gofish._ui.system.keyboard import KeyName
from gofish._ui.table.interpret import interpret
from tests.packs import saved_game, stacked_deck

DECK = stacked_deck("2 7 7 9 10 K K", "7 2 4 4 5 5 6", "8 8 J J Q Q 3", stock="A A A")
SEVENS = (Ask(1, Rank("7")),)
WATER = (560, 300)


@pytest.fixture
def game(start):
    return start(saved_game("human", "easy", "easy", deck=DECK))


@pytest.fixture
def asks(home):
    return lambda: read_game(home / "current.json").asks


def drawn_at(game, code):
    return next(item.rect.center for item in game.app.window.items if item.shows == Card.parse(code))


@pytest.mark.parametrize("button", [1, 2, 3, 6])
def test_any_button_drags_a_whole_rank_onto_an_opponent(game, asks, button):
    game.press(game.card("7"), button)
    game.carry(game.card("7"), game.seat(1))
    assert "Let go to ask Pike for sevens" in game.texts
    assert game.table.targets == [1, 2]
    game.release(game.seat(1), button)
    assert asks() == SEVENS


def test_dragged_cards_follow_the_pointer_in_the_same_frame(start):
    game = start(saved_game("human", "easy", "easy", deck=DECK), size=(1120, 800), style=Style())
    game.press(game.card("7"))
    game.move((500, 400))
    before = drawn_at(game, "7D"), drawn_at(game, "7H")
    game.move((530, 350))
    for was, now in zip(before, (drawn_at(game, "7D"), drawn_at(game, "7H")), strict=True):
        assert (now[0] - was[0], now[1] - was[1]) == pytest.approx((30, -50), abs=1)


@pytest.mark.parametrize("how", ["escape", "lost release", "lost focus", "resize"])
def test_a_drag_that_ends_any_other_way_asks_nothing(game, asks, how):
    game.until_still()
    rest = game.state.piles.ranks, game.state.selection.rank
    game.press(game.card("7"))
    game.carry(game.card("7"), game.seat(1))
    {
        "escape": lambda: game.key("escape"),
        "lost release": lambda: game.move(game.seat(1), held=False),
        "lost focus": lambda: game.post(pygame.WINDOWFOCUSLOST),
        "resize": lambda: game.resize((1000, 900)),
    }[how]()
    game.release(game.seat(1))
    piles = game.state.piles
    assert asks() == ()
    assert (piles.ranks, game.state.selection.rank) == rest
    assert tuple(sprite.pose for sprite in piles.hand) == piles.resting_hand


def test_cards_that_are_let_go_over_the_water_stay_chosen_until_the_water_is_clicked(game, asks):
    game.drag(game.card("7"), WATER)
    assert (game.state.selection.rank, game.state.selection.carried) == ("7", None)
    game.click(WATER)
    assert (game.state.selection.rank, asks()) == (None, ())


@pytest.mark.parametrize("wobble", [0, 9, 25])
def test_a_wobbly_click_on_a_card_then_an_opponent_asks(game, asks, wobble):
    for x, y in (game.card("7"), game.seat(1)):
        game.drag((x, y), (x + wobble, y + wobble))
    assert asks() == SEVENS


@pytest.mark.parametrize("then", ["click", "drag", "pull"])
@pytest.mark.parametrize("start_on", ["a card", "the water"])
def test_a_sweep_lifts_each_rank_as_it_goes_and_leaves_the_last_one_chosen(game, asks, start_on, then):
    x, y = game.card("K")
    game.press((x, y) if start_on == "a card" else (x + 300, y))
    for rank in ("K", "10", "9", "7"):
        game.move(at := (game.card(rank)[0], y))
        assert game.state.selection.rank == rank or (rank, start_on) == ("K", "a card")
        assert game.state.selection.carried is None
    if then == "pull":
        game.carry(at, game.seat(1), steps=8)
        assert game.state.selection.carried
        game.release(game.seat(1))
    else:
        game.release(at)
        assert (game.state.selection.rank, asks()) == ("7", ())
        game.click(game.seat(1)) if then == "click" else game.drag(game.card("7"), game.seat(1))
    assert asks() == SEVENS


def test_keys_pick_a_rank_and_arrows_move(game, asks):
    game.key("0", "left", "left", "down", "up", "return")
    assert asks() == SEVENS


def test_with_one_opponent_a_rank_key_and_enter_are_a_whole_ask(start, asks):
    start(saved_game("human", "easy", deck=stacked_deck("2 7 7 9 10 K K", "7 2 4 4 5 5 6"))).key(
        "7", "return"
    )
    assert asks() == SEVENS


def test_a_refusal_says_why_on_the_prompt_line(game, asks):
    game.key("7", "5")
    assert "You have no fives. Ask for a rank that you hold" in game.texts
    game.key("return")
    assert "Choose one of your cards first" in game.texts
    game.click(game.card("7"))
    game.click(game.seat(0))
    assert "You cannot ask yourself. Choose another player" in game.texts
    game.click(game.table.layout.pond.centre)
    assert "Ask first. You fish only when the answer is no" in game.texts
    assert asks() == ()


def test_a_doubled_click_or_tap_makes_one_ask(game, asks):
    game.click(game.card("7"))
    for _ in range(4):
        game.post(pygame.FINGERDOWN, x=0.5, y=0.5, finger_id=0, touch_id=0)
        game.click(game.seat(1))
    assert asks() == SEVENS


def test_a_hint_is_shown_twice_alike_and_a_doubled_enter_does_not_take_it(game, asks):
    game.key("h")
    first = game.state.remark, game.state.selection.rank, game.table.aimed
    assert first[0].text in game.texts
    game.key("tab", "tab")
    assert game.state.remark is None
    game.key("return")
    assert (game.state.remark, game.state.selection.rank, game.table.aimed) == first
    game.key("return")
    assert (game.state.selection.rank, game.table.aimed, asks()) == (*first[1:], ())


def test_input_during_an_animation_hurries_it_and_asks_nothing(start, asks):
    frames = []
    for hurried in (False, True):
        game = start(saved_game("human", "easy", "easy", deck=DECK), style=Style(voice=False))
        game.drag(game.card("7"), game.seat(1))
        if hurried:
            game.key("2")
            game.click(game.seat(1))
            game.key("return")
        began = game.app.now
        assert game.until_needed() is Due.ASK
        frames.append(game.app.now - began)
        assert asks() == SEVENS
    assert frames[1] < frames[0] / 4


def test_a_hint_out_of_turn_is_refused_until_the_next_event(start):
    game, refusal = start(style=Style()), "A hint comes when it is your turn to ask"
    game.open(saved_game("hard", "human"))
    game.step()
    game.key("h")
    assert refusal in game.texts
    game.wait(0.6)
    assert refusal not in game.texts


def test_the_pause_menu_stops_the_computers_and_giving_up_defaults_to_no(start, asks):
    game = start(style=Style())
    game.open(saved_game("hard", "human"))
    game.key("escape")
    game.wait(5)
    assert asks() == ()
    game.choose("Resume")
    game.act(game.until_asking())
    game.choose("Menu", "Give up")
    game.key("return")
    game.choose("Resume")
    assert game.is_at_table and asks()


def snapshot(game):
    return pickle.dumps(game.state), game.viewer.place, game.app.settings


def test_neither_reading_an_input_nor_drawing_changes_the_table(start):
    game = start(saved_game("human", "hard", "human"), style=Style(voice=False))
    checked = set()

    def check():
        before = snapshot(game)
        game.app.top.draw(game.app.services.new_canvas())
        for at in (game.seat(1), game.table.layout.hand.centre, game.table.layout.pond.centre):
            for event in (
                Press(at, 9),
                Move(at),
                Release(at),
                Key(KeyName.ENTER),
                Key(KeyName.LEFT),
                Key("h"),
            ):
                interpret(game.table, event)
        assert snapshot(game) == before
        checked.add(game.table.waiting)

    game.after_frame = check
    while len(checked) < 4:
        game.act(game.until_needed())
    assert checked == {None, Due.ASK, Due.FISH, Due.COVER}


def test_choosing_a_fast_pace_while_asked_to_give_leaves_nobody_lit(start):
    saved = saved_game(
        "hard", "hard", "human", deck=stacked_deck("7 2 3 4 5 6 8", "9 9 10 10 J J Q", "7 K K A A Q Q")
    )
    game = start(style=Style(voice=False))
    game.open(saved)
    game.app.controller.match._play(Ask(2, Rank("7")))
    assert game.until_needed() is Due.ANSWER
    game.key("left")
    assert game.table.targets == [0]
    game.choose("Menu")
    game.app.controller.send(SetPace(Speed.FAST))
    game.choose("Resume")
    lit = []
    game.after_frame = lambda: lit.extend([*game.table.targets, *filter(None, [game.state.selection.rank])])
    assert (game.until_needed(), lit) == (Due.ASK, [])
