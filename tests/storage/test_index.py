"""The index keeps every field of a summary, whatever fields there are."""

from typing import NamedTuple

import pytest

from gofish._base.jobs import finish
from gofish._rules.options import Rules
from gofish._storage.by_name import reader, shape, stored
from gofish._storage.history import summary_of
from gofish._storage.index import Index
from tests.decks.test_in_play import with_words
from tests.packs import saved_game, team_game


@pytest.mark.parametrize(
    "saved",
    [
        saved_game("human", "expert", rules=Rules(strict_books=True, hand_size=4), asks=None),
        team_game("Dad", "Baby", asks=3),
        with_words("human", "easy"),
    ],
)
def test_a_summary_comes_back_whole(tmp_path, saved):
    Index(tmp_path).note(summary := summary_of("a.json", saved), (1, 2, 3))
    assert finish(Index(tmp_path).read({"a.json": (1, 2, 3)})) == {"a.json": summary}


def test_a_field_that_is_added_deep_inside_is_stored_and_gets_a_new_index():
    class Old(NamedTuple):
        words: tuple[str, ...] = ()

    class New(NamedTuple):
        colour: int | None = None
        words: tuple[str, ...] = ()

    sets = (New(3, ("cat",)), New())
    assert stored(sets) == [{"colour": 3, "words": ["cat"]}, {}]
    assert reader(tuple[New, ...])(stored(sets)) == sets
    assert list(shape(tuple[Old, ...])) != list(shape(tuple[New, ...]))
