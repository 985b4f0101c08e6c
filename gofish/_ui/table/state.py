"""All that the table holds beside the game. Intents and the director change it; drawing only reads it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from gofish._faces import Mood
from gofish._match.hot_seat import Due
from gofish._match.recap import Brief, Missed
from gofish._rules.cards import Card
from gofish._rules.events import Event
from gofish._settings import Tip
from gofish._ui.geometry import Point
from gofish._ui.table import motion
from gofish._ui.table.piles import Piles
from gofish._ui.table.selection import Selection
from gofish._words.phrases import Line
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

    asks: list[Brief]
    age: float = 0

    @property
    def step(self) -> float:
        return min(motion.RETELL_STEP, motion.RETELL_ASKS / len(self.asks))

    @property
    def is_over(self) -> bool:
        return self.age >= self.step * len(self.asks) + motion.RETELL_HOLD


@dataclass
class TableState:
    piles: Piles  # every card's sprite
    waiting: Due | None = None  # what a person must do now; None while the table is busy
    waited: float = 0  # seconds since that wait began
    idle: float = 0  # seconds of it since the last press or key
    selection: Selection = field(default_factory=Selection)
    remark: Line | None = None  # a refusal or a hint, until the next press, key or event
    tip: Tip | None = None
    pointing: float | None = None  # seconds since the pointing hand appeared
    bubbles: dict[int, Bubble] = field(default_factory=dict)  # by speaker
    bubbles_are_old: bool = False  # left over from an earlier turn
    out: set[int] = field(default_factory=set)
    reactions: dict[int, Reaction] = field(default_factory=dict)  # by seat
    talking: tuple[int | None, int | None] = (None, None)  # who has the room's eye, and whom they speak to
    flourish: Flourish | None = None
    ripple: Point | None = None  # from the middle of the pond
    ripple_age: float = 0
    catch: Card | None = None  # what the person looking last fished
    catch_is_news: bool = False  # they fished it with their hand hidden, and have only now seen it
    retelling: Retelling | None = None
    recap: Recap | None = None  # while the cover is on
    # These two follow the cards: they take an event in once it has been acted out.
    log: list[Line] = field(default_factory=list)  # the last two asks
    marks: list[list[Mark]] = field(default_factory=list)  # the memory helper's, by seat

    def select(self, selection: Selection) -> None:
        """The chosen rank rises out of the hand, and follows a drag."""
        before, self.selection = self.selection, selection
        self.piles.follow(before, selection)

    def settle(self, seconds: float = motion.MOVE) -> None:
        self.piles.settle(self.selection, seconds)
