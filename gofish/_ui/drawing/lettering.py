"""Fitting text to a box: wrap it, then shrink it, and only then cut it short."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

import pygame

from gofish._base.names import printable
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.fonts import Lettering, runs
from gofish._ui.drawing.pens import pen
from gofish._ui.theme import CREAM, Colour

_LEADING = 1.22
_BASELINE = 0.96
_SPACE = re.compile(r"(?<!«) (?![!?:;%»])")  # where a line may break: French puts a space before these
# These two would cost the start 4 ms to compile, and only a broken word needs them.
_SYLLABLE = r"(?<=\w\w)(sch|[cpst]h|[^\Waeiouyäöüаеєиіїоуюя](?<!ch|ph|sh|th))[aeiouyäöüаеєиіїоуюя]\w"
_HAS_NO_SPACES = "[\u0e00-\u109f\u1780-\u17ff\u2e80-\ud7ff]"  # Thai, Chinese and the like


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    size: int
    style: Lettering
    is_cut: bool = False


@lru_cache(maxsize=1024)
def width_of(text: str, size: int, style: Lettering) -> int:
    return sum(pen(face, size).width(run) for face, run in runs(printable(text), style))


@lru_cache(maxsize=256)
def fit(text: str, room: tuple[int, int], size: int, smallest: int, style: Lettering) -> Fitted:
    width, height = room
    words = _SPACE.split(" ".join(printable(text).split())) if text.strip() else []
    sizes = [*range(size, smallest, -max(1, size // 14)), smallest]
    # One line a little smaller reads better than two.
    least = size * (0.9 if style is Lettering.BODY else 0.8 if len(words) > 4 else 0.68)
    for smaller in (smaller for smaller in sizes if smaller >= least):
        if width_of(whole := " ".join(words), smaller, style) <= width and smaller * _LEADING <= height + 2:
            return Fitted((whole,), smaller, style)
    for may_split in (False, True):
        for size in sizes:
            if may_split or all(width_of(word, size, style) <= width for word in words):
                lines = _wrapped(words, width, size, style)
                if len(lines) * size * _LEADING <= height + 2:
                    return Fitted(
                        _evened(lines, width, size, style) if not may_split else tuple(lines), size, style
                    )
    lines = lines[: max(1, int(height / (size * _LEADING)))]
    while lines and lines[-1] and width_of(lines[-1] + "…", size, style) > width:
        lines[-1] = lines[-1][:-1]
    return Fitted((*lines[:-1], "".join(lines[-1:]) + "…"), size, style, is_cut=True)


@CACHE.keep
def letters(fitted: Fitted, colour: Colour, align: float) -> pygame.Surface:
    """`align` is 0 for left, 0.5 for centred and 1 for right."""
    size, step = fitted.size, fitted.size * _LEADING
    widths = [width_of(line, size, fitted.style) for line in fitted.lines]
    # Room above and below, for stacked accents and deep tails.
    margin = size // 5
    surface = pygame.Surface(
        (max(widths, default=0), round(step * len(widths)) + 2 * margin), pygame.SRCALPHA
    )
    for number, line in enumerate(fitted.lines):
        x = round((surface.width - widths[number]) * align)
        for face, run in runs(line, fitted.style, "".join(fitted.lines)):
            # pygame raises on text of no width, such as a lone joiner.
            if pen(face, size).width(run):
                drawn, baseline = pen(face, size).draw(run, colour)
                surface.blit(drawn, (x, round(margin + step * number + size * _BASELINE - baseline)))
                x += drawn.width
    return surface


def _evened(lines: list[str], width: int, size: int, style: Lettering) -> tuple[str, ...]:
    """Two lines of about one length, rather than a word left by itself or a number parted from its noun."""
    if len(lines) != 2:
        return tuple(lines)
    words = _SPACE.split(" ".join(lines))
    # The break does the work of a dot between two parts.
    splits = [
        (" ".join(words[:cut]).removesuffix(" ·"), " ".join(words[cut:])) for cut in range(1, len(words))
    ]
    widths = {split: max(width_of(line, size, style) for line in split) for split in splits}

    def badness(split: tuple[str, str]) -> tuple[bool, bool, int]:
        return widths[split] > width, split[0][-1].isdigit() or split[1][0] == "·", widths[split]

    return min(splits, key=badness)


def _wrapped(words: list[str], width: int, size: int, style: Lettering) -> list[str]:
    lines: list[str] = []
    for word in words:
        if lines and width_of(f"{lines[-1]} {word}", size, style) <= width:
            lines[-1] += f" {word}"
        elif width_of(word, size, style) <= width:
            lines.append(word)
        else:
            lines += _broken(word, width, size, style)
    return lines


def _broken(word: str, width: int, size: int, style: Lettering) -> list[str]:
    """Into hyphenated parts of about one length, at a hyphen or a syllable's start if one is near."""
    hyphen = "" if re.search(_HAS_NO_SPACES, word) else "-"
    parts: list[str] = []
    while (whole := width_of(word, size, style)) > width and len(word) > 1:
        ends = [end for end in range(1, len(word)) if not unicodedata.category(word[end]).startswith("M")]
        fitting = [end for end in ends[:60] if width_of(word[:end] + hyphen, size, style) <= width] or [1]
        aim = len(word) / math.ceil(whole / (width * 0.9))

        def badness(end: int, word: str = word, aim: float = aim) -> float:
            return abs(end - aim) - (
                8 if word[end - 1] in "-/" else 2.5 * bool(re.compile(_SYLLABLE).match(word, end))
            )

        end = min(fitting, key=badness)
        parts.append(word[:end] + hyphen * (word[end - 1] not in "-/"))
        word = word[end:]
    return [*parts, word]


_OUTLINE, _DEPTH = (10, 48, 72, 255), (240, 132, 100, 255)
_STAMPS = 16  # round a circle, for the outline


@CACHE.keep
def wordmark(name: str, room: tuple[int, int]) -> pygame.Surface:
    """The game's name in any language, in the manner of the title's picture."""
    width, height = room
    edge = max(1, height // 22)
    tallest = max(1, round(height * 0.82))
    size = max(
        1, min(tallest, tallest * (width - 2 * edge) // max(1, width_of(name, tallest, Lettering.HEADING)))
    )
    fitted = Fitted((name,), size, Lettering.HEADING)
    white = letters(fitted, (255, 255, 255, 255), 0.5)
    outline, depth, face = (white.copy() for _layer in range(3))
    for layer, colour in ((outline, _OUTLINE), (depth, _DEPTH), (face, CREAM)):
        layer.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    surface = pygame.Surface((outline.width + 2 * edge, outline.height + 3 * edge), pygame.SRCALPHA)
    for step in range(_STAMPS):
        across, down = math.cos(angle := step * math.tau / _STAMPS), math.sin(angle)
        place = edge * (1 + across), edge * (1 + down + (down > 0))
        surface.blit(outline, place, special_flags=pygame.BLEND_RGBA_MAX)
    surface.blit(depth, (edge, 2 * edge))
    surface.blit(face, (edge, edge))
    return surface
