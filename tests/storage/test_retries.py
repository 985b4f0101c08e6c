"""A file that another program holds is waited for, and never taken for damaged."""

import errno
import sys
import threading
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from gofish._family.people import Person
from gofish._rules.seats import Avatar
from gofish._storage import retries
from gofish._storage.folder import home_from_the_store
from gofish._storage.game_file import read_game
from tests.decks.conftest import GERMAN
from tests.packs import saved_game
from tests.storage.conftest import past

EARLY, LATER, OTHER = (saved_game("human", "easy", asks=n, seed=seed) for n, seed in ((3, 1), (5, 1), (4, 2)))
FILES = ("current.json", "settings.json", "people.json")


@contextmanager
def held(*paths):
    """Really, on Windows. Elsewhere no program can hold a file, so the calls fail as they would there."""
    if sys.platform == "win32":
        import _winapi

        handles = [
            _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
            for path in paths
        ]
        yield
        for handle in handles:
            _winapi.CloseHandle(handle)
        return

    def guarded(real):
        def call(*arguments, **named):
            if any(argument in paths for argument in arguments[:2]):
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(*arguments, **named)

        return call

    with pytest.MonkeyPatch.context() as monkeypatch:
        for name in ("open", "replace", "rename", "unlink"):
            monkeypatch.setattr(Path, name, guarded(getattr(Path, name)))
        yield


def hold_for_a_moment(*paths):
    (holding := held(*paths)).__enter__()
    threading.Timer(0.1, holding.__exit__, [None] * 3).start()


@pytest.fixture
def family(start, monkeypatch):
    monkeypatch.setattr(retries, "_REST", 0)
    stores = start()
    stores.games.begin(EARLY)
    stores.settings.save(replace(stores.settings.now, volume=3))
    stores.people.update(lambda family: family.put(Person("zoë", "Zoë", Avatar.CAT)))
    return stores


@pytest.mark.parametrize("name", FILES)
def test_a_file_held_for_a_moment_is_read(family, start, home, name):
    hold_for_a_moment(home / name)
    stores = start()
    assert (stores.notices, stores.games.current, stores.settings.now.volume) == ([], EARLY, 3)
    assert stores.people.now == family.people.now


def test_a_file_held_for_a_moment_is_written(family, home):
    hold_for_a_moment(home / "current.json")
    assert family.games.save(LATER) and family.notices == []
    assert read_game(home / "current.json") == LATER


def test_a_save_that_outwaits_its_patience_is_made_later(family, home, monkeypatch):
    monkeypatch.setattr(retries, "_LONGEST_WAIT", 0)
    with held(home / "current.json"):
        assert not family.games.save(LATER)
        family.try_again()
        assert family.folder.is_behind
    family.try_again()
    assert (read_game(home / "current.json"), past(family), family.folder.is_behind) == (LATER, [], False)


def test_files_held_all_through_the_start_lose_nothing_and_nor_does_what_is_done_meanwhile(
    family, start, home, monkeypatch
):
    monkeypatch.setattr(retries, "_LONGEST_WAIT", 0)
    with held(*(home / name for name in FILES)):
        stores = start()
        assert len(stores.notices) == 3 and all("left as it is" in notice for notice in stores.notices)
        stores.games.give_up()
        stores.games.begin(OTHER)
        stores.settings.save(replace(stores.settings.now, large_text=True))
        stores.people.update(lambda family: family.put(Person("ana", "Ana", Avatar.DIVER)))
    assert stores.try_again()
    for now in (stores, start()):
        assert (now.settings.now.volume, now.settings.now.large_text) == (3, True)
        assert [person.name for person in now.people.now.people] == ["Zoë", "Ana"]
        assert [game.id for game in now.games.unfinished()] == [OTHER.id, EARLY.id]
    assert not list(home.rglob("damaged-*"))


def test_a_held_past_game_is_counted_once_it_is_free(family, home, monkeypatch):
    monkeypatch.setattr(retries, "_LONGEST_WAIT", 0)
    with held(home / family.games.history.add(saved_game("human", "easy", asks=None))):
        assert past(family) == []
    assert len(past(family)) == 1


def test_a_held_deck_is_offered_once_it_is_free(family, start, home, monkeypatch):
    monkeypatch.setattr(retries, "_LONGEST_WAIT", 0)
    family.decks.save(GERMAN)
    with held(home / "decks" / GERMAN.key / "deck.json"):
        stores = start()
        stores.try_again()
        assert stores.household.own_decks == () and stores.folder.is_behind
    assert stores.try_again() and stores.household.deck(GERMAN.key) == GERMAN


def test_games_begun_with_the_stores_python_are_found(tmp_path):
    usual = tmp_path / "gofish"
    assert home_from_the_store(usual) == usual
    hidden = tmp_path / "Packages/PythonSoftwareFoundation.Python.3.12_x/LocalCache/Local/gofish"
    hidden.mkdir(parents=True)
    assert home_from_the_store(usual) == hidden
    usual.mkdir()
    assert home_from_the_store(usual) == usual


@pytest.mark.parametrize("name", FILES)
def test_a_file_that_could_be_replaced_but_not_read_is_left_as_it_is(family, start, home, monkeypatch, name):
    before, real = (home / name).read_bytes(), Path.open

    def unreadable(path, *arguments, **named):
        if path == home / name:
            raise OSError(errno.EIO, "Input/output error")
        return real(path, *arguments, **named)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", unreadable)
        stores = start()
        stores.settings.change(volume=1)
        stores.people.update(lambda family: family.added(Person("new", "New", Avatar.CAT)))
        stores.games.begin(OTHER)
    assert (home / name).read_bytes() == before
