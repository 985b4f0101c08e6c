"""What every part of the table reads. Intents and the director change its state; drawing only reads it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._controller import timing
from gofish._controller.commands import Command
from gofish._controller.hot_seat import Due
from gofish._controller.recap import Brief, Missed
from gofish._controller.viewer import Viewer
from gofish._family.settings import Settings
from gofish._rules.events import Asked, Event
from gofish._rules.seats import Seat
from gofish._rules.view import askable
from gofish._text.phrases import Line
from gofish._text.reasons import Reason
from gofish._text.story import Story
from gofish._ui.geometry import Point, fit_window
from gofish._ui.kit.services import Services
from gofish._ui.table.layout import Layout, shared_layout, table_layout, with_equal_books
from gofish._ui.table.piles import Piles
from gofish._ui.table.selection import Selection
from gofish.ai._coach import Mark


@dataclass
class Bubble:
    event: Event
    words: str = ""  # a character's own, in place of the usual ones
    age: float = 0


@dataclass
class Reaction:
    mood: Mood
    age: float = 0


@dataclass
class Flourish:
    """Behind the cards that are held up."""

    is_lucky: bool  # or else it is for a book
    age: float = 0


class Recap(NamedTuple):
    """What a person missed while their hand was hidden."""

    asks: list[Missed]
    lost: str


@dataclass
class Retelling:
    """The turn that has just ended, for those who were looking away. The asks appear one by one."""

    asks: Sequence[Brief]
    seconds: float  # until the last has appeared
    age: float = 0

    @property
    def step(self) -> float:
        return self.seconds / len(self.asks)


@dataclass
class TableState:
    piles: Piles  # every card's sprite
    selection: Selection = field(default_factory=Selection)
    remark: Line | None = None  # a refusal or a hint, until the next press, key or event
    proof: Reason | None = None  # of a hint that is a sure hit, while that remark is up
    pointing: float | None = None  # seconds since the pointing hand appeared
    bubbles: dict[int, Bubble] = field(default_factory=dict)  # by speaker
    bubbles_are_old: bool = False  # left over from an earlier turn
    out: set[int] = field(default_factory=set)
    reactions: dict[int, Reaction] = field(default_factory=dict)  # by seat
    talking: tuple[int | None, int | None] = (None, None)  # who has the room's eye, and whom they speak to
    flourish: Flourish | None = None
    ripple: Point | None = None  # from the middle of the pond
    ripple_age: float = 0
    question: float | None = None  # seconds since the open question was asked
    retelling: Retelling | None = None
    says_look_away: bool = False
    recap: Recap | None = None  # while the cover is on
    # These two follow the cards: they take an event in once it has been acted out.
    log: list[Line] = field(default_factory=list)  # the last two asks
    marks: list[list[Mark]] = field(default_factory=list)  # the memory helper's, by seat

    def select(self, selection: Selection) -> None:
        """The chosen rank rises out of the hand, and follows a drag."""
        before, self.selection = self.selection, self.piles.with_a_card(selection)
        self.piles.follow(before, self.selection)

    def settle(self, seconds: float = timing.MOVE) -> None:
        self.piles.settle(self.selection, seconds)


class Table:
    def __init__(self, services: Services, viewer: Viewer, send: Callable[[Command], None]) -> None:
        self.services, self.viewer, self.send = services, viewer, send
        self.kind, self.in_pictures = viewer.lineup.kind, viewer.lineup.non_readers.everybody
        self.teaches = viewer.lineup.deck.teaches
        piles = Piles(viewer.shown, self.layout, viewer.lineup.deck, books_apart=self.in_pictures)
        self.state = TableState(piles)

    @property
    def settings(self) -> Settings:
        return self.services.household.settings

    @property
    def waiting(self) -> Due | None:
        return self.viewer.awaited

    @property
    def story(self) -> Story:
        return self.viewer.story_for(None)

    @property
    def story_of_the_held(self) -> Story:
        return self.story.with_a_card(self.state.selection.card)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.viewer.seats

    @property
    def layout(self) -> Layout:
        window, lineup = fit_window(self.services.size)[1], self.viewer.lineup
        if lineup.on_phones and not lineup.at_the_computer:
            return shared_layout(window, len(lineup.seats))
        layout = table_layout(window, len(lineup.seats), lineup.sole_person)
        return with_equal_books(layout) if self.in_pictures else layout

    @property
    def has_voice(self) -> bool:
        return self.settings.style_for(self.kind).voice

    @property
    def shows_log(self) -> bool:
        return self.settings.show_log and not self.in_pictures

    @property
    def question(self) -> Asked | None:
        return self.viewer.question

    @property
    def spotlit(self) -> int | None:
        """The seat whose turn it is, or behind a cover whoever is looking or is about to."""
        viewer = self.viewer
        if self.waiting is Due.COVER or self.state.says_look_away:
            return viewer.next_looker
        return viewer.looker if viewer.looker is not None and viewer.sharing.has_cover else viewer.room.turn

    @property
    def targets(self) -> list[int]:
        """The seats that light up."""
        if not self.state.selection.rank:
            return []
        if self.waiting is Due.ANSWER and self.question:
            return [self.question.seat]
        return askable(self.viewer.shown) if self.waiting is Due.ASK else []

    @property
    def aimed(self) -> int | None:
        held = self.state.selection
        seat = held.hovered if held.target is None else held.target
        return seat if seat in self.targets else None
