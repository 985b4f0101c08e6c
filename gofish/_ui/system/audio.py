"""Sound effects and the voice. With no sound device, all of it is silent and takes no time."""

import random
import struct
from collections import deque
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

from gofish._base.assets import SOUNDS
from gofish._base.language import language
from gofish._decks import recordings
from gofish._family.people import Household
from gofish._family.settings import LOUDEST
from gofish._text.voice import RECORDED, Recording, Spoken, Words
from gofish._ui.system import microphone as microphones
from gofish._ui.system import speaker as speakers
from gofish._ui.system import system_voice

_DEAL_TAKES, _SOUNDS_OF_A_HOME = 4, 3
_FAR_AWAY = 0.3  # of the volume
_BREATH = 0.06  # seconds between two lines


class Effect(StrEnum):
    """Its value names its file."""

    BLIP = "blip"
    BOOK = "book"
    DEAL = "deal"
    DROP = "drop"
    HAND_OVER = "hand-over"
    LUCKY = "lucky"
    MUNCH = "munch"
    NO = "no"
    PICK_UP = "pick-up"
    SHUFFLE = "shuffle"
    SPLASH = "splash"
    WELL_PLAYED = "well-played"
    WIN = "win"
    YOUR_TURN = "your-turn"


class Audio:
    def __init__(self, household: Household) -> None:
        self._household = household
        self._speaker: speakers.Speaker | None = None
        self._voices: dict[str, system_voice.SystemVoice] = {}  # by language, for whatever has no clip
        self._lines: deque[Spoken] = deque()
        self._from_homes = 0  # how many of their sounds have been played
        self._talking = 0.0  # seconds left of the line being spoken

    def open(self) -> None:
        """Begins to look for a device, and returns at once."""
        self._speaker = speakers.Speaker()

    def close(self) -> bool:
        """False if a device has hung."""
        speaker, self._speaker = self._speaker, None
        while self._voices:
            self._voices.popitem()[1].close()
        return speaker is None or speaker.close()

    @property
    def has_device(self) -> bool:
        return self._speaker is not None and self._speaker.is_ready

    @property
    def is_talking(self) -> bool:
        return self._talking > 0 or any(voice.is_talking for voice in self._voices.values())

    @property
    def has_a_voice(self) -> bool:
        """For the language in use. It is taken to have one until the system has answered."""
        return language() in RECORDED or not self.lacks(language())

    def play(self, effect: Effect, volume: int | None = None) -> None:
        """`volume` is for trying one that is not saved yet."""
        if self._speaker and (gain := self._volume if volume is None else self._gain(volume)):
            take = f"-{random.randint(1, _DEAL_TAKES)}" if effect is Effect.DEAL else ""
            # Effects are quieter under the voice, which also keeps their sum from clipping.
            self._speaker.play(SOUNDS / f"{effect}{take}.wav", gain * (0.5 if self.is_talking else 1))

    def play_from(self, home: str) -> None:
        """The next of its few quiet sounds."""
        if self._speaker and self._volume:
            self._from_homes += 1
            file = SOUNDS / "homes" / f"{home}-{self._from_homes % _SOUNDS_OF_A_HOME + 1}.wav"
            self._speaker.play(file, self._volume * _FAR_AWAY)

    def lacks(self, code: str) -> bool:
        """Whether the system has no voice for that language. The first call begins the search."""
        return (voice := self._voice(code)) is not None and voice.is_there is False

    def can_say(self, line: Spoken) -> bool:
        if not self._volume:
            return False
        if isinstance(line, Recording):
            return self._file_of(line).exists()
        if not isinstance(line, Words) and language() in RECORDED:
            return True
        voice = self._voice(line.language if isinstance(line, Words) else language())
        return voice is not None and voice.can_say(line.text if isinstance(line, Words) else "")

    def say(self, line: Spoken) -> None:
        """The line waits its turn, so the voice never talks over itself."""
        if self._volume:
            self._lines.append(line)
            self.update(0)

    def play_back(self, wav: bytes) -> None:
        """A recording that is in no file yet."""
        self.hush()
        if self._speaker and self._volume:
            self._speaker.say(wav, self._volume)

    def listen(self) -> "microphones.Microphone | None":
        """Opens the microphone, until it is closed."""
        self.hush()
        return microphones.Microphone(self._speaker.do) if self._speaker else None

    def hush(self) -> None:
        self._lines.clear()
        self._talking = 0
        if self._speaker:
            self._speaker.hush()
        for voice in self._voices.values():
            voice.hush()

    def update(self, seconds: float) -> None:
        self._talking = max(0, self._talking - seconds)
        if language() not in RECORDED:
            self._voice(language())
        if not (self._speaker and self._lines) or self.is_talking:
            return
        line = self._lines.popleft()
        if isinstance(line, Words):
            if voice := self._voice(line.language):
                voice.say(line.text, self._volume)
        elif isinstance(line, Recording):
            with suppress(OSError):
                self._talking = (file := self._file_of(line)).stat().st_size / (2 * recordings.RATE) + _BREATH
                self._speaker.say(file, self._volume)
        elif language() in RECORDED:
            self._speaker.say(file := SOUNDS / "voice" / language() / f"{line}.ogg", self._volume)
            self._talking = length_of(file) + _BREATH
        elif voice := self._voice(language()):
            voice.say_line(line, self._volume)

    def _voice(self, code: str) -> "system_voice.SystemVoice | None":
        if self._speaker and code not in self._voices:
            self._voices[code] = system_voice.SystemVoice(code)
        return self._voices.get(code)

    def _file_of(self, line: Recording) -> Path:
        return self._household.decks_folder / line.deck / line.file

    @property
    def _volume(self) -> float:
        settings = self._household.settings
        return 0 if settings.muted else self._gain(settings.volume)

    def _gain(self, volume: int) -> float:
        return float((volume / LOUDEST) ** 1.5) if self.has_device else 0


def length_of(ogg: Path) -> float:
    """In seconds, without decoding it: the header has the rate, and the last page the count of samples."""
    data = ogg.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS\0") + 6)
    return float(samples / rate)
