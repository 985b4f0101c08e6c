"""Whole games through the real main loop."""

import re
from dataclasses import replace

import pygame
import pytest

from gofish import Rank
from gofish._controller.hot_seat import Due
from gofish._family.settings import Style
from gofish._rules import deals
from gofish._rules.kinds import CLASSIC, LITTLE_ONES
from gofish._rules.seats import CAST, Seat
from gofish._storage.game_file import read_game
from gofish._text.ranks import BY_RANK
from gofish._ui.screens.results import ResultsScreen
from tests.packs import MINNOWS, saved_game, seats, stacked_deck
from tests.storage.conftest import figures
from tests.ui.conftest import Listener


def finish(game, home):
    game.play_out()
    game.step()
    saved = read_game(home / "current.json")
    assert isinstance(game.app.top, ResultsScreen)
    assert saved.is_finished
    assert len(list(home.glob("games/*.json"))) == 1
    return saved


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    monkeypatch.setattr(deals, "shuffled", lambda rules: saved_game("human", "easy", rules=rules).pack)


def test_one_click_starts_a_game_against_the_computer(start, home):
    game = start()
    game.choose("Play")
    saved = finish(game, home)
    winners = saved.replayed().winners
    assert any(re.search(r"wins?!", text) for text in game.texts)

    game.choose("Play again", "Done")
    again = read_game(home / "current.json")
    assert (again.dealer, again.tally) == (0, tuple(int(seat in winners) for seat in range(3)))


def test_hot_seat_is_set_up_and_played_with_the_mouse(start, home):
    game = start()
    game.choose("Players", "Pip", "Guest", "Deal")
    assert game.until_needed() is Due.COVER
    assert "Pass to Skipper" in game.texts
    assert [seat.level for seat in finish(game, home).seats] == [None, "medium", None]


def test_minnows_ends_at_26_pairs(start, home):
    game = start()
    game.choose("Players", "Fish for Minnows", "best_of", "best_of", "Deal")
    assert sum(finish(game, home).replayed().view(None).scores) == 26


def test_minnows_for_two_gets_a_gentle_third_and_a_file_without_one_is_practice(start):
    game = start(seats=(Seat("Zoë"), CAST[-1]))
    game.choose("Players", "Fish for Minnows")
    assert game.stores.household.next_lineup.names == ("Zoë", "Luna", "Pip")
    assert "With two, the first to ask takes it all. So I'll play too!" in game.texts
    game.choose("Classic", "Pip", "Fish for Minnows", ("seat", 2), "Deal")
    assert game.viewer.lineup.names == ("Zoë", "Luna", "Pip")
    game.open(replace(saved_game("human", "easy", rules=MINNOWS), practice=True))
    for _ in range(2):
        game.play_out()
        assert "Practice: not counted in the record" in game.texts and not any(
            "lantern" in text for text in game.texts
        )
        game.choose("Play again")
    assert figures(game.stores) == []


@pytest.mark.parametrize(("strict", "next_due"), [(False, Due.ASK), (True, Due.COVER)])
def test_strict_books_is_switched_on_in_settings_and_changes_a_turn(start, monkeypatch, strict, next_due):
    deck = stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", stock="2")
    monkeypatch.setattr(deals, "shuffled", lambda rules: deck)
    start(seats=seats("human", "human")).choose("Settings", *["Strict books"] * strict)
    game = start()
    game.choose("Play")
    game.until_asking()
    assert ("Classic · Strict books" in game.texts) == strict
    game.drag(game.card("2"), game.seat(1))
    assert game.until_needed() is next_due
    game.play_out()


def test_a_change_of_rule_waits_for_the_next_deal_and_offers_one(start):
    game = start(saved_game("human", "easy"))
    game.choose("Menu", "Settings", "Strict books")
    assert "A change of rule applies from the next deal." in game.texts
    assert not game.app.controller.match.saved.rules.strict_books
    game.choose("Deal again")
    assert game.viewer.lineup.rules.strict_books


