"""Sound effects and the voice. With no sound device, all of it is silent and takes no time."""

import random
import struct
from collections import deque
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path

from gofish._base.assets import SOUNDS
from gofish._base.language import language
from gofish._family.settings import LOUDEST, Settings
from gofish._text.voice import RECORDED, Clip, Words
from gofish._ui.system import speaker as speakers
from gofish._ui.system import system_voice

_DEAL_TAKES = 4
_BREATH = 0.06  # seconds between two lines


class Effect(StrEnum):
    """Its value names its file."""

    BLIP = "blip"
    BOOK = "book"
    DEAL = "deal"
    DROP = "drop"
    HAND_OVER = "hand-over"
    LUCKY = "lucky"
    NO = "no"
    PICK_UP = "pick-up"
    SHUFFLE = "shuffle"
    SPLASH = "splash"
    WELL_PLAYED = "well-played"
    WIN = "win"
    YOUR_TURN = "your-turn"


class Audio:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._speaker: speakers.Speaker | None = None
        self._system: system_voice.SystemVoice | None = None  # for whatever has no clip
        self._has_own_words = False
        self._lines: deque[Clip | Words] = deque()
        self._talking = 0.0  # seconds left of the line being spoken

    def open(self) -> None:
        """Begins to look for a device, and returns at once."""
        self._speaker = speakers.Speaker()

    def close(self) -> bool:
        """False if a device has hung."""
        speaker, self._speaker = self._speaker, None
        self._follow_language()
        return speaker is None or speaker.close()

    @property
    def has_device(self) -> bool:
        return self._speaker is not None and self._speaker.is_ready

    @property
    def is_talking(self) -> bool:
        return self._talking > 0 or bool(self._system and self._system.is_talking)

    @property
    def has_a_voice(self) -> bool:
        """For the language in use. It is taken to have one until the system has answered."""
        return language() in RECORDED or self._system is None or self._system.is_there is not False

    def play(self, effect: Effect, volume: int | None = None) -> None:
        """`volume` is for trying one that is not saved yet."""
        if self._speaker and (gain := self._volume if volume is None else self._gain(volume)):
            take = f"-{random.randint(1, _DEAL_TAKES)}" if effect is Effect.DEAL else ""
            # Effects are quieter under the voice, which also keeps their sum from clipping.
            self._speaker.play(SOUNDS / f"{effect}{take}.wav", gain * (0.5 if self.is_talking else 1))

    def expect(self, line: Clip | Words) -> None:
        """For a line with no clip, this begins the search for the system's speech."""
        self._has_own_words |= isinstance(line, Words)

    def can_say(self, line: Clip | Words) -> bool:
        is_recorded = language() in RECORDED and not isinstance(line, Words)
        return bool(self._volume and (is_recorded or (self._system and self._system.is_there)))

    def say(self, line: Clip | Words) -> None:
        """The line waits its turn, so the voice never talks over itself."""
        if self._volume:
            self.expect(line)
            self._follow_language()
            self._lines.append(line)
            self.update(0)

    def hush(self) -> None:
        self._lines.clear()
        self._talking = 0
        if self._speaker:
            self._speaker.hush()
        if self._system:
            self._system.hush()

    def update(self, seconds: float) -> None:
        self._talking = max(0, self._talking - seconds)
        self._follow_language()
        if not (self._speaker and self._lines) or self.is_talking:
            return
        line = self._lines.popleft()
        if isinstance(line, Words):
            assert self._system
            self._system.say(line.text, self._volume)
        elif language() in RECORDED:
            self._speaker.say(file := SOUNDS / "voice" / language() / f"{line}.ogg", self._volume)
            self._talking = length_of(file) + _BREATH
        elif self._system:
            self._system.say_line(line, self._volume)

    def _follow_language(self) -> None:
        is_needed = self._has_own_words or language() not in RECORDED
        wanted = language() if self._speaker and is_needed else None
        if wanted != (self._system.language if self._system else None):
            if self._system or wanted not in RECORDED:
                self.hush()
            if self._system:
                self._system.close()
            self._system = system_voice.SystemVoice(wanted) if wanted else None

    @property
    def _volume(self) -> float:
        settings = self._settings()
        return 0 if settings.muted else self._gain(settings.volume)

    def _gain(self, volume: int) -> float:
        return float((volume / LOUDEST) ** 1.5) if self.has_device else 0


def length_of(ogg: Path) -> float:
    """In seconds, without decoding it: the header has the rate, and the last page the count of samples."""
    data = ogg.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS\0") + 6)
    return float(samples / rate)
