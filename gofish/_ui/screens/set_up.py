"""Set-up: which game, and who is playing. A tap on a face seats it, and another stands it up."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from gofish._base.language import _
from gofish._base.names import free_name
from gofish._controller.commands import ChooseGame, Continue, Do, MoveSeat, Sit, StandUp
from gofish._family.people import Person, shown_name
from gofish._family.settings import next_lineup
from gofish._rules.cards import Card
from gofish._rules.kinds import CLASSIC, KINDS, MINNOWS, PAIRS, GameKind
from gofish._rules.lineup import SERIES, Lineup
from gofish._rules.options import SEAT_COUNTS, has_stock
from gofish._rules.seats import CAST, GUEST, Seat, bot_seat, free_avatar
from gofish._rules.summary import Summary
from gofish._text.phrases import level_name
from gofish._text.variants import first_to, series_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Pose, around, row
from gofish._ui.kit.faces import FaceButton, Pager
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.theme import BUTTON, CREAM, HOVER, INK, MIST, WELL

_SEATS = row(Box(56, 226, 1008, 172), SEAT_COUNTS[-1], 12)
_BENCH = Box(56, 404, 1008, 106)
_CAST = Box(56, 514, 1008, 126)
_BENCH_PLACES = 9
_NOTE = Box(56, 644, 700, 52)
_EXTRA = Box(770, 646, 294, 48)


@dataclass(repr=False, eq=False)
class _Character(FaceButton):
    def paint(self, canvas: Canvas, hovered: bool) -> None:
        FaceButton.paint(replace(self, box=self.box._replace(h=self.box.h - 25)), canvas, hovered)
        canvas.text(self.about, self.box.part(4, self.box.h - 22, self.box.w - 8, 20), 16, MIST)


@dataclass(repr=False, eq=False)
class _GameTile(Button):
    kind: GameKind = CLASSIC
    rounding = 22

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box, ink = self.box, INK if self.chosen else CREAM
        canvas.plate(box, CREAM if self.chosen else HOVER if hovered else BUTTON, self.rounding)
        x, y = box.centre[0], box.y + 27
        if self.kind.tile:
            backs, rank, count = self.kind.tile
            faces = [None] * backs + [Card(rank, suit) for suit in "CDSH"[:count]]
            for place, face in enumerate(faces):
                offset = place - (len(faces) - 1) / 2
                canvas.card(face, Pose(x + offset * 20, y + offset**2 / 2, 30, -5 * offset))
        else:
            canvas.picture(Art.LITTLE_ONES, around((x, y), 52))
        canvas.text(self.label, box.part(8, 53, box.w - 16, 29), 23, ink, heading=True)
        canvas.text(self.about, box.part(12, 80, box.w - 24, 40), 15, ink)


class SetUpScreen(Screen[Person | Literal["new", "people"]]):
    def __init__(self, services: Services, unfinished: list[Summary], bots: list[str]) -> None:
        super().__init__(services)
        self._computers = [*CAST, *map(bot_seat, bots)]
        self.focus = self.settings.game
        self._unfinished, self._pager = unfinished, Pager()
        self._known = {person.id for person in self.family.entries}
        self._refusal = ""

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self.services.household.seats

    def came_to_top(self) -> None:
        """Somebody who has just been added takes a seat."""
        newcomers = [person for person in self.family.people if person.id not in self._known]
        self._known, self._refusal = {person.id for person in self.family.entries}, ""
        self.commands += [Sit(person.seat) for person in newcomers]
        if len(self._seats) + len(newcomers) > SEAT_COUNTS[-1]:
            refusal = _("{name} has been added, but all five seats are taken.")
            self._refusal = refusal.format(name=newcomers[-1].name)
            self._pager.turn_to_the_end()
        super().came_to_top()

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = [
            _GameTile(
                kind,
                _(kind.name),
                box,
                partial(self._choose, kind),
                kind=kind,
                chosen=kind is self.settings.game,
                about=_(kind.summary),
            )
            for kind, box in zip(KINDS.values(), row(Box(56, 96, 1008, 122), len(KINDS), 14), strict=True)
        ]
        for number, seat in enumerate(self._shown):
            widgets += self._seat_widgets(number, seat)
        widgets += [*self._bench(), *self._cast(), *filter(None, [self._extra()]), self.back_button()]
        widgets.append(
            Button("people", _("People"), Box(240, 700, 200, 58), self.giving("people"), Icon.PEOPLE, size=22)
        )
        if lineup := self._lineup:
            lengths = [(games, series_name(games)) for games in SERIES]
            widgets.append(
                Choice(
                    "best_of",
                    _("How many games"),
                    Box(570, 700, 240, 58),
                    lineup.best_of,
                    lengths,
                    self._set_best_of,
                )
            )
            deal = self.sending(Do.DEAL)
            widgets.append(
                Button("deal", _("Deal"), Box(824, 700, 240, 58), deal, Icon.PLAY, primary=True, size=28)
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Who is playing?"))
        for number, box in enumerate(_SEATS):
            if number < len(self._seats):
                canvas.plate(box, WELL, 22, BUTTON, 2)
            else:
                canvas.plate(box, WELL, 22)
                canvas.picture(Icon.GUEST, around(box.centre, 56), BUTTON)
        for seat, box in zip(self._shown, _SEATS, strict=False):
            if seat.level:
                canvas.text(_kind_of(seat), box.part(10, 120, box.w - 20, 46), 21, MIST)
        canvas.plate(_CAST, WELL, 22)
        canvas.text(self._note, _NOTE, 20, MIST, LEFT)

    @property
    def _shown(self) -> tuple[Seat, ...]:
        kind = self.settings.game
        return self.family.shown(Lineup(kind, self.settings.rules, kind.seats(self._seats))).seats

    @property
    def _lineup(self) -> Lineup | None:
        return next_lineup(self.settings) if len(self._seats) in SEAT_COUNTS else None

    @property
    def _is_one_sided(self) -> bool:
        """With two seats and no stock, whatever one lacks the other holds."""
        lineup = self._lineup
        return lineup is not None and len(lineup.seats) == 2 and not has_stock(lineup.rules, 2)

    @property
    def _note(self) -> str:
        if self._refusal:
            return self._refusal
        if (lineup := self._lineup) is None:
            return _("A game needs two players. Tap a face to give it a seat.")
        if self._is_one_sided:
            return _("With two players and no pond, the first to ask takes everything that is left.")
        if lineup.best_of > 1:
            return first_to(lineup.best_of)
        if lineup.phones:
            return _("After Deal, each phone scans a picture to get its cards. There is nothing to install.")
        return _("Tap a face to sit down or stand up. Tap Here to hold your cards on a phone.")

    def _extra(self) -> Button | None:
        if self._is_one_sided and self.settings.game is MINNOWS:
            return Button("instead", _("Play Pairs instead"), _EXTRA, partial(self._choose, PAIRS), size=21)
        lineup = self._lineup
        for game in self._unfinished if lineup else ():
            if lineup and self.family.shown(game.lineup).company == self.family.shown(lineup).company:
                return Button(
                    "continue",
                    _("Continue your game"),
                    _EXTRA,
                    self.sending(Continue(game)),
                    Icon.PLAY,
                    size=21,
                )
        return None

    def _seat_widgets(self, number: int, seat: Seat) -> list[Widget]:
        box = _SEATS[number]
        stand, below = partial(self._stand_up, number), box.part(10, 120, box.w - 20, 46)
        about = _("Seat {number}. Press to stand up.").format(number=number + 1)
        widgets: list[Widget] = [
            FaceButton(
                ("seat", number),
                seat.name,
                box.part(6, 0, box.w - 12, 118),
                stand,
                avatar=seat.avatar,
                size=23,
                about=about,
            )
        ]
        if seat.level:
            return widgets
        where, icon = (_("Phone"), Icon.PHONE) if seat.phone else (_("Here"), Icon.COMPUTER)
        about = (
            _("{name} plays on a phone.")
            if seat.phone
            else _("{name} plays at this computer. Press to play on a phone.")
        )
        move, place = (
            self.sending(MoveSeat(number, not seat.phone)),
            below._replace(w=below.w - 52 * bool(seat.person)),
        )
        widgets.append(
            Button(
                ("phone", number),
                where,
                place,
                move,
                icon,
                size=19,
                chosen=seat.phone,
                about=about.format(name=seat.name),
            )
        )
        if person := self.family.who(seat):
            label, edit = _("Change {name}").format(name=seat.name), self.giving(person)
            widgets.append(
                Button(
                    ("edit", number),
                    label,
                    below.part(below.w - 46, 0, 46, 46),
                    edit,
                    Icon.PENCIL,
                    captioned=False,
                    size=20,
                )
            )
        return widgets

    def _bench(self) -> list[Widget]:
        """The family, and then the ways to seat somebody else."""
        others = (
            ("new", _("New person"), Icon.PLUS, self.giving("new")),
            ("guest", _("Guest"), Icon.GUEST, self._add_guest),
        )
        people, room = self.family.people, _BENCH_PLACES - len(others)
        room -= len(people) > room  # the arrows take a place
        shown, is_paged = self._pager.page(people, room), len(people) > room
        boxes = row(_BENCH, (room + 1 if is_paged else len(shown)) + len(others), 4, 132)
        seated = {seat.person for seat in self._seats}
        widgets: list[Widget] = [
            FaceButton(
                ("person", person.id),
                person.name,
                box,
                partial(self._toggle, person),
                avatar=person.avatar,
                chosen=person.id in seated,
                size=19,
            )
            for person, box in zip(shown, boxes, strict=False)
        ]
        if is_paged:
            left, right = row(boxes[room].part(2, 22, boxes[room].w - 4, 52), 2, 6)
            widgets += self._pager.arrows(len(people), room, left, right, self.read_out)
        return widgets + [
            FaceButton(name, label, box, action, icon, size=19)
            for (name, label, icon, action), box in zip(others, boxes[-len(others) :], strict=True)
        ]

    def _cast(self) -> list[Widget]:
        offered = [each for each in self._computers if each.level in self.settings.game.levels]
        widgets: list[Widget] = []
        for each, box in zip(offered, row(_CAST, len(offered), 4, 150), strict=True):
            at = next((n for n, seat in enumerate(self._shown) if _identity(seat) == _identity(each)), None)
            toggle = partial(self._sit_down, each) if at is None else partial(self._stand_up, at)
            widgets.append(
                _Character(
                    _identity(each),
                    shown_name(each),
                    box,
                    toggle,
                    avatar=each.avatar,
                    chosen=at is not None,
                    size=19,
                    caption_share=0.25,
                    about=_kind_of(each),
                )
            )
        return widgets

    def _choose(self, kind: GameKind) -> None:
        self._refusal = ""
        if kind is not self.settings.game:
            self.send(ChooseGame(kind))

    def _set_best_of(self, games: int) -> None:
        self.send(ChooseGame(self.settings.game, games))

    def _toggle(self, person: Person) -> None:
        ids = [seat.person for seat in self._seats]
        if person.id in ids:
            self._stand_up(ids.index(person.id))
        else:
            self._sit_down(person.seat)

    def _add_guest(self) -> None:
        taken = [seat.avatar for seat in self._seats]
        self._sit_down(Seat(GUEST, None, free_avatar(taken), guest=True))

    def _sit_down(self, seat: Seat) -> None:
        self._refusal = ""
        if len(self._seats) < SEAT_COUNTS[-1]:
            self.send(Sit(seat))
        else:
            self._refusal = _("All five seats are taken. Tap a face at the table to stand it up.")
            self.services.audio.play(Effect.NO)
        name = free_name(shown_name(seat), (other.name for other in self._shown))
        self.announce(self._refusal or _("{name} has a seat.").format(name=name))

    def _stand_up(self, number: int) -> None:
        self.announce(_("{name} has stood up.").format(name=self._shown[number].name))
        self._refusal = ""
        self.send(StandUp(number))


def _identity(computer: Seat) -> Hashable:
    return ("bot", computer.name) if computer.bot else computer.avatar


def _kind_of(computer: Seat) -> str:
    return _("Your bot") if computer.bot or not computer.level else level_name(computer.level)
