"""The window, and putting frames on it. Only what differs from the last frame is painted."""

import threading
import warnings

import pygame
from pygame import Rect, Surface

from gofish._language import _
from gofish._ui.drawing import art
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.canvas import Item
from gofish._ui.geometry import Box, Point, fit_window

SMALLEST = (800, 600)
_MOST_PATCHES = 60
Places = dict[tuple[Surface, int, int], Rect]  # from the bottom of the pile up


def first_size(remembered: tuple[int, ...], desktop: tuple[int, int]) -> tuple[int, int]:
    """The last size if there was one, or else most of the desktop; never more than the desktop."""
    height = min(desktop[1] * 0.8, desktop[0] * 0.9 / 1.6)
    if desktop[0] >= 1360 and desktop[1] >= 900:
        height = max(height, 800)
    wanted = remembered or (round(height * 1.6), round(height))
    width, height = (
        max(least, min(side, most)) for least, side, most in zip(SMALLEST, wanted, desktop, strict=True)
    )
    return width, height


class Window:
    def __init__(self, remembered: tuple[int, ...]) -> None:
        pygame.display.set_caption(_("Go Fish"))
        pygame.display.set_icon(art.load("icon", (64, 64)))
        pygame.display.set_mode(
            first_size(remembered, pygame.display.get_desktop_sizes()[0]), pygame.RESIZABLE
        )
        # pygame.Window can only update all of itself, and the display module has no minimum size.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._handle = pygame.Window.from_display_module()
        self._handle.minimum_size = SMALLEST
        self.items: list[Item] = []
        self._places: Places = {}
        self._backdrop = Surface((0, 0))
        self._painter: threading.Thread | None = None
        self._needs_repaint = True

    @property
    def surface(self) -> Surface:
        surface = pygame.display.get_surface()
        assert surface is not None
        return surface

    def resize(self, size: tuple[int, int]) -> None:
        self._handle.size = size

    def fill_screen(self, on: bool) -> None:
        if on:
            self._handle.set_fullscreen(desktop=True)
        else:
            self._handle.set_windowed()

    def in_units(self, pixel: Point) -> Point:
        scale, bounds = fit_window(self.surface.size)
        return bounds.x + pixel[0] / scale, bounds.y + pixel[1] / scale

    def in_pixels(self, box: Box) -> Rect:
        scale, bounds = fit_window(self.surface.size)
        return Rect((box.x - bounds.x) * scale, (box.y - bounds.y) * scale, box.w * scale, box.h * scale)

    def invalidate(self) -> None:
        """The system has lost what was on the window."""
        self._needs_repaint = True

    def prepare(self) -> None:
        """Call before drawing a frame, to start afresh at a new size."""
        size = self.surface.size
        if size != self._backdrop.size:
            self.items, self._places, self._backdrop, self._needs_repaint = [], {}, Surface((0, 0)), True
            CACHE.reset(room=1_000_000 + size[0] * size[1] * 4)
            # SDL releases the GIL while it draws an SVG, so another core can do this beside the frame.
            self._painter = threading.Thread(target=self._paint_backdrop, args=[size])
            self._painter.start()

    def _paint_backdrop(self, size: tuple[int, int]) -> None:
        self._backdrop = art.backdrop(size, fit_window(size)[0])

    def show(self, items: list[Item]) -> None:
        if self._painter:
            self._painter.join()
            self._painter = None
        surface, rects = self.surface, [item.rect for item in items]
        places = {(picture, rect.x, rect.y): rect for picture, rect, _shows in items}
        patches = [surface.get_rect()] if self._needs_repaint else _changed(self._places, places)
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            surface.fblits([(items[n].surface, rects[n].topleft) for n in patch.collidelistall(rects)])
        surface.set_clip(None)
        if patches:
            pygame.display.update(patches)
        self.items, self._places, self._needs_repaint = items, places, False


def _changed(old: Places, new: Places) -> list[Rect]:
    """Patches that cover all that came, went, moved or changed places in the pile."""
    rects = [rect for key, rect in old.items() if key not in new]
    rects += [rect for key, rect in new.items() if key not in old]
    were, are = [key for key in old if key in new], [key for key in new if key in old]
    for key in are if are != were else []:
        if key != were[0]:
            rects.append(new[key])
        were.remove(key)
    patches: list[Rect] = []
    for rect in rects:
        while (hit := rect.collidelist(patches)) >= 0:
            rect = rect.union(patches.pop(hit))
        patches.append(rect)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
