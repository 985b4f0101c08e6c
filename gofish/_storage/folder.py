"""The per-user folder, and writing to it so that a crash or a second copy of the game harms nothing."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

from gofish._base.language import _
from gofish._storage.reading import BadFile, Unreadable
from gofish._storage.retries import may_be_held, patiently

T = TypeVar("T")
_LONGEST_WAIT = 2.0  # seconds


class BadHome(Exception):
    """GOFISH_HOME names no folder. The message says why."""


def home() -> Path:
    if chosen := os.environ.get("GOFISH_HOME"):
        try:
            return Path(chosen).expanduser().absolute()
        except RuntimeError as error:
            fault = _("GOFISH_HOME is {path}, but no home folder is known for the user after its ~")
            raise BadHome(fault.format(path=chosen)) from error
        except OSError as error:
            fault = _("GOFISH_HOME is {path}, inside a working folder that cannot be found")
            raise BadHome(fault.format(path=chosen)) from error
    from platformdirs import user_data_path

    usual = user_data_path("gofish", appauthor=False)
    return home_from_the_store(usual) if sys.platform == "win32" else usual


def home_from_the_store(usual: Path) -> Path:
    """Windows hides what the Store's Python writes, so a family that began with it has its games there."""
    with suppress(OSError):
        if not usual.exists():
            hidden = usual.parent.glob(f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{usual.name}")
            return max(hidden, key=os.path.getmtime, default=usual)
    return usual


def cause(error: OSError) -> str:
    """The system's reason, but for a file in a folder's place, of which it says only "File exists"."""
    if isinstance(error, FileExistsError | NotADirectoryError) and error.filename:
        path = Path(os.fsdecode(error.filename))
        if file := next((place for place in (path, *path.parents) if os.path.isfile(place)), None):  # noqa: PTH113
            return _("{path} is a file, where a folder is needed").format(path=file)
    return error.strerror or str(error)


def is_there(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return False


class Folder:
    """Each running copy of the game holds a number, by a lock that the system frees if it dies."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.copy = 1
        self.notices: list[str] = []  # trouble is never raised, but left here for the player to be told
        self._has_warned = False
        self._damaged: set[Path] = set()  # still to be set aside, and until then not written over
        self._unread: set[Path] = set()  # there but unreadable, and so not written over either
        self.was_held = False  # another program may have had a file, so it is worth trying again
        self._lock: BinaryIO | None = None
        # Where no lock can be had, as on a read-only disk, the game runs as the first copy.
        with suppress(OSError):
            path.mkdir(parents=True, exist_ok=True)
            while (lock := self.claim(self.copy)) is None:
                self.copy += 1
            self._lock = lock

    def claim(self, copy: int) -> BinaryIO | None:
        """That copy's lock, held until it is closed. None if such a copy is running."""
        return self._try_lock(f".copy-{copy}.lock")

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """While this copy reads a shared file and writes it back. It does not wait for ever on a hung one."""
        lock, deadline = None, time.monotonic() + _LONGEST_WAIT
        with suppress(OSError):
            while (lock := self._try_lock(".shared.lock")) is None and time.monotonic() < deadline:
                time.sleep(0.002)
        with lock or nullcontext():
            yield

    def _try_lock(self, name: str) -> BinaryIO | None:
        file = (self.path / name).open("ab")
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            file.close()
            if error.errno in (errno.EAGAIN, errno.EACCES):
                return None
            raise
        return file

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """None if it is missing, damaged or unreadable. Only a damaged one is set aside."""
        was_unread = path in self._unread
        self._unread.discard(path)
        if path in self._damaged:
            return None
        try:
            return reader(path)
        except Unreadable as error:
            if not isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                if not was_unread:
                    notice = _("{path} is left as it is for now, because {cause}. Go Fish will keep trying.")
                    self.notices.append(notice.format(path=path, cause=error))
                self._unread.add(path)
                self.was_held = True
        except BadFile as error:
            self.set_aside(path, _("{path} cannot be used: {cause}.").format(path=path, cause=error))
        return None

    def is_unread(self, path: Path) -> bool:
        return path in self._unread

    def remove(self, path: Path) -> None:
        """But never one that holds something unknown."""
        if path not in self._damaged | self._unread:
            patiently(path, lambda: path.unlink(missing_ok=True))

    def write(self, path: Path, text: str, *, private: bool = False) -> None:
        """Write beside, flush, then replace: the file is always either all old or all new."""
        if path in self._unread:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        if path in self._damaged:
            with suppress(FileNotFoundError):
                _set_aside(path)
            self._damaged.remove(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        beside = path.with_name(f".saving-{self.copy}.tmp")
        try:
            if private:
                # Made so from the first, as anybody who opened it sooner could go on reading it.
                beside.unlink(missing_ok=True)
                beside.touch(0o600)
            with beside.open("wb") as file:
                file.write(text.encode())
                file.flush()
                _flush(file.fileno())
            patiently(path, lambda: beside.replace(path))
        except OSError:
            with suppress(OSError):
                beside.unlink()
            raise
        _flush_names(path.parent)

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Turns a failure to write into a notice, the first time."""
        try:
            yield
        except OSError as error:
            self.was_held |= may_be_held(error)
            if not self._has_warned:
                self._has_warned = True
                notice = _(
                    "Go Fish cannot save in {folder}: {cause}. You can play on, and it will keep trying."
                )
                self.notices.append(notice.format(folder=self.path, cause=cause(error)))

    def set_aside(self, path: Path, fault: str) -> None:
        """Keep a damaged file under another name, and tell the player. `fault` is a whole sentence."""
        try:
            kept = _("The file is kept as {name}.").format(name=_set_aside(path).name)
        except OSError:
            self._damaged.add(path)
            kept = _("The file is left as it is.")
        self.notices.append(f"{fault} {kept}")


def _set_aside(path: Path) -> Path:
    names = (path.with_name(f"damaged-{number}-{path.name}") for number in count(1))
    free = next(name for name in names if not name.exists())
    return patiently(path, lambda: path.rename(free))


def _flush(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's own cache. Some disks refuse this, and get that.
        with suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)
            return
    os.fsync(handle)


def _flush_names(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some network disks cannot, and refuse."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
