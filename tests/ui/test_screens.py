"""Set-up, resuming, the review and the record, as a player meets them."""

import ctypes
import os
import re
import struct
import sys
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from gofish import Ask, Card, Rank, Rules
from gofish._controller.hot_seat import Due
from gofish._controller.review import moments, review_steps
from gofish._rules.kinds import LITTLE_ONES
from gofish._storage.game_file import dumps, read_game
from gofish._text.reasons import told
from gofish._text.story import Story
from gofish._ui.screens.dialog import Dialog
from gofish._ui.table.selection import Selection
from tests.packs import MINNOWS, POSITIONS, missed_game, saved_game, stacked_deck
from tools.monkey import rampage


def test_the_title_offers_the_unfinished_game_first(start):
    first = start(saved_game("human", "hard", "human", asks=9))
    view = first.viewer.room
    game = start()
    game.key("return")
    assert game.until_needed() is Due.COVER
    assert game.viewer.room == view


def test_a_dropped_file_opens_and_the_old_game_can_be_resumed(start, home, tmp_path):
    old, new = saved_game("human", "easy", seed=1, asks=2), saved_game("human", "hard", seed=2, asks=2)
    (tmp_path / "game.json").write_text(dumps(new), encoding="utf-8")
    game = start(old)
    game.post(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    game.step()
    assert read_game(home / "current.json").pack == new.pack
    game.choose("Menu", "Save and leave", "Record")
    game.until_still()
    game.choose(
        "Past games", next(each.playing for each in game.stores.games.unfinished() if each.id == old.id)
    )
    assert read_game(home / "current.json").pack == old.pack
    assert [read_game(path).pack for path in home.glob("games/*.json")] == [new.pack]


def test_a_bad_file_gets_a_notice_and_the_game_goes_on(start, home, tmp_path):
    home.mkdir()
    (home / "current.json").write_text("{")
    game = start()
    assert isinstance(game.app.top, Dialog)
    assert any("current.json cannot be used: it is not valid JSON" in text for text in game.texts)
    game.choose("OK", "Play")
    game.post(pygame.DROPFILE, file=str(tmp_path))
    game.choose("OK")
    assert game.until_needed()


def test_the_memory_helper_marks_known_ranks_and_the_log_can_be_switched_off(start):
    saved = saved_game("easy", "human", deck=stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", stock="K 3"))
    asks = (Ask(1, Rank("3")), Ask(0, Rank("9")), Ask(1, Rank("4")))
    game = start(replace(saved, asks=asks), show_log=False)

    def marks():
        fan = game.table.layout.panels[0].fan
        return [
            i.shows
            for i in game.app.window.items
            if isinstance(i.shows, Rank) and fan.holds(game.app.window.in_units(i.rect.center))
        ]

    assert marks() == []
    game.choose("Menu", "Memory helper", "Resume")
    assert marks() == ["3"]  # not the fours, of which this hand has none
    game.key("l")
    assert game.is_at_table and not any("asked" in text or text == "Log" for text in game.texts)


def test_the_review_answers_each_try_gives_one_more_go_and_only_then_shows_the_proof(start):
    saved = missed_game()
    steps = list(review_steps(saved.lineup, saved.moves(), Story(saved.lineup.names)))
    game, found = start(saved), [steps[each] for each in moments(steps)]
    game.choose("Review")
    for number, step in enumerate(found):
        game.until_still()
        assert "Zoë, there was a sure hit here. Can you find it?" in game.texts
        assert {item.shows for item in game.app.window.items if isinstance(item.shows, Card)} == {
            *step.hands[0]
        }
        assert f"{step.stock_size} left" in game.texts or "Empty" in game.texts
        wrong, sure = min(step.choices, key=lambda ask: step.choices[ask].hit), [*step.moment.proofs][-1]
        for tried in (wrong, wrong if number else sure):
            assert not any("sure hit." in text for text in game.texts)
            piles = game.app.top._piles
            game.drag(
                piles.place_to_point(Selection(tried.rank)), piles.layout.panels[tried.target].box.centre
            )
        proof = told(step.moment.proofs[step.moment.answer if number else sure], saved.lineup.names).text
        lead = "Not quite. Here is a sure hit." if number else "Yes! That is a sure hit."
        assert f"{lead} {proof}" in game.texts
        game.choose("on")
    assert len(found) > 1 and not any("%" in text for text in game.texts)


def test_somebody_who_missed_nothing_is_praised_once_and_asked_nothing(start):
    game = start(read_game(POSITIONS / "sure-hit-called-a-mistake.json"))
    game.choose("Review")
    game.until_still()
    assert "Well played!" in game.texts
    game.choose("OK")
    assert game.widget("Step through the game")


def test_the_review_shows_every_hand_and_plays_the_same_deal_again(start, home):
    saved = saved_game("human", "hard", "expert", asks=None)
    game = start(saved)
    game.choose("Review")
    game.see_the_whole_game()
    assert {item.shows for item in game.app.window.items if isinstance(item.shows, Card)} == set(
        saved.pack[:21]
    )
    slider = game.widget("Step through the game").box
    game.drag(slider.centre, (slider.right, slider.y))
    assert "The end · 0 in the pond" in game.texts
    game.key("home")
    game.choose("Play this deal again")
    assert read_game(home / "current.json").pack == saved.pack


@pytest.mark.long
def test_a_monkey_breaks_nothing(home):
    assert len(rampage(home, inputs=4000, seed=1)) >= 8


@pytest.mark.skipif(sys.platform != "linux", reason="only there can a file's name be other than Unicode")
def test_a_dropped_file_whose_name_is_not_utf_8_opens(start, home, tmp_path):
    saved, path = saved_game("human", "hard", asks=2), os.fsencode(tmp_path) + b"/Zo\xeb.json"
    Path(os.fsdecode(path)).write_text(dumps(saved), encoding="utf-8")
    game = start()
    # pygame cannot post such an event, so it goes straight into SDL's queue, as from the desktop.
    sdl = ctypes.CDLL(re.search(r"/\S*libSDL2-2\S*", Path("/proc/self/maps").read_text())[0])
    sdl.SDL_strdup.restype = ctypes.c_void_p
    game.post(pygame.KEYDOWN, key=pygame.K_m, mod=0, unicode="m", scancode=0)
    sdl.SDL_PushEvent(struct.pack("IIP48x", pygame.DROPFILE, 0, sdl.SDL_strdup(path)))
    game.step()
    assert game.is_at_table and game.app.settings.muted
    assert read_game(home / "current.json").pack == saved.pack


def test_the_same_deal_again_is_kept_marked_and_not_counted(start, home):
    game = start(saved_game("human", "easy"))
    game.play_out()
    game.choose("Review")
    game.see_the_whole_game()
    game.choose("Play this deal again")
    assert "Classic · Practice" in game.texts
    game.play_out()
    assert "Practice: not counted in the record" in game.texts
    game.choose("Home", "Record")
    game.until_still()
    assert game.texts[game.texts.index("Games") + 1] == "1"
    game.choose("Past games")
    assert [text.endswith("Practice") for text in game.texts if "Classic" in text] == [True, False]


def test_the_review_of_pairs_speaks_of_pairs_and_of_minnows_of_no_pond(start):
    game = start(saved_game("human", "easy", "easy", rules=MINNOWS, asks=None))
    game.choose("Review")
    game.see_the_whole_game()
    assert "The race for pairs" in game.texts
    assert not [text for text in game.texts if "book" in text or "in the pond" in text]


def test_trying_again_from_an_ask_is_practice(start):
    game = start(saved := saved_game("human", "hard", asks=None, rules=Rules(ranks=7)))
    game.choose("Review")
    game.see_the_whole_game()
    game.choose("Next ask")
    while "Try again from here" not in game.texts:
        game.choose("Next ask")
    game.choose("Try again from here")
    again = game.stores.games.current
    assert (
        again.practice
        and again.asks
        and again.asks == saved.asks[: len(again.asks)]
        and again.replayed().turn == 0
    )
    game.play_out()
    assert "Practice: not counted in the record" in game.texts


def test_the_results_draw_everybodys_books_at_one_size(start):
    saved = saved_game("hard", "easy", "human", rules=MINNOWS, asks=None, seed=2)
    scores = saved.replayed().view(None).scores
    game = start(saved, reduced_motion=True)
    books = [item.rect.size for item in game.app.window.items if isinstance(item.shows, Rank)]
    assert max(scores) - min(scores) > 3 and len(books) == 26 and len(set(books)) == 1


def test_how_to_play_little_ones_speaks_of_a_tap_and_one_card_and_no_log(start):
    saved = saved_game("human", "easy", rules=Rules(book_size=2, ranks=7, hand_size=5))
    game = start(replace(saved, kind=LITTLE_ONES))
    game.app.top.give("how to play")
    game.until_still()
    page = " ".join(game.texts)
    assert (
        "Tap a card" in page and "hand it over" in page and page.count("5 cards") == 1 and "log" not in page
    )
