"""From what was dropped on the window, or named in a command, to a draft of a deck."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import chain, islice
from pathlib import Path

from gofish._base.jobs import Job
from gofish._base.language import _, language, using
from gofish._base.names import clean_name, printable
from gofish._decks import photos, sharing
from gofish._decks.draft import BadSource, Draft, Progress, some_of
from gofish._decks.lists import LONGEST, decoded, read_list
from gofish._rules.deck import MOST_SETS, MOST_THINGS, WORD_LIMIT, CardSet

_PHOTOS = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif")
_MOST_FILES = 5_000  # in a folder


def read_sources(paths: Sequence[Path], progress: Progress) -> Job[Draft]:
    """Raises BadSource. The originals are only ever read."""
    try:
        if len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() in _PHOTOS:
            draft = yield from _from_photos(_files_in(paths), progress)
            draft.name = paths[0].resolve().name if paths[0].is_dir() else ""
        else:
            draft = yield from _from_a_file(paths[0], progress)
    except OSError as error:
        raise BadSource(_("it cannot be read ({cause})").format(cause=error.strerror)) from error
    draft.name = clean_name(draft.name, WORD_LIMIT)
    return draft


def _from_a_file(path: Path, progress: Progress) -> Job[Draft]:
    if path.exists() and not path.is_file():
        raise BadSource(_("it is not a list of words"))
    with path.open("rb") as file:
        data = file.read(LONGEST + 1)
    # A shared file is known by its start too, since mail and chat programs rename things.
    if path.suffix.lower() == sharing.SUFFIX or data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b'{"format"'):
        draft = sharing.read_shared(path)
        copies = dict(
            zip(draft.photos, (yield from _copied(list(draft.photos.values()), progress)), strict=True)
        )
        good = {old: copy for old, copy in copies.items() if not isinstance(copy, BadSource)}
        if len(good) < len(copies):
            raise BadSource(_("one of its photos is missing or damaged"))
        sets = [
            each._replace(pictures=tuple(good[p][0] if p in good else p for p in each.pictures))
            for each in draft.sets
        ]
        return Draft(sets, draft.name, dict(good.values()))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BadSource(
            _("it is a document or a spreadsheet. Copy its words and paste them, or save it as text or CSV")
        )
    if len(data) > LONGEST:
        raise BadSource(_("it is far too long for a list"))
    draft = read_list(decoded(data))
    draft.name = draft.name or path.stem
    return draft


def _files_in(paths: Sequence[Path]) -> list[Path]:
    files: list[Path] = []
    for path in paths:
        files += sorted(islice(path.iterdir(), _MOST_FILES + 1)) if path.is_dir() else [path]
    if len(files) > _MOST_FILES:
        raise BadSource(_("a deck can have up to {count} sets").format(count=MOST_SETS))
    return [file for file in files if not file.name.startswith(".")]


def _from_photos(files: list[Path], progress: Progress) -> Job[Draft]:
    """Each is named by its file. "Grandma" and "Grandma (2)" are one set."""
    named: dict[str, list[Path]] = {}
    passed_over: list[Path] = []
    for file in files:
        same = named.setdefault(_name_of(file).casefold(), [])
        is_wanted = file.suffix.lower() in _PHOTOS and _name_of(file) and len(same) < MOST_THINGS - 1
        (same if is_wanted and file.is_file() else passed_over).append(file)
    groups = [group for group in named.values() if group]
    if len(groups) > MOST_SETS:
        raise BadSource(_("a deck can have up to {count} sets").format(count=MOST_SETS))
    draft, copies = Draft(), iter((yield from _copied(list(chain(*groups)), progress)))
    by_cause: dict[str, list[str]] = {}
    for group in groups:
        made = dict(zip(group, copies, strict=False))
        for file, why in made.items():
            if isinstance(why, BadSource):
                by_cause.setdefault(str(why), []).append(printable(file.name))
        if good := dict(each for each in made.values() if not isinstance(each, BadSource)):
            draft.sets.append(CardSet((_name_of(group[0]),), tuple(good)))
            draft.photos |= good
    faults = [f"{some_of(names)} ({why})" for why, names in by_cause.items()]
    if left_out := faults + [printable(file.name) for file in passed_over]:
        draft.notes.append(_("Passed over: {files}.").format(files=some_of(left_out)))
    if not draft.sets:
        raise BadSource(some_of(faults) or _("there is no JPEG, PNG or WebP photo in it"))
    return draft


def _name_of(file: Path) -> str:
    return clean_name(re.sub(r"\s*\(\d+\)$", "", file.stem).replace("_", " "), WORD_LIMIT)


def _copied(sources: Sequence[Path | bytes], progress: Progress) -> Job[list[tuple[str, bytes] | BadSource]]:
    """On other threads, so that the window goes on drawing. Closing the job gives up the rest."""
    code, small_copy, pool = language(), photos.small_copy, ThreadPoolExecutor(2)

    def copy(source: Path | bytes) -> tuple[str, bytes] | BadSource:
        try:
            with using(code):
                return small_copy(source)
        except BadSource as error:
            return error

    try:
        futures = [pool.submit(copy, source) for source in sources]
        progress.total = len(futures)
        for progress.done, future in enumerate(futures):
            while not wait([future], 0.004).done:
                yield
        return [future.result() for future in futures]
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
