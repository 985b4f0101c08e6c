"""The right word in the right voice, the family's own recordings, and pictures for words."""

import json
import math
import wave
from array import array

import pytest

from gofish._base.language import using
from gofish._cli import main
from gofish._decks import offers, recordings
from gofish._rules.deck import Side
from gofish._storage.deck_file import parse_deck
from gofish._storage.reading import BadFile
from gofish._text import pictures
from gofish._text.maths import in_words
from gofish._text.saying import languages_of, line_for
from gofish._text.voice import Recording, Words
from gofish._ui.drawing import bidi
from gofish._ui.system import microphone
from tests.decks.conftest import GERMAN, SAMPLES
from tests.decks.test_lists import from_file


def sample(name):
    return from_file(SAMPLES / "teaching" / name)[0]


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("9 - 2", "en", "9 minus 2"),
        ("6x2=12", "en", "6 times 2 equals 12"),
        ("12/3", "en", "12 divided by 3"),
        ("1/2", "en", "one half"),
        ("¾", "en", "3 quarters"),
        ("9:30", "en", "half past nine"),
        ("12:45", "en", "a quarter to one"),
        ("9:30", "de", "halb zehn"),
        ("1:00", "es", "la una en punto"),
        ("10-3", "fr", "10 moins 3"),
        ("t-shirt 2", "en", "t-shirt 2"),
    ],
)
def test_sums_times_and_fractions_are_said_as_a_teacher_says_them(text, code, said):
    with using(code):
        assert in_words(text) == said


def test_a_word_is_said_only_by_a_voice_of_its_language():
    spanish, japanese, arabic, sums = map(sample, ("es.tsv", "ja.tsv", "ar.tsv", "subtract.txt"))
    assert line_for(spanish, spanish.sets[4], 0) is None
    spanish = spanish._replace(languages=("es",))
    assert [line_for(spanish, spanish.sets[4], side, as_a_question=True) for side in (0, 1)] == [
        Words("la llave", "es"),
        Words("Do you have “key”?", "en"),
    ]
    assert line_for(japanese, japanese.sets[0], 0) == Words("いぬ", "ja")
    assert line_for(japanese, japanese.sets[5], 1) == Words("thank you", "en")
    assert languages_of(arabic)[:2] == ("ar", "en") and line_for(sums, sums.sets[0], 2) == Words(
        "9 minus 2", "en"
    )


def test_one_press_chooses_a_language_and_another_takes_the_pictures(start):
    game = start()
    game.drop(SAMPLES / "teaching/es.tsv")
    game.choose("Which language?", "Spanish", "pictures", ("set", 1))
    deck = game.stores.household.own_decks[0].deck
    assert languages_of(deck)[:2] == ("es", "en") and deck.sets[1].pictures == ("emoji/1F408",)
    game.choose(("picture", 2))
    game.type("tiger")
    game.choose("emoji/1F405")
    assert game.stores.household.own_decks[0].deck.sets[1].pictures == ("emoji/1F405",)


@pytest.mark.parametrize("word", ["said", "can", "the", "on", "up", "Leo", "pick", "short", "plus", "a"])
def test_no_picture_is_offered_for_a_word_that_does_not_name_one(word):
    assert offers.picture_of(word, "en") == ""


def test_a_typed_emoji_becomes_its_picture_and_clocks_are_our_own(start):
    game = start()
    game.choose("Players", "Decks", "New deck")
    for line in ("🐇, Hase", "🕤, 9:30", "▲, triangle"):
        game.type(line)
        game.key("return")
    sides = [each.sides[0] for each in game.stores.household.own_decks[0].deck.sets]
    assert sides == [Side(picture="emoji/1F407"), Side(picture="clock/9-30"), Side("▲")]
    # Half way from nine to ten.
    assert b"L-20.28 -5.44" in pictures.svg_of("clock/9-30") and offers.picture_of("¾", "") == "fraction/3-4"


@pytest.mark.parametrize(
    "name", ["emoji/../LICENSE", "emoji/FFFFF", "clock/13-00", "fraction/3-0", "fraction/3-2"]
)
def test_a_file_cannot_name_a_picture_that_is_not_there(name):
    with pytest.raises(BadFile, match="not a picture"):
        parse_deck({"format": 2, "sets": [{"sides": [{"picture": name}]}]}, "0abc")


