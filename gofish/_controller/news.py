"""Who has come or gone, as the window and every phone are told it."""

from enum import Enum
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._rules.seats import Seat


class Tidings(Enum):
    ARRIVED = N_("{name} is here, and sits in the next game.")
    NO_ROOM = N_("{name} is here, but there is no seat left.")
    LEFT = N_("{name} has said goodnight.")
    STOOD_IN = N_("{other} finishes {name}'s hand.")


class News(NamedTuple):
    what: Tidings
    who: Seat
    other: str = ""

    @property
    def text(self) -> str:
        return _(self.what.value).format(name=self.who.name, other=_(self.other) if self.other else "")
