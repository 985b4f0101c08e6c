"""The controller as the phones see it: each seat's view, but never the game with all its cards."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from gofish._controller.commands import Command, Phase
from gofish._controller.help import Help
from gofish._controller.news import News
from gofish._family.people import Household
from gofish._rules.cards import Card
from gofish._rules.seats import Avatar, Seat
from gofish._rules.view import View

if TYPE_CHECKING:
    from gofish._controller.hints import Hint
    from gofish._controller.results import Results
    from gofish._controller.viewer import Viewer


class Host(Protocol):
    phase: Phase
    scene: int
    household: Household
    results: "Results | None"
    home: Avatar | None
    unnamed_phones: int

    @property
    def viewer(self) -> "Viewer | None": ...

    @property
    def is_busy(self) -> bool: ...

    @property
    def people(self) -> dict[int, Seat]: ...

    @property
    def onlookers(self) -> dict[int, Seat]: ...

    @property
    def absent(self) -> dict[int, Seat]: ...

    @property
    def crew(self) -> tuple[Seat, ...]: ...

    @property
    def without_a_seat(self) -> list[int]: ...

    @property
    def news(self) -> list[News]: ...

    @property
    def match_so_far(self) -> dict[str, int]: ...

    @property
    def help(self) -> Help: ...

    def view_of(self, phone: int) -> View: ...

    def hint_for(self, phone: int) -> "Hint | None": ...

    def matching_for(self, phone: int) -> tuple[Sequence[Card], Card | None]: ...

    def may_send(self, command: Command, phone: int | None = None) -> bool: ...

    def send(self, command: Command, phone: int | None = None) -> bool: ...
