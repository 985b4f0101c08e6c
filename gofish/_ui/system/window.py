"""The window, and putting frames on it. Only what differs from the last frame is painted."""

import threading
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from gofish._rules.seats import Avatar
from gofish._storage.settings import SettingsStore
from gofish._ui.drawing import art, homes
from gofish._ui.drawing.cache import CACHE
from gofish._ui.geometry import Box, Point, fit_window
from gofish._ui.system.desktop import Desktop

if TYPE_CHECKING:
    from gofish._ui.drawing.canvas import Item

_MOST_PATCHES = 60
Places = dict[tuple[Surface, int, int], Rect]  # from the bottom of the pile up


class Window:
    """It is drawn in pixels. The pointer comes in the system's points, which are larger on a dense screen."""

    def __init__(self, settings: SettingsStore) -> None:
        self.desktop = Desktop(settings)
        self._window = self.desktop.window
        self._window.set_icon(art.load("icon", (64, 64)))
        self.items: list[Item] = []
        self._places: Places = {}
        self._backdrop = self._painted = Surface((0, 0))
        self.home: Avatar | None = None  # whose backdrop is up
        self._wanted: Avatar | None = None
        self._painter: threading.Thread | None = None
        self._needs_repaint = True
        self._size = (0, 0)
        self.prepare(None)
        self.desktop.show()  # which waits for the desktop, while the backdrop is drawn

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    def close(self) -> None:
        self._wait_for_the_backdrop()
        self._window.destroy()

    def in_units(self, pixel: Point) -> Point:
        scale, bounds = fit_window(self.surface.size)
        return bounds.x + pixel[0] / scale, bounds.y + pixel[1] / scale

    def pointed_at(self, point: Point) -> Point:
        """In units."""
        return self.in_units((point[0] * self._density, point[1] * self._density))

    def in_points(self, box: Box) -> Rect:
        scale, bounds = fit_window(self.surface.size)
        scale /= self._density
        return Rect([round(side * scale) for side in (box.x - bounds.x, box.y - bounds.y, box.w, box.h)])

    @property
    def _density(self) -> float:
        """It changes when the window moves to another screen."""
        return self.surface.width / self._window.size[0]

    def invalidate(self) -> None:
        """The system has lost what was on the window."""
        self._needs_repaint = True

    def prepare(self, home: Avatar | None) -> None:
        """Call before drawing a frame, to start afresh at a new size or to begin on another backdrop."""
        size = self.surface.size
        if (size, home) == (self._size, self._wanted):
            return
        self._wait_for_the_backdrop()
        if size != self._size:
            self.items, self._places = [], {}
            self._backdrop = self._painted = Surface((0, 0))
            CACHE.reset(room=2_500_000 + size[0] * size[1] * 6)
        self._size, self._wanted = size, home
        # SDL releases the GIL while it draws an SVG, so another core can do this beside the frame.
        self._painter = threading.Thread(target=self._paint_backdrop, args=[home, size])
        self._painter.start()

    def _paint_backdrop(self, home: Avatar | None, size: tuple[int, int]) -> None:
        self._painted = homes.backdrop(home, size, fit_window(size)[0])

    def _wait_for_the_backdrop(self) -> None:
        if self._painter:
            self._painter.join()
            self._painter = None

    def arrive(self) -> None:
        """Put up the backdrop that was last asked for."""
        self._wait_for_the_backdrop()
        if self._backdrop is not self._painted:
            self._backdrop, self.home, self._needs_repaint = self._painted, self._wanted, True

    def show(self, items: "list[Item]") -> None:
        if not self._backdrop.width:
            self.arrive()
        surface, rects = self.surface, [item.rect for item in items]
        places = {(picture, rect.x, rect.y): rect for picture, rect, _shows in items}
        patches = [surface.get_rect()] if self._needs_repaint else _changed(self._places, places)
        for patch in patches:
            surface.set_clip(patch)
            surface.blit(self._backdrop, patch, patch)
            surface.fblits([(items[n].surface, rects[n].topleft) for n in patch.collidelistall(rects)])
        surface.set_clip(None)
        if shown := [patch for patch in map(surface.get_rect().clip, patches) if patch]:
            self.desktop.handle.update(shown)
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
