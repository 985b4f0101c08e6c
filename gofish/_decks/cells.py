"""From a list's text to a table of cells. Nothing here decides which cells are cards."""

import csv
import html
import re
from collections import Counter
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt

from gofish._base.language import _
from gofish._base.names import clean_name
from gofish._decks.draft import BadSource
from gofish._rules.deck import KEPT_LIMIT, MOST_SIDES

LONGEST = 5_000_000  # bytes or characters
_MOST_LINES, _MOST_CELLS = 3_000, 3_000  # that are read: far more than a deck holds
WHOLE_LINES, LINES_IN_BLOCKS, LINES_IN_TWOS = "", "\n\n", "\n"
# What else can stand between two cells. A mark between digits belongs to a time or a sum.
_MARKS = {
    "|": r"\|",
    "=": r"\s*=+>?\s*",
    " - ": (
        r"(?:(?<=\D)|(?=\s+[-–—]+\s+\D))\s+[-–—]+\s+"
        r"|\s*(?:-+ ?>|→|—|-{2,})\s*|(?<=[^\W\d])-\s+|\s+-(?=[^\W\d])"
    ),
    ":": r"\s*[:：]+\s+|(?<=\D)[:：]+(?!//)|[:：]+(?=[^\d/])",
    "/": r"/{2,}|(?<=\D)/|/(?=\D)",
    "#": r"#+",
    "  ": r"\s{2,}",
    "-": r"-",
    " ": r"\s+",
}
_QUOTING = ("\t", ";", ",")
SEPARATORS = (*_QUOTING, *_MARKS, LINES_IN_TWOS, LINES_IN_BLOCKS, WHOLE_LINES)
_BULLET = re.compile(
    r"[•·▪▫◦‣●○■□☐✓✔➢►\uf0b7\uf0a7]\s*|[-*+–—](\s+(\[[ xX]\]\s+)?|$)|\(?\d{1,4}[.)](\s+|$|(?=[^\W\d]))"
)
_ANKI_NOTE = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "space": " ", "pipe": "|", "colon": ":"}
_TAG = re.compile(
    r"</?(?:(br|div|p|li|ul|ol|hr|tr|td)|[abius]|em|strong|span|font|img|su[bp]|ruby|table|tbody|small|code)"
    r"(\s[^<>]*)?/?>",
    re.IGNORECASE,
)
_TITLE = re.compile(r"\s*(#+\s+(?=\S)|##+|//\s*|\*{3,}\s+)(?![,;\t])")
_RULE = re.compile(r"\s*(```\w*|[-=*_~+|: ]{3,})\s*")


class Row(NamedTuple):
    cells: tuple[str, ...]
    has_a_bullet: bool = False
    is_a_title: bool = False  # the text itself says so, as Markdown's # does
    names_the_columns: bool = False  # the text itself says so
    follows_a_gap: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Lines(NamedTuple):
    """A list before it is split: each row has one cell, its whole line."""

    rows: list[Row]
    separator: str | None  # if the text says which it has
    not_cards: frozenset[int]  # the columns that the text says are tags, ids and the like
    name: str
    is_cut: bool  # more lines were left unread
    file_name: str = ""  # names the deck, if nothing in the list does
    note: str = ""  # on how the file was read


def lines_of(text: str) -> Lines:
    """Raises BadSource."""
    if len(text) > LONGEST:
        raise BadSource(_("it is far too long for a list"))
    if re.search(r"[\x00-\x08\x0e-\x19]|\A\s*(%PDF|\{\\rtf|<[!?]\w|\[?\s*\{\s*\")", text):
        raise BadSource(_("it is not a list of words"))
    lines = re.split("\r\n|[\r\n\x0b\x0c\x85\u2028\u2029]", text.removeprefix("\ufeff"), maxsplit=_MOST_LINES)
    rest, notes = "".join(lines[_MOST_LINES:]), dict[str, str]()
    del lines[_MOST_LINES:]
    while lines and (note := _ANKI_NOTE.fullmatch(lines[0]) or re.fullmatch(r"(sep)=(.)\s*", lines[0])):
        notes[note[1]], lines = note[2], lines[1:]
    said = notes.get("separator", notes.get("sep", ""))
    separator = _ANKI_SEPARATORS.get(said.strip().lower(), said)
    numbers = (value.strip() for key, value in notes.items() if key.endswith(" column"))
    rows = [Row((notes["columns"],), names_the_columns=True)] if "columns" in notes else []
    rows += _rows(_with_whole_quotes(lines), is_plain=bool(notes))
    return Lines(
        rows,
        separator if separator and separator in SEPARATORS else None,
        frozenset(int(each) - 1 for each in numbers if re.fullmatch(r"[0-9]{1,3}", each)),
        notes.get("deck", "").split("::")[-1],
        bool(rest.strip()),
    )


def table_of(lines: Lines, separator: str) -> list[Row]:
    """Its rows are all as wide, and none is empty."""
    rows = lines.rows
    if separator in (LINES_IN_TWOS, LINES_IN_BLOCKS):
        rows = _gathered(rows, in_twos=separator == LINES_IN_TWOS)
    else:
        rows = [row._replace(cells=_cells(row, separator)) for row in rows]
    rows = [row._replace(cells=tuple(map(_plain, row.cells))) for row in rows]
    rows = [row for row in rows if row.filled]
    widths = Counter(len(row.cells) for row in rows if len(row.filled) > 1)
    # A spreadsheet's rows are all as wide. Anybody else's empty cells only line the words up.
    if lines.separator is None and max(widths.values(), default=0) <= 0.9 * widths.total():
        rows = [row._replace(cells=tuple(row.filled)) for row in rows]
    width = max((len(row.cells) for row in rows[:_MOST_LINES]), default=0)
    if width * len(rows) > 100 * _MOST_LINES:
        raise BadSource(_("it is far too long for a list"))
    return [row._replace(cells=row.cells + ("",) * (width - len(row.cells))) for row in rows]


