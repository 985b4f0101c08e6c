"""Drawing the seats: each figure behind its ledge, with its books and the memory helper's marks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gofish._base.faces import Eyes, Mood
from gofish._base.language import _
from gofish._rules.cards import CARDS, Rank
from gofish._rules.deck import CREATURES
from gofish._rules.seats import Avatar, Seat
from gofish._text import phrases
from gofish._ui.drawing.canvas import Canvas, reused
from gofish._ui.drawing.pictures import Art, Icon
from gofish._ui.geometry import Box, Pose, around
from gofish._ui.table import motion
from gofish._ui.table.layout import Panel
from gofish._ui.table.poses import book_boxes, fan_poses, stack_boxes, stacks
from gofish._ui.table.table import Table
from gofish._ui.theme import BUTTON, CORAL, CREAM, GOLD, INK, MINT, MIST, SOLID, Colour
from gofish.ai._coach import Mark

_HOPS = {Mood.PLEASED: 6, Mood.CHEERING: 10, Mood.CAUGHT_OUT: -7, Mood.TEASING: 4}  # units up
_DIMMED = (9, 48, 72, 130)
_GLANCE = 40  # units aside, beyond which a face turns its eyes


class Front(NamedTuple):
    """All that is in front of a seat's cards, so that a frame in which none of it changes reuses the last."""

    seat: Seat
    cards: int | None  # None once it is out
    books: tuple[Rank | None, ...]
    landed: int  # of those books
    book_size: int
    marks: tuple[Mark, ...]
    edge: Colour | None
    fan_size: int  # 0 if its cards are at the foot
    badge: Icon | None = None
    is_here: bool = True
    is_being_dealt: bool = False  # and so has no counts yet
    shows_counts: bool = True
    cheers: bool = False


def figures(canvas: Canvas, table: Table, aimed: int | None) -> None:
    """What is behind the cards. A light falls on the seat whose turn it is, or on one about to be asked."""
    view, panels = table.viewer.shown, table.state.piles.layout.panels
    if (lit := table.spotlit if aimed is None else aimed) is not None:
        canvas.halo(panels[lit].figure, GOLD if lit in (aimed, view.seat) else CREAM)
    for number, (seat, panel) in enumerate(zip(table.seats, panels, strict=True)):
        mood, box = mood_of(table, number), panel.figure
        reaction = table.state.reactions.get(number)
        if reaction and reaction.age < motion.HOP and not table.state.piles.is_calm:
            box = box._replace(y=box.y - _HOPS.get(mood, 0) * math.sin(math.pi * reaction.age / motion.HOP))
        canvas.figure(seat.avatar, box, _eyes(table, number, mood, aimed), mood.mouth)


def mood_of(table: Table, seat: int) -> Mood:
    if reaction := table.state.reactions.get(seat):
        return reaction.mood
    is_thinking = table.viewer.looker != seat == table.viewer.room.turn == table.spotlit
    return Mood.THINKING if is_thinking else Mood.REST


def _eyes(table: Table, seat: int, mood: Mood, aimed: int | None) -> Eyes:
    if mood.eyes in (Eyes.OPEN, Eyes.UP) and table.services.sea.is_blinking(seat):
        return Eyes.SHUT
    speaker, spoken_to = table.state.talking
    watched = spoken_to if seat == speaker else speaker
    if mood.eyes is not Eyes.OPEN or watched is None or seat == aimed:
        return mood.eyes
    panels = table.state.piles.layout.panels
    aside = panels[watched].figure.centre[0] - panels[seat].figure.centre[0]
    return Eyes.OPEN if abs(aside) < _GLANCE else Eyes.RIGHT if aside > 0 else Eyes.LEFT


def front_of(table: Table, number: int, targets: list[int], *, hidden: bool = False) -> Front:
    state, view = table.state, table.viewer.room if hidden else table.viewer.shown
    piles, is_looker = state.piles, number == state.piles.looker
    is_due = number == table.spotlit and not targets
    # Whoever holds the hand in a shared game is marked, as their cards are not with them.
    badge = (
        Icon.EYE
        if is_looker and table.viewer.lineup.sole_person is None
        else Icon.HOOK
        if is_due and number == view.turn
        else None
    )
    return Front(
        table.seats[number],
        None if number in state.out else 0 if piles.room_for else len(piles.hands[number]),
        view.books[number],
        sum(len(book) == 1 for book in piles.books[number]),
        view.rules.book_size,
        tuple(state.marks[number]) if state.marks and not is_looker and piles.hands[number] else (),
        GOLD if number in targets or (is_due and is_looker) else CREAM if is_due else None,
        badge=badge,
        is_here=number in table.viewer.phones_here,
        is_being_dealt=bool(piles.room_for),
        shows_counts=not table.in_pictures,
        fan_size=0 if is_looker else piles.fan_size(number),
        cheers=mood_of(table, number) is Mood.CHEERING,
    )


