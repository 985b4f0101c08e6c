"""The table. Input becomes an intent, the controller's steps go to the director, and the state is painted."""

from collections.abc import Callable, Hashable
from functools import partial

from gofish._base.language import _
from gofish._controller import timing
from gofish._controller.commands import Do, GiveAnswer, HearAgain
from gofish._controller.hot_seat import Due
from gofish._controller.viewer import Viewer
from gofish._rules.events import HandedOver
from gofish._rules.seats import Avatar
from gofish._rules.view import askable
from gofish._text.variants import rules_label
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.drawing.pictures import Icon
from gofish._ui.geometry import Box, Point
from gofish._ui.kit.proof import paint_proof
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.widgets import Button, Widget
from gofish._ui.system.inputs import Input, Key, Press, is_hasty
from gofish._ui.system.keyboard import CONFIRM, KeyName
from gofish._ui.table import motion, narrator, painting, recaps, seats
from gofish._ui.table.apply import apply, notice_input
from gofish._ui.table.bubbles import bubble
from gofish._ui.table.director import Director
from gofish._ui.table.interpret import Act, Intent, Page, card_to_say, interpret
from gofish._ui.table.prompting import current_prompt
from gofish._ui.table.selection import Selection
from gofish._ui.table.table import Table

_LEFT_OVER_KEYS = 6.0  # seconds
_GOAL_ROOM = 150  # units that the bar takes from the log, to show the goal of a star
_QUIET = 20.0  # seconds between the sounds of a home
_WITH_THE_CARDS = (Due.ASK, Due.FISH, Due.ANSWER, Due.MATCH)


