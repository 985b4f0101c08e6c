"""A person's aquarium: a creature for each game finished, and the keepsakes won."""

import math
from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from functools import partial

from gofish._base.language import Plural, _
from gofish._family.aquarium import Aquarium
from gofish._family.people import Person
from gofish._rules.cards import RANKS, Rank
from gofish._rules.deck import CREATURES
from gofish._rules.seats import CAST, Avatar
from gofish._text.cast import keepsake_name
from gofish._text.phrases import noun
from gofish._text.ranks import BY_CREATURE, greeting
from gofish._text.voice import Say, creature_clip
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import FACING_RIGHT, Art, Icon, keepsake
from gofish._ui.geometry import Box, around, row
from gofish._ui.kit.faces import FaceButton, Pager
from gofish._ui.kit.greeting import Greeting
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.sea import GOLDEN
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Press
from gofish._ui.table import motion
from gofish._ui.theme import CREAM, SHEET, SOLID, WELL

_TANK = Box(60, 116, 1000, 560)
_WATER = _TANK.part(110, 120, 780, 270)  # for the creatures' middles
_SAND = _TANK.part(170, 440, 600, 92)
_SHELF = Box(240, 700, 824, 58)
_FACES = Box(560, 32, 504, 76)
_MOST_FACES, _MOST_SWIMMERS = 5, 20
_SWIMS_IN = 1.6  # seconds
_MORE = Plural("{count} more is hiding in the weed.", "{count} more are hiding in the weed.")


@dataclass(repr=False, eq=False)
class _Picture(Button):
    picture: str = ""
    lifted: Box | None = None

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.picture(self.picture, self.lifted or self.box)


@dataclass(repr=False, eq=False)
class _Kind(Button):
    """One kind of creature, and how many of it there are."""

    rank: Rank = Rank.ACE
    count: int = 0

    def paint(self, canvas: Canvas, hovered: bool) -> None:
        canvas.plate(self.box, CREAM, self.box.w)
        canvas.picture(CREATURES[self.rank], self.box.grown(-5))
        if self.count > 1:
            canvas.badge(self.count, (self.box.right - 10, self.box.bottom - 8))


