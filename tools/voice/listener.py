"""Whisper, which checks each take, and the record in tools/voice/heard of what it made of each clip."""

import json
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NotRequired, TypedDict

import numpy as np

from tools.audio import Samples
from tools.voice.speakers import RATE, THREADS, phonemes

_HEARD = Path(__file__).with_name("heard")
_WINDOW = (
    1_000  # hundredths of a second. Whisper's usual 30 s take five times as long, and are mostly silence
)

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
    sounds: NotRequired[list[str]]  # of both, if they are spelt differently. French has many such pairs


def plain(text: str, code: str) -> str:
    """Just the letters: no ear can tell "clown fish" from "clownfish", or "cat's" from "cats"."""
    words = re.findall(r"\w+", re.sub(r"['’]", "", text.lower()))
    return "".join(_SAME_SOUND.get(word, word) if code == "en" else word for word in words)


def understood(entry: Transcript, code: str) -> bool:
    return (
        plain(entry["sentence"], code) == plain(entry["heard"], code)
        or len(set(entry.get("sounds", ()))) == 1
    )


def transcript(samples: Samples, sentence: str, code: str, takes: int) -> Transcript:
    entry = Transcript(sentence=sentence, heard=_hear(samples, code), takes=takes)
    if code != "en" and not understood(entry, code):
        entry["sounds"] = [_sounds(text, code) for text in (sentence, entry["heard"])]
    return entry


def read_transcripts(code: str) -> dict[str, Transcript]:
    file = _HEARD / f"{code}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def write_transcripts(code: str, transcripts: dict[str, Transcript]) -> None:
    # One clip a line, so that a retake is a one-line change.
    lines = (
        f'  "{key}": {json.dumps(entry, ensure_ascii=False)}' for key, entry in sorted(transcripts.items())
    )
    (_HEARD / f"{code}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def _sounds(text: str, code: str) -> str:
    """Without stress, or the softening of a Spanish b, d or g, which depends on where a word is split."""
    found = phonemes(re.sub(r"[^\w'’]+", " ", text.lower()), code)
    return re.sub(r"[\sˈˌː-]", "", found).translate(str.maketrans("βðɣ", "bdɡ"))


def _hear(samples: Samples, code: str) -> str:
    """What Whisper makes of a clip, told its language and given no hint of the script."""
    from ctranslate2 import StorageView
    from scipy.signal import resample_poly

    processor, whisper = _whisper("openai/whisper-base" if code == "en" else "openai/whisper-small")
    # Whisper tends to lose a first word that has no silence before it.
    audio = np.pad(resample_poly(samples, 16_000, RATE), (4_000, 0))
    features = processor(audio, sampling_rate=16_000, return_tensors="np").input_features[..., :_WINDOW]
    prompt = ["<|startoftranscript|>", f"<|{code[:2]}|>", "<|transcribe|>", "<|notimestamps|>"]
    (found,) = whisper.generate(StorageView.from_array(features.copy()), [prompt], beam_size=1, max_length=70)
    return str(processor.decode(found.sequences_ids[0])).strip()


@cache
def _whisper(name: str) -> tuple[Any, Any]:
    from ctranslate2.converters import TransformersConverter
    from ctranslate2.models import Whisper
    from transformers import WhisperProcessor, logging

    logging.set_verbosity_error()
    with TemporaryDirectory() as folder:
        TransformersConverter(name).convert(folder, quantization="int8", force=True)
        return WhisperProcessor.from_pretrained(name), Whisper(folder, intra_threads=THREADS)
