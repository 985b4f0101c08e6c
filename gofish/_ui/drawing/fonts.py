"""Choosing a font for each run of letters. pygame does not fall back by itself."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from enum import Enum, IntEnum, auto
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import freetype

from gofish._base.font_files import BODY, HEADING, LEARNER, SPARE
from gofish._ui.drawing import bidi

_SPARE_BOLD = str(Path(pygame.__file__).with_name("freesansbold.ttf"))
_SEMI_BOLD, _BLACK = 5, 8  # among the body font's named weights

# Tried first among the system's fonts, since each covers many scripts and looks at home.
_WIDE_RANGING = ("notosans", "dejavusans", "segoeui", "microsoftyahei", "pingfang", "hiragino", "arial")
# Scripts whose letters change shape or order, and the tags that make the shaper do it.
_SCRIPTS = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
}
RIGHT_TO_LEFT = ("Arab", "Hebr")
_WORD = re.compile(
    r"[!-&(-/:-@]+ *|[\u0660-\u0669\u06f0-\u06f9]+|[^ !-&(-/:-@\u0660-\u0669\u06f0-\u06f9]+| +"
)

EMOJI_SIZE = 109  # the only size of Linux's usual colour font


class Lettering(IntEnum):
    """The kind of type that a text is set in."""

    BODY = 0
    HEADING = 1
    LEARNER = 2  # for a deck's words


class Use(Enum):
    LETTERS = auto()
    EMOJI = auto()
    MISSING = auto()  # no font on this computer has the letters


class Typeface(NamedTuple):
    path: str
    script: str = ""
    use: Use = Use.LETTERS
    weight: int = 0  # a variable font's named one, from 1


PLAIN = Typeface(BODY, weight=_SEMI_BOLD)
_FONTS = {  # each style's, in the order tried
    Lettering.BODY: (PLAIN, Typeface(SPARE)),
    Lettering.HEADING: (
        Typeface(HEADING),
        Typeface(BODY, weight=_BLACK),
        Typeface(_SPARE_BOLD),
        Typeface(SPARE),
    ),
    Lettering.LEARNER: (Typeface(LEARNER), PLAIN, Typeface(SPARE)),
}
_WITH_SERIFS = Typeface(SPARE)  # on its capital I, which in the other fonts could be a small L
_NO_FONT = Typeface("", use=Use.MISSING)


def can_draw(text: str) -> bool:
    return all(typeface != _NO_FONT for typeface, _ in runs(text, Lettering.HEADING))


def is_drawn(letter: str) -> bool:
    """False for a joiner or a variation selector, which only alters its neighbours."""
    return unicodedata.category(letter) != "Cf" and not "\ufe00" <= letter <= "\ufe0f"


def runs(text: str, style: Lettering, whole: str = "") -> list[tuple[Typeface, str]]:
    """The text in pieces, each with the first font that has all its letters. It may be a line of `whole`."""
    if (whole := whole or text).isascii() and "I" not in text:
        return [(_FONTS[style][0], text)]
    if not any(unicodedata.bidirectional(letter) in ("R", "AL", "AN") for letter in whole):
        return _runs(text, style)
    # The pieces go from left to right, but the shaper needs each one's letters in reading order.
    in_sight = _runs(bidi.in_sight(text, whole), style)
    return [(face, bidi.turned_round(run) if face.script in RIGHT_TO_LEFT else run) for face, run in in_sight]


def _runs(text: str, style: Lettering) -> list[tuple[Typeface, str]]:
    pieces: list[tuple[Typeface, str]] = []
    words = _WORD.findall(text)
    for word in words:
        is_a_bare_i = word == "“I”" or (word == "I" and (style is Lettering.LEARNER or text == word))
        face = _WITH_SERIFS if is_a_bare_i else _face_for(word, style)
        parts = (
            [(face, word)]
            if face
            else [(_face_for(letter, style) or _NO_FONT, letter) for letter in word if is_drawn(letter)]
        )
        # A space between two words of one script stays in their run, or right-to-left words would swap.
        if len(pieces) > 1 and pieces[-1][1].isspace() and pieces[-2][0] == parts[0][0]:
            pieces[-1] = (parts[0][0], pieces[-1][1])
        pieces += parts
    return [(face, "".join(part for _, part in run)) for face, run in groupby(pieces, lambda piece: piece[0])]


@lru_cache(maxsize=512)
def _face_for(word: str, style: Lettering) -> Typeface | None:
    letters = "".join(filter(is_drawn, word))
    scripts = (_SCRIPTS.get(unicodedata.name(each, "?").split()[0]) for each in letters if not each.isdigit())
    script = next(filter(None, scripts), "")
    for face in _FONTS[style]:
        if _has(face, letters):
            return face._replace(script=script)
    if all(map(_is_emoji, letters)) and (emoji := _emoji_font(letters)):
        return Typeface(emoji, use=Use.EMOJI)
    for letter in letters:
        if not letter.isascii() and (system := _system_font(letter)) and _has(Typeface(system), letters):
            return Typeface(system, script)
    return None


@lru_cache(maxsize=512)
def _system_font(letter: str) -> str | None:
    return next((path for path in _system_fonts() if _has(Typeface(path), letter)), None)


@cache
def _system_fonts() -> list[str]:
    def liking(name: str) -> tuple[int, int]:
        return next((n for n, liked in enumerate(_WIDE_RANGING) if name.startswith(liked)), 99), len(name)

    names: Iterator[str] = (
        name for name in sorted(pygame.font.get_fonts(), key=liking) if "emoji" not in name
    )
    return list(filter(None, map(pygame.font.match_font, names)))


def _is_emoji(letter: str) -> bool:
    return letter >= "\u231a" and unicodedata.category(letter) in ("So", "Sk", "Cn")


def _emoji_font(letters: str) -> str | None:
    """freetype cannot measure a colour font, so each letter is drawn, and compared with one that none has."""
    for path in filter(
        None, (pygame.font.match_font(name) for name in pygame.font.get_fonts() if "emoji" in name)
    ):
        with suppress(OSError, pygame.error):
            font = pygame.Font(path, EMOJI_SIZE)
            missing = _pixels(font, "\U0010fffd")
            if all(_pixels(font, letter) not in (b"", missing) for letter in letters):
                return path
    return None


def _pixels(font: pygame.Font, letter: str) -> bytes:
    if not font.size(letter)[0]:
        return b""
    drawn = font.render(letter, True, "white")
    return pygame.image.tobytes(drawn, "RGBA") if drawn.get_bounding_rect() else b""


def _has(face: Typeface, letters: str) -> bool:
    # Font.metrics answers for a missing letter as if it were there; only freetype says None.
    # It keeps just two faces open, so the weight that will be drawn is the one to ask.
    try:
        return None not in outlines(face.path, face.weight).get_metrics(letters, size=12)
    except (OSError, ValueError, pygame.error):
        return False


@lru_cache(maxsize=8)
def outlines(path: str, weight: int) -> freetype.Font:
    freetype.init()
    return freetype.Font(path, font_index=weight << 16)
