"""Record the voice's script into sounds/voice: python -m tools.make_voice [--language CODE] [CLIP ...]

The speech tools are not dependencies of the game. docs/sound.md says how to install them.
"""

import argparse
import io
import sys
from collections.abc import Collection

import numpy as np
import soundfile

from gofish._text.voice import RECORDED, script_in
from tools.audio import LOUDNESS, SOUNDS, Samples, finish, loudness, peak
from tools.voice.listener import (
    Transcript,
    likeness,
    read_transcripts,
    transcript,
    understood,
    will_do,
    write_transcripts,
)
from tools.voice.speakers import RATE, VOICES, speak

_PAUSE = 0.22
_PEAK_LIMIT = -3.0


def _trim(samples: Samples) -> Samples:
    """Cut the silence off both ends, leaving room for a faint "f" or "s" and for the fades."""
    window = RATE // 100
    power = np.convolve(samples**2, np.ones(window), "same")
    audible = np.flatnonzero(power > power.max() * 10 ** (-42 / 10))
    return samples[max(audible[0] - 2 * window, 0) : audible[-1] + 4 * window]


def _soften(samples: Samples) -> Samples:
    """Hold each "s" well below the vowels. Left alone, the hiss is often the loudest thing in a line."""
    size = 2 * len(samples)
    treble = np.clip((np.fft.rfftfreq(size, 1 / RATE) - 3_500) / 1_500, 0, 1)
    hiss = np.fft.irfft(np.fft.rfft(samples, size) * treble, size)[: len(samples)]
    body = samples - hiss
    window = np.hanning(RATE // 25)
    ceiling = np.convolve(body**2, window, "same").max() * 10 ** (-10 / 10)
    gain: Samples = np.sqrt(ceiling / np.maximum(np.convolve(hiss**2, window, "same"), ceiling))
    return body + hiss * gain


def _encode(samples: Samples) -> bytes:
    ogg = io.BytesIO()
    soundfile.write(ogg, samples, RATE, format="OGG", subtype="VORBIS", compression_level=0.8)
    return ogg.getvalue()


def _take(sentence: str, code: str, folder: str, take: int) -> bytes:
    """Finished, as Ogg Vorbis."""
    parts: list[Samples] = []
    for piece in speak(sentence, code, folder, take):
        parts += [finish(_trim(_soften(piece)), RATE, rise=0.01, fall=0.03), np.zeros(round(_PAUSE * RATE))]
    # Vorbis smears sound a little way into the silence round it, so it gets a wider margin.
    samples = np.pad(np.concatenate(parts[:-1]), RATE // 40)
    # It also shifts the level, so measure a trial encoding and allow for that.
    trial, _ = soundfile.read(io.BytesIO(_encode(samples)))
    return _encode(samples * 10 ** ((LOUDNESS - loudness(trial, RATE)) / 20))


def _record(sentence: str, code: str, folder: str, takes: range) -> tuple[bytes, Transcript] | None:
    """The first take that is understood, or failing that the nearest. None if none had a usable level."""
    missed = []
    for take in takes:
        ogg = _take(sentence, code, folder, take)
        # Judge the encoded file, since that is what players hear.
        samples, _ = soundfile.read(io.BytesIO(ogg))
        if peak(samples) <= _PEAK_LIMIT and abs(loudness(samples, RATE) - LOUDNESS) <= 0.5:
            if understood(entry := transcript(samples, sentence, code, take + 1), code):
                return ogg, entry
            entry["takes"] = takes.stop
            missed.append((ogg, entry))
    return max(missed, key=lambda each: _merit(each[1], code), default=None)


def _merit(entry: Transcript, code: str) -> tuple[bool, float]:
    return will_do(entry, code), likeness(entry, code)


def _bring_up_to_date(code: str, again: Collection[str], takes: int, *, retries_near: bool) -> bool:
    """True if every clip will now do."""
    script, clips = script_in(code), SOUNDS / "voice" / code
    for folder in VOICES[code]:
        (clips / folder).mkdir(parents=True, exist_ok=True)
    kept = {
        key: entry
        for key, entry in read_transcripts(code).items()
        if entry["sentence"] == script.get(key) and (clips / f"{key}.ogg").exists()
    }
    for path in clips.rglob("*.ogg"):
        if path.relative_to(clips).with_suffix("").as_posix() not in kept:
            path.unlink()
    write_transcripts(code, kept)
    for key, sentence in script.items():
        is_good = key in kept and (understood if retries_near else will_do)(kept[key], code)
        if is_good and key not in again:
            continue
        first = kept[key]["takes"] if key in kept else 0  # Kokoro would only repeat the earlier takes
        made = _record(sentence, code, key.rpartition("/")[0], range(first, first + takes))
        if made and (key not in kept or _merit(made[1], code) >= _merit(kept[key], code)):
            (clips / f"{key}.ogg").write_bytes(made[0])
            kept[key] = made[1]
            print(f"{code} {key}: {made[1]['heard']!r} after {made[1]['takes']} take(s)", flush=True)
        elif key in kept:
            kept[key]["takes"] = first + takes
        # Saved after every clip, so that an interrupted run carries on where it stopped.
        write_transcripts(code, kept)
    unclear = [key for key in script if key not in kept or not will_do(kept[key], code)]
    exact = sum(understood(entry, code) for entry in kept.values())
    print(f"{code}: {exact} of {len(script)} clips are heard exactly. Unclear:", *unclear or ["none"])
    return not unclear


def main() -> int:
    parser = argparse.ArgumentParser(description="Record the clips that are missing, unclear or reworded.")
    parser.add_argument("keys", nargs="*", metavar="CLIP", help="to record again, though it is up to date")
    parser.add_argument("--language", choices=RECORDED, action="append", help="(default: all)")
    parser.add_argument("--takes", type=int, default=20, help="the most new takes of one clip (default: 20)")
    parser.add_argument("--near", action="store_true", help="also retake those that were nearly understood")
    arguments = parser.parse_args()
    codes = arguments.language or RECORDED
    if unknown := set(arguments.keys).difference(*map(script_in, codes)):
        parser.error(f"not in the script: {', '.join(sorted(unknown))}")
    if arguments.takes < 1:
        parser.error("--takes must be at least 1")
    clear = [
        _bring_up_to_date(code, arguments.keys, arguments.takes, retries_near=arguments.near)
        for code in codes
    ]
    return 0 if all(clear) else 1


if __name__ == "__main__":
    sys.exit(main())
