"""Three ways to draw a run of letters: from a font, as colour emoji, or as boxes for want of either."""

from functools import cache, lru_cache
from typing import Protocol

import pygame
from pygame import Surface

from gofish._ui.drawing.fonts import BODY, EMOJI_SIZE, SPARE, Typeface, Use, is_drawn
from gofish._ui.theme import Colour

_THICKENED_FROM = 48  # pixels; smaller letters would run together


class Pen(Protocol):
    def width(self, text: str) -> int: ...

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        """The picture, and how far down it the baseline is."""


@lru_cache(maxsize=32)
def pen(typeface: Typeface, size: int) -> Pen:
    if typeface.use is Use.MISSING:
        return _Boxes(size)
    return _Emoji(typeface, size) if typeface.use is Use.EMOJI else _Letters(typeface, size)


def _open(typeface: Typeface, size: int) -> pygame.Font:
    font = pygame.Font(typeface.path, size)
    if typeface.script:
        font.set_script(typeface.script)
        if typeface.script in ("Arab", "Hebr"):
            font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _shared(typeface: Typeface) -> pygame.Font:
    """The spare font takes a whole frame to open, so one copy serves every size."""
    return _open(typeface, 20)


class _Letters:
    def __init__(self, typeface: Typeface, size: int) -> None:
        self._size = size
        self._opened = _shared(typeface) if typeface.path == SPARE else _open(typeface, size)
        self._outline: pygame.Font | None = None
        if typeface.is_thin and not typeface.script and size >= _THICKENED_FROM:
            self._outline = pygame.Font(typeface.path, size)
            self._outline.outline = size // _THICKENED_FROM

    @property
    def _font(self) -> pygame.Font:
        if self._opened.point_size != self._size:
            self._opened.point_size = self._size
        return self._opened

    def width(self, text: str) -> int:
        return (self._outline or self._font).size(text)[0]

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        tallest = max((metrics[3] for metrics in self._font.metrics(text) if metrics), default=0)
        drawn, baseline = self._font.render(text, True, colour), max(self._font.get_ascent(), tallest)
        if self._outline is None:
            return drawn, baseline
        thicker, by = self._outline.render(text, True, colour), self._outline.outline
        thicker.blit(drawn, (by, by))
        return thicker, baseline + by


class _Emoji:
    """A colour font may come in one size only, so it is drawn large and scaled."""

    def __init__(self, typeface: Typeface, size: int) -> None:
        self._font, self._height = pygame.Font(typeface.path, EMOJI_SIZE), round(size * 1.15)

    def width(self, text: str) -> int:
        width, height = self._font.size(text)
        return round(width * self._height / height)

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        large = self._font.render(text, True, colour)
        return pygame.transform.smoothscale(large, (self.width(text), self._height)), round(
            self._height * 0.8
        )


class _Boxes:
    """Each letter is a box with its code in it, so that two names still look different."""

    def __init__(self, size: int) -> None:
        self._size, self._font = size, pygame.Font(BODY, max(1, round(size * 0.38)))

    def width(self, text: str) -> int:
        return self._size * sum(map(is_drawn, text))

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        size, surface = self._size, Surface((self.width(text), self._size), pygame.SRCALPHA)
        for place, letter in enumerate(filter(is_drawn, text)):
            box, code = pygame.Rect(place * size + 1, 0, size - 2, size), f"{ord(letter):04X}"
            pygame.draw.rect(surface, colour, box, max(1, size // 24), size // 8)
            for digits, down in ((code[: len(code) // 2], 0.3), (code[len(code) // 2 :], 0.7)):
                drawn = self._font.render(digits, True, colour)
                surface.blit(drawn, drawn.get_rect(center=(box.centerx, size * down)))
        return surface, round(size * 0.85)
