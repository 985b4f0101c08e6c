"""Brings the template and the catalogues up to date with the source, and says what is wrong in them.

python -m tools.catalogues [CODE ...]     a code that has no file yet starts a new language
"""

import argparse
import re
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from gofish._base.catalogues import LOCALES, catalogue, codes
from gofish._base.language import using
from gofish._rules.cards import Card, Rank
from gofish._rules.seats import CHARACTERS, Avatar
from gofish._text.decks import shipped_decks
from gofish._text.keys import index_of, local_keys
from gofish._text.phrases import Noun, avatar_name
from gofish._text.ranks import BY_CREATURE, BY_RANK, Naming

ROOT = Path(__file__).parents[1]
TEMPLATE = LOCALES / "gofish.pot"
_SOURCES = ("gofish/**/*.py", "play.py", "tools/package/*.py")
_KEYWORDS = DEFAULT_KEYWORDS | {"Plural": (1, 2)}
_HAVE_NOUNS = {"gofish/_text/ranks.py", "gofish/_text/phrases.py"}
_HEADING = "# Go Fish. docs/languages.md says how to translate it."


def extracted() -> Catalog:
    template = Catalog(project="Go Fish", header_comment=_HEADING, fuzzy=False, charset="utf-8")
    for file in sorted(file for pattern in _SOURCES for file in ROOT.glob(pattern)):
        found = extract_from_file("python", file, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for _line, text, comments, context in found:
            place = [(file.relative_to(ROOT).as_posix(), None)]
            template.add(text, locations=place, auto_comments=comments, context=context)  # type: ignore[arg-type]
    return template


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def english_in(messages: Catalog) -> set[tuple[str, ...]]:
    return {(each.context or "", *_forms(each.id)) for each in messages if each.id}


def faults(code: str, template: Catalog) -> Iterator[str]:
    messages = read(LOCALES / f"{code}.po")
    for english in sorted(english_in(messages) ^ english_in(template)):
        yield f"{english[1]!r} is out of date: run python -m tools.catalogues"
    with using(code):
        nouns = _nouns()
        for message in messages:
            if message.id:
                yield from (f"{message.id!r}: {fault}" for fault in _faults_in(message, nouns))
        keys = [key for local in local_keys().values() for key in local]
        yield from (f"two keys are {key!r}" for key in set(keys) if keys.count(key) > 1)
        for rank in (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING):
            if index_of(rank).lower() not in local_keys()[rank.lower()]:
                yield f"the card {index_of(rank)!r} has another key than its letter"


def _faults_in(message: Message, nouns: dict[str, list[str]]) -> Iterator[str]:
    english, translations = _forms(message.id), _forms(message.string or "")
    if message.fuzzy or not all(translations):
        yield "not translated"
        return
    files = {file for file, _line in message.locations}
    needed, allowed = ({name for name, _form in _placeholders(text)} for text in (english[0], english[-1]))
    for text in translations:
        try:
            found = _placeholders(text)
        except ValueError as error:
            yield str(error)
            continue
        if not needed <= {name for name, _form in found} <= allowed | needed:
            yield f"{text!r} must have the placeholders {sorted(allowed | needed)}"
        if "|" in text and not files & _HAVE_NOUNS:
            yield "only a noun can have forms"
        for name, form in found:
            if form and (name not in nouns or any("_rules" in file for file in files)):
                yield f"{{{name}}} is not a noun, and has no forms"
            elif form not in ("", "Plain"):
                lacking = (
                    each
                    for each in nouns[name]
                    if not (isinstance(each, Noun) and form.lower() in each.forms)
                )
                if (first := next(lacking, None)) is not None:
                    yield f"{first!r} has no form {form.lower()!r}"


def _nouns() -> dict[str, list[str]]:
    """All that can fill each placeholder that takes a noun."""
    both = [(naming, rank) for naming in (BY_RANK, BY_CREATURE, Naming(shipped_decks()[-1])) for rank in Rank]
    many: list[str] = [naming.many(rank) for naming, rank in both]
    return {
        "ranks": many,
        "kept": many,
        "cards": [naming.counted(count, rank) for naming, rank in both for count in range(1, 5)],
        "card": [naming.card(Card(rank, "H")) for naming, rank in both],
        "creature": [BY_CREATURE.counted(1, rank) for rank in Rank],
        "avatar": [avatar_name(avatar) for avatar in Avatar if avatar not in CHARACTERS],
    }


def _placeholders(text: str) -> list[tuple[str, str]]:
    fields = Formatter().parse(text)
    return [
        (name + f"!{how}" * bool(how), form or "") for _words, name, form, how in fields if name is not None
    ]


def _forms(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def _write(messages: Catalog, file: Path) -> None:
    for message in messages:
        # gettext's own check of braces knows nothing of forms, and would refuse them.
        message.flags -= {"python-brace-format", "python-format"}
    write_po(made := BytesIO(), messages, width=110, ignore_obsolete=True, include_lineno=False)
    # Dates would make every run a change, and the rest are Babel's stand-ins for people.
    unused = rb'(?m)^"(POT?-\w+-Date|Report-Msgid|Generated-By|.*(EMAIL@ADDRESS|@li\.org)).*\n'
    file.write_bytes(re.sub(unused, b"", made.getvalue()).replace(b" VERSION\\n", b"\\n").rstrip() + b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="such as it or pt_PT (default: all)")
    template, found, given = extracted(), 0, parser.parse_args().codes
    if not given:
        _write(template, TEMPLATE)
    for code in given or codes()[1:]:
        file = LOCALES / f"{code}.po"
        messages = (
            read(file) if file.exists() else Catalog(code, project="Go Fish", fuzzy=False, charset="utf-8")
        )
        messages.update(template, no_fuzzy_matching=True, update_header_comment=True, keep_user_comments=True)
        _write(messages, file)
        catalogue.cache_clear()
        for fault in faults(code, template):
            found += 1
            print(f"{code}: {fault}")
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())
