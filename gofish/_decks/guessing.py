"""The first guess at how to read a list. It is only a default, which the player can change."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from gofish._decks.cells import LINES_IN_BLOCKS, LINES_IN_TWOS, WHOLE_LINES, Lines, Row, split, table_of
from gofish._decks.reading import Reading, Unit
from gofish._rules.deck import FEWEST_SETS, MOST_SIDES, WORD_LIMIT
from gofish._text.tongues import script_of, tongue_called

T = TypeVar("T")
_SAMPLE = 300  # lines
# For each separator: the least share of the lines that must have it, and how much it is preferred. A comma
# comes last because a phrase so often has one of its own.
_LIKELY = {
    "\t": (0.01, 0.9),
    "|": (0.4, 0.5),
    "=": (0.4, 0.4),
    " - ": (0.4, 0.3),
    "#": (0.7, 0.3),
    ";": (0.3, 0.1),
    ":": (0.5, 0.2),
    "  ": (0.7, 0.05),
    "/": (0.8, -0.1),
    ",": (0.01, 0.0),
}
# What columns are headed, in the game's languages: those that make cards, and those that do not.
_SIDES = re.compile(
    r"(words?|terms?|definitions?|meanings?|translations?|answers?|questions?|sums?|front|back|names?"
    r"|spellings?|phrases?|expression|vocab(ulary)?|cards?|item|letter|char(acter)?|reading|pinyin|romaji"
    r"|problem|result|solution|equation|symbol|element|correct|misspellings?|synonyms?|antonyms?|opposite|singular|plural|infinitive|country|capital|column|list"
    r"|palabras?|término|significado|traducción|respuesta|pregunta|mots?|terme|définition|traduction|réponse"
    r"|wort|wörter|begriff|bedeutung|übersetzung|antwort|frage|aufgabe|ergebnis|vokabel"
    r"|palavras?|termo|tradução|resposta|pergunta|слов[оа]|термін|переклад|значення|відповідь|питання"
    r"|单词|汉字|拼音|英文|中文|意思|単語|意味)"
)
_ASIDES = re.compile(
    r"(#|№|n[or°º]?\.?|id|guid|index|rank|set|group|tags?|level|grade|unit|lesson|chapter|week|book|page"
    r"|pos|part of speech|(word )?(type|class)|kind|category|topic|subject|gender"
    r"|examples?|(example )?sentences?"
    r"|notes?|remarks|comments?|source|audio|sound|image|picture|link|url|frequency|date|ipa|transcription"
    r"|pronunciation|ejemplo|exemple|exemplo|beispiel|приклад|wortart|nivel|niveau|nível|lektion)"
)
_IN_AN_ASIDE = re.compile(r"\b(examples?|sentences?|usage|description|explanation|notes?)\b|url$")
_PART_OF_SPEECH = re.compile(
    r"\(?(n|v|adj|adv|prep|conj|pron|[mf]|noun|verb|adjective|adverb|preposition|pronoun|phrase)\.?\)?",
    re.IGNORECASE,
)
_NO_WORD = re.compile(r"https?://\S+|\S+\.(mp3|wav|ogg|jpe?g|png|gif|webp)|\d{4}-\d\d-\d\d.*|.*[ˈˌ].*|/.+/")
_TITLE_WORDS = (
    r"words|list|spellings?|vocab\w*|week|unit|lesson|session|part|chapter|grade|level|set|day|page|palabras"
    r"|lista|semana"
    r"|unidad|mots|liste|semaine|leçon|\w*wörter|vokabeln|woche|lektion|palavras|слова|список|тиждень|урок"
)
_IN_A_TITLE = re.compile(rf"\d|\b({_TITLE_WORDS})\b", re.IGNORECASE)
_SECTION = re.compile(rf"({_TITLE_WORDS})\s*#?\d+\b.*|.*\w:|\[.+\]|[-=*_]{{2,}}.+[-=*_]{{2,}}", re.IGNORECASE)
_SUM = re.compile(r"\d\s*[-+−×xX*÷/:.]\s*\d")
# Enough of the numbers' names to tell a list that teaches them from one that is only numbered.
_A_NUMBER = re.compile(
    r"(one|two|three|ten|eleven|twelve|twenty|thirty|first|second|uno|dos|tres|diez|doce|veinte|cien"
    r"|une?|deux|trois|dix|douze|vingt|cent|eins|zwei|drei|zehn|zwölf|zwanzig|\w*hundert|uma?|dois|dez|doze"
    r"|vinte|cem|один|два|три|десять|\w+надцять|двадцять|сто|i{1,3})( (hundred|thousand))?",
    re.IGNORECASE,
)


def ways_to_read(lines: Lines) -> list[Reading]:
    """The likeliest first. There is more than one only if the player should be asked."""
    separators = [lines.separator] if lines.separator else _separators(lines)
    first, *others = (_ways_with(lines, separator) for separator in separators)
    return [*first, *(ways[0] for ways in others)][:3]


def reading_with(lines: Lines, separator: str, unit: Unit | None = None) -> Reading:
    """The best guess at the rest, once the player has chosen these."""
    ways = _ways_with(lines, separator)
    if found := [way for way in ways if unit in (None, way.unit)]:
        return found[0]
    table = table_of(lines, separator)
    is_a_grid = unit is Unit.COLUMN or (len(ways[0].columns) == 1 and unit is Unit.ROW)
    columns = _filled(_body(table, ways[0].headings)) if is_a_grid else ways[0].columns
    return ways[0]._replace(unit=unit or Unit.ROW, columns=tuple(columns))


def _share(items: Iterable[T], holds: Callable[[T], object]) -> float:
    found = [bool(holds(each)) for each in items]
    return sum(found) / (len(found) or 1)


def _commonest(numbers: Iterable[int]) -> int:
    return next((number for number, _count in Counter(numbers).most_common(1)), 0)


def _separators(lines: Lines) -> list[str]:
    rows = [row for row in lines.rows if not row.is_a_title][:_SAMPLE]
    texts = [row.cells[0][:5_000] for row in rows]
    scores = {mark: _score(texts, mark) for mark in _LIKELY}
    best = max(scores, key=scores.__getitem__)
    if any(row.names_the_columns and "|" in row.cells[0] for row in rows):
        return ["|"]
    is_split = _share(texts, lambda text: len(split(text, best)) > 1) if scores[best] else 0
    if best == "," and all(re.fullmatch(r"\d{1,3}(,000)+", text.strip()) for text in texts):
        return [WHOLE_LINES]
    if best == "/" and is_split and not any(re.search(r" /|/ |//", text) for text in texts):
        return [WHOLE_LINES, best]  # "he/she"
    whole = [text.strip() for text in texts if len(split(text, best)) == 1]
    if best == "," and 0.2 < is_split < 0.7 and sum(" " in text for text in whole) > max(2, len(whole) / 2):
        return [WHOLE_LINES, best]  # phrases, of which some have a comma
    if is_split > 0.4:
        return [best]
    otherwise = best if scores[best] else WHOLE_LINES
    starts = [number for number, row in enumerate(rows) if row.follows_a_gap or not number]
    sizes = [after - before for before, after in pairwise([*starts, len(rows)])]
    size = _commonest(sizes)
    if len(sizes) > 2 and 1 < size <= MOST_SIDES and _share(sizes, size.__eq__) > 0.7:
        return [LINES_IN_BLOCKS] if size == 2 else [LINES_IN_BLOCKS, otherwise]
    if len(texts) > 5 and _alternate(texts):
        return [LINES_IN_TWOS, otherwise]
    if scores[best]:
        return [best]
    is_a_run = _share(texts, lambda text: len(text) > WORD_LIMIT and text.count(" ") > 6) > 0.5
    if is_a_run and not re.search(r"[.?!]\s", " ".join([*texts, ""])):
        return [" "]
    if len(texts) > 5 and _share(texts, re.compile(r"[^\W\d]-\w|\w-[^\W\d]").search) > 0.9:
        return ["-", WHOLE_LINES]
    return _by_spaces([words for text in texts if (words := text.split())])


def _by_spaces(lines: list[list[str]]) -> list[str]:
    """Lines of equally many words may be pairs. Phrases often begin alike: "el perro", "el gato"."""
    width = _commonest(map(len, lines))
    if len(lines) < 4 or width < 2 or _share(lines, lambda words: len(words) == width) < 0.85:
        return [WHOLE_LINES]
    are_varied = all(len({words[end] for words in lines}) > 0.8 * len(lines) for end in (0, -1))
    if not (are_varied and script_of("".join(lines[-1]))):
        return [WHOLE_LINES]
    has_two_scripts = _share(lines, lambda words: script_of(words[0]) != script_of(words[-1])) > 0.8
    return [" ", WHOLE_LINES] if has_two_scripts or width > 3 else [WHOLE_LINES, " "]


def _score(texts: list[str], mark: str) -> float:
    counts = [sum(bool(cell.strip()) for cell in split(text, mark)) for text in texts]
    share = _share(counts, lambda count: count > 1)
    least, liking = _LIKELY[mark]
    if share < least or (mark in "#/" and len(texts) < 4):
        return 0
    widths = Counter(len(split(text, mark)) for text, count in zip(texts, counts, strict=True) if count > 1)
    # A program writes no space after its comma, and a person does.
    is_written = mark in ",;" and _share(texts, lambda text: re.search(rf"{mark}(?! )", text)) > 0.8 * share
    return share * (1 + liking + 0.15 * is_written) + 0.5 * max(widths.values()) / len(texts)


def _alternate(texts: list[str]) -> bool:
    """Whether the odd lines are plainly of another kind than the even ones."""
    odd, even = texts[::2], texts[1::2]
    kinds: list[Callable[[str], object]] = [
        lambda text: script_of(text) == "LATIN",
        lambda text: text.endswith("?"),
        lambda text: len(text) > 25,
    ]
    if any(abs(_share(odd, kind) - _share(even, kind)) > 0.7 for kind in kinds):
        return True
    fewer, more = sorted(_share(half, lambda text: not text.isascii()) for half in (odd, even))
    return len(texts) >= 20 and more > 0.2 and fewer < more / 10


def _ways_with(lines: Lines, separator: str) -> list[Reading]:
    table = table_of(lines, separator)
    headings, header = _headings(table)
    body = _body(table, headings)
    every = tuple(column for column in _filled(body) if column not in lines.not_cards)

    def way(unit: Unit, columns: Sequence[int] = every) -> Reading:
        return Reading(separator, headings, tuple(columns), unit)

    if len(every) < 2:
        return [way(Unit.ROW)]
    widths = [sum(bool(row.cells[column]) for column in every) for row in body]
    names = [_plain_name(cell) for cell in header.cells] if header else [""] * len(table[0].cells)
    is_named = any(map(_is_usual, names))
    is_named &= len({name for name in names if name}) > 1  # "List 1" and "List 2" head two lists of words
    is_wide = _share(widths, lambda width: width > MOST_SIDES) >= 0.5
    is_wide &= _share(body, lambda row: max(map(len, row.cells)) <= WORD_LIMIT) >= 0.5
    if is_wide and not is_named and (len(body) < 4 or len(set(widths)) > 2 or separator == " "):
        return [way(Unit.CELL)]
    kept, is_sure = _columns(body, every, names)
    cells = [row.cells[column] for row in body for column in kept if row.cells[column]]
    is_one_kind = _share(cells, str.isalpha) > 0.9 and len(set(map(script_of, cells)) - {""}) == 1
    capitals = [_share([row.cells[column] for row in body], str.istitle) for column in kept]
    is_one_kind &= max(capitals) - min(capitals) < 0.8  # German nouns beside English ones are not
    is_in_order = _share(pairwise(cells), lambda pair: pair[0].lower() <= pair[1].lower()) > 0.9
    is_a_grid = _share(widths, lambda width: width > 2) > 0.7 and len(kept) > 2
    may_be_loose = is_a_grid or is_in_order or (header and len(set(names)) == 1)
    if is_one_kind and not is_named and len(body) > 2 and may_be_loose:
        ways = [way(Unit.ROW, kept), way(Unit.CELL, kept), way(Unit.COLUMN, kept)]
        return [ways[1], ways[0], ways[2]] if is_in_order or len(kept) > MOST_SIDES or header else ways
    first = way(Unit.ROW, kept[:MOST_SIDES])
    return [first] if is_sure else [first, way(Unit.ROW, every[:MOST_SIDES])]


def _body(table: list[Row], headings: frozenset[int]) -> list[Row]:
    return [row for number, row in enumerate(table) if number not in headings]


def _filled(body: list[Row]) -> list[int]:
    return sorted({column for row in body for column, cell in enumerate(row.cells) if cell})


def _is_usual(name: str) -> bool:
    return _names_a_side(name) or _names_an_aside(name)


def _names_a_side(name: str) -> bool:
    parts = ([name], name.split() or [""])  # "English translation"
    return any(all(_SIDES.fullmatch(word) or tongue_called(word) for word in words) for words in parts)


def _names_an_aside(name: str) -> bool:
    return bool(_ASIDES.fullmatch(name) or _IN_AN_ASIDE.search(name))


def _plain_name(heading: str) -> str:
    return re.sub(r"[ _]?\d+$|:$|\s*\(.*\)$", "", heading.casefold()).replace("_", " ")


def _columns(body: list[Row], every: Sequence[int], names: list[str]) -> tuple[list[int], bool]:
    """Those that make cards, and whether that is beyond doubt."""
    cells = {column: [row.cells[column] for row in body if row.cells[column]] for column in every}
    has_sums = any(_share(each, _SUM.search) > 0.5 for each in cells.values())
    numbers = [column for column in every if _share(cells[column], re.compile(r"[\d.,]+").fullmatch) > 0.9]
    spells_them = has_sums or any(_share(each[:3], _A_NUMBER.fullmatch) > 0.3 for each in cells.values())
    sides = [column for column in every if _names_a_side(names[column])]

    def is_an_aside(column: int) -> bool:
        own = cells[column]
        if len(every) > 2 and len(set(own)) < FEWEST_SETS <= len(own):
            return True  # sets that share a side never meet, so no game could be dealt
        if column in sides:
            return False
        if _names_an_aside(names[column]) or _share(own, _NO_WORD.fullmatch) > 0.5:
            return True
        if len(body) < 6:
            return len(every) > 2 and len(body) > 2 and len(set(own)) == 1
        if column in numbers:
            counts_up = _share(pairwise(own), lambda pair: pair[0].zfill(9) <= pair[1].zfill(9)) > 0.9
            is_only_a_count = len(every) > 2 or counts_up or 2 * len(set(own)) <= len(own)
            return len(numbers) < len(every) and not spells_them and is_only_a_count
        is_sparse = bool(names[column]) and 2 * len(own) < len(body)
        is_a_tag = len(own) > 5 and 3 * len(set(own)) <= len(own) and not has_sums
        return is_sparse or is_a_tag or _share(own, _PART_OF_SPEECH.fullmatch) > 0.7

    kept = [column for column in every if not is_an_aside(column)] or list(every)
    short = [column for column in kept if _share(cells[column], lambda cell: len(cell) > WORD_LIMIT) < 0.5]
    kept = short or kept
    if len(kept) > MOST_SIDES and len(sides) > 1:
        kept = [column for column in kept if column in sides] or kept
    is_named = all(_names_an_aside(names[column]) for column in every if column not in kept)
    return kept, len(kept) > 1 or is_named


def _headings(table: list[Row]) -> tuple[frozenset[int], Row | None]:
    """The rows that make no cards, and of those the one that names the columns."""
    found = {number for number, row in enumerate(table) if row.is_a_title or row.names_the_columns}
    rest = [number for number in range(len(table)) if number not in found]
    is_first = not found
    while len(rest) > 1 and _is_a_title([table[number] for number in rest[:_SAMPLE]], is_first=is_first):
        found.add(rest.pop(0))
        is_first = False
    header = next((row for row in table if row.names_the_columns), None)
    if not header and len(rest) > 1 and _names_the_columns([table[number] for number in rest[:_SAMPLE]]):
        header = table[rest[0]]
    has_pairs = _share(rest, lambda number: len(table[number].filled) > 1) > 0.75
    has_bullets = _share(rest, lambda number: table[number].has_a_bullet) > 0.75
    for number in rest:
        row = table[number]
        text, is_alone = row.filled[0], len(row.filled) == 1 and not row.has_a_bullet
        begins_a_part = row.follows_a_gap or table[number - 1] is header
        stands_out = has_bullets or (has_pairs and begins_a_part and _is_like_a_title(text))
        if (header and row.cells == header.cells) or (is_alone and (stands_out or _SECTION.fullmatch(text))):
            found.add(number)
    return frozenset(found if len(found) < len(table) else ()), header


def _is_like_a_title(text: str) -> bool:
    return not text[0].islower() or " " in text


def _is_a_title(rows: list[Row], *, is_first: bool) -> bool:
    """It is one cell, and is unlike the lines under it."""
    first, *rest = rows
    text = first.filled[0]
    if (
        first.has_a_bullet
        or (len(first.filled) > 1 and not rest[-1].has_a_bullet)
        or _names_the_columns(rows)
    ):
        return False

    def mostly(holds: Callable[[Row], object]) -> bool:
        return _share(rest, holds) > 0.75

    if text.endswith(":") or mostly(lambda row: row.has_a_bullet):
        return True
    if mostly(lambda row: len(row.filled) > 1) or (len(rest) < 3 and len(rest[-1].filled) > MOST_SIDES):
        return _is_like_a_title(text) or (is_first and len(rest[0].filled) > 1)
    if not text.isupper() and text[0].isupper() and mostly(lambda row: row.filled[0].isupper()):
        return mostly(lambda row: len(row.filled[0]) > 1)
    is_the_only_phrase = " " in text and mostly(lambda row: " " not in row.filled[0])
    is_the_only_capital = text[0].isupper() and mostly(lambda row: not row.filled[0][0].isupper())
    if rest[0].follows_a_gap and _share(rest, lambda row: row.follows_a_gap) < 0.5:
        is_worded_as_one = " " in text and _IN_A_TITLE.search(text)
        return bool(is_the_only_phrase or is_the_only_capital or not is_first or is_worded_as_one)
    return is_the_only_phrase and bool(_IN_A_TITLE.search(text))


def _names_the_columns(rows: list[Row]) -> bool:
    first, *rest = rows
    names = [_plain_name(cell) or cell for cell in first.filled]
    known = sum(map(_is_usual, names))
    if first.has_a_bullet:
        return False
    if len(names) == 1:
        # Alone, "answer" or "name" may well be one of the week's spellings.
        stands_out = first.filled[0][0].isupper() and not rest[0].filled[0][0].isupper()
        is_usual = names[0] in ("word", "words", "wort", "слово")
        if len(words := names[0].split()) > 1 and all(map(_is_usual, words)):  # "English words"
            return True
        return bool(known) and len(rest[0].filled) == 1 and (stands_out or is_usual)

    def differs(column: int, holds: Callable[[str], object]) -> bool:
        under = [row.cells[column] for row in rest if row.cells[column]]
        return len(under) > 2 and bool(holds(first.cells[column])) and _share(under, holds) < 0.1

    columns = [column for column, cell in enumerate(first.cells) if cell]
    signs: list[Callable[[str], object]] = [
        lambda cell: script_of(cell) == "LATIN",  # over numbers, or over another script
        lambda cell: re.fullmatch(r"[a-z]+(_\w+)+", cell),
    ]
    all_differ: list[Callable[[str], object]] = [
        lambda cell: cell[0].isupper(),
        lambda cell: not re.search(r"\d", cell),
        lambda cell: cell[0] in "-_",  # as "-at" heads its rhymes
    ]
    if 2 * known > len(names) and len(rest[0].filled) <= len(names) + 1:
        return True
    if known and any(differs(column, sign) for column in columns for sign in signs):
        return True
    return any(all(differs(column, sign) for column in columns) for sign in all_differ)
