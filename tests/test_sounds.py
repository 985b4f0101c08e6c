"""Measurements of the sound files that ship."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
import soundfile

from gofish._text.voice import RECORDED, script_in
from tools import make_sounds
from tools.audio import SOUNDS, Samples, loudness, peak
from tools.voice.listener import read_transcripts, understood, will_do

EFFECTS = [f"{name}.wav" for name in make_sounds.EFFECTS]
CLIPS = [f"voice/{code}/{key}.ogg" for code in RECORDED for key in script_in(code)]


@cache
def read(name: str) -> tuple[Samples, int]:
    samples, rate = soundfile.read(SOUNDS / name)
    return samples, rate


def test_every_sound_is_there_and_none_is_stray() -> None:
    # Finder leaves hidden files about.
    found = {path.relative_to(SOUNDS).as_posix() for path in SOUNDS.rglob("[!.]*") if path.is_file()}
    assert found == {*EFFECTS, *CLIPS, "voice/CREDIT.txt"}


def test_the_files_stay_small() -> None:
    assert sum((SOUNDS / name).stat().st_size for name in CLIPS) < 27_000_000
    assert sum((SOUNDS / name).stat().st_size for name in EFFECTS) < 2_500_000


def test_effects_are_short_mono_16_bit_files() -> None:
    for name in EFFECTS:
        info = soundfile.info(SOUNDS / name)
        assert (info.channels, info.samplerate, info.subtype) == (1, 44_100, "PCM_16"), name
        assert info.duration < (2.5 if name == "win.wav" else 1.1), name


@pytest.mark.parametrize("rate", [22_050, 44_100])
def test_the_meter_reads_the_standard_tone(rate: int) -> None:
    # BS.1770 gives -3.01 for a full-scale sine at 997 Hz.
    assert loudness(np.sin(2 * np.pi * 997 * np.arange(rate) / rate), rate) == pytest.approx(-3.01, abs=0.05)


@pytest.mark.long
def test_loudness_is_matched() -> None:
    for name in EFFECTS + CLIPS:
        assert -20.5 <= loudness(*read(name)) <= -19.5, name


@pytest.mark.long
def test_peaks_leave_headroom() -> None:
    for name in EFFECTS + CLIPS:
        assert peak(read(name)[0]) <= -3, name


@pytest.mark.long
def test_ends_are_silent_and_there_is_no_dc() -> None:
    for name in EFFECTS + CLIPS:
        samples, rate = read(name)
        edge = rate * 4 // 1000
        assert np.abs(samples[:edge]).max() < 0.001, name
        assert np.abs(samples[-edge:]).max() < 0.001, name
        assert abs(samples.mean()) < 0.0005, name


@pytest.mark.long
def test_no_sound_starts_late_or_trails_silence() -> None:
    for name in EFFECTS + CLIPS:
        samples, rate = read(name)
        audible = np.flatnonzero(np.abs(samples) > 0.001)
        assert audible[0] / rate < 0.1, name
        assert (len(samples) - audible[-1]) / rate < 0.2, name


def test_the_deals_rise_a_little_in_pitch() -> None:
    centres = []
    for n in range(1, 5):
        samples, rate = read(f"deal-{n}.wav")
        power = np.abs(np.fft.rfft(samples)) ** 2
        centres.append(np.average(np.fft.rfftfreq(len(samples), 1 / rate), weights=power))
    assert centres == sorted(set(centres))
    assert 1.1 < centres[-1] / centres[0] < 1.35


def test_the_script_reproduces_the_shipped_effects(tmp_path: Path) -> None:
    make_sounds.main(tmp_path)
    for name in EFFECTS:
        made, _ = soundfile.read(tmp_path / name)
        # Maths libraries differ in the last bit, which can tip a sample over a step.
        np.testing.assert_allclose(made, read(name)[0], rtol=0, atol=2 / 32_768, err_msg=name)


@pytest.mark.parametrize("code", RECORDED)
def test_the_clips_were_made_from_the_present_script(code: str) -> None:
    assert {key: entry["sentence"] for key, entry in read_transcripts(code).items()} == script_in(code)


@pytest.mark.parametrize("code", RECORDED)
def test_the_speech_model_understood_every_clip_or_nearly(code: str) -> None:
    heard = read_transcripts(code)
    assert [key for key, entry in heard.items() if not will_do(entry, code)] == []
    assert sum(understood(entry, code) for entry in heard.values()) >= 0.99 * len(heard)


@pytest.mark.parametrize(
    ("heard", "sounds", "passes"),
    [
        ("Tu es la lettre I", "tyɛlalɛtʁi", True),
        ("Tu as la lettre E", "tyalalɛtʁə", False),
        ("Loli", "loli", False),
    ],
)
def test_a_slip_of_one_sound_passes_unless_it_makes_another_line(
    heard: str, sounds: str, passes: bool
) -> None:
    entry = {"sentence": "Tu as la lettre I ?", "heard": heard, "takes": 1, "sounds": ["tyalalɛtʁi", sounds]}
    assert will_do(entry, "fr") is passes


@pytest.mark.parametrize(
    ("sentence", "heard", "same"),
    [
        ("Got any sixes?", "got any 6's.", True),
        ("A pair of clownfish!", "A pear of clown fish", True),
        ("Got any eights?", "Got any aids?", False),
        ("A book of crabs!", "A book of crab.", False),
        ("Go fish!", "", False),
    ],
)
def test_only_spelling_is_forgiven(sentence: str, heard: str, same: bool) -> None:
    assert understood({"sentence": sentence, "heard": heard, "takes": 1}, "en") is same
