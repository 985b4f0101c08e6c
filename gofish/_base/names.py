"""Players' names: what is kept of the text that they type."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

NAME_LIMIT = 20

# Joiners shape Persian, Indic and emoji text. Other format characters can only hide or reorder it.
_JOINERS = "\u200c\u200d"
# Unicode classes these as letters, symbols or marks, but they draw nothing: Hangul fillers, the blank
# Braille cell, Khmer's inherent vowels, and the null note head.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\u17b4\u17b5\U0001d159"
# A terminal's colour codes, titles and links. Dropping only their escape would leave "[32m" behind.
_TERMINAL_CODE = r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b[ -/]+[0-~]"


def printable(text: str) -> str:
    """The text without whatever could steer a terminal or break a font."""
    if text.isascii() and text.isprintable():
        return text
    text = re.sub(_TERMINAL_CODE, "", text)
    spaced = (" " if letter.isspace() or letter in _BLANKS else letter for letter in text)
    return "".join(
        letter
        for letter in spaced
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )


def clean_name(text: str, limit: int | None = NAME_LIMIT) -> str:
    """A name as it is drawn and stored. Empty if nothing visible is left."""
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    name = name.strip(" " + _JOINERS)[:limit].strip(" " + _JOINERS)
    # Marks and variation selectors only alter the letter before them.
    return (
        name
        if any(unicodedata.category(letter)[0] not in "MZ" and letter not in _JOINERS for letter in name)
        else ""
    )


def free_names(names: Iterable[str], taken: Iterable[str], limit: int = NAME_LIMIT) -> Iterator[str]:
    """Each name itself, or with a number after it if somebody has it already."""
    used, clashes = {other.casefold() for other in taken}, Counter[str]()
    for name in names:
        candidate = name
        while candidate.casefold() in used:
            clashes[name.casefold()] += 1
            number = f" {clashes[name.casefold()] + 1}"
            candidate = name[: limit - len(number)].rstrip() + number
        used.add(candidate.casefold())
        yield candidate


def free_name(name: str, taken: Iterable[str]) -> str:
    return next(free_names([name], taken))
