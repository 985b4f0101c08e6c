"""People: their file, and making them from an older folder."""

import json
import random
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from gofish._base.jobs import finish
from gofish._cli import main
from gofish._controller.commands import RemovePerson
from gofish._controller.housekeeper import Housekeeper
from gofish._controller.record import Record, read_history
from gofish._controller.seating import seated
from gofish._family.people import Person, new_person
from gofish._family.settings import Settings
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.seats import Avatar
from gofish._storage.people import MOST_PEOPLE
from tests.packs import saved_game, without_hands_on
from tests.storage.conftest import figures, past
from tests.storage.test_game_file import mangled

SAMPLES = Path(__file__).parents[1] / "samples"
STANDINGS = {
    "people": [
        {"name": "Zoë", "games": 5, "wins": 1, "stars": 0},
        {"name": "Dad", "games": 3, "wins": 2, "stars": 0},
        {"name": "Wren", "games": 1, "wins": 0, "stars": 0},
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
    assert {(p.speed, p.tips_seen) for p in people} == {
        ("normal", tuple(json.loads(settings)["lessons_seen"]))
    }
    assert (home / "settings.json").read_bytes() == settings


def test_somebody_who_has_only_played_little_ones_is_a_little_one(start):
    stores = start()
    stores.games.history.add(replace(saved_game("human", "easy", asks=None), kind=LITTLE_ONES))
    (zoe,) = figures(stores)
    assert (zoe.person.little, zoe.person.speed) == (True, "relaxed")


@pytest.mark.long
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
        "name  games  wins  books  hits",
        "Zoë       5     1     33   43%",
        "Dad       3     2     19   59%",
        "Wren      1     0     11   22%",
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
    read = json.loads(json.dumps([person._asdict() for person in start().people.now.entries]))
    assert read == [
        without_hands_on(entry) | {"for_good": False, "by_ear": False, "tank": []}
        for entry in whole["people"]
    ]
    for _ in range(300):
        (home / "people.json").write_text(json.dumps(mangled(whole, rng)))
        family = start().people.now
        assert len({person.id for person in family.entries}) == len(family.entries)
        assert all(family.who(person.seat) is person for person in family.people)


def test_no_clock_empties_the_bin(start, home):
    stores = start()
    stores.games.finish(saved_game("human", "easy", asks=None))
    finish(stores.games.remove(*past(stores)))
    (folder,) = (home / "removed").iterdir()
    folder.rename(folder.with_name(f"{datetime.now(UTC) - timedelta(400):%Y%m%d-%H%M%S-%f}_1"))
    stores = start()
    finish(Record(stores).aquariums())
    assert len(finish(stores.games.bin.removals())) == len(list(home.glob("removed/*/*.json"))) == 1
    finish(stores.games.empty_bin())
    assert list(home.glob("removed/*")) == []


def test_a_crash_while_changing_tables_leaves_each_game_once(start):
    stores, saved = start(), saved_game("human", "easy", asks=4)
    stores.games.begin(saved)
    stores.games.history.add(replace(saved, asks=saved.asks[:3]), waiting=True)
    assert len(start().games.unfinished()) == 1 and past(stores) == []


def play_as(stores, person, seed):
    stores.people.update(lambda family: family.added(person))
    saved = saved_game("human", "easy", asks=None, seed=seed)
    stores.games.finish(replace(saved, seats=(person.seat, saved.seats[1])))


@contextmanager
def editing(home):
    data = json.loads((home / "people.json").read_bytes())
    yield data["people"]
    (home / "people.json").write_text(json.dumps(data))


def games_of(stores):
    return {each.person.name: each.games for each in figures(stores)}


def test_a_name_changed_by_hand_keeps_its_games_old_and_new(start, home):
    stores = start()
    stores.games.finish(saved_game("human", "easy", asks=None))  # as 1.0 stored it, with no id
    play_as(stores, figures(stores)[0].person, seed=2)
    with editing(home) as people:
        people[0]["name"] = "Zed"
    assert games_of(start()) == {"Zed": 2}


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        ({"name": ""}, 'needs a "name"'),
        ({"speed": "quick"}, "speed must be one of"),
        ({"helper": 1}, "helper"),
    ],
)
def test_one_bad_value_in_people_costs_only_itself_and_is_named_once(start, home, edit, cause):
    stores = start()
    for seed, name in enumerate(("Ana", "Anna", "Bo")):
        play_as(stores, Person(name.lower(), name, Avatar.CAT, by_ear=True), seed)
    Housekeeper(stores).do(RemovePerson("anna", joined_to="ana"))
    with editing(home) as people:
        people[2] |= edit
        people.append("Cy")
    edited = (home / "people.json").read_bytes()
    stores = start()
    assert len(stores.notices) == 1 and "person 2" in stores.notices[0] and cause in stores.notices[0]
    assert games_of(stores) == {"Ana": 2, "Bo": 1} and stores.people.now.by_id("bo").by_ear
    assert ((home / "damaged-1-people.json").read_bytes(), start().notices) == (edited, [])


def test_two_children_who_were_both_minnow_are_made_again_by_id(start, home):
    stores = start()
    for seed, name in enumerate(("Mia", "Leo")):
        play_as(stores, child := new_person(stores.people.now, Settings(), little=True), seed)
        assert child.name == "Minnow"
        stores.people.change(child.id, lambda child, name=name: child.renamed(name))
    (home / "people.json").unlink()
    assert games_of(start()) == {"Minnow": 1, "Minnow 2": 1}


def test_two_windows_that_each_add_a_dan_make_two_people(start):
    windows = start(), start(beside=True)
    dans = [new_person(stores.people.now, Settings(), "Dan") for stores in windows]
    for seed, stores in enumerate(windows):
        play_as(stores, dans[seed], seed)
    assert games_of(start()) == {"Dan": 1, "Dan 2": 1}


@pytest.mark.parametrize(("count", "kept"), [(MOST_PEOPLE, MOST_PEOPLE), (MOST_PEOPLE + 1, 0)])
def test_the_most_people_load_even_with_one_name_and_more_are_refused(start, home, count, kept):
    home.mkdir()
    (home / "people.json").write_text(json.dumps({"format": 1, "people": [{"name": "Dan"}] * count}))
    stores = start()
    people = stores.people.now.people
    assert len({each.name for each in people}) == len({each.id for each in people}) == kept
    assert ["more than 10000 people" in notice for notice in stores.notices] == [True] * (not kept)
