"""Drawing the parts of the table. Nothing here changes anything."""

import math
from itertools import chain

from gofish._base.language import Plural, _
from gofish._controller import timing
from gofish._controller.hot_seat import Due
from gofish._rules.events import Asked
from gofish._rules.options import Rules, books_left, has_stock
from gofish._rules.seats import Avatar, Seat
from gofish._text.phrases import Line
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import CENTRE, Canvas, reused
from gofish._ui.drawing.homes import part_of
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Point, Pose, around, between
from gofish._ui.table import celebration, motion
from gofish._ui.table.layout import Layout
from gofish._ui.table.piles import is_carried
from gofish._ui.table.poses import asking_pose, hidden_hand_poses
from gofish._ui.table.table import Table, TableState
from gofish._ui.theme import (
    BUTTON,
    CLEAR,
    CREAM,
    GOLD,
    INK,
    MIST,
    PLATE,
    RIM,
    SHEET,
    SOLID,
    WELL,
)

_RIPPLE_STEPS = 14
_LEFT = Plural("{count} left", "{count} left")
_TO_FIND = {
    2: Plural("{count} pair still to find", "{count} pairs still to find"),
    4: Plural("{count} book still to find", "{count} books still to find"),
}


def middle(canvas: Canvas, table: Table, home: Avatar | None) -> None:
    piles, rules = table.state.piles, table.viewer.room.rules
    box, has_pond = piles.layout.pond, has_stock(rules, len(table.seats))
    if has_pond:
        canvas.picture(part_of(home, "pond"), box)
    elif not piles.pond:
        _race(canvas, box, table.seats, tuple(map(len, piles.books)), rules)
    if table.waiting is Due.FISH:
        oval = f'cx="{box.w / 2}" cy="{box.h / 2}" rx="{box.w / 2 - 6}" ry="{box.h / 2 - 6}"'
        canvas.shape(f'<ellipse {oval} fill="none" {paint("stroke", GOLD)} stroke-width="7"/>', box)
    _cards(canvas, piles.pond_poses)
    if has_pond and not table.in_pictures and table.waiting is not Due.ANSWER:  # Go fish! covers it
        pond_count(canvas, box, len(piles.pond), piles.layout.zoom)


@reused
def _cards(canvas: Canvas, poses: tuple[Pose, ...]) -> None:
    for pose in poses:
        canvas.card(None, pose)


def pond_count(canvas: Canvas, pond: Box, left: int, zoom: float) -> None:
    canvas.plate(box := around((pond.centre[0], pond.bottom - 15 * zoom), 104 * zoom, 28 * zoom), SOLID)
    canvas.text(_LEFT.of(left) if left else _("Empty"), box.grown(-8, -1), 18 * zoom, heading=True)


def ripple(canvas: Canvas, state: TableState) -> None:
    if state.ripple:
        grown = math.ceil(state.ripple_age / motion.RIPPLE * _RIPPLE_STEPS + 0.01) / _RIPPLE_STEPS
        stroke = paint("stroke", (255, 255, 255, round(230 * max(0, 1 - grown))))
        rings = "".join(
            f'<ellipse cx="100" cy="50" rx="{reach}" ry="{reach / 2}" fill="none" {stroke} stroke-width="5"/>'
            for reach in (30 + 66 * grown, 10 + 56 * grown)
        )
        x, y = state.piles.layout.pond.centre
        canvas.shape(rings, around((x + state.ripple[0], y + state.ripple[1]), 200, 100))


@reused
def _race(canvas: Canvas, box: Box, seats: tuple[Seat, ...], scores: tuple[int, ...], rules: Rules) -> None:
    """With no pond, the middle shows who is ahead: a minnow for each book."""
    canvas.plate(box, PLATE, 24, RIM, 1.5)
    lane = min(52, (box.h - 32) / len(seats))
    top, side = box.y + 5 + (box.h - 32 - lane * len(seats)) / 2, lane - 2
    step = min(side * 1.25, (box.w - 2.4 * side - 24) / max(1, max(scores) - 1))
    for number, (seat, score) in enumerate(zip(seats, scores, strict=True)):
        y = top + lane * (number + 0.5)
        canvas.plate(around((box.centre[0], y), box.w - 20, side), WELL, side)
        canvas.avatar(seat.avatar, around((box.x + 10 + side / 2, y), side))
        for place in range(score):
            canvas.picture(
                Art.MINNOW, around((box.x + 12 + side * 1.7 + place * step, y), side * 1.3, side * 0.8)
            )
    left = _TO_FIND[rules.book_size].of(books_left(rules, scores))
    canvas.text(left, box.part(12, box.h - 27, box.w - 24, 24), 17, MIST)


def question(canvas: Canvas, table: Table, ask: Asked, seconds: float) -> None:
    """The asker holds up a large card, and a trail of bubbles leads from it to the seat that is asked."""
    piles = table.state.piles
    pose, asked = asking_pose(piles.layout, ask.seat, ask.target), piles.layout.panels[ask.target].figure
    start, end = (pose.x, pose.y), asked.centre
    distance = math.dist(start, end)
    for step in range(int(pose.width * 0.75), int(distance - asked.w * 0.5), 26):
        if not (dot := around(between(start, end, step / distance), 12)).overlap(piles.layout.prompt):
            canvas.plate(dot, CREAM, 6)
    risen = 1 if piles.is_calm else motion.springy(min(1, seconds / timing.MOVE))
    pose = pose._replace(y=pose.y + round(50 * (1 - risen)))
    canvas.card(None if table.viewer.is_by_ear else ask.rank, pose)
    if table.viewer.is_by_ear:
        canvas.plate(ear := around((pose.x, pose.y), 84), SOLID, 42)
        canvas.picture(Icon.SOUND, ear.grown(-16), CREAM)


