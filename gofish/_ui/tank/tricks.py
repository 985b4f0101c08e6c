"""What each kind of creature does when it is touched. A trick draws itself, `along` from 0 to 1."""

import math
from collections.abc import Callable
from typing import NamedTuple

from gofish._rules.cards import Rank
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import FACING_RIGHT, Art, Icon
from gofish._ui.geometry import Point, around
from gofish._ui.kit.sea import GOLDEN
from gofish._ui.system.audio import Effect
from gofish._ui.table.motion import eased
from gofish._ui.tank.life import TRICK, WATER, Body, Swimmer
from gofish._ui.theme import CORAL, CREAM, SEAT_COLOURS, Colour

_INK: Colour = (38, 22, 70, 215)
_SPRAY: Colour = (235, 250, 255, 255)
_BUBBLE: Colour = (255, 255, 255, 70)


class Actor(NamedTuple):
    canvas: Canvas
    body: Body
    along: float
    is_calm: bool  # with reduced motion it keeps its place, and only what it makes appears

    @property
    def swell(self) -> float:
        """Up to 1 and down again."""
        return math.sin(math.pi * self.along)

    @property
    def held(self) -> float:
        """Quickly to 1, and back only at the end."""
        return eased(min(1, self.along * 6, (1 - self.along) * 6))

    @property
    def ahead(self) -> int:
        return -1 if isinstance(self.body, Swimmer) and self.body.faces_left else 1

    def place(self, ahead: float = 0, down: float = 0) -> Point:
        """In its own lengths from where it is, and never outside the glass."""
        (x, y), side, room = self.body.at, self.body.side, WATER.grown(-self.body.side / 3)
        x, y = x + ahead * side * self.ahead, y + down * side
        return min(max(x, room.x), room.right), min(max(y, room.y), room.bottom)

    def show(self, ahead: float = 0, down: float = 0, turns: float = 0, stretch: Point = (1, 1)) -> None:
        body = self.body
        if self.is_calm:
            ahead, down, turns, stretch = 0, 0, 0, (1, 1)
        box, angle = around(self.place(ahead, down), body.side), 360 * turns * self.ahead
        self.canvas.posed(body.picture, box, angle, stretch, mirrored=is_mirrored(body))

    def dot(self, at: Point, share: float, colour: Colour, edge: Colour | None = None) -> None:
        # In steps, so that few sizes have to be drawn.
        if side := 4 * round(self.body.side * share / 4):
            self.canvas.plate(around(at, side), colour, side, edge, 2)


def is_mirrored(body: Body) -> bool:
    if not isinstance(body, Swimmer):
        return False
    return not body.faces_left if body.rank is Rank.TWO else body.faces_left and body.rank in FACING_RIGHT


def perform(canvas: Canvas, body: Body, *, is_calm: bool) -> None:
    trick = _TRICKS[body.rank][0] if isinstance(body, Swimmer) else _wobble
    trick(Actor(canvas, body, (body.trick or 0) / TRICK, is_calm))


def sound_of(body: Body) -> Effect:
    return _TRICKS[body.rank][1] if isinstance(body, Swimmer) else Effect.BLIP


def _wobble(thing: Actor) -> None:
    fading = max(0, 1 - thing.along * 2)
    thing.show(turns=0.04 * fading * math.sin(thing.along * 28))
    _bubbles(thing, 0, -0.4, 4)


def _bubbles(actor: Actor, ahead: float, down: float, count: int) -> None:
    for number in range(count):
        if 0 < (risen := (actor.along - 0.5 * number / count) / 0.5) < 1:
            at = actor.place(ahead + 0.5 * risen * (number * GOLDEN % 1 - 0.3), down - 1.3 * risen)
            actor.dot(at, 0.12 + 0.07 * (number % 3) + 0.1 * risen, _BUBBLE, CREAM)


def _cartwheel(starfish: Actor) -> None:
    for number in range(10):
        turn, reach = number * math.tau / 10 + starfish.along * 2, 0.3 + starfish.along
        star = around(
            starfish.place(reach * math.cos(turn), reach * math.sin(turn)), 4 * round(7 * starfish.held) + 2
        )
        starfish.canvas.picture(Icon.STAR, star, SEAT_COLOURS[number % 5])
    starfish.show(turns=-3 * eased(starfish.along))


def _blow_bubbles(seahorse: Actor) -> None:
    seahorse.show(down=-0.1 * abs(math.sin(seahorse.along * 4 * math.pi)), turns=0.04 * seahorse.held)
    _bubbles(seahorse, 0.45, -0.2, 10)


def _hide(crab: Actor) -> None:
    """Behind a stone, over which it peeps."""
    peep = 0.2 * max(0, math.sin((crab.along - 0.45) * 9)) * (0.45 < crab.along < 0.8)
    crab.show(down=0.16 * crab.held - peep, stretch=(1 - 0.25 * crab.held, 1 - 0.4 * crab.held))
    crab.canvas.posed(
        Art.STONE, around(crab.place(0, 0.5 - 0.32 * crab.held), crab.body.side * 1.15), 0, (1, crab.held)
    )


def _roll(turtle: Actor) -> None:
    """It turns on its back, rocks there, and turns over again."""
    over = eased(min(1, turtle.along * 4)) + eased(max(0, turtle.along * 4 - 3))
    turtle.show(turns=over / 2 + 0.05 * turtle.held * math.sin(turtle.along * 22))
    _bubbles(turtle, 0, -0.3, 3)


def _glow(jellyfish: Actor) -> None:
    jellyfish.canvas.halo(jellyfish.body.box.grown(22), SEAT_COLOURS[int(jellyfish.along * 4) % 4])
    pulse = 0.18 * math.sin(jellyfish.along * 6 * math.pi)
    jellyfish.show(down=-0.5 * jellyfish.swell, stretch=(1 + pulse, 1 - pulse))


