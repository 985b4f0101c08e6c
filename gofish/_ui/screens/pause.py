"""The pause menu. While it is up, the table gets no time, so the computers stop."""

from functools import partial
from itertools import count

from gofish._base.language import _
from gofish._controller.help import Company
from gofish._controller.viewer import Viewer
from gofish._family.settings import LOUDEST, Speed, speed_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import PAGE, around
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Slider, Switch, Widget
from gofish._ui.routes import Go
from gofish._ui.theme import BUTTON, MIST, SOLID

_ROW = 76
_BOX = around(PAGE.centre, 860, 124 + _ROW * 5)
_HELP = _BOX.part(450, 100, 370, 62)
_CHILDS = around(PAGE.centre, 560, 430)
_VOLUME = _CHILDS.part(100, 240, 360, 70)


class PauseScreen(Screen):
    is_overlay = True

    def __init__(self, services: Services, viewer: Viewer, company: Company, *, is_over: bool) -> None:
        """`is_over`: the last ask is made, and only its picture is still catching up."""
        super().__init__(services)
        self._viewer, self._company, self._is_over = viewer, company, is_over
        self.is_locked = services.for_non_readers  # a child gets only the volume, until a grown-up's step

    @property
    def _choices(self) -> list[tuple[Go, str, Icon]]:
        leaving = [(Go.TITLE, _("Save and leave"), Icon.HOME), (Go.GIVE_UP, _("Give up"), Icon.CLOSE)]
        return [
            (Go.BACK, _("Resume"), Icon.PLAY),
            (Go.SETTINGS, _("Settings"), Icon.SETTINGS),
            (Go.HOW_TO_PLAY, _("How to play"), Icon.HELP),
            *([(Go.RESULTS, _("See the result"), Icon.SKIP)] if self._is_over else leaving),
        ]

    def widgets(self) -> list[Widget]:
        if self.is_locked:
            return self._for_a_child()
        company, boxes = self._company, (_BOX.part(40, 100 + n * _ROW, 370, 62) for n in count())
        widgets: list[Widget] = [
            Button(go, label, next(boxes), self.requesting(go), icon, primary=go is Go.BACK)
            for go, label, icon in self._choices
        ]
        speeds = [(speed, speed_name(speed)) for speed in Speed]
        widgets.append(
            Choice(
                "speed",
                _("Pace"),
                _HELP.part(130, 0, _HELP.w - 130, _HELP.h),
                company.speed,
                speeds,
                company.set_speed,
            )
        )
        if not self._is_over and self._viewer.lineup.people:
            widgets.append(
                Button(
                    Go.PHONES,
                    _("Phones"),
                    _HELP._replace(y=_HELP.y + 4 * _ROW),
                    self.requesting(Go.PHONES),
                    Icon.PHONE,
                )
            )
        if (seat := self._viewer.looker) is not None:
            hands_on, helper = (_HELP._replace(y=_HELP.y + row * _ROW) for row in (2, 3))
            widgets.append(
                Switch(
                    "hands_on",
                    _("Hands on"),
                    hands_on,
                    company.has_hands_on(seat),
                    partial(company.set_hands_on, seat),
                )
            )
            if not company.uses_own_style:
                widgets.append(
                    Switch(
                        "helper",
                        _("Memory helper"),
                        helper,
                        company.has_helper(seat),
                        partial(company.set_helper, seat),
                    )
                )
        return widgets

    def _for_a_child(self) -> list[Widget]:
        volume = 0 if self.settings.muted else self.settings.volume
        resume, unlock = self.requesting(Go.BACK), self.requesting(Go.UNLOCK)
        return [
            Button(
                Go.BACK, _("Resume"), _CHILDS.part(40, 40, 480, 170), resume, Icon.PLAY, primary=True, size=56
            ),
            Slider("volume", _("Volume"), _VOLUME, volume, LOUDEST, self.set_volume),
            Button(
                Go.UNLOCK, _("For grown-ups"), _CHILDS.part(140, 340, 280, 56), unlock, Icon.LOCK, size=21
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        if self.is_locked:
            canvas.plate(_CHILDS, SOLID, 32, BUTTON)
            for icon, x in ((Icon.MUTE, _VOLUME.x - 30), (Icon.SOUND, _VOLUME.right + 30)):
                canvas.picture(icon, around((x, _VOLUME.centre[1]), 44), MIST)
            return
        canvas.plate(_BOX, SOLID, 32, BUTTON)
        canvas.text(_("Paused"), _BOX.part(40, 22, 780, 62), 40, heading=True)
        canvas.text(_("This table's pace"), _HELP.part(4, 0, 120, _HELP.h), 21, MIST, LEFT)
        if (number := self._viewer.looker) is not None:
            seat, line = self._viewer.lineup.seats[number], _HELP.part(0, _ROW + 16, _HELP.w, 52)
            canvas.avatar(seat.avatar, line.part(2, 4, 44, 44))
            canvas.text(
                _("Help for {name}").format(name=seat.name),
                line.part(56, 0, line.w - 56, line.h),
                21,
                MIST,
                LEFT,
            )
