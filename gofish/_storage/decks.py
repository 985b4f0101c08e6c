"""The family's own decks: a folder each, with its words, its recordings and small copies of its photos.

A file stays until its deck is emptied from the bin, since a past game may have been played with it.
"""

import os
import shutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from gofish._base.language import _
from gofish._family.people import Household
from gofish._rules.deck import MOST_SETS, CardSet, Deck, OwnDeck, Side, free_deck_name, new_set
from gofish._storage.deck_file import FILE_ID, FORMAT, KEY, deck_as_json, parse_deck, with_own_ids
from gofish._storage.folder import Folder
from gofish._storage.reading import as_text, check_format, read_object

_FILE = "deck.json"


class _Change(NamedTuple):
    blank: OwnDeck  # what it starts from if the deck has no file
    make: Callable[[OwnDeck], OwnDeck]
    files: Mapping[str, bytes]


class DeckStore:
    """Each change is made to the file as it is now, under a lock, so another window's changes stay."""

    def __init__(self, folder: Folder, household: Household) -> None:
        self._folder, self._household = folder, household
        self._path = household.decks_folder = folder.path / "decks"
        self._unsaved: dict[str, list[_Change]] = {}

    def load(self) -> None:
        """Read the decks afresh, since another window or the command line may have changed them."""
        keys = set(self._unsaved)
        with suppress(OSError):
            keys |= {path.name for path in self._path.iterdir() if KEY.fullmatch(path.name)}
        found = (self._as_changed(key) or self._left_behind(key) for key in sorted(keys, reverse=True))
        self._household.own_decks = tuple(filter(None, found))

    def new(self, name: str = "") -> Deck:
        """A new, unsaved deck. Its key begins with the time, so that decks sort by age."""
        key = f"{time.time_ns() // 1_000_000:011x}{os.urandom(2).hex()}"
        return Deck(key, free_deck_name(name or _("My deck"), self._household.decks), ())

    def save(self, after: Deck, before: Deck | None = None, files: Mapping[str, bytes] | None = None) -> None:
        """Save what differs from `before`, which is None for a new deck. `files` has the new ones."""
        old = before or after.with_sets(())
        self._change(old, lambda own: own._replace(deck=_merged(own.deck, old, after)), files)

    def remove(self, deck: Deck, when: str) -> None:
        self._change(deck, lambda own: own._replace(removed=when))

    def restore(self, deck: Deck) -> None:
        name = free_deck_name(deck.name, self._household.decks)
        self._change(deck, lambda own: own._replace(deck=own.deck._replace(name=name), removed=""))

    def allow_on_phones(self, deck: Deck, is_allowed: bool) -> None:
        self._change(deck, lambda own: own._replace(is_on_phones=is_allowed))

    def add(self, deck: Deck, files: Mapping[str, bytes]) -> None:
        """Write a new deck whole, or not at all. Raises OSError."""
        try:
            with self._folder.exclusive():
                self._write(OwnDeck(deck), files)
        except OSError:
            shutil.rmtree(self._path / deck.key, ignore_errors=True)
            raise

    def try_again(self) -> None:
        """A change that cannot be written yet stays in memory until this succeeds."""
        for key, changes in list(self._unsaved.items()):
            with self._folder.exclusive():
                own = self._as_changed(key)
                assert own
                others = (each for each in self._household.own_decks if each.deck.key != key)
                self._household.own_decks = tuple(
                    sorted((own, *others), key=lambda each: each.deck.key, reverse=True)
                )
                with self._folder.saving():
                    self._write(own, {name: data for each in changes for name, data in each.files.items()})
                    del self._unsaved[key]

    def empty_bin(self) -> None:
        with self._folder.exclusive(), self._folder.saving():
            self.load()
            for own in self._household.own_decks:
                if own.removed and own.deck.key not in self._unsaved:
                    shutil.rmtree(self._path / own.deck.key)
        self.load()

    def _change(
        self, deck: Deck, make: Callable[[OwnDeck], OwnDeck], files: Mapping[str, bytes] | None = None
    ) -> None:
        self._unsaved.setdefault(deck.key, []).append(_Change(OwnDeck(deck), make, files or {}))
        self.try_again()

    def _as_changed(self, key: str) -> OwnDeck | None:
        own = self._folder.read(self._path / key / _FILE, _read)
        for change in self._unsaved.get(key, ()):
            own = change.make(own or change.blank)
        return own

    def _write(self, own: OwnDeck, files: Mapping[str, bytes]) -> None:
        """The deck's file is written last, so that it never names a missing photo."""
        deck = own.deck
        for name in files.keys() & set(deck.files):
            if not (path := self._household.file_of(deck, name)).exists():
                self._folder.write(path, files[name])
        more = {"photos_on_phones": own.is_on_phones, "removed": own.removed}
        self._folder.write(self._path / deck.key / _FILE, as_text(deck_as_json(deck) | more))

    def _left_behind(self, key: str) -> OwnDeck | None:
        """Photos with no deck, as after a kill, are shown in the bin, to be brought back or deleted."""
        folder = self._path / key
        with suppress(OSError):
            if not (folder / _FILE).exists() and any(path.suffix != ".json" for path in folder.iterdir()):
                ids = sorted(path.stem for path in folder.glob("*.jpg") if FILE_ID.fullmatch(path.stem))
                sets = tuple(new_set("", Side(picture=each)) for each in ids[:MOST_SETS])
                when = datetime.fromtimestamp(folder.stat().st_mtime, UTC).isoformat()
                return OwnDeck(Deck(key, _("My deck"), sets), removed=when)
        return None


def _merged(now: Deck, before: Deck, after: Deck) -> Deck:
    """The deck as it is now, with whatever differs between `before` and `after`."""
    old, new = ({each.id: each for each in deck.sets} for deck in (before, after))

    def mended(each: CardSet) -> CardSet:
        if each.id in old and old[each.id] != new[each.id]:
            sides = zip_longest(old[each.id].sides, new[each.id].sides, fillvalue=Side())
            for place, (was, wanted) in enumerate(sides):
                each = each if was == wanted else each.with_side(place, wanted)
        return each

    kept = [mended(each) for each in now.sets if each.id in new or each.id not in old]
    there = {each.sides for each in kept}
    added = [each for each in after.sets if each.id not in old and each.sides not in there]
    return now._replace(
        name=now.name if before.name == after.name else after.name,
        languages=now.languages if before.languages == after.languages else after.languages,
        sets=with_own_ids([each for each in kept + added if each.words or each.pictures][:MOST_SETS]),
    )


def _read(path: Path) -> OwnDeck:
    check_format(data := read_object(path), FORMAT)
    removed = data.get("removed")
    return OwnDeck(
        parse_deck(data, path.parent.name),
        removed if isinstance(removed, str) else "",
        data.get("photos_on_phones") is True,
    )