@reused
def front(canvas: Canvas, panel: Panel, facts: Front) -> None:
    seat, ledge, zoom = facts.seat, panel.ledge, panel.zoom
    if facts.edge:
        canvas.plate(ledge.part(-2, 1, ledge.w + 4, ledge.h + 3), facts.edge, 20 * zoom)
    canvas.stretched(Art.LEDGE, ledge)
    _hands(canvas, seat.avatar, panel, facts)
    _plaque(canvas, panel.plaque, facts, zoom)
    if facts.badge:
        canvas.plate(
            badge := around((ledge.x + 17 * zoom, ledge.y + 14 / zoom), 34 * zoom),
            facts.edge or MIST,
            40,
            SOLID,
            2,
        )
        canvas.picture(facts.badge, badge.grown(-7 * zoom), INK)
    if seat.phone:
        is_here, badge = facts.is_here, around((ledge.right - 17, ledge.y + 14 / zoom), 32)
        canvas.plate(badge, BUTTON if is_here else CORAL, 16, SOLID, 2)
        canvas.picture(Icon.PHONE if is_here else Icon.CLOSE, badge.grown(-7), CREAM if is_here else INK)
    _books(canvas, panel, facts)
    is_wide = any(not canvas.deck.set_of(mark.rank).has_a_token for mark in facts.marks)
    places = stack_boxes(
        panel.marks, len(facts.marks), 100 if is_wide else 50, cards=False, shape=0.44 if is_wide else 1
    )
    for mark, box in zip(facts.marks, places, strict=True):
        canvas.tile(mark.rank, box, MINT if mark.held else None)
        if not mark.held:
            canvas.plate(box, _DIMMED, box.h / 6)
            canvas.tick_or_cross(
                (box.right - box.h * 0.24, box.bottom - box.h * 0.24), box.h * 0.5, is_a_tick=False
            )
        if mark.held > 1 and facts.shows_counts:
            canvas.badge(mark.held, (box.right - 14, box.bottom - 5))


def _hands(canvas: Canvas, avatar: Avatar, panel: Panel, facts: Front) -> None:
    figure = panel.figure
    if facts.cheers:
        canvas.hands(avatar, figure, figure.w * 0.42, figure.y + figure.h * 0.6)
    elif facts.fan_size:
        first = fan_poses(panel.fan, facts.fan_size)[0]
        reach = min(figure.w * 0.44, figure.centre[0] - first.x + first.width * 0.5)
        canvas.hands(avatar, figure, reach, panel.ledge.y + 8 - figure.w * 0.06)
    else:
        canvas.hands(avatar, figure, figure.w * 0.3, panel.ledge.y + 10 - figure.w * 0.06)


def _plaque(canvas: Canvas, box: Box, facts: Front, zoom: float) -> None:
    name = facts.seat.name
    if not facts.shows_counts:
        canvas.text(name, box, 25 * zoom, heading=True)
        return
    cards = _("Out") if facts.cards is None else CARDS.of(facts.cards)
    if facts.seat.phone and not facts.is_here:
        cards = _("Away")
    canvas.text(name, box.part(0, -1, box.w, 25 * zoom), 21 * zoom, heading=True)
    status = f"{cards} · {phrases.books(len(facts.books), facts.book_size)}"
    if zoom > 1 and canvas.measure(status, 12 * zoom) > box.w:
        status = cards  # smaller could not be read from the sofa, and the books can be counted by eye
    canvas.text(
        "" if facts.is_being_dealt else status, box.part(0, 25 * zoom, box.w, 19 * zoom), 15 * zoom, MIST
    )


def _books(canvas: Canvas, panel: Panel, facts: Front) -> None:
    places = stacks(facts.books, apart=not facts.shows_counts)
    landed: Sequence[int] = places[: facts.landed]
    for place, box in enumerate(book_boxes(panel, len(set(places)))):
        if place not in landed:
            continue
        rank, step = facts.books[places.index(place)], max(2, box.w / 16)
        if not facts.shows_counts:
            _caught(canvas, rank, box)
            continue
        canvas.plate(box.part(step, step, box.w, box.h), MIST, box.w / 8)
        if box.h > box.w:
            canvas.card(rank, Pose(*box.centre, box.w))
        else:
            canvas.tile(rank, box)
        if landed.count(place) > 1:
            canvas.badge(landed.count(place), (box.right - 14, box.bottom - 5))


def _caught(canvas: Canvas, rank: Rank | None, box: Box) -> None:
    """A child's laid pair is two creatures in a bubble. As a card it would look like part of the hand."""
    canvas.plate(bubble := around(box.centre, box.w), MIST if rank else BUTTON, box.w, CREAM, 2)
    if rank is None:
        canvas.picture(Icon.STAR, bubble.grown(-box.w * 0.24), CREAM)
        return
    if (creature := canvas.deck.set_of(rank).creature) is None:
        canvas.token(rank, bubble)
        return
    for side in (-1, 1):
        place = around(
            (box.centre[0] + side * box.w * 0.15, box.centre[1] + side * box.w * 0.12), box.w * 0.58
        )
        canvas.picture(CREATURES[creature], place)
