"""Drawing the parts of the table. Nothing here changes anything."""

import math
from itertools import chain

from gofish._controller.sitting import Sitting
from gofish._rules.cards import Card, Rank
from gofish._rules.view import View
from gofish._seats import Seat
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import CENTRE, LEFT, Canvas
from gofish._ui.geometry import Box, Point, around, between
from gofish._ui.table import motion
from gofish._ui.table.layout import Layout, Panel
from gofish._ui.table.piles import Piles
from gofish._ui.table.poses import HAND_CARD, POND_PLACES, fan_poses, grid_poses
from gofish._ui.table.scene import Bubble, Scene
from gofish._ui.table.sprites import Sprite
from gofish._ui.theme import (
    BUTTON,
    CLEAR,
    CREAM,
    GOLD,
    GREEN,
    INK,
    MINT,
    MIST,
    PLATE,
    SHADE,
    SHEET,
    SOLID,
)
from gofish._words.prompts import prompt
from gofish._words.story import Line, book_word, tally

_RIPPLE_STEPS = 14


def pond(canvas: Canvas, piles: Piles, *, is_wanted: bool) -> None:
    box = piles.layout.pond
    canvas.picture("scene/pond", box)
    if is_wanted:
        oval = f'cx="{box.w / 2}" cy="{box.h / 2}" rx="{box.w / 2 - 6}" ry="{box.h / 2 - 6}"'
        canvas.shape(f'<ellipse {oval} fill="none" {paint("stroke", GOLD)} stroke-width="7"/>', box)
    for sprite in piles.pond[-POND_PLACES:]:
        sprite.draw(canvas)
    count = around((box.centre[0], box.bottom - 20), 116, 32)
    canvas.plate(count, SOLID)
    canvas.text(f"{len(piles.pond)} left" if piles.pond else "Empty", count.grown(-8, -1), 19, heading=True)


def expect_the_deal(canvas: Canvas, layout: Layout, hand: tuple[Card, ...]) -> None:
    """Nothing moves during the shuffle, which leaves time to draw the cards that are about to fly."""
    for panel in layout.panels:
        canvas.expect(None, fan_poses(panel.fan, 1)[0].width)
    for face in (None, *hand):
        canvas.expect(face, HAND_CARD)


