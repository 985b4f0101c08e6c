"""The settings, as values. Each field's name is its key in settings.json."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from gofish._language import N_
from gofish._rules.cast import CHARACTERS
from gofish._rules.lineup import GameKind
from gofish._rules.options import Rules
from gofish._rules.seats import Avatar, Seat

LOUDEST = 10


class Speed(StrEnum):
    """From the slowest to the fastest."""

    RELAXED = auto()
    NORMAL = auto()
    FAST = auto()
    INSTANT = auto()


class Tip(StrEnum):
    """Something that a first game explains once. Its value is how the settings remember that."""

    ASK = "lesson-ask"
    HIT = "lesson-hit"
    MISS = "lesson-miss"
    DRY = "lesson-dry"
    LUCKY = "lesson-lucky"
    LUCKY_STRICT = "lesson-lucky-strict"
    BOOK = "lesson-book"
    PAIR = "lesson-pair"


@dataclass(frozen=True, slots=True)
class Style:
    """The voice, and the pace and hands on that a new person starts with. Little ones has its own."""

    speed: Speed = Speed.NORMAL
    voice: bool = True
    hands_on: bool = False


@dataclass(frozen=True, slots=True)
class Settings:
    game: GameKind = GameKind.CLASSIC
    rules: Rules = field(default_factory=Rules)
    seats: tuple[Seat, ...] = (
        # Translators: a nickname for a first player, of any gender, until they give their name.
        Seat(N_("Skipper"), None, Avatar.DIVER),
        CHARACTERS[Avatar.AXOLOTL],
        CHARACTERS[Avatar.PARROT],
    )
    first_seat: int = 0  # who asks first in the next game
    best_of: int = 0  # 0 leaves it to the kind of game
    style: Style = Style()
    little_style: Style = Style(speed=Speed.RELAXED, hands_on=True)
    language: str = ""  # with none, or one that the game lacks, it follows the system
    open_hands: bool = False
    show_log: bool = True
    chatter: bool = True
    plain_cards: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    screen_reader: bool = True  # used only where its extra is installed
    volume: int = 7
    muted: bool = False
    window: tuple[int, ...] = ()
    window_at: tuple[int, ...] = ()
    maximised: bool = False
    full_screen: bool = False
    lessons_seen: tuple[str, ...] = ()  # the tips that a new person is not given
    shortcut_offered: bool = False
