import math
from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from gofish import Denied, Rules
from gofish._base.assets import SOUNDS
from gofish._family.settings import Speed, Style
from gofish._rules.cards import Rank
from gofish._rules.events import Asked
from gofish._rules.kinds import CLASSIC, LITTLE_ONES
from gofish._rules.view import Ask
from gofish._text.voice import Tip, script, tip_text
from gofish._ui.drawing import art
from gofish._ui.drawing.canvas import Text
from gofish._ui.drawing.pictures import Art
from gofish._ui.system import audio
from gofish._ui.system.speaker import Speaker
from gofish._ui.table.nudges import nudge
from gofish._ui.table.prompting import current_prompt
from tests.packs import saved_game, stacked_deck

SHORT = Rules(ranks=6, hand_size=3)
DECK = stacked_deck("3 3 3 5 6 7 8", "3 9 10 10 J J Q", stock="5 K")


@pytest.fixture
def spoken(monkeypatch):
    """Opens the mixer for a game, and lists each clip as it starts with the time that it did."""

    def listen(game):
        clips = []
        monkeypatch.setattr(Speaker, "say", lambda _, file, volume: clips.append((file.stem, game.app.now)))
        game.open_sound()
        return clips

    return listen


def test_no_card_ever_jumps_appears_or_vanishes(start):
    game = start(style=Style(voice=False))
    game.deal(saved_game("human", "hard", "human", rules=SHORT))
    piles, last = game.state.piles, {}
    game.frame_time = 1 / 60

    def check():
        now = {sprite: sprite.pose for sprite in piles.sprites()}
        assert not last or now.keys() <= last.keys()
        assert all(math.dist(pose[:2], last[sprite][:2]) < 130 for sprite, pose in now.items() if last)
        books = [book[-1][0].goal for seat in piles.books for book in seat]
        assert all(sprite.pose in books for sprite in last.keys() - now.keys())
        last.clear()
        last.update(now)

    game.after_frame = check
    game.app.draw = lambda: None
    while due := game.until_needed():
        game.act(due, steps=12)
    assert len(last) == 6


def test_a_card_springs_back_from_afar_without_leaving_the_window(start):
    game, feet = start(saved_game("human", "hard"), size=(1280, 800), style=Style(voice=False)), []
    game.frame_time = 1 / 60
    game.after_frame = lambda: feet.extend(sprite.pose.box.bottom for sprite in game.state.piles.hand)
    game.press(start := game.card(game.state.piles.ranks[2]))
    game.carry(start, (20, 70))
    game.key("escape")
    game.until_still()
    assert max(pose.box.bottom for pose in game.state.piles.resting_hand) < max(feet) <= 800


THREE = stacked_deck("2 3 4 5 6 7 8", "9 9 10 10 J J Q", "A A K K Q Q J", stock="9")


def between_computers(start, speed, hand):
    """How long each of the first seat's asks takes, by the game's clock."""
    game, times = start(style=Style(speed, voice=False)), {}
    game.open(
        saved_game(
            "hard",
            "hard",
            "human",
            deck=stacked_deck("2 3 4 5 6", hand, "9 9 J J Q", stock="K"),
            rules=Rules(hand_size=5),
        )
    )
    for rank in "23456":
        if game.app.controller.match._game.turn == 0:
            game.app.controller.match._play(Ask(1, Rank(rank)))
    game.frame_time, viewer = 1 / 60, game.viewer
    game.after_frame = lambda: times.setdefault(
        sum(isinstance(e, Asked) for e in viewer.room.history), game.app.now
    )
    game.until(lambda: viewer.room.turn != 0)
    return [end - began for began, end in pairwise([*(times[n] for n in times if n), game.app.now])]


def test_one_computer_asks_another_in_about_two_seconds_and_the_speeds_scale_it(start):
    taken = {speed: sum(between_computers(start, speed, "7 7 8 8 10")) for speed in Speed}
    assert 1.9 < taken["normal"] < 2.3
    assert taken["relaxed"] > 1.3 * taken["normal"] > 2 * taken["fast"] > 10 * taken["instant"]


