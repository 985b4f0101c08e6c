"""From the pointer to a new selection. It knows where things are, but not what the rules allow."""

import math

from gofish._rules.cards import Card
from gofish._ui.geometry import Point, Pose
from gofish._ui.table.piles import Piles
from gofish._ui.table.poses import LIFT_HEIGHT, exposed
from gofish._ui.table.selection import Drag, Grip, Selection

WOBBLE = 14  # a press that strays less than this is still a click
_PUSH, _WIDE_OF = 60, math.radians(70)  # the least drag, and the worst aim, that count from a small child
_LEVEL = 0.3  # a stroke that rises less steeply than this is sideways
_SWEEP_ABOVE = 80  # how far over the hand a sweep still counts
_SLACK = 14  # around a drop target


def press(piles: Piles, held: Selection, at: Point, doubled: bool) -> Selection:
    card, seat = card_at(piles, held, at), seat_at(piles, at)
    grip = Grip.CARDS if card else Grip.WATER if seat is None else Grip.SEAT
    drag = Drag(grip, at, at, doubled)
    return Selection(card.rank if card else held.rank, hovered=seat, drag=drag, card=card or held.card)


def move(piles: Piles, held: Selection, at: Point) -> Selection:
    """A sideways stroke along the hand lifts the rank under it, and a pull upwards carries that rank."""
    if drag := held.drag:
        has_strayed = math.dist(drag.origin, at) > WOBBLE
        drag = drag._replace(at=at, has_moved=drag.has_moved or has_strayed)
        is_pulled = drag.grip is Grip.CARDS and drag.origin[1] - at[1] > _LEVEL * abs(at[0] - drag.origin[0])
        card = _card_swept(piles, held, at) if drag.has_moved and drag.grip is not Grip.SEAT else None
        if card and not is_pulled:
            origin = at if has_strayed else drag.origin
            has_swept = drag.has_swept or not held.holds(card) or drag.grip is Grip.WATER
            drag = drag._replace(grip=Grip.CARDS, origin=origin, has_swept=has_swept, is_carrying=False)
            return Selection(card.rank, drag=drag, card=card)
        held = held._replace(drag=drag._replace(is_carrying=is_pulled and (has_strayed or drag.is_carrying)))
    return held._replace(hovered=seat_at(piles, at, _SLACK if held.carried else 0))


def release(piles: Piles, held: Selection, at: Point) -> tuple[Selection, int | None]:
    """Also gives the seat that was dropped on or clicked, if any. Cards that are lit stay chosen."""
    held = move(piles, held, at)
    drag, let_go = held.drag, held._replace(drag=None)
    if drag is None:
        return let_go, None
    if drag.grip is Grip.SEAT:
        is_click = held.hovered == seat_at(piles, drag.origin) and not drag.doubled
        return let_go, held.hovered if is_click else None
    is_click_on_water = drag.grip is Grip.WATER and not drag.has_moved
    return let_go._replace(rank=None) if is_click_on_water else let_go, held.hovered if held.carried else None


def seat_at(piles: Piles, at: Point, slack: float = 0) -> int | None:
    panels = piles.layout.panels
    under = [seat for seat, panel in enumerate(panels) if panel.box.grown(slack).holds(at)]
    return min(under, key=lambda seat: math.dist(panels[seat].box.centre, at), default=None)


def seat_towards(piles: Piles, start: Point, end: Point, seats: list[int]) -> int | None:
    """The one most nearly in line with a drag, if the drag heads for any."""

    def astray(seat: int) -> float:
        x, y = piles.layout.panels[seat].figure.centre
        turn = math.atan2(y - start[1], x - start[0]) - math.atan2(end[1] - start[1], end[0] - start[0])
        return abs(math.remainder(turn, math.tau))

    nearest = min(seats, key=astray)
    return nearest if math.dist(start, end) > _PUSH and astray(nearest) < _WIDE_OF else None


def card_at(piles: Piles, held: Selection, at: Point) -> Card | None:
    """In the hand."""
    for card, pose in reversed(list(zip(piles.cards, piles.resting_hand, strict=True))):
        box, lift = pose.box.grown(2), LIFT_HEIGHT if held.holds(card) or card in piles.matched else 0
        if box._replace(y=box.y - lift, h=box.h + lift).holds(at):
            return card
    return None


def _card_swept(piles: Piles, held: Selection, at: Point) -> Card | None:
    """The card under the pointer, or else the nearest, if the pointer is beside the hand."""
    area = piles.layout.hand
    if not piles.hand or at[1] < area.y - _SWEEP_ABOVE:
        return None
    boxes = zip(piles.cards, exposed(piles.resting_hand), strict=True)
    card, box = min(boxes, key=lambda each: math.dist(each[1].centre, at))
    return card_at(piles, held, at) or (card if box.x - _SLACK <= at[0] <= box.right + _SLACK else None)


def pond_card_at(piles: Piles, at: Point) -> int:
    """The place of the uppermost card there, or else of the nearest."""

    def is_under(card: Pose) -> bool:
        turn, across, down = math.radians(card.angle), at[0] - card.x, at[1] - card.y
        upright = (
            across * math.cos(turn) - down * math.sin(turn),
            across * math.sin(turn) + down * math.cos(turn),
        )
        return card.box.holds((card.x + upright[0], card.y + upright[1]))

    poses = piles.pond_poses
    pose = next(filter(is_under, reversed(poses)), None) or min(
        poses, key=lambda card: math.dist(card[:2], at)
    )
    return max(place for place, sprite in enumerate(piles.pond) if sprite.goal == pose)
