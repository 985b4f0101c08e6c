"""The moment before the scores: what was won is shown large, greets its owners, and swims off to the tank."""

import math

from gofish._base.faces import Mood
from gofish._controller.results import Prize, Results
from gofish._text.voice import Say
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, around, between, column, row
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.system.audio import Effect
from gofish._ui.system.inputs import Input, Key, Press, is_hasty
from gofish._ui.table import celebration, motion
from gofish._ui.theme import CREAM, INK, MINT, SHEET, SOLID

_STAGE = Box(40, 130, 1040, 470)
_TANK = Box(420, 620, 280, 157)
_POPS, _GREETS, _LONGEST_GREETING, _SWIMS = 0.45, 2.4, 5.0, 1.1  # seconds
_IN_A_ROW = 5


class PrizeScreen(Screen[None]):
    """Any click or key skips it."""

    def __init__(self, services: Services, results: Results) -> None:
        super().__init__(services)
        self._prizes, self._lineup = results.prizes(), self.family.shown(results.outcome.lineup)
        self._title, self._age = results.prize_title(), 0.0
        self._left_at: float | None = None  # the age at which the prizes set off

    def came_to_top(self) -> None:
        super().came_to_top()
        self.services.audio.play(Effect.LUCKY)
        if self.settings.style_for(self._lineup.kind).voice:
            creatures = [each.clip for each in self._prizes if each.is_a_creature]
            rare = [each.clip for each in self._prizes if not each.is_a_creature]
            for clip in rare[:1] + (
                creatures if len(creatures) == 1 else [] if rare else [Say.NEW_CREATURE.clip]
            ):
                self.services.say(clip)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        greets_for = (
            _LONGEST_GREETING if self.services.audio.is_talking or self.services.reader.is_on else _GREETS
        )
        if self._left_at is None and self._age > greets_for:
            self._left_at = self._age
            self.services.audio.play(Effect.SPLASH)
        if self._swum >= 1:
            self.back()
        return True

    def handle(self, event: Input) -> bool:
        if isinstance(event, Press | Key) and not is_hasty(event, self._age, motion.DELIBERATE):
            self.back()
        return True

    @property
    def _swum(self) -> float:
        return 0 if self._left_at is None else min(1, (self._age - self._left_at) / _SWIMS)

    def paint(self, canvas: Canvas) -> None:
        is_calm = self.settings.reduced_motion
        canvas.plate(box := Box(210, 30, 700, 80), SHEET, 40)
        canvas.text(self._title, box.grown(-28, -6), 44, heading=True)
        canvas.picture(Art.TANK, _TANK)
        places = self._places()
        if not is_calm and self._age < 1.2:
            for place in places[:3]:
                celebration.book(canvas, place.centre, self._age / 1.2)
        room = Box(0, 0, places[0].w, _foot_of(places[0])).grown(-14, -2)
        size = min(canvas.heading_size(prize.words, room, 30) for prize in self._prizes)
        for prize, place in zip(self._prizes, places, strict=True):
            self._paint_prize(canvas, prize, place, size, is_calm=is_calm)

    def _places(self) -> list[Box]:
        lines = -(-len(self._prizes) // _IN_A_ROW)
        across = -(-len(self._prizes) // lines)
        return [box for line in column(_STAGE, lines, 6, _STAGE.h) for box in row(line, across, 12, 420)][
            : len(self._prizes)
        ]

    def _paint_prize(self, canvas: Canvas, prize: Prize, place: Box, size: float, *, is_calm: bool) -> None:
        foot = _foot_of(place)
        side = min(place.w, place.h - 2 * foot, 330)
        box = around((place.centre[0], place.centre[1] - foot * 0.8), side)
        swum = 0 if is_calm else motion.eased(self._swum)
        if not swum:
            canvas.halo(box.grown(-side * 0.06), (255, 255, 255, 255))
        grown = 1 if is_calm else motion.springy(min(1, self._age / _POPS)) * (1 - swum * (1 - 70 / side))
        x, y = between(box.centre, _TANK.centre, swum)
        wave = 0 if is_calm else 7 * math.sin(self._age * 6)
        canvas.posed(
            prize.picture, around((x + 90 * math.sin(math.pi * swum), y), side), wave, (grown, grown)
        )
        if swum:
            return
        if prize.is_a_star:
            canvas.plate(
                badge := around((box.right - side * 0.1, box.y + side * 0.1), side * 0.3), SOLID, side, CREAM
            )
            canvas.picture(Icon.STAR, badge.grown(-side * 0.04), MINT)
        width = min(place.w, canvas.measure(prize.words, size, heading=True) + 48)
        canvas.plate(bubble := around((place.centre[0], box.bottom + foot * 0.6), width, foot), CREAM, 32)
        canvas.text(prize.words, bubble.grown(-14, -2), size, INK, heading=True)
        people = self._lineup.everybody
        if len(prize.owners) == len(people) > 3:  # it is everybody's
            return
        faces = row(Box(place.x, bubble.bottom + 8, place.w, foot - 8), len(prize.owners), 4, foot - 8)
        for owner, face in zip(prize.owners, faces, strict=True):
            canvas.avatar(people[owner].avatar, around(face.centre, face.w), CREAM, Mood.CHEERING)


def _foot_of(place: Box) -> float:
    """The height of a prize's words, and of its owners' faces."""
    return min(64, place.h * 0.28)
