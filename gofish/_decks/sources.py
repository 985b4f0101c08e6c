"""From what was dropped on the window, or named in a command, to a draft of a deck."""

import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import chain, islice
from pathlib import Path

from charset_normalizer import from_bytes

from gofish._base.jobs import Job
from gofish._base.language import N_, _, language, using
from gofish._base.names import clean_name, printable
from gofish._decks import photos, recordings, sharing
from gofish._decks.cells import LONGEST, Lines, lines_of
from gofish._decks.draft import BadSource, Draft, Progress, some_of, with_pictures
from gofish._rules.deck import MOST_SETS, MOST_SIDES, WORD_LIMIT, Side, new_set

_PHOTOS = re.compile(r"\.(jpe?g|jpe|jfif|png|webp|gif|bmp|tiff?|avif|hei[cf]|hif)", re.IGNORECASE)
_LISTS = (".txt", ".csv", ".tsv", ".md", sharing.SUFFIX)
_MOST_FILES = 20_000  # that are looked at, in a folder and its inner folders
# What cameras, phones and browsers call a picture.
_NO_WORD = re.compile(
    r"(?:img|dsc[nf]?|pxl|mvimg|gopr|dji|imgp|p|image|photo|foto|picture|pic|bild|image[nm]|scan)"
    r"[ -]*e?\d.*"
    r"|(?:image|images|download|untitled|unnamed|fullsizerender)[ \d-]*|.*(?:\d{6}|\d{4}-\d\d-\d\d).*"
    r"|\d{4}[a-z ]*\d{2,}|0\d{2,}|[\da-f-]{16,}|(?:screenshot|screen shot|whatsapp)\b.+",
    re.IGNORECASE,
)
_SAVE_AS_UTF_8 = N_("save it as UTF-8 (in Excel, “CSV UTF-8”) and add it again")


def read_sources(paths: Sequence[Path], progress: Progress) -> Job[Draft | Lines]:
    """A list comes back as its lines, which can be read in several ways. Raises BadSource."""
    try:
        if len(paths) == 1 and not _may_hold_photos(paths[0]):
            return (yield from _from_a_file(paths[0], progress))
        draft = yield from _from_photos(paths, progress)
        draft.name = clean_name(paths[0].resolve().name, WORD_LIMIT) if paths[0].is_dir() else ""
    except OSError as error:
        raise BadSource(_("it cannot be read ({cause})").format(cause=error.strerror)) from error
    return draft


def in_batches(paths: Sequence[Path]) -> list[list[Path]]:
    """Each list alone, and then all the photos, which may join its sets."""
    pictures = [path for path in paths if _may_hold_photos(path)]
    lists = [[path] for path in paths if path.suffix.lower() in _LISTS and path not in pictures]
    rest = [path for path in paths if [path] not in lists]
    return lists + [rest] * bool(rest)


def _may_hold_photos(path: Path) -> bool:
    return path.is_dir() or bool(_PHOTOS.fullmatch(path.suffix))


def read_sent(word: str, jpeg: bytes) -> Job[Draft]:
    """A photo from a phone."""
    word, (copy,) = clean_name(word, WORD_LIMIT), (yield from _copied([jpeg], Progress()))
    if isinstance(copy, BadSource):
        return Draft(notes=[_("Passed over: {files}.").format(files=f"{word} ({copy})".strip())])
    return of_one_photo(*copy, word)


def of_one_photo(photo: str, jpeg: bytes, word: str = "") -> Draft:
    return Draft([new_set(word, Side(picture=photo))], files={f"{photo}.jpg": jpeg}, is_of_photos=True)