def test_anothers_question_is_held_up_large_and_ones_own_is_answered_within_a_second(start):
    game, seen = start(saved_game("human", "hard", "hard", deck=THREE), style=Style()), []
    game.open_sound()
    game.drag(game.card("2"), game.seat(1))
    began = game.app.now
    game.until(lambda: any(isinstance(event, Denied) for event in game.viewer.room.history))
    assert game.app.now - began < 1
    game.act(game.until_needed())
    game.until(lambda: game.viewer.question)
    ask, hand_card = game.viewer.question, game.state.piles.resting_hand[0]
    while game.viewer.question == ask and len(seen) < 40:
        cards = (item for item in game.app.window.items if item.shows is ask.rank)
        seen.append(max(item.rect.width for item in cards) * 1280 / 800)
        game.step()
    assert len(seen) * game.frame_time > 1.1 and min(seen) >= hand_card.width * 0.9


def test_reduced_motion_never_has_a_card_in_flight(start):
    game = start(style=Style(voice=False), reduced_motion=True)
    game.deal(saved_game("hard", "human", rules=SHORT))
    piles, moved = game.state.piles, []
    game.after_frame = lambda: moved.append(any(sprite.is_moving for sprite in piles.sprites()))
    game.act(game.until_needed())
    game.wait(2)
    assert len(moved) > 40 and not any(moved)


def test_the_table_is_still_while_it_waits_and_draws_nothing_when_minimised(start):
    game = start(saved_game("human", "easy"), style=Style())
    game.wait(2)
    game.until_still()
    assert not any(game.step() for _ in range(100))
    game.key("h", "return")
    game.post(pygame.WINDOWMINIMIZED)
    assert not any(game.step() for _ in range(100))
    game.post(pygame.WINDOWRESTORED)
    assert game.step()


def test_a_resize_in_mid_flight_is_harmless_and_the_size_is_remembered(start):
    game = start(style=Style())
    game.deal(saved_game("human", "easy", "hard"))
    game.wait(1)
    game.resize((1000, 700))
    game.until_needed()
    game.wait(1.5)
    piles = game.state.piles
    assert tuple(sprite.pose for sprite in piles.hand) == piles.resting_hand
    assert game.app.settings.window == (1000, 700)


@pytest.mark.parametrize(
    ("little", "plain", "word", "unsaid"),
    [(False, False, "threes", "crab"), (True, False, "crabs", "three"), (True, True, "crabs", "three")],
)
def test_the_voice_speaks_in_order_never_over_itself_and_in_the_screens_words(
    start, spoken, little, plain, word, unsaid
):
    saved, style, shown = (
        replace(saved_game("human", "easy", deck=DECK), kind=LITTLE_ONES if little else CLASSIC),
        Style(Speed.RELAXED, deck="plain" if plain else "sea"),
        set(),
    )
    game = start(saved, style=style, little_style=style)
    game.after_frame = lambda: shown.update(game.texts)
    clips = spoken(game)
    game.key("3", "return")
    game.until_needed()
    game.wait(2)
    assert [script()[clip] for clip, _ in clips] == [
        "Hey, sea otter!",
        f"Got any {word}?",
        "Yes! Here you are.",
        f"A book of {word}!",
        "Go again!",
    ]
    assert f"Pike, got any {word}?" in shown
    assert (f"You asked Pike for {word} and got 1. A book!" in shown) != little
    assert not [text for text in shown if unsaid in text]
    for (clip, began), (_, following) in zip(clips, clips[1:], strict=False):  # noqa: RUF007
        assert following - began >= audio.length_of(SOUNDS / "voice" / "en" / f"{clip}.ogg")