def ripple(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    if scene.ripple:
        grown = math.ceil(scene.ripple_age / motion.RIPPLE * _RIPPLE_STEPS + 0.01) / _RIPPLE_STEPS
        stroke = paint("stroke", (255, 255, 255, round(230 * max(0, 1 - grown))))
        rings = "".join(
            f'<ellipse cx="100" cy="50" rx="{reach}" ry="{reach / 2}" fill="none" {stroke} stroke-width="5"/>'
            for reach in (30 + 66 * grown, 10 + 56 * grown)
        )
        x, y = layout.pond.centre
        canvas.shape(rings, around((x + scene.ripple[0], y + scene.ripple[1]), 200, 100))


def seats(
    canvas: Canvas, sitting: Sitting, piles: Piles, scene: Scene, targets: list[int], aimed: int | None
) -> None:
    view, thing = sitting.shown, book_word(sitting.rules.book_size)
    for number, (seat, panel) in enumerate(zip(sitting.seats, piles.layout.panels, strict=True)):
        is_due, cards, books = number == view.turn, len(piles.hands[number]), len(piles.books[number])
        ring = (GOLD if number == sitting.looker else CREAM) if is_due else None
        # Whoever holds the hand in a shared game is marked beside it, not in the ring.
        is_away = number == piles.looker and sitting.sole_person is None
        is_lit = number == aimed or (is_due and not is_away)
        edge = GOLD if number in targets else CREAM if is_lit else None
        canvas.plate(panel.box, BUTTON if is_lit else PLATE, 24)
        if edge:
            canvas.outline(panel.box, edge, 24, 6 if is_lit else 3)
        canvas.avatar(seat.avatar, panel.avatar, ring)
        if number in scene.out:
            canvas.plate(panel.avatar, SHADE, 60)
        if is_away:
            canvas.picture("icons/eye", panel.fan.part(14, 8, 44, 44), MIST)
        canvas.text(seat.name, panel.name, 26, align=LEFT, heading=True)
        if panel.score.w:
            status = "Out" if number in scene.out else tally(cards, "card")
            canvas.text(
                status if seat.is_person else f"{seat.player.title()} · {status}",
                panel.status,
                18,
                MIST,
                LEFT,
            )
            number_box = panel.score._replace(h=panel.score.h * 0.66)
            canvas.text(str(books), number_box, 32, heading=True)
            word_box = panel.score.part(0, number_box.h - 2, panel.score.w, panel.score.h - number_box.h)
            canvas.text(thing if books == 1 else f"{thing}s", word_box, 15, MIST)
        else:
            canvas.text(tally(books, thing), panel.status, 22, MIST, LEFT, heading=True)
    if sitting.sole_person is None and piles.looker is not None:
        _owner(canvas, sitting.seats[piles.looker], piles.layout.home)


def _owner(canvas: Canvas, seat: Seat, box: Box) -> None:
    canvas.plate(box, BUTTON, 24, CREAM, 6)
    canvas.avatar(seat.avatar, around((box.centre[0], box.y + 68), 104), GOLD)
    canvas.text(seat.name, box.part(10, 128, box.w - 20, 50), 28, heading=True)


def resting_cards(canvas: Canvas, view: View, piles: Piles, scene: Scene, *, hidden: bool) -> None:
    """`hidden` turns the looker's cards down, for a menu that anybody might walk up to."""
    for seat, panel in enumerate(piles.layout.panels):
        for sprite in piles.hands[seat]:
            if not (sprite.is_flying or piles.is_carried(sprite)):
                sprite.draw(canvas, glows=piles.is_lifted(sprite), hidden=hidden)
        for book, rank in zip(piles.books[seat], view.books[seat], strict=False):
            top = book[-1][0]
            if len(book) == 1:
                _book(canvas, top, None if hidden and top.face is None else rank)
        if scene.marks and seat != piles.looker and piles.hands[seat]:
            marks = grid_poses(panel.fan, len(scene.marks[seat]), 1, 44)
            for known, pose in zip(scene.marks[seat], marks, strict=True):
                canvas.plate(around(pose[:2], pose.width + 3), SOLID, 44)
                canvas.token(known, around(pose[:2], pose.width - 1))
    if piles.lifted and any(map(piles.is_carried, piles.hand)):
        gap = [pose.box for pose in piles.resting_places(piles.lifted)]
        canvas.plate(gap[0]._replace(w=gap[-1].right - gap[0].x).grown(-18, -6), CLEAR, 12, MIST, 2)


def _book(canvas: Canvas, top: Sprite, rank: Rank | None) -> None:
    """A little stack. A pair lies face down, so it wears its rank if that is known, or else a star."""
    pose, step = top.pose, top.goal.width / 14
    canvas.plate(pose.box.part(step, step, pose.box.w, pose.box.h), MIST, step * 1.4)
    top.draw(canvas)
    if top.face is None:
        badge = around(pose[:2], top.goal.width * 0.86)
        if rank:
            canvas.token(rank, badge)
        else:
            canvas.plate(badge, SOLID, 30)
            canvas.picture("icons/star", badge.grown(-badge.w / 6), MINT)


def _burst(canvas: Canvas, centre: Point) -> None:
    turns = [(number * math.tau / 28, 96 if number % 2 else 128) for number in range(28)]
    points = " ".join(f"{150 + r * math.cos(turn):.0f},{150 + r * math.sin(turn):.0f}" for turn, r in turns)
    edge = f'{paint("stroke", CREAM)} stroke-width="6" stroke-linejoin="round"'
    canvas.shape(f'<polygon points="{points}" {paint("fill", MINT)} {edge}/>', around(centre, 300))


def flying_cards(canvas: Canvas, piles: Piles, scene: Scene, *, hidden: bool) -> None:
    if scene.is_lucky and piles.held_up and not piles.held_up[0][0].is_moving:
        _burst(canvas, piles.held_up[0][0].goal[:2])
    landing: list[Sprite] = [sprite for book in chain(*piles.books) if len(book) > 1 for sprite, _ in book]
    loose = [sprite for sprite in chain(*piles.hands) if sprite.is_flying or piles.is_carried(sprite)]
    for sprite in (*landing, *loose, *(sprite for sprite, _ in piles.held_up)):
        sprite.draw(canvas, glows=piles.is_lifted(sprite), hidden=hidden)


def bubble(canvas: Canvas, said: Bubble, panel: Panel, *, is_calm: bool, is_past: bool) -> None:
    """It stands beside its speaker, with its tail pointing at their avatar."""
    room, line = panel.bubble, said.line
    is_question, fill = said.picture.startswith("avatars/"), MIST if is_past else CREAM
    left = 14 + (42 if said.picture else 0) + (12 if is_question else 0)
    trim = left + 14 + (46 if line.rank else 0)
    if said.short and canvas.measure(line.text, 20, heading=True) + trim > room.w:
        line = said.short
    is_below = room.y > panel.box.y
    grown = 1 if is_calm else motion.springy(min(1, said.age / motion.POP))
    width = min(room.w, canvas.measure(line.text, 23, heading=True) + trim)
    box = Box(room.x, room.y + (1 - grown) * (-16 if is_below else 16), width, room.h)
    tail = around((panel.avatar.centre[0], box.y - 6 if is_below else box.bottom + 6), 28, 18)
    points = "0,18 14,0 28,18" if is_below else "0,0 14,18 28,0"
    canvas.shape(f'<polygon points="{points}" {paint("fill", fill)}/>', tail)
    canvas.plate(box, fill, 22)
    if is_question:
        # The arrow says that this face is being asked, and is not the one speaking.
        canvas.picture("icons/next", around((box.x + 15, box.centre[1]), 16), INK)
        canvas.picture(said.picture, around((box.x + 42, box.centre[1]), 40))
    elif said.picture:
        tint = GREEN if said.picture == "icons/check" else INK
        canvas.picture(said.picture, around((box.x + 30, box.centre[1]), 30), tint)
    canvas.text(line.text, box.part(left - 2, 0, width - trim + 2, box.h), 23, INK, heading=True)
    if line.rank:
        canvas.token(line.rank, around((box.right - 32, box.centre[1]), 46))


def log(canvas: Canvas, box: Box, lines: list[Line]) -> None:
    """The last two asks, or the last alone if they are too long for a row each."""
    if not lines:
        return
    is_tight = any(canvas.measure(line.text, 14) > box.w - 56 for line in lines[-2:])
    lines = lines[-1:] if is_tight else lines[-2:]
    height = (box.h - 4) / len(lines)
    canvas.plate(box, PLATE, 16)
    for number, line in enumerate(lines):
        colour = CREAM if number == len(lines) - 1 else MIST
        canvas.line(line, box.part(10, 2 + number * height, box.w - 20, height), 17, colour)


def prompt_line(canvas: Canvas, layout: Layout, line: Line, *, is_yours: bool, has_button: bool) -> None:
    if not line.text:
        return
    wanted = canvas.measure(line.text, 23, heading=True) + (108 if line.rank else 56)
    box = layout.prompt_and_button[0] if has_button else layout.centred(min(wanted, layout.prompt.w, 860))
    is_gold = is_yours and not has_button
    canvas.plate(box, GOLD if is_gold else SHEET, 28)
    canvas.line(line, box.grown(-20, -3), 23, INK if is_gold else CREAM, CENTRE, heading=True)


def cover(canvas: Canvas, box: Box, seat: Seat, recap: tuple[list[Line], str]) -> None:
    lines, lost = recap
    canvas.plate(box, SOLID, 28, BUTTON)
    canvas.avatar(seat.avatar, around((box.x + 92, box.centre[1]), 136), GOLD)
    canvas.text(
        prompt("pass", name=seat.name).text,
        box.part(180, 10, 290, 58 if lost else 104),
        38,
        align=LEFT,
        heading=True,
    )
    canvas.text(lost, box.part(180, 66, 290, 50), 18, MIST, LEFT)
    top = (box.h - 35 * len(lines)) / 2
    for number, line in enumerate(lines):
        canvas.line(line, box.part(486, top + number * 35, box.w - 504, 35), 19)


def pointer(canvas: Canvas, start: Point, end: Point, seconds: float, keep_clear: Box) -> None:
    """The teacher's hand presses at one point and carries across to another."""
    along = motion.eased(max(0, min(1, (seconds % motion.POINTING / motion.POINTING - 0.2) / 0.55)))
    if seconds >= 2 * motion.POINTING:
        along = 0
    x, y = between(start, end, along)
    for step in range(1, 12 if math.dist(start, end) > 100 else 0):
        dot = around(between(start, end, step / 12), 14)
        if not dot.overlap(keep_clear):
            canvas.plate(dot, GOLD, 7, INK, 2)
    canvas.picture("pointer", Box(x - 32, y - 4, 88, 88))
