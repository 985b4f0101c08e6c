"""What the flows share: the stores, the open screens, and ways to tell or ask the player something."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from gofish._family.people import Family
from gofish._family.settings import Settings
from gofish._rules.saved_game import SavedGame
from gofish._storage.stores import Stores
from gofish._ui.kit.screen import Screen
from gofish._ui.kit.services import Services
from gofish._ui.kit.stack import Stack
from gofish._ui.screens.title import TitleScreen

if TYPE_CHECKING:
    from gofish._phones.room import Room
    from gofish._ui.flows.host import Host
    from gofish._ui.screens.record import Stored
    from gofish.ai._players import Player

Steps = Iterator[None]


class Flow:
    def __init__(self, services: Services, stores: Stores) -> None:
        self.services, self.stores, self.games = services, stores, stores.games
        self.stack = Stack(services)
        self.seed: int | None = None  # for the computers; left unset, every game differs
        self.bots: dict[str, Player] = {}  # by name: those given on the command line
        self.host: Host | None = None
        self.room: Room | None = None  # only while somebody plays on a phone
        self.wake = threading.Event()  # ends the main loop's sleep when a phone has spoken
        self.finished: SavedGame | None = None  # the game whose results or review are open
        self.stored: Stored | None = None  # while the record is open
        self.if_agreed: Callable[[], Steps] | None = None
        self.background: Steps = iter(())  # work for frames that have nothing else to do
        self.has_told_of_fonts = False

    @property
    def settings(self) -> Settings:
        return self.stores.settings.now

    @property
    def family(self) -> Family:
        return self.stores.people.now

    def stop_phones(self) -> None:
        if self.room:
            self.room.close()
        self.room = None

    def show_title(self) -> None:
        if self.room:
            self.room.forget_guests()
        self.stop_phones()
        self.host = self.stored = None
        self.services.for_non_readers = False
        self.stack.show(TitleScreen(self.services, self.games.unfinished()))

    def tell(self, title: str, words: str) -> None:
        from gofish._ui.screens.dialog import Dialog

        self.stack.push(Dialog(self.services, title, words))

    def ask(self, question: Screen, then: Callable[[], Steps]) -> Steps:
        """`then` follows if the screen's answer is Go.AGREE."""
        self.if_agreed = then
        yield from self.stack.enter(question)

    def ask_a_grown_up(self, title: str, words: str, agree: str, then: Callable[[], Steps]) -> Steps:
        from gofish._ui.screens.grown_ups import GrownUpsScreen

        yield from self.ask(GrownUpsScreen(self.services, title, words, agree), then)