def test_the_voice_never_names_a_secret_pair(start, spoken):
    deck = stacked_deck("2 3 4 5 6 7 8", "9 10 J Q K A 8", stock="5")
    game = start(saved_game("human", "human", rules=Rules(book_size=2), deck=deck), style=Style())
    game.until_asking()
    clips = spoken(game)
    game.key("2", "return")
    game.act(game.until_needed())
    game.wait(3)
    assert [clip for clip, _ in clips] == ["call-otter", "ask-rank-2", "go-fish", "pair"]


def test_the_voice_has_its_own_switch_and_m_mutes(start, spoken):
    for settings, key in (({"style": Style(voice=False)}, "x"), ({"style": Style()}, "m")):
        game = start(saved_game("human", "easy", deck=DECK), **settings)
        clips = spoken(game)
        game.key(key, "3", "return")
        game.until_needed()
        assert (clips, game.app.settings.muted) == ([], key == "m")


def test_each_tip_is_taught_once_and_none_blocks_an_ask(start, spoken):
    game = start(style=Style(), lessons_seen=())
    clips, shown = spoken(game), set()
    game.after_frame = lambda: shown.update(game.texts)
    game.open(saved_game("human", "easy", deck=DECK))
    for rank in "356":
        game.until_asking()
        game.wait(2)
        game.drag(game.card(rank), game.seat(1))
    game.until_asking()
    tips = [Tip.ASK, Tip.HIT, Tip.BOOK, Tip.LUCKY, Tip.MISS]
    assert [clip for clip, _ in clips if clip.startswith("tip-")] == [
        f"tip-{tip.name.lower()}" for tip in tips
    ]
    assert set(map(tip_text, tips)) <= shown


def test_the_tips_can_be_skipped_and_shown_again(start):
    game = start(saved_game("human", "easy"), lessons_seen=())
    game.choose("Skip the tips")
    assert tip_text(Tip.ASK) not in game.texts
    assert set(game.stores.people.now.people[0].tips_seen) == set(Tip)
    game.choose("Menu", "How to play", "Show the tips again", "Back", "Resume")
    game.step()
    assert tip_text(Tip.ASK) in game.texts


def test_a_long_pause_gets_one_nudge(start, spoken):
    game = start(saved_game("human", "easy"))
    clips = spoken(game)
    game.frame_time = 0.1
    game.wait(70)
    assert [clip for clip, _ in clips] == ["nudge"]


def test_the_pointing_hand_never_covers_any_words_of_the_prompt_or_a_button(start):
    game = start(saved_game("human", "human", deck=DECK), style=Style(), lessons_seen=())
    pointed, hand = set(), art.picture(Art.POINTER, (game.app.services.new_canvas()._length(88),) * 2, None)

    def check():
        items = game.app.window.items
        words = {current_prompt(game.table).text, *(widget.label for widget in game.app.top.widgets())}
        for place, item in enumerate(items):
            if item.surface is hand:
                pointed.add(game.table.waiting)
                under = [
                    i.shows.words
                    for i in items[:place]
                    if isinstance(i.shows, Text) and i.rect.colliderect(item.rect)
                ]
                assert not words.intersection(under)

    game.after_frame = check
    while len(pointed) < 3:
        due = game.until_needed()
        nudge(game.table)
        game.wait(2)
        game.act(due)


@pytest.mark.long
def test_it_is_said_once_that_a_click_hurries(start):
    game, shown = start(style=Style(voice=False), lessons_seen=tuple(set(Tip) - {Tip.HURRY})), [False]
    game.after_frame = lambda: shown.append(tip_text(Tip.HURRY) in game.texts)
    for seed in (1, 2):
        game.deal(saved_game("human", "easy", "easy", rules=SHORT, seed=seed))
        game.play_out()
    assert sum(now and not before for before, now in pairwise(shown)) == 1
    game.choose("Home", "How to play")
    assert any(tip_text(Tip.HURRY) in text for text in game.texts)
