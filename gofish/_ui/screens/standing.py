"""One person's results: against each level in each kind of game, and against each of the family."""

from gofish._base.language import _
from gofish._family.standings import Standing, games_won, head_to_head, hints_used
from gofish._rules.kinds import CLASSIC, KINDS, GameKind
from gofish._rules.seats import Level
from gofish._text.phrases import joined, level_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.geometry import Box, row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Widget
from gofish._ui.theme import BUTTON, MINT, MIST, SHEET, WELL

_GRID = Box(246, 168, 818, 36)
_RIVALS_SHOWN = 6


class StandingScreen(Screen[None]):
    def __init__(self, services: Services, standing: Standing, kind: GameKind | None) -> None:
        super().__init__(services)
        played = {kind for kind, _level in standing.against}
        self._standing = standing
        self._kinds = [kind] if kind else [each for each in KINDS.values() if each in played] or [CLASSIC]

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def read_out(self) -> None:
        cells = (
            joined(f"{_(kind.name)}, {level_name(level)}", games_won(against), hints_used(against))
            for (kind, level), against in self._standing.against.items()
        )
        self.announce(joined(self._standing.person.name, *cells, self.back_button().spoken))

    def paint(self, canvas: Canvas) -> None:
        person = self._standing.person
        canvas.plate(SHEET_BOX, SHEET, 32)
        canvas.avatar(person.avatar, Box(56, 44, 96, 96))
        canvas.text(person.name, Box(170, 44, 894, 60), 40, align=LEFT, heading=True)
        canvas.text(_("Against the computer"), Box(172, 104, 892, 36), 22, MIST, LEFT)
        for level, box in zip(Level, row(_GRID, len(Level), 6), strict=True):
            canvas.text(level_name(level), box, 22, heading=True)
        for number, kind in enumerate(self._kinds):
            line = _GRID._replace(y=208 + number * 90, h=84)
            canvas.text(_(kind.name), Box(56, line.y, 180, line.h), 22, align=LEFT, heading=True)
            for level, box in zip(Level, row(line, len(Level), 6), strict=True):
                self._paint_cell(canvas, kind, level, box)
        self._paint_rivals(canvas)

    def _paint_cell(self, canvas: Canvas, kind: GameKind, level: Level, box: Box) -> None:
        canvas.plate(box, WELL, 16)
        if (against := self._standing.against.get((kind, level))) is None:
            canvas.text(_("not played"), box.grown(-10), 17, MIST)
            return
        canvas.text(games_won(against), box.part(8, 4, box.w - 16, 34), 21, heading=True)
        canvas.plate(bar := box.part(16, 42, box.w - 32, 10), BUTTON, 5)
        if against.wins:
            canvas.plate(bar._replace(w=max(10, bar.w * against.wins / against.games)), MINT, 5)
        canvas.text(hints_used(against), box.part(6, 52, box.w - 12, 32), 16, MIST)

    def _paint_rivals(self, canvas: Canvas) -> None:
        most_played = sorted(self._standing.rivals.items(), key=lambda rival: -rival[1].games)[:_RIVALS_SHOWN]
        for number, (who, score) in enumerate(most_played):
            box = Box(56 + number % 2 * 510, 214 + 90 * len(self._kinds) + number // 2 * 40, 498, 38)
            if (person := self.family.by_id(who)) and box.bottom < self.back_button().box.y:
                canvas.avatar(person.avatar, box.part(0, 2, 34, 34))
                canvas.text(
                    head_to_head(person.name, score),
                    box.part(44, 0, box.w - 44, box.h),
                    19,
                    align=LEFT,
                )