class AquariumScreen(Screen[Person]):
    """It gives its owner, to show the words that they have won."""

    is_alive = True

    def __init__(
        self,
        services: Services,
        aquariums: Mapping[str, Aquarium],
        who: str,
        in_pictures: bool,
        readers: Collection[str],
    ) -> None:
        super().__init__(services)
        self._aquariums, self._who, self._in_pictures = aquariums, who, in_pictures
        self._readers = readers  # the ids of those who have won words
        self._greeting, self._pager, self._age = Greeting(services), Pager(), 0.0

    @property
    def idle_motion(self) -> Hashable:
        return self.services.sea.time

    def came_to_top(self) -> None:
        super().came_to_top()
        if self._is_little and self._aquarium.gifts and self._has_voice:
            self.services.say(Say.AQUARIUM.clip)

    def update(self, seconds: float) -> bool:
        was, self._age = self._age, self._age + seconds
        return self._greeting.update(seconds) or (was < _SWIMS_IN and not self.settings.reduced_motion)

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press):
            tapped = (number for number, box in reversed(self._swimmers().items()) if box.holds(event.at))
            if (number := next(tapped, None)) is not None:
                self._greet(number)
                return True
        return super().handle(event)

    def widgets(self) -> list[Widget]:
        words = (
            [self.button(self._person, _("My words"), Box(800, 126, 220, 54), Icon.CARDS, size=22)]
            if self._person and self._who in self._readers
            else []
        )
        return [self.back_button(), *self._kinds(), *self._keepsakes(), *words, *self._owners()]

    def paint(self, canvas: Canvas) -> None:
        person, gifts = self._person, self._aquarium.gifts
        canvas.plate(SHEET_BOX, SHEET, 32)
        title = _("{name}'s aquarium").format(name=person.name) if person else _("Aquarium")
        canvas.text(title, Box(60, 36, 490, 68), 38, align=LEFT, heading=True)
        canvas.picture(Art.TANK, _TANK)
        swimmers = self._swimmers()
        for number, box in swimmers.items():
            rank = gifts[number].creature
            is_turned = rank in FACING_RIGHT and math.cos(self._phase(number)) < 0
            canvas.picture(CREATURES[rank], self._greeting.hopped(number, box), mirrored=is_turned)
        for rank, box in self._shelf().items():
            if not self._aquarium.creatures[rank]:
                canvas.plate(box, WELL, box.w)
        if not gifts:
            canvas.plate(box := around(_WATER.centre, 620, 96), SOLID, 30)
            canvas.text(_("Finish a game, won or lost, and a creature swims in."), box.grown(-24, -8), 26)
        elif len(gifts) > len(swimmers) and not self._is_little:
            canvas.text(_MORE.of(len(gifts) - len(swimmers)), Box(60, 675, 1000, 24), 16)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        who = self._greeting.who
        if box := self._swimmers().get(who) if isinstance(who, int) else self._stands().get(who):
            self._greeting.paint(canvas, box)

    @property
    def _person(self) -> Person | None:
        return self.family.by_id(self._who)

    @property
    def _aquarium(self) -> Aquarium:
        return self._aquariums.get(self._who) or Aquarium()

    @property
    def _is_little(self) -> bool:
        return self._in_pictures or bool(self._person and self._person.little)

    @property
    def _has_voice(self) -> bool:
        return (self.settings.little_style if self._is_little else self.settings.style).voice

    def _phase(self, number: int) -> float:
        return self.services.sea.time * (0.09 + 0.07 * (number * 0.381966 % 1)) + number * 2.4

    def _swimmers(self) -> dict[int, Box]:
        """By the number of its gift: the latest of each kind, and as many others as the tank has room for."""
        gifts, places = self._aquarium.gifts, {}
        for number in self._aquarium.on_show(_MOST_SWIMMERS):
            x = _WATER.centre[0] + _WATER.w / 2 * _to_and_fro(self._phase(number))
            y = _WATER.y + _WATER.h * ((number + 0.8) * GOLDEN % 1) + 9 * math.sin(self._phase(number) * 7)
            if number == len(gifts) - 1 and not self.settings.reduced_motion:
                y += (_TANK.y + 70 - y) * (1 - motion.eased(min(1, self._age / _SWIMS_IN)))
            places[number] = around((x, y), 124 if len(gifts) < 7 else 100 if len(gifts) < 14 else 84)
        return places

    def _stands(self) -> dict[Hashable, Box]:
        places = zip(CAST, row(_SAND, len(CAST), 8, _SAND.h), strict=True)
        return {each.avatar: box for each, box in places if each.avatar in self._aquarium.keepsakes}

    def _shelf(self) -> dict[Rank, Box]:
        return dict(zip(RANKS, row(_SHELF, len(RANKS), 5, _SHELF.h), strict=True))

    def _kinds(self) -> list[Widget]:
        gifts, counts = self._aquarium.gifts, self._aquarium.creatures
        latest = {gifts[number].creature: number for number in self._aquarium.on_show(_MOST_SWIMMERS)}
        return [
            _Kind(
                rank,
                BY_CREATURE.counted(counts[rank], rank),
                box,
                partial(self._greet, latest[rank]),
                rank=rank,
                count=0 if self._is_little else counts[rank],
            )
            for rank, box in self._shelf().items()
            if counts[rank]
        ]

    def _keepsakes(self) -> list[Widget]:
        return [
            _Picture(
                avatar,
                name := f"{noun(keepsake_name(avatar)):Plain}",
                box,
                partial(self._greeting.begin, avatar, name, None),
                picture=keepsake(avatar),
                lifted=self._greeting.hopped(avatar, box),
            )
            for avatar, box in self._stands().items()
            if isinstance(avatar, Avatar)
        ]

    def _owners(self) -> list[Widget]:
        people = [person for person in self.family.people if self._aquariums.get(person.id, Aquarium()).gifts]
        boxes = row(_FACES, _MOST_FACES + 2, 0)
        shown = self._pager.page(people, _MOST_FACES)
        arrows = self._pager.arrows(
            len(people), _MOST_FACES, boxes[0].grown(-10), boxes[1].grown(-10), self.read_out
        )
        return arrows + [
            FaceButton(
                ("person", person.id),
                person.name,
                box,
                partial(self._visit, person.id),
                avatar=person.avatar,
                chosen=person.id == self._who,
                captioned=False,
            )
            for person, box in zip(shown, boxes[len(boxes) - len(shown) :], strict=True)
        ]

    def _visit(self, who: str) -> None:
        self._who, self._age, self._greeting.who = who, 0, None
        self.read_out()

    def _greet(self, number: int) -> None:
        rank = self._aquarium.gifts[number].creature
        self._greeting.begin(number, greeting(rank), creature_clip(rank) if self._has_voice else None)


def _to_and_fro(phase: float) -> float:
    """From -1 to 1 at an even pace, slowing only to turn. A sine would crowd the ends."""
    return math.asin(0.98 * math.sin(phase)) / math.asin(0.98)
