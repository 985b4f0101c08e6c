"""Which file in images/ each picture is. These are ids, and never shown or translated."""

from enum import StrEnum

from gofish._rules.cards import Rank


class Icon(StrEnum):
    AGAIN = "icons/again"
    BACK = "icons/back"
    BIN = "icons/bin"
    CARDS = "icons/cards"
    CHART = "icons/chart"
    CHECK = "icons/check"
    CLOSE = "icons/close"
    COMPUTER = "icons/computer"
    EYE = "icons/eye"
    EYE_SHUT = "icons/eye-shut"
    GLOBE = "icons/globe"
    GUEST = "icons/guest"
    HEART = "icons/heart"
    HELP = "icons/help"
    HINT = "icons/hint"
    HOME = "icons/home"
    HOOK = "icons/hook"
    LOCK = "icons/lock"
    LOG = "icons/log"
    MAP = "icons/map"
    MENU = "icons/menu"
    MICROPHONE = "icons/microphone"
    MOON = "icons/moon"
    MUTE = "icons/mute"
    NEXT = "icons/next"
    PASTE = "icons/paste"
    PAUSE = "icons/pause"
    PENCIL = "icons/pencil"
    PEOPLE = "icons/people"
    PHONE = "icons/phone"
    PLAY = "icons/play"
    PLUS = "icons/plus"
    PRINT = "icons/print"
    RUB_OUT = "icons/rub-out"
    SETTINGS = "icons/settings"
    SHARE = "icons/share"
    SKIP = "icons/skip"
    SOUND = "icons/sound"
    STAR = "icons/star"
    TANK = "icons/tank"


class Art(StrEnum):
    TITLE = "title"
    TITLE_WORDS = "title-words"
    LITTLE_ONES = "little-ones"
    POINTER = "pointer"
    TROPHY = "trophy"
    POND = "scene/pond"
    LEDGE = "scene/ledge"
    TABLE = "scene/table"
    CHAIR = "scene/chair"
    MINNOW = "scene/minnow"
    TANK = "scene/tank"
    STONE = "scene/stone"
    MAP = "scene/map"
    BOAT = "scene/boat"


FACING_RIGHT = frozenset(map(Rank, ("4", "6", "7", "J", "Q", "K")))  # so they turn round to swim left
COURT = {Rank.JACK: "cards/jack", Rank.QUEEN: "cards/queen", Rank.KING: "cards/king"}
SUITS = {"C": "cards/clubs", "D": "cards/diamonds", "H": "cards/hearts", "S": "cards/spades"}
