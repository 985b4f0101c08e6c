"""The family's own decks: a folder each, with its words and small copies of its photos.

A photo stays until its deck is emptied from the bin, since a past game may have been played with it.
"""

import os
import shutil
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from gofish._base.language import _
from gofish._family.people import Household
from gofish._rules.deck import Deck, free_deck_name
from gofish._storage.deck_file import FORMAT, deck_as_json, parse_deck
from gofish._storage.folder import Folder
from gofish._storage.reading import as_text, check_format, read_object

_FILE = "deck.json"


class DeckStore:
    def __init__(self, folder: Folder, household: Household) -> None:
        self._folder, self._household = folder, household
        self._path = household.decks_folder = folder.path / "decks"
        self._unsaved: dict[str, tuple[Deck, Mapping[str, bytes]]] = {}

    def load(self) -> None:
        """Read the decks afresh, since another window or the command line may have added one."""
        found: list[Deck | None] = []
        with suppress(OSError):
            found = [self._folder.read(path, _read) for path in self._path.glob(f"*/{_FILE}")]
        self._show(*filter(None, found), *(deck for deck, _photos in self._unsaved.values()))

    def new(self, name: str = "") -> Deck:
        """A new, unsaved deck. Its key begins with the time, so that decks sort by age."""
        key = f"{time.time_ns() // 1_000_000:011x}{os.urandom(2).hex()}"
        return Deck(key, free_deck_name(name or _("My deck"), self._household.decks), ())

    def save(self, deck: Deck, photos: Mapping[str, bytes] | None = None) -> None:
        """If the deck cannot be written now, it stays in memory for `try_again`."""
        waiting = self._unsaved.get(deck.key, (deck, {}))[1]
        self._unsaved[deck.key] = deck, {**waiting, **(photos or {})}
        self._show(*self._household.own_decks, deck)
        self.try_again()

    def try_again(self) -> None:
        for key, (deck, photos) in list(self._unsaved.items()):
            with self._folder.saving():
                self.write(deck, photos)
                del self._unsaved[key]

    def write(self, deck: Deck, photos: Mapping[str, bytes]) -> None:
        """Raises OSError. The photos are written first, so that a deck never names a missing photo."""
        for photo in photos.keys() & set(deck.photos):
            self._folder.write(self._household.photo_file(deck, photo), photos[photo])
        more = {"photos_on_phones": deck.photos_on_phones, "removed": deck.removed}
        self._folder.write(
            self._path / deck.key / _FILE, as_text({"format": FORMAT, **deck_as_json(deck), **more})
        )

    def restore(self, deck: Deck) -> None:
        self.save(deck._replace(name=free_deck_name(deck.name, self._household.decks), removed=""))

    def empty_bin(self) -> None:
        self.load()
        with self._folder.saving():
            for deck in self._household.own_decks:
                if deck.removed and deck.key not in self._unsaved:
                    shutil.rmtree(self._path / deck.key)
        self.load()

    def _show(self, *decks: Deck) -> None:
        latest = {deck.key: deck for deck in decks}
        self._household.own_decks = tuple(latest[key] for key in sorted(latest, reverse=True))


def _read(path: Path) -> Deck:
    check_format(data := read_object(path), FORMAT)
    removed = data.get("removed")
    return parse_deck(data, path.parent.name)._replace(
        photos_on_phones=data.get("photos_on_phones") is True,
        removed=removed if isinstance(removed, str) else "",
    )
