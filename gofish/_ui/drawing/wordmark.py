"""The game's name in any language, in the manner of the title's picture."""

import math

import pygame

from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.lettering import Fitted, letters, width_of
from gofish._ui.theme import CREAM

_OUTLINE, _DEPTH = (10, 48, 72, 255), (240, 132, 100, 255)
_STAMPS = 16  # round a circle, for the outline


@CACHE.keep
def wordmark(name: str, room: tuple[int, int]) -> pygame.Surface:
    width, height = room
    edge = max(1, height // 22)
    tallest = max(1, round(height * 0.82))
    size = max(1, min(tallest, tallest * (width - 2 * edge) // max(1, width_of(name, tallest, True))))
    fitted = Fitted((name,), size, heading=True)
    outline = letters(fitted, _OUTLINE, 0.5)
    surface = pygame.Surface((outline.width + 2 * edge, outline.height + 3 * edge), pygame.SRCALPHA)
    for step in range(_STAMPS):
        across, down = math.cos(angle := step * math.tau / _STAMPS), math.sin(angle)
        surface.blit(outline, (edge * (1 + across), edge * (1 + down + (down > 0))))
    surface.blit(letters(fitted, _DEPTH, 0.5), (edge, 2 * edge))
    surface.blit(letters(fitted, CREAM, 0.5), (edge, edge))
    return surface
