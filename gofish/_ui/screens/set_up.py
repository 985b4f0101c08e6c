"""Players: one table with chairs, the family on its left and the cast on its right. A tap seats a face."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, TypeVar

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._base.names import free_name
from gofish._controller.commands import ChooseGame, Continue, Do, PlayTogether, Sit, StandUp, UsePhones
from gofish._family.people import chosen_seats, set_up_note, shown_name, why_a_third_sits
from gofish._family.settings import has_room, kinds_for, next_lineup, table_of, third_seat
from gofish._rules.cards import Card
from gofish._rules.kinds import CLASSIC, KINDS, GameKind
from gofish._rules.lineup import SERIES, Lineup
from gofish._rules.seats import CAST, GUEST, Seat, bot_seat
from gofish._rules.summary import Summary
from gofish._text.phrases import joined, level_name
from gofish._text.variants import series_name
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Pose, around, column, row
from gofish._ui.kit.faces import FaceButton, Pager
from gofish._ui.kit.screen import ONWARDS, Screen, play_button, sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Choice, Switch, Widget
from gofish._ui.system.audio import Effect
from gofish._ui.theme import BUTTON, CLEAR, CREAM, FADED, HOVER, INK, MINT, MIST, SOLID, WELL

T = TypeVar("T")
_TILES = Box(56, 98, 1008, 72)
_FAMILY, _CAST = Box(32, 184, 224, 464), Box(876, 184, 200, 464)
_BENCH_PLACES = 10
_TABLE = around((560, 420), 356, 216)
# Clockwise from the front, as the turn passes.
_CHAIRS = [
    around(centre, 124, 134) for centre in ((560, 570), (320, 418), (470, 256), (650, 256), (800, 418))
]
_CHAIRS_FOR = {3: (0, 2, 3), 4: (0, 1, 2, 3), 5: (0, 1, 2, 3, 4)}
_TEAM = _CHAIRS[0]._replace(x=262, w=608)
_SHARING = Box(270, 640, 592, 52)
_NOTE = Box(430, 698, 384, 62)


@dataclass(repr=False, eq=False)
class _GameTile(Button):
    kind: GameKind = CLASSIC
    rounding = 22

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box, ink = self.box, INK if self.chosen else CREAM
        canvas.plate(box, CREAM if self.chosen else HOVER if hovered else BUTTON, self.rounding)
        x, y = box.x + 48, box.centre[1]
        if self.kind.tile:
            backs, rank, count = self.kind.tile
            faces = [None] * backs + [Card(rank, suit) for suit in "CDSH"[:count]]
            for place, face in enumerate(faces):
                offset = (place - (len(faces) - 1) / 2) * min(1, 3.6 / len(faces))
                canvas.card(face, Pose(x + offset * 15, y + offset**2 / 2, 34, -7 * offset))
        else:
            canvas.picture(Art.LITTLE_ONES, around((x, y), 60))
        room = box.part(90, 4, box.w - 96, box.h - 8)
        size = min(canvas.heading_size(_(kind.name), room, 23) for kind in KINDS.values())
        canvas.text(self.label, room, size, ink, heading=True)


@dataclass(repr=False, eq=False)
class _Character(FaceButton):
    def paint(self, canvas: Canvas, hovered: bool) -> None:
        FaceButton.paint(replace(self, box=self.box._replace(h=self.box.h - 22)), canvas, hovered)
        canvas.text(self.about, self.box.part(0, self.box.h - 22, self.box.w, 20), 15, MIST)


class SetUpScreen(Screen[Literal["new", "people", "decks"]]):
    def __init__(self, services: Services, unfinished: list[Summary], bots: list[str]) -> None:
        super().__init__(services)
        self._computers = [*CAST, *map(bot_seat, bots)]
        self.focus = self.settings.game
        self._unfinished, self._pager, self._cast_pager = unfinished, Pager(), Pager()
        self._known = {person.id for person in self.family.entries}
        self._refusal = ""
        self._proposed: tuple[Seat | None, bool] = None, False

    def came_to_top(self) -> None:
        """Somebody who has just been added takes a seat."""
        newcomers = tuple(person.seat for person in self.family.people if person.id not in self._known)
        self._known, self._refusal = {person.id for person in self.family.entries}, ""
        self.commands += map(Sit, newcomers)
        if newcomers and not has_room(self._seats + newcomers, self.settings):
            refusal = _("{name} has been added, but all five seats are taken.")
            self._refusal = refusal.format(name=newcomers[-1].name)
            self._pager.turn_to_the_end()
        super().came_to_top()

    def update(self, seconds: float) -> bool:
        """A screen reader hears of whatever the table has just proposed by itself."""
        was, self._proposed = self._proposed, (self._third, self.settings.game.evens_out)
        if was != self._proposed and any(self._proposed):
            self.announce(joined(_(self.settings.game.name), set_up_note(self.services.household)))
        return False

    def widgets(self) -> list[Widget]:
        kinds = kinds_for(self._seats, self.settings)
        widgets: list[Widget] = [
            _GameTile(
                kind,
                _(kind.name),
                box,
                self.sending(ChooseGame(kind)) if kind is not self.settings.game else lambda: None,
                kind=kind,
                chosen=kind is self.settings.game,
                about=_(kind.summary),
            )
            for kind, box in zip(kinds, row(_TILES, len(kinds), 12), strict=True)
        ]
        for number, (seat, box) in enumerate(zip(self._shown, self._places, strict=True)):
            widgets.append(self._face(number, seat, box))
        widgets += [
            *self._family(),
            *self._cast(),
            self.button(
                "decks", _("Decks"), Box(874, 34, 190, 54), Icon.CARDS, size=22, about=self._deck_name
            ),
            self.back_button(),
            self.button("people", _("People"), Box(238, 700, 180, 58), Icon.PEOPLE, size=22),
            *self._ways_to_share(),
        ]
        return [*widgets, *self._ways_to_begin()]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Who is playing?"), 600)
        taken = [widget.box for widget in (*self._family(), *self._cast())]
        for bench, count in ((_FAMILY, len(self.family.people) + 2), (_CAST, len(self._offered))):
            boxes = _bench(bench, min(count, _BENCH_PLACES))
            first, last = boxes[0], boxes[-1]
            canvas.plate(bench._replace(y=first.y, h=last.bottom - first.y).grown(0, 8), WELL, 22)
            for box in boxes if count <= _BENCH_PLACES else ():
                if box not in taken:
                    canvas.plate(
                        around((box.centre[0], box.y + box.h * 0.36), box.h * 0.52), CLEAR, 40, BUTTON, 2
                    )
        canvas.picture(Art.TABLE, _TABLE)
        places = self._places
        for chair in _CHAIRS:
            if chair not in places and not (chair is _CHAIRS[0] and self._is_a_team):
                canvas.picture(Art.CHAIR, chair.part(7, 14, 110, 104), FADED)
        if self._is_a_team:
            people = [box for seat, box in zip(self._shown, places, strict=True) if seat.is_person]
            canvas.plate(people[0]._replace(w=people[-1].right - people[0].x).grown(4, 0), SOLID, 24, MINT, 2)
        for seat, box in zip(self._shown, places, strict=True):
            if not (seat.is_person and self._is_a_team):
                canvas.picture(Art.CHAIR, box.part(10, -14, 104, 98))
            if seat.level:
                canvas.text(_level_of(seat), box.part(0, 112, box.w, 22), 17, MIST)
        if self.settings.game.evens_out:
            canvas.text(
                _(self.settings.game.summary), _TABLE.part(58, 38, _TABLE.w - 116, 88), 17, heading=True
            )
        elif third := self._third:
            canvas.plate(bubble := _TABLE.part(36, 26, _TABLE.w - 72, 96), CREAM, 24)
            canvas.avatar(third.avatar, bubble.part(8, 22, 52, 52), mood=Mood.PLEASED)
            canvas.text(why_a_third_sits(), bubble.part(66, 4, bubble.w - 74, 88), 18, INK, heading=True)
        else:
            deck, summary = (
                self.services.household.deck_for(self.settings.game),
                _(self.settings.game.summary),
            )
            words = _("Deck: {name}").format(name=deck.name) if deck.teaches else summary
            canvas.text(words, _TABLE.part(56, 40, _TABLE.w - 112, 76), 21, heading=True)
        canvas.text(self._note, _NOTE._replace(w=272) if self._begun else _NOTE, 18, MIST)

    @property
    def _deck_name(self) -> str:
        return self.services.household.deck_for(self.settings.game).shown_name

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self.services.household.seats

    @property
    def _shown(self) -> tuple[Seat, ...]:
        return chosen_seats(self.services.household)

    @property
    def _third(self) -> Seat | None:
        return third_seat(self._seats, self.settings)

    @property
    def _offered(self) -> list[Seat]:
        return [each for each in self._computers if each.level in self.settings.game.levels]

    @property
    def _is_a_team(self) -> bool:
        return any(seat.team for seat in table_of(self._seats, self.settings))

    @property
    def _lineup(self) -> Lineup | None:
        return next_lineup(self.settings) if len(table_of(self._seats, self.settings)) > 1 else None

    @property
    def _places(self) -> list[Box]:
        """Each seat's chair. A team shares the front of the table."""
        chairs = [_CHAIRS[n] for n in _CHAIRS_FOR[max(3, len(table_of(self._shown, self.settings)))]]
        if not self._is_a_team:
            return chairs[: len(self._shown)]
        bench, others = (
            iter(row(_TEAM, sum(seat.is_person for seat in self._seats), 1, 124)),
            iter(chairs[1:]),
        )
        return [next(bench if seat.is_person else others) for seat in self._shown]

    @property
    def _note(self) -> str:
        note = "" if self._third or self.settings.game.evens_out else set_up_note(self.services.household)
        if not note and any(seat.phone for seat in self._seats):
            note = _("After Deal, each phone scans a picture to get its cards. There is nothing to install.")
        return self._refusal or note or _("Tap a face to sit down or stand up.")

    @property
    def _begun(self) -> Summary | None:
        """These people's unfinished game."""
        company = self._lineup and self.family.shown(self._lineup).company
        return next(
            (game for game in self._unfinished if self.family.shown(game.lineup).company == company), None
        )

    def _ways_to_share(self) -> list[Widget]:
        """One person has no screen to pass round, and so is offered neither, unless it is on already."""
        people, is_together = [seat for seat in self._seats if seat.is_person], self.settings.together
        on_phones, (left, right) = any(seat.phone for seat in people), row(_SHARING, 2, 12)
        if len(people) < 2 and not (on_phones or is_together):
            return []
        return [
            Switch("together", _("Together"), left, is_together, self._play_together),
            Switch("phones", _("On phones"), right, on_phones, lambda is_on: self.send(UsePhones(is_on))),
        ]

    def _ways_to_begin(self) -> list[Widget]:
        if (lineup := self._lineup) is None:
            return []
        begun, deal = self._begun, self.sending(Do.DEAL)
        lengths, box = (
            [(games, series_name(games)) for games in SERIES],
            _TABLE.part(70, 128, _TABLE.w - 140, 46),
        )
        ways: list[Widget] = []
        if self.settings.game.evens_out:
            decline = self.sending(ChooseGame(self.settings.usual_game))
            ways.append(
                Button("decline", _("No, thanks"), box, decline, size=21, about=_(self.settings.game.name))
            )
        else:
            ways.append(
                Choice("best_of", _("How many games"), box, lineup.best_of, lengths, self._set_best_of)
            )
        if begun:
            go_on = self.sending(Continue(begun))
            ways.append(Button("continue", _("Continue"), Box(712, 700, 170, 58), go_on, size=22))
        box = Box(894, 700, 170, 58) if begun else ONWARDS
        return [*ways, play_button("deal", _("Deal"), deal, box)]

    def _face(self, number: int, seat: Seat, box: Box) -> Widget:
        return FaceButton(
            ("seat", number),
            seat.name,
            box._replace(h=116),
            partial(self._stand_up, number),
            avatar=seat.avatar,
            size=21,
            captioned=box.w >= 100,
            about=_("Seat {number}. Press to stand up.").format(number=number + 1),
        )

    def _family(self) -> list[Widget]:
        """Those who have no seat, and then the ways to seat somebody else."""
        seated = {seat.person for seat in self._seats}
        shown, arrows = self._page_of(self.family.people, _FAMILY, self._pager, _BENCH_PLACES - 2)
        *boxes, new, guest = (
            _bench(_FAMILY, _BENCH_PLACES)[:-2] if arrows else _bench(_FAMILY, len(shown) + 2)
        )
        faces = (
            FaceButton(
                ("person", each.id),
                each.name,
                box,
                partial(self._sit_down, each.seat),
                avatar=each.avatar,
                size=18,
                caption_share=0.3 if len(each.name) < 13 else 0.56,
            )
            for each, box in zip(shown, boxes, strict=False)
            if each.id not in seated
        )
        guests_seat = Seat(GUEST, None, self.family.spare_face(self._seats), guest=True)
        return [
            *faces,
            FaceButton("new", _("New person"), new, self.giving("new"), Icon.PLUS, size=17),
            FaceButton("guest", _("Guest"), guest, partial(self._sit_down, guests_seat), Icon.GUEST, size=17),
            *arrows,
        ]

    def _cast(self) -> list[Widget]:
        seated = set(map(_identity, self._shown))
        shown, arrows = self._page_of(self._offered, _CAST, self._cast_pager, _BENCH_PLACES)
        faces = (
            _Character(
                _identity(each),
                shown_name(each),
                box,
                partial(self._sit_down, each),
                avatar=each.avatar,
                size=18,
                caption_share=0.26,
                about=_level_of(each),
            )
            for each, box in zip(shown, _bench(_CAST, _BENCH_PLACES if arrows else len(shown)), strict=False)
            if _identity(each) not in seated
        )
        return [*faces, *arrows]

    def _page_of(
        self, all_of_them: Sequence[T], bench: Box, pager: Pager, room: int
    ) -> tuple[Sequence[T], list[Widget]]:
        """With too many for the bench, its last row holds the arrows."""
        room -= 2 * (len(all_of_them) > room)
        left, right = (around(box.centre, 66, 54) for box in _bench(bench, _BENCH_PLACES)[-2:])
        return pager.page(all_of_them, room), pager.arrows(len(all_of_them), room, left, right, self.read_out)

    def _set_best_of(self, games: int) -> None:
        self.send(ChooseGame(self.settings.game, games))

    def _play_together(self, is_on: bool) -> None:
        fits = has_room(self._seats, replace(self.settings, together=is_on))
        self._refusal = "" if fits else _("There are only five seats, so the last to sit down have stood up.")
        self.announce(self._refusal)
        self.send(PlayTogether(is_on))

    def _sit_down(self, seat: Seat) -> None:
        self._refusal = ""
        if has_room((*self._seats, seat), self.settings):
            self.send(Sit(seat))
            # The face leaves the bench, so the focus goes with it to its chair.
            self.focus = ("seat", len(self._seats))
        elif seat.is_person and not self.settings.together:
            self._refusal = _("All five seats are taken. Switch on Together, and more people can play.")
        else:
            self._refusal = _("There is no room. Tap a face at the table to stand it up.")
        if self._refusal:
            self.services.audio.play(Effect.NO)
        name = free_name(shown_name(seat), (other.name for other in self._shown))
        self.announce(self._refusal or _("{name} has a seat.").format(name=name))

    def _stand_up(self, number: int) -> None:
        if number >= len(self._seats):  # the third player, without whom there is no game
            self._refusal = _("Seat somebody else, and {name} will stand up.").format(
                name=self._shown[number].name
            )
            self.announce(self._refusal)
            return
        seat, self._refusal = self._shown[number], ""
        self.announce(_("{name} has stood up.").format(name=seat.name))
        self.focus = _identity(seat) if seat.level else ("person", seat.person) if seat.person else "guest"
        self.send(StandUp(number))


def _bench(area: Box, count: int) -> list[Box]:
    """Two abreast. A place stays empty while its face is seated, so a doubled click seats nobody else."""
    lines = column(area.grown(-2, -4), (count + 1) // 2, 2, 116)
    return [box for line in lines for box in row(line, 2, 2)][:count]


def _identity(computer: Seat) -> Hashable:
    return ("bot", computer.name) if computer.bot else computer.avatar


def _level_of(computer: Seat) -> str:
    return _("Your bot") if computer.bot or not computer.level else level_name(computer.level)
