"""A word as somebody said it: trimmed, levelled, and kept as a small WAV file."""

import hashlib
import io
import math
import wave
from array import array

RATE = 22_050  # samples a second, which keeps "s" apart from "sh"
LONGEST = 5  # seconds of speech
_FRAME = RATE // 50  # samples that are measured together
_FAINTEST = 150  # a frame's level, under which nothing has been said
_LEVEL, _PEAK = 3_800, 23_000  # of the loudest frame and of any sample, about as in the game's own voice
_BEFORE, _AFTER, _PAUSE = 6, 10, 40  # frames: kept around the word, and of the quiet that ends it
_KEY_CLICK = 10  # frames that are passed over at the start
_PATIENCE = 8  # seconds to wait for the word


def is_over(heard: bytes) -> bool:
    """Whether a word has been said and has ended, or there is no use in waiting."""
    frames, speech = len(heard) // 2 // _FRAME, _speech(_levels(heard))
    if speech is None:
        return frames > _PATIENCE * 50
    return frames > speech.stop + _PAUSE or frames > speech.start + LONGEST * 50


def loudness(heard: bytes) -> float:
    """Of the latest moment, from 0 to 1, for a meter."""
    return min(1, math.log10(1 + max(_levels(heard[-4 * _FRAME :], 0), default=0) / 100) / 2)


def clip_of(heard: bytes) -> tuple[str, bytes] | None:
    """Its id, and a WAV file. None if nothing was said."""
    if (speech := _speech(levels := _levels(heard))) is None:
        return None
    start = max(_KEY_CLICK, speech.start - _BEFORE) * _FRAME
    samples = _samples(heard)[start : min((speech.stop + _AFTER) * _FRAME, start + LONGEST * RATE)]
    middle = sum(samples) / len(samples)
    gain = min(_LEVEL / max(levels), _PEAK / max(abs(each - middle) for each in samples))
    fades = (min(1, place / _FRAME, (len(samples) - place) / _FRAME) for place in range(len(samples)))
    levelled = (round((each - middle) * gain * fade) for each, fade in zip(samples, fades, strict=True))
    return _file(array("h", levelled).tobytes())


def copy_of(shared: bytes) -> tuple[str, bytes] | None:
    """Written afresh, so that nothing from outside reaches the decoder. None if it is no such recording."""
    try:
        with wave.open(io.BytesIO(shared)) as clip:
            is_ours = clip.getparams()[:3] == (1, 2, RATE) and 0 < clip.getnframes() <= LONGEST * RATE
            return _file(clip.readframes(clip.getnframes())) if is_ours else None
    except (EOFError, RuntimeError, wave.Error):
        return None


def _samples(heard: bytes) -> "array[int]":
    return array("h", heard[: len(heard) // 2 * 2])


def _levels(heard: bytes, skipped: int = _KEY_CLICK) -> list[float]:
    """Each frame's, from every fifth sample, which is quick enough to do in each turn of the main loop."""
    samples, levels = _samples(heard), [0.0] * skipped
    for start in range(skipped * _FRAME, len(samples) - _FRAME + 1, _FRAME):
        frame = samples[start : start + _FRAME : 5]
        levels.append(
            math.sqrt(max(0, math.hypot(*frame) ** 2 / len(frame) - (sum(frame) / len(frame)) ** 2))
        )
    return levels


def _speech(levels: list[float]) -> range | None:
    """The frames from the first sound that stands out from the room's to the last. A click is too short."""
    if not (measured := sorted(levels[_KEY_CLICK:])):
        return None
    least = max(_FAINTEST, 3 * measured[len(measured) // 10], measured[-1] / 30)
    loud = [place for place in range(len(levels) - 2) if min(levels[place : place + 3]) > least]
    return range(loud[0], loud[-1] + 3) if loud else None


def _file(samples: bytes) -> tuple[str, bytes]:
    with wave.open(file := io.BytesIO(), "wb") as clip:
        clip.setparams((1, 2, RATE, 0, "NONE", ""))
        clip.writeframes(samples)
    return hashlib.sha256(samples).hexdigest()[:16], file.getvalue()
