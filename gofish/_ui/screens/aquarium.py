"""A person's aquarium, to feed, touch and arrange."""

import math
from collections.abc import Collection, Hashable, Mapping
from functools import partial
from typing import NamedTuple

from gofish._base.language import _
from gofish._controller.commands import ChangePerson
from gofish._family.aquarium import Aquarium
from gofish._family.people import Person
from gofish._rules.deck import CREATURES, SEA
from gofish._rules.seats import GUEST, Seat
from gofish._text.ranks import BY_CREATURE, greeting
from gofish._text.voice import Say, creature_clip
from gofish._text.voyage import thing_name
from gofish._ui.drawing.canvas import LEFT, Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Point, around
from gofish._ui.kit.faces import Pager, face_row
from gofish._ui.kit.greeting import Greeting
from gofish._ui.kit.screen import SHEET_BOX, Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Widget
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Key, Lost, Move, Press, Release
from gofish._ui.system.keyboard import CONFIRM, KeyName
from gofish._ui.tank import shelf, tricks
from gofish._ui.tank.life import SAND, TANK, WATER, Body, Swimmer, Tank
from gofish._ui.theme import CORAL, CREAM, INK, SHEET, SOLID

_MOST_SWIMMERS = 20
_THING = 92  # units
_STEPS = {KeyName.LEFT: (-40, 0), KeyName.RIGHT: (40, 0), KeyName.UP: (0, -40), KeyName.DOWN: (0, 40)}
_A_TAP = 12  # units, within which a press has not become a drag
_CRUMBS = CORAL, CREAM, (214, 150, 84, 255)


class ToTheMap(NamedTuple):
    sailor: Seat
    star: str = ""  # to be shown


