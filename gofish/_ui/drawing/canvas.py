"""One frame, as a list of surfaces and their places. Screens draw on it in layout units."""

import math
import time
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import pygame
from pygame import Rect, Surface

from gofish._base.faces import Eyes, Mood, Mouth, parts_for
from gofish._base.language import language
from gofish._family.people import Household
from gofish._rules.cards import Card, Rank
from gofish._rules.deck import SEA, Deck
from gofish._rules.seats import Avatar, Seat
from gofish._text.phrases import Line
from gofish._ui.drawing import art, cards, figures, qr
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.cards import Face, Look
from gofish._ui.drawing.fonts import Lettering
from gofish._ui.drawing.lettering import Fitted, fit, letters, width_of, wordmark
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Point, Pose, around, fit_window
from gofish._ui.theme import BUTTON, CORAL, CREAM, INK, MINT, SOLID, Colour

P = ParamSpec("P")
T = TypeVar("T")

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_LARGE_TEXT = 1.25
_SMALLEST_TEXT = 13  # units
_TALL = 140  # units
_SMOOTH_PIXELS = 30_000  # the most to rotate with smoothing in a frame: about one card of the hand


class Text(NamedTuple):
    words: str
    fitted: Fitted
    colour: Colour


class Item(NamedTuple):
    surface: Surface
    rect: Rect
    shows: Text | Face


class OutOfTime(Exception):
    """A canvas has passed its deadline. What it has drawn so far is kept for the next."""


def reused(draw: Callable[Concatenate["Canvas", P], T]) -> Callable[Concatenate["Canvas", P], T]:
    """For drawing that depends on its arguments alone: if the last frame did the same, take its items."""

    @wraps(draw)
    def reusing(canvas: "Canvas", /, *arguments: P.args, **named: P.kwargs) -> T:
        key = (draw, arguments, *named.items())
        result: T
        if done := canvas.done_before.get(key):
            items, result = canvas.done[key] = done
            canvas.items += items
        else:
            first, rough = len(canvas.items), canvas.rough_cards
            result = draw(canvas, *arguments, **named)
            if canvas.rough_cards == rough:
                canvas.done[key] = canvas.items[first:], result
                if canvas.deadline and time.monotonic() > canvas.deadline:
                    raise OutOfTime
        return result

    return reusing