def test_little_ones_is_played_by_hand_and_saved_like_any_game(start, home):
    game, chores = start(little_style=Style(voice=False)), set()
    game.choose("Little ones")
    while due := game.until_needed():
        chores.add(due)
        game.act(due)
    saved = finish(game, home)
    assert chores == {Due.ASK, Due.FISH, Due.ANSWER}
    assert saved.rules.book_size == 2 and saved.rules.ranks < 13
    assert [(seat.level, seat.helper) for seat in saved.seats] == [(None, True), ("easy", False)]
    assert game.app.settings.game is CLASSIC


def test_little_ones_is_kind_to_whoever_lost(start):
    games = (saved_game("human", "easy", asks=None, seed=seed) for seed in range(9))
    game = start(replace(next(lost for lost in games if lost.replayed().winners == (1,)), kind=LITTLE_ONES))
    assert "Well played, everyone! Pike wins!" in game.texts


def test_the_last_ask_leads_straight_to_results_that_hurrying_does_not_skip(start):
    whole = saved_game("human", "human", asks=None)
    game = start(replace(whole, asks=whole.asks[:-1]), style=Style())
    game.act(Due.COVER)
    game.until_needed()
    game.key("left")
    while game.is_at_table:
        game.key("return")
        game.wait(0.55)
    for _ in range(3):
        game.key("return")
        game.wait(0.55)
    assert isinstance(game.app.top, ResultsScreen)


def test_open_hands_has_no_cover(start):
    game = start(saved_game("human", "hard", "human"), open_hands=True, style=Style(voice=False))
    while due := game.until_needed():
        assert due in (Due.ASK, Due.FISH, Due.ANSWER)
        game.act(due)


def test_when_only_computers_are_left_the_result_is_one_click_away(start, home):
    game = start(style=Style())
    game.open(saved_game("hard", "easy", "medium"))
    game.choose("Skip to the result")
    finish(game, home)


def test_a_whole_game_by_game_controller(start, home):
    game = start()

    def push(*buttons):
        for button in buttons:
            game.pause()
            game.post(pygame.CONTROLLERBUTTONDOWN, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
            game.step()

    push("A")
    while game.until_needed():
        push("X", "A")
    finish(game, home)


def test_a_whole_game_from_the_announcements_alone(start, home):
    game, listener = start(), Listener()
    game.app.services.reader._service = listener
    game.step()
    assert listener.heard[-1].endswith("Play, button.")
    game.key("return")
    keys = {
        word: rank[-1].lower()
        for rank in Rank
        for word in (BY_RANK.counted(1, rank).split()[1], BY_RANK.many(rank))
    }
    for turn in range(500):
        game.until(lambda: re.search(r"Your hand:|Play again|from the pond", listener.heard[-1]))
        if "Play again" in listener.heard[-1]:
            break
        if re.search("says Go fish|from the pond", prompt := listener.heard[-1]):
            asked = re.search(r"asked you for (\w+)", listener.heard[-2])
            held = [
                keys[word] for word in re.findall(r"(?:\d|\ban?) (\w+)", prompt.split(".")[0]) if word in keys
            ]
            game.wait(30 if turn < 5 else 0.5)
            listener.heard[:] = [""]
            game.key(keys[asked[1]] if asked and keys[asked[1]] in held else "return")
            continue
        held = re.findall(r"(?:\d|\ban?) (\w+)", listener.heard[-1].split(".")[0])
        game.key(keys[held[turn % len(held)]], *["down"] * (turn // 3 % 2))
        name, ranks = re.search(r"Enter asks (\w+) for (\w+)", listener.heard[-1]).groups()
        listener.heard[:] = [""]
        game.key("return")
        assert f"You asked {name} for {ranks}." in listener.heard
    assert re.search(r"wins?!", listener.heard[-1])
    finish(game, home)


def test_keys_read_out_the_hand_the_table_and_the_last_ask(start):
    deck = stacked_deck("2 2 4 5 6 7 8", "4 9 10 10 J J Q")
    game, listener = start(saved_game("human", "easy", deck=deck)), Listener()
    game.key("4", "return")
    game.app.services.reader._service = listener
    game.step()
    game.key("y", "t", "r")
    assert listener.heard[1:] == [
        "Your hand: 2 twos, 2 fours, a five, a six, a seven and an eight.",
        "Zoë: 8 cards, 0 books. Pike: 6 cards, 0 books. Pond: 38 cards. Your turn.",
        "You asked Pike for fours and got 1.",
    ]
