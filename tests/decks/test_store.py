"""Decks on the disk: two windows at once, and a kill."""

import shutil
from contextlib import closing

import pytest

from gofish._rules.deck import Side, new_set
from gofish._storage.game_file import read_game
from gofish._storage.stores import Stores
from tests.decks.conftest import GERMAN, SAMPLES


@pytest.fixture
def two(home):
    with closing(first := Stores(home)):
        first.decks.save(GERMAN)
        first.decks.allow_on_phones(GERMAN, True)
        with closing(second := Stores(home)):
            yield first, second


def test_a_stale_window_saves_only_what_it_changed(two):
    first, second = two
    dog, cat, *rest = GERMAN.sets
    first.decks.save(GERMAN.with_sets([dog.with_side(0, Side("hound")), *rest, new_set("ant")]), GERMAN)
    first.decks.allow_on_phones(GERMAN, False)
    mended = GERMAN.with_sets([dog.with_side(1, Side("Köter")), cat, *rest, new_set("bee")])
    second.decks.save(mended._replace(name="Pets"), GERMAN)
    first.decks.load()
    ((deck, _removed, is_on_phones),) = first.household.own_decks
    assert (deck.name, deck.sets[0].id, is_on_phones) == ("Pets", dog.id, False)
    assert [each.words for each in deck.sets] == [
        ("hound", "Köter"),
        *(s.words for s in rest),
        ("ant",),
        ("bee",),
    ]


def test_photos_that_a_kill_left_with_no_deck_are_in_the_bin(home):
    shutil.copytree(SAMPLES / "decks-1", home / "decks")
    next(home.glob("decks/*/deck.json")).unlink()
    with closing(stores := Stores(home)):
        (own,) = stores.household.own_decks
        assert own.removed and len(own.deck.files) == 6
        stores.decks.empty_bin()
    assert not list(home.glob("decks/*"))


def test_a_set_of_release_1_2_has_the_same_id_in_every_file():
    (first, *_rest) = read_game(SAMPLES / "game-1-words.json").deck.sets
    assert first == new_set(*first.words)