class Canvas:
    def __init__(
        self,
        size: tuple[int, int],
        household: Household,
        last: "Canvas | None" = None,
        deck: Deck = SEA,
    ) -> None:
        self.scale, self.bounds = fit_window(size)
        self.items: list[Item] = []
        self.rough_cards = 0  # rotated without smoothing to save time; the next frame redoes them
        self.deadline: float | None = None  # set only on one that is drawn out of sight
        self.deck, self._household, settings = deck, household, household.settings
        self.style = size, deck, settings.large_text, language()
        self.done: dict[object, tuple[list[Item], Any]] = {}
        self.done_before: dict[object, tuple[list[Item], Any]] = (
            last.done if last and last.style == self.style else {}
        )
        self._text_scale = self.scale * (_LARGE_TEXT if settings.large_text else 1)
        self._smoothing_left = _SMOOTH_PIXELS

    @reused
    def plate(
        self, box: Box, fill: Colour, radius: float = 20, edge: Colour | None = None, thickness: float = 3
    ) -> None:
        rect = self._pixels(box)
        style = self._length(radius), fill, edge, self._length(thickness)
        is_tall = min(box.w, box.h) > max(_TALL, 3 * radius)
        for surface in art.tall_plate(rect.size, *style) if is_tall else [art.plate(rect.size, *style)]:
            self.items.append(Item(surface, surface.get_rect(topleft=rect.topleft), None))
            rect.y += surface.height

    @reused
    def picture(self, name: str, box: Box, tint: Colour | None = None, *, mirrored: bool = False) -> None:
        self._put((art.mirrored if mirrored else art.picture)(name, self._size(box), tint), box.centre)

    def posed(
        self, name: str, box: Box, angle: float, stretch: Point = (1, 1), *, mirrored: bool = False
    ) -> None:
        """A picture that is turning or changing its shape, and so is not kept."""
        surface = (art.mirrored if mirrored else art.picture)(name, self._size(box), None)
        if stretch != (1, 1):
            size = max(1, surface.width * stretch[0]), max(1, surface.height * stretch[1])
            surface = pygame.transform.smoothscale(surface, size)
        self._put(pygame.transform.rotozoom(surface, angle, 1) if angle else surface, box.centre)

    @reused
    def stretched(self, name: str, box: Box) -> None:
        self._put(art.stretched(name, self._size(box)), box.centre)

    @reused
    def frond(self, name: str, box: Box, bend: float) -> None:
        self._put(art.bent(name, self._size(box), round(bend * self.scale)), box.centre)

    @reused
    def avatar(self, avatar: Avatar, box: Box, ring: Colour | None = None, mood: Mood = Mood.REST) -> None:
        if ring:
            self.plate(box.grown(4), ring, box.w)
        self._put(figures.portrait(avatar, mood, self._length(box.w)), box.centre)

    def seat(self, seat: Seat, box: Box, ring: Colour | None = None, mood: Mood = Mood.REST) -> None:
        """Its face. A team has its first few, huddled."""
        if not seat.team:
            self.avatar(seat.avatar, box, ring, mood)
            return
        self.plate(box.grown(4) if ring else box, BUTTON, box.w, ring, 4)
        faces = seat.team[:4]
        for place, member in enumerate(faces):
            turn = math.tau * (place + 0.5) / len(faces)
            centre = (
                box.centre[0] - box.w * 0.22 * math.sin(turn),
                box.centre[1] + box.w * 0.22 * math.cos(turn),
            )
            self.avatar(member.avatar, around(centre, box.w * 0.56), None, mood)

    @reused
    def figure(self, avatar: Avatar, box: Box, eyes: Eyes, mouth: Mouth) -> None:
        whole = self._pixels(box)
        for name in parts_for(eyes, mouth):
            place = figures.place_of(avatar, name, whole.w).move(whole.topleft)
            self.items.append(Item(figures.part(avatar, name, whole.w), place, None))

    def hands(self, avatar: Avatar, figure: Box, reach: float, y: float) -> None:
        """Both of a figure's, that far to each side of its middle."""
        width, x = self._length(figure.w), figure.centre[0]
        self._put(figures.part(avatar, "hand", width), (x - reach, y))
        self._put(figures.part(avatar, "hand", width, mirrored=True), (x + reach, y))

    @reused
    def halo(self, figure: Box, colour: Colour) -> None:
        light = art.halo(self._length(figure.w * 1.42), (*colour[:3], 200))
        self._put(light, (figure.centre[0], figure.y + figure.h * 0.47))

    @reused
    def tile(self, rank: Rank | None, box: Box, edge: Colour | None = None) -> None:
        self._put(cards.tile(self.look(rank, box.w), self._length(box.h), edge), box.centre, rank)

    def tick_or_cross(self, centre: Point, side: float, *, is_a_tick: bool) -> None:
        self.plate(box := around(centre, side), MINT if is_a_tick else CORAL, side, SOLID, 2)
        self.picture(Icon.CHECK if is_a_tick else Icon.CLOSE, box.grown(-side * 0.24), INK)

    def badge(self, count: int, centre: Point) -> None:
        """How many there are of something."""
        self.plate(box := around(centre, 20 + 9 * len(str(count)), 21), SOLID, 11, CREAM, 1.5)
        self.text(f"×{count}", box, 14, heading=True)

    @reused
    def token(self, rank: Rank, box: Box) -> None:
        """Only a word uses more of the box than a square."""
        self._put(cards.token(rank, self.look(rank, box.w).thing, self._size(box)), box.centre, rank)

    @reused
    def shape(self, svg: str, box: Box) -> None:
        """SVG elements, in units from the box's corner."""
        self._put(art.shape(svg, self._size(box), (box.w, box.h)), box.centre)

    @reused
    def qr_code(self, text: str, box: Box) -> None:
        self._put(qr.qr_code(text, self._length(box.w)), box.centre)

    def measure(self, text: str, size: float, *, heading: bool = False) -> float:
        return (width_of(text, round(size * self._text_scale), Lettering(heading)) + 2) / self.scale

    def shortened(self, name: str, width: float, size: float) -> str:
        """As much of the name as fits that width as a heading, with an ellipsis for the rest."""
        size = round(size * self.scale)
        if width_of(name, size, Lettering.HEADING) <= width * self.scale:
            return name
        return fit(
            name.replace(" ", "\xa0"), (self._length(width), size * 3 // 2), size, size, Lettering.HEADING
        ).lines[0]

    @reused
    def text(
        self,
        text: str,
        box: Box,
        size: float,
        colour: Colour = CREAM,
        align: float = CENTRE,
        *,
        heading: bool = False,
        at_top: bool = False,
    ) -> Box:
        """Draw text, midway down the box unless it is `at_top`, and say where it went."""
        fitted = self._fitted(text, box, size, Lettering(heading))
        surface = letters(fitted, colour, align)
        width = surface.width / self.scale
        place = Box(
            box.x + (box.w - width) * align, box.y, width, surface.height / self.scale if at_top else box.h
        )
        self._put(surface, place.centre, Text(text, fitted, colour))
        return place

    def heading_size(self, text: str, box: Box, size: float) -> float:
        """That size, or the smaller one at which a heading fits the box with no word broken."""
        fitted = self._fitted(text, box, size, Lettering.HEADING)
        is_broken = len(" ".join(fitted.lines).split()) > len(text.split())
        return min(size, _SMALLEST_TEXT if is_broken else fitted.size / self._text_scale)

    def _fitted(self, text: str, box: Box, size: float, style: Lettering) -> Fitted:
        wanted = max(1, round(size * self._text_scale))
        return fit(text, self._size(box), wanted, min(wanted, self._length(_SMALLEST_TEXT)), style)

    @reused
    def wordmark(self, name: str, box: Box) -> None:
        self._put(wordmark(name, self._size(box)), box.centre)

    def line(
        self,
        line: Line,
        box: Box,
        size: float,
        colour: Colour = CREAM,
        align: float = LEFT,
        *,
        heading: bool = False,
    ) -> None:
        """Words with their rank's token before them."""
        line = line if line.rank and self.deck.set_of(line.rank).has_a_token else Line(line.text)
        side = min(box.h - 2, max(44, 1.8 * size))
        indent = side + 8 if line.rank or align == LEFT else 0
        place = self.text(
            line.text, box.part(indent, 0, box.w - indent, box.h), size, colour, align, heading=heading
        )
        if line.rank:
            self.token(line.rank, around((place.x - 8 - side / 2, box.centre[1]), side))

    @reused
    def card(self, face: Face, pose: Pose, *, glows: bool = False) -> None:
        """A card at rest, or sliding without turning."""
        self._put(self._turned(self.look(face, pose.width), round(pose.angle)), (pose.x, pose.y), face)
        if glows:
            self.glow(pose)

    @reused
    def card_of(self, deck: Deck, card: Card, pose: Pose) -> None:
        """From a deck other than the screen's."""
        look = cards.look_of(card, self._length(pose.width), deck, self._household)
        self._put(self._turned(look, round(pose.angle)), (pose.x, pose.y), card)

    def glow(self, pose: Pose) -> None:
        self._put(cards.glow(self.look(None, pose.width).width, round(pose.angle)), (pose.x, pose.y))

    def flying_card(self, face: Face, pose: Pose, drawn_at: float, narrowed: float) -> None:
        """A card that is turning, growing or flipping: scaled from another width, and not kept."""
        surface, zoom = cards.card(self.look(face, drawn_at)), pose.width / drawn_at
        # Roughness goes unseen in flight, so a face counts as a larger card, and a back is never smoothed.
        if face and narrowed == 1 and self._can_smooth(2 * self._length(pose.width)):
            surface = pygame.transform.rotozoom(surface, pose.angle, zoom)
        else:
            size = max(1, surface.width * zoom * narrowed), max(1, surface.height * zoom)
            surface = pygame.transform.scale(surface, size)
            if abs(pose.angle) >= 1:
                surface = pygame.transform.rotate(surface, pose.angle)
        self._put(surface, (pose.x, pose.y), face)

    def look(self, face: Face, width: float) -> Look:
        return cards.look_of(face, max(4, self._length(width)), self.deck, self._household)

    def _turned(self, look: Look, angle: int) -> Surface:
        if not angle:
            return cards.card(look)
        if CACHE.has(cards.turned, look, angle) or self._can_smooth(look.width):
            return cards.turned(look, angle)
        self.rough_cards += 1
        return pygame.transform.rotate(cards.card(look), angle)

    def _can_smooth(self, width: int) -> bool:
        if self._smoothing_left <= 0:
            return False
        self._smoothing_left -= 2 * width * width
        return True

    def _put(self, surface: Surface, centre: Point, shows: Text | Face = None) -> None:
        width, height = surface.size
        x = round((centre[0] - self.bounds.x) * self.scale - width / 2)
        y = round((centre[1] - self.bounds.y) * self.scale - height / 2)
        self.items.append(Item(surface, Rect(x, y, width, height), shows))

    def _pixels(self, box: Box) -> Rect:
        x, y = (box.x - self.bounds.x) * self.scale, (box.y - self.bounds.y) * self.scale
        return Rect(round(x), round(y), self._length(box.w), self._length(box.h))

    def _size(self, box: Box) -> tuple[int, int]:
        return self._length(box.w), self._length(box.h)

    def _length(self, units: float) -> int:
        return max(1, round(units * self.scale))
