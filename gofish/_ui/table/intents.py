"""What a person means by an input at the table."""

from enum import Enum, auto
from typing import NamedTuple

from gofish._rules.asks import Ask
from gofish._ui.routes import Go
from gofish._ui.table.selection import Selection
from gofish._words.phrases import Line


class Do(Enum):
    PROCEED = auto()  # fish, give, say Done or lift the cover
    HURRY = auto()
    HINT = auto()
    SKIP_TIPS = auto()
    READ_HAND = auto()
    READ_TABLE = auto()
    READ_LAST_ASK = auto()


class Select(NamedTuple):
    selection: Selection


class Aim(NamedTuple):
    """A selection made by the keys, which a screen reader is told."""

    selection: Selection


class Refuse(NamedTuple):
    why: Line
    selection: Selection


Intent = Do | Select | Aim | Refuse | Ask | Go
