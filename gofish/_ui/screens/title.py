"""The title: one click to a game."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Literal

from gofish._base.language import _
from gofish._controller.commands import Continue, Do
from gofish._rules.cards import Rank
from gofish._rules.deck import CREATURES
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.seats import Avatar, unteamed
from gofish._rules.summary import Summary
from gofish._text.phrases import joined, listed
from gofish._text.ranks import greeting
from gofish._text.variants import rules_label
from gofish._text.voice import creature_clip
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around
from gofish._ui.kit.greeting import Greeting
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Press
from gofish._ui.theme import BUTTON, GOLD, HOVER, MIST, RIM, SHEET

_LOGO = Box(110, 30, 900, 400)
_PLAY = Box(390, 452, 340, 92)
_LEFT = Box(90, 452, 270, 92)
_TABLES = Box(20, 564, 1080, 64)
_MOST_TABLES = 4
_LITTLE = Box(760, 452, 270, 92)
# Each one's middle, its size, and how far it bobs.
_CREATURES = {
    Rank.JACK: (230, 120, 172, 5),
    Rank.EIGHT: (800, 120, 160, 0),
    Rank.ACE: (652, 212, 70, 2),
    Rank.FOUR: (178, 368, 124, 4),
    Rank.THREE: (480, 374, 106, 2),
    Rank.SEVEN: (918, 388, 92, 6),
}
# Clear of any other name.
_ASIDE = {Rank.ACE: (690, 396, 70, 2), Rank.THREE: (440, 400, 92, 2), Rank.FOUR: (160, 388, 108, 4)}


def _is_lettered() -> bool:
    """The English name has a picture of its own, with the starfish for the dot of its i."""
    # Translators: the game's name, as a family would call it. It is the title, and names the shortcut.
    return _("Go Fish") == "Go Fish"


class _LittleOnes(Button):
    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, HOVER if hovered else BUTTON, 46, RIM, 1.5)
        canvas.picture(Art.LITTLE_ONES, self.box.part(18, 8, 76, 76))
        canvas.text(self.label, self.box.part(98, 8, 156, 76), 27, heading=True)


@dataclass(repr=False, eq=False)
class _Table(Button):
    """An unfinished game, by the faces of the people in it."""

    avatars: Sequence[Avatar] = ()
    rounding = 32

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, HOVER if hovered else SHEET, self.rounding, GOLD if self.chosen else None, 2)
        _paint_table(canvas, self.box, self.avatars, self.about)

    @property
    def spoken(self) -> str:
        return joined(_("{label}, button.").format(label=self.label), self.about)


def _paint_table(canvas: Canvas, box: Box, avatars: Sequence[Avatar], label: str) -> None:
    step = 54 if box.w > _faces_width(len(avatars), 54) + 110 else 30
    for number, avatar in enumerate(avatars):
        canvas.avatar(avatar, box.part(9 + step * number, 8, 48, 48))
    left = _faces_width(len(avatars), step)
    canvas.text(label, box.part(left, 4, box.w - left - 20, 56), 20, MIST)


def _faces_width(count: int, step: float) -> float:
    return 66 + step * (count - 1)


Page = Literal["players", "phones", "little ones", "how to play", "aquarium", "record", "settings", "quit"]


class TitleScreen(Screen[Page]):
    is_alive = True

    def __init__(self, services: Services, unfinished: list[Summary]) -> None:
        """`unfinished` has the latest first. Each table's latest is offered; the record has the rest."""
        super().__init__(services)
        tables: dict[object, Summary] = {}
        for game in unfinished:
            tables.setdefault((self.family.shown(game.lineup).company, _is_little_ones(game)), game)
        self._unfinished = sorted(tables.values(), key=_is_little_ones)[:_MOST_TABLES]
        # Play and Little ones each go on with their own game.
        self._own = next((game for game in self._unfinished if not _is_little_ones(game)), None)
        self._greeting = Greeting(services)

    @property
    def idle_motion(self) -> Hashable:
        return tuple(self._creatures().values())

    def update(self, seconds: float) -> bool:
        return self._greeting.update(seconds)

    def handle(self, event: Input) -> bool:
        for rank, box in self._creatures().items():
            if isinstance(event, Press) and box.holds(event.at):
                self._greeting.begin(
                    rank, greeting(rank), creature_clip(rank) if self.settings.style.voice else None
                )
                return True
        return super().handle(event)

    def _creatures(self) -> dict[Rank, Box]:
        time = self.services.sea.time
        return {
            rank: around((x, y + round(bob * math.sin(time * 1.1 + x))), side)
            for rank, (x, y, side, bob) in (_CREATURES if _is_lettered() else _CREATURES | _ASIDE).items()
        }

    def widgets(self) -> list[Widget]:
        deal, players = self.sending(Do.DEAL), _("Players")
        small: list[tuple[Page, str, Icon]] = [
            ("phones", _("Play on phones"), Icon.PHONE),
            ("how to play", _("How to play"), Icon.HELP),
            ("aquarium", _("Aquarium"), Icon.TANK),
            ("record", _("Record"), Icon.CHART),
            ("settings", _("Settings"), Icon.SETTINGS),
            ("quit", _("Quit"), Icon.CLOSE),
        ]
        if self._own:
            go_on = self.sending(Continue(self._own))
            first = [
                Button("continue", _("Continue"), _PLAY, go_on, Icon.PLAY, primary=True, size=42),
                Button("deal", _("New game"), _LEFT, deal, Icon.PLUS, size=27),
            ]
            small.insert(0, ("players", players, Icon.PEOPLE))
        else:
            first = [
                Button("deal", _("Play"), _PLAY, deal, Icon.PLAY, primary=True, size=46),
                self.button("players", players, _LEFT, Icon.PEOPLE, size=27),
            ]
        boxes = _as_wide_as([label for _choice, label, _icon in small], Box(16, 676, 1088, 60))
        return [
            *first,
            _LittleOnes("little ones", _(LITTLE_ONES.name), _LITTLE, self.giving("little ones")),
            *self._tables(),
            *(
                self.button(page, label, box, icon, size=21)
                for (page, label, icon), box in zip(small, boxes, strict=True)
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(Art.TITLE, _LOGO)
        if _is_lettered():
            canvas.picture(Art.TITLE_WORDS, _LOGO.part(75, 144, 716, 192))
        else:
            canvas.wordmark(_("Go Fish"), Box(200, 170, 700, 168))
        for rank, box in self._creatures().items():
            canvas.picture(CREATURES[rank], self._greeting.hopped(rank, box))
        if isinstance(self._greeting.who, Rank):
            self._greeting.paint(canvas, self._creatures()[self._greeting.who])
        if self._tables():
            return
        lineup = self.family.shown(self._own.lineup if self._own else self.services.household.next_lineup)
        label, faces = rules_label(lineup), [seat.avatar for seat in unteamed(lineup.seats)]
        words = max(112, min(420, canvas.measure(label, 20)) + 26)
        box = around(_TABLES.centre, _faces_width(len(faces), 54) + words, _TABLES.h)
        canvas.plate(box, SHEET, 32)
        _paint_table(canvas, box, faces, label)

    def _tables(self) -> list[Widget]:
        """With several games, each is a button where the one's faces would be. The gold one is Continue's."""
        lineups = [self.family.shown(game.lineup) for game in self._unfinished]
        sitters = [[*lineup.everybody.values()] or lineup.seats for lineup in lineups]
        widths = [_faces_width(len(seats), 54) + 130 for seats in sitters]
        if sum(widths) + 12 * len(widths) > _TABLES.w:
            widths = [_faces_width(len(seats), 30) + 104 for seats in sitters]
        widths = widths[: sum(total + 12 * len(widths) <= _TABLES.w for total in accumulate(widths))]
        x, buttons = _TABLES.centre[0] - (sum(widths) + 12 * (len(widths) - 1)) / 2, list[Widget]()
        for game, seats, width in zip(self._unfinished, sitters, widths, strict=False):
            label = _("Continue with {names}").format(names=listed([seat.name for seat in seats]))
            box, go_on = _TABLES._replace(x=x, w=width), self.sending(Continue(game))
            avatars, about = [seat.avatar for seat in seats], _(game.lineup.kind.name)
            buttons.append(
                _Table(
                    game.playing, label, box, go_on, chosen=game is self._own, about=about, avatars=avatars
                )
            )
            x += width + 12
        is_offered_already = self._own or any(
            each.little and each.person for seats in sitters for each in seats
        )
        return [] if len(buttons) == 1 and is_offered_already else buttons

    def back(self) -> None:
        """There is nothing behind the title, and a stray Escape should not close the game."""


def _is_little_ones(game: Summary) -> bool:
    return game.lineup.kind is LITTLE_ONES


def _as_wide_as(labels: Sequence[str], room: Box) -> list[Box]:
    """A longer label gets a wider button, so that the row's one size of text need not be small."""
    shares = [len(label) + 7 for label in labels]
    edges = [room.x + (room.w + 10) * share / sum(shares) for share in accumulate(shares, initial=0)]
    return [room._replace(x=left, w=right - left - 10) for left, right in pairwise(edges)]
