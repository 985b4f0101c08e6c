"""Starting the window, and what is said when it cannot start or something goes wrong."""

import os
import sys
from contextlib import ExitStack, closing, suppress

from gofish._language import N_, _
from gofish._rules.saved_game import SavedGame
from gofish._storage.folder import home
from gofish._storage.stores import Stores
from gofish._ui.system.heap import starting_up
from gofish._version import VERSION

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
_LOG_LIMIT = 200_000


class CannotOpen(Exception):
    """The message says why, and how to mend it."""


def launch(saved: SavedGame | None, *, phones: bool = False) -> int:
    folder = home()
    with ExitStack() as running:
        with starting_up():
            _open_display(running)
            from gofish._ui.app import App
        try:
            with starting_up():
                app = App(running.enter_context(closing(Stores(folder))))
                running.callback(app.navigator.flow.stop_phones)
                if saved:
                    app.navigator.open_game(saved, phones=phones)
                app.show_first_frame()
            app.run()
        except Exception:
            _report_crash()
            return 1
    return 0


def _open_display(running: ExitStack) -> None:
    prepare()
    import pygame

    try:
        pygame.display.init()
    except pygame.error as error:
        raise CannotOpen(f"{_(_NO_DISPLAY)} ({error})") from error
    running.callback(pygame.quit)
    # With no display SDL quietly picks a driver that shows nothing.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy", "evdev") and driver != os.environ.get("SDL_VIDEODRIVER"):
        raise CannotOpen(_(_NO_DISPLAY))
    pygame.font.init()


def prepare() -> None:
    """Set SDL up, and check that the right pygame is there."""
    for name, value in _SDL_SETTINGS.items():
        os.environ.setdefault(name, value)
    if sys.platform == "linux" and not os.environ.get("WAYLAND_DISPLAY"):
        # Left to try Wayland as well, SDL would add complaints of its own to ours.
        os.environ.setdefault("SDL_VIDEODRIVER", "x11")
        # X11 takes the changed patches directly. Through OpenGL they cost more time and memory.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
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


def _report_crash() -> None:
    """After a double-click nobody sees standard error, so there is a log and a message box too."""
    import traceback

    import pygame

    from gofish._match.deals import now

    heading = f"{now()} Go Fish {VERSION}, Python {sys.version.split()[0]}, {sys.platform}"
    details = f"{heading}\n{traceback.format_exc()}\n"
    message = _("Go Fish ran into a problem and has to close.\nStart it again to continue from the last ask.")
    log = home() / "error.log"
    with suppress(OSError):
        mode = "a" if log.exists() and log.stat().st_size < _LOG_LIMIT else "w"
        with log.open(mode, encoding="utf-8", errors="backslashreplace") as file:
            file.write(details)
        message, details = message + "\n" + _("The details are in {path}").format(path=log), ""
    if sys.stderr:
        print(details + message, file=sys.stderr)
    with suppress(pygame.error, UnicodeError):
        pygame.display.message_box(_("Go Fish"), message, message_type="error")
