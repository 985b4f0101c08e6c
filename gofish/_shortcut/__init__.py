"""The double-click launcher: a menu entry on Linux, a Start-menu link on Windows, an app on macOS."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType

from gofish._base.assets import IS_PACKAGED
from gofish._base.catalogues import codes
from gofish._base.language import _, using
from gofish._shortcut import linux, macos, windows
from gofish._storage.folder import home


def add(icon_png: Callable[[int], bytes]) -> Path:
    """`icon_png` draws the icon at a given size."""
    system = _system()
    path: Path = system.launcher()
    path.parent.mkdir(parents=True, exist_ok=True)
    home().mkdir(parents=True, exist_ok=True)
    system.write(path, command(), icon_png(256), home())
    return path


def remove() -> Path | None:
    """It may have been named in any language."""
    for icon in (linux.ICON, windows.ICON):
        (home() / icon).unlink(missing_ok=True)
    removed = None
    for code in codes():
        with using(code):
            path: Path = _system().launcher()
        if path.exists():
            (shutil.rmtree if path.is_dir() else Path.unlink)(removed := path)
    return removed


def where_to_look() -> str:
    return _(_system().WHERE_TO_LOOK)


def command() -> list[str]:
    """With an absolute path, but not a resolved one: the link's own place is what finds its environment."""
    program = str(Path(sys.executable).absolute())
    # -P: a folder named gofish where the launcher starts must not be taken for the game.
    return [program] if IS_PACKAGED else [program, "-P", "-m", "gofish"]


def _system() -> ModuleType:
    return {"win32": windows, "darwin": macos}.get(sys.platform, linux)
