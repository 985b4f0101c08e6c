"""The backdrop: the open sea, or the home of one of the characters."""

from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from gofish._rules.seats import Avatar
from gofish._ui.drawing import art


class Water(NamedTuple):
    middle: str
    outer: str
    has_light: bool = True  # from above
    has_kelp: bool = True


WATERS = {
    None: Water("#1b93a3", "#0a3552"),
    Avatar.AXOLOTL: Water("#1f8a68", "#0a3828"),
    Avatar.PUFFERFISH: Water("#168cb8", "#0b3262"),
    Avatar.PARROT: Water("#1c7c80", "#0c2c3a"),
    Avatar.WALRUS: Water("#3384be", "#10305c", has_kelp=False),
    Avatar.FLAMINGO: Water("#9a4c7c", "#331a4c", has_light=False, has_kelp=False),
    Avatar.ANGLERFISH: Water("#2a246c", "#08071f", has_light=False, has_kelp=False),
}


def part_of(home: Avatar | None, name: str) -> str:
    """The picture of its pond, its sand and so on."""
    return f"homes/{home}/{name}" if home else f"scene/{name}"


def backdrop(home: Avatar | None, size: art.Size, scale: float) -> Surface:
    middle, outer, has_light, _has_kelp = WATERS[home]
    stops = f'<stop offset="0" stop-color="{middle}"/><stop offset="1" stop-color="{outer}"/>'
    circle = 'gradientUnits="userSpaceOnUse" cx="64" cy="58" r="84"'
    glow = f'<radialGradient id="w" {circle}>{stops}</radialGradient>'
    water = art.drawn(f'<defs>{glow}</defs><rect width="128" height="128" fill="url(#w)"/>', (128, 128))
    # Water, light and distance have no edges to keep sharp, so they are drawn small and blurred up.
    water = pygame.transform.smoothscale(water.convert(), (size[0] // 4 + 1, size[1] // 4 + 1))
    if home:
        water.blit(art.filling(part_of(home, "far"), water.size))
    if has_light:
        light = art.load("scene/light", (round(240 * scale), round(150 * scale))).convert_alpha()
        water.blit(light, light.get_rect(midtop=water.get_rect().midtop))
    surface, whole = pygame.transform.smoothscale(water, size), Rect((0, 0), size)

    def scenery(name: str, across: int, down: int) -> Surface:
        return art.load(part_of(home, name), (round(across * scale), round(down * scale))).convert_alpha()

    sand = scenery("sand", 800, 120)
    # The last column and row of a scaled picture may be part empty, and would show as a seam.
    sand = sand.subsurface(0, 0, sand.width - 1, sand.height - 1)
    for x in range(0, whole.width, sand.width):
        surface.blit(sand, (x, whole.height - sand.height))
    left, right = scenery("left", 260, 420), scenery("right", 260, 420)
    surface.blit(left, left.get_rect(bottomleft=(0, whole.bottom + 1)))
    surface.blit(right, right.get_rect(bottomright=(whole.right + 1, whole.bottom + 1)))
    return surface
