"""Why an ask was chosen, as facts. The opponents make these, and _words puts them into sentences."""

from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.asks import Ask


class Why(Enum):
    GUESS = auto()
    JUST_ASKED = auto()
    ASKED = auto()
    ONLY_HOLDER = auto()
    LIKELIEST = auto()
    HOLDS_BACK = auto()
    NO_SECRET = auto()
    ONE_SHORT = auto()
    HALF_WAY = auto()
    LONG_GAME = auto()


class Reason(NamedTuple):
    why: Why
    ask: Ask
    chance: float  # of a hit
    kept: Ask | None = None  # the sure ask that is held back
