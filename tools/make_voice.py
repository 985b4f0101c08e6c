"""Record the voice's script into sounds/voice. Run it as `python -m tools.make_voice`.

The speech tools are not dependencies of the game. docs/sound.md says how to install them.
"""

import argparse
import io
import json
import re
import sys
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from typing import Any, TypedDict

import numpy as np
import soundfile

from gofish._text.voice import script
from tools.audio import LOUDNESS, SOUNDS, Samples, finish, loudness, peak

SCRIPT = script()
CLIPS = SOUNDS / "voice"
TRANSCRIPTS = Path(__file__).with_name("voice_heard.json")

_LJ = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
_JOHN = "en/en_US/john/medium/en_US-john-medium.onnx"
_CORI = "en/en_GB/cori/high/en_GB-cori-high.onnx"
# By a clip's folder: the model, semitones up from its own pitch, and slowness.
VOICES = {
    "": (_LJ, 0, 1.0),
    "axolotl": (_CORI, 4, 0.95),
    "pufferfish": (_JOHN, 5, 0.85),
    "parrot": (_LJ, 3, 0.85),
    "walrus": (_JOHN, -1, 1.0),
    "flamingo": (_CORI, 0, 0.9),
    "anglerfish": (_LJ, -3, 0.95),
}
_LISTENER = "openai/whisper-base"
_RATE = 22_050
_PAUSE = 0.22
_PEAK_LIMIT = -3.0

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

_NUMBERS = (
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
)
# Only spellings that sound exactly alike. A near miss is what a retake is for.
_SAME_SOUND = {
    **{str(n): word for n, word in enumerate(_NUMBERS, 2)},
    **{f"{n}s": "sixes" if n == 6 else f"{word}s" for n, word in enumerate(_NUMBERS, 2)},
    "to": "two",
    "too": "two",
    "for": "four",
    "pear": "pair",
    "pears": "pairs",
    "wales": "whales",
    "wails": "whales",
    "jax": "jacks",
    "tern": "turn",
    "auto": "otto",
    "autos": "ottos",
    "fors": "fours",
    "1": "one",
    "tied": "tide",
    "see": "sea",
    "hay": "hey",
    **{"c": "sea", "be": "b", "bee": "b", "eye": "i", "jay": "j", "oh": "o", "are": "r", "tea": "t"},
    **{"you": "u", "why": "y", "son": "sun"},
}


class Transcript(TypedDict):
    sentence: str
    heard: str
    takes: int


def _plain(text: str) -> str:
    """Just the letters: no ear can tell "clown fish" from "clownfish", or "cat's" from "cats"."""
    words = re.findall(r"\w+", re.sub(r"['’]", "", text.lower()))
    return "".join(_SAME_SOUND.get(word, word) for word in words)


def understood(sentence: str, heard: str) -> bool:
    return _plain(sentence) == _plain(heard)


def read_transcripts() -> dict[str, Transcript]:
    return json.loads(TRANSCRIPTS.read_text(encoding="utf-8")) if TRANSCRIPTS.exists() else {}


def _write_transcripts(transcripts: dict[str, Transcript]) -> None:
    # One clip a line, so that a retake is a one-line change.
    lines = (f"  {json.dumps(key)}: {json.dumps(entry)}" for key, entry in sorted(transcripts.items()))
    TRANSCRIPTS.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _trim(samples: Samples) -> Samples:
    """Cut the silence off both ends, leaving room for a faint "f" or "s" and for the fades."""
    window = _RATE // 100
    power = np.convolve(samples**2, np.ones(window), "same")
    audible = np.flatnonzero(power > power.max() * 10 ** (-42 / 10))
    return samples[max(audible[0] - 2 * window, 0) : audible[-1] + 4 * window]


def _soften(samples: Samples) -> Samples:
    """Hold each "s" well below the vowels. Left alone, the hiss is often the loudest thing in a line."""
    size = 2 * len(samples)
    treble = np.clip((np.fft.rfftfreq(size, 1 / _RATE) - 3_500) / 1_500, 0, 1)
    hiss = np.fft.irfft(np.fft.rfft(samples, size) * treble, size)[: len(samples)]
    body = samples - hiss
    window = np.hanning(_RATE // 25)
    ceiling = np.convolve(body**2, window, "same").max() * 10 ** (-10 / 10)
    gain: Samples = np.sqrt(ceiling / np.maximum(np.convolve(hiss**2, window, "same"), ceiling))
    return body + hiss * gain


def _encode(samples: Samples) -> bytes:
    ogg = io.BytesIO()
    soundfile.write(ogg, samples, _RATE, format="OGG", subtype="VORBIS", compression_level=0.6)
    return ogg.getvalue()


@cache
def _speaker(name: str) -> Any:
    import torch
    from huggingface_hub import hf_hub_download
    from piper import PiperConfig, PiperVoice
    from piper.voice import onnxruntime

    model, config = (hf_hub_download("rhasspy/piper-voices", name + end) for end in ("", ".json"))
    # PiperVoice.load would take every core. This way OMP_NUM_THREADS limits all the models.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
        config=PiperConfig.from_dict(json.loads(Path(config).read_text(encoding="utf-8"))),
    )


