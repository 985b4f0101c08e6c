"""Writing a PDF or a shared deck where the player can find it: whole, and over nothing else of theirs."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from gofish._base.assets import PDF_CREATOR
from gofish._base.language import _
from gofish._decks.sharing import is_shared
from gofish._family.people import Household
from gofish._rules.deck import Deck


def check_the_files(deck: Deck, household: Household) -> None:
    """Raises OSError if a photo or a recording is not on the disk, as when that was full."""
    if missing := sum(not household.file_of(deck, name).exists() for name in deck.files):
        fault = _("{missing} of the deck's {count} photos and recordings are not saved")
        raise OSError(errno.ENOENT, fault.format(missing=missing, count=len(deck.files)), deck.name)


def check_the_place(path: Path) -> None:
    """Raises OSError unless the path is free, or holds an earlier export or PDF."""
    if not path.is_file():
        return
    with path.open("rb") as file:
        start = file.read(1_000)
        file.seek(max(0, path.stat().st_size - 2_000_000))
        end = file.read()
    is_our_pdf = start.startswith(b"%PDF") and f"/Creator ({PDF_CREATOR})".encode() in end
    is_our_export = is_shared(start) and (b'"sets"' in start or b'"languages"' in start)
    if start and not (is_our_pdf or is_our_export):
        raise OSError(errno.EPERM, _("another file is there already"), str(path))


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError, and then leaves whatever was there."""
    if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
        path.write_bytes(data)
        return
    path = path.resolve()
    beside = path.with_name(f".gofish-{os.urandom(4).hex()}.tmp")
    try:
        with beside.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        beside.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):
            beside.unlink()
