"""What the table puts in the queue for drawing ahead."""

from collections.abc import Iterator
from itertools import cycle

from gofish._base.faces import Eyes, Mouth
from gofish._rules.events import Dealt
from gofish._rules.view import askable, held_ranks
from gofish._text.phrases import Line
from gofish._ui.drawing import cards
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.cards import Face
from gofish._ui.table import painting, seats
from gofish._ui.table.poses import HAND_CARD, fan_poses
from gofish._ui.table.table import Table
from gofish._ui.theme import GOLD


def the_deal(table: Table) -> None:
    """Nothing moves during the shuffle, which leaves time to draw the cards that are about to fly."""
    for panel in table.state.piles.layout.panels:
        _card(table, None, fan_poses(panel.fan, 1)[0].width)
    dealt = [
        event for event in (*table.viewer.shown.history, *table.viewer.to_come) if isinstance(event, Dealt)
    ]
    if table.state.piles.layout.hand.w:
        for event in dealt:
            _card(table, event.card, HAND_CARD)
    table.services.ahead.add(_fans, _fans(table))
    table.services.ahead.add(_pond_counts, _pond_counts(table, len(dealt)))


def turning_cards(table: Table) -> None:
    """A card's face is drawn while its back is still showing."""
    for sprite in table.state.piles.sprites():
        if sprite.is_about_to_turn:
            _card(table, sprite.face, sprite.drawn_at)


def a_press(table: Table) -> None:
    """While a person thinks, draw out of sight what their first press will need."""
    table.services.ahead.add(_faces, _faces(table))
    table.services.ahead.add(a_press, _press(table))


def _canvas(table: Table) -> Canvas:
    return table.services.new_canvas(None, table.viewer.lineup.deck)


def _card(table: Table, face: Face, width: float) -> None:
    def job() -> Iterator[None]:
        yield from cards.in_parts(_canvas(table).look(face, width))

    table.services.ahead.add((face, width), job())


def _fans(table: Table) -> Iterator[None]:
    piles = table.state.piles
    fans = (panel.fan for seat, panel in enumerate(piles.layout.panels) if seat != piles.looker)
    poses = {pose[2:]: pose for fan in fans for pose in fan_poses(fan, piles.room_for)}
    for pose in poses.values():
        _canvas(table).card(None, pose)
        yield


def _faces(table: Table) -> Iterator[None]:
    for seat, panel in zip(table.seats, table.state.piles.layout.panels, strict=True):
        for eyes, mouth in zip(Eyes, cycle(Mouth), strict=False):
            _canvas(table).figure(seat.avatar, panel.figure, eyes, mouth)
            yield


def _pond_counts(table: Table, dealt: int) -> Iterator[None]:
    piles = table.state.piles
    for left in reversed(range(len(piles.pond))[-dealt:]):
        painting.pond_count(_canvas(table), piles.layout.pond, left, piles.layout.zoom)
        yield


def _press(table: Table) -> Iterator[None]:
    piles, view = table.state.piles, table.viewer.shown
    targets = askable(view)
    for seat in targets:
        _canvas(table).halo(piles.layout.panels[seat].figure, GOLD)
        yield
        seats.front(_canvas(table), piles.layout.panels[seat], seats.front_of(table, seat, targets))
        yield
    for pose in {pose.angle: pose for pose in piles.resting_hand}.values():
        _canvas(table).glow(pose)
        yield
    for rank in held_ranks(view):
        painting.prompt_line(_canvas(table), piles.layout, Line("?", rank), is_yours=True, has_button=False)
        yield
