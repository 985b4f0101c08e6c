"""Whisper, which checks each take, and the record in tools/voice/heard of what it made of each clip."""

import json
import re
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NotRequired, TypedDict

import numpy as np

from gofish._text.voice import script_in
from tools.audio import Samples
from tools.voice.speakers import RATE, THREADS, phonemes

_HEARD = Path(__file__).with_name("heard")
_WINDOW = 1_000  # hundredths of a second. Whisper's usual 30 s take five times as long

_NEAR = 0.8
_SECOND_LISTENER = "openai/whisper-large-v3-turbo"  # surer, and five times as slow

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
# Sounds that eSpeak tells apart by spelling alone, as in "pêcher" and "pécher", or by where a word is split.
_ALIKE = {
    "es": str.maketrans("βðɣɛ", "bdɡe"),
    "fr": str.maketrans("ɛɔøœ", "eoəə"),
    "pt_BR": str.maketrans("ɛɔ", "eo"),
}


class Transcript(TypedDict):
    sentence: str
    heard: str
    takes: int
    sounds: NotRequired[list[str]]  # of both, if they are spelt differently. French has many such pairs
    by: NotRequired[str]  # the model, if it took the second listener


def plain(text: str, code: str) -> str:
    """Just the letters: no ear can tell "clown fish" from "clownfish", or "cat's" from "cats"."""
    words = re.findall(r"\w+", re.sub(r"['’]", "", text.lower()))
    return "".join(_SAME_SOUND.get(word, word) if code == "en" else word for word in words)


def understood(entry: Transcript, code: str) -> bool:
    return (
        plain(entry["sentence"], code) == plain(entry["heard"], code)
        or len({each.translate(_ALIKE[code]) for each in entry.get("sounds", ())}) == 1
    )


def likeness(entry: Transcript, code: str) -> float:
    """How much of what was heard is in the sentence, from 0 to 1: by sound, or in English by letter."""
    if understood(entry, code):
        return 1
    sounds = [each.translate(_ALIKE[code]) for each in entry.get("sounds", ())]
    said, heard = sounds or (plain(entry["sentence"], code), plain(entry["heard"], code))
    return SequenceMatcher(None, said, heard).ratio()


def will_do(entry: Transcript, code: str) -> bool:
    """Outside English Whisper is weaker, so a slip of a sound or two passes, unless it makes another line."""
    is_another_line = plain(entry["heard"], code) in _lines(code)
    return understood(entry, code) or (
        code != "en" and likeness(entry, code) >= _NEAR and not is_another_line
    )


def transcript(samples: Samples, sentence: str, code: str, takes: int) -> Transcript:
    """Outside English, a take that is nearly understood gets a second hearing."""

    def heard_by(model: str) -> Transcript:
        entry = Transcript(sentence=sentence, heard=_hear(samples, code, model), takes=takes)
        if code != "en" and not understood(entry, code):
            entry["sounds"] = [_sounds(text, code) for text in (sentence, entry["heard"])]
        return entry

    first = heard_by("openai/whisper-base" if code == "en" else "openai/whisper-small")
    if understood(first, code) or not will_do(first, code):
        return first
    second = heard_by(_SECOND_LISTENER)
    second["by"] = _SECOND_LISTENER
    return second if understood(second, code) else first


def read_transcripts(code: str) -> dict[str, Transcript]:
    file = _HEARD / f"{code}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def write_transcripts(code: str, transcripts: dict[str, Transcript]) -> None:
    # One clip a line, so that a retake is a one-line change.
    lines = (
        f'  "{key}": {json.dumps(entry, ensure_ascii=False)}' for key, entry in sorted(transcripts.items())
    )
    (_HEARD / f"{code}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


@cache
def _lines(code: str) -> set[str]:
    return {plain(line, code) for line in script_in(code).values()}


def _sounds(text: str, code: str) -> str:
    found = phonemes(re.sub(r"[^\w'’]+", " ", text.lower()), code)
    return re.sub(r"[\sˈˌː-]", "", found)


def _hear(samples: Samples, code: str, model: str) -> str:
    """What Whisper makes of a clip, told its language and given no hint of the script."""
    from ctranslate2 import StorageView
    from scipy.signal import resample_poly

    processor, whisper = _whisper(model)
    # Whisper tends to lose a first word that has no silence before it.
    audio = np.pad(resample_poly(samples, 16_000, RATE), (4_000, 0))
    features = processor(audio, sampling_rate=16_000, return_tensors="np").input_features[..., :_WINDOW]
    prompt = ["<|startoftranscript|>", f"<|{code[:2]}|>", "<|transcribe|>", "<|notimestamps|>"]
    # A figure would hide which word was heard: "un" or "une", "nove" or "noves".
    barred = [-1, *(_figures(processor.tokenizer) if code != "en" else ())]
    heard = StorageView.from_array(features.copy())
    (found,) = whisper.generate(heard, [prompt], beam_size=3, max_length=70, suppress_tokens=barred)
    return str(processor.decode(found.sequences_ids[0])).strip()


@cache
def _figures(tokenizer: Any) -> list[int]:
    return [number for token, number in tokenizer.get_vocab().items() if re.fullmatch(r"Ġ?[0-9]+", token)]


@cache
def _whisper(name: str) -> tuple[Any, Any]:
    from ctranslate2.converters import TransformersConverter
    from ctranslate2.models import Whisper
    from transformers import WhisperProcessor, logging

    logging.set_verbosity_error()
    with TemporaryDirectory() as folder:
        TransformersConverter(name).convert(folder, quantization="int8", force=True)
        return WhisperProcessor.from_pretrained(name), Whisper(folder, intra_threads=THREADS)
