"""What goes on in a tank: creatures wander, chase food and are pushed about, and things stay where put."""

import math
import random
from dataclasses import dataclass

from gofish._rules.cards import Rank
from gofish._ui.geometry import Box, Point, around

TANK = Box(60, 100, 1000, 560)
WATER = TANK.part(30, 56, 940, 480)  # inside the glass, down to the foot of the sand
SAND = TANK.y + 505
TRICK = 1.8  # seconds
_GULP, _FONDNESS = 0.3, 1.2  # seconds: a swallow, and the heart that follows it
_CRUMBS_A_TAP, _MOST_CRUMBS = 3, 30
_SINKS, _CRUMB_LASTS = 46, 16.0  # units a second, and seconds
_FASTEST = 700  # units a second, when thrown
# Units a second, when wandering. They go faster for food.
_SPEEDS = {Rank.ACE: 16, Rank.SIX: 13, Rank.FIVE: 22, Rank.JACK: 56, Rank.QUEEN: 50, Rank.SEVEN: 46}
_ON_THE_SAND = (Rank.ACE, Rank.THREE, Rank.SIX)


@dataclass(eq=False)
class Body:
    """Whatever can be picked up."""

    picture: str
    at: Point
    side: float
    trick: float | None = None  # seconds since it was touched, while it performs

    @property
    def box(self) -> Box:
        return around(self.at, self.side)

    def put(self, at: Point) -> None:
        room = WATER.grown(-self.side / 2)
        self.at = min(max(at[0], room.x), room.right), min(max(at[1], room.y), room.bottom)


@dataclass(eq=False)
class Swimmer(Body):
    rank: Rank = Rank.ACE
    velocity: Point = (0, 0)
    goal: Point | None = None
    faces_left: bool = False
    since_eating: float = math.inf

    @property
    def swell(self) -> float:
        """From 0 to 1 and back, as it swallows."""
        return math.sin(math.pi * self.since_eating / _GULP) if self.since_eating < _GULP else 0

    @property
    def fondness(self) -> float | None:
        """How far its heart has risen."""
        return self.since_eating / _FONDNESS if self.since_eating < _FONDNESS else None


@dataclass(eq=False)
class Crumb:
    at: Point
    colour: int
    age: float = 0


