"""The speech models: Piper for English, and Kokoro for the rest.

Each is imported late, so that the tests can import the recorder without them.
"""

import json
import os
import re
import subprocess
import tarfile
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from tools.audio import Samples

RATE = 22_050
THREADS = int(os.environ.get("OMP_NUM_THREADS", "0"))  # 0 is every core


class Voice(NamedTuple):
    model: str
    semitones: float = 0  # up from the model's own pitch
    slowness: float = 1


_LJ = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
_CORI = "en/en_GB/cori/high/en_GB-cori-high.onnx"


def _kokoro_cast(woman: str, man: str, old_man: str) -> dict[str, Voice]:
    return {
        "": Voice(woman),
        "axolotl": Voice(woman, 3.5, 0.97),
        "pufferfish": Voice(man, 4, 0.92),
        "parrot": Voice(man, 1.5, 0.92),
        "walrus": Voice(old_man, -1, 1.03),
        "flamingo": Voice(woman, 1.5, 0.97),
        "anglerfish": Voice(woman, -2.5, 1.03),
    }


_SIWIS = "ff_siwis"  # Kokoro's only French voice
# By language, and then by a clip's folder.
VOICES = {
    "en": {
        "": Voice(_LJ),
        "axolotl": Voice(_CORI, 4, 0.95),
        "pufferfish": Voice(_JOHN, 5, 0.85),
        "parrot": Voice(_LJ, 3, 0.85),
        "walrus": Voice(_JOHN, -1),
        "flamingo": Voice(_CORI, 0, 0.9),
        "anglerfish": Voice(_LJ, -3, 0.95),
    },
    "es": _kokoro_cast("ef_dora", "em_alex", "em_santa"),
    "fr": _kokoro_cast(_SIWIS, _SIWIS, _SIWIS)
    | {
        "parrot": Voice(_SIWIS, 2.5, 0.9),
        "walrus": Voice(_SIWIS, -5, 1.03),
        "flamingo": Voice(_SIWIS, -1, 0.97),
    },
    "pt_BR": _kokoro_cast("pf_dora", "pm_alex", "pm_santa"),
}
_ESPEAK = {"en": "en-us", "es": "es-419", "fr": "fr-fr", "pt_BR": "pt-br"}

# Takes go round these (slowness, variation in tone, variation in timing). All are unhurried, for children.
_DELIVERIES = ((1.1, 0.5, 0.5), (1.2, 0.667, 0.8), (1.3, 0.4, 0.6), (1.15, 0.75, 1.0))

# Respellings for Piper, which reads [[...]] as phonemes. Punctuation after them belongs in the brackets.
_PRONOUNCED = {
    "Got any": "[[ɡˈɒt ˌɛni]]",  # Unstressed, "got" comes out as "but" or "cut".
    "nines?": "[[nˈaɪnnz?]]",  # With a short second "n" it is "knives".
    "letter A.": "letter [[ˈeɪ.]]",  # Not the article.
    "letter A?": "letter [[ˈeɪ?]]",
    "starfish": "star fish",  # As one word it loses its "r".
}
# These help some voices and not others, so every other round of takes has them.
_SOMETIMES = {
    "Go fish": "[[ɡˈɔʊ]] fish",
    "aces?": "[[ˈeɪːsɪz?]]",
    "crabs?": "[[kɹˈaːbz?]]",
    "sharks?": "[[ʃˈɑːɹɹks?]]",
    "Luna's": "[[lˈuːnɑz]]",
    "Luna!": "[[lˈuːnɑ!]]",
    "Bobo is": "[[bˈəʊ bˈəʊ]] is",
    "whales?": "[[wˈeɪːəlz?]]",
    "jellyfish": "jelly fish",
    "hen.": "[[hˈɛnn.]]",
    "The egg.": "[[ði ˈɛɡɡ.]]",
}

# Kokoro is the same every time, so its takes differ in speed, and in which of a voice's styles they use.
_KOKORO_TAKES = ((1.0, 0), (1.06, 2), (0.94, -2), (1.0, 12), (0.88, 0), (1.1, 30), (0.8, 5))
_EMPHASES = ((", ", ""), (" ", "ː"), ("… ", ""), (", ", "ː"))
_KOKORO_SLOWNESS = 1.12
_KOKORO_RATE = 24_000
_HISSED = "szʃʒʧʤfvxθʁptkbdɡ"  # sounds that may rightly end a sentence with a hiss or a burst
_KOKORO_PAIRS = {"tʃ": "ʧ", "dʒ": "ʤ", "aɪ": "I", "aʊ": "W", "eɪ": "A", "oʊ": "O"}  # each one letter to it


