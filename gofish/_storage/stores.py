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

    def close(self) -> None:
        self.games.close()
        self.folder.close()
