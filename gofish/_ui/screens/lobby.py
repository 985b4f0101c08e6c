"""The pages with the QR code: gathering for a game, and whose phone is here once one is dealt."""

import math
import sys
from typing import Literal, NamedTuple, TypeVar

from gofish._base.language import N_, _
from gofish._controller.commands import Goodnight, MoveSeat
from gofish._controller.viewer import Viewer
from gofish._family.people import chosen_seats, set_up_note
from gofish._family.settings import table_of
from gofish._phones.lobby import Album, Lobby, claim_question
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.seats import Seat
from gofish._text.phrases import joined
from gofish._text.variants import rules_label
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, column, row
from gofish._ui.kit.screen import ONWARDS, Screen, play_button, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.set_button import paint_set
from gofish._ui.kit.widgets import Button, Choice, Widget
from gofish._ui.screens.dialog import Dialog
from gofish._ui.system.audio import Effect
from gofish._ui.theme import CORAL, CREAM, FADED, MINT, MIST, WELL

R = TypeVar("R")
_CODE = Box(56, 106, 400, 400)
_SEATS = Box(480, 106, 584, 88)
_TABLE = around((772, 378), 310, 170)
_NOBODY_AFTER = 30.0  # seconds, when it says what to check
_FIREWALLS = {
    "win32": N_(
        "In Windows Security, open Firewall, then Allow an app, and tick Go Fish or Python. "
        "That takes an administrator."
    ),
    "darwin": N_("In System Settings, open Network, then Firewall, and allow Go Fish or Python."),
}


class FreeSeat(NamedTuple):
    seat: int


class UseAddress(NamedTuple):
    host: str


class ClaimDialog(Dialog):
    """It closes by itself if a phone answers first."""

    def __init__(self, services: Services, lobby: Lobby, name: str) -> None:
        super().__init__(services, _("A new phone"), claim_question(name), _("No"), _("Yes"))
        self._lobby = lobby

    def widgets(self) -> list[Widget]:
        """Neither answer is the usual one, so neither is gold."""
        no, yes = super().widgets()
        return [
            Button(no.id, no.label, no.box, self.back, Icon.CLOSE),
            Button(yes.id, yes.label, yes.box, self.giving(True), Icon.CHECK),
        ]

    def update(self, seconds: float) -> bool:
        if self._lobby.claim is None:
            self.back()
        return False


class _CodeScreen(Screen[R | UseAddress]):
    """The QR code on the left, and what to check if no phone gets through."""

    def __init__(self, services: Services, lobby: Lobby) -> None:
        super().__init__(services)
        self._lobby, self._age, self._here = lobby, 0.0, self._names_here()

    @property
    def people(self) -> dict[int, Seat]:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        advice, self._age = self._advice, self._age + seconds
        before, self._here = self._here, self._names_here()
        for name in self._here - before:
            self.announce(_("{name} has joined.").format(name=name))
            self.services.audio.play(Effect.YOUR_TURN)
        if advice != self._advice:
            self.announce(self._advice)
        return advice != self._advice

    def widgets(self) -> list[Widget]:
        hosts, host = self._lobby.hosts, self._lobby.host
        if len(hosts) < 2 or host not in hosts:
            return []
        label, options = _("This computer's address"), [(each, each) for each in hosts]
        return [
            Choice(
                "address", label, Box(116, 630, 280, 52), host, options, lambda to: self.give(UseAddress(to))
            )
        ]

    def paint(self, canvas: Canvas) -> None:
        lobby = self._lobby
        sheet(canvas, self._title if lobby.link else _("Phones"), 1008)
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

    @property
    def _title(self) -> str:
        return _("Scan this, then tap your face")

    @property
    def _is_lonely(self) -> bool:
        return self._age > _NOBODY_AFTER and not self._lobby.has_had_a_visit and bool(self._lobby.link)

    @property
    def _advice(self) -> str:
        if self._is_lonely:
            network = _(
                "No phone has got through. Is it on the same Wi-Fi as this computer, and not a guest "
                "network or mobile data? Switch off any VPN."
            )
            other = N_("If this computer has a firewall, allow the port in the address.")
            return joined(network, _(_FIREWALLS.get(sys.platform, other)))
        if not self._lobby.link:
            return ""
        return _(
            "Point each phone's camera at the picture. The phones must be on the same Wi-Fi as this computer."
        )

    def _names_here(self) -> set[str]:
        return {seat.name for n, seat in self.people.items() if n in self.services.household.phones_here}


