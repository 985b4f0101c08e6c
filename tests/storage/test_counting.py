"""Each game counts once, and every figure follows from the games' files alone."""

import json
import os
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Rules
from gofish._base.jobs import finish
from gofish._rules import deals
from gofish._storage import history
from gofish._storage.game_file import dumps, read_game
from gofish._storage.index import Index
from gofish._storage.settings import as_json
from tests.packs import as_of_now, saved_game
from tests.storage.conftest import figures, past

SAMPLES = Path(__file__).parents[1] / "samples"
GAMES = [saved_game("human", "easy", rules=Rules(ranks=7), asks=None, seed=seed) for seed in range(12)]
WINS, LOSSES = ([game for game in GAMES if (0 in game.winners) is won] for won in (True, False))
ENDINGS = [
    saved_game("human", "easy", rules=Rules(ranks=7), asks=None, seed=n, deck=GAMES[0].pack) for n in range(9)
]


def play(stores, game):
    stores.games.begin(replace(game, asks=()))
    stores.games.save(game)
    stores.games.finish(game)


def rename_in(path, old, new):
    """As a sync tool leaves it: the same size, and the same time of modification."""
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
        if os.name == "nt":  # where that time is the file's creation
            os.utime(path)
            break


def test_a_games_identity_is_fixed_for_good():
    assert read_game(SAMPLES / "game-1-bare.json").id == "60ced446c1b9194a"


def test_an_undated_game_opened_and_finished_three_times_counts_once(start):
    for ending in ENDINGS[:3]:
        play(start(), replace(ending, started=deals.now()))
    assert [summary.lineup.practice for summary in past(start())] == [False, True, True]
    assert figures(start())[0].games == 1


def test_the_first_ending_stands_with_or_without_the_index(start, home):
    won, lost = (next(game for game in ENDINGS if (0 in game.winners) is wins) for wins in (True, False))
    for first, second in ((won, lost), (lost, won)):
        shutil.rmtree(home, ignore_errors=True)
        stores = start()
        for game in (first, second):
            play(stores, replace(game, started=won.started))
        assert figures(stores)[0].wins == (first is won)
        Index(home / "games").path.unlink()
        assert [(zoe.games, zoe.wins) for zoe in figures(start())] == [(1, first is won)]


def test_practice_stays_uncounted_even_when_the_first_playing_has_gone(start):
    stores = start()
    play(stores, replace(deals.same_deal(WINS[0]), asks=WINS[0].asks))
    assert (len(past(stores)), figures(stores)) == (1, [])


def test_a_copied_or_renamed_file_is_the_same_game_and_is_cleared_with_it(start, home):
    stores = start()
    play(stores, GAMES[0])
    (path,) = home.glob("games/*.json")
    shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    path.rename(path.with_name("mine.json"))
    assert (len(past(stores)), figures(stores)[0].games) == (1, 1)
    finish(stores.games.clear())
    assert list(home.glob("games/*")) == []


def test_a_name_edited_in_a_file_is_the_name_in_the_record(start, home):
    stores = start()
    play(stores, GAMES[0])
    past(stores)
    rename_in(next(home.glob("games/*.json")), "Zoë", "Anna")
    assert [each.person.name for each in figures(stores)] == ["Anna"]


@pytest.mark.parametrize("is_still_running", [False, True])
def test_a_cleared_game_does_not_come_back_from_another_copy(start, is_still_running):
    first, second = start(), start(beside=True)
    play(second, GAMES[0])
    play(first, GAMES[1])
    if not is_still_running:
        second.close()
    finish(first.games.clear())
    assert past(start()) == []


def test_games_that_differ_only_in_their_rules_are_different_games(start, home):
    pairs, stores = saved_game("human", "easy", rules=Rules(book_size=2, deal_all=True), asks=None), start()
    for change in ({}, {"strict_books": True}, {"refill_hand": True}):
        stores.games.history.add(replace(pairs, rules=replace(pairs.rules, **change)))
    assert len(list(home.glob("games/*.json"))) == figures(stores)[0].games == 3


