"""Sound effects and the voice. With no sound device, all of it is silent and takes no time."""

import random
from collections import deque
from collections.abc import Callable
from enum import StrEnum
from io import BytesIO

import pygame

from gofish._assets import SOUNDS
from gofish._settings import LOUDEST, Settings
from gofish._words.spoken import Clip

_DEAL_TAKES = 4
_BREATH = 0.06  # seconds between two lines


class Effect(StrEnum):
    """Its value names its file."""

    BOOK = "book"
    DEAL = "deal"
    DROP = "drop"
    HAND_OVER = "hand-over"
    LUCKY = "lucky"
    NO = "no"
    PICK_UP = "pick-up"
    SHUFFLE = "shuffle"
    SPLASH = "splash"
    WIN = "win"
    YOUR_TURN = "your-turn"


class Audio:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._voice: pygame.mixer.Channel | None = None
        self._effects: dict[str, pygame.Sound] = {}
        self._lines: deque[Clip] = deque()
        self._talking = 0.0  # seconds left of the line being spoken

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, -16, 1, 1024, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_reserved(1)
        self._voice = pygame.mixer.Channel(0)

    @property
    def is_talking(self) -> bool:
        return self._talking > 0

    def play(self, effect: Effect) -> None:
        if not self._volume:
            return
        file = f"{effect}-{random.randint(1, _DEAL_TAKES)}.wav" if effect is Effect.DEAL else f"{effect}.wav"
        if file not in self._effects:
            self._effects[file] = _load(file)
        # Effects are quieter under the voice, which also keeps their sum from clipping.
        self._effects[file].set_volume(self._volume * (0.5 if self.is_talking else 1))
        self._effects[file].play()

    def say(self, line: Clip) -> None:
        """The line waits its turn, so the voice never talks over itself."""
        if self._volume:
            self._lines.append(line)
            self.update(0)

    def hush(self) -> None:
        self._lines.clear()
        self._talking = 0
        if self._voice:
            self._voice.fadeout(40)

    def update(self, seconds: float) -> None:
        self._talking = max(0, self._talking - seconds)
        if self._voice and self._lines and not self.is_talking:
            clip = _load(f"voice/{self._lines.popleft()}.ogg")
            clip.set_volume(self._volume)
            self._voice.play(clip)
            self._talking = clip.get_length() + _BREATH

    @property
    def _volume(self) -> float:
        settings = self._settings()
        return 0 if settings.muted or not self._voice else float((settings.volume / LOUDEST) ** 1.5)


def _load(name: str) -> pygame.Sound:
    return pygame.Sound(BytesIO((SOUNDS / name).read_bytes()))
