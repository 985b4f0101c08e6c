"""Drawing the parts of the table. Nothing here changes anything."""

import math
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from gofish._language import Plural, _, ngettext
from gofish._rules.cards import Rank
from gofish._rules.seats import Seat
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import CENTRE, LEFT, Canvas, reused
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Point, around, between
from gofish._ui.table import motion
from gofish._ui.table.layout import Layout, Panel
from gofish._ui.table.piles import Piles, is_carried, is_lifted
from gofish._ui.table.poses import POND_PLACES, grid_poses, hidden_hand_poses
from gofish._ui.table.sprites import Sprite
from gofish._ui.table.state import TableState
from gofish._ui.table.table import Table
from gofish._ui.theme import (
    BUTTON,
    CLEAR,
    CORAL,
    CREAM,
    GOLD,
    INK,
    MINT,
    MIST,
    PLATE,
    SHADE,
    SHEET,
    SOLID,
    Colour,
)
from gofish._words import phrases
from gofish._words.phrases import Line

_RIPPLE_STEPS = 14
_LEFT = Plural("{count} left", "{count} left")


def pond(canvas: Canvas, piles: Piles, *, is_wanted: bool) -> None:
    box = piles.layout.pond
    canvas.picture(Art.POND, box)
    if is_wanted:
        oval = f'cx="{box.w / 2}" cy="{box.h / 2}" rx="{box.w / 2 - 6}" ry="{box.h / 2 - 6}"'
        canvas.shape(f'<ellipse {oval} fill="none" {paint("stroke", GOLD)} stroke-width="7"/>', box)
    for sprite in piles.pond[-POND_PLACES:]:
        sprite.draw(canvas)
    pond_count(canvas, box, len(piles.pond))


def pond_count(canvas: Canvas, pond: Box, left: int) -> None:
    canvas.plate(box := around((pond.centre[0], pond.bottom - 20), 116, 32), SOLID)
    canvas.text(_LEFT.of(left) if left else _("Empty"), box.grown(-8, -1), 19, heading=True)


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


class SeatLook(NamedTuple):
    """All that a seat's panel shows, so that a frame in which none of it changes reuses the last."""

    seat: Seat
    cards: int | None  # None once it is out
    books: int
    book_size: int
    ring: Colour | None
    edge: Colour | None
    is_lit: bool
    has_the_hand: bool
    is_here: bool


def seat_looks(table: Table, targets: list[int], aimed: int | None) -> Iterator[SeatLook]:
    view, piles = table.viewer.shown, table.state.piles
    is_shared = table.viewer.lineup.sole_person is None
    for number, seat in enumerate(table.seats):
        is_due = number == view.turn
        # Whoever holds the hand in a shared game is marked beside it, not in the ring.
        has_the_hand = number == piles.looker and is_shared
        is_lit = number == aimed or (is_due and not has_the_hand)
        yield SeatLook(
            seat,
            None if number in table.state.out else len(piles.hands[number]),
            len(piles.books[number]),
            view.rules.book_size,
            (GOLD if number == view.seat else CREAM) if is_due else None,
            GOLD if number in targets else CREAM if is_lit else None,
            is_lit,
            has_the_hand,
            number in table.lobby.here,
        )


def seats(canvas: Canvas, table: Table, targets: list[int], aimed: int | None) -> None:
    piles = table.state.piles
    for panel, look in zip(piles.layout.panels, seat_looks(table, targets, aimed), strict=True):
        seat_panel(canvas, panel, look)
    if table.viewer.lineup.sole_person is None and piles.looker is not None:
        _owner(canvas, table.seats[piles.looker], piles.layout.home)


@reused
def seat_panel(canvas: Canvas, panel: Panel, look: SeatLook) -> None:
    seat = look.seat
    canvas.plate(panel.box, BUTTON if look.is_lit else PLATE, 24)
    if look.edge:
        canvas.outline(panel.box, look.edge, 24, 6 if look.is_lit else 3)
    canvas.avatar(seat.avatar, panel.avatar, look.ring)
    if look.cards is None:
        canvas.plate(panel.avatar, SHADE, 60)
    if look.has_the_hand:
        canvas.picture(Icon.EYE, panel.fan.part(14, 8, 44, 44), MIST)
    canvas.text(seat.name, panel.name, 26, align=LEFT, heading=True)
    cards = _("Out") if look.cards is None else phrases.CARDS.of(look.cards)
    status = f"{phrases.level_name(seat.level)} · {cards}" if seat.level else cards
    if seat.phone:
        is_here = look.is_here
        status = status if is_here else _("Away · {cards}").format(cards=cards)
        badge = around((panel.avatar.right - 8, panel.avatar.bottom - 10), 30)
        canvas.plate(badge, BUTTON if is_here else CORAL, 15, SOLID, 2)
        canvas.picture(Icon.PHONE if is_here else Icon.CLOSE, badge.grown(-7), CREAM if is_here else INK)
    _counts(canvas, panel, status, look.books, look.book_size)


