"""The bin: what has been removed or joined, and the way to bring it back."""

from typing import Literal, NamedTuple

from gofish._base.language import Plural, _
from gofish._decks.draft import SETS
from gofish._family.people import Person
from gofish._rules.deck import Deck
from gofish._rules.seats import Avatar
from gofish._rules.summary import Removal
from gofish._text.phrases import joined, when
from gofish._ui.drawing.canvas import LEFT, RIGHT, Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box
from gofish._ui.kit.paged import PagedScreen
from gofish._ui.kit.screen import sheet
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.screens.past_games import describe
from gofish._ui.theme import CREAM, MIST, WELL

_GAMES = Plural("{count} finished game", "{count} finished games")


class _Row(NamedTuple):
    when: str
    what: str
    about: str
    avatar: Avatar | None
    removed: Person | Removal | Deck


class RemovedScreen(PagedScreen[Person | Removal | Deck | Literal["empty"]]):
    def __init__(self, services: Services, removals: list[Removal]) -> None:
        super().__init__(services, per_page=7)
        self.removals = removals

    @property
    def count(self) -> int:
        return len(self._all)

    def widgets(self) -> list[Widget]:
        rows, buttons = self._all, []
        for number, box in self.rows():
            row, place = rows[number], box.part(box.w - 212, (box.h - 52) / 2, 200, 52)
            about = joined(row.what, row.about)
            buttons.append(
                Button(
                    row.when,
                    _("Bring back"),
                    place,
                    self.giving(row.removed),
                    Icon.AGAIN,
                    size=21,
                    about=about,
                )
            )
        empty = self.button("empty", _("Empty the bin"), Box(834, 38, 230, 52), Icon.BIN, size=20)
        return [*super().widgets(), *buttons, *[empty] * bool(rows)]

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("Removed"), width=520)
        rows = self._all
        if not rows:
            words = _("Nothing has been removed. People, games and decks wait here, to be brought back.")
            canvas.text(words, Box(200, 300, 720, 100), 24, MIST)
        for number, box in self.rows():
            row, picture = rows[number], box.part(14, (box.h - 52) / 2, 52, 52)
            canvas.plate(box, WELL, 18)
            if row.avatar:
                canvas.avatar(row.avatar, picture)
            else:
                canvas.picture(
                    Icon.CARDS if isinstance(row.removed, Deck) else Icon.LOG, picture.grown(-10), CREAM
                )
            canvas.text(row.what, box.part(82, 2, 540, 38), 23, align=LEFT, heading=True)
            canvas.text(row.about, box.part(82, 38, 540, 38), 17, MIST, LEFT)
            canvas.text(when(row.when), box.part(630, 4, 156, box.h - 8), 17, MIST, RIGHT)
        self.paint_place(canvas)

    @property
    def _all(self) -> list[_Row]:
        people = list(map(self._person, self.family.in_the_bin))
        decks = [
            _Row(own.removed, own.deck.name, SETS.of(len(own.deck.sets)), None, own.deck)
            for own in self.services.household.own_decks
            if own.removed
        ]
        return sorted(
            people + decks + list(map(self._games, self.removals)), key=lambda row: row.when, reverse=True
        )

    def _person(self, person: Person) -> _Row:
        other = self.family.by_id(person.joined_to)
        about = (
            _("The same person as {name}").format(name=other.name)
            if other
            else _("A person, with their record")
        )
        return _Row(person.removed, person.name, about, person.avatar, person)

    def _games(self, removal: Removal) -> _Row:
        what, about = (
            describe(removal.game, self.family)
            if removal.game
            else (_GAMES.of(removal.games), _("The record was cleared"))
        )
        return _Row(removal.when, what, about, None, removal)