def team(canvas: Canvas, table: Table, seat: int) -> None:
    """The others on the team, in the order that they will ask."""
    members, viewer = table.seats[seat].team, table.viewer
    now = viewer.player_of(seat) - len(table.seats)
    waiting, room = (*members[now + 1 :], *members[:now]), table.state.piles.layout.team
    step = min(room.h + 2, (room.w - room.h) / max(1, len(waiting) - 1))
    for place, member in reversed(list(enumerate(waiting))):
        canvas.avatar(member.avatar, room.part(place * step, 0, room.h, room.h))


def owner(canvas: Canvas, seat: Seat, box: Box) -> None:
    """Whose hand it is, in a shared game."""
    canvas.plate(box := box.grown(0, -8), BUTTON, 24, CREAM, 6)
    canvas.avatar(seat.avatar, around((box.centre[0], box.y + 68), 104), GOLD)
    canvas.text(seat.name, box.part(10, 128, box.w - 20, 50), 28, heading=True)


def resting_cards(canvas: Canvas, table: Table, *, hidden: bool) -> None:
    """`hidden` shows of the looker's hand only its size, for a menu that anybody might walk up to."""
    piles, held = table.state.piles, table.state.selection
    for seat in range(len(piles.hands)):
        if hidden and seat == piles.looker:
            for pose in hidden_hand_poses(piles.layout.hand, len(piles.hand)):
                canvas.card(None, pose)
        elif seat != piles.looker and (
            hidden or not any(s.is_moving and not s.is_flying for s in piles.hands[seat])
        ):
            _cards(
                canvas, tuple(sprite.goal for sprite in piles.hands[seat] if hidden or not sprite.is_flying)
            )
        else:
            for sprite in piles.hands[seat]:
                if not (sprite.is_flying or is_carried(sprite, held)):
                    sprite.draw(canvas, glows=piles.is_lifted(sprite, held))
    if (
        held.rank
        and held.carried
        and not hidden
        and (gap := [pose.box for pose in piles.resting_places(held)])
    ):
        canvas.plate(gap[0]._replace(w=gap[-1].right - gap[0].x).grown(-18, -6), CLEAR, 12, MIST, 2)


def flying_cards(canvas: Canvas, state: TableState) -> None:
    piles, held = state.piles, state.selection
    if (flourish := state.flourish) and piles.held_up:
        centre = between(piles.held_up[0][0].goal[:2], piles.held_up[-1][0].goal[:2], 0.5)
        progress = 1 if piles.is_calm else min(1, flourish.age / timing.FLOURISH)
        (celebration.lucky_catch if flourish.is_lucky else celebration.book)(canvas, centre, progress)
    landing = [sprite for book in chain(*piles.books) if len(book) > 1 for sprite, _face in book]
    loose = [sprite for sprite in chain(*piles.hands) if sprite.is_flying or is_carried(sprite, held)]
    for sprite in (*landing, *loose, *(sprite for sprite, _face in piles.held_up)):
        sprite.draw(canvas, glows=piles.is_lifted(sprite, held))


def log(canvas: Canvas, box: Box, lines: list[Line], zoom: float) -> None:
    """The last two asks, or the last alone if they are too long for a row each."""
    if not lines:
        return
    is_tight = zoom > 1 or any(canvas.measure(line.text, 14) > box.w - 56 for line in lines[-2:])
    lines = lines[-1:] if is_tight else lines[-2:]
    height = (box.h - 4) / len(lines)
    canvas.plate(box, PLATE, 16)
    for number, line in enumerate(lines):
        colour = CREAM if number == len(lines) - 1 else MIST
        canvas.line(line, box.part(10, 2 + number * height, box.w - 20, height), 17 * zoom, colour)


def prompt_line(canvas: Canvas, layout: Layout, line: Line, *, is_yours: bool, has_button: bool) -> None:
    if not line.text:
        return
    size = 23 * layout.zoom * (1.2 if layout.zoom > 1 else 1)
    wanted = canvas.measure(line.text, size, heading=True) + (108 if line.rank else 56) * layout.zoom
    box = (
        layout.prompt_and_button[0]
        if has_button
        else layout.centred(min(wanted, layout.prompt.w, 860 * layout.zoom))
    )
    is_gold = is_yours and not has_button
    canvas.plate(box, GOLD if is_gold else SHEET, 28)
    canvas.line(line, box.grown(-20, -3), size, INK if is_gold else CREAM, CENTRE, heading=True)


def pointer(canvas: Canvas, start: Point, end: Point, seconds: float, keep_clear: Box, side: float) -> None:
    """The pointing hand presses at one point and carries across to another."""
    along = motion.eased(max(0, min(1, (seconds % motion.POINTING / motion.POINTING - 0.2) / 0.55)))
    if seconds >= 2 * motion.POINTING:
        along = 0
    x, y = between(start, end, along)
    for step in range(1, 12 if math.dist(start, end) > 100 else 0):
        dot = around(between(start, end, step / 12), 14)
        if not dot.overlap(keep_clear):
            canvas.plate(dot, GOLD, 7, INK, 2)
    canvas.picture(Art.POINTER, Box(x - side * 0.36, y - 4, side, side))
