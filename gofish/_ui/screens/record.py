"""The family's record, a person at a time."""

from collections.abc import Iterator
from functools import partial

from gofish._family.standings import Standing, add_up
from gofish._jobs import Job
from gofish._language import _, ngettext
from gofish._rules.seats import Level
from gofish._rules.summary import Summary
from gofish._ui.drawing.canvas import LEFT, RIGHT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services, work_on
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.routes import Go, PastGames
from gofish._ui.theme import BUTTON, MINT, MIST, WELL
from gofish._words.phrases import level_name


class RecordScreen(Screen):
    def __init__(self, services: Services, history: Job[list[Summary]]) -> None:
        super().__init__(services)
        self._summaries: list[Summary] = []
        self._people: list[Standing] = []
        self._shown = 0
        self._reading: Iterator[None] | None = self._read(history)

    def update(self, seconds: float) -> bool:
        if self._reading is None:
            return False
        if work_on(self._reading):
            self._reading = None
            self.read_out()
        return True

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [self.back_button()]
        if self._reading:
            return widgets
        if len(self._people) > 1:
            for label, icon, x, by in (
                (_("Previous person"), Icon.BACK, 250, -1),
                (_("Next person"), Icon.NEXT, 810, 1),
            ):
                widgets.append(
                    Button(icon, label, Box(x, 134, 60, 60), partial(self._turn, by), icon, captioned=False)
                )
        if any(summary.is_finished for summary in self._summaries):
            clear = self.requesting(Go.CLEAR_RECORD)
            widgets.append(
                Button("clear", _("Clear the record"), Box(560, 700, 250, 58), clear, Icon.CLOSE, size=22)
            )
        if self._summaries:
            past = self.requesting(PastGames(self._summaries))
            widgets.append(Button("past", _("Past games"), Box(824, 700, 240, 58), past, Icon.LOG, size=22))
        return widgets

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("The family's record"))
        if self._reading or not self._people:
            canvas.picture(Art.TROPHY, around((560, 330), 220))
            words = _("Counting…") if self._reading else _("Finish a game, and your record starts here.")
            canvas.text(words, Box(56, 460, 1008, 60), 26, MIST)
            return
        person = self._people[self._shown]
        width = min(360, canvas.measure(person.name, 40, heading=True))
        canvas.avatar(person.avatar, around((552 - width / 2, 164), 96))
        canvas.text(person.name, Box(616 - width / 2, 120, width, 88), 40, heading=True)
        figures = (
            (f"{person.games:,}", ngettext("game played", "games played", person.games)),
            (f"{person.wins:,}", ngettext("won", "won", person.wins)),
            (f"{person.streak:,}", _("in a row (best {best:,})").format(best=person.best_streak)),
            (f"{person.books:,}", ngettext("book or pair", "books and pairs", person.books)),
            (f"{person.hits / max(1, person.asks):.0%}", _("of asks hit")),
        )
        for (figure, caption), box in zip(figures, row(Box(56, 234, 1008, 140), 5, 12), strict=True):
            canvas.plate(box, WELL, 22)
            canvas.text(figure, box.part(8, 12, box.w - 16, 68), 50, heading=True)
            canvas.text(caption, box.part(14, 78, box.w - 28, 52), 18, MIST)
        _against_levels(canvas, Box(56, 388, 1008, 296), person)

    def _read(self, history: Job[list[Summary]]) -> Iterator[None]:
        self._summaries = yield from history
        self._people = yield from add_up(self._summaries)

    def _turn(self, by: int) -> None:
        self._shown = (self._shown + by) % len(self._people)
        self.read_out()


def _against_levels(canvas: Canvas, box: Box, person: Standing) -> None:
    canvas.plate(box, WELL, 22)
    canvas.text(_("Against the computer"), box.part(28, 12, 600, 46), 25, align=LEFT, heading=True)
    for number, level in enumerate(Level):
        line = box.part(28, 68 + number * 54, box.w - 56, 44)
        games, wins = person.games_against[level], person.wins_against[level]
        canvas.text(level_name(level), line._replace(w=130), 22, align=LEFT, heading=True)
        bar = line.part(140, 9, 590, 26)
        canvas.plate(bar if games else bar.grown(0, -11), BUTTON, 13)
        if wins:
            canvas.plate(bar._replace(w=max(26, bar.w * wins / games)), MINT, 13)
        words = (
            _("won {wins:,} of {games:,}").format(wins=wins, games=games) if games else _("not played yet")
        )
        canvas.text(words, line.part(740, 0, line.w - 740, 44), 20, MIST, RIGHT)
