"""A log and a message box, since after a double-click nobody sees standard error."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from gofish._base import alert
from gofish._base.assets import VERSION
from gofish._base.language import _
from gofish._storage.folder import BadHome, home


def report_refusal(fault: str) -> None:
    """Call while handling a mistake that has been printed."""
    if not alert.has_console():
        _show(_logged(_("Go Fish cannot start: {cause}").format(cause=fault)))


def report_crash(*, had_started: bool) -> None:
    """Call while handling an unexpected error."""
    if had_started:
        message = _(
            "Go Fish ran into a problem and has to close.\nStart it again to continue from the last ask."
        )
    else:
        message = _("Go Fish cannot start: {cause}").format(cause=sys.exception())
    message = _logged(message)
    if sys.stderr:
        with suppress(OSError):
            print(message, file=sys.stderr)
    if had_started or not alert.has_console():
        _show(message)


def _logged(message: str) -> str:
    folder: Path | None = None
    with suppress(BadHome, ImportError):
        folder = home()
    when = datetime.now().astimezone().isoformat(timespec="seconds")
    heading = f"{when} Go Fish {VERSION}, Python {sys.version.split()[0]}, {sys.platform}"
    log = alert.write_log(folder, details := f"{heading}\n{traceback.format_exc()}\n")
    return f"{message}\n" + (_("The details are in {path}").format(path=log) if log else details)


def _show(message: str) -> None:
    message = message.encode(errors="replace").decode()
    try:
        import pygame

        pygame.display.message_box(_("Go Fish"), message, message_type="error")
    except Exception:  # pygame may be the very thing that is broken
        alert.show_box(_("Go Fish"), message)
