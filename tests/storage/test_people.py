"""People: their file, and making them from an older folder."""

import json
import random
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from gofish._base.jobs import finish
from gofish._cli import main
from gofish._controller.record import read_history, seated
from gofish._family.people import Person
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.seats import Avatar
from tests.packs import saved_game
from tests.storage.conftest import figures, past
from tests.storage.test_game_file import mangled

SAMPLES = Path(__file__).parents[1] / "samples"
STANDINGS = {
    "people": [
        {"name": "Zoë", "games": 5, "wins": 1},
        {"name": "Dad", "games": 3, "wins": 2},
        {"name": "Wren", "games": 1, "wins": 0},
    ]
}
RECORD = [sys.executable, "-m", "gofish", "record", "--json"]
# Dies, with no tidying up, just before the nth thing that it does to the disk.
DYING = """
import itertools, os, sys
steps = itertools.count()
def watch(event, facts):
    writes = event == "open" and facts[2] & (os.O_WRONLY | os.O_RDWR)
    changes = writes or event in ("os.rename", "os.remove", "os.mkdir")
    if changes and os.environ["GOFISH_HOME"] in str(facts[0]):
        if next(steps) == int(sys.argv[1]):
            os._exit(9)
sys.addaudithook(watch)
from gofish._cli import main
main(["record"])
"""


def copy_the_old_folder(home):
    shutil.rmtree(home, ignore_errors=True)
    shutil.copytree(SAMPLES / "folder-1", home)


def printed(capsys, *flags):
    assert main(["record", *flags]) == 0
    out, err = capsys.readouterr()
    assert err == ""
    return out


def test_an_old_folders_names_become_people_with_their_faces_and_settings(start, home):
    copy_the_old_folder(home)
    settings = (home / "settings.json").read_bytes()
    finish(read_history(start()))
    people = start().people.now.people
    assert {(p.name, p.avatar, p.helper, p.little) for p in people} == {
        ("Zoë", "mermaid", True, False),
        ("Dad", "captain", False, False),
        ("Wren", "frog", False, False),
    }
    assert {(p.speed, p.hands_on, p.tips_seen) for p in people} == {
        ("fast", True, tuple(json.loads(settings)["lessons_seen"]))
    }
    assert (home / "settings.json").read_bytes() == settings


def test_somebody_who_has_only_played_little_ones_is_a_little_one(start):
    stores = start()
    stores.games.history.add(replace(saved_game("human", "easy", asks=None), kind=LITTLE_ONES))
    (zoe,) = figures(stores)
    assert (zoe.person.little, zoe.person.speed, zoe.person.hands_on) == (True, "relaxed", True)


def test_a_kill_at_any_step_of_the_migration_loses_nothing(home, capsys):
    for step in count():
        copy_the_old_folder(home)
        status = subprocess.run([sys.executable, "-c", DYING, str(step)], capture_output=True).returncode
        assert json.loads(printed(capsys, "--json")) == STANDINGS
        assert (home / "current.json").read_bytes() == (SAMPLES / "folder-1" / "current.json").read_bytes()
        if status != 9:
            break
    assert (status, step > 10) == (0, True)


def test_copies_that_start_at_once_make_each_person_once(start, home):
    for _ in range(3):
        copy_the_old_folder(home)
        running = [
            subprocess.Popen(RECORD, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) for _ in range(3)
        ]
        assert [json.loads(copy.communicate()[0]) for copy in running] == [STANDINGS] * 3
        assert len(json.loads((home / "people.json").read_bytes())["people"]) == 3


def test_two_copies_keep_each_others_changes(start):
    first, second = start(), start(beside=True)
    first.people.update(lambda family: family.put(Person("ana", "Ana", Avatar.CAT)))
    second.people.update(lambda family: family.put(Person("bo", "Bo", Avatar.FROG)))
    first.people.change("ana", lambda ana: ana.renamed("Anna"))
    second.people.change("ana", lambda ana: ana._replace(helper=True))
    assert [(person.name, person.helper) for person in start().people.now.people] == [
        ("Anna", True),
        ("Bo", False),
    ]


def test_the_record_prints_as_a_table_and_an_empty_one_says_so(home, capsys):
    assert (printed(capsys), printed(capsys, "--json")) == ("Nobody has played yet.\n", '{"people": []}\n')
    copy_the_old_folder(home)
    assert printed(capsys).splitlines() == [
        "name  games  wins  in a row  best run  books  hits",
        "Zoë       5     1         0         1     33   43%",
        "Dad       3     2         0         2     19   59%",
        "Wren      1     0         0         0     11   22%",
    ]


def test_a_damaged_people_file_is_kept_and_the_record_is_made_again_from_the_games(start, home):
    stores = start()
    for seed, name in enumerate(("Zoë", "Zoey")):
        stores.people.change("zoë", lambda zoe, name=name: zoe.renamed(name))
        saved = saved_game("human", "easy", asks=None, seed=seed)
        stores.games.finish(replace(saved, seats=seated(stores, saved.lineup)))
    (home / "people.json").write_text("{oops")
    stores = start()
    assert "people.json cannot be used" in stores.notices[0] and (home / "damaged-1-people.json").exists()
    assert [(each.person.name, each.games) for each in figures(stores)] == [("Zoey", 2)]


def test_the_format_1_people_open_whole_and_no_edit_of_them_crashes(start, home):
    home.mkdir()
    whole, rng = json.loads((SAMPLES / "people-1.json").read_bytes()), random.Random(1)
    (home / "people.json").write_text(json.dumps(whole))
    assert (
        json.loads(json.dumps([person._asdict() for person in start().people.now.entries])) == whole["people"]
    )
    for _ in range(300):
        (home / "people.json").write_text(json.dumps(mangled(whole, rng)))
        family = start().people.now
        assert len({person.id for person in family.entries}) == len(family.entries)
        assert all(family.who(person.seat) is person for person in family.people)


@pytest.mark.parametrize(("days", "is_kept"), [(29, True), (31, False)])
def test_a_removed_game_is_kept_for_30_days(start, home, days, is_kept):
    stores = start()
    stores.games.finish(saved_game("human", "easy", asks=None))
    finish(stores.games.remove(*past(stores)))
    (folder,) = (home / "removed").iterdir()
    folder.rename(folder.with_name(f"{datetime.now(UTC) - timedelta(days):%Y%m%d-%H%M%S-%f}_1"))
    finish(stores.games.removed.expire())
    assert len(finish(stores.games.removed.removals())) == len(list(home.glob("removed/*/*.json"))) == is_kept


def test_a_crash_while_changing_tables_leaves_each_game_once(start):
    stores, saved = start(), saved_game("human", "easy", asks=4)
    stores.games.begin(saved)
    stores.games.history.add(replace(saved, asks=saved.asks[:3]), waiting=True)
    assert len(start().games.unfinished()) == 1 and past(stores) == []
