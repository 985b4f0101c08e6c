"""Reading JSON that people may have edited, re-saved or damaged."""

import json
from pathlib import Path
from typing import Any, BinaryIO

from gofish._base.language import _, quoted
from gofish._storage.retries import is_folder, patiently

_SIZE_LIMIT = 1_000_000
_PER_ASK = 200  # bytes, which is room for any layout in UTF-16
_DEPTH_LIMIT = 32


class BadFile(ValueError):
    """A file cannot be used. The message gives the cause; whoever catches it names the file."""


class Unreadable(BadFile):
    """Nothing is known of what it holds, so it may be perfectly good."""


def read_object(path: Path, *, limited: bool = True) -> dict[str, Any]:
    """The file's JSON object, with every key trimmed and in lower case, and 1.0 read as 1."""

    def read() -> bytes:
        with path.open("rb") as file:
            return _read_within_limit(file) if limited else file.read()

    try:
        data = patiently(path, read)
    except OSError as error:
        kind = BadFile if is_folder(path) else Unreadable
        raise kind(_("it cannot be read ({cause})").format(cause=error.strerror)) from error
    if not data.strip():
        raise BadFile(_("it is empty"))
    try:
        # Given bytes, json works out UTF-8, UTF-16 and byte-order marks for itself.
        found = json.loads(data, object_pairs_hook=_object, parse_float=_number)
    except BadFile:
        raise
    except UnicodeDecodeError as error:
        raise BadFile(_("it is not UTF-8 or UTF-16 text")) from error
    except json.JSONDecodeError as error:
        fault = _("it is not valid JSON (line {line}, column {column}: {cause})")
        raise BadFile(fault.format(line=error.lineno, column=error.colno, cause=error.msg)) from error
    except RecursionError as error:
        raise BadFile(_("it is nested too deeply")) from error
    except ValueError as error:
        raise BadFile(_("it holds a number that is far too long")) from error
    _check_depth(found)
    if not isinstance(found, dict):
        raise BadFile(_("it does not hold a JSON object"))
    return found


def check_format(data: dict[str, Any], newest: int) -> None:
    found = needed(data, "format")
    if type(found) is not int or found < 1:
        raise BadFile(_('"format" must be a whole number from 1, not {value}').format(value=quoted(found)))
    if found > newest:
        fault = _("format {found} needs a newer Go Fish (this one reads format {newest})")
        raise BadFile(fault.format(found=quoted(found), newest=newest))


def needed(data: dict[str, Any], key: str) -> Any:
    if key not in data:
        raise BadFile(_('"{key}" is missing').format(key=key))
    return data[key]


def keyword(value: object) -> object:
    """One of a format's own words, however it was spaced or capitalised. Anything else is left alone."""
    return value.strip().lower() if isinstance(value, str) else value


def as_text(data: dict[str, Any]) -> str:
    """JSON for people. An unknown key may hold half a surrogate pair, which only an escape can write."""
    return json.dumps(data, indent=2, ensure_ascii=False).encode(errors="backslashreplace").decode() + "\n"


def _read_within_limit(file: BinaryIO) -> bytes:
    """A game may have any number of asks, so only what a file holds beside them counts against the limit."""
    parts: list[bytes] = []
    room = _SIZE_LIMIT
    while part := file.read(_SIZE_LIMIT // 4):
        parts.append(part)
        room += _PER_ASK * part.replace(b"\0", b"").lower().count(b'"target"') - len(part)
        if room < 0:
            raise BadFile(_("it holds over 1 MB beside its asks"))
    return b"".join(parts)


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        name = key.strip().lower()
        if name in found and found[name] != value:
            raise BadFile(_("{key} is given twice, with different values").format(key=quoted(key)))
        found[name] = value
    return found


def _check_depth(found: object) -> None:
    level = [found]
    for _depth in range(_DEPTH_LIMIT):
        nests = (
            item.values() if isinstance(item, dict) else item
            for item in level
            if isinstance(item, dict | list)
        )
        level = [child for nest in nests for child in nest]
    if level:
        raise BadFile(_("it is nested too deeply"))
