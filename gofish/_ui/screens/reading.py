"""How a list was read: the ways that it could be, as a few cards each, and its table of cells to change."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from gofish._base.language import _
from gofish._decks.cells import SEPARATORS, WHOLE_LINES, Lines, table_of
from gofish._decks.draft import SETS, BadSource
from gofish._decks.guessing import reading_with, ways_to_read
from gofish._decks.reading import UNIT_NAMES, Reading, Unit, separator_name, sets_of
from gofish._rules.deck import MOST_SIDES, CardSet, Deck
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around, column, row
from gofish._ui.kit.faces import Pager
from gofish._ui.kit.screen import ONWARDS, Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.set_button import paint_set
from gofish._ui.kit.widgets import Button, Choice, Widget
from gofish._ui.theme import BUTTON, CREAM, HOVER, INK, MINT, MIST, WELL

_WAYS, _HEAD, _TABLE = Box(56, 98, 1008, 236), Box(180, 346, 884, 46), Box(56, 398, 1008, 292)
_ROWS, _COLUMNS = 6, 8  # on show
_CARDS_ACROSS = 4


@dataclass(repr=False, eq=False)
class _Way(Button):
    sets: list[CardSet] = field(default_factory=list)
    rounding = 20

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box, ink = self.box, INK if self.chosen else CREAM
        canvas.plate(box, MIST if self.chosen else HOVER if hovered else BUTTON, self.rounding)
        most = max((len(each.places) for each in self.sets[:3]), default=1)
        shown = self.sets[: max(1, (3 if most == 1 else _CARDS_ACROSS) // most)]
        width = min(104, (box.w - 16 - 22 * len(shown)) / (most * len(shown) or 1))
        places = row(box.part(8, 8, box.w - 16, 158), len(shown) or 1, 10, most * (width + 3) + 8)
        for each, place in zip(shown, places, strict=False):
            canvas.plate(around(place.centre, place.w, width * 1.4 + 12), WELL, 12)
            paint_set(canvas, Deck("list", "", ()), each, place.centre, width)
        canvas.text(self.label, box.part(8, 168, box.w - 16, 34), 22, ink, heading=True)
        canvas.text(SETS.of(len(self.sets)), box.part(8, 202, box.w - 16, 26), 18, ink)


@dataclass(repr=False, eq=False)
class _Line(Button):
    """It is `chosen` while it makes cards, and not while it is a heading."""

    cells: list[tuple[str, Box, bool]] = field(default_factory=list)  # and whether each one's column is used
    rounding = 12

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box = self.box
        canvas.plate(box, HOVER if hovered else WELL, self.rounding)
        canvas.text(
            self.about, box.part(8, 4, 110, box.h - 8), 17, MINT if self.chosen else MIST, heading=True
        )
        for text, place, is_used in self.cells:
            place = place._replace(y=box.y + 4, h=box.h - 8)
            if is_card := bool(text) and is_used and self.chosen:
                canvas.plate(place, CREAM, 8)
            short = canvas.shortened(text, place.w - 20, 15)
            canvas.text(short, place.grown(-8, 0), 19, INK if is_card else MIST, LEFT)


class ReadingScreen(Screen[Reading]):
    """While it has a question to ask, pressing one of the ways answers it and closes the page."""

    def __init__(self, services: Services, lines: Lines, reading: Reading, *, is_asking: bool) -> None:
        super().__init__(services)
        self._lines, self._is_asking = lines, is_asking
        self._guesses, self._pager = ways_to_read(lines), Pager(_("Earlier page"), _("Next page"))
        self._separators = [each for each in SEPARATORS if each == reading.separator or self._splits(each)]
        self._read_as(reading)

    def widgets(self) -> list[Widget]:
        reading, boxes = self._reading, row(_WAYS, len(self._ways), 12, 496)
        found: list[Widget] = [
            _Way(
                ("way", number),
                self._name_of(way),
                box,
                self.giving(way) if self._is_asking else partial(self._read_as, way),
                chosen=way == reading and not self._is_asking,
                about="; ".join(", ".join(each.words) for each in sets[:2]),
                sets=sets,
            )
            for number, ((way, sets), box) in enumerate(zip(self._ways.items(), boxes, strict=True))
        ]
        places = dict(zip(self._columns, row(_HEAD, len(self._columns), 6, 300), strict=True))
        for number, box in places.items() if len(places) > 1 else ():
            found += self._over_a_column(number, box)
        for number, box in zip(
            self._pager.page(range(len(self._table)), _ROWS), column(_TABLE, _ROWS, 2, 46), strict=False
        ):
            cells, is_a_card = self._table[number].cells, number not in reading.headings
            found.append(
                _Line(
                    ("line", number),
                    ", ".join(self._table[number].filled)[:200],
                    box,
                    self._changing(headings=reading.headings ^ {number}),
                    chosen=is_a_card,
                    about=_("Cards") if is_a_card else _("Heading"),
                    cells=[(cells[n], place, n in reading.columns) for n, place in places.items()],
                )
            )
        options = [(each, separator_name(each)) for each in self._separators]
        left, right = Box(660, 700, 66, 58), Box(734, 700, 66, 58)
        return [
            *found,
            self.back_button(),
            Choice(
                "separator",
                _("Where a line is split"),
                Box(250, 700, 380, 58),
                reading.separator,
                options,
                self._split_at,
            ),
            *self._pager.arrows(len(self._table), _ROWS, left, right, self.read_out),
            Button("done", _("Done"), ONWARDS, self.giving(reading), Icon.CHECK, primary=not self._is_asking),
        ]

    def paint(self, canvas: Canvas) -> None:
        pairs = (sets[0].words for sets in self._ways.values() if sets and len(sets[0].words) > 1)
        if self._is_asking and (words := next(pairs, None)):
            title = _("Do “{one}” and “{other}” go together?").format(one=words[0][:24], other=words[1][:24])
        else:
            title = _("How should the list be read?")
        sheet(canvas, title, 1008)

    def _read_as(self, reading: Reading) -> None:
        self._reading, self._table = reading, table_of(self._lines, reading.separator)
        filled = {n for each in self._table for n, cell in enumerate(each.cells) if cell}
        self._columns = sorted(list(dict.fromkeys([*reading.columns[:_COLUMNS], *sorted(filled)]))[:_COLUMNS])
        ways = self._guesses if self._is_asking else [reading._replace(unit=unit) for unit in Unit]
        found = {way: sets_of(table_of(self._lines, way.separator), way) for way in ways}
        self._ways = found if self._is_asking or len(reading.columns) > 1 else {reading: found[reading]}

    def _changing(self, **changes: object) -> Callable[[], None]:
        def change() -> None:
            self._is_asking = False
            self._read_as(self._reading._replace(**changes))  # type: ignore[arg-type]

        return change

    def _split_at(self, separator: str) -> None:
        self._changing(**reading_with(self._lines, separator)._asdict())()

    def _splits(self, separator: str) -> bool:
        try:
            table = table_of(self._lines._replace(rows=self._lines.rows[:60]), separator)
        except BadSource:
            return False
        is_split = sum(len(each.filled) > 1 for each in table) * 3 > len(table) > (separator == "\n\n")
        return is_split or separator == WHOLE_LINES

    def _name_of(self, way: Reading) -> str:
        if len({each.separator for each in self._ways}) > 1:
            return separator_name(way.separator)
        return _(UNIT_NAMES[Unit.CELL if len(way.columns) < 2 else way.unit])

    def _over_a_column(self, number: int, box: Box) -> list[Widget]:
        used, about = self._reading.columns, _("Column {number}").format(number=number + 1)
        others = tuple(each for each in used if each != number)
        most = MOST_SIDES if self._reading.unit is Unit.ROW else len(used) + 1
        toggled = (others or used) if number in used else (*used[: most - 1], number)
        is_wide, (use, first) = box.w > 200, row(box, 2, 4)
        return [
            Button(
                ("use", number),
                _("Use"),
                use,
                self._changing(columns=toggled),
                Icon.CHECK if number in used else Icon.CLOSE,
                chosen=number in used,
                captioned=is_wide,
                size=19,
                about=about,
            ),
            Button(
                ("first", number),
                _("First"),
                first,
                self._changing(columns=(number, *others)[:most]),
                Icon.STAR,
                chosen=used[:1] == (number,),
                captioned=is_wide,
                size=19,
                about=about,
            ),
        ]
