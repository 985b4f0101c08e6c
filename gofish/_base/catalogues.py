"""The gettext catalogues in _locales, and which of them the system asks for.

play.py runs this file by its path, before anything is installed and perhaps on an old Python. So it uses only
the standard library and old syntax, and reads the .po files themselves. A test holds that equal to Babel's.
"""

import gettext
import json
import os
import re
import sys
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

LOCALES = Path(__file__).parents[1] / "_locales"
_ENTRY = re.compile(
    r'^(#,.*fuzzy.*\n(?:#.*\n)*)?(?:msgctxt "(.*)"\n)?msgid "(.*)"\n(?:msgid_plural.*\n)?((?:msgstr.*\n?)+)',
    re.MULTILINE,
)


class Catalogue(gettext.NullTranslations):
    """A message that is missing, empty or fuzzy stays in English."""

    def __init__(self, po: str) -> None:
        super().__init__()
        self.messages = _messages(po)
        rule = re.search(r"plural=([^;\n]+)", self.messages.pop(("", ""), [""])[0])
        self._form_for = gettext.c2py(rule[1]) if rule else lambda count: int(count != 1)

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def pgettext(self, context: str, message: str) -> str:
        return self.messages.get((context, message), [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        forms, form = self.messages.get(("", msgid1), ()), self._form_for(n)
        return forms[form] if form < len(forms) else msgid1 if n == 1 else msgid2


def codes() -> "list[str]":
    return ["en", *sorted(file.stem for file in LOCALES.glob("*.po"))]


@lru_cache(None)
def catalogue(code: str) -> Catalogue:
    return Catalogue("" if code == "en" else (LOCALES / (code + ".po")).read_text(encoding="utf-8-sig"))


def system_language() -> str:
    """The first of the user's languages that the game has, or else English."""
    known = codes()
    return next(filter(None, (_nearest(tag, known) for tag in _preferred())), "en")


def system_region() -> str:
    """Such as US, or nothing."""
    found = (re.match("[a-z]+[-_]([A-Z]{2})", tag) for tag in _preferred())
    return next((each[1] for each in found if each), "")


def chosen_or_system(chosen: str) -> str:
    return chosen if chosen and chosen in codes() else system_language()


def _nearest(tag: str, known: "list[str]") -> "str | None":
    """For a tag such as pt-PT or de_AT.UTF-8: that very language, or else the same in another region."""
    parts = re.split("[-_.@]", tag.lower())
    same = [code for code in known if code.split("_")[0] == parts[0]]
    return next((code for code in same if code.lower() == "_".join(parts[:2])), same[0] if same else None)


def _preferred() -> "list[str]":
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return [*os.environ.get("LANGUAGE", "").split(":"), *_from_the_desktop(), locale]


def _from_the_desktop() -> "list[str]":
    if sys.platform == "win32":
        import ctypes

        names, count, size = ctypes.create_unicode_buffer(512), ctypes.c_ulong(), ctypes.c_ulong(512)
        ctypes.windll.kernel32.GetUserPreferredUILanguages(8, ctypes.byref(count), names, ctypes.byref(size))
        return "".join(names[: size.value]).split("\0")
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, KeyError):
            file = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(map(str, plistlib.loads(file.read_bytes())["AppleLanguages"]))
    return []


def _messages(po: str) -> "dict[tuple[str, str], list[str]]":
    """Each translation's forms, by its context and its English."""
    messages = {}
    for fuzzy, context, english, lines in _ENTRY.findall(re.sub(r'"[ \t]*\n"', "", po)):
        forms = [_unescaped(line[line.find('"') + 1 : line.rfind('"')]) for line in lines.split("\n") if line]
        if all(forms) and not (fuzzy and english):
            messages[_unescaped(context), _unescaped(english)] = forms
    return messages


def _unescaped(text: str) -> str:
    return str(json.loads('"' + text + '"', strict=False)) if "\\" in text else text