def _race(snail: Actor) -> None:
    """It leaves a rainbow behind."""
    gone = 2.2 * snail.swell**2
    for number in range(12):
        if (passed := number * 0.2 - 0.4) < gone - 0.2:
            snail.dot(snail.place(passed, 0.3), 0.24 * snail.held, SEAT_COLOURS[number % 4], CREAM)
    snail.show(gone, stretch=(1 + 0.25 * snail.swell, 1 - 0.15 * snail.swell))


def _call_friends(clownfish: Actor) -> None:
    for number in range(6):
        turn, reach = number * math.tau / 6 + clownfish.along * 7, 0.95 * clownfish.held
        friend = around(clownfish.place(reach * math.cos(turn), 0.7 * reach * math.sin(turn)), 46, 30)
        clownfish.canvas.picture(Art.MINNOW, friend, mirrored=math.sin(turn) * clownfish.ahead > 0)
    clownfish.show(turns=0.03 * math.sin(clownfish.along * 8 * math.pi))


def _ink(octopus: Actor) -> None:
    octopus.show(down=-0.9 * octopus.swell, stretch=(1 - 0.2 * octopus.swell, 1 + 0.2 * octopus.swell))
    spread = 1 - (1 - octopus.along) ** 3
    for number in range(9):
        turn, reach = number * math.tau * GOLDEN, spread * (0.2 + 0.07 * number)
        at = octopus.place(reach * math.cos(turn), 0.45 + 0.6 * reach * math.sin(turn))
        octopus.dot(at, (0.85 - 0.05 * number) * min(spread * 1.5, 1, (1 - octopus.along) * 3), _INK)


def _slide(penguin: Actor) -> None:
    """On its belly, there and back."""
    for number in range(6):
        at = penguin.place(2 * penguin.swell - 0.5 - 0.2 * number, 0.5 * (number * GOLDEN % 1 - 0.5))
        penguin.dot(at, 0.14 * penguin.held, _SPRAY)
    penguin.show(2 * penguin.swell, turns=-0.25 * penguin.held)


def _juggle(seal: Actor) -> None:
    bounce = abs(math.sin(seal.along * 3 * math.pi))
    seal.show(stretch=(1 + 0.08 * (1 - bounce) * seal.held, 1 - 0.08 * (1 - bounce) * seal.held))
    ball = around(seal.place(0.1 * seal.ahead, -0.62 - 0.8 * bounce), seal.body.side * 0.45)
    seal.canvas.posed("keepsakes/pufferfish", ball, seal.along * 500)


def _leap(dolphin: Actor) -> None:
    """It loops the loop."""
    done = eased(dolphin.along)
    for number in range(1, 9):
        if 0 < (earlier := done - number * 0.05) < 1 and dolphin.along < 0.9:
            turn = math.tau * earlier
            dolphin.dot(dolphin.place(0.9 * math.sin(turn), 0.9 * (math.cos(turn) - 1)), 0.14, _BUBBLE, CREAM)
    dolphin.show(0.9 * math.sin(math.tau * done), 0.9 * (math.cos(math.tau * done) - 1), turns=done)


def _chomp(shark: Actor) -> None:
    """It chases a minnow, which always gets away."""
    minnow = around(shark.place(0.9 + 1.6 * shark.along, -0.25 * math.sin(shark.along * 12)), 46, 30)
    shark.canvas.picture(Art.MINNOW, minnow, mirrored=shark.ahead < 0)
    bite = 0.2 * shark.held * math.sin(shark.along * 8 * math.pi)
    shark.show(1.1 * shark.swell, stretch=(1 + 0.2 * shark.swell - bite / 2, 1 + 0.2 * shark.swell + bite))


def _spout(whale: Actor) -> None:
    for number in range(22):
        if 0 < (flown := (whale.along - 0.022 * number) / 0.5) < 1:
            aside = 2.2 * (number * GOLDEN % 1 - 0.5) * flown**1.6
            at = whale.place(0.1 + aside, -0.35 - 1.5 * math.sin(flown * 2.3))
            whale.dot(at, 0.12 + 0.04 * (number % 3), _SPRAY, SEAT_COLOURS[3])
    whale.show(down=0.1 * whale.swell, stretch=(1 + 0.15 * whale.swell, 1 - 0.08 * whale.swell))


def heart(canvas: Canvas, swimmer: Swimmer, risen: float) -> None:
    """Its thanks for a crumb."""
    canvas.picture(Icon.HEART, around((swimmer.at[0], swimmer.box.y - 34 * risen), 26), CORAL)


_TRICKS: dict[Rank, tuple[Callable[[Actor], None], Effect]] = {
    Rank.ACE: (_cartwheel, Effect.LUCKY),
    Rank.TWO: (_blow_bubbles, Effect.BLIP),
    Rank.THREE: (_hide, Effect.NO),
    Rank.FOUR: (_roll, Effect.DROP),
    Rank.FIVE: (_glow, Effect.YOUR_TURN),
    Rank.SIX: (_race, Effect.HAND_OVER),
    Rank.SEVEN: (_call_friends, Effect.BOOK),
    Rank.EIGHT: (_ink, Effect.SPLASH),
    Rank.NINE: (_slide, Effect.HAND_OVER),
    Rank.TEN: (_juggle, Effect.WELL_PLAYED),
    Rank.JACK: (_leap, Effect.LUCKY),
    Rank.QUEEN: (_chomp, Effect.MUNCH),
    Rank.KING: (_spout, Effect.SPLASH),
}
