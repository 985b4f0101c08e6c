"""Sound and speech open beside the frames, and are picked up when they come or come back."""

import sys
import threading
import time
from enum import Enum
from types import SimpleNamespace

import pytest
import soundfile

from gofish._base.assets import SOUNDS
from gofish._ui.system import speaker, speech
from gofish._ui.system.audio import Effect, length_of
from gofish._ui.system.reader import Reader
from gofish._ui.system.sdl import library

Service = Enum("Service", "NVDA ONE_CORE SAPI UIA")


def eventually(happened):
    for _ in range(5000):
        if happened():
            return True
        time.sleep(0.002)
    return False


def test_frames_go_on_while_a_device_opens_and_one_that_comes_or_restarts_is_used(start, monkeypatch):
    game, mixer, may_open, tries = start(), library(with_mixer=True), threading.Event(), []
    audio, real = game.app.services.audio, mixer.Mix_OpenAudioDevice

    def slowly(*arguments):
        may_open.wait()
        tries.append(1)
        return real(*arguments) if len(tries) > 2 else -1

    monkeypatch.setattr(speaker, "_LOOK_EVERY", 0.01)
    monkeypatch.setattr(mixer, "Mix_OpenAudioDevice", slowly)
    game.app.open_devices()
    game.choose("Settings")
    assert "Strict books" in game.texts and not audio.has_device
    may_open.set()
    assert eventually(lambda: audio.has_device)
    audio._speaker._orders.put(lambda: mixer.Mix_PauseAudio(1))
    assert eventually(lambda: len(tries) == 4 and audio.has_device)


def test_the_device_is_closed_after_a_silence_and_opened_for_the_next_sound(start, monkeypatch):
    game, mixer, played = start(), library(with_mixer=True), []
    audio = game.app.services.audio

    def is_open():
        return bool(mixer.Mix_QuerySpec(None, None, None))

    monkeypatch.setattr(speaker, "_LOOK_EVERY", 0.01)
    monkeypatch.setattr(mixer, "Mix_PlayChannelTimed", lambda *_given: played.append(is_open()))
    game.open_sound()
    assert is_open()
    monkeypatch.setattr(speaker, "_REST_AFTER", 0)
    assert eventually(lambda: not is_open()) and audio.has_device
    audio.play(Effect.BOOK)
    assert eventually(lambda: played == [True]) and eventually(lambda: not is_open())


def test_a_clips_length_is_read_from_its_file():
    for file in (SOUNDS / "voice").rglob("*.ogg"):
        assert length_of(file) == pytest.approx(soundfile.info(file).duration, abs=0.001)


@pytest.fixture
def machine(monkeypatch):
    """Stands in for prismatoid on Windows. `running` has the screen readers that are on."""
    machine = SimpleNamespace(running=set(), heard=[], reader=Reader(lambda: True))

    def create(service):
        is_up = service is not Service.NVDA or "NVDA" in machine.running
        if not is_up:
            raise RuntimeError("not available")
        features = type(
            "Features", (), {"is_supported_at_runtime": property(lambda _: service.name in machine.running)}
        )
        return SimpleNamespace(
            features=features(), output=lambda text, interrupt: machine.heard.append(service.name)
        )

    context = SimpleNamespace(backends_count=4, id_of=list(Service).__getitem__, create=create)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    monkeypatch.setattr(speech, "is_a_reader_running", lambda: bool(machine.running))
    monkeypatch.setattr(speech, "_LOOK_EVERY", 0.005)
    machine.speaks_by = lambda name: eventually(
        lambda: machine.reader.announce("Hello") or machine.heard[-1:] == [name]
    )
    yield machine
    machine.reader.close()


def test_speech_follows_whichever_screen_reader_is_running_and_never_uses_onecore(machine):
    machine.reader.open()
    for running, service in ((set(), "SAPI"), ({"Narrator"}, "UIA"), ({"NVDA"}, "NVDA"), (set(), "SAPI")):
        machine.running = running
        assert machine.speaks_by(service)
    assert "ONE_CORE" not in machine.heard


def test_a_package_speaks_only_while_a_screen_reader_runs(machine, monkeypatch):
    monkeypatch.setattr(speech, "IS_PACKAGED", True)
    machine.running = {"NVDA"}
    machine.reader.open()
    assert machine.speaks_by("NVDA")
    machine.running = set()
    assert eventually(lambda: not machine.reader.is_on)
