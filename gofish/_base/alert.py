"""Telling somebody who has no console that the game cannot start.

play.py runs this file by its path, before anything is installed and perhaps on an old Python.
So it uses only the standard library, and only old syntax. Its slow imports wait until they are needed.
"""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

_LOG_LIMIT = 200000
_MAC_ALERT = "on run given\ndisplay alert (item 1 of given) message (item 2 of given) as critical\nend run"


class CannotOpen(Exception):
    """The message says why, and how to mend it."""


def has_console() -> bool:
    """Whether anybody will read standard error: on a terminal, or in a pipe or file of their choosing."""
    if sys.stderr is None or os.environ.get("GIO_LAUNCHED_DESKTOP_FILE_PID") == str(os.getpid()):
        return False
    try:
        kind = os.fstat(sys.stderr.fileno()).st_mode
    except (OSError, ValueError):
        return True  # a program has put its own stream there
    # A desktop gives its programs the null device, or a socket to the journal.
    return _is_a_terminal(sys.stderr.fileno()) or stat.S_ISFIFO(kind) or stat.S_ISREG(kind)


def _is_a_terminal(handle: int) -> bool:
    """isatty would not do: on Windows it is true of the null device."""
    with suppress(OSError, ValueError):
        os.get_terminal_size(handle)
        return True
    return False


def write_log(folder: "Path | None", details: str) -> "Path | None":
    """In that folder, or else among the temporary files. Says where."""
    import tempfile

    with suppress(OSError):
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            log = folder / "error.log"
            mode = "a" if log.exists() and log.stat().st_size < _LOG_LIMIT else "w"
            with log.open(mode, encoding="utf-8", errors="backslashreplace") as file:
                file.write(details)
            return log
    with suppress(OSError):
        handle, name = tempfile.mkstemp(".log", "gofish-error-")
        with os.fdopen(handle, "wb") as spare:
            spare.write(details.encode(errors="backslashreplace"))
        return Path(name)
    return None


def show_box(title: str, message: str) -> None:
    """The system's own message box, which needs no pygame."""
    if os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        return  # nobody is there to close it
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, title, 0x10)
        return
    import subprocess

    for command in (
        ["osascript", "-e", _MAC_ALERT, title, message],
        ["zenity", "--error", "--no-markup", "--title=" + title, "--text=" + message],
        ["kdialog", "--title", title, "--error", message],
        ["xmessage", "-center", "-title", title, " " + message],
    ):
        with suppress(OSError, ValueError):
            subprocess.call(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return


def notify(title: str, message: str) -> None:
    """A passing note on a Linux desktop. Elsewhere a Python file opens with a console."""
    import subprocess

    with suppress(OSError):
        subprocess.call(["notify-send", title, message], stderr=subprocess.DEVNULL)