def speak(sentence: str, code: str, folder: str, take: int) -> list[Samples]:
    """One take, in pieces that each need a pause after them."""
    from scipy.signal import resample_poly

    model, semitones, slowness = VOICES[code][folder]
    # It is spoken that much slower and then played that much faster, which moves only the pitch.
    faster = round(100 * 2 ** (semitones / 12))
    if code == "en":
        rate, pieces = RATE, _by_piper(sentence, model, slowness * faster / 100, take)
    else:
        rate, pieces = (
            _KOKORO_RATE,
            [_by_kokoro(phonemes(sentence, code), model, slowness * faster / 100, take)],
        )
    return [
        resample_poly(each.astype(np.float64), 100 * RATE // 150, faster * rate // 150) for each in pieces
    ]


def phonemes(text: str, code: str) -> str:
    return str(_tokenizer().phonemize(text, _ESPEAK[code]))


def _by_piper(sentence: str, model: str, slowness: float, take: int) -> list[Samples]:
    from piper import SynthesisConfig

    slower, tone, timing = _DELIVERIES[take % len(_DELIVERIES)]
    delivery = SynthesisConfig(length_scale=slower * slowness, noise_scale=tone, noise_w_scale=timing)
    for words, respelling in (
        _PRONOUNCED | (_SOMETIMES if take // len(_DELIVERIES) % 2 == 0 else {})
    ).items():
        sentence = sentence.replace(words, respelling)
    return [chunk.audio_float_array for chunk in _piper(model).synthesize(sentence, delivery)]


def _by_kokoro(sounds: str, model: str, slowness: float, take: int) -> Samples:
    """Stretched afterwards: asked to speak slowly, Kokoro puts a stray consonant first."""
    from parselmouth import Sound

    for pair, letter in _KOKORO_PAIRS.items() if take % 2 == 0 else ():
        sounds = sounds.replace(pair, letter)
    if take % 3 != 0:  # a pause inside a line can draw a stray "s" too
        sounds = re.sub(r"[,!] ", " ", sounds)
    if take >= len(_KOKORO_TAKES):
        sounds = _emphasised(sounds, *_EMPHASES[take // 2 % len(_EMPHASES)])
    speed, longer = _KOKORO_TAKES[take % len(_KOKORO_TAKES)]
    spoken = _kokoro(sounds, model, speed, longer + take // len(_KOKORO_TAKES) % 3 * 3)
    if sounds.rstrip(".!?…, ")[-1] not in _HISSED:
        spoken = _without_a_last_hiss(spoken)
    stretched = Sound(spoken, _KOKORO_RATE).lengthen(factor=slowness * speed * _KOKORO_SLOWNESS)
    return np.ravel(stretched.values)


def _emphasised(sounds: str, beat: str, length: str) -> str:
    """For a stubborn line: a beat before its last word, or a longer vowel in that word."""
    words = sounds.rstrip(".!? ")
    head, _space, last = words.rpartition(" ")
    return head + beat + re.sub("(ˈ.\u0303?)", rf"\1{length}", last) + sounds.removeprefix(words)


@cache  # characters who share a model ask the same questions
def _kokoro(sounds: str, model: str, speed: float, longer: int) -> Samples:
    """A voice has a style for each length of sentence. `longer` picks that of another length."""
    tokens = _tokenizer().tokenize(sounds)
    style = _kokoro_voices()[model][len(tokens) + longer]
    given = {"input_ids": [[0, *tokens, 0]], "style": style, "speed": np.array([speed], np.float32)}
    spoken: Samples = _session("onnx-community/Kokoro-82M-v1.0-ONNX", "onnx/model.onnx").run(None, given)[0]
    return spoken.ravel()


def _without_a_last_hiss(spoken: Samples) -> Samples:
    """Kokoro often adds an "s" to a last vowel, which makes one turtle several."""
    from scipy.signal import spectrogram

    pitches, times, power = spectrogram(spoken, _KOKORO_RATE, nperseg=480, noverlap=360)
    voice, hiss = power[pitches < 1_500].sum(axis=0), power[pitches > 3_500].sum(axis=0)
    last_voiced = times[(voice > voice.max() / 1_000) & (voice > 4 * hiss)][-1]
    end: int = round(last_voiced * _KOKORO_RATE)
    return spoken[:end]


@cache
def _session(repository: str, file: str) -> Any:
    import onnxruntime
    from huggingface_hub import hf_hub_download

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = THREADS
    return onnxruntime.InferenceSession(hf_hub_download(repository, file), options)


@cache
def _piper(model: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice

    config = json.loads(Path(hf_hub_download("rhasspy/piper-voices", f"{model}.json")).read_bytes())
    return PiperVoice(session=_session("rhasspy/piper-voices", model), config=PiperConfig.from_dict(config))


@cache
def _tokenizer() -> Any:
    from kokoro_onnx.tokenizer import Tokenizer

    return Tokenizer()


@cache
def _kokoro_voices() -> dict[str, Any]:
    """From its makers' npm package."""
    with TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", "kokoro-js@1.2.1"], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).iterdir())) as package:
            return {
                Path(each.name).stem: np.frombuffer(file.read(), np.float32).reshape(-1, 1, 256)
                for each in package
                if each.name.endswith(".bin") and (file := package.extractfile(each))
            }
