"""Waiting for a file that a virus scanner or a sync tool is holding."""

import errno
import math
import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_LONGEST_WAIT = 1.5  # seconds
_REST = 10.0  # seconds without retries after a wait fails, since the whole folder may be locked
# Windows reports a held file as a denied one.
_HELD = (errno.EACCES, errno.EBUSY, errno.EAGAIN, errno.ETXTBSY, errno.EDEADLK)


def may_be_held(error: OSError) -> bool:
    return isinstance(error, PermissionError) or error.errno in _HELD


class Patience:
    """Retries an action while its file is held.

    Waiting freezes the window, so after one wait fails, that file is not waited for until it has been free.
    """

    def __init__(self) -> None:
        self._stuck: set[Path] = set()
        self._gave_up_at = -math.inf

    def __call__(self, path: Path, action: Callable[[], T]) -> T:
        began = time.monotonic()
        may_wait = path not in self._stuck and began > self._gave_up_at + _REST
        while True:
            try:
                result = action()
            except OSError as error:
                if not (may_wait and may_be_held(error)) or is_folder(path):
                    raise
                if time.monotonic() > began + _LONGEST_WAIT:
                    self._stuck.add(path)
                    self._gave_up_at = time.monotonic()
                    raise
                time.sleep(0.02)
            else:
                self._stuck.discard(path)
                return result


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 (Path.is_dir can raise)


patiently = Patience()
