"""All the stores of one running game."""

from dataclasses import replace
from pathlib import Path

from gofish._family.people import Household
from gofish._storage import phones
from gofish._storage.decks import DeckStore
from gofish._storage.folder import Folder
from gofish._storage.games import GameStore
from gofish._storage.people import PeopleStore
from gofish._storage.settings import SettingsStore


class Stores:
    def __init__(self, path: Path, *, opened: bool = True) -> None:
        """Until `open`, the stores do only the reading that the title's first frame needs.

        A damaged file is still mended or set aside.
        """
        self.folder, self.household = Folder(path), Household()
        self.notices = self.folder.notices
        self.settings = SettingsStore(self.folder, self.household)
        self.people = PeopleStore(self.folder, self.household)
        self.games = GameStore(self.folder, self.household)
        self.decks = DeckStore(self.folder, self.household)
        self._phones: phones.PhoneStore | None = None
        self.is_open = False
        if opened:
            self.open()

    def open(self) -> None:
        """Take a number among the running copies of the game, and tidy up whatever the last run left."""
        self.is_open = True
        self.games.open()
        self.decks.load()
        self.people.try_again()

    def phones(self) -> "phones.PhoneStore":
        self._phones = phones.PhoneStore(self.folder)
        return self._phones

    def try_again(self) -> bool:
        """Read and write what could not be before. Says whether there is anything new to show."""
        self.folder.is_behind, before = False, replace(self.household)
        self.settings.try_again()
        self.people.try_again()
        self.decks.try_again()
        if self.folder.has_unread:
            self.decks.load()
        if self._phones:
            self._phones.try_again()
        return self.games.try_again() or before != self.household

    def close(self) -> None:
        if self.folder.is_behind:
            self.try_again()
        self.folder.close()
