"""Set-up: which game, and who is playing."""

from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from gofish._language import _
from gofish._match.presets import PRESETS, next_lineup
from gofish._names import clean_name, free_name
from gofish._rules.cards import Card, Rank
from gofish._rules.lineup import GameKind
from gofish._rules.options import SEAT_COUNTS, has_stock
from gofish._rules.seats import Avatar, Level, Seat, free_avatar
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Pose, around, row
from gofish._ui.kit.entry import Entry
from gofish._ui.kit.screen import Screen, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Field, Switch, Widget
from gofish._ui.routes import Go
from gofish._ui.system.inputs import Input, Key, KeyName, Press, Typed
from gofish._ui.theme import BUTTON, CREAM, HOVER, INK, MIST
from gofish._words.phrases import avatar_name, level_name, no_font
from gofish._words.variants import game_name, game_summary

_NEWCOMERS = ("Pebble", "Pike", "Marlin", "Minnow", "Sandy", "Finn")
_NOTE = Box(56, 634, 1008, 54)


# For each game's tile: how many backs, then the rank and number of the cards face up.
_FANS = {
    GameKind.CLASSIC: (0, Rank.KING, 4),
    GameKind.PAIRS: (0, Rank.THREE, 2),
    GameKind.MINNOWS: (4, Rank.SEVEN, 2),
}


class _NameOf(NamedTuple):
    seat: int


@dataclass
class _GameTile(Button):
    kind: GameKind = GameKind.CLASSIC
    rounding = 22

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box, ink = self.box, INK if self.chosen else CREAM
        canvas.plate(box, CREAM if self.chosen else HOVER if hovered else BUTTON, self.rounding)
        x, y = box.centre[0], box.y + 42
        if self.kind in _FANS:
            backs, rank, count = _FANS[self.kind]
            faces = [None] * backs + [Card(rank, suit) for suit in "CDSH"[:count]]
            for place, face in enumerate(faces):
                offset = place - (len(faces) - 1) / 2
                canvas.card(face, Pose(x + offset * 24, y + offset**2, 42, -5 * offset))
        else:
            canvas.picture(Art.LITTLE_ONES, around((x, y), 70))
        canvas.text(self.label, box.part(8, 80, box.w - 16, 32), 23, ink, heading=True)
        canvas.text(self.about, box.part(12, 110, box.w - 24, 46), 16, ink)


@dataclass
class _AvatarTile(Button):
    avatar: Avatar = Avatar.DIVER

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.avatar(self.avatar, self.box, CREAM if hovered else None)


