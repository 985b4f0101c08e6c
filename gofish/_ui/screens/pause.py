"""The pause menu. While it is up, the table gets no time, so the computers stop."""

from itertools import count

from gofish._language import _
from gofish._match.viewer import Viewer
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import PAGE, around
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Switch, Widget
from gofish._ui.routes import Go, SetHelper
from gofish._ui.theme import BUTTON, SOLID

_ROW = 76


class PauseScreen(Screen):
    is_overlay = True

    def __init__(self, services: Services, viewer: Viewer, *, is_over: bool) -> None:
        """`is_over`: the last ask is made, and only its picture is still catching up."""
        super().__init__(services)
        self._viewer = viewer
        self._choices = [
            (Go.BACK, _("Resume"), Icon.PLAY),
            (Go.SETTINGS, _("Settings"), Icon.SETTINGS),
            (Go.HOW_TO_PLAY, _("How to play"), Icon.HELP),
        ]
        if is_over:
            self._choices += [(Go.RESULTS, _("See the result"), Icon.SKIP)]
        else:
            self._choices += [
                (Go.TITLE, _("Save and leave"), Icon.HOME),
                (Go.GIVE_UP, _("Give up"), Icon.CLOSE),
            ]
        self._box = around(PAGE.centre, 460, 124 + _ROW * (len(self._choices) + (viewer.looker is not None)))

    def widgets(self) -> list[Widget]:
        boxes = (self._box.part(40, 100 + n * _ROW, 380, 62) for n in count())
        widgets: list[Widget] = [
            Button(go, label, next(boxes), self.requesting(go), icon, primary=go is Go.BACK)
            for go, label, icon in self._choices
        ]
        if (seat := self._viewer.looker) is not None:
            is_on = self._viewer.lineup.seats[seat].helper
            widgets.append(
                Switch(
                    "helper",
                    _("Memory helper"),
                    next(boxes),
                    is_on,
                    lambda on: self.request(SetHelper(seat, on)),
                )
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(self._box, SOLID, 32, BUTTON)
        canvas.text(_("Paused"), self._box.part(40, 22, 380, 62), 40, heading=True)
