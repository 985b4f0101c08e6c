"""In a language with no clips the system's speech is used, or none, and never another language's clips."""

import sys

import pytest

from gofish._base.assets import SOUNDS
from gofish._base.language import _
from gofish._family.settings import Speed, Style
from gofish._text.voice import RECORDED, Say
from gofish._ui.system import system_voice
from gofish._ui.system.speaker import Speaker
from gofish._ui.system.system_voice import Engine, SystemVoice, voice_for
from tests.packs import saved_game
from tests.ui.test_devices import eventually

SPEAK = """
import sys, time
words = sys.stdin.buffer.read()
open(sys.argv[1], "ab").write(words)
time.sleep(30 * (b"long" in words))
"""


def printing(text):
    return [sys.executable, "-c", f"print({text!r})"]


@pytest.fixture
def said(monkeypatch, tmp_path):
    """A system that has a Ukrainian voice. Gives what it has said."""
    (file := tmp_path / "said").touch()
    engine = Engine(
        printing("uk"), r"(?P<voice>(?P<tag>\w+))", lambda *_given: [sys.executable, "-c", SPEAK, str(file)]
    )
    monkeypatch.setattr(system_voice, "ENGINES", [engine])
    return lambda: file.read_text(encoding="utf-8").splitlines()


@pytest.fixture
def clips(monkeypatch):
    played = []
    monkeypatch.setattr(Speaker, "say", lambda _speaker, file, _volume: played.append(file))
    return played


@pytest.mark.parametrize("code", RECORDED)
def test_the_table_speaks_by_the_system_and_goes_back_to_clips_in_a_recorded_language(
    start, said, clips, code
):
    game = start(language="uk", style=Style(Speed.NORMAL))
    game.open_sound()
    game.open(saved_game("human", "easy", seed=2))
    game.until_needed()
    assert eventually(lambda: _(Say.YOUR_TURN.value) in said()) and not clips
    game.choose("Menu", "Settings")
    game.widget("language").change(code)
    game.app.services.audio.say(Say.GO_FISH.clip)
    assert clips == [SOUNDS / "voice" / code / "go-fish.ogg"]


def test_with_no_voice_for_the_language_it_is_silent_plays_on_and_says_why(start, said, clips):
    game = start(language="de", style=Style(Speed.NORMAL))
    game.open_sound()
    game.choose("Settings", "Look and sound")
    assert eventually(lambda: not game.app.services.audio.has_a_voice)
    game.step()
    assert (
        _("Silent: this computer has no voice for this language. Add one in its speech settings.")
        in game.texts
    )
    game.open(saved_game("human", "easy", seed=2))
    game.act(game.until_needed())
    assert game.until_needed() and not clips and not said()


def test_a_line_is_cut_short_by_a_hush_and_one_that_hangs_ends_the_voice(said, monkeypatch):
    voice = SystemVoice("uk")
    voice.say("long", 1)
    assert eventually(lambda: said() == ["long"]) and voice.is_talking
    voice.hush()
    assert not voice.is_talking
    voice.say("short", 0.5)
    assert eventually(lambda: said() == ["long", "short"] and not voice.is_talking)
    monkeypatch.setattr(system_voice, "_LONGEST", 0.2)
    voice.say("long", 1)
    assert eventually(lambda: voice.is_there is False) and not voice.is_talking


@pytest.mark.parametrize(
    ("engine", "listing", "voice"),
    [
        ("_WINDOWS", "en-US\r\npt-PT\r\npt-BR\r\n", "pt-BR"),
        (
            "_MAC",
            "Eddy (Portuguese (Brazil)) pt_BR  # Oi\nJoana  pt_PT  # Oi\nLuciana  pt_BR  # Oi",
            "Luciana",
        ),
        ("_SPEECH_DISPATCHER", "NAME LANGUAGE VARIANT\n  Portuguese (Portugal)    pt     none", "pt"),
        ("_ESPEAK", " 5  pt   --/M  Portuguese  roa/pt\n 5  pt-br  --/M  Portuguese  roa/pt-BR", "pt-br"),
    ],
)
def test_each_systems_list_of_voices_is_read(engine, listing, voice, monkeypatch):
    monkeypatch.setattr(system_voice, "system_region", lambda: "")
    engine = getattr(system_voice, engine)._replace(listing=printing(listing))
    assert voice_for(engine, "pt_BR") == voice and voice_for(engine, "de") is None
    assert voice_for(engine._replace(listing=["no such program"]), "pt_BR") is None


ESPEAK = "".join(f" 5  {tag}  --/M  Name  file\n" for tag in ("en-029", "en-us", "fr-be", "fr-ch", "fr-fr"))
MAC = """Albert  en_US  # Hi
Amélie  fr_CA  # Salut
Bulles  en_US  # Hi
Daniel  en_GB  # Hi
Eddy (French (France))  fr_FR  # Salut
Eddy (German (Germany))  de_DE  # Hallo
Flo (Spanish (Mexico))  es_MX  # Hola
Mónica  es_ES  # Hola
Samantha  en_US  # Hi
Samantha (Enhanced)  en_US  # Hi
Thomas  fr_FR  # Salut"""


@pytest.mark.parametrize(
    ("engine", "language", "region", "voice"),
    [
        ("_ESPEAK", "fr", "", "fr-fr"),
        ("_ESPEAK", "fr", "US", "fr-fr"),
        ("_ESPEAK", "fr", "CH", "fr-ch"),
        ("_ESPEAK", "en", "", "en-us"),
        ("_MAC", "fr", "", "Thomas"),
        ("_MAC", "fr", "CA", "Amélie"),
        ("_MAC", "en", "FR", "Samantha (Enhanced)"),
        ("_MAC", "en", "GB", "Daniel"),
        ("_MAC", "es", "MX", "Mónica"),
        ("_MAC", "de", "DE", "Eddy (German (Germany))"),
    ],
)
def test_the_users_region_is_preferred_then_the_main_one_and_a_novelty_last(
    engine, language, region, voice, monkeypatch
):
    monkeypatch.setattr(system_voice, "system_region", lambda: region)
    listing = printing(MAC if engine == "_MAC" else ESPEAK)
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    assert voice_for(getattr(system_voice, engine)._replace(listing=listing), language) == voice