def split(line: str, separator: str) -> list[str]:
    if separator in _QUOTING:
        line = line.replace("，", ",").replace("、", ",") if separator == "," and "," not in line else line
        if separator != "\t":  # a mark in brackets is part of its phrase
            line = re.sub(r"\([^()\"]*\)", lambda found: found[0].replace(separator, "\ue000"), line)
        is_quoted = line.count('"') % 2 == 0 and len(line) < csv.field_size_limit()
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True)) if is_quoted else []
        return [cell.replace("\ue000", separator) for cell in cells or line.split(separator)][:_MOST_CELLS]
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    return re.split(_MARKS[separator], line.strip())[:_MOST_CELLS] if separator in _MARKS else [line]


def _cells(row: Row, separator: str) -> tuple[str, ...]:
    line = row.cells[0]
    if row.is_a_title or separator == WHOLE_LINES:
        # A spreadsheet of one column still writes its quotes, and often its commas.
        return (re.sub(r'^"(.*)"$', lambda found: found[1].replace('""', '"'), line.strip(" \t,;")),)
    return tuple(split(line, separator))


def _gathered(rows: list[Row], *, in_twos: bool) -> list[Row]:
    found: list[Row] = []
    for row in rows:
        is_full = found and (len(found[-1].cells) == 2 if in_twos else row.follows_a_gap)
        if not found or is_full or row.is_a_title or found[-1].is_a_title:
            found.append(row._replace(follows_a_gap=False))
        else:
            found[-1] = found[-1]._replace(cells=found[-1].cells + row.cells)
    return found


def _with_whole_quotes(lines: list[str]) -> list[str]:
    """A spreadsheet's quoted cell may run over several lines."""
    found: list[str] = []
    while len(found) < len(lines):
        line, following = lines[len(found)], lines[len(found) + 1 : len(found) + 30]
        if line.count('"') % 2 and re.search(r'(^|[\t;,])"', line):
            ends = (n for n, each in enumerate(following, 1) if each.count('"') % 2)
            if more := next(ends, 0):
                line = " ".join((line, *following[:more]))
                del lines[len(found) + 1 : len(found) + 1 + more]
        found.append(line)
    return found


def _rows(lines: list[str], *, is_plain: bool) -> list[Row]:
    """`is_plain` is for a program's export, in which no line is a bullet or a title."""
    # Runs of spaces and marks are shortened, so that no pattern takes long over them.
    lines = [re.sub(r"([^\t,;\w])\1{8,}", r"\1" * 8, line) for line in lines]
    written = [line for line in lines if line.strip(" \t,;\xa0")]
    if len(written) == 1 and (records := _records(written[0])):
        lines = written = records
    bullets = sum(bool(_BULLET.match(line.lstrip())) for line in written)
    others = sum(not line.startswith("#") for line in written) - bullets
    has_bullets = not is_plain and bullets >= others - 2
    rows, gap = list[Row](), False
    for line in lines:
        bullet = _BULLET.match(line.lstrip()) if has_bullets else None
        if _RULE.fullmatch(line) or not line.strip(" \t,;\xa0"):
            if "|" in line and rows and not gap:
                rows[-1] = rows[-1]._replace(names_the_columns=True)
            gap = "|" not in line
            continue
        line = line.lstrip()[bullet.end() :] if bullet else line
        title = None if is_plain else _TITLE.match(line) or (None if rows else re.match(r"#(?=\w\w+ )", line))
        # As in "Sight words: said, was, saw, were, where".
        label = re.fullmatch(rf"([^:,;\t]{{1,40}}):\s+((?:[^:,\t]+,){{{MOST_SIDES},}}[^:\t]*)", line)
        if title:
            rows.append(Row((line[title.end() :],), is_a_title=True, follows_a_gap=gap))
        elif label and 2 * sum(":" in each and each.count(",") < MOST_SIDES for each in written) < len(
            written
        ):
            rows += [Row((label[1],), is_a_title=True, follows_a_gap=gap), Row((label[2],))]
        else:
            rows.append(Row((line,), bool(bullet), follows_a_gap=gap))
        gap = False
    return rows


def _records(line: str) -> list[str]:
    """Quizlet can put a whole list on one line, with a semicolon after each card."""
    records = [each for each in line.split(";", _MOST_LINES)[:_MOST_LINES] if each.strip()]
    is_so = any(
        5 * sum(len(split(each, mark)) > 1 for each in records) > 4 * len(records)
        for mark in ("\t", ",", ":", " - ", "=", "|")
    )
    return records if is_so and len(records) > 2 else []


def _plain(cell: str) -> str:
    """Without Anki's, HTML's and Markdown's markup."""
    cell = re.sub(r"\[sound:[^\]]*\]", "", cell[: 20 * KEPT_LIMIT])
    cell = re.sub(r"\{\{c\d+::(.*?)(::.*?)?\}\}", r"\1", cell)
    if not re.fullmatch(r"\s*<\w+>\s*", cell):  # which is itself a word to learn
        cell = _TAG.sub(lambda tag: " " if tag[1] else "", cell)
    cell = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]), cell)
    if re.search(r"\*\*[^\d*]|`.+`|\]\(|(^|\s)[*_][^\W\d_].*[*_](\s|$)", cell):
        parts = _markdown().parseInline(cell)[0].children or ()
        cell = "".join(part.content for part in parts if part.type != "image").strip("*")
    return clean_name(cell, KEPT_LIMIT)


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})
