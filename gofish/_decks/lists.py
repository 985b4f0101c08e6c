"""A list of words, as people really type, paste and save one."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from charset_normalizer import from_bytes

from gofish._base.language import _, language
from gofish._base.names import clean_name
from gofish._decks.draft import BadSource, Draft
from gofish._rules.deck import MOST_THINGS, WORD_LIMIT, CardSet

LONGEST = 500_000  # bytes or characters. Five hundred sets of four long phrases take a third of that
_MARKER = re.compile(r"[•·▪▫◦‣●○■□☐✓✔➢►\uf0b7\uf0a7]\s*|[-*+–—](\s+|$)|\(?\d{1,3}[.)](\s+|$|(?=[^\W\d]))")
_NUMBERING = {"#", "no", "no.", "nr", "nr.", "n°", "nº", "№"}
# What a column is usually headed, in the game's languages.
_USUAL = """
    word words term terms definition meaning translation answer answers question sum sums front back name
    names spelling spellings phrase vocabulary card cards set item example picture number letter column
    english spanish french german portuguese ukrainian italian latin
    palabra palabras término significado traducción respuesta pregunta inglés español francés alemán
    mot mots terme définition traduction réponse anglais français allemand espagnol
    wort wörter begriff bedeutung übersetzung antwort frage aufgabe ergebnis
    deutsch englisch französisch spanisch
    palavra palavras termo tradução resposta pergunta inglês português espanhol
    слово слова термін переклад значення відповідь питання англійська українська
"""
_HEADINGS = _NUMBERING | set(_USUAL.split())
_IN_A_TITLE = re.compile(
    r"\d|\b(words|list|spellings?|vocab\w*|week|unit|lesson|palabras|lista|semana|mots|liste|semaine"
    r"|\w*wörter|vokabeln|woche|palavras|слова|список|тиждень)\b",
    re.IGNORECASE,
)


class _Row(NamedTuple):
    line: int
    cells: list[str]
    is_marked: bool  # by a bullet or a number


def decoded(data: bytes) -> str:
    # Left to guess among all the Windows code pages, it misreads short lists.
    windows = "cp1251" if language() == "uk" else "cp1252"
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", windows], threshold=1).best()
    if found is None:
        raise BadSource(_("it is not a list of words"))
    return str(found)


def read_list(text: str) -> Draft:
    """Each line is a set, and its cells are the set's things. A lone line of many cells is a set for each."""
    if len(text) > LONGEST:
        raise BadSource(_("it is far too long for a list"))
    if re.search(r"[\x00-\x08\x0e-\x19]|\A\s*(%PDF|\{\\rtf|<[!?]\w|\{\s*\")", text):
        raise BadSource(_("it is not a list of words"))
    rows, draft = _rows(text), Draft()
    while len(rows) > 1 and _is_a_title(rows, is_first=not draft.name):
        title = clean_name(" ".join(rows.pop(0).cells).strip("#: "), WORD_LIMIT)
        if draft.name:
            draft.notes.append(_("The heading “{words}” was dropped.").format(words=title))
        draft.name = draft.name or title
    if len(rows) > 1 and _is_a_header(rows):
        header = rows.pop(0).cells
        draft.notes.append(_("The heading “{words}” was dropped.").format(words=", ".join(header)))
        if header[0].casefold() in _NUMBERING:
            rows = [row._replace(cells=row.cells[1:]) for row in rows if row.cells[1:]]
    if len(rows) == 1 and len(rows[0].cells) > MOST_THINGS:
        rows = [rows[0]._replace(cells=[cell]) for cell in rows[0].cells]
    draft.sets = [_set(row) for row in rows]
    if not draft.sets:
        raise BadSource(_("it has no words in it"))
    return draft


def as_line(words: Sequence[str]) -> str:
    """As they would be typed, for mending."""
    return ", ".join(
        '"{}"'.format(word.replace('"', '""')) if re.search('[,;"]', word) else word for word in words
    )


