"""The map of the voyage: the six homes, where you are, and the stars that are still to be won."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

from gofish._base.faces import Mood
from gofish._base.language import Plural, _
from gofish._controller.commands import Sail
from gofish._family.people import Person
from gofish._rules.cards import Card
from gofish._rules.seats import CAST, Seat, teamed
from gofish._rules.voyage import AT_A_HOME, STAR_OF, STARS, SURE_HITS, Goal, Star, as_played_by, next_star
from gofish._text.phrases import joined
from gofish._text.voice import Say
from gofish._text.voyage import goal_of, home_name, thing_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.homes import part_of
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Point, Pose, around, between
from gofish._ui.kit.faces import Pager, face_row
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Key
from gofish._ui.table import motion
from gofish._ui.theme import CREAM, FADED, GOLD, MINT, MIST, RIM, SHADOW, SHEET, SOLID, WELL

_MAP = Box(56, 100, 1008, 560)
_HOMES = [
    (_MAP.x + x, _MAP.y + y)
    for x, y in ((130, 400), (280, 150), (440, 400), (590, 150), (750, 400), (880, 150))
]
_GOAL = Box(240, 670, 824, 98)
_SAILS_FOR = 1.4  # seconds
_WON = Plural("{count} star of {all}", "{count} stars of {all}")


@dataclass(repr=False, eq=False)
class _StarButton(Button):
    """What the star brings, as a shadow until it is won."""

    picture: str = ""
    is_won: bool = False

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        box = self.box
        canvas.picture(Icon.STAR, box.grown(21 if self.primary else 14), GOLD if self.primary else SOLID)
        canvas.picture(Icon.STAR, box.grown(9), MINT if self.is_won else RIM)
        thing = around((box.centre[0], box.centre[1] + 3), 46 if self.is_won else 34)
        canvas.picture(self.picture, thing, None if self.is_won else SHADOW)


class _Home(Button):
    """The map itself shows it."""

    rounding = 30

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        pass


class MapScreen(Screen[Sail]):
    """A press on a star deals its game. The foot tells of the one that is pointed at, or else of the next."""

    def __init__(
        self,
        services: Services,
        crew: tuple[Seat, ...],
        stars_of: Callable[[Iterable[Seat]], set[str]],
        shown: str = "",
        came_from: str = "",
        *,
        is_locked: bool = False,
    ) -> None:
        """While it `is_locked`, from Little ones, nobody else's map can be reached."""
        super().__init__(services)
        self._table, self._crew, self._stars_of, self._pager = crew, crew, stars_of, Pager()
        self._wanted, self._came_from, self._age = shown, came_from, 0.0
        self._is_locked = is_locked

    def handle(self, event: Input) -> bool:
        is_taken = super().handle(event)
        if (pointed := self.focus if isinstance(event, Key) else self._hovered) in STAR_OF:
            self._wanted = str(pointed)
        return is_taken

    def came_to_top(self) -> None:
        super().came_to_top()
        if self._is_little and self.settings.little_style.voice:
            self.services.say(Say.MAP.clip)

    def update(self, seconds: float) -> bool:
        was, self._age = self._age, self._age + seconds
        return was < _SAILS_FOR and bool(self._came_from)

    def widgets(self) -> list[Widget]:
        won, box = self._won, _GOAL.part(_GOAL.w - 176, 14, 162, 70)
        play = Sail(self._shown.thing, self._crew)
        found: list[Widget] = [
            Button(
                "play",
                _("Play"),
                box,
                self.giving(play),
                Icon.PLAY,
                primary=True,
                captioned=not self._is_little,
                size=40 if self._is_little else 28,
                about=self._goal(self._shown),
            ),
            self.back_button(),
        ]
        for number, star in enumerate(STARS):
            (x, y), place = _HOMES[number // AT_A_HOME], number % AT_A_HOME
            name = thing_name(star.picture)
            found.append(
                _StarButton(
                    star.thing,
                    name if star.thing in won else _("{name}: not won yet").format(name=name),
                    around((x + 76 * (place - 1), y + 102), 66),
                    self.giving(Sail(star.thing, self._crew)),
                    picture=star.picture,
                    is_won=star.thing in won,
                    primary=star == self._shown,
                    about=joined(f"{home_name(star.host.avatar)}.", self._goal(star)),
                )
            )
        for character, (x, y) in zip(CAST, _HOMES, strict=True):
            box, look = Box(x - 110, y - 100, 220, 160), partial(self._look_at, character)
            found.append(_Home(character.avatar, home_name(character.avatar), box, look))
        chosen = [seat.person for seat in self._crew]
        if len(self._table) > 1:
            together = Box(556, 36, 60, 52)
            is_on = self._crew == self._table
            found.append(
                Button(
                    "together",
                    _("Together"),
                    together,
                    self._all_aboard,
                    Icon.PEOPLE,
                    captioned=False,
                    chosen=is_on,
                )
            )
        people = self.family.people if len(self.family.people) > 1 and not self._is_locked else []
        return found + face_row(people, chosen, self._pager, self._board, self.read_out)

    def paint(self, canvas: Canvas) -> None:
        canvas.plate(SHEET_BOX, SHEET, 32)
        canvas.text(_("The voyage"), Box(60, 28, 270, 68), 38, align=LEFT, heading=True)
        if not self._is_little:
            canvas.text(_WON.of(len(self._won), all=len(STARS)), Box(340, 38, 210, 54), 22, MIST, LEFT)
        canvas.picture(Art.MAP, _MAP)
        for character, (x, y) in zip(CAST, _HOMES, strict=True):
            canvas.picture(part_of(character.avatar, "island"), Box(x - 120, y - 120, 240, 200))
            mood = Mood.CHEERING if character == self._shown.host else Mood.REST
            canvas.avatar(character.avatar, around((x - 82, y + 26), 62), CREAM, mood)
            canvas.plate(number := around((x - 100, y - 6), 28), SOLID, 14, CREAM, 2)
            canvas.text(str(CAST.index(character) + 1), number, 17, heading=True)
        x, y = self._boat
        canvas.picture(Art.BOAT, around((x, y), 120))
        canvas.seat(teamed(self._crew)[0], around((x, y + 6), 48), CREAM)
        canvas.plate(_GOAL, WELL, 24)
        self._paint_goal(canvas, as_played_by(self._shown, self._crew))

    def _paint_goal(self, canvas: Canvas, star: Star) -> None:
        y = _GOAL.centre[1]
        _paint_emblem(canvas, star, (_GOAL.x + 66, y))
        side = 72 if self._is_little else 52 if len(star.opponents) < 3 else 40
        for place, seat in enumerate(star.opponents):
            across, down = (place * (side + 2), 0) if side > 40 else (place % 2 * 42, place // 2 * 42 - 21)
            canvas.avatar(seat.avatar, around((_GOAL.x + 130 + side / 2 + across, y + down), side))
        if self._is_little:
            canvas.picture(Icon.NEXT, around((_GOAL.x + 340, y), 36), CREAM)
            canvas.plate(disc := around((_GOAL.x + 440, y), 86), CREAM, 43)
            canvas.picture(star.picture, disc.grown(-10))
        else:
            canvas.text(home_name(star.host.avatar), _GOAL.part(248, 4, 390, 28), 19, MIST, LEFT)
            canvas.text(goal_of(star), _GOAL.part(248, 32, 390, 62), 23, align=LEFT, heading=True)

    @property
    def _won(self) -> set[str]:
        return self._stars_of(self._crew)

    @property
    def _is_little(self) -> bool:
        return all(seat.little for seat in self._crew)

    @property
    def _next(self) -> Star:
        return next_star(self._won, self._crew, self._came_from)

    @property
    def _shown(self) -> Star:
        return STAR_OF.get(self._wanted) or self._next

    @property
    def _boat(self) -> Point:
        def mooring(star: Star) -> Point:
            x, y = _HOMES[CAST.index(star.host)]
            return x + 74, y

        along = 1 if self.settings.reduced_motion else motion.eased(min(1, self._age / _SAILS_FOR))
        return between(mooring(STAR_OF.get(self._came_from, self._next)), mooring(self._next), along)

    def _goal(self, star: Star) -> str:
        return goal_of(as_played_by(star, self._crew))

    def _look_at(self, host: Seat) -> None:
        """Each press on a home tells of another of its stars, for a finger cannot hover."""
        own = [star for star in STARS if star.host == host]
        self._wanted = own[(own.index(self._shown) + 1) % AT_A_HOME if self._shown in own else 0].thing
        self.announce(self._goal(self._shown), interrupt=True)

    def _board(self, person: Person) -> None:
        """Somebody who is at the table keeps their phone."""
        self._crew = (next((seat for seat in self._table if seat.person == person.id), person.seat),)
        self._came_from = self._wanted = ""
        self.read_out()

    def _all_aboard(self) -> None:
        self._crew = self._table
        self.read_out()


def _paint_emblem(canvas: Canvas, star: Star, centre: Point) -> None:
    """The goal as a picture: the cards to collect, two wins of three, or two hits."""
    x, y = centre
    if star.goal is Goal.MATCH:
        for place in range(3):
            canvas.picture(Art.TROPHY, around((x + 36 * (place - 1), y), 44), None if place < 2 else FADED)
    elif star.goal is Goal.SURE_HITS:
        for place in range(SURE_HITS):
            canvas.tick_or_cross((x + 50 * place - 25, y), 46, is_a_tick=True)
    elif star.kind.tile:
        backs, rank, count = star.kind.tile
        faces = [None] * backs + [Card(rank, suit) for suit in "CDSH"[:count]]
        for place, face in enumerate(faces):
            offset = (place - (len(faces) - 1) / 2) * min(1, 3.6 / len(faces))
            canvas.card(face, Pose(x + offset * 18, y + offset**2 / 2, 48, -7 * offset))
        if star.house.strict_books:
            canvas.plate(badge := around((x + 36, y + 26), 34), SOLID, 17, CREAM, 2)
            canvas.picture(Icon.LOCK, badge.grown(-8), CREAM)
    else:
        canvas.picture(Art.LITTLE_ONES, around(centre, 84))
