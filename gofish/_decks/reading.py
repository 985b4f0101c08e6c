"""From a table of cells to sets, by a `Reading` that says how."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from gofish._base.language import N_, _, language
from gofish._base.names import clean_name
from gofish._decks import cells
from gofish._decks.cells import Lines, Row, table_of
from gofish._decks.draft import BadSource, Draft, some_of
from gofish._decks.offers import likeliest_language
from gofish._rules.deck import MOST_SIDES, WORD_LIMIT, CardSet, new_set
from gofish._text.tongues import tongue_called, tongue_of


class Unit(StrEnum):
    """What a set is. Its value is the command line's word for it."""

    ROW = "rows"
    COLUMN = "columns"
    CELL = "words"


UNIT_NAMES = {
    Unit.ROW: N_("Each line goes together"),
    Unit.COLUMN: N_("Each column goes together"),
    Unit.CELL: N_("Each word stands alone"),
}
_SEPARATOR_NAMES = {
    "\t": N_("Split at tabs"),
    " ": N_("Split at spaces"),
    "  ": N_("Split at wide spaces"),
    cells.LINES_IN_TWOS: N_("Two lines at a time"),
    cells.LINES_IN_BLOCKS: N_("Split at empty lines"),
    cells.WHOLE_LINES: N_("Not split"),
}


class Reading(NamedTuple):
    separator: str
    headings: frozenset[int]  # the rows that make no cards
    columns: tuple[int, ...]  # those that are used, in the order of the cards' sides
    unit: Unit


def separator_name(separator: str) -> str:
    if separator in _SEPARATOR_NAMES:
        return _(_SEPARATOR_NAMES[separator])
    return _("Split at “{mark}”").format(mark=separator.strip())


def sets_of(table: Sequence[Row], reading: Reading) -> list[CardSet]:
    columns = reading.columns[:MOST_SIDES] if reading.unit is Unit.ROW else reading.columns
    body = [
        [row.cells[column] for column in columns if column < len(row.cells)]
        for number, row in enumerate(table)
        if number not in reading.headings
    ]
    if reading.unit is Unit.ROW:
        return [new_set(*row) for row in body if any(row)]
    if reading.unit is Unit.CELL:
        return [new_set(cell) for row in body for cell in row if cell]
    return [each for column in zip(*body, strict=True) for each in _cut([cell for cell in column if cell])]


def read(lines: Lines, reading: Reading) -> Draft:
    """Raises BadSource. The draft's notes say how the list was read, and all that was left out."""
    table = table_of(lines, reading.separator)
    if not (sets := sets_of(table, reading)):
        raise BadSource(_("it has no words in it"))
    headings = [table[number] for number in sorted(reading.headings)]
    body = [row for number, row in enumerate(table) if number not in reading.headings]
    name = lines.name
    if not name and 0 in reading.headings and len(table[0].filled) == 1 and not _is_a_column_name(table[0]):
        name = headings.pop(0).filled[0]
    draft = Draft(sets, clean_name(name.strip("#*: ") or lines.file_name, WORD_LIMIT))
    draft.notes += [lines.note] * bool(lines.note)
    used = reading.columns[:MOST_SIDES] if reading.unit is Unit.ROW else reading.columns
    if any(len(row.filled) > 1 for row in body):
        draft.notes.append(f"{separator_name(reading.separator)}. {_(UNIT_NAMES[reading.unit])}.")
    if headings:
        words = some_of([", ".join(row.filled)[:WORD_LIMIT] for row in headings])
        draft.notes.append(_("The heading “{words}” was dropped.").format(words=words))
    firsts = {n: next((row.cells[n] for row in body if row.cells[n]), "") for n in range(len(table[0].cells))}
    if left := [f"{n + 1} ({word[:20]})" for n, word in firsts.items() if word and n not in used]:
        draft.notes.append(_("Columns left out: {columns}.").format(columns=some_of(left)))
    if any(each.kin for each in sets):
        draft.notes.append(_("A long column makes several sets, which are never dealt together."))
    if reading.unit is Unit.ROW:
        draft.languages = _languages(headings, body, used)
    if all(len(each.sides) == 1 for each in sets) and not any(draft.languages):
        # A lone side would be said in the game's language, unless its words name things in another.
        likeliest = likeliest_language([each.name for each in sets[:60]])
        draft.languages = (likeliest,) if likeliest not in ("", language()) else draft.languages
    draft.has_more = lines.is_cut
    return draft


def _is_a_column_name(row: Row) -> bool:
    word = row.filled[0]
    return bool(tongue_called(word)) or word.casefold() in ("word", "words", "wort", "слово")


def _languages(headings: list[Row], body: list[Row], columns: Sequence[int]) -> tuple[str, ...]:
    def of_a_column(column: int) -> str:
        named = (tongue_called(row.cells[column]) for row in headings)
        return next(filter(None, named), "") or tongue_of(row.cells[column] for row in body)

    return tuple(of_a_column(column) for column in columns if column < len(body[0].cells))


def _cut(words: list[str]) -> list[CardSet]:
    """Into as few sets as will hold them, of about one size."""
    count = -(-len(words) // MOST_SIDES)
    kin = new_set(*words).id if count > 1 else ""
    return [
        new_set(*words[len(words) * n // count : len(words) * (n + 1) // count], kin=kin)
        for n in range(count)
    ]
