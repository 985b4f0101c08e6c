"""The code that a phone scans to join."""

import segno
from pygame import Surface

from gofish._ui.drawing.art import rounded
from gofish._ui.drawing.cache import CACHE


@CACHE.keep
def qr_code(text: str, side: int) -> Surface:
    """Black on white, with a whole number of pixels to each module, which cameras read best."""
    modules = [list(line) for line in segno.make(text, error="m", micro=False).matrix_iter(border=4)]
    step, surface = (
        max(1, side // len(modules)),
        rounded((side, side), side // 24, (255, 255, 255, 255), None, 0),
    )
    margin = (side - step * len(modules)) // 2
    for y, line in enumerate(modules):
        for x in (x for x, is_dark in enumerate(line) if is_dark):
            surface.fill("black", (margin + x * step, margin + y * step, step, step))
    return surface