def a_word(level=900):
    """A second of a quiet room, half a second of sound, and the room again."""
    rate = recordings.RATE
    shape = [20] * rate + [level] * (rate // 2) + [20] * rate
    return array("h", (round(loud * math.sin(n / 9)) for n, loud in enumerate(shape))).tobytes()


@pytest.mark.parametrize("level", [400, 30_000])
def test_a_clip_is_trimmed_and_levelled(tmp_path, level):
    (path := tmp_path / "clip.wav").write_bytes(recordings.clip_of(a_word(level))[1])
    with wave.open(str(path)) as clip:
        samples = array("h", clip.readframes(clip.getnframes()))
    assert 0.5 < len(samples) / recordings.RATE < 0.9 and 4_500 < max(samples) < 6_000
    assert recordings.is_over(a_word(level)) and not recordings.is_over(a_word(level)[: 3 * recordings.RATE])
    assert recordings.clip_of(a_word(20)) is None


class FakeMicrophone:
    is_there, opened = True, 0

    def __init__(self):
        FakeMicrophone.opened += 1
        self.heard = b""

    def take(self):
        self.heard = a_word(500 + 10 * len(self.heard) % 7)

    def close(self):
        FakeMicrophone.opened -= 1


def at_the_recorder(game):
    game.stores.decks.save(GERMAN)
    game.choose("Players", "Decks", "0abc", "open", ("set", 5), ("recording", 1))


def test_one_key_a_word_records_a_deck_whose_recordings_travel_in_its_shared_file(
    start, monkeypatch, tmp_path
):
    monkeypatch.setattr("gofish._ui.system.audio.Audio.listen", lambda _audio: FakeMicrophone())
    at_the_recorder(game := start())
    for _key in range(3):
        game.key("return")
        game.wait(0.2)
        assert FakeMicrophone.opened == 0
    deck = game.stores.household.own_decks[0].deck
    assert [bool(each.sides[1].recording) for each in deck.sets[4:]] == [False, True, True]
    assert isinstance(line_for(deck, deck.sets[5], 1, as_a_question=True), Recording)
    shared = tmp_path / "out.gofish"
    assert main(["deck", "export", "Week 4", str(shared)]) == 0
    monkeypatch.setenv("GOFISH_HOME", str(friend := tmp_path / "friend"))
    assert main(["deck", "add", str(shared)]) == 0 and list(friend.glob("decks/*/*.wav"))
    data = json.loads(shared.read_bytes())
    shared.write_text(json.dumps(data | {"files": dict.fromkeys(data["files"], "UklGRg==")}))
    assert main(["deck", "add", str(shared)]) == 2


def test_no_microphone_gets_a_clear_word(start):
    at_the_recorder(game := start())
    game.choose("Record it")
    assert any(text.startswith("No microphone was found") for text in game.texts)


def test_the_microphone_is_open_only_until_it_is_closed():
    """With SDL's dummy device, which hears silence."""
    device = microphone.Microphone(lambda order: order())
    number, status = device._device, device._sdl.SDL_GetAudioDeviceStatus
    assert device.is_there and status(number) == 1
    device.close()
    assert status(number) == 0


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("3:30 pm", "half past three pm"),
        ("1 1/2", "1 and one half"),
        ("2½", "2 and one half"),
        ("5/4", "5 quarters"),
        ("12/4", "12 divided by 4"),
    ],
)
def test_times_of_day_and_mixed_numbers_are_said_too(text, said):
    assert in_words(text) == said


def typed(tmp_path, text):
    (path := tmp_path / "list.txt").write_text(text, encoding="utf-8")
    return from_file(path)[0]


@pytest.mark.parametrize(
    "words", ["el perro,el gato,la casa,el agua,la llave,el jugo", "perro,gato,casa,mesa,pan,pie,sol,mano"]
)
def test_one_column_of_spanish_is_not_said_in_english(tmp_path, words):
    assert languages_of(typed(tmp_path, words.replace(",", "\n")))[0] == "es"


def test_colours_are_offered_no_fruit_and_an_emoji_beside_its_word_is_a_picture(tmp_path):
    deck = typed(tmp_path, "pink, rosa\norange, naranja\nred, rojo\n🐰 rabbit, conejo")
    assert not offers.offered(deck)
    assert (deck.sets[3].words, deck.sets[3].pictures) == (("rabbit", "conejo"), ("emoji/1F430",))


def test_vowel_marks_stay_with_their_letters():
    assert bidi.turned_round(bidi.in_sight("بَيْت", "بَيْت")) == "بَيْت"
