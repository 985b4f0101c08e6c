import math
import random

import pygame
import pytest

from gofish import Rules
from gofish._assets import SOUNDS
from gofish._controller.sitting import Due
from gofish._storage.settings import Style
from gofish._ui import audio
from gofish._words.spoken import LESSONS
from tests.packs import record, stacked_deck

SHORT = Rules(ranks=6, hand_size=3)
DECK = stacked_deck("3 3 3 5 6 7 8", "3 9 10 10 J J Q", stock="5 K")


@pytest.fixture
def spoken(monkeypatch):
    """Opens the mixer for a game, and lists each clip as it starts with the time that it did."""

    def listen(game):
        clips, load = [], audio._load

        def noted(name):
            if name.startswith("voice/"):
                clips.append((name[6:-4], game.app.now))
            return load(name)

        monkeypatch.setattr(audio, "_load", noted)
        game.app.audio.open()
        return clips

    return listen


def from_the_deal(game, saved):
    game.app.keeper.begin(saved)
    game.app.go.table(saved, from_the_deal=True)
    game.table.sitting._rng = random.Random(1)


def test_no_card_ever_jumps_appears_or_vanishes(start):
    game = start(style=Style(voice=False))
    from_the_deal(game, record("human", "hard", "human", rules=SHORT))
    piles, last = game.table.piles, {}
    game.frame_time = 1 / 60

    def check():
        now = {sprite: sprite.pose for sprite in piles._sprites()}
        assert not last or now.keys() <= last.keys()
        assert all(math.dist(pose[:2], last[sprite][:2]) < 130 for sprite, pose in now.items() if last)
        books = [book[-1][0].goal for seat in piles.books for book in seat]
        assert all(sprite.pose in books for sprite in last.keys() - now.keys())
        last.clear()
        last.update(now)

    game.after_frame = check
    game.app._draw = lambda: None
    while due := game.until_needed():
        game.act(due, steps=12)
    assert len(last) == 6


def test_a_card_springs_back_from_afar_without_leaving_the_window(start):
    game, feet = start(record("human", "hard"), size=(1280, 800), style=Style(voice=False)), []
    game.frame_time = 1 / 60
    game.after_frame = lambda: feet.extend(sprite.pose.box.bottom for sprite in game.table.piles.hand)
    game.drag(game.card(game.table.piles.ranks[2]), (20, 70))
    game.until_still()
    assert max(pose.box.bottom for pose in game.table.piles.resting_hand) < max(feet) <= 800


def test_a_computers_ask_takes_about_two_seconds_and_the_speeds_scale_it(start):
    taken = {}
    for speed in ("relaxed", "normal", "fast", "instant"):
        game = start(style=Style(speed, voice=False))
        game.app.go.open_record(
            record("hard", "human", deck=stacked_deck("2 2 3 3 4 4 5", "6 7 8 9 10 J Q", stock="K"))
        )
        game.frame_time, began = 1 / 60, game.app.now
        game.until_needed()
        taken[speed] = game.app.now - began
    assert 1.7 < taken["normal"] < 2.3
    assert taken["relaxed"] > 1.3 * taken["normal"] > 2 * taken["fast"] > 10 * taken["instant"]


def test_reduced_motion_never_has_a_card_in_flight(start):
    game = start(style=Style(voice=False), reduced_motion=True)
    from_the_deal(game, record("hard", "human", rules=SHORT))
    piles, moved = game.table.piles, []
    game.after_frame = lambda: moved.append(any(sprite.is_moving for sprite in piles._sprites()))
    game.act(game.until_needed())
    game.wait(2)
    assert len(moved) > 40 and not any(moved)


def test_the_table_is_still_while_it_waits_and_draws_nothing_when_minimised(start):
    game = start(record("human", "easy"), style=Style())
    game.until_still()
    assert not any(game.step() for _ in range(100))
    game.key("h", "return")
    game.post(pygame.WINDOWMINIMIZED)
    assert not any(game.step() for _ in range(100))
    game.post(pygame.WINDOWRESTORED)
    assert game.step()


def test_a_resize_in_mid_flight_is_harmless_and_the_size_is_remembered(start):
    game = start(style=Style())
    from_the_deal(game, record("human", "easy", "hard"))
    game.wait(1)
    game.resize((1000, 700))
    game.until_needed()
    game.wait(1.5)
    piles = game.table.piles
    assert tuple(sprite.pose for sprite in piles.hand) == piles.resting_hand
    assert game.app.settings.window == (1000, 700)


@pytest.mark.parametrize(("plain", "word"), [(False, "crabs"), (True, "threes")])
def test_the_voice_speaks_in_order_and_never_over_itself(start, spoken, plain, word):
    game = start(record("human", "easy", deck=DECK), style=Style("relaxed"), plain_cards=plain)
    clips = spoken(game)
    game.key("3", "return")
    game.until_needed()
    game.wait(2)
    assert [clip for clip, _ in clips] == [f"ask-{word}", "yes", f"book-{word}", "again"]
    for (clip, began), (_, following) in zip(clips, clips[1:], strict=False):  # noqa: RUF007
        assert following - began >= pygame.Sound(SOUNDS / "voice" / f"{clip}.ogg").get_length()


def test_the_voice_never_names_a_secret_pair(start, spoken):
    deck = stacked_deck("2 3 4 5 6 7 8", "9 10 J Q K A 8", stock="5")
    game = start(record("human", "human", rules=Rules(book_size=2), deck=deck), style=Style())
    game.act(Due.COVER)
    game.until_needed()
    clips = spoken(game)
    game.key("2", "return")
    game.until_needed()
    game.wait(2)
    assert [clip for clip, _ in clips] == ["ask-seahorses", "go-fish", "pair"]


def test_the_voice_has_its_own_switch_and_m_mutes(start, spoken):
    for settings, key in (({"style": Style(voice=False)}, "x"), ({"style": Style()}, "m")):
        game = start(record("human", "easy", deck=DECK), **settings)
        clips = spoken(game)
        game.key(key, "3", "return")
        game.until_needed()
        assert (clips, game.app.settings.muted) == ([], key == "m")


def test_each_lesson_is_taught_once_and_none_blocks_an_ask(start, spoken):
    game = start(style=Style(), lessons_seen=())
    clips, shown = spoken(game), set()
    game.after_frame = lambda: shown.update(game.texts)
    game.app.go.open_record(record("human", "easy", deck=DECK))
    for rank in "356":
        assert game.until_needed() is Due.ASK
        game.wait(2)
        game.drag(game.card(rank), game.seat(1))
    game.until_needed()
    lessons = ["lesson-ask", "lesson-hit", "lesson-book", "lesson-miss", "lesson-lucky"]
    assert [clip for clip, _ in clips if clip in LESSONS] == lessons
    assert {LESSONS[lesson] for lesson in lessons} <= shown


def test_the_tips_can_be_skipped_and_shown_again(start):
    game = start(record("human", "easy"), lessons_seen=())
    game.choose("Skip the tips")
    assert LESSONS["lesson-ask"] not in game.texts
    assert set(game.app.settings.lessons_seen) == set(LESSONS)
    game.choose("Menu", "How to play", "Show the tips again", "Back", "Resume")
    game.step()
    assert LESSONS["lesson-ask"] in game.texts


def test_a_long_pause_gets_one_nudge(start, spoken):
    game = start(record("human", "easy"))
    clips = spoken(game)
    game.frame_time = 0.1
    game.wait(70)
    assert [clip for clip, _ in clips] == ["nudge"]
