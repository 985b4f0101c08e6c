"""The characters, their faces and their lines, and the sea behind them."""

import random
from dataclasses import replace

import pygame
import pytest

from gofish import Asked, BookLaid, Rules
from gofish._base.faces import Eyes, Mood, Mouth, parts, parts_for
from gofish._controller.reactions import Chatter
from gofish._family.settings import Speed, Style
from gofish._rules.seats import AVATARS, CAST, Avatar, Level, Seat
from gofish._storage.seats import parse_seats
from gofish._text.cast import Occasion, lines
from gofish._text.voice import RECORDED, script
from gofish._ui.drawing import figures
from gofish._ui.table import seats
from gofish._ui.table.layout import MOUTH_LINE
from tests.packs import MINNOWS, saved_game, stacked_deck
from tools.voice.speakers import VOICES


def with_cast(saved, *characters):
    return replace(saved, seats=(saved.seats[0], *(CAST[number] for number in characters)))


@pytest.fixture
def heard(monkeypatch):
    clips = []
    monkeypatch.setattr("gofish._ui.system.audio.Audio.say", lambda audio, clip: clips.append(clip))
    return clips


@pytest.mark.parametrize("avatar", Avatar)
def test_every_face_has_every_part_and_each_mood_looks_different(start, avatar):
    start()
    assert {"hand", *(name for e in Eyes for m in Mouth for name in parts_for(e, m))} <= parts(avatar).keys()
    assert len({pygame.image.tobytes(figures.portrait(avatar, mood, 64), "RGBA") for mood in Mood}) == len(
        Mood
    )
    for mouth in Mouth:
        ink = figures.part(avatar, f"mouth-{mouth}", 200).get_bounding_rect(128)
        assert figures.place_of(avatar, f"mouth-{mouth}", 200).y + ink.bottom <= MOUTH_LINE * 240


def test_a_characters_face_goes_only_with_its_level_and_never_to_a_person():
    players = ("human", "easy", "hard")
    found = parse_seats([{"name": "A", "player": player, "avatar": "walrus"} for player in players])
    assert [seat.avatar in AVATARS for seat in found] == [True, True, False]
    assert (
        len(CAST) == 6
        and {each.level for each in CAST} == set(Level)
        and not {each.avatar for each in CAST} & {*AVATARS}
    )
    assert all(len({VOICES[code][each.avatar] for each in CAST}) == 6 for code in RECORDED)


@pytest.mark.parametrize("occasion", Occasion)
def test_a_character_says_all_its_lines_before_any_again(occasion):
    for character in CAST:
        chatter, own = Chatter(first=5), lines(character.avatar, occasion)
        said = [quip for _ in range(40) if (quip := chatter.quip(character, occasion))]
        assert len(own) > 1 and all(script()[quip.clip] == quip.text for quip in said)
        assert all(len({*said[n : n + len(own)]}) == len(own) for n in range(len(said) - len(own)))
    assert Chatter(0).quip(Seat("Pike", Level.HARD), occasion) is None


@pytest.mark.long
@pytest.mark.parametrize(
    ("speed", "chatter", "quips"),
    [(Speed.NORMAL, True, True), (Speed.NORMAL, False, False), (Speed.FAST, True, False)],
)
def test_a_character_speaks_in_its_own_voice_and_chatters_only_if_there_is_time(
    start, heard, speed, chatter, quips
):
    game = start(style=Style(speed), chatter=chatter)
    game.deal(with_cast(saved_game("human", "hard", rules=Rules(ranks=6, hand_size=3)), 3))
    game.play_out()
    assert any(clip.startswith("walrus/ask-") for clip in heard)
    assert any(clip.startswith(("walrus/hello", "walrus/go-fish-", "walrus/give")) for clip in heard) == quips


@pytest.mark.parametrize("book_size", [4, 2])
def test_no_face_line_or_pause_changes_when_unseen_cards_are_swapped(start, heard, monkeypatch, book_size):
    """The same asks, from two packs. Only Mango's unasked cards, and the card that it fishes, differ."""
    records = []
    for hidden, fished in (("9 10 J", "Q"), ("Q K A", "9")):
        deck = stacked_deck("2 3 4 5 6", f"2 7 {hidden}", stock=f"8 {fished}")
        saved = with_cast(
            saved_game("human", "medium", deck=deck, rules=Rules(book_size=book_size, hand_size=5)), 2
        )
        monkeypatch.setattr(random.Random, "choice", lambda _, asks: next(a for a in asks if a.rank == "7"))
        game, frames = start(style=Style()), []
        heard.clear()
        game.deal(saved)
        game.after_frame = lambda game=game, frames=frames: frames.append(
            ([seats.mood_of(game.table, n) for n in (0, 1)], game.state.talking, game.texts, len(heard))
        )
        for rank in "23":
            game.until_asking()
            game.key(rank, "return")
        game.until_asking()
        records.append((frames, heard.copy(), [e for e in game.viewer.room.history if isinstance(e, Asked)]))
    assert records[0] == records[1] and len(records[0][2]) == 3
    assert {mood for moods, *_ in records[0][0] for mood in moods} >= set(Mood) - {Mood.CHEERING}


def test_the_sea_settles_with_no_input_or_focus_and_under_reduced_motion(start):
    game = start(saved_game("human", "easy"))

    def moves():
        game.wait(0.2)
        before = game.app.services.sea.time, list(game.app.window.items)
        game.wait(1)
        assert (game.app.services.sea.time == before[0]) <= (game.app.window.items == before[1])
        return game.app.window.items != before[1]

    assert moves()
    game.wait(25)
    assert not moves()
    game.move((500, 300), held=False)
    assert moves()
    game.post(pygame.WINDOWFOCUSLOST)
    assert not moves()
    game.post(pygame.WINDOWFOCUSGAINED)
    assert moves()
    game.change(reduced_motion=True)
    assert not moves()


def test_a_creature_on_the_title_answers_a_tap(start, heard):
    game = start()
    game.click((480, 374))
    assert "I am a crab!" in game.texts and heard == ["creature-3"]


def test_minnows_shows_each_dealt_pair_being_made_and_then_the_race(start):
    game, held = start(style=Style(voice=False)), set()
    game.deal(saved_game("human", "easy", "hard", rules=MINNOWS))
    game.after_frame = lambda: held.update(sprite for sprite, _face in game.state.piles.held_up)
    game.until_needed()
    pairs = sum(isinstance(event, BookLaid) for event in game.viewer.room.history)
    assert len(held) == 2 * pairs > 20 and f"{26 - pairs} pairs still to find" in game.texts
