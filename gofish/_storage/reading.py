"""Reading JSON that people may have edited, re-saved or damaged."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gofish._base.language import N_, _, quoted
from gofish._storage.retries import is_folder, patiently

OUTSIDE_LIMIT, _OWN_LIMIT = 4, 16  # megabytes: for a file from outside, and one in the game's folder
_DEPTH_LIMIT = 32


class BadFile(ValueError):
    """A file cannot be used. The message gives the cause; whoever catches it names the file."""


class Unreadable(BadFile):
    """The file could not be read at all, so its contents may be perfectly good."""


def read_object(path: Path, megabytes: int = _OWN_LIMIT) -> dict[str, Any]:
    """The file's JSON object, with every key trimmed and in lower case, and 1.0 read as 1."""

    most = megabytes * 1_000_000

    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(most + 1)

    try:
        data = patiently(path, read)
    except OSError as error:
        kind = BadFile if is_folder(path) else Unreadable
        raise kind(_("it cannot be read ({cause})").format(cause=error.strerror)) from error
    if len(data) > most:
        raise BadFile(_("it is over {count} MB").format(count=megabytes))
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
    """Text trimmed and in lower case, to compare with a format's fixed words. Other values are unchanged."""
    return value.strip().lower() if isinstance(value, str) else value


def as_text(data: dict[str, Any]) -> str:
    """Readable JSON. A lone surrogate, which an unknown key may hold, is written as an escape."""
    return json.dumps(data, indent=2, ensure_ascii=False).encode(errors="backslashreplace").decode() + "\n"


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


ValueReader = Callable[[str, Any], Any]  # from a key and its stored value to what it means, or a ValueError


def checked(is_good: Callable[[Any], bool], fault: str) -> ValueReader:
    def read(name: str, value: Any) -> Any:
        if not is_good(value):
            raise ValueError(_(fault).format(name=name, value=quoted(value)))
        return tuple(value) if isinstance(value, list) else value

    return read


def one_of(choices: Sequence[object]) -> ValueReader:
    def read(name: str, value: Any) -> Any:
        if type(value) in (str, int) and keyword(value) in choices:
            return choices[choices.index(keyword(value))]
        fault = _("{name} must be one of {choices}, not {value}")
        raise ValueError(fault.format(name=name, choices=", ".join(map(str, choices)), value=quoted(value)))

    return read


a_switch = checked(lambda value: isinstance(value, bool), N_("{name} must be true or false, not {value}"))
some_text = checked(lambda value: isinstance(value, str), N_("{name} must be text, not {value}"))
some_names = checked(
    lambda value: isinstance(value, list) and all(isinstance(name, str) for name in value),
    N_("{name} must be a list of names, not {value}"),
)
