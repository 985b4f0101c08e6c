"""Faces as surfaces: a round portrait, or the parts of a figure, each cut to its own size."""

from functools import cache
from math import ceil

import pygame
from pygame import Rect, Surface

from gofish._base import faces
from gofish._base.faces import Mood
from gofish._rules.seats import Avatar
from gofish._ui.drawing import art
from gofish._ui.drawing.cache import CACHE

WIDTH, HEIGHT = 200, 240  # of the page that the parts are drawn on
_ROUGH = 4  # times smaller, to find where on the page a part is


@CACHE.keep
def portrait(avatar: Avatar, mood: Mood, side: int) -> Surface:
    surface = art.drawn(faces.portrait(avatar, mood), (side, side), (WIDTH, WIDTH))
    disc = art.shape('<circle cx="1" cy="1" r="1" fill="#fff"/>', (side, side), (2, 2))
    surface.blit(disc, special_flags=pygame.BLEND_RGBA_MIN)
    return surface


def place_of(avatar: Avatar, name: str, width: int) -> Rect:
    """In pixels from the corner of a figure that wide."""
    found, scale = _bounds(avatar, name), width / WIDTH
    return Rect(int(found.x * scale), int(found.y * scale), ceil(found.w * scale), ceil(found.h * scale))


@CACHE.keep
def part(avatar: Avatar, name: str, width: int, *, mirrored: bool = False) -> Surface:
    if mirrored:
        return pygame.transform.flip(part(avatar, name, width), True, False)
    place = place_of(avatar, name, width)
    moved = f'<g transform="translate({-place.x} {-place.y}) scale({width / WIDTH})">'
    return art.drawn(f"{moved}{faces.parts(avatar)[name]}</g>", place.size)


@cache
def _bounds(avatar: Avatar, name: str) -> Rect:
    page = Rect(0, 0, WIDTH, HEIGHT)
    if name == "body":
        return page
    rough = art.drawn(faces.parts(avatar)[name], (WIDTH // _ROUGH, HEIGHT // _ROUGH), page.size)
    return Rect([side * _ROUGH for side in rough.get_bounding_rect().inflate(2, 2)]).clip(page)