def test_a_clock_put_back_does_not_reorder_the_games(start, monkeypatch):
    stores = start()
    for game in WINS[:2]:
        play(stores, game)

    class LongAgo(datetime):
        now = staticmethod(lambda zone: datetime(2001, 1, 1, tzinfo=zone))

    monkeypatch.setattr(history, "datetime", LongAgo)
    play(start(), replace(LOSSES[0], started="2001-01-01T00:00:00+00:00"))
    assert [game.id for game in past(start())] == [game.id for game in (*WINS[:2], LOSSES[0])]


MISHAPS = st.sampled_from(
    ["play", "play", "play again", "give up", "copy", "rename", "edit", "swap", "delete", "look", "tear"]
)


@settings(max_examples=60)
@given(st.lists(st.tuples(MISHAPS, st.integers(0, 99)), min_size=3, max_size=14))
def test_losing_the_index_changes_no_figure(start, home, mishaps):
    shutil.rmtree(home, ignore_errors=True)
    stores, index = start(), Index(home / "games").path
    play(stores, GAMES[1])
    past(stores)
    for step, (mishap, number) in enumerate(mishaps):
        files = sorted(home.glob("games/*.json"))
        path = files[number % len(files)]
        match mishap:
            case "play":
                play(stores, GAMES[number % len(GAMES)])
            case "play again":
                play(stores, ENDINGS[number % len(ENDINGS)])
            case "give up":
                stores.games.begin(replace(game := GAMES[number % len(GAMES)], asks=game.asks[:2]))
                stores.games.give_up()
            case "copy":
                shutil.copy2(path, path.with_name(f"copy {step}.json"))
            case "rename":
                path.rename(path.with_name(f"{number}-{step}.json"))
            case "edit":
                rename_in(path, "Zoë", "Anna")
            case "swap":
                path.write_text(dumps(GAMES[number % len(GAMES)]), encoding="utf-8")
            case "delete" if len(files) > 1:
                path.unlink()
            case "look":
                past(stores)
            case "tear":
                index.write_bytes(index.read_bytes()[: -number - 1])
    with_index = past(stores), figures(stores)
    index.unlink()
    assert (past(stores), figures(stores)) == with_index


def test_the_index_spares_reading_the_games_again(start, monkeypatch):
    stores = start()
    play(stores, GAMES[0])
    past(stores)
    monkeypatch.setattr(history, "read_own_game", None)
    assert len(past(stores)) == 1


def test_a_whole_folder_stored_by_version_1_0_opens_whole(start, home):
    shutil.copytree(SAMPLES / "folder-1", home)
    stored = as_of_now(json.loads((home / "settings.json").read_bytes()))
    for _ in range(2):
        stores = start()
        assert stores.notices == []
        assert json.loads(json.dumps(as_json(stores.settings.now))).items() >= stored.items()
        assert stores.games.current == read_game(SAMPLES / "folder-1" / "current.json")
        games = past(stores)
        assert [game.is_finished for game in games] == [True] * 7 + [False, True]
        # That version counted the third game, which is the second one's deal again: 6 games and 39 books.
        assert [game.lineup.practice for game in games] == [False, False, True] + [False] * 6
        assert [
            (p.person.name, p.person.avatar, p.games, p.wins, p.books, p.asks, p.hits)
            for p in figures(stores)
        ] == [
            ("Zoë", "mermaid", 5, 1, 33, 89, 38),
            ("Dad", "captain", 3, 2, 19, 41, 24),
            ("Wren", "frog", 1, 0, 11, 23, 5),
        ]
    for path in (SAMPLES / "folder-1" / "games").glob("*.json"):
        assert (home / "games" / path.name).read_bytes() == path.read_bytes()
