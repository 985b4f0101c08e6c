"""Starting the window."""

import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib import import_module
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from gofish._base.alert import CannotOpen
from gofish._base.catalogues import chosen_or_system
from gofish._base.language import N_, _, switch_to
from gofish._rules.deck import Deck
from gofish._rules.saved_game import SavedGame
from gofish._storage.folder import home
from gofish._storage.stores import Stores
from gofish._ui import app as main_loop
from gofish._ui import failure
from gofish._ui.system import sdl
from gofish._ui.system import window as windows
from gofish._ui.system.heap import share_the_heap, starting_up

if TYPE_CHECKING:
    from gofish.ai._players import Player

_SDL_SETTINGS = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_TOUCH_MOUSE_EVENTS": "1",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_X11_WMCLASS": "gofish",
    "SDL_VIDEO_WAYLAND_WMCLASS": "gofish",
}
_NO_DISPLAY = N_("there is no display to open a window on")


def launch(
    saved: SavedGame | None,
    bots: "dict[str, Player]",
    language: str | None,
    *,
    phones: bool = False,
    deck: Deck | None = None,
) -> int:
    folder = home()
    with ExitStack() as running:
        with starting_up():
            prepare()
            threading.Thread(target=_import_the_main_loop).start()
            _open_display(running)
            switch_to(chosen_or_system(language or ""))  # for what is said before the settings are read
            stores = running.enter_context(closing(Stores(folder, opened=saved is not None)))
            switch_to(chosen_or_system(language or stores.settings.now.language))
            # The window first, so that another core can draw its backdrop while the rest is imported.
            window = windows.Window(stores.settings)
            app = main_loop.App(stores, window)
            running.callback(_close, app)
            app.controller.bots, stores.household.deck_given = bots, deck
            if saved:
                app.controller.open_from_outside(saved, on_phones=phones, deck=deck)
            app.show_first_frame()
        try:
            app.run()
        except Exception:
            failure.report_crash(had_started=True)
            return 1
    return 0


@contextmanager
def without_a_window() -> Iterator[None]:
    """Lets cards be drawn where there is no display."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    prepare()
    with ExitStack() as running:
        _open_display(running)
        import pygame

        pygame.display.set_mode((1, 1))
        yield


def _import_the_main_loop() -> None:
    """On another core, while SDL starts. Any fault is met again by the main thread, which reports it."""
    with suppress(Exception):
        import_module(main_loop.__name__)


def _close(app: "main_loop.App") -> None:
    if not app.close():
        app.stores.close()
        os._exit(0)  # SDL would wait for ever on the hung sound device


def _open_display(running: ExitStack) -> None:
    import pygame

    try:
        sdl.start_video()
        pygame.display.init()
    except pygame.error as error:
        raise CannotOpen(f"{_(_NO_DISPLAY)} ({error})") from error
    running.callback(pygame.quit)
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise CannotOpen(_(_NO_DISPLAY))
    if driver == "x11":
        # X11 takes the changed patches directly. Through OpenGL they cost more time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()


def prepare() -> None:
    """Set SDL up, and check that the right pygame is there."""
    share_the_heap()
    for name, value in _SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # Left to try Wayland as well, SDL would add complaints of its own to ours.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
    elif sys.platform == "linux" and _has_wayland_title_bars():
        # SDL would try XWayland first, which is blurred on a scaled screen.
        os.environ.setdefault("SDL_VIDEODRIVER", "wayland,x11")
    pip = f'"{sys.executable}" -m pip'
    mend = _("To mend it, run: {remove}, and then: {install}").format(
        remove=f"{pip} uninstall -y pygame pygame-ce", install=f"{pip} install pygame-ce"
    )
    try:
        import pygame
    except ImportError as error:
        fault = _("pygame-ce is missing or damaged ({cause}).").format(cause=error)
        raise CannotOpen(f"{fault} {mend}") from error
    if not getattr(pygame, "IS_CE", False):
        fault = _("the older pygame has replaced pygame-ce, which Go Fish needs.")
        raise CannotOpen(f"{fault} {mend}")


def _has_wayland_title_bars() -> bool:
    """A Wayland window gets one from libdecor, or on some desktops from the compositor."""
    plugins = (Path("/usr").glob(f"{lib}/libdecor/plugins-1/*.so") for lib in ("lib*", "lib/*-linux-*"))
    return "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "") or any(chain(*plugins))
