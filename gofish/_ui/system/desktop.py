"""The window's place on the desktop, in the system's points: kept on a screen, and remembered."""

from collections.abc import Sequence
from dataclasses import replace

import pygame
from pygame import Rect

from gofish._base.language import _
from gofish._family.settings import Settings
from gofish._storage.settings import SettingsStore
from gofish._ui.system import sdl
from gofish._ui.system.sdl import Frame

Size = tuple[int, int]
_SMALLEST = (800, 600)  # unless the screen is smaller still


USUAL_FRAME = Frame(40, 4, 4, 4)  # until the window is up and the system tells
WAYLAND_FRAME = Frame(80, 4, 4, 4)  # it never tells, nor where its panel is


def room_for(wanted: Rect | None, screens: Sequence[Rect], frame: Frame) -> Rect:
    """What the window's inside may take of the screen that holds most of it, or else of the main one."""
    screen = max(screens, key=lambda screen: _area(screen.clip(wanted)) if wanted else 0)
    across, down = frame.left + frame.right, frame.top + frame.bottom
    return Rect(screen.x + frame.left, screen.y + frame.top, screen.w - across, screen.h - down)


def smallest(room: Rect) -> Size:
    return min(_SMALLEST[0], room.w), min(_SMALLEST[1], room.h)


def placed(size: Sequence[int], corner: Sequence[int], room: Rect) -> Rect:
    """As near as fits to the remembered size and corner. Either may be empty."""
    sides = zip(smallest(room), size or _first_size(room), room.size, strict=True)
    place = Rect((0, 0), [max(least, min(side, most)) for least, side, most in sides])
    place.center = room.center
    if corner and room.colliderect(remembered := Rect(corner, place.size)):
        place = remembered
    return place.clamp(room)


def _first_size(room: Rect) -> Size:
    if room.h > room.w:
        return round(room.w * 0.95), round(room.w * 0.95)
    height = min(room.h * 0.85, room.w * 0.9 / 1.6)
    if room.w >= 1340 and room.h >= 820:
        height = max(height, 800)
    return round(height * 1.6), round(height)


def _area(rect: Rect) -> int:
    return rect.w * rect.h


_LOOK_EVERY = 1.0  # seconds
_FARTHEST = 100_000  # a stored size or place may be any number, and a Rect's may not


class Desktop:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self._screens = sdl.usable_screens()
        self._frame = WAYLAND_FRAME if pygame.display.get_driver() == "wayland" else USUAL_FRAME
        room, place = self._wanted(settings.now)
        self.window = pygame.Window(
            _("Go Fish"), place.size, place.topleft, resizable=True, allow_high_dpi=True, hidden=True
        )
        self.window.minimum_size = smallest(room)
        self.handle = sdl.WindowHandle(self.window)
        self._is_full_screen = False
        self._looked_at = 0.0
        self._left_at = place  # where the game put it, or last found it

    def show(self) -> None:
        self.window.show()
        self._fit()
        if self._settings.now.maximised:
            self.window.maximize()
        self._follow_full_screen()

    def follow(self, now: float) -> None:
        """Call in each frame."""
        self._follow_full_screen()
        if now < self._looked_at + _LOOK_EVERY:
            return
        self._looked_at = now
        # A screen can be unplugged, turned or given another resolution, and pygame has no event for that.
        if self._is_loose and (screens := sdl.usable_screens()) != self._screens:
            self._screens = screens
            self._fit()
        self.remember()

    def remember(self) -> None:
        now, place = self._settings.now, self._place
        if self._is_full_screen or self.handle.is_minimised:
            return
        if self._is_loose and place != self._left_at:
            now, self._left_at = replace(now, window=place.size, window_at=place.topleft), place
        if (now := replace(now, maximised=self.handle.is_maximised)) != self._settings.now:
            self._settings.save(now)

    @property
    def _place(self) -> Rect:
        return Rect(self.window.position, self.window.size)

    @property
    def _is_loose(self) -> bool:
        return not (self._is_full_screen or self.handle.is_maximised or self.handle.is_minimised)

    def _wanted(self, settings: Settings) -> tuple[Rect, Rect]:
        """The room that there is, and the place in it."""
        size, corner = (
            [max(-_FARTHEST, min(number, _FARTHEST)) for number in pair]
            for pair in (settings.window, settings.window_at)
        )
        room = room_for(Rect(corner, size) if size and corner else None, self._screens, self._frame)
        return room, placed(size, corner, room)

    def _fit(self) -> None:
        self._frame = self.handle.frame or self._frame
        room, place = self._wanted(self._settings.now)
        self.window.minimum_size = smallest(room)
        if self.window.size != place.size:
            self.window.size = place.size
        # Always, since X11 first puts the title bar's corner there, and SDL has not yet heard.
        self.window.position = place.topleft
        self._left_at = self._place

    def _follow_full_screen(self) -> None:
        if self._is_full_screen != self._settings.now.full_screen:
            self.remember()
            self._is_full_screen = not self._is_full_screen
            if self._is_full_screen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
