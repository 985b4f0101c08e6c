"""All the stores of one running game."""

from pathlib import Path

from gofish._storage.folder import Folder
from gofish._storage.games import GameStore
from gofish._storage.people import PeopleStore
from gofish._storage.settings import SettingsStore


class Stores:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self.notices = self.folder.notices
        self.settings = SettingsStore(self.folder)
        self.people = PeopleStore(self.folder)
        self.games = GameStore(self.folder)

    def try_again(self) -> bool:
        """Read and write what could not be before. Says whether there is anything new to show."""
        self.folder.was_held, before = False, (self.settings.now, self.people.now)
        self.settings.try_again()
        self.people.try_again()
        return self.games.try_again() or before != (self.settings.now, self.people.now)

    def close(self) -> None:
        if self.folder.was_held:
            self.try_again()
        else:
            self.games.try_again()
        self.folder.close()
