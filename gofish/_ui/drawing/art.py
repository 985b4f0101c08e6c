"""Pictures and shapes, each drawn from SVG at the size it is shown."""

from io import BytesIO
from itertools import product

import pygame
from pygame import Surface

from gofish._base.assets import IMAGES
from gofish._text import pictures
from gofish._ui.drawing.cache import CACHE
from gofish._ui.theme import Colour

Size = tuple[int, int]
_SLICE = 32


def load(name: str, size: Size) -> Surface:
    """The picture as large as fits in `size`, in its own proportions."""
    is_a_file = not name.startswith(("emoji/", "clock/", "fraction/"))
    source = BytesIO((IMAGES / f"{name}.svg").read_bytes() if is_a_file else pictures.svg_of(name))
    return pygame.image.load_sized_svg(source, (max(2, size[0]), max(2, size[1])))


@CACHE.keep
def picture(name: str, size: Size, tint: Colour | None = None) -> Surface:
    surface = load(name, size).convert_alpha()
    if tint:
        surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@CACHE.keep
def mirrored(name: str, size: Size, tint: Colour | None) -> Surface:
    return pygame.transform.flip(picture(name, size, tint), True, False)


def filling(name: str, size: Size) -> Surface:
    """The picture made to fill `size`, whatever its own proportions."""
    heading, body = (IMAGES / f"{name}.svg").read_text(encoding="utf-8").split(">", 1)
    across, down = map(float, heading.split('viewBox="0 0 ')[1].split('"')[0].split())
    return drawn(
        f'<g transform="scale({size[0] / across} {size[1] / down})">{body.replace("</svg>", "</g>")}', size
    )


stretched = CACHE.keep(filling)


def bent(name: str, size: Size, bend: int) -> Surface:
    """A frond whose tip leans that many pixels aside. It is quicker to make than it is worth keeping."""
    upright = picture(name, size)
    surface, top = Surface(upright.size, pygame.SRCALPHA), 0
    for shift in range(abs(bend), -1, -1):
        # The lean grows with the square of the height.
        foot = round(upright.height * (1 - (max(0, shift - 0.5) / max(1, abs(bend))) ** 0.5))
        area = 0, top, upright.width, foot - top
        surface.blit(upright, (shift if bend > 0 else -shift, top), area, pygame.BLEND_RGBA_MAX)
        top = foot
    return surface


@CACHE.keep
def halo(side: int, colour: Colour) -> Surface:
    """It has no edges to keep sharp, so it is drawn small and blurred up."""
    tone = f'stop-color="#{bytes(colour[:3]).hex()}"'
    stops = "".join(
        f'<stop offset="{offset}" {tone} stop-opacity="{share * colour[3] / 255:.2f}"/>'
        for offset, share in ((0.45, 1), (0.72, 0.42), (0.98, 0))
    )
    circle = 'gradientUnits="userSpaceOnUse" cx="32" cy="32" r="32"'
    light = f'<radialGradient id="h" {circle}>{stops}</radialGradient>'
    small = drawn(f'<defs>{light}</defs><rect width="64" height="64" fill="url(#h)"/>', (64, 64))
    return pygame.transform.smoothscale(small, (side, side))


def icon_png(side: int) -> bytes:
    file = BytesIO()
    pygame.image.save(load("icon", (side, side)), file, "icon.png")
    return file.getvalue()


def paint(kind: str, colour: Colour) -> str:
    """SVG attributes for a fill or a stroke. Eight-digit colours would lose their alpha."""
    return f'{kind}="#{bytes(colour[:3]).hex()}" {kind}-opacity="{colour[3] / 255:.3f}"'


def drawn(body: str, size: Size, view: tuple[float, float] | None = None) -> Surface:
    across, down = view or size
    svg = f'<svg width="{size[0]}" height="{size[1]}" viewBox="0 0 {across} {down}">{body}</svg>'
    return pygame.image.load(BytesIO(svg.encode()), "shape.svg").convert_alpha()


shape = CACHE.keep(drawn)


def rounded(size: Size, radius: int, fill: Colour, edge: Colour | None, thickness: int) -> Surface:
    """A rounded plate. Only its corners are rasterised, which keeps a large one quick."""
    corner = min(radius, (min(size) - 1) // 2)
    tile, surface = _corners(corner, fill, edge, thickness), Surface(size, pygame.SRCALPHA)
    spans = [
        (
            (0, corner, 0, corner),
            (corner, 1, corner, side - 2 * corner),
            (corner + 1, corner, side - corner, corner),
        )
        for side in size
    ]
    for (x, w, to_x, to_w), (y, h, to_y, to_h) in product(*spans):
        if (w, h) == (1, 1):
            surface.fill(tile.get_at((x, y)), (to_x, to_y, to_w, to_h))
        elif w and h:
            pygame.transform.scale(
                tile.subsurface(x, y, w, h), (to_w, to_h), surface.subsurface(to_x, to_y, to_w, to_h)
            )
    return surface


plate = CACHE.keep(rounded)


def tall_plate(size: Size, radius: int, fill: Colour, edge: Colour | None, thickness: int) -> list[Surface]:
    """The same plate in slices from the top down. The middle ones are one surface, so a page costs little."""
    whole, rest = divmod(size[1] - 2 * radius, _SLICE)
    spans = [(0, radius), *[(radius, _SLICE)] * whole, (radius, rest), (radius + _SLICE, radius)]
    return [_slice(size[0], span, radius, fill, edge, thickness) for span in spans if span[1]]


@CACHE.keep
def _slice(width: int, span: Size, radius: int, fill: Colour, edge: Colour | None, thickness: int) -> Surface:
    short = rounded((width, 2 * radius + _SLICE), radius, fill, edge, thickness)
    return short.subsurface(0, span[0], width, span[1]).copy()


@CACHE.keep
def _corners(radius: int, fill: Colour, edge: Colour | None, thickness: int) -> Surface:
    side, inset = 2 * radius + 1, thickness / 2 if edge else 0
    stroke = f'{paint("stroke", edge)} stroke-width="{thickness}"' if edge else ""
    box = f'x="{inset}" y="{inset}" width="{side - 2 * inset}" height="{side - 2 * inset}"'
    return drawn(f'<rect {box} rx="{max(0, radius - inset)}" {paint("fill", fill)} {stroke}/>', (side, side))