class TableScreen(Screen[Page]):
    """The keys belong to the cards until Tab moves the focus to a button."""

    is_alive = True

    def __init__(self, services: Services, viewer: Viewer, home: Avatar | None = None) -> None:
        super().__init__(services)
        self.table = Table(services, viewer, self.send)
        self.state = self.table.state
        self.director = Director(self.table)
        self._rules_label = rules_label(viewer.lineup)
        self._home, self._quiet_for, self._heard_at = home, _QUIET, -1
        self.deck = viewer.deck_for(None)
        self._run_began_over_a_hand = False

    @property
    def holds_the_sea(self) -> bool:
        return self.state.selection.drag is not None or self.table.viewer.room.turn is None

    @property
    def idle_motion(self) -> Hashable:
        return tuple(map(self.services.sea.is_blinking, range(len(self.table.seats))))

    def came_to_top(self) -> None:
        self.focus = None
        self.director.resume()
        super().came_to_top()

    def left_the_top(self) -> None:
        self.director.let_go()

    def resized(self) -> None:
        self.director.refit()

    def reworded(self) -> None:
        self._rules_label = rules_label(self.table.viewer.lineup)
        self.director.reword()

    def update(self, seconds: float) -> bool:
        self.deck = self.table.viewer.deck_for(None)
        if self.table.viewer.fault:
            self.give("bot")
        self._quiet_for += seconds
        # A home is heard only while the game moves, so a table that has been left is silent.
        if self._heard_at != (place := self.table.viewer.place):
            self._heard_at = place
            if self._home and self._quiet_for >= _QUIET and not self.table.viewer.is_by_ear:
                self._quiet_for = 0
                self.services.audio.play_from(self._home)
        return False

    def read_out(self) -> None:
        if self.table.viewer.place:
            narrator.read_table(self.table)

    def focused(self) -> Widget | None:
        """Go fish! and the cover's button have the focus without being given it."""
        widgets = self.widgets()
        says_go_fish = self.table.waiting is Due.ANSWER and not self.state.selection.rank
        usual = widgets[0] if self.table.waiting is Due.COVER or says_go_fish else None
        return next((widget for widget in widgets if widget.id == self.focus), usual)

    def handle(self, event: Input) -> bool:
        table = self.table
        if self._is_left_over(event):
            return True
        if isinstance(event, Press | Key):
            notice_input(self.table)
        held = self.state.selection
        if not self._goes_to_a_button(event) and (intent := interpret(self.table, event)) is not None:
            self._apply(intent)
            if table.teaches and (card := card_to_say(table, held, event)):
                narrator.say_a_card(table, card)
        return True

    def widgets(self) -> list[Widget]:
        layout = self.state.piles.layout
        hint, log, menu = layout.buttons
        if self.table.in_pictures:
            return [
                *filter(None, [self._prompt_button(), self._again_button()]),
                *self._buttons_for_a_child(),
            ]
        rules = layout.rules
        if not self.settings.show_log:
            rules, hint = rules._replace(x=rules.x + log.x - hint.x), log
        lineup, goal = self.table.viewer.lineup, self.table.viewer.goal
        label = goal or self._rules_label
        if goal:
            rules = rules._replace(x=rules.x - _GOAL_ROOM, w=rules.w + _GOAL_ROOM)
        buttons = [
            self._prompt_button(),
            self._again_button(),
            Button("how to play", label, rules, self._intend("how to play"), size=19),
            Button(Act.HINT, _("Hint"), hint, self._intend(Act.HINT), Icon.HINT, size=20)
            if lineup.at_the_computer or not lineup.on_phones
            else Button("phones", _("Phones"), hint, self._intend("phones"), Icon.PHONE, size=20),
            Button("log", _("Log"), log, self._intend("log"), Icon.LOG, size=20) if hint != log else None,
            Button("menu", _("Menu"), menu, self._intend("menu"), Icon.MENU, size=20),
        ]
        if lineup.phones and (lineup.at_the_computer or not lineup.on_phones):
            # A latecomer's way to the picture.
            way, rules = (
                rules._replace(x=rules.right - rules.h, w=rules.h),
                rules._replace(w=rules.w - rules.h - 8),
            )
            buttons[2] = Button("how to play", label, rules, self._intend("how to play"), size=19)
            buttons.append(
                Button("phones", _("Phones"), way, self._intend("phones"), Icon.PHONE, captioned=False)
            )
        return [button for button in buttons if button]

    def draw(self, canvas: Canvas) -> None:
        table, state, layout = self.table, self.state, self.state.piles.layout
        # Anybody might walk up to a menu.
        is_hidden = not self.is_on_top and table.viewer.sharing.has_cover
        targets, looker = table.targets, state.piles.looker
        seats.figures(canvas, table, table.aimed)
        painting.middle(canvas, table, self._home)
        if table.shows_log:
            room = min(
                layout.log.w, layout.rules.x - layout.log.x - 12 - _GOAL_ROOM * bool(table.viewer.lineup.star)
            )
            painting.log(canvas, layout.log._replace(w=room), state.log, layout.zoom)
        if table.viewer.lineup.sole_person is None and looker is not None:
            painting.owner(canvas, table.seats[looker], layout.home)
        painting.resting_cards(canvas, table, hidden=is_hidden)
        for number, panel in enumerate(layout.panels):
            seats.front(canvas, panel, seats.front_of(table, number, targets, hidden=is_hidden))
        if not state.piles.is_calm:
            painting.ripple(canvas, state)
        bubbles, team = dict(state.bubbles), table.viewer.lineup.team
        if team is not None and (state.bubbles_are_old or team not in bubbles):
            bubbles.pop(team, None)  # another member has taken the speaker's place
            painting.team(canvas, table, team)
        if (ask := table.question) and looker != ask.seat:
            painting.question(canvas, table, ask, timing.MOVE if state.question is None else state.question)
        for speaker, said in bubbles.items():
            bubble(canvas, table, speaker, said)
        if state.recap and (seat := table.viewer.next_looker) is not None:
            recaps.cover(canvas, table, seat, state.recap)
        if state.says_look_away:
            recaps.look_away(canvas, table)
        if state.retelling:
            recaps.retelling(canvas, table, state.retelling)
        if state.proof and state.remark and self.is_on_top:
            paint_proof(
                canvas, state.proof, table.seats, (layout.pond.centre[0], layout.prompt.y - 48), canvas.bounds
            )
        # The hand goes under the prompt and the buttons, so that it never covers the words that it explains.
        if table.waiting is not Due.ANSWER:
            self._point(canvas)
        if self.is_on_top and not (state.retelling or state.says_look_away):
            has_button = self._again_button() is not None or (
                table.waiting not in (Due.COVER, Due.ANSWER) and self._prompt_button() is not None
            )
            is_yours = table.waiting in _WITH_THE_CARDS
            painting.prompt_line(
                canvas, layout, current_prompt(table), is_yours=is_yours, has_button=has_button
            )
        self.draw_widgets(canvas)
        if table.waiting is Due.ANSWER:  # Go fish! is large enough to hide it
            self._point(canvas)
        if not is_hidden:
            painting.flying_cards(canvas, state)

    def _is_left_over(self, event: Input) -> bool:
        """A run of keys that began over the last hand is probably its owner's, so the cover waits longer."""
        table = self.table
        if isinstance(event, Press | Key) and event.gap >= motion.DELIBERATE:
            self._run_began_over_a_hand = table.viewer.looker is not None
        if table.waiting is not Due.COVER:
            return False
        is_theirs = isinstance(event, Key) and event.name in CONFIRM and self._run_began_over_a_hand
        is_theirs &= table.viewer.waited < _LEFT_OVER_KEYS
        return is_theirs or is_hasty(event, table.viewer.waited, motion.DELIBERATE)

    def _point(self, canvas: Canvas) -> None:
        state = self.state
        if self.table.waiting and state.pointing is not None and self.is_on_top:
            seconds = 0 if state.piles.is_calm else state.pointing
            side = 56 if state.piles.has_two_rows else 88
            painting.pointer(canvas, *self._way_to_point(), seconds, state.piles.layout.prompt, side)

    def _apply(self, intent: Intent) -> None:
        if isinstance(intent, str):
            self.give(intent)
        else:
            apply(intent, self.table)

    def _intend(self, intent: Intent) -> Callable[[], None]:
        return partial(self._apply, intent)

    def _goes_to_a_button(self, event: Input) -> bool:
        if isinstance(event, Key):
            if event.name in (KeyName.TAB, KeyName.BACK_TAB):
                if self.table.waiting is Due.ANSWER:
                    self.director.let_go()  # Enter is about to be a button's
                return super().handle(event)
            # With no button chosen, Enter at an answer is the cards', which ignore a doubled one.
            is_the_cards = self.table.waiting is Due.ANSWER and self.focus is None
            taken = event.name in CONFIRM and not is_the_cards and super().handle(event)
        else:
            taken = not self.state.selection.drag and super().handle(event)
        self.focus = None
        return taken

    def _buttons_for_a_child(self) -> list[Widget]:
        _first, hint, pause = (
            box._replace(x=box.right - 76, w=76, h=56) for box in self.state.piles.layout.buttons
        )
        hint = hint._replace(x=pause.x - 88)
        buttons: list[Widget] = [
            Button(Act.HINT, _("Hint"), hint, self._intend(Act.HINT), Icon.HINT, size=30, captioned=False),
            Button("menu", _("Menu"), pause, self._intend("menu"), Icon.PAUSE, size=28, captioned=False),
        ]
        lineup = self.table.viewer.lineup
        way = hint._replace(x=hint.x - 88) if lineup.at_the_computer else hint
        phones = Button(
            "phones", _("Phones"), way, self._intend("phones"), Icon.PHONE, size=28, captioned=False
        )
        return (buttons if lineup.at_the_computer else buttons[1:]) + [phones] * bool(lineup.phones)

    def _again_button(self) -> Button | None:
        if not (self.table.viewer.is_by_ear and self.table.waiting is Due.ANSWER):
            return None
        box, again = self.state.piles.layout.prompt_and_button[1], HearAgain(self.table.viewer.place)
        return Button("again", _("Say it again"), box, self._intend(again), Icon.SOUND, size=22)

    def _prompt_button(self) -> Button | None:
        box, proceed = self.state.piles.layout.prompt_and_button[1], self._intend(Act.PROCEED)
        if self.table.waiting is Due.COVER:
            return Button(Due.COVER, _("Show my cards"), self._big_button, proceed, Icon.EYE, primary=True)
        if self.table.waiting is Due.ANSWER:
            go_fish = self._intend(GiveAnswer(None, self.table.viewer.place))
            return Button(
                Due.ANSWER, _("Go fish!"), self._big_button, go_fish, Icon.HOOK, primary=True, size=50
            )
        if (
            self.table.waiting is Due.PHONE_ASK
            and self.table.viewer.room.turn not in self.table.viewer.phones_here
        ):
            return Button("away", _("Phones"), box, self._intend("phones"), Icon.PHONE, size=20)
        if self.table.viewer.tip and not self.table.in_pictures:
            return Button(
                Act.SKIP_TIPS, _("Skip the tips"), box, self._intend(Act.SKIP_TIPS), Icon.SKIP, size=20
            )
        if self.table.viewer.only_computers_left:
            return Button(
                "results", _("Skip to the result"), box, self.sending(Do.FINISH), Icon.SKIP, size=20
            )
        return None

    @property
    def _big_button(self) -> Box:
        layout = self.state.piles.layout
        return layout.go_fish_button if self.table.waiting is Due.ANSWER else layout.cover_button

    def _way_to_point(self) -> tuple[Point, Point]:
        piles, held = self.state.piles, self.state.selection
        if self.table.waiting is Due.ANSWER and isinstance(gift := self.table.viewer.upcoming, HandedOver):
            x, y = piles.place_to_point(Selection(gift.rank))
            return (x, y), (x, y + 8)
        if self.table.waiting is Due.MATCH and (card := self.table.viewer.to_tap):
            x, y = piles.place_to_point(Selection(card.rank, card=card))
            return (x, y), (x, y + 8)
        if self.table.waiting is Due.ANSWER:
            x, y = self._big_button.right - 30, self._big_button.centre[1]
            return (x, y), (x, y + 12)
        if self.table.waiting is Due.ASK:
            x, y = piles.place_to_point(held if held.rank else Selection(piles.ranks[len(piles.ranks) // 2]))
            seat = (
                (self.table.targets or askable(self.table.viewer.shown))[0]
                if held.target is None
                else held.target
            )
            if self.table.viewer.takes_one_tap:
                return (x, y), (x, y + 8)
            return (x, y), piles.layout.panels[seat].fan.centre
        if self.table.waiting is Due.FISH:
            x, y = piles.layout.pond.centre
            return (x, y - 14), (x, y + 16)
        x, y = self._big_button.centre[0], self._big_button.bottom
        return (x, y - 4), (x, y + 16)
