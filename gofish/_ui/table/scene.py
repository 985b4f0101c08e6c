"""What is on the table just now, beside the cards: bubbles, a ripple, a caption and the log."""

from dataclasses import dataclass, field

from gofish._rules.cards import Card, Rank
from gofish._ui.geometry import Point
from gofish._words.story import Line


@dataclass
class Bubble:
    """`short` stands in for the line when a long name leaves no room."""

    line: Line
    short: Line | None = None
    picture: str = ""
    age: float = 0


@dataclass
class Scene:
    bubbles: dict[int, Bubble] = field(default_factory=dict)
    is_past: bool = False  # the bubbles are left over from an earlier turn
    out: set[int] = field(default_factory=set)
    is_shuffling: bool = False
    is_lucky: bool = False
    ripple: Point | None = None  # from the middle of the pond
    ripple_age: float = 0
    caption: Line = field(default_factory=lambda: Line(""))
    lesson: str = ""
    catch: Card | None = None  # what the person looking last fished
    log: list[Line] = field(default_factory=list)
    marks: list[list[Rank]] = field(default_factory=list)