def _counts(canvas: Canvas, panel: Panel, status: str, books: int, book_size: int) -> None:
    if (score := panel.score) is None:
        canvas.text(phrases.books(books, book_size), panel.status, 22, MIST, LEFT, heading=True)
        return
    canvas.text(status, panel.status, 18, MIST, LEFT)
    figure = score._replace(h=score.h * 0.66)
    canvas.text(str(books), figure, 32, heading=True)
    word = ngettext("pair", "pairs", books) if book_size == 2 else ngettext("book", "books", books)
    canvas.text(word, score.part(0, figure.h - 2, score.w, score.h - figure.h), 15, MIST)


def _owner(canvas: Canvas, seat: Seat, box: Box) -> None:
    canvas.plate(box, BUTTON, 24, CREAM, 6)
    canvas.avatar(seat.avatar, around((box.centre[0], box.y + 68), 104), GOLD)
    canvas.text(seat.name, box.part(10, 128, box.w - 20, 50), 28, heading=True)


def resting_cards(canvas: Canvas, table: Table, *, hidden: bool) -> None:
    """`hidden` shows of the looker's hand only its size, for a menu that anybody might walk up to."""
    state, piles, held = table.state, table.state.piles, table.state.selection
    for seat, panel in enumerate(piles.layout.panels):
        if hidden and seat == piles.looker:
            for pose in hidden_hand_poses(piles.layout.hand, len(piles.hand)):
                canvas.card(None, pose)
        else:
            for sprite in piles.hands[seat]:
                if hidden:
                    canvas.card(None, sprite.goal)
                elif not (sprite.is_flying or is_carried(sprite, held)):
                    sprite.draw(canvas, glows=is_lifted(sprite, held))
        books = (table.viewer.room if hidden else table.viewer.shown).books[seat]
        for book, rank in zip(piles.books[seat], books, strict=False):
            if len(book) == 1:
                _book(canvas, book[0][0], rank)
        if state.marks and seat != piles.looker and piles.hands[seat]:
            marks = grid_poses(panel.fan, len(state.marks[seat]), 1, 44)
            for known, pose in zip(state.marks[seat], marks, strict=True):
                canvas.plate(around(pose[:2], pose.width + 3), SOLID, 44)
                canvas.token(known, around(pose[:2], pose.width - 1))
    if (
        held.rank
        and held.carried
        and not hidden
        and (gap := [pose.box for pose in piles.resting_places(held.rank)])
    ):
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
            canvas.picture(Icon.STAR, badge.grown(-badge.w / 6), MINT)


def _burst(canvas: Canvas, centre: Point) -> None:
    turns = [(number * math.tau / 28, 96 if number % 2 else 128) for number in range(28)]
    points = " ".join(f"{150 + r * math.cos(turn):.0f},{150 + r * math.sin(turn):.0f}" for turn, r in turns)
    edge = f'{paint("stroke", CREAM)} stroke-width="6" stroke-linejoin="round"'
    canvas.shape(f'<polygon points="{points}" {paint("fill", MINT)} {edge}/>', around(centre, 300))


def flying_cards(canvas: Canvas, state: TableState) -> None:
    piles, held = state.piles, state.selection
    if state.is_lucky and piles.held_up and not piles.held_up[0][0].is_moving:
        _burst(canvas, piles.held_up[0][0].goal[:2])
    landing = [sprite for book in chain(*piles.books) if len(book) > 1 for sprite, _face in book]
    loose = [sprite for sprite in chain(*piles.hands) if sprite.is_flying or is_carried(sprite, held)]
    for sprite in (*landing, *loose, *(sprite for sprite, _face in piles.held_up)):
        sprite.draw(canvas, glows=is_lifted(sprite, held))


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


def pointer(canvas: Canvas, start: Point, end: Point, seconds: float, keep_clear: Box) -> None:
    """The pointing hand presses at one point and carries across to another."""
    along = motion.eased(max(0, min(1, (seconds % motion.POINTING / motion.POINTING - 0.2) / 0.55)))
    if seconds >= 2 * motion.POINTING:
        along = 0
    x, y = between(start, end, along)
    for step in range(1, 12 if math.dist(start, end) > 100 else 0):
        dot = around(between(start, end, step / 12), 14)
        if not dot.overlap(keep_clear):
            canvas.plate(dot, GOLD, 7, INK, 2)
    canvas.picture(Art.POINTER, Box(x - 32, y - 4, 88, 88))
