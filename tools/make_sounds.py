"""Synthesise the sound effects in sounds/. Run it as `python -m tools.make_sounds`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from numpy.random import RandomState

from tools.audio import SOUNDS, Samples, fade, finish, loudness, peak

RATE = 44_100

# C major pentatonic, so that sounds which overlap never clash.
C4, E4, G4, C5, D5, E5, G5, A5, C6 = (
    440 * 2 ** ((key - 69) / 12) for key in (60, 64, 67, 72, 74, 76, 79, 81, 84)
)

# Partials as (frequency ratio, level, how many times faster than the fundamental it dies).
Timbre = tuple[tuple[float, float, float], ...]
MARIMBA: Timbre = ((1, 1, 1), (2, 0.06, 2), (4, 0.2, 4), (9.9, 0.02, 12))
KALIMBA: Timbre = ((1, 1, 1), (2, 0.14, 1.6), (3, 0.04, 3), (6.27, 0.05, 9))
# Low notes need their overtones, since a laptop's speakers barely play the fundamental.
FELT: Timbre = ((1, 1, 1), (2, 0.35, 1.4), (3, 0.1, 2))


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(decay: float, attack: float) -> tuple[Samples, Samples]:
    """The times and the envelope of something that rings and dies away."""
    t = _times(attack + 5.5 * decay)
    return t, np.exp(-t / decay) * fade(len(t), round(attack * RATE), round(decay * RATE))


def _mix(*parts: tuple[float, Samples]) -> Samples:
    """Add sounds together, each from its own start in seconds."""
    placed = [np.pad(samples, (round(start * RATE), 0)) for start, samples in parts]
    mixed = np.zeros(max(map(len, placed)))
    for samples in placed:
        mixed[: len(samples)] += samples
    return mixed


def _note(pitch: float, decay: float, timbre: Timbre, attack: float = 0.004) -> Samples:
    t, envelope = _struck(decay, attack)
    tone = np.zeros(len(t))
    for ratio, level, haste in timbre:
        tone += level * np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-t * (haste - 1) / decay)
    return tone * envelope


def _bubble(pitch: float, decay: float) -> Samples:
    """A bubble rings higher as it nears the surface, and that glide is what says "water"."""
    t, envelope = _struck(decay, 0.003)
    return np.sin(2 * np.pi * pitch * (t + 0.14 * t**2 / decay)) * envelope


def _noise(random: RandomState, length: int, centre: float, octaves: float) -> Samples:
    """A bell-shaped band of noise, with an RMS of one."""
    distance = np.log2(np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1) / centre) / octaves
    spectrum = np.fft.rfft(random.standard_normal(length)) * np.exp(-(distance**2) / 2)
    band: Samples = np.fft.irfft(spectrum, length)
    return band / float(np.std(band))


def _tap(random: RandomState, centre: float, decay: float, attack: float = 0.003) -> Samples:
    t, envelope = _struck(decay, attack)
    return _noise(random, len(t), centre, 0.8) * envelope


def _slide(random: RandomState, seconds: float, start: float, end: float) -> Samples:
    """Paper over paper: grainy noise that swells and drifts from one band to another."""
    along = _times(seconds) / seconds
    first, last = (_noise(random, len(along), centre, 0.7) for centre in (start, end))
    grain = 1 + 0.2 * _noise(random, len(along), 110, 0.8)
    swell: Samples = grain * np.sin(np.pi * along) ** 2
    return (first * (1 - along) + last * along) * swell


def _shuffle(random: RandomState) -> Samples:
    """A riffle that gathers speed, the halves pushed together, and two taps to square the pack."""
    riffle = [
        (
            0.55 * along**0.8 + random.uniform(0, 0.005),
            (0.45 + 0.5 * np.sin(np.pi * along)) * _tap(random, 1100 + 700 * along, 0.007),
        )
        for along in np.linspace(0, 1, 22)
    ]
    squared = [
        (start, _mix((0, 0.35 * _tap(random, 800, 0.012)), (0, 0.7 * _note(C4, 0.016, FELT))))
        for start in (0.8, 0.92)
    ]
    return _mix(*riffle, (0.54, 0.3 * _slide(random, 0.24, 1600, 900)), *squared)


def _deal(random: RandomState, semitones: float) -> Samples:
    shift = 2 ** (semitones / 12)
    return _mix(
        (0, 0.6 * _slide(random, 0.09, 1800 * shift, 1200 * shift)),
        (0.055, 0.5 * _tap(random, 900 * shift, 0.014)),
        (0.055, 0.9 * _note(E4 * shift, 0.014, FELT)),
    )


def _pick_up(random: RandomState) -> Samples:
    return _mix((0, 0.3 * _slide(random, 0.08, 1100, 2100)), (0.025, _note(G5, 0.022, MARIMBA, 0.008)))


def _drop(random: RandomState) -> Samples:
    return _mix((0, 0.4 * _tap(random, 900, 0.018)), (0, _note(C4, 0.03, FELT)))


def _hand_over(random: RandomState) -> Samples:
    return _mix(
        (0, 0.3 * _slide(random, 0.24, 900, 1900)),
        (0.1, 0.7 * _note(E5, 0.04, MARIMBA)),
        (0.19, _note(G5, 0.055, MARIMBA)),
    )


def _splash(random: RandomState) -> Samples:
    """One fat plop, a wash of spray, and small bubbles after it."""
    bubbles = [
        (
            start + random.uniform(0, 0.02),
            (0.6 - start) * _bubble(random.uniform(480, 1250), random.uniform(0.01, 0.022)),
        )
        for start in np.linspace(0.08, 0.44, 12)
    ]
    return _mix((0, _bubble(290, 0.04)), (0.02, 0.3 * _tap(random, 1500, 0.09, 0.04)), *bubbles)


def _lucky(_: RandomState) -> Samples:
    run = [(0.06 + 0.065 * i, 0.6 * _note(pitch, 0.07, KALIMBA)) for i, pitch in enumerate((E5, G5, A5))]
    return _mix((0, 0.6 * _bubble(C5, 0.02)), *run, (0.27, _note(C6, 0.11, KALIMBA)))


def _book(_: RandomState) -> Samples:
    """Four notes for four cards, the last of them a chord."""
    run = [(0.1 * i, 0.8 * _note(pitch, 0.07, MARIMBA)) for i, pitch in enumerate((G4, C5, D5))]
    return _mix(*run, *((0.3, 0.55 * _note(pitch, 0.12, MARIMBA)) for pitch in (G4, C5, E5)))


def _your_turn(_: RandomState) -> Samples:
    return _mix((0, 0.8 * _note(G4, 0.08, KALIMBA)), (0.14, _note(C5, 0.11, KALIMBA)))


def _win(_: RandomState) -> Samples:
    tune = ((0, G4), (0.12, C5), (0.24, E5), (0.36, G5), (0.6, A5), (0.72, G5))
    bass = ((0, C4), (0.36, E4), (0.6, G4))
    chord = ((C4, 0.45), (G4, 0.35), (E5, 0.4), (C6, 0.6))
    return _mix(
        *((start, 0.9 * _note(pitch, 0.09, MARIMBA)) for start, pitch in tune),
        *((start, 0.4 * _note(pitch, 0.12, FELT)) for start, pitch in bass),
        *((0.92 + 0.02 * i, level * _note(pitch, 0.2, KALIMBA)) for i, (pitch, level) in enumerate(chord)),
    )


def _well_played(_: RandomState) -> Samples:
    """For a loss: warm, and ending at home."""
    tune = ((0, E5), (0.16, D5), (0.32, G4))
    return _mix(
        *((start, 0.7 * _note(pitch, 0.08, KALIMBA)) for start, pitch in tune),
        *((0.5, 0.5 * _note(pitch, 0.075, FELT, 0.012)) for pitch in (C4, E4, C5)),
    )


def _blip(_: RandomState) -> Samples:
    """A creature that has been tapped."""
    return _mix((0, _bubble(G4, 0.025)), (0.09, 0.8 * _bubble(C5, 0.025)))


def _no(_: RandomState) -> Samples:
    """A hummed "uh-uh" with no edge to it: a child who slips is not being told off."""
    return _mix((0, _note(E4, 0.045, FELT, 0.018)), (0.13, _note(C4, 0.06, FELT, 0.018)))


def _munch(random: RandomState) -> Samples:
    bites = ((0, C5), (0.09, G4))
    return _mix(
        *(
            (start, _mix((0, 0.3 * _tap(random, 1400, 0.01)), (0, _bubble(pitch, 0.018))))
            for start, pitch in bites
        )
    )


def _glide(start: float, end: float, seconds: float, timbre: Timbre, flutter: float = 0) -> Samples:
    """A call that slides from one pitch to another. With a flutter, it is a croak or a creak."""
    t = _times(seconds)
    phase = 2 * np.pi * np.cumsum(start * (end / start) ** (t / seconds)) / RATE
    tone = sum((level * np.sin(ratio * phase) for ratio, level, _haste in timbre), np.zeros(len(t)))
    pulses = np.sin(np.pi * flutter * t) ** 4 if flutter else 1
    call: Samples = tone * pulses * np.sin(np.pi * t / seconds)
    return call


def _calls(
    *glides: tuple[float, float, float, float], flutter: float = 0
) -> Callable[[RandomState], Samples]:
    """Each is when it begins, its two pitches, and how long it lasts."""
    return lambda _: _mix(
        *((at, _glide(start, end, lasts, FELT, flutter)) for at, start, end, lasts in glides)
    )


def _bubbling(low: float, high: float, count: int, decay: float) -> Callable[[RandomState], Samples]:
    return lambda random: _mix(
        *(
            (0.6 * n / count, random.uniform(0.5, 1) * _bubble(random.uniform(low, high), decay))
            for n in range(count)
        )
    )


def _chimes(decay: float, *pitches: float) -> Callable[[RandomState], Samples]:
    return lambda _: _mix(
        *((0.13 * n, 0.8**n * _note(each, decay, KALIMBA)) for n, each in enumerate(pitches))
    )


def _wash(start: float, end: float) -> Callable[[RandomState], Samples]:
    return lambda random: _slide(random, 1.0, start, end)


# Three for each home. The game plays them quietly.
_HOMES = {
    "axolotl": (  # a frog, drips and a cricket
        _calls((0, 260, 330, 0.2), (0.28, 300, 390, 0.16), flutter=34),
        _bubbling(700, 1100, 3, 0.03),
        _calls((0, 2600, 2700, 0.18), (0.3, 2600, 2700, 0.18), flutter=28),
    ),
    "pufferfish": (  # fizz, a dolphin and a swell
        _bubbling(600, 1500, 14, 0.012),
        _calls((0, 1300, 2100, 0.16), (0.2, 1500, 2300, 0.12), (0.36, 2200, 1400, 0.24)),
        _wash(500, 1100),
    ),
    "parrot": (  # timbers, the ship's bell and coins
        _calls((0, 190, 270, 0.45), (0.5, 250, 180, 0.35), flutter=46),
        _chimes(0.14, G5, G5),
        _chimes(0.04, 2 * C6, 2 * A5, 2 * E5, 2 * A5),
    ),
    "walrus": (  # wind, icicles and a seal
        _wash(1500, 700),
        _chimes(0.1, 2 * G5, 2 * E5, C6),
        _calls((0, 420, 300, 0.16), (0.26, 420, 290, 0.18), flutter=70),
    ),
    "flamingo": (  # a bird, a wave and a dove
        _calls((0, 1700, 2400, 0.09), (0.14, 1700, 2400, 0.09), (0.3, 2500, 1800, 0.2)),
        _wash(900, 450),
        _calls((0, G4, C5, 0.22), (0.3, C5, G4, 0.4)),
    ),
    "anglerfish": (  # a whale, an echo and slow bubbles
        _calls((0, 220, 380, 0.55), (0.45, 370, 250, 0.55)),
        _chimes(0.12, A5, A5, A5),
        _bubbling(220, 380, 4, 0.05),
    ),
}

EFFECTS: dict[str, Callable[[RandomState], Samples]] = {
    "shuffle": _shuffle,
    **{f"deal-{n}": partial(_deal, semitones=step) for n, step in enumerate((-1.5, -0.5, 0.5, 1.5), 1)},
    "pick-up": _pick_up,
    "drop": _drop,
    "hand-over": _hand_over,
    "splash": _splash,
    "lucky": _lucky,
    "book": _book,
    "your-turn": _your_turn,
    "win": _win,
    "well-played": _well_played,
    "blip": _blip,
    "no": _no,
    "munch": _munch,
    **{f"homes/{home}-{n}": make for home, sounds in _HOMES.items() for n, make in enumerate(sounds, 1)},
}


def main(folder: Path = SOUNDS) -> None:
    (folder / "homes").mkdir(parents=True, exist_ok=True)
    for name, make in EFFECTS.items():
        # RandomState, because NumPy keeps its stream the same from one release to the next.
        samples = finish(make(RandomState(list(name.encode()))), RATE, rise=0.002, fall=0.02)
        soundfile.write(folder / f"{name}.wav", np.round(samples * 32_768).astype(np.int16), RATE)
        seconds, level = len(samples) / RATE, loudness(samples, RATE)
        print(f"{name:10} {seconds:.2f} s  loudness {level:.1f} dB  peak {peak(samples):.1f} dBFS")


if __name__ == "__main__":
    main()
