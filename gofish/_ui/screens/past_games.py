"""Past games: review a finished one, or take up one that was put away."""

from gofish._language import _
from gofish._rules.summary import Summary
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.kit.paged import PagedScreen
from gofish._ui.kit.screen import sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.routes import OpenPastGame
from gofish._ui.theme import MINT, MIST, WELL
from gofish._words.phrases import joined, when
from gofish._words.story import Story
from gofish._words.variants import rules_label


class PastGamesScreen(PagedScreen):
    def __init__(self, services: Services, summaries: list[Summary]) -> None:
        super().__init__(services, len(summaries), per_page=7)
        self._summaries = summaries[::-1]

    def widgets(self) -> list[Widget]:
        buttons = []
        for number, box in self.rows():
            summary = self._summaries[number]
            label, icon = (_("Review"), Icon.EYE) if summary.is_finished else (_("Resume"), Icon.PLAY)
            place, opens = (
                box.part(box.w - 176, (box.h - 52) / 2, 164, 52),
                self.requesting(OpenPastGame(summary)),
            )
            about = joined(_outcome(summary), _about(summary))
            buttons.append(Button(summary.playing, label, place, opens, icon, size=21, about=about))
        return [*buttons, *self.footer()]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Past games"))
        for number, box in self.rows():
            summary = self._summaries[number]
            canvas.plate(box, WELL, 18)
            canvas.text(_outcome(summary), box.part(18, 4, 380, 40), 23, align=LEFT, heading=True)
            canvas.text(_about(summary), box.part(18, 40, 384, 34), 17, MIST, LEFT)
            for order, (seat, result) in enumerate(zip(summary.lineup.seats, summary.results, strict=True)):
                place = box.part(410 + order * 83, (box.h - 42) / 2, 42, 42)
                canvas.avatar(seat.avatar, place, MINT if result.won else None)
                canvas.text(str(result.books), place.part(48, 0, 32, 42), 22, align=LEFT, heading=True)
        self.paint_place(canvas)


def _outcome(summary: Summary) -> str:
    winners = [seat for seat, result in enumerate(summary.results) if result.won]
    return Story(summary.lineup.names).result(winners) if winners else _("Not finished")


def _about(summary: Summary) -> str:
    return f"{when(summary.started)} · {rules_label(summary.lineup)}"
