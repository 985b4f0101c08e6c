"""The whole game's log."""

from collections.abc import Sequence

from gofish._base.language import _
from gofish._rules.events import Event
from gofish._text.prompts import Prompt
from gofish._text.story import Story, by_ask
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box
from gofish._ui.kit.paged import PagedScreen
from gofish._ui.kit.screen import sheet
from gofish._ui.kit.services import Services
from gofish._ui.system.inputs import Input, Key
from gofish._ui.system.keyboard import KeyName
from gofish._ui.theme import MIST, WELL


class LogScreen(PagedScreen[None]):
    def __init__(self, services: Services, story: Story, events: Sequence[Event]) -> None:
        self._story, self._asks = story, by_ask(events)[::-1]
        super().__init__(services, per_page=11)
        self.deck = story.naming.deck

    @property
    def count(self) -> int:
        return len(self._asks)

    def paint(self, canvas: Canvas) -> None:
        sheet(canvas, _("The game so far, newest first"))
        for number, box in self.rows():
            canvas.plate(box, WELL, 14)
            canvas.line(self._story.line(self._asks[number]), box.grown(-10, -2), 21)
        if not self._asks:
            canvas.text(self._story.prompt(Prompt.NO_ASKS).text, Box(56, 300, 1008, 100), 24, MIST)
        self.paint_place(canvas)

    def handle(self, event: Input) -> bool:
        return super().handle(Key(KeyName.ESCAPE) if isinstance(event, Key) and event.name == "l" else event)
