"""The pause menu."""

from functools import partial
from itertools import count
from typing import Literal

from gofish._base.language import _
from gofish._controller.commands import Do, SetAid, SetPace
from gofish._controller.help import Aid
from gofish._controller.viewer import Viewer
from gofish._family.settings import LOUDEST, Speed, pace_note, speed_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import PAGE, around
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Slider, Switch, Widget
from gofish._ui.theme import BUTTON, MIST, SOLID

_ROW = 76
_QUIETEST_FOR_A_CHILD = 3
_BOX = around(PAGE.centre, 860, 124 + _ROW * 5)
_HELP = _BOX.part(450, 100, 370, 62)
_BESIDE_THE_TITLE = _BOX.part(640, 28, 180, 52)
_CHILDS = around(PAGE.centre, 560, 430)
_VOLUME = _CHILDS.part(100, 240, 360, 70)


class PauseScreen(Screen[Literal["settings", "how to play", "phones", "unlock", "give up"]]):
    is_overlay = True

    def __init__(self, services: Services, viewer: Viewer, *, is_over: bool) -> None:
        """`is_over`: the last ask is made, and only its picture is still catching up."""
        super().__init__(services)
        self._viewer, self._is_over = viewer, is_over
        self.is_locked = viewer.lineup.non_readers.everybody  # to the volume, until a grown-up's step

    def widgets(self) -> list[Widget]:
        if self.is_locked:
            return self._for_a_child()
        help, boxes = self._viewer.help, (_BOX.part(40, 100 + n * _ROW, 370, 62) for n in count())
        widgets: list[Widget] = [
            Button("resume", _("Resume"), next(boxes), self.back, Icon.PLAY, primary=True),
            self.button("settings", _("Settings"), next(boxes), Icon.SETTINGS),
            self.button("how to play", _("How to play"), next(boxes), Icon.HELP),
        ]
        if self._is_over:
            widgets.append(
                Button("results", _("See the result"), next(boxes), self.sending(Do.FINISH), Icon.SKIP)
            )
        else:
            widgets.append(
                Button("leave", _("Save and leave"), next(boxes), self.sending(Do.LEAVE), Icon.HOME)
            )
            widgets.append(self.button("give up", _("Give up"), next(boxes), Icon.CLOSE))
        speeds, box = (
            [(speed, speed_name(speed)) for speed in Speed],
            _HELP.part(130, 0, _HELP.w - 130, _HELP.h),
        )
        widgets.append(Choice("speed", _("Pace"), box, help.speed, speeds, lambda to: self.send(SetPace(to))))
        looker, person = self._viewer.looker, 0
        aids = {} if looker is None else help.aids(person := self._viewer.player_of(looker))
        places = {aid: _HELP._replace(y=_HELP.y + row * _ROW) for row, aid in enumerate(Aid, 3)}
        if not self._is_over and self._viewer.lineup.people:
            box = _BESIDE_THE_TITLE if Aid.BY_EAR in aids else places[Aid.BY_EAR]
            widgets.append(self.button("phones", _("Phones"), box, Icon.PHONE))
        return widgets + [
            Switch(aid.name.lower(), _(aid.value), places[aid], is_on, partial(self._set_aid, person, aid))
            for aid, is_on in aids.items()
        ]

    def _set_aid(self, person: int, aid: Aid, is_on: bool) -> None:
        self.send(SetAid(person, aid, is_on))

    def _for_a_child(self) -> list[Widget]:
        volume = 0 if self.settings.muted else self.settings.volume
        return [
            Button(
                "resume",
                _("Resume"),
                _CHILDS.part(40, 40, 480, 170),
                self.back,
                Icon.PLAY,
                primary=True,
                size=56,
            ),
            Slider("volume", _("Volume"), _VOLUME, volume, LOUDEST, self._set_a_childs_volume),
            self.button("unlock", _("For grown-ups"), _CHILDS.part(140, 340, 280, 56), Icon.LOCK, size=21),
        ]

    def _set_a_childs_volume(self, volume: int) -> None:
        """A child depends on the voice, so only a grown-up can turn it off."""
        self.set_volume(max(volume, _QUIETEST_FOR_A_CHILD))

    def paint(self, canvas: Canvas) -> None:
        if self.is_locked:
            canvas.plate(_CHILDS, SOLID, 32, BUTTON)
            for x, size in ((_VOLUME.x - 30, 26), (_VOLUME.right + 30, 48)):
                canvas.picture(Icon.SOUND, around((x, _VOLUME.centre[1]), size), MIST)
            return
        canvas.plate(_BOX, SOLID, 32, BUTTON)
        canvas.text(_("Paused"), _BOX.part(230, 22, 400, 62), 40, heading=True)
        canvas.text(_("Everybody's pace"), _HELP.part(4, 0, 120, _HELP.h), 21, MIST, LEFT)
        canvas.text(
            pace_note(self._viewer.help.speed), _HELP.part(4, _ROW - 8, _HELP.w - 4, 56), 19, MIST, LEFT
        )
        if (number := self._viewer.looker) is not None:
            seat, line = self._viewer.seats[number], _HELP.part(0, 2 * _ROW + 16, _HELP.w, 52)
            canvas.avatar(seat.avatar, line.part(2, 4, 44, 44))
            canvas.text(
                _("Help for {name}").format(name=seat.name),
                line.part(56, 0, line.w - 56, line.h),
                21,
                MIST,
                LEFT,
            )
