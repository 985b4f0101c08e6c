"""The per-user folder, and writing to it so that a crash or a second copy of the game harms nothing."""

import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import TypeVar

from platformdirs import user_data_path

from gofish._base.language import _
from gofish._storage import lock
from gofish._storage.reading import BadFile, Unreadable
from gofish._storage.retries import patiently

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
    usual = user_data_path("gofish", appauthor=False)
    return home_from_the_store(usual) if sys.platform == "win32" else usual


def home_from_the_store(usual: Path) -> Path:
    """The folder that the Microsoft Store's Python used, if `usual` does not exist.

    Windows redirects that Python's writes, so a family that began with it has its games there.
    """
    with suppress(OSError):
        if not usual.exists():
            hidden = usual.parent.glob(f"Packages/PythonSoftwareFoundation.*/LocalCache/Local/{usual.name}")
            return max(hidden, key=os.path.getmtime, default=usual)
    return usual


def cause(error: OSError) -> str:
    """The system's message, except where a file is in a folder's place: "File exists" would not help."""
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
    """The game's folder. Each running copy of the game has a number, held by a lock until the copy ends."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[str] = []  # messages about trouble with files, for the player to be told
        self.is_behind = False  # something could not be read or written, so the stores should try again
        self._has_warned = False
        self._damaged: set[Path] = set()  # still to be set aside, and until then not written over
        self._unread: set[Path] = set()  # there but unreadable, and so not written over either
        self._held = ExitStack()

    @cached_property
    def copy(self) -> int:
        """This copy's number, from 1. If no lock can be taken, as on a read-only disk, it is 1."""
        with suppress(OSError):
            self.path.mkdir(parents=True, exist_ok=True)
            return next(copy for copy in count(1) if self._held.enter_context(self.claim(copy)))
        return 1

    def own_file(self, stem: str) -> Path:
        return self.path / (f"{stem}.json" if self.copy == 1 else f"{stem}-{self.copy}.json")

    def claim(self, copy: int) -> AbstractContextManager[bool]:
        """Holds the lock for that copy number. Gives False if a running copy already has it."""
        return lock.held(self.path / f".copy-{copy}.lock", 0)

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """Lock other copies out while a shared file is read and written back.

        If another copy hangs with the lock, this one goes ahead after a short wait.
        """
        with ExitStack() as held:
            with suppress(OSError):
                held.enter_context(lock.held(self.path / ".shared.lock", _LONGEST_WAIT))
            yield

    def close(self) -> None:
        self._held.close()

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """None if the file is missing, damaged or unreadable. Only a damaged file is set aside."""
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
                self.is_behind = True
        except BadFile as error:
            self._give_up_on(path, _("{path} cannot be used: {cause}.").format(path=path, cause=error))
        return None

    @property
    def has_unread(self) -> bool:
        return bool(self._unread)

    def is_unread(self, path: Path) -> bool:
        return path in self._unread

    def remove(self, path: Path) -> None:
        """A file whose contents are unknown is never removed."""
        if path not in self._damaged | self._unread:
            patiently(path, lambda: path.unlink(missing_ok=True))

    def write(self, path: Path, text: str | bytes, *, private: bool = False) -> None:
        """Write a temporary file, flush it, then replace: the file is always either all old or all new."""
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
                # Restrict the file before writing: whoever had already opened it could go on reading.
                beside.unlink(missing_ok=True)
                beside.touch(0o600)
            with beside.open("wb") as file:
                file.write(text.encode() if isinstance(text, str) else text)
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
            self.is_behind = True
            if not self._has_warned:
                self._has_warned = True
                notice = _(
                    "Go Fish cannot save in {folder}: {cause}. You can play on, and it will keep trying."
                )
                self.notices.append(notice.format(folder=self.path, cause=cause(error)))

    def _give_up_on(self, path: Path, fault: str) -> None:
        """Keep a damaged file under another name, and tell the player. `fault` is a whole sentence."""
        try:
            kept = _("The file is kept as {name}.").format(name=_set_aside(path).name)
        except OSError:
            self._damaged.add(path)
            kept = _("The file is left as it is.")
        self.notices.append(f"{fault} {kept}")

    def mend(self, path: Path, text: str, fault: str) -> None:
        """Put what is good of a faulty file in its place, after keeping a copy. Raises OSError.

        The file is never missing meanwhile, so a crash or a full disk costs none of its good parts.
        """
        self.write(copy := _free_place(path), path.read_bytes())
        self.write(path, text)
        self.notices.append(f"{fault} " + _("The file is kept as {name}.").format(name=copy.name))


def _free_place(damaged: Path) -> Path:
    names = (damaged.with_name(f"damaged-{number}-{damaged.name}") for number in count(1))
    return next(name for name in names if not name.exists())


def _set_aside(path: Path) -> Path:
    free = _free_place(path)
    return patiently(path, lambda: path.rename(free))


def _flush(handle: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # A Mac's fsync stops at the drive's own cache. A disk that refuses a full flush gets an fsync.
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