def _rows(text: str) -> list[_Row]:
    text = re.sub("[\x0b\x0c\x85\u2028\u2029]", "\n", text.removeprefix("\ufeff"))
    lines = io.StringIO(text, newline=None).readlines()
    if lines and re.fullmatch(r"sep=.\s*", lines[0]):  # Excel's own note
        lines[0] = "\n"
    lines = [_without_markdown(line) for line in lines]
    # A tab after a bullet, or at either end of a line, is only a space.
    markers = [_MARKER.match(line.lstrip()) for line in lines]
    is_marked = 2 * sum(map(bool, markers)) >= sum(bool(line.strip()) for line in lines) - 2
    bare = [
        line.strip()[marker.end() if marker and is_marked else 0 :]
        for line, marker in zip(lines, markers, strict=True)
    ]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in bare]
    # The mark that most lines have. Where there are tabs or semicolons, a comma may be part of a phrase.
    delimiter = max(
        "\t;,", key=lambda mark: sum(mark in line for line in unquoted) * (1 if mark == "," else 2)
    )
    reader = csv.reader((f"{line}\n" for line in bare), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if kept := [cleaned for cell in cells if (cleaned := clean_name(cell, None))]:
                rows.append(_Row(line, kept, is_marked and bool(markers[line - 1])))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadSource(_("it is not a list of words")) from error
    return rows


def _without_markdown(line: str) -> str:
    """A list that is copied from a chat may come in a code fence, or as a table of bars."""
    if re.fullmatch(r"\s*(```\w*|\|[-:| ]+\|)\s*", line):
        return ""
    return line.strip().strip("|").replace("|", "\t") if re.fullmatch(r"\s*\|.+\|\s*", line) else line


def _is_a_title(rows: list[_Row], *, is_first: bool) -> bool:
    """It is one cell, and is unlike the lines under it."""
    first, *rest = rows
    text = first.cells[0]
    if first.is_marked or (len(first.cells) > 1 and not rest[-1].is_marked) or _is_a_header(rows):
        return False

    def mostly(holds: Callable[[_Row], object]) -> bool:
        return 4 * sum(bool(holds(row)) for row in rest) > 3 * len(rest)

    if text.endswith(":") or text.startswith("# ") or mostly(lambda row: row.is_marked):
        return True
    if mostly(lambda row: len(row.cells) > 1) or (len(rest) < 3 and len(rest[-1].cells) > MOST_THINGS):
        return True
    gaps = [after.line - before.line > 1 for before, after in pairwise(rows)]
    stands_apart = gaps[0] and 2 * sum(gaps) < len(gaps)
    is_the_only_phrase = " " in text and mostly(lambda row: " " not in row.cells[0])
    is_the_only_capital = text[0].isupper() and mostly(lambda row: not row.cells[0][0].isupper())
    if stands_apart:
        return (
            is_the_only_phrase
            or is_the_only_capital
            or (not is_first or bool(" " in text and _IN_A_TITLE.search(text)))
        )
    return is_the_only_phrase and bool(_IN_A_TITLE.search(text))


def _is_a_header(rows: list[_Row]) -> bool:
    cells = rows[0].cells
    usual = sum(re.sub(r"[ _]?\d$|:$", "", cell.casefold()) in _HEADINGS for cell in cells)
    if rows[0].is_marked or 2 * usual <= len(cells):
        return False
    if len(cells) > 1:
        return True
    # Alone, "answer" or "name" may well be one of the week's spellings.
    stands_out = cells[0][0].isupper() and not rows[1].cells[0][0].isupper()
    return len(rows[1].cells) == 1 and (
        stands_out or cells[0].casefold() in ("word", "words", "wort", "слово")
    )


def _set(row: _Row) -> CardSet:
    if len(row.cells) > MOST_THINGS:
        fault = _("line {number} has more than {count} things. Put each set on a line of its own")
        raise BadSource(fault.format(number=row.line, count=MOST_THINGS))
    for cell in row.cells:
        if len(cell) > WORD_LIMIT:
            fault = _("on line {number}, “{words}…” is over {count} characters")
            raise BadSource(fault.format(number=row.line, words=cell[:20], count=WORD_LIMIT))
    return CardSet(tuple(row.cells))
