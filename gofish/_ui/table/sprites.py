"""One card on the screen, and its way from one pose to the next."""

import math
from collections.abc import Callable

from gofish._rules.cards import Card
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.cards import Face
from gofish._ui.geometry import Pose
from gofish._ui.table.motion import eased
from gofish._ui.table.poses import HAND_CARD, POND_CARD

_SMALL_TURN = 5  # degrees that a sliding card may turn at once, unnoticed, and so stay cached
_SMALL_GROWTH = 1.5
_ARC = 0.14
_SHORT_WAY = 150


class Sprite:
    def __init__(self) -> None:
        self.card: Card | None = None  # set only while the person looking holds it
        self.goal = self._start = Pose(0, 0, 1)
        self.face: Face = None
        self._old_face: Face = None
        self._progress, self._seconds = 1.0, 0.0
        self._easing: Callable[[float], float] = eased

    @property
    def is_moving(self) -> bool:
        return self._progress < 1

    @property
    def is_flying(self) -> bool:
        """Going from one pile to another, and so drawn above the rest."""
        return self.is_moving and (
            self._start.width != self.goal.width or self._start.y < self.goal.y - _SHORT_WAY
        )

    @property
    def is_about_to_turn(self) -> bool:
        return self._face_now != self.face

    @property
    def pose(self) -> Pose:
        if not self.is_moving:
            return self.goal
        along, way = self._easing(self._progress), math.dist(self._start[:2], self.goal[:2])
        if along > 1 and way > _SHORT_WAY:
            # A long way's overshoot would carry a card off the foot of the window.
            along = 1 + (along - 1) * _SHORT_WAY / way
        x, y, width, angle = (a + (b - a) * along for a, b in zip(self._start, self.goal, strict=True))
        if way > _SHORT_WAY:
            y -= math.sin(math.pi * min(1, along)) * way * _ARC
        return Pose(x, y, width, angle)

    def go(self, goal: Pose, face: Face, seconds: float, easing: Callable[[float], float] = eased) -> None:
        """Set off from wherever it is now. With no time, be there at once."""
        if not seconds:
            self._progress = 1.0
        elif goal == self.goal and face == self.face:
            return
        # A card just dealt keeps its flight while the hand makes room for the next.
        elif not (self._is_flipping and face == self.face and self._progress < 0.5):
            self._start, self._old_face = self.pose, self._face_now
            self._progress, self._seconds, self._easing = 0.0, seconds, easing
        self.goal, self.face = goal, face

    def update(self, seconds: float) -> None:
        if self.is_moving:
            self._progress = min(1, self._progress + seconds / self._seconds)

    def draw(self, canvas: Canvas, *, glows: bool = False) -> None:
        pose, face = self.pose, self._face_now
        if not self.is_moving:
            canvas.card(face, pose, glows=glows)
            return
        # A back that hardly changes size swaps pictures in mid-flight, unnoticed, and so needs no new ones.
        widths = self._start.width, self.goal.width
        if (
            self.face is self._old_face is None
            and self.is_flying
            and max(widths) < _SMALL_GROWTH * min(widths)
        ):
            like = self._start if self._progress < 0.4 else self.goal
            canvas.card(None, Pose(pose.x, pose.y, like.width, like.angle))
            return
        turns = abs(self._start.angle - self.goal.angle) > _SMALL_TURN
        if turns or self._is_flipping or abs(self._start.width - self.goal.width) > 2:
            narrowed = abs(math.cos(math.pi * self._progress)) if self._is_flipping else 1
            canvas.flying_card(face, pose, self.drawn_at, narrowed)
        else:
            canvas.card(face, Pose(pose.x, pose.y, self.goal.width, self.goal.angle), glows=glows)

    @property
    def drawn_at(self) -> float:
        """A card in flight is scaled down from one of a few widths, so that its picture is reused."""
        widest = max(self._start.width, self.goal.width)
        return (
            self.goal.width if widest == self.goal.width else POND_CARD if widest <= POND_CARD else HAND_CARD
        )

    @property
    def _is_flipping(self) -> bool:
        return self.is_moving and (self._old_face is None) != (self.face is None)

    @property
    def _face_now(self) -> Face:
        return self._old_face if self.is_moving and self._progress < 0.5 else self.face