class GatheringScreen(_CodeScreen[Literal["players", "deal"]]):
    """People appear at the table as they join. All the rest can be done from their phones."""

    @property
    def people(self) -> dict[int, Seat]:
        return {number: seat for number, seat in enumerate(self._seats) if seat.is_person}

    def widgets(self) -> list[Widget]:
        players = self.button("players", _("Players"), Box(238, 700, 200, 58), Icon.PEOPLE, size=22)
        deal = play_button("deal", _("Deal"), self.giving("deal"))
        return [*[deal] * self._is_ready, self.back_button(), players, *super().widgets()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self._is_lonely:
            canvas.text(self._advice, Box(490, 106, 570, 400), 26, CREAM, LEFT)
            return
        canvas.picture(Art.TABLE, _TABLE)
        settings, seats = self.settings, self._seats
        label = rules_label(self.services.household.next_lineup) if self._is_ready else _(settings.game.name)
        canvas.text(label, _TABLE.part(46, 34, _TABLE.w - 92, 90), 30, heading=True)
        chairs, here = max(SEAT_COUNTS[-1], len(seats)), self.services.household.phones_here
        for number in range(chairs):
            turn, side = math.tau * number / chairs, min(96, 640 / chairs)
            face = around(
                (_TABLE.centre[0] - 232 * math.sin(turn), _TABLE.centre[1] - 34 + 190 * math.cos(turn)), side
            )
            is_empty = number >= len(seats)
            canvas.picture(
                Art.CHAIR,
                face.grown(side * 0.14)._replace(y=face.y - side * 0.16),
                FADED if is_empty else None,
            )
            if not is_empty:
                canvas.avatar(
                    seats[number].avatar, face.grown(-side * 0.08), MINT if number in here else None
                )
                name = around((face.centre[0], face.bottom + side * 0.12 + 20), side * 1.4, 44)
                canvas.text(seats[number].name if chairs < 9 else "", name, 26, heading=True)
        note = set_up_note(self.services.household) or _("Choose the game and press Deal, on any phone.")
        canvas.text(note if self.people else self._advice, Box(480, 640, 584, 56), 20, MIST)

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return chosen_seats(self.services.household)

    @property
    def _is_ready(self) -> bool:
        return bool(self.people) and len(table_of(self._seats, self.settings)) > 1


class LobbyScreen(_CodeScreen[FreeSeat | Literal["leave"]]):
    """A seat is moved or freed only on this page, where all can see."""

    def __init__(self, services: Services, viewer: Viewer, lobby: Lobby, *, until_all_are_here: bool) -> None:
        self._viewer, self._waits_for_phones = viewer, until_all_are_here
        super().__init__(services, lobby)
        self.focus = "on"

    @property
    def people(self) -> dict[int, Seat]:
        return self._viewer.lineup.everybody

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for number, box in self._rows:
            seat, right, left = (
                self.people[number],
                around((box.right - 128, box.centre[1]), 120, min(52, box.h)),
                around((box.right - 254, box.centre[1]), 120, min(52, box.h)),
            )
            moon = around((box.right - 36, box.centre[1]), 52, min(52, box.h))
            goodnight = self.sending(Goodnight(number))
            widgets.append(
                Button(
                    ("goodnight", number),
                    _("Say goodnight"),
                    moon,
                    goodnight,
                    Icon.MOON,
                    captioned=False,
                    about=seat.name,
                )
            )
            if self._viewer.room.turn is None and self._viewer.place and not self._waits_for_phones:
                continue  # the game is over, so there is no seat to move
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
        waits = self._waits_for_phones
        leave = self.button("leave", _("Save and leave"), Box(56, 700, 260, 58), Icon.HOME, size=22)
        label = _("Start without waiting") if waits else _("Done")
        on = Button("on", label, Box(764, 700, 300, 58), self.back, Icon.CHECK, primary=not waits, size=22)
        return [*widgets, *super().widgets(), *[leave] * waits, on]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        for number, box in self._rows:
            seat, is_here = self.people[number], number in self._viewer.phones_here
            canvas.plate(box, WELL, 22, MINT if is_here else None)
            canvas.avatar(
                seat.avatar, around((box.x + 44, box.centre[1]), box.h * 0.73), MINT if is_here else None
            )
            canvas.text(seat.name, box.part(90, box.h * 0.06, 176, box.h * 0.5), 25, align=LEFT, heading=True)
            canvas.text(
                self._status(number),
                box.part(90, box.h * 0.56, 176, box.h * 0.38),
                18,
                MINT if is_here else MIST,
                LEFT,
            )
        top, are_all_here = (
            self._rows[-1][1].bottom + 12,
            self._viewer.phones_here >= set(self._viewer.lineup.phones),
        )
        note = _("Here come the cards!") if are_all_here and self._waits_for_phones else self._advice
        canvas.text(
            note, Box(490, top, 570, 692 - top), 22, CREAM if self._is_lonely else MIST, LEFT, at_top=True
        )

    @property
    def _rows(self) -> list[tuple[int, Box]]:
        people = self.people
        step = min(95, 480 / len(people))  # a team can have more than five
        gap = 7 if step == 95 else 3
        return [
            (number, _SEATS._replace(y=_SEATS.y + line * step, h=step - gap))
            for line, number in enumerate(people)
        ]

    def _status(self, number: int) -> str:
        if not self.people[number].phone:
            return _("At this computer")
        if number in self._viewer.phones_here:
            return _("Joined")
        return _("Phone is away") if number in self._lobby.taken else _("Yet to scan")


class AlbumScreen(_CodeScreen[Literal["photos"]]):
    """It gives "photos" whenever some have come. The deck's latest sets stand beside the picture."""

    def __init__(self, services: Services, lobby: Lobby, album: Album, key: str) -> None:
        super().__init__(services, lobby)
        self._album, self._deck_key = album, key
        self._drawn: object = None

    @property
    def people(self) -> dict[int, Seat]:
        return {}

    def update(self, seconds: float) -> bool:
        if self._album.waiting:
            self.give("photos")
        before, self._drawn = (
            self._drawn,
            (self.services.household.own_deck(self._deck_key), self._album.note),
        )
        return super().update(seconds) or before != self._drawn

    def widgets(self) -> list[Widget]:
        return [Button("done", _("Done"), ONWARDS, self.back, Icon.CHECK, primary=True), *super().widgets()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        own = self.services.household.own_deck(self._deck_key)
        if not (own and self._album.count):
            canvas.text(self._advice, Box(490, 106, 570, 400), 26, CREAM, LEFT)
            return
        boxes = (box for line in column(Box(480, 106, 584, 520), 3, 8, 168) for box in row(line, 2, 8))
        for each, box in zip(reversed(own.deck.sets), boxes, strict=False):
            paint_set(canvas, own.deck, each, box.centre, min(110, 270 / len(each.places)))
        canvas.text(self._album.note, Box(480, 630, 584, 60), 20)

    @property
    def _title(self) -> str:
        return _("Scan this, then choose photos")
