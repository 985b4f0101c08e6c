"""The family's record: everybody side by side, and head to head."""

from collections.abc import Iterator
from itertools import combinations
from typing import Literal

from gofish._base.language import _
from gofish._family.people import Person
from gofish._family.standings import HeadToHead, Standing, add_up, figures_of, head_to_head, read_aloud
from gofish._rules.kinds import KINDS, GameKind
from gofish._rules.summary import Summary
from gofish._text import phrases
from gofish._text.phrases import joined
from gofish._ui.drawing.canvas import LEFT, RIGHT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, column, row
from gofish._ui.kit.faces import FaceButton, Pager
from gofish._ui.kit.screen import ONWARDS, Screen, sheet
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Choice, Widget
from gofish._ui.theme import MIST, WELL

_COLUMNS = 5
_HEADS = Box(284, 100, 780, 124)
_ROWS = Box(56, 228, 1008, 464)


class RecordScreen(Screen[Standing | Literal["past games"]]):
    def __init__(self, services: Services, games: list[Summary]) -> None:
        super().__init__(services)
        self.games, self._pager = games, Pager()
        self.kind: GameKind | None = None
        self._standings: list[Standing] = []
        self._counting: Iterator[None] | None = None
        self._counted: object = None

    def count(self) -> Iterator[None]:
        self._counted = self._sources
        self._standings = yield from add_up(self.games, self.family, self.kind)

    def update(self, seconds: float) -> bool:
        if self._counted != self._sources:
            self._counting = self.count()
        if self._counting is None:
            return False
        if work_on(self._counting):
            self._counting = None
            self.read_out()
        return True

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [self.back_button()]
        if self._has_figures:
            kinds: list[tuple[GameKind | None, str]] = [
                (None, _("All games")),
                *((kind, _(kind.name)) for kind in KINDS.values()),
            ]
            widgets.append(
                Choice("kind", _("Kind of game"), Box(56, 136, 220, 56), self.kind, kinds, self._narrow)
            )
            for standing, box in self._columns:
                person = standing.person
                show = self.giving(standing)
                widgets.append(
                    FaceButton(("person", person.id), person.name, box, show, avatar=person.avatar, size=22)
                )
            arrows = Box(920, 36, 66, 54), Box(998, 36, 66, 54)
            widgets += self._pager.arrows(len(self._standings), _COLUMNS, *arrows, self.read_out)
        return [
            *widgets,
            self.button("past games", _("Past games"), ONWARDS, Icon.LOG, size=22),
        ]

    def read_out(self) -> None:
        """A table read cell by cell would be a string of numbers."""
        if not self._has_figures:
            super().read_out()
            return
        people = (
            read_aloud(standing.person.name, figures_of(standing), self._against_each(standing))
            for standing, _box in self._columns
        )
        focused = self.focused()
        self.announce(joined(_("The family's record"), *people, focused.spoken if focused else ""))

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("The family's record"))
        # Somebody who has no name yet gets a column only in a kind of game that they have played.
        if not (self._has_figures and self._standings):
            canvas.picture(Art.TROPHY, around((560, 330), 220))
            canvas.text(_("Finish a game, and your record starts here."), Box(56, 460, 1008, 60), 26, MIST)
            return
        columns = self._columns
        height = 70 if len(self._pairs) < 3 else 52
        values = [figures_of(standing) for standing, _box in columns]
        for number, cells in enumerate(zip(*values, strict=True)):
            line = _ROWS.part(0, number * height, _ROWS.w, height - 3)
            canvas.plate(line, WELL, 12)
            canvas.text(cells[0].label, line.part(16, 0, 212, line.h), 20, MIST, LEFT)
            for cell, (_standing, box) in zip(cells, columns, strict=True):
                canvas.text(cell.value, Box(box.x, line.y, box.w, line.h), height * 0.54, heading=True)
        self._paint_head_to_head(canvas, _ROWS.y + height * len(values[0]) + 8)

    def _paint_head_to_head(self, canvas: Canvas, top: float) -> None:
        if not (pairs := self._pairs):
            canvas.text(
                _("Tap a face for its results against the computer."), Box(56, 600, 1008, 60), 20, MIST
            )
            return
        canvas.text(_("Head to head"), Box(56, top, 1008, 38), 22, heading=True)
        count = (len(pairs) + 1) // 2
        lines = column(Box(56, top + 40, 1008, min(62 * count, _ROWS.bottom - top - 40)), count, 4, 62)
        boxes = (
            box for n, line in enumerate(lines) for box in row(line, len(pairs[2 * n : 2 * n + 2]), 8, 500)
        )
        for (one, other, score), box in zip(pairs, boxes, strict=True):
            canvas.plate(box, WELL, 14)
            side = box.h - 6
            for person, x, name, align in ((one, 196 - side, 8, RIGHT), (other, 304, 312 + side, LEFT)):
                canvas.avatar(person.avatar, box.part(x, 3, side, side))
                canvas.text(person.name, box.part(name, 0, 180 - side, box.h), 20, MIST, align)
            words = f"{phrases.number(score.ahead)} – {phrases.number(score.behind)}"
            canvas.text(words, around(box.centre, 104, box.h), 28, heading=True)

    @property
    def _pairs(self) -> list[tuple[Person, Person, HeadToHead]]:
        """Each two on this page who have played each other, once."""
        shown = (standing for standing, _box in self._columns)
        return [
            (one.person, other.person, one.rivals[other.person.id])
            for one, other in combinations(shown, 2)
            if other.person.id in one.rivals
        ]

    def _against_each(self, standing: Standing) -> list[str]:
        rivals = ((self.family.by_id(who), score) for who, score in standing.rivals.items())
        return [head_to_head(person.name, score) for person, score in rivals if person]

    @property
    def _sources(self) -> object:
        return self.kind, self.family, self.games

    @property
    def _has_figures(self) -> bool:
        return self.kind is not None or any(standing.games for standing in self._standings)

    @property
    def _columns(self) -> list[tuple[Standing, Box]]:
        shown = self._pager.page(self._standings, _COLUMNS)
        return list(zip(shown, row(_HEADS, max(1, len(shown)), 4, 260), strict=False))

    def _narrow(self, kind: GameKind | None) -> None:
        self.kind = kind
