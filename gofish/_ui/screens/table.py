"""The table. It passes input to the asking, time to the director, and the result to the painting."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from gofish._controller.sitting import Due, Sitting
from gofish._rules.view import askable
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.geometry import Box, Point
from gofish._ui.inputs import DOUBLED, Input, Key, Move, Press, is_hasty
from gofish._ui.screen import Screen
from gofish._ui.screens.how_to_play import HowToPlayScreen
from gofish._ui.screens.log import LogScreen
from gofish._ui.screens.pause import PauseScreen
from gofish._ui.table import motion, painting
from gofish._ui.table.asking import Asking
from gofish._ui.table.director import Director
from gofish._ui.table.layout import Layout, table_layout
from gofish._ui.table.narrator import Narrator
from gofish._ui.table.piles import Piles
from gofish._ui.table.prompting import prompt_line, recap
from gofish._ui.table.rehearsal import rehearse
from gofish._ui.table.teacher import Teacher
from gofish._ui.theme import BAND, GOLD
from gofish._ui.widgets import Button, Widget
from gofish._words.story import Line
from gofish._words.variants import rules_label

if TYPE_CHECKING:
    from gofish._ui.app import App

_HANDS_BUSY = (Due.ASK, Due.FISH, Due.GIVE)
_PASSING = {Due.DONE: ("Done", "check"), Due.COVER: ("Show my cards", "eye")}


class TableScreen(Screen):
    """The keys belong to the cards until Tab moves the focus to a button."""

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting = sitting
        self.piles = Piles(sitting.shown, self.layout)
        self._teacher = Teacher(sitting, app.keeper)
        self._narrator = Narrator(sitting, app.keeper, app.audio, app.reader)
        self.director = Director(sitting, self.piles, app.audio, self._narrator, self._teacher)
        self.asking = Asking(sitting, self.piles, self.director, app.audio, app.reader)
        self._due: Due | None = None  # what the person has been told is due
        self._due_at = 0  # how many events had been shown by then
        self._due_for = 0.0
        self._recap: tuple[list[Line], str] = [], ""
        self._rehearsal: Iterator[bool] = iter(())

    @property
    def layout(self) -> Layout:
        return table_layout(self.app.bounds, len(self.sitting.seats), self.sitting.sole_person)

    def came_to_top(self) -> None:
        self.focus = ""
        self.director.refresh()
        if self._due is Due.ASK and self._teacher.is_new("lesson-ask"):
            self._due = None  # the tips have been asked for again, so begin this wait afresh
        super().came_to_top()

    def read_out(self) -> None:
        if self.sitting.shown.history:
            self._narrator.read("t", self.director.scene)

    def focused(self) -> Widget | None:
        return super().focused() if any(widget.identity == self.focus for widget in self.widgets()) else None

    def back(self) -> None:
        self._open(PauseScreen(self.app, self.sitting))

    def widgets(self) -> list[Widget]:
        layout, sitting = self.layout, self.sitting
        hint, log, menu = layout.buttons
        buttons: list[Widget] = [
            Button(
                rules_label(sitting.rules, sitting.little_ones), layout.rules, self._explain_rules, size=17
            ),
            Button("Hint", hint, self.asking.hint, "hint", size=20),
            Button("Menu", menu, self.back, "menu", size=20),
        ]
        if self.app.settings.show_log:
            buttons.insert(2, Button("Log", log, self._open_log, "log", size=20))
        else:
            buttons[0].box, buttons[1].box = layout.rules._replace(x=layout.rules.x + log.x - hint.x), log
        return [button, *buttons] if (button := self._prompt_button()) else buttons

    def update(self, seconds: float) -> bool:
        self._fit()
        moved = self.director.update(seconds)
        self._due_for += seconds
        # At instant speed one wait can follow another of the same kind within a frame.
        has_moved_on = self._due and len(self.sitting.shown.history) != self._due_at
        if self.director.waiting_for != self._due or has_moved_on:
            self._begin(self.director.waiting_for)
            return True
        if self._due is None and len(self.sitting.shown.history) != self._due_at:
            # A refusal made while the table is busy lasts only until the next thing happens.
            self._due_at, self.asking.remark = len(self.sitting.shown.history), None
        was_pointing = self._teacher.is_moving
        if self._due and self._teacher.update(seconds):
            self._nudge()
            return True
        return moved or next(self._rehearsal, False) or (was_pointing and not self.piles.is_calm)

    def handle(self, event: Input) -> bool:
        self._fit()
        due = self._due if self._due == self.director.waiting_for else None
        if isinstance(event, Press | Key):
            self._teacher.noticed_input()
        if due in _PASSING and is_hasty(
            event, self._due_for, motion.DELIBERATE if due is Due.COVER else DOUBLED
        ):
            return True
        remark = self.asking.remark
        if isinstance(event, Key):
            taken = self._table_key(event.name, due)
        else:
            taken = not self.asking.gesture.drag and super().handle(event)
            self.focus = ""
        if not taken and due in _HANDS_BUSY:
            self.asking.handle(event)
        elif not taken and isinstance(event, Move):
            self.asking.gesture.move(event.at)
        elif not taken and due is None and isinstance(event, Press | Key):
            self.director.hurry()
        # A refusal or a hint is words, and a small child needs to be shown.
        if self.sitting.little_ones and self.asking.remark and self.asking.remark is not remark:
            self._nudge()
        return True

    def paint(self, canvas: Canvas) -> None:
        self._fit()
        sitting, piles, layout, scene = self.sitting, self.piles, self.piles.layout, self.director.scene
        painting.pond(canvas, piles, is_wanted=self._due is Due.FISH)
        if scene.is_shuffling:
            painting.expect_the_deal(canvas, layout, sitting.hand_to_come)
        painting.seats(canvas, sitting, piles, scene, self.asking.targets, self.asking.aimed)
        if self.app.settings.show_log:
            painting.log(canvas, layout.log, scene.log)
        painting.resting_cards(canvas, sitting.shown, piles, scene, hidden=self._is_hiding)
        if not piles.is_calm:
            painting.ripple(canvas, layout, scene)
        for seat, bubble in scene.bubbles.items():
            painting.bubble(canvas, bubble, layout.panels[seat], is_calm=piles.is_calm, is_past=scene.is_past)
        if self is self.app.top:
            has_button = self._due is not Due.COVER and self._prompt_button() is not None
            is_yours = self._due in _HANDS_BUSY
            painting.prompt_line(canvas, layout, self._prompt(), is_yours=is_yours, has_button=has_button)
        if self._due is Due.COVER and sitting.next_looker is not None:
            painting.cover(canvas, layout.cover, sitting.seats[sitting.next_looker], self._recap)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        painting.flying_cards(canvas, self.piles, self.director.scene, hidden=self._is_hiding)
        if band := self.asking.gesture.band:
            canvas.band(band, BAND, GOLD)
        if self._due and self._teacher.pointing is not None:
            seconds = 0 if self.piles.is_calm else self._teacher.pointing
            painting.pointer(canvas, *self._way_to_point(), seconds, keep_clear=self.layout.prompt)

    @property
    def _is_hiding(self) -> bool:
        """Anybody might walk up to a menu."""
        return self is not self.app.top and self.sitting.has_cover

    def _fit(self) -> None:
        """After a resize everything is at once where it belongs, and a drag is let go."""
        self.piles.is_calm = self.app.settings.reduced_motion
        if self.piles.layout != self.layout:
            self.piles.layout = self.layout
            if self.asking.gesture.drag:
                self.asking.reset()
            self.piles.settle(0)

    def _begin(self, due: Due | None) -> None:
        sitting, scene = self.sitting, self.director.scene
        if self._due is Due.ASK:
            scene.lesson = ""
            if sitting.upcoming or len(sitting.shown.history) != self._due_at:
                self._teacher.learnt("lesson-ask")
        self._due, self._due_at, self._due_for, self.focus = due, len(sitting.shown.history), 0, ""
        self._rehearsal = (
            rehearse(self.app.new_canvas, sitting, self.piles, scene) if due is Due.ASK else iter(())
        )
        if due is Due.OVER:
            self.app.go.results(sitting.finished)
        elif due:
            self.asking.reset()
            self._teacher.begin_wait(due)
            self._narrator.call(due)
            if due is Due.ASK and self._teacher.is_new("lesson-ask"):
                scene.lesson = "lesson-ask"
                self._narrator.say(scene.lesson)
            if due is Due.COVER and sitting.next_looker is not None:
                self._recap = recap(sitting, sitting.next_looker)
            missed = [line.text for line in self._recap[0]] if due is Due.COVER else []
            self._narrator.announce_wait(due, [f"{self._prompt().text}.", *missed])
            self.focus = _PASSING.get(due, ("",))[0]

    def _nudge(self) -> None:
        if self._due and (clip := self._teacher.nudge(self._due, has_chosen=bool(self.asking.gesture.rank))):
            self.app.audio.hush()
            self._narrator.say(clip)

    def _table_key(self, name: str, due: Due | None) -> bool:
        gesture = self.asking.gesture
        if name == "escape" and (gesture.drag or (gesture.rank and due is Due.ASK)):
            self.asking.reset()
        elif name == "h":
            self.asking.hint()
        elif name == "l" and self.app.settings.show_log:
            self._open_log()
        elif name in ("y", "t", "r"):
            self._narrator.read(name, self.director.scene)
        elif name in ("escape", "tab", "back tab") or (self.focused() and name in ("enter", "space")):
            super().handle(Key(name))
            if name in ("enter", "space"):
                self.focus = ""
        elif due in _PASSING and name in ("enter", "space"):
            self.director.carry_on()
        else:
            self.focus = self.focus if due in _PASSING else ""
            return False
        return True

    def _prompt(self) -> Line:
        return prompt_line(self.sitting, self.director, self.asking, by_keys=self.app.by_keys)

    def _prompt_button(self) -> Button | None:
        box = self.layout.prompt_and_button[1]
        if self._due in _PASSING and self._due == self.director.waiting_for:
            label, icon = _PASSING[self._due]
            return Button(label, self._passing_box, self.director.carry_on, icon, primary=True)
        if self.director.scene.lesson:
            return Button("Skip the tips", box, self._skip_tips, "skip", size=20)
        if self.sitting.only_computers_left:
            return Button("Skip to the result", box, self._skip_to_result, "skip", size=20)
        return None

    @property
    def _passing_box(self) -> Box:
        """Done and the cover's button are far apart, so that a run of clicks cannot take both."""
        return self.layout.cover_button if self._due is Due.COVER else self.layout.prompt_and_button[1]

    def _way_to_point(self) -> tuple[Point, Point]:
        layout, piles = self.layout, self.piles
        if self._due in (Due.ASK, Due.GIVE):
            rank = self.asking.gesture.rank or piles.ranks[len(piles.ranks) // 2]
            card = piles.resting_places(rank)[-1]
            seat = self.asking.gesture.target
            seat = (self.asking.targets or askable(self.sitting.shown))[0] if seat is None else seat
            return (card.x, card.y + 10), layout.panels[seat].box.centre
        x, y = layout.pond.centre if self._due is Due.FISH else self._passing_box.centre
        return (x, y + 10), (x, y + 40)

    def _skip_tips(self) -> None:
        self._teacher.skip()
        self.director.scene.lesson = ""
        self.director.hurry()

    def _skip_to_result(self) -> None:
        self.sitting.skip_to_result()
        self.app.go.results(self.sitting.finished)

    def _explain_rules(self) -> None:
        self._open(HowToPlayScreen(self.app, self.sitting.rules, len(self.sitting.seats)))

    def _open_log(self) -> None:
        self._open(LogScreen(self.app, self.director.scene.log))

    def _open(self, screen: Screen) -> None:
        if self._due in _HANDS_BUSY:
            self.asking.reset()
        self.app.push(screen)