class SetUpScreen(Screen):
    """Every change is kept at once, so there is nothing to lose by going back."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.focus = self.settings.game
        self._entry: Entry | None = None
        self._named = 0  # the seat that the entry belongs to
        self._note = ""

    @property
    def is_typing(self) -> bool:
        return self._entry is not None

    def widgets(self) -> list[Widget]:
        settings = self.settings
        widgets: list[Widget] = [
            _GameTile(
                kind,
                game_name(kind),
                box,
                partial(self._choose, kind),
                kind=kind,
                chosen=kind is settings.game,
                about=game_summary(kind),
            )
            for kind, box in zip(GameKind, row(Box(56, 102, 1008, 162), 4, 14), strict=True)
        ]
        for number, seat in enumerate(next_lineup(settings).seats):
            widgets += self._seat_row(number, seat)
        if len(settings.seats) < SEAT_COUNTS[-1]:
            box = Box(128, 282 + len(settings.seats) * 70, 264, 58)
            widgets.append(Button("add", _("Add a player"), box, self._add_seat, Icon.PLUS, size=22))
        if self._is_one_sided and settings.game is GameKind.MINNOWS:
            box, pairs = Box(824, _NOTE.y, 240, 54), partial(self._choose, GameKind.PAIRS)
            widgets.append(Button("instead", _("Play Pairs instead"), box, pairs, size=21))
        box, deal = Box(824, 700, 240, 58), self.requesting(Go.NEW_GAME)
        return [
            *widgets,
            self.back_button(),
            Button("deal", _("Deal"), box, deal, Icon.PLAY, primary=True, size=28),
        ]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Who is playing?"))
        one_sided = _("With two players and no pond, the first to ask takes everything that is left.")
        if note := self._note or (one_sided if self._is_one_sided else ""):
            canvas.text(note, _NOTE._replace(w=756), 20, MIST, LEFT)

    def handle(self, event: Input) -> bool:
        if self._entry and isinstance(event, Key | Typed) and self._entry.edit(event):
            self._note = self._entry.complaint
            self.announce(self._note or self._entry.text, interrupt=True)
            return True
        if isinstance(event, Press | Key):
            was_typing, self._note = self.is_typing, ""
            self._finish_name()
            if was_typing and isinstance(event, Key) and event.name in (KeyName.ENTER, KeyName.ESCAPE):
                return True
        taken = super().handle(event)
        if isinstance(event, Press | Key) and taken and isinstance(self.focus, _NameOf) and not self.requests:
            self._named = self.focus.seat
            self._entry = Entry(self.settings.seats[self._named].name)
        return taken

    @property
    def _is_one_sided(self) -> bool:
        """With two seats and no stock, whatever one lacks the other holds."""
        lineup = next_lineup(self.settings)
        return len(lineup.seats) == 2 and not has_stock(lineup.rules, 2)

    def _seat_row(self, number: int, shown: Seat) -> list[Widget]:
        line, seats, preset = (
            Box(56, 282 + number * 70, 1008, 58),
            self.settings.seats,
            PRESETS[self.settings.game],
        )
        seat, entry = seats[number], self._entry if self._named == number else None
        players: list[tuple[Level | None, str]] = [(None, _("Person"))]
        players += [(level, _("{level} computer").format(level=level_name(level))) for level in preset.levels]
        next_avatar = free_avatar((other.avatar for other in seats), after=seat.avatar)
        change = partial(self._change_seat, number)
        widgets: list[Widget] = [
            _AvatarTile(
                ("avatar", number),
                _("Player {number}'s picture, {avatar}").format(
                    number=number + 1, avatar=avatar_name(seat.avatar)
                ),
                line.part(0, 0, 58, 58),
                partial(change, replace(seat, avatar=next_avatar)),
                avatar=seat.avatar,
            ),
            Field(
                _NameOf(number),
                _("Player {number}'s name").format(number=number + 1),
                line.part(72, 0, 264, 58),
                entry.text if entry else seat.name,
                is_open=entry is not None,
                is_selected=entry is not None and entry.is_selected,
            ),
            Choice(
                ("player", number),
                _("Player {number}").format(number=number + 1),
                line.part(346, 0, 280, 58),
                shown.level,
                players,
                lambda level: change(replace(seat, level=level)),
            ),
        ]
        if seat.is_person and not preset.always_helps:
            box = line.part(636, 0, 306, 58)
            widgets.append(
                Switch(
                    ("helper", number),
                    _("Memory helper"),
                    box,
                    seat.helper,
                    lambda on: change(replace(seat, helper=on)),
                )
            )
        if len(seats) > SEAT_COUNTS[0]:
            label, box = _("Remove {name}").format(name=seat.name), line.part(952, 1, 56, 56)
            remove = partial(self._seat, seats[:number] + seats[number + 1 :])
            widgets.append(
                Button(("remove", number), label, box, remove, Icon.CLOSE, captioned=False, size=20)
            )
        return widgets

    def _choose(self, kind: GameKind) -> None:
        self.save(replace(self.settings, game=kind))

    def _seat(self, seats: tuple[Seat, ...]) -> None:
        self.save(replace(self.settings, seats=seats, first_seat=0))

    def _change_seat(self, number: int, seat: Seat) -> None:
        seats = self.settings.seats
        self.save(replace(self.settings, seats=(*seats[:number], seat, *seats[number + 1 :])))

    def _add_seat(self) -> None:
        seats = self.settings.seats
        name = next(name for name in _NEWCOMERS if free_name(name, (seat.name for seat in seats)) == name)
        self._seat((*seats, Seat(name, Level.MEDIUM, free_avatar(seat.avatar for seat in seats))))

    def _finish_name(self) -> None:
        if self._entry is None:
            return
        typed, self._entry = clean_name(self._entry.text), None
        seats = self.settings.seats
        others = [seat.name for number, seat in enumerate(seats) if number != self._named]
        name = free_name(typed or seats[self._named].name, others)
        if not typed:
            self._note = _("A name cannot be empty, so this player is still {name}.").format(name=name)
        elif name != typed:
            self._note = _("Somebody is called {typed} already, so this player is {name}.").format(
                typed=typed, name=name
            )
        elif not can_draw(name):
            self._note = no_font()
        self.announce(self._note)
        self._change_seat(self._named, replace(seats[self._named], name=name))