class Tank:
    def __init__(self, things: list[Body], seed: str) -> None:
        self.things, self.swimmers, self.crumbs = things, list[Swimmer](), list[Crumb]()
        self.held: Body | None = None
        self.time = 0.0
        self._rng = random.Random(seed)

    @property
    def is_lively(self) -> bool:
        """Something quicker than wandering is going on."""
        is_performing = any(each.trick is not None for each in (*self.things, *self.swimmers))
        is_excited = any(
            each.fondness is not None or math.hypot(*each.velocity) > 80 for each in self.swimmers
        )
        return bool(self.crumbs or self.held) or is_performing or is_excited

    def add(self, picture: str, rank: Rank, side: float, *, is_new: bool = False) -> None:
        """A new one dives in from the top. The others start where there is most room."""
        swimmer = Swimmer(picture, (0, 0), side, rank=rank, faces_left=self._rng.random() < 0.5)
        places = (self._somewhere(swimmer) for _try in range(8))
        swimmer.put(max(places, key=lambda at: min((math.dist(at, o.at) for o in self.swimmers), default=0)))
        if is_new:
            swimmer.put((WATER.centre[0], WATER.y))
            swimmer.velocity = 0, 300
        self.swimmers.append(swimmer)

    def under(self, point: Point) -> Body | None:
        """Creatures swim in front of things. Of several, the one whose middle is nearest."""
        for bodies in (self.swimmers, self.things):
            if near := [each for each in bodies if math.dist(each.at, point) < each.side * 0.55]:
                return min(near, key=lambda each: math.dist(each.at, point))
        return None

    def feed(self, at: Point) -> None:
        for _crumb in range(_CRUMBS_A_TAP):
            place = at[0] + self._rng.uniform(-30, 30), at[1] + self._rng.uniform(-16, 16)
            x = min(max(place[0], WATER.x + 30), WATER.right - 30)
            self.crumbs.append(Crumb((x, min(max(place[1], WATER.y + 20), SAND)), self._rng.randrange(3)))
        del self.crumbs[:-_MOST_CRUMBS]

    def pick_up(self, body: Body) -> None:
        self.held = body
        if isinstance(body, Swimmer):
            body.velocity = 0, 0
            self.swimmers.append(self.swimmers.pop(self.swimmers.index(body)))  # to the front

    def carry(self, to: Point) -> None:
        """A creature keeps the last pull, and so can be thrown."""
        if body := self.held:
            was = body.at
            body.put(to)
            if isinstance(body, Swimmer):
                self._push(body, ((body.at[0] - was[0]) * 14, (body.at[1] - was[1]) * 14))

    def stir(self, at: Point, by: Point) -> None:
        """A finger drawn through the water sweeps the creatures along."""
        for each in self.swimmers:
            if math.dist(each.at, at) < each.side * 0.9:
                self._push(each, (by[0] * 14, by[1] * 14))

    def update(self, seconds: float) -> int:
        """Gives how many crumbs were eaten."""
        self.time += seconds
        for crumb in self.crumbs:
            crumb.age += seconds
            x, y = crumb.at
            crumb.at = (
                (x + 14 * math.cos(crumb.age * 3) * seconds, y + _SINKS * seconds) if y < SAND else (x, y)
            )
        self.crumbs = [crumb for crumb in self.crumbs if crumb.age < _CRUMB_LASTS]
        for body in (*self.things, *self.swimmers):
            body.trick = None if body.trick is None or body.trick + seconds >= TRICK else body.trick + seconds
        before = len(self.crumbs)
        for swimmer in self.swimmers:
            self._swim(swimmer, seconds)
        return before - len(self.crumbs)

    def _swim(self, swimmer: Swimmer, seconds: float) -> None:
        swimmer.since_eating += seconds
        food = min(self.crumbs, key=lambda crumb: math.dist(crumb.at, swimmer.at), default=None)
        if food:
            # Only the nearest few go for it, or they would all end in one heap.
            distance = math.dist(food.at, swimmer.at)
            nearer = sum(math.dist(food.at, other.at) < distance for other in self.swimmers)
            food = food if nearer < 2 + len(self.crumbs) else None
        is_hungry = swimmer.since_eating > 2 * _GULP  # which gives the others a chance
        if food and is_hungry and math.dist(food.at, swimmer.at) < swimmer.side * 0.42:
            self.crumbs.remove(food)
            swimmer.since_eating = 0
        if swimmer.goal is None or math.dist(swimmer.goal, swimmer.at) < 30:
            swimmer.goal = self._somewhere(swimmer)
        speed = _SPEEDS.get(swimmer.rank, 32)
        goal, speed = (food.at, 90 + 2 * speed) if food and is_hungry else (swimmer.goal, speed)
        is_still = swimmer is self.held or swimmer.trick is not None
        wanted = (0, 0) if is_still else _towards(swimmer.at, goal, speed)
        ease = min(1, (8 if swimmer is self.held else 2.4) * seconds)
        across, down = (now + (then - now) * ease for now, then in zip(swimmer.velocity, wanted, strict=True))
        if swimmer is not self.held:
            x, y = swimmer.at[0] + across * seconds, swimmer.at[1] + down * seconds
            for other in self.swimmers:  # they make room for each other
                overlap = swimmer.side * 0.85 - math.dist(other.at, swimmer.at)
                if overlap > 0 and other is not swimmer:
                    away = _towards(other.at, swimmer.at, overlap * 2.5 * seconds)
                    x, y = x + away[0], y + away[1]
            swimmer.put((x, y))
            # They bounce off the glass.
            across, down = (
                across if swimmer.at[0] == x else -across / 2,
                down if swimmer.at[1] == y else -down / 2,
            )
        swimmer.velocity = across, down
        if abs(across) > 10 and swimmer.trick is None:
            swimmer.faces_left = across < 0

    def _push(self, swimmer: Swimmer, velocity: Point) -> None:
        swimmer.velocity = _towards((0, 0), velocity, min(_FASTEST, math.hypot(*velocity)))

    def _somewhere(self, swimmer: Swimmer) -> Point:
        room = WATER.grown(-swimmer.side * 0.7, -swimmer.side / 2)
        top, bottom = (
            (room.bottom - 50, room.bottom)
            if swimmer.rank in _ON_THE_SAND
            else (room.y + 50, room.bottom - 100)
        )
        return self._rng.uniform(room.x, room.right), self._rng.uniform(top, bottom)


def _towards(start: Point, end: Point, length: float) -> Point:
    share = length / (math.dist(start, end) or 1)
    return (end[0] - start[0]) * share, (end[1] - start[1]) * share
