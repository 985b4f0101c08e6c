"""The ways to draw a run of letters: from a font, as colour emoji, or as boxes for want of either."""

from functools import lru_cache
from typing import Protocol

import pygame
from pygame import Surface

from gofish._ui.drawing.fonts import EMOJI_SIZE, PLAIN, RIGHT_TO_LEFT, Typeface, Use, is_drawn, outlines
from gofish._ui.theme import Colour


class Pen(Protocol):
    def width(self, text: str) -> int: ...

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        """The picture, and how far down it the baseline is."""


@lru_cache(maxsize=32)
def pen(typeface: Typeface, size: int) -> Pen:
    if typeface.use is Use.MISSING:
        return _Boxes(size)
    if typeface.use is Use.EMOJI:
        return _Emoji(typeface, size)
    return _Weighted(typeface, size) if typeface.weight else _Letters(typeface, size)


class _Letters:
    def __init__(self, typeface: Typeface, size: int) -> None:
        self._font = pygame.Font(typeface.path, size)
        if typeface.script:
            self._font.set_script(typeface.script)
            if typeface.script in RIGHT_TO_LEFT:
                self._font.set_direction(pygame.DIRECTION_RTL)

    def width(self, text: str) -> int:
        return self._font.size(text)[0]

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        tallest = max((metrics[3] for metrics in self._font.metrics(text) if metrics), default=0)
        return self._font.render(text, True, colour), max(self._font.get_ascent(), tallest)


class _Weighted:
    """Only freetype can choose a variable font's weight. It cannot join letters, and this font need not."""

    def __init__(self, typeface: Typeface, size: int) -> None:
        self._font, self._size = outlines(typeface.path, typeface.weight), size

    def width(self, text: str) -> int:
        inked = self._font.get_rect(text, size=self._size)
        return max(0, inked.x) + inked.width + self._size // 24 if inked.width else 0

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        inked, place = self._font.render(text, colour, size=self._size)
        surface = Surface((self.width(text), inked.height), pygame.SRCALPHA)
        surface.blit(inked, (max(0, place.x), 0))
        return surface, place.y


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
        self._size, self._digits = size, pen(PLAIN, max(1, round(size * 0.38)))

    def width(self, text: str) -> int:
        return self._size * sum(map(is_drawn, text))

    def draw(self, text: str, colour: Colour) -> tuple[Surface, int]:
        size, surface = self._size, Surface((self.width(text), self._size), pygame.SRCALPHA)
        for place, letter in enumerate(filter(is_drawn, text)):
            box, code = pygame.Rect(place * size + 1, 0, size - 2, size), f"{ord(letter):04X}"
            pygame.draw.rect(surface, colour, box, max(1, size // 24), size // 8)
            for digits, down in ((code[: len(code) // 2], 0.3), (code[len(code) // 2 :], 0.7)):
                drawn, _baseline = self._digits.draw(digits, colour)
                surface.blit(drawn, drawn.get_rect(center=(box.centerx, size * down)))
        return surface, round(size * 0.85)