def _from_a_file(path: Path, progress: Progress) -> Job[Draft | Lines]:
    if path.exists() and not path.is_file():
        raise BadSource(_("it is not a list of words"))
    with path.open("rb") as file:
        data = file.read(LONGEST + 1)
    if path.suffix.lower() == sharing.SUFFIX or sharing.is_shared(data):
        return (yield from _from_a_shared_file(path, progress))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        if path.suffix.lower() in (".apkg", ".colpkg"):
            raise BadSource(_("it is an Anki package. Export the deck as “Notes in Plain Text”"))
        raise BadSource(
            _("it is a document or a spreadsheet. Copy its words and paste them, or save it as text or CSV")
        )
    if len(data) > LONGEST:
        raise BadSource(_("it is far too long for a list"))
    # Left to guess among all the Windows code pages, it misreads short lists.
    windows = "cp1251" if language() == "uk" else "cp1252"
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", windows], threshold=1).best()
    if found is None:
        fault = _("it is not text in an encoding that can be read. If it is a list, {advice}")
        raise BadSource(fault.format(advice=_(_SAVE_AS_UTF_8)))
    note = _("The file is not UTF-8, so its encoding is a guess. If any letters look wrong, {advice}.")
    is_a_guess = found.encoding == windows and not data.isascii()
    return lines_of(str(found))._replace(
        file_name=path.stem, note=note.format(advice=_(_SAVE_AS_UTF_8)) * is_a_guess
    )


def _from_a_shared_file(path: Path, progress: Progress) -> Job[Draft]:
    """Its files are copied again, so that nothing from outside is ever drawn or played as it came."""
    draft, ids = sharing.read_shared(path), dict[str, str]()
    jpegs = {name: draft.files.pop(name) for name in list(draft.files) if name.endswith(".jpg")}
    for name, copy in zip(jpegs, (yield from _copied(list(jpegs.values()), progress)), strict=True):
        if isinstance(copy, BadSource):
            raise BadSource(_("one of its photos is missing or damaged"))
        ids[name[:-4]], draft.files[f"{copy[0]}.jpg"] = copy
    for name in [name for name in draft.files if name.endswith(".wav")]:
        if (clip := recordings.copy_of(draft.files.pop(name))) is None:
            raise BadSource(_("one of its recordings is damaged"))
        ids[name[:-4]], draft.files[f"{clip[0]}.wav"] = clip
        yield

    def renamed(side: Side) -> Side:
        return Side(side.word, ids.get(side.picture, side.picture), ids.get(side.recording, ""))

    draft.sets = [each._replace(sides=tuple(map(renamed, each.sides))) for each in draft.sets]
    return draft


def _files_in(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    next(path.iterdir(), None)  # raises if the folder cannot be read, which the walk would pass over
    for folder, inner, names in os.walk(path):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__MACOSX", "@eaDir")))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def _from_photos(paths: Sequence[Path], progress: Progress) -> Job[Draft]:
    """Each is named by its file. "Grandma" and "Grandma (2)" are one set."""
    named: dict[str | Path, list[Path]] = {}
    passed_over: list[str] = []
    for file in islice(chain.from_iterable(map(_files_in, paths)), _MOST_FILES):
        same = named.setdefault(_word_of(file).casefold() or file, [])
        if _PHOTOS.fullmatch(file.suffix) and file.is_file() and len(same) < MOST_SIDES:
            same.append(file)
        else:
            passed_over.append(printable(file.name))
    groups = [group for group in named.values() if group]
    draft = Draft(has_more=len(groups) > MOST_SETS, is_of_photos=True)
    del groups[MOST_SETS:]
    copies, by_cause = iter((yield from _copied(list(chain(*groups)), progress))), dict[str, list[str]]()
    for group in groups:
        made = dict(zip(group, copies, strict=False))
        for file, why in made.items():
            if isinstance(why, BadSource):
                by_cause.setdefault(str(why), []).append(printable(file.name))
        if good := dict(each for each in made.values() if not isinstance(each, BadSource)):
            draft.sets.append(
                with_pictures(new_set(_word_of(group[0]), Side(picture=next(iter(good)))), [*good])
            )
            draft.files |= {f"{photo}.jpg": jpeg for photo, jpeg in good.items()}
    faults = [f"{some_of(names)} ({why})" for why, names in by_cause.items()]
    if left_out := faults + passed_over:
        draft.notes.append(_("Passed over: {files}.").format(files=some_of(left_out)))
    if not draft.sets:
        raise BadSource(some_of(faults) or _("there is no photo in it"))
    return draft


def _word_of(file: Path) -> str:
    name = clean_name(re.sub(r"\s*\(\d+\)$", "", file.stem).replace("_", " "), None)
    return "" if _NO_WORD.fullmatch(name) else clean_name(name, WORD_LIMIT)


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
