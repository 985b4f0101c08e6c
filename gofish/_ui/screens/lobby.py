"""The QR code, and whose phone is here. A seat is moved or freed only on this page, where all can see."""

from typing import NamedTuple

from gofish._base.language import _
from gofish._controller.commands import Do, MoveSeat
from gofish._controller.viewer import Viewer
from gofish._phones.lobby import Lobby
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.theme import CORAL, CREAM, MINT, MIST, WELL

_CODE = Box(56, 106, 400, 400)
_SEATS = Box(480, 106, 584, 88)
_NOBODY_AFTER = 30.0  # seconds, when it says what to check


class FreeSeat(NamedTuple):
    seat: int


class UseAddress(NamedTuple):
    host: str


class LobbyScreen(Screen[FreeSeat | UseAddress]):
    def __init__(self, services: Services, viewer: Viewer, lobby: Lobby, *, until_all_are_here: bool) -> None:
        super().__init__(services)
        self._viewer, self._lobby, self.until_all_are_here = viewer, lobby, until_all_are_here
        self._age, self._here = 0.0, self._viewer.phones_here
        self.focus = "on"

    def update(self, seconds: float) -> bool:
        note, self._age = self._note, self._age + seconds
        for seat in self._viewer.phones_here - self._here:
            self.announce(_("{name} has joined.").format(name=self._viewer.lineup.everybody[seat].name))
            self.services.audio.play(Effect.YOUR_TURN)
        self._here = self._viewer.phones_here
        if self.until_all_are_here and self._here == set(self._viewer.lineup.phones):
            self.back()
        if note != self._note:
            self.announce(self._note)
        return note != self._note

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, box in self._rows:
            seat, right, left = (
                self._viewer.lineup.everybody[number],
                around((box.right - 81, box.centre[1]), 138, min(52, box.h)),
                around((box.right - 227, box.centre[1]), 138, min(52, box.h)),
            )
            label, icon = (_("Play here"), Icon.COMPUTER) if seat.phone else (_("Use a phone"), Icon.PHONE)
            if number in self._lobby.taken:
                widgets.append(
                    Button(
                        ("free", number),
                        _("Change phone"),
                        left,
                        self.giving(FreeSeat(number)),
                        size=18,
                        about=seat.name,
                    )
                )
            widgets.append(
                Button(
                    ("move", number),
                    label,
                    right,
                    self.sending(MoveSeat(number, not seat.phone)),
                    icon,
                    size=17,
                    about=seat.name,
                )
            )
        if len(hosts := self._lobby.hosts) > 1 and self._lobby.host in hosts:
            options = [(host, host) for host in hosts]
            widgets.append(
                Choice(
                    "address",
                    _("This computer's address"),
                    Box(116, 630, 280, 52),
                    self._lobby.host,
                    options,
                    lambda host: self.give(UseAddress(host)),
                )
            )
        if self.until_all_are_here:
            widgets.append(
                Button(
                    "leave",
                    _("Save and leave"),
                    Box(56, 700, 260, 58),
                    self.sending(Do.LEAVE),
                    Icon.HOME,
                    size=22,
                )
            )
        label = _("Start without waiting") if self.until_all_are_here else _("Done")
        return [
            *widgets,
            Button(
                "on",
                label,
                Box(764, 700, 300, 58),
                self.back,
                Icon.CHECK,
                primary=not self.until_all_are_here,
                size=22,
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        lobby = self._lobby
        sheet(canvas, _("Scan this, then tap your face") if lobby.link else _("Phones"))
        if lobby.link:
            canvas.qr_code(lobby.link, _CODE)
            canvas.text(
                _("No camera? Open this address, and type the code."), Box(56, 512, 400, 34), 17, MIST
            )
            canvas.text(f"http://{lobby.address}", Box(56, 544, 400, 38), 25, heading=True)
            canvas.text(f"{lobby.code[:3]} {lobby.code[3:]}", Box(56, 580, 400, 46), 34, heading=True)
        else:
            canvas.plate(_CODE, WELL, 22)
            canvas.picture(
                Icon.PHONE, around((_CODE.centre[0], _CODE.y + 110), 110), CORAL if lobby.fault else MIST
            )
            words = lobby.fault or _("Anybody can hold their cards on a phone, with nothing to install.")
            canvas.text(words, _CODE.part(28, 190, 344, 190), 22)
        for number, box in self._rows:
            seat, is_here = self._viewer.lineup.everybody[number], number in self._viewer.phones_here
            canvas.plate(box, WELL, 22, MINT if is_here else None)
            canvas.avatar(
                seat.avatar, around((box.x + 44, box.centre[1]), box.h * 0.73), MINT if is_here else None
            )
            canvas.text(seat.name, box.part(90, box.h * 0.06, 192, box.h * 0.5), 25, align=LEFT, heading=True)
            canvas.text(
                self._status(number),
                box.part(90, box.h * 0.56, 192, box.h * 0.38),
                18,
                MINT if is_here else MIST,
                LEFT,
            )
        top = self._rows[-1][1].bottom + 12
        canvas.text(
            self._note,
            Box(490, top, 570, 692 - top),
            22,
            CREAM if self._is_lonely else MIST,
            LEFT,
            at_top=True,
        )

    @property
    def _rows(self) -> list[tuple[int, Box]]:
        people = self._viewer.lineup.everybody
        step = min(95, 480 / len(people))  # a team can have more than five
        gap = 7 if step == 95 else 3
        return [
            (number, _SEATS._replace(y=_SEATS.y + line * step, h=step - gap))
            for line, number in enumerate(people)
        ]

    @property
    def _is_lonely(self) -> bool:
        return self._age > _NOBODY_AFTER and not self._lobby.has_had_a_visit

    @property
    def _note(self) -> str:
        if not self._lobby.link:
            return ""
        if self._is_lonely:
            return _(
                "No phone has got through. Is it on the same Wi-Fi as this computer, and not a guest "
                "network or mobile data? Switch off any VPN. If this computer has asked about its "
                "firewall, allow Go Fish."
            )
        return _(
            "Point each phone's camera at the picture. The phones must be on the same Wi-Fi as this computer."
        )

    def _status(self, number: int) -> str:
        if not self._viewer.lineup.everybody[number].phone:
            return _("At this computer")
        if number in self._viewer.phones_here:
            return _("Joined")
        return _("Phone is away") if number in self._lobby.taken else _("Yet to scan")