class Studio:
    """The models. They are imported late, so that the tests can import this module without them."""

    def __init__(self) -> None:
        from transformers import WhisperForConditionalGeneration, WhisperProcessor, logging

        logging.set_verbosity_error()
        self._processor = WhisperProcessor.from_pretrained(_LISTENER)
        self._whisper = WhisperForConditionalGeneration.from_pretrained(_LISTENER)

    def say(self, sentence: str, voice: str, take: int) -> bytes:
        """One finished take, as Ogg Vorbis."""
        from piper import SynthesisConfig
        from scipy.signal import resample_poly

        slowness, tone, timing = _DELIVERIES[take % len(_DELIVERIES)]
        model, semitones, pace = VOICES[voice]
        # It is spoken that much slower and then played that much faster, which moves only the pitch.
        faster = round(100 * 2 ** (semitones / 12))
        delivery = SynthesisConfig(
            length_scale=slowness * pace * faster / 100, noise_scale=tone, noise_w_scale=timing
        )
        for words, respelling in (
            _PRONOUNCED | (_SOMETIMES if take // len(_DELIVERIES) % 2 == 0 else {})
        ).items():
            sentence = sentence.replace(words, respelling)
        parts: list[Samples] = []
        for chunk in _speaker(model).synthesize(sentence, delivery):
            speech = _trim(_soften(resample_poly(chunk.audio_float_array.astype(np.float64), 100, faster)))
            parts += [finish(speech, _RATE, rise=0.01, fall=0.03), np.zeros(round(_PAUSE * _RATE))]
        # Vorbis smears sound a little way into the silence round it, so it gets a wider margin.
        samples = np.pad(np.concatenate(parts[:-1]), _RATE // 50)
        # It also shifts the level, so measure a trial encoding and allow for that.
        trial, _ = soundfile.read(io.BytesIO(_encode(samples)))
        return _encode(samples * 10 ** ((LOUDNESS - loudness(trial, _RATE)) / 20))

    def hear(self, samples: Samples) -> str:
        """What Whisper makes of a clip, given no hint of the script."""
        from scipy.signal import resample_poly

        # Whisper tends to lose a first word that has no silence before it.
        audio = np.pad(resample_poly(samples, 16_000, _RATE), (4_000, 0))
        features = self._processor(audio, sampling_rate=16_000, return_tensors="pt").input_features
        tokens = self._whisper.generate(features, language="en", task="transcribe", max_new_tokens=40)
        return str(self._processor.batch_decode(tokens, skip_special_tokens=True)[0]).strip()

    def record(self, sentence: str, voice: str, takes: int) -> tuple[bytes, Transcript]:
        """The first take that is understood, or failing that the nearest."""
        missed: list[tuple[bytes, str]] = []
        for take in range(takes):
            ogg = self.say(sentence, voice, take)
            # Judge the encoded file, since that is what players hear.
            samples, _ = soundfile.read(io.BytesIO(ogg))
            if peak(samples) > _PEAK_LIMIT or abs(loudness(samples, _RATE) - LOUDNESS) > 0.5:
                continue
            heard = self.hear(samples)
            if understood(sentence, heard):
                return ogg, Transcript(sentence=sentence, heard=heard, takes=take + 1)
            missed.append((ogg, heard))
        if not missed:
            sys.exit(f"No take of {sentence!r} had a usable level. Try more --takes.")
        ogg, heard = max(missed, key=lambda m: SequenceMatcher(None, _plain(sentence), _plain(m[1])).ratio())
        return ogg, Transcript(sentence=sentence, heard=heard, takes=takes)


def main() -> int:
    parser = argparse.ArgumentParser(description="Record the clips that are missing, unclear or reworded.")
    parser.add_argument("keys", nargs="*", help="clips to record again even though they are up to date")
    parser.add_argument("--takes", type=int, default=40, help="the most takes of one clip (default: 40)")
    arguments = parser.parse_args()
    if unknown := set(arguments.keys) - set(SCRIPT):
        parser.error(f"not in the script: {', '.join(sorted(unknown))}")
    if arguments.takes < 1:
        parser.error("--takes must be at least 1")

    for voice in VOICES:
        (CLIPS / voice).mkdir(parents=True, exist_ok=True)
    for path in CLIPS.rglob("*.ogg"):
        if path.relative_to(CLIPS).with_suffix("").as_posix() not in SCRIPT:
            path.unlink()
    transcripts = {key: entry for key, entry in read_transcripts().items() if key in SCRIPT}
    _write_transcripts(transcripts)

    studio = None
    for key, sentence in SCRIPT.items():
        path = CLIPS / f"{key}.ogg"
        current = key in transcripts and transcripts[key]["sentence"] == sentence and path.exists()
        if current and key not in arguments.keys and understood(sentence, transcripts[key]["heard"]):
            continue
        studio = studio or Studio()
        ogg, entry = studio.record(sentence, key.rpartition("/")[0], arguments.takes)
        if current and understood(sentence, transcripts[key]["heard"]) > understood(sentence, entry["heard"]):
            print(f"{key}: no new take was understood, so the old one stays", flush=True)
            continue
        path.write_bytes(ogg)
        transcripts[key] = entry
        # Saved after every clip, so that an interrupted run carries on where it stopped.
        _write_transcripts(transcripts)
        print(f"{key}: {entry['heard']!r} after {entry['takes']} take(s)", flush=True)

    unclear = [key for key, entry in transcripts.items() if not understood(entry["sentence"], entry["heard"])]
    print(f"Understood {len(SCRIPT) - len(unclear)} of {len(SCRIPT)} clips.")
    for key in unclear:
        print(f"Unclear: {key} was heard as {transcripts[key]['heard']!r}")
    return 1 if unclear else 0


if __name__ == "__main__":
    sys.exit(main())