class AquariumScreen(Screen[Person | ToTheMap]):
    """It gives its owner, to show the words that they have won. Arrow keys move a hand in the water."""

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
        self._greeting, self._pager, self._sea_time = Greeting(services), Pager(), services.sea.time
        self.tank, self.hand = self._filled(), WATER.centre
        self._pressed_at: Point | None = None
        self._has_dragged = False
        self._grip: Point = (0, 0)  # from the hand to the middle of what it holds
        self._wanted: shelf.Place | None = None  # the shadow that was touched
        self._has_greeted: set[Hashable] = set()
        self.deck, self.focus = SEA._replace(in_pictures=self._is_little), "tank"

    @property
    def idle_motion(self) -> Hashable:
        return self.tank.time

    def came_to_top(self) -> None:
        super().came_to_top()
        if self._is_little and self._aquarium.gifts:
            self._say(Say.AQUARIUM)
            self._say(Say.FEED)

    def left_the_top(self) -> None:
        self._let_go()

    def keep_the_typing(self) -> None:
        self._let_go()

    def back(self) -> None:
        if self._wanted or self.tank.held:
            self._wanted = None
            self._let_go()
        else:
            super().back()

    def update(self, seconds: float) -> bool:
        """While the creatures only wander they follow the sea's slower clock, and stop when it does."""
        ticked, self._sea_time = min(0.1, self.services.sea.time - self._sea_time), self.services.sea.time
        is_lively, held = self.tank.is_lively, self.tank.held
        if self.tank.update(seconds if is_lively else ticked):
            self.services.audio.play(Effect.MUNCH)
        if (
            isinstance(held, Swimmer)
            and self.services.by_keys
            and held.trick is None
            and not self._has_dragged
        ):
            self._let_go()  # the key was only a touch
        return self._greeting.update(seconds) or is_lively

    def handle(self, event: Input) -> bool:
        if isinstance(event, Key):
            return (self.focus == "tank" and self._key_in_the_water(event.name)) or super().handle(event)
        match event:
            case Press(at) if not self._widget_at(at):
                was_asking, self._wanted = self._wanted, None
                if TANK.holds(at) and not (was_asking and shelf.CARD.holds(at)):
                    self._let_go()
                    self.focus, self.hand, self._pressed_at = "tank", at, at
                    self._reach_in()
            case Move(at) if self._pressed_at:
                if self._has_dragged or math.dist(at, self._pressed_at) > _A_TAP:
                    self._move_the_hand(at)
            case Release() | Lost() if self._pressed_at:
                if self.tank.held and not self._has_dragged:
                    self._touch(self.tank.held)
                self._let_go()
            case _:
                return super().handle(event)
        return True

    def widgets(self) -> list[Widget]:
        how = _("The tank. Arrows move a hand. Enter feeds, picks up and puts down.")
        water = TANK._replace(h=shelf.CARD.y - TANK.y - 12) if self._wanted else TANK
        found = [Widget("tank", how, water), self.back_button(), *self._shelf()]
        if (person := self._person) and person.id in self._readers:
            found.append(
                self.button(person, _("My words"), Box(542, 34, 70, 56), Icon.CARDS, captioned=False)
            )
        if self._seat.little or not self._in_pictures:  # Little ones must not lead to a reader's game
            found += self._ways_to_the_map()
        owners = [each for each in self.family.people if self._aquariums.get(each.id, Aquarium()).gifts]
        return found + face_row(owners, [self._who], self._pager, self._visit, self.read_out)

    def paint(self, canvas: Canvas) -> None:
        person, tank, is_calm = self._person, self.tank, self.settings.reduced_motion
        canvas.plate(SHEET_BOX, SHEET, 32)
        title = _("{name}'s aquarium").format(name=person.name) if person else _("Aquarium")
        canvas.text(title, Box(60, 28, 322, 68), 34, align=LEFT, heading=True)
        canvas.picture(Art.TANK, TANK)
        things = sorted(tank.things, key=lambda thing: (thing is tank.held, thing.at[1]))
        for body in (*things, *tank.swimmers):
            if body.trick is None:
                self._paint_body(canvas, body)
        for body in (*things, *tank.swimmers):
            if body.trick is not None:
                tricks.perform(canvas, body, is_calm=is_calm)
        for crumb in tank.crumbs:
            canvas.plate(around(crumb.at, 16), _CRUMBS[crumb.colour], 6, INK, 1.5)
        if not self._aquarium.gifts:
            canvas.plate(box := around((WATER.centre[0], WATER.y + 160), 620, 96), SOLID, 30)
            canvas.text(_("Finish a game, won or lost, and a creature swims in."), box.grown(-24, -8), 26)
        if self._wanted:
            shelf.paint_the_way(canvas, self._wanted, self._seat, in_pictures=self._is_little)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if isinstance(speaker := self._greeting.who, Body) and not self._is_little:
            self._greeting.paint(
                canvas, speaker.box._replace(y=WATER.y + 6)
            )  # on the lid, clear of any trick
        if self.services.by_keys and self.focus == "tank":
            canvas.picture(Art.POINTER, Box(self.hand[0] - 26, self.hand[1] - 4, 72, 72))

    def _paint_body(self, canvas: Canvas, body: Body) -> None:
        box, is_turned = body.box, tricks.is_mirrored(body)
        if not isinstance(body, Swimmer) or self.settings.reduced_motion:
            canvas.picture(body.picture, box, mirrored=is_turned)
            return
        is_held, time = body is self.tank.held, self.tank.time
        box = box._replace(y=box.y + 4 * math.sin(time * 1.7 + body.at[0] / 60))
        stretch = 1 + 0.22 * body.swell, 1 + 0.14 * body.swell
        canvas.posed(body.picture, box, 9 * math.sin(time * 16) * is_held, stretch, mirrored=is_turned)
        if (risen := body.fondness) is not None:
            tricks.heart(canvas, body, risen)

    @property
    def _person(self) -> Person | None:
        return self.family.by_id(self._who)

    @property
    def _seat(self) -> Seat:
        """Before anybody has played, that of whoever Play would seat."""
        first = next((seat for seat in self.settings.seats if seat.is_person), Seat(GUEST, guest=True))
        return self._person.seat if self._person else first

    @property
    def _aquarium(self) -> Aquarium:
        return self._aquariums.get(self._who) or Aquarium()

    @property
    def _is_little(self) -> bool:
        return self._in_pictures or self._seat.little

    @property
    def _has_voice(self) -> bool:
        return (self.settings.little_style if self._is_little else self.settings.style).voice

    def _say(self, line: Say) -> None:
        if self._has_voice:
            self.services.say(line.clip)

    def _widget_at(self, at: Point) -> Widget | None:
        return next((each for each in self.widgets() if each.id != "tank" and each.box.holds(at)), None)

    def _filled(self) -> Tank:
        own, kept = self._aquarium, self._person.tank if self._person else ()
        places = {thing: (WATER.x + WATER.w * x / 1000, WATER.y + WATER.h * y / 1000) for thing, x, y in kept}
        things = [
            Body(picture, places.get(picture) or _first_place(picture), _THING) for picture in own.things
        ]
        for thing in things:
            thing.put(thing.at)
        tank, shown = Tank(things, self._who), own.on_show(_MOST_SWIMMERS)
        side = 124 if len(shown) < 7 else 100 if len(shown) < 14 else 84
        for number in shown:
            rank, is_new = own.gifts[number].creature, number == len(own.gifts) - 1
            tank.add(CREATURES[rank], rank, side, is_new=is_new and not self.settings.reduced_motion)
        return tank

    def _ways_to_the_map(self) -> list[Widget]:
        box, size = Box(392, 34, 140, 56), 36 if self._is_little else 24
        ways: list[Widget] = [
            self.button(
                ToTheMap(self._seat), _("Map"), box, Icon.MAP, captioned=not self._is_little, size=size
            )
        ]
        if self._wanted and (star := self._wanted.star):
            way, box = ToTheMap(self._seat, star.thing), shelf.CARD.part(shelf.CARD.w - 104, 43, 84, 84)
            ways.append(
                self.button(
                    way, _("Show it on the map"), box, Icon.MAP, captioned=False, primary=True, size=44
                )
            )
        return ways

    def _shelf(self) -> list[Widget]:
        bodies = {body.picture: body for body in (*self.tank.things, *self.tank.swimmers)}
        found: list[Widget] = []
        for place, box in shelf.PLACES.items():
            body, count = bodies.get(place.picture), self._aquarium.creatures[place.rank] if place.rank else 0
            name = str(BY_CREATURE.counted(count, place.rank)) if place.rank and count else place.name
            found.append(
                shelf.ShelfButton(
                    place.picture,
                    name if body else _("{name}: not won yet").format(name=name),
                    box,
                    partial(self._call, body) if body else partial(self._show_the_way, place),
                    picture=place.picture,
                    is_won=body is not None,
                    count=0 if self._is_little else count,
                    chosen=place == self._wanted,
                )
            )
        return found

    def _key_in_the_water(self, name: KeyName | str) -> bool:
        """At the glass an arrow leads out of the tank, unless something is being carried."""
        if name in CONFIRM and self.tank.held:
            self._let_go()
        elif name in CONFIRM:
            self._wanted = None
            self._reach_in()
            if self.tank.held:
                self._touch(self.tank.held)
        elif isinstance(name, KeyName) and name in _STEPS:
            to = self.hand[0] + _STEPS[name][0], self.hand[1] + _STEPS[name][1]
            if not WATER.holds(to):
                return self.tank.held is not None
            before = self.tank.under(self.hand)
            self._move_the_hand(to)
            if not self.tank.held and (body := self.tank.under(to)) is not before:
                self.announce(_name_of(body) if body else _("Water"), interrupt=True)
        else:
            if name is not KeyName.ESCAPE:
                self._let_go()
            return False
        return True

    def _reach_in(self) -> None:
        self._has_dragged = False
        if body := self.tank.under(self.hand):
            self._grip = body.at[0] - self.hand[0], body.at[1] - self.hand[1]
            self.tank.pick_up(body)
        else:
            self.tank.feed(self.hand)
            self.services.audio.play(Effect.BLIP)
            self.announce(_("Food drops in."), interrupt=True)

    def _move_the_hand(self, to: Point) -> None:
        was, self.hand, self._has_dragged = self.hand, to, True
        if self.tank.held:
            self.tank.held.trick = None
            self.tank.carry((to[0] + self._grip[0], to[1] + self._grip[1]))
        elif self._pressed_at:
            self.tank.stir(to, (to[0] - was[0], to[1] - was[1]))

    def _let_go(self) -> None:
        body, self.tank.held, self._pressed_at = self.tank.held, None, None
        if body in self.tank.things and body and self._has_dragged and (person := self._person):
            x, y = (body.at[0] - WATER.x) / WATER.w, (body.at[1] - WATER.y) / WATER.h
            others = (each for each in person.tank if each[0] != body.picture)
            place = body.picture, round(1000 * x), round(1000 * y)
            self.send(ChangePerson(person, person._replace(tank=(*others, place))))
            self.services.audio.play(Effect.DROP)
            self.announce(_("It stays here."))

    def _call(self, body: Body) -> None:
        """From the shelf. The hand goes to it, so that keys need not hunt for it."""
        self._wanted, self.hand = None, body.at
        self._touch(body)

    def _touch(self, body: Body) -> None:
        """A kind says its name only the first time, which a child would otherwise hear a hundred times."""
        body.trick = body.trick or 0
        is_new = body.picture not in self._has_greeted and self._has_voice
        self._has_greeted.add(body.picture)
        clip = creature_clip(body.rank) if is_new and isinstance(body, Swimmer) else None
        self._greeting.begin(body, _name_of(body), clip, tricks.sound_of(body))

    def _show_the_way(self, place: shelf.Place) -> None:
        self._wanted, self._greeting.who = None if place == self._wanted else place, None
        self.services.audio.hush()
        if self._wanted:
            self.announce(place.how_to_get(self._seat), interrupt=True)
            if self._is_little:
                self._say(Say.WIN_IT if place.star else Say.CATCH_IT)

    def _visit(self, person: Person) -> None:
        self._let_go()
        self._who, self._wanted, self._greeting.who = person.id, None, None
        self.tank, self.deck = self._filled(), SEA._replace(in_pictures=self._is_little)
        self.read_out()


def _name_of(body: Body) -> str:
    return greeting(body.rank) if isinstance(body, Swimmer) else thing_name(body.picture)


def _first_place(picture: str) -> Point:
    """Two rows on the sand, in which the first few that are won stand well apart."""
    number = [place.picture for place in shelf.PLACES if place.star].index(picture)
    line, place = divmod(number, 12)
    return WATER.x + 46 + 74 * ((place * 5 + 2) % 12) + 36 * line, SAND - 16 - 62 * line
