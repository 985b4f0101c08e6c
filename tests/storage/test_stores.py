"""Never lose a game: crashes, full disks, second copies and damaged files."""

import errno
import json
import os
import random
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from gofish import Rules
from gofish._family.people import Person
from gofish._family.settings import Settings, Speed, Style
from gofish._rules.kinds import CLASSIC
from gofish._rules.seats import Avatar
from gofish._storage.game_file import dumps, read_game
from gofish._storage.settings import as_json
from gofish._storage.stores import Stores
from tests.packs import as_of_now, saved_game
from tests.storage.conftest import figures, past
from tools.long_game import long_game

SAMPLES = Path(__file__).parents[1] / "samples"
FINISHED = saved_game("human", "hard", asks=None)
EARLY, LATER = (replace(FINISHED, asks=FINISHED.asks[:asks]) for asks in (3, 4))
OTHER = saved_game("human", "easy", seed=2, asks=5)


def change(stores, **settings):
    stores.settings.save(replace(stores.settings.now, **settings))


def every_game(home):
    return {read_game(path) for path in home.rglob("*.json") if path.name != "settings.json"}


class FailingDisk:
    """Fails the nth step of whatever is written, as a full disk would: a write gets half way."""

    def __init__(self, monkeypatch, step):
        self.steps, self.step, self.has_failed = count(), step, False
        for owner, name in ((Path, "mkdir"), (Path, "replace"), (Path, "unlink"), (os, "fsync")):
            monkeypatch.setattr(owner, name, self.guarded(getattr(owner, name)))
        real_open = Path.open

        def opened(path, mode="r", *arguments, **named):
            if "r" in mode:
                return real_open(path, mode, *arguments, **named)
            self.tick()
            file = real_open(path, mode, *arguments, **named)
            write = file.write
            file.write = lambda data: (
                write(data[: len(data) // 2]),
                self.tick(),
                write(data[len(data) // 2 :]),
            )
            file.flush = self.guarded(file.flush)
            return file

        monkeypatch.setattr(Path, "open", opened)

    def tick(self):
        if self.step in (next(self.steps), "always"):
            self.has_failed = True
            raise OSError(errno.ENOSPC, "No space left on device")

    def guarded(self, function):
        return lambda *arguments, **named: (self.tick(), function(*arguments, **named))[1]


@pytest.mark.parametrize("new", [LATER, FINISHED, OTHER], ids=["an ask", "the last ask", "another game"])
def test_a_write_that_fails_at_any_step_loses_nothing(start, home, new):
    for step in count():
        shutil.rmtree(home, ignore_errors=True)
        stores = start()
        stores.games.begin(EARLY)
        with pytest.MonkeyPatch.context() as monkeypatch:
            disk = FailingDisk(monkeypatch, step)
            stores.games.begin(new) if new is OTHER else stores.games.save(new)
            if new is FINISHED:
                stores.games.finish(new)
        current = replace(read_game(home / "current.json"), order=0)
        assert current in (EARLY, new)
        assert new is not OTHER or EARLY in every_game(home)
        assert sum(summary.is_finished for summary in past(start())) == (new is FINISHED)
        if not disk.has_failed:
            break
    assert step >= 6


def test_a_full_disk_is_mentioned_once_and_saving_resumes(start, home):
    stores = start()
    stores.games.begin(OTHER)
    with pytest.MonkeyPatch.context() as monkeypatch:
        FailingDisk(monkeypatch, "always")
        stores.games.begin(EARLY)
        change(stores, volume=3)
        stores.games.save(LATER)
    assert len(stores.notices) == 1 and "No space left on device" in stores.notices[0]
    stores.games.save(LATER)
    assert every_game(home) == {OTHER, LATER}


def test_a_folder_that_cannot_be_made_still_gives_a_game(tmp_path):
    (tmp_path / "file").touch()
    stores = Stores(tmp_path / "file" / "home")
    stores.games.begin(EARLY)
    assert (stores.games.current, len(stores.notices), past(stores)) == (EARLY, 1, [])
    assert f"{tmp_path / 'file'} is a file, where a folder is needed" in stores.notices[0]


PLAYER = """
import sys
from gofish._rules import deals
from gofish._controller.match import Match
from gofish._family.settings import next_lineup
from gofish._rules.seats import Level, Seat
from gofish._family.settings import Settings
from gofish._storage.folder import home
from gofish._storage.stores import Stores

stores = Stores(home())
games = stores.games
assert not stores.notices, stores.notices
while True:
    if not games.current:
        seats = Seat("A", Level.EASY), Seat("B", Level.EASY)
        games.begin(deals.new_deal(next_lineup(Settings(seats=seats))))
    match = Match(games.current, save=games.save, on_end=games.finish)
    while games.current:
        sys.stdout.write(f"{match.saved.started} {len(match.saved.asks)}\\n")
        sys.stdout.flush()
        match.think()
"""


@pytest.mark.long
def test_a_process_killed_at_random_resumes_at_its_last_ask(start, home):
    rng, games = random.Random(1), set()
    for _ in range(50):
        with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE, text=True) as process:
            lines = [process.stdout.readline()]
            time.sleep(rng.random() * 0.05)
            process.kill()
            lines += process.stdout.readlines()
        started, asks = lines[-1].split()
        saved = read_game(home / "current.json")
        games |= {line.split()[0] for line in lines} | {saved.started}
        # It said how many asks were safe, then began on one more.
        assert len(saved.asks) - int(asks) in (0, 1) if saved.started == started else not saved.asks
    stores = start()
    assert sorted(summary.started for summary in past(stores)) == sorted(
        games - {getattr(stores.games.current, "started", "")}
    )


def test_a_game_is_counted_once_across_a_crash_at_its_last_ask(start, home):
    home.mkdir()
    for _ in range(3):
        (home / "current.json").write_text(dumps(FINISHED), encoding="utf-8")
        stores = start()
        assert (stores.games.current, len(past(stores))) == (None, 1)


def test_a_second_copy_harms_nothing_and_its_game_is_kept(start, home):
    first = start()
    first.games.begin(EARLY)
    second = start(beside=True)
    assert second.games.current is None
    second.games.begin(OTHER)
    change(first, volume=2)
    change(second, large_text=True)
    assert past(start(beside=True)) == []

    later = start()
    assert (later.games.current, later.settings.now.volume, later.settings.now.large_text) == (
        EARLY,
        2,
        True,
    )
    assert later.games.resume(past(later)[0]) == OTHER
    assert every_game(home) == {EARLY, OTHER}


@pytest.mark.parametrize("name", ["current.json", "settings.json"])
def test_a_damaged_file_is_named_and_set_aside_never_overwritten(start, home, name):
    home.mkdir()
    for damage in (b"{oops", b'{"format": 9}'):
        (home / name).write_bytes(damage)
        stores = start()
        assert str(home / name) in stores.notices[0]
        stores.games.begin(EARLY)
        change(stores, volume=1)
    assert [path.read_bytes() for path in sorted(home.glob("damaged-*"))] == [b"{oops", b'{"format": 9}']


def test_one_bad_setting_costs_that_setting_only(start, home):
    home.mkdir()
    stored = {"volume": 99, "large_text": True, "rules": {"ranks": 2, "strict_books": True}, "pet": "cat"}
    (home / "settings.json").write_text(json.dumps(stored | {"style": {"speed": "FAST"}}), encoding="utf-16")
    stores = start()
    assert stores.settings.now == Settings(
        large_text=True, rules=Rules(strict_books=True), style=Style(Speed.FAST)
    )
    assert "volume" in stores.notices[0] and "ranks" in stores.notices[0]
    assert (start().settings.now, start().notices) == (stores.settings.now, [])
    assert json.loads((home / "settings.json").read_bytes())["pet"] == "cat"


def test_the_format_1_settings_open_whole(start, home):
    home.mkdir()
    stored = json.loads(Path(shutil.copy(SAMPLES / "settings-1.json", home / "settings.json")).read_bytes())
    stores = start()
    assert stores.notices == []
    read = json.loads(json.dumps(as_json(stores.settings.now)))
    assert read.items() >= as_of_now(stored).items()
    change(stores, together=True)
    assert json.loads((home / "settings.json").read_bytes()).items() >= stored.items()


@pytest.mark.parametrize("index", ["whole", "torn", "lost"])
def test_the_format_1_history_opens_whatever_became_of_its_index(start, home, index):
    path = shutil.copytree(SAMPLES / "games-1", home / "games") / "index-1.jsonl"
    path.write_bytes(path.read_bytes()[: {"whole": None, "torn": -20, "lost": 0}[index]])
    summaries = past(start())
    assert [summary.is_finished for summary in summaries] == [True, False]
    assert summaries[0].lineup.names == ("Zoë", "Pike")
    assert sum(result.books for result in summaries[0].results) == 13


def test_standings_add_up(start):
    stores = start()
    games = [
        saved_game("human", level, asks=None, seed=seed)
        for seed, level in enumerate(["easy"] * 4 + ["hard"] * 3)
    ]
    for game in [*reversed(games), OTHER]:
        stores.games.history.add(game)
    won = "".join("W" if 0 in game.replayed().winners else "l" for game in games)
    (zoe,) = figures(stores)
    assert (zoe.games, zoe.wins) == (7, won.count("W"))
    assert zoe.books == sum(game.replayed().view(0).scores[0] for game in games)
    assert (zoe.against[CLASSIC, "hard"].games, zoe.against[CLASSIC, "easy"].wins) == (
        3,
        won[:4].count("W"),
    )
    assert 0 < zoe.hits < zoe.asks


def test_one_bad_player_in_the_settings_costs_that_seat_nothing_else(start, home):
    home.mkdir()
    seats = [
        {"name": "Zoë", "player": " Human "},
        {"name": "Ana", "player": "genius", "avatar": "cat"},
        {"player": "hard"},
    ]
    (home / "settings.json").write_text(json.dumps({"format": 1.0, "volume": 3.0, "seats": seats}))
    stores = start()
    found = [(seat.name, seat.level, seat.avatar) for seat in stores.settings.now.seats]
    assert found == [("Zoë", None, "diver"), ("Ana", "medium", "cat"), ("Player 3", "hard", "otter")]
    assert stores.settings.now.volume == 3 and "'genius'" in stores.notices[0]


def block(path):
    """Makes a place unwritable, even for root: a file where a folder should be, or a folder for a file."""
    if path.suffix:
        path.unlink(missing_ok=True)
        path.mkdir()
    else:
        path.touch()


def test_no_finished_game_is_lost_while_the_games_folder_cannot_be_written(start, home):
    stores = start()
    block(home / "games")
    for seed in range(3):
        game = saved_game("human", "easy", asks=None, seed=seed)
        stores.games.begin(replace(game, asks=()))
        stores.games.save(game)
        stores.games.finish(game)
    assert len(past(start())) == 3
    (home / "games").unlink()
    assert len(past(start())) == len(list(home.glob("games/*.json"))) == 3


def test_no_game_is_lost_while_only_the_games_folder_can_be_written(start, home):
    stores = start()
    block(home / "current.json")
    for saved in (EARLY, LATER):
        stores.games.save(saved)
    assert [read_game(path) for path in home.glob("games/*.json")] == [LATER]
    stores.games.save(FINISHED)
    stores.games.finish(FINISHED)
    stores.games.begin(OTHER)
    assert sorted(summary.is_finished for summary in past(stores)) == [False, True]
    (home / "current.json").rmdir()
    stores.games.save(OTHER)
    assert len(past(stores)) == len(stores.notices) == 1


def test_a_game_finished_on_a_full_disk_is_filed_at_closing_if_there_is_room_by_then(start):
    stores = start()
    with pytest.MonkeyPatch.context() as monkeypatch:
        FailingDisk(monkeypatch, "always")
        stores.games.finish(FINISHED)
    assert len(past(start())) == 1


@pytest.mark.long
def test_it_reads_whatever_it_writes_however_large(start, home):
    long = long_game(45_000)
    long = replace(long, asks=long.asks[:-1])
    compact = json.dumps(json.loads(dumps(long)), separators=(",", ":"))
    home.mkdir()
    (home / "current.json").write_text(compact, encoding="utf-16")
    (home / "settings.json").write_text(json.dumps({"pets": [0] * 300_000}, separators=(",", ":")))
    stores = start()
    stores.games.save(stores.games.current)
    change(stores, volume=1)
    assert min((home / name).stat().st_size for name in ("current.json", "settings.json")) > 1_200_000
    stores = start()
    assert (stores.notices, stores.games.current, stores.settings.now.volume) == ([], long, 1)


@pytest.mark.parametrize("name", ["current (conflicted copy).json", "current-LAPTOP.json", "current 2.json"])
def test_a_sync_tools_stale_copy_blocks_no_review_and_its_other_game_is_offered(start, home, name):
    stores = start()
    stores.games.finish(FINISHED)
    (home / name).write_text(dumps(EARLY), encoding="utf-8")
    assert not stores.games.is_being_played(FINISHED)
    stores = start()
    assert (stores.games.unfinished(), stores.games.is_being_played(FINISHED)) == ([], False)
    (home / name).write_text(dumps(OTHER), encoding="utf-8")
    stores = start()
    assert stores.games.resume(*stores.games.unfinished()) == OTHER and not (home / name).exists()


@pytest.mark.parametrize(("ours", "theirs"), [(EARLY, LATER), (LATER, EARLY)])
def test_of_two_copies_of_the_game_in_progress_the_later_goes_on(start, home, ours, theirs):
    start().games.begin(ours)
    (home / "current-LAPTOP.json").write_text(dumps(theirs), encoding="utf-8")
    stores = start()
    assert (stores.games.current, len(stores.games.unfinished())) == (LATER, 1)


ENDING_A_GAME = """
import itertools, os, sys
from gofish._storage.folder import home
from gofish._storage.game_file import read_game
from gofish._storage.stores import Stores
from pathlib import Path
games, last, steps = Stores(home()).games, read_game(Path(sys.argv[2])), itertools.count()
games.save(last)
def watch(event, facts):
    if event in ("open", "os.rename", "os.remove", "os.mkdir") and next(steps) == int(sys.argv[1]):
        os._exit(9)
sys.addaudithook(watch)
games.finish(last)
"""


@pytest.mark.parametrize("is_a_second_copy", [False, True])
def test_a_series_outlasts_a_kill_at_any_step_of_its_first_games_end(start, home, tmp_path, is_a_second_copy):
    (last := tmp_path / "last.json").write_text(dumps(replace(FINISHED, best_of=3)), encoding="utf-8")
    for step in count():
        shutil.rmtree(home, ignore_errors=True)
        first = start()
        if not is_a_second_copy:
            first.close()
        status = subprocess.run([sys.executable, "-c", ENDING_A_GAME, str(step), last]).returncode
        stores = start()
        second = stores.games.resume(*stores.games.unfinished())
        assert (second.best_of, second.asks) == (3, ())
        assert second.tally == tuple(int(seat in FINISHED.winners) for seat in range(2))
        assert sum(game.is_finished for game in past(stores)) == 1
        if status != 9:
            break
    assert (status, step > 5) == (0, True)


def test_every_store_tries_again_once_a_full_disk_has_room(start):
    stores = start()
    stores.people.update(lambda family: family.put(Person("zoë", "Zoë", Avatar.CAT)))
    phones = stores.phones()
    with pytest.MonkeyPatch.context() as monkeypatch:
        FailingDisk(monkeypatch, "always")
        stores.people.change("zoë", lambda zoe: zoe.renamed("Zoey"))
        change(stores, volume=3)
        secret = phones.issue("zoë")
        stores.try_again()
    assert stores.folder.is_behind
    stores.try_again()
    other = start(beside=True)
    assert (other.people.now.people[0].name, other.settings.now.volume) == ("Zoey", 3)
    assert not stores.folder.is_behind and start().phones().holder_of(secret) == "zoë"


def test_the_stores_take_no_lock_and_write_nothing_until_they_are_opened(start, home):
    start().games.begin(EARLY)
    second = Stores(home, opened=False)
    assert [game.id for game in second.games.unfinished()] == [EARLY.id] and not (
        home / ".copy-2.lock"
    ).exists()
    second.open()
    assert second.games.unfinished() == [] and (home / ".copy-2.lock").exists()
    second.close()
