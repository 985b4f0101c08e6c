"""Drawing a speech bubble. It stands over its speaker's head."""

from gofish._rules.events import Asked, Denied, HandedOver
from gofish._text.phrases import Line
from gofish._text.prompts import YES, Prompt
from gofish._ui.drawing.art import paint
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, around
from gofish._ui.table import motion
from gofish._ui.table.layout import Panel
from gofish._ui.table.table import Bubble, Table
from gofish._ui.theme import CREAM, GREEN, INK, MIST

_MARGIN = 12
_ICON, _FACE, _TOKEN = 38, 57, 42  # the room that each takes


def bubble(canvas: Canvas, table: Table, seat: int, said: Bubble) -> None:
    event, piles = said.event, table.state.piles
    panel, fill = piles.layout.panels[seat], MIST if table.state.bubbles_are_old else CREAM
    line, left = _words(canvas, table, said)
    line = line if line.rank and canvas.deck.set_of(line.rank).has_a_token else Line(line.text)
    room, speaker, size = panel.bubble, panel.figure.centre[0], 23 * panel.zoom
    zoom = _picture_zoom(panel)
    trim = (left + _MARGIN + (_TOKEN if line.rank else 0)) * zoom
    grown = 1 if piles.is_calm else motion.springy(min(1, said.age / motion.POP))
    width = min(room.w, canvas.measure(line.text, size, heading=True) + trim)
    box = Box(
        max(room.x, min(speaker - width / 2, room.right - width)), room.y + (1 - grown) * 16, width, room.h
    )

    def at(across: float, side: float) -> Box:
        return around(((box.x if across > 0 else box.right) + across * zoom, box.centre[1]), side * zoom)

    tail = around((speaker + (panel.figure.w * 0.26 if width > 190 else 0), box.bottom + 6), 28, 18)
    tail = tail._replace(x=min(tail.x, box.right - 50))
    canvas.shape(f'<polygon points="4,0 4,18 28,0" {paint("fill", fill)}/>', tail)
    canvas.plate(box, fill, 22)
    match event:
        case Asked():
            # The arrow says that this face is being asked, and is not the one speaking.
            canvas.picture(Icon.NEXT, at(15, 16), INK)
            canvas.avatar(table.seats[event.target].avatar, at(41, 38))
        case HandedOver():
            canvas.picture(Icon.CHECK, at(30, 30), GREEN)
        case Denied():
            canvas.picture(Icon.HOOK, at(30, 30), INK)
    canvas.text(line.text, box.part(left * zoom - 2, 0, width - trim + 2, box.h), size, INK, heading=True)
    if line.rank:
        canvas.token(line.rank, at(-28, _TOKEN))


def _picture_zoom(panel: Panel) -> float:
    """Its pictures grow with its words only where there is room for both."""
    return min(panel.zoom, max(1, panel.bubble.w / 290))


def _words(canvas: Canvas, table: Table, said: Bubble) -> tuple[Line, float]:
    """What it says, and how far in that starts."""
    story = table.story
    match event := said.event:
        case Asked() if table.viewer.is_by_ear:
            return story.prompt(Prompt.LISTEN_NAMED, seat=event.target), _MARGIN + _FACE
        case Asked():
            panel = table.state.piles.layout.panels[event.seat]
            room = panel.bubble.w - (2 * _MARGIN + _FACE + _TOKEN) * _picture_zoom(panel)
            # It may take two lines, and a name that is too long for one of them is shortened.
            name = canvas.shortened(story.names[event.target], room - 8, 14 * panel.zoom)
            line = story._replace(names=(name,)).prompt(Prompt.QUESTION, event.rank, 0)
            fits = canvas.measure(line.text, 13 * panel.zoom, heading=True) <= 1.8 * room
            return line if fits else Line(f"{name}?", event.rank), _MARGIN + _FACE
        case HandedOver():
            yes = story.prompt(Prompt.YES_ONE).text if event.count == 1 else YES.of(event.count)
            return Line(said.words or yes, event.rank), _MARGIN + _ICON
        case Denied():
            return Line(said.words) if said.words else story.prompt(Prompt.GO_FISH), _MARGIN + _ICON
    return Line(said.words) if said.words else story.prompt(Prompt.OUT), _MARGIN
