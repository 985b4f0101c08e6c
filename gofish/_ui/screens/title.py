"""The title: one click to a game."""

from gofish._language import _
from gofish._match.presets import next_lineup
from gofish._rules.lineup import GameKind, Lineup
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.routes import Go
from gofish._ui.theme import BUTTON, HOVER, MIST, RIM, SHEET
from gofish._words.variants import game_name, rules_label

_PLAY = Box(390, 452, 340, 92)
_LEFT = Box(90, 452, 270, 92)
_LITTLE = Box(760, 452, 270, 92)


class _LittleOnes(Button):
    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, HOVER if hovered else BUTTON, 46, RIM, 1.5)
        canvas.picture(Art.LITTLE_ONES, self.box.part(18, 8, 76, 76))
        canvas.text(self.label, self.box.part(98, 8, 156, 76), 27, heading=True)


class TitleScreen(Screen):
    def __init__(self, services: Services, unfinished: Lineup | None) -> None:
        super().__init__(services)
        self._unfinished = unfinished

    def widgets(self) -> list[Widget]:
        def button(go: Go, label: str, icon: Icon, box: Box, size: float) -> Button:
            return Button(go, label, box, self.requesting(go), icon, primary=box is _PLAY, size=size)

        players = (Go.SET_UP, _("Players"), Icon.PEOPLE)
        small = [
            (Go.HOW_TO_PLAY, _("How to play"), Icon.HELP),
            (Go.RECORD, _("Record"), Icon.CHART),
            (Go.SETTINGS, _("Settings"), Icon.SETTINGS),
            (Go.QUIT, _("Quit"), Icon.CLOSE),
        ]
        if self._unfinished:
            first = [
                button(Go.CONTINUE, _("Continue"), Icon.PLAY, _PLAY, 42),
                button(Go.NEW_GAME, _("New game"), Icon.PLUS, _LEFT, 27),
            ]
            small.insert(0, players)
        else:
            first = [button(Go.NEW_GAME, _("Play"), Icon.PLAY, _PLAY, 46), button(*players, _LEFT, 27)]
        boxes = row(Box(60, 676, 1000, 60), len(small), 14, 210)
        return [
            *first,
            _LittleOnes(
                Go.LITTLE_ONES, game_name(GameKind.LITTLE_ONES), _LITTLE, self.requesting(Go.LITTLE_ONES)
            ),
            *(button(*choice, box, 21) for choice, box in zip(small, boxes, strict=True)),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(Art.TITLE, Box(110, 30, 900, 400))
        lineup = self._unfinished or next_lineup(self.settings)
        label = rules_label(lineup)
        width = min(420, canvas.measure(label, 20))
        box = around((_PLAY.centre[0], 596), width + 54 * len(lineup.seats) + 44, 64)
        canvas.plate(box, SHEET, 32)
        for number, seat in enumerate(lineup.seats):
            canvas.avatar(seat.avatar, box.part(9 + 54 * number, 8, 48, 48))
        canvas.text(label, box.part(box.w - width - 24, 4, width, 56), 20, MIST)

    def back(self) -> None:
        """There is nothing behind the title, and a stray Escape should not close the game."""
