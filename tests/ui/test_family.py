"""People, their tables and their record, as a family meets them."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from gofish import Rules
from gofish._controller.commands import ChangePerson
from gofish._controller.hot_seat import Due
from gofish._family.people import Person, new_person
from gofish._family.settings import Speed
from gofish._rules import deals
from gofish._rules.seats import Avatar
from gofish._storage.game_file import dumps, read_game
from gofish._ui.screens.grown_ups import GrownUpsScreen
from gofish._ui.screens.person import NamingScreen
from gofish._ui.screens.results import ResultsScreen
from gofish._ui.screens.title import TitleScreen
from tests.packs import saved_game
from tests.storage.conftest import figures
from tests.ui.conftest import INSTANT, Listener
from tools.monkey import mash

SHORT = Rules(ranks=6, hand_size=3)


@pytest.fixture
def old(start, home):
    """The family of the released folder: Zoë, Dad and Wren."""
    shutil.copytree(Path(__file__).parents[1] / "samples" / "folder-1", home)
    game = start(little_style=INSTANT, large_text=False)
    game.until_still()
    return game


def record(game):
    return {each.person.name: (each.games, each.wins) for each in figures(game.stores)}


def add(game, name, *choices):
    game.choose("New person")
    game.type(name)
    game.choose(*choices, "Done")


def ask_and_leave(game):
    game.act(game.until_asking())
    game.open_the_menu()
    game.choose("Save and leave")


def test_a_newcomer_plays_in_one_click_and_is_asked_their_name_once(start):
    game = start(rules=SHORT)
    game.choose("Play")
    game.play_out()
    game.wait(60)
    assert isinstance(game.app.top, ResultsScreen)
    game.choose("Play again")
    assert "What is your name?" in game.texts
    game.type("Wren")
    game.choose("frog", "Done")
    assert (game.table.seats[0].name, game.table.seats[0].avatar) == ("Wren", "frog")
    game.play_out()
    game.wait(8)
    assert (
        isinstance(game.app.top, ResultsScreen)
        and list(record(game)) == ["Wren"]
        and record(game)["Wren"][0] == 2
    )


def test_a_newcomer_who_leaves_the_results_early_is_asked_on_the_way_and_may_decline(start):
    game = start(rules=SHORT)
    for is_asked in (True, False):
        game.choose("Play")
        game.play_out()
        game.choose("Home")
        assert isinstance(game.app.top, NamingScreen) is is_asked
        game.key("escape")
        assert isinstance(game.app.top, TitleScreen)


def test_a_person_keeps_their_face_and_help_when_they_stand_up_and_sit_down_again(start):
    game = start()
    game.choose("Players")
    add(game, "Ana", "pirate", "Memory helper")
    game.choose("Ana")
    assert "Ana" not in [seat.name for seat in game.app.settings.seats]
    game = start()
    game.choose("Players", game.face_of("Ana"), "Deal")
    assert (
        game.table.seats[3].avatar,
        game.table.viewer.help.has_helper(3),
        game.table.viewer.help.has_helper(0),
    ) == ("pirate", True, False)


def test_a_table_needs_two_and_holds_five(start):
    game = start()
    game.choose("Players", "Pip", "Mango")
    assert "Deal" not in game.texts and any("needs two players" in text for text in game.texts)
    game.choose("Pip", "Bobo", "Mango", "Otto", "Luna")
    assert len(game.app.settings.seats) == 5 and any("There is no room" in text for text in game.texts)


def test_a_guest_plays_and_is_not_remembered(start):
    game = start(rules=SHORT)
    game.choose("Players", ("seat", 0), "guest", "guest", "Deal")
    assert game.viewer.lineup.names[2:] == ("Guest", "Guest 2")
    game.play_out()
    game.choose("Home")
    assert record(game) == {} and [person.name for person in game.stores.people.now.entries] == ["Skipper"]


def test_a_table_goes_at_its_slowest_persons_pace_and_pause_changes_it(old):
    def speeds():
        return {person.name: person.speed for person in old.stores.people.now.people}

    old.stores.people.change("dad", lambda dad: dad._replace(speed=Speed.RELAXED))
    old.choose("Continue")
    assert old.table.viewer.help.speed == "relaxed"
    old.choose("Menu", "Pace", "Resume")
    assert (old.table.viewer.help.speed, speeds()) == (
        "normal",
        {"Dad": "normal", "Zoë": "instant", "Wren": "instant"},
    )


def test_the_pace_and_tips_are_each_persons_own(start):
    game = start(saved_game("human", "human"), open_hands=True)
    game.stores.people.change("pike", lambda pike: pike._replace(speed=Speed.NORMAL, tips_seen=()))
    chores, tipped = set(), set()
    while due := game.until_needed():
        chores |= {game.viewer.looker} if due in (Due.FISH, Due.ANSWER) else set()
        tipped |= {game.viewer.looker} if game.viewer.tip else set()
        game.act(due)
    assert chores == tipped == {1}


def test_little_ones_never_seats_a_child_as_a_grown_up_and_asks_only_when_it_must(old):
    family_game = old.stores.games.current
    old.choose("Little ones")
    assert {"Who is playing?", "Zoë", "Dad", "New person"} <= set(old.texts)
    old.choose("New person")
    assert old.viewer.lineup.names == ("Minnow", "Pip") and old.viewer.lineup.non_readers.little_ones
    ask_and_leave(old)
    childs = old.stores.games.current
    old.choose("Continue with Dad and Zoë")
    assert old.stores.games.current.pack == family_game.pack
    old.open_the_menu()
    old.choose("Save and leave", "Little ones")
    assert old.stores.games.current.pack == childs.pack
    old.open_the_menu()
    old.choose("Save and leave", "Players")
    add(old, "Bo", "Little one")
    old.choose("Back")
    said = []
    old.app.services.audio.say = said.append
    old.choose("Little ones")
    assert said == ["who"] and {"Minnow", "Bo"} <= set(old.texts) and "Dad" not in old.texts


def test_three_tables_keep_their_games_across_a_restart_and_enter_goes_to_the_latest(old, start):
    decks = {"Dad and Zoë": old.stores.games.current.pack}
    for name, choices in (
        ("Dad", ["Players", "Zoë", "Deal"]),
        ("Minnow", ["Little ones", "New person"]),
    ):
        old.choose(*choices)
        ask_and_leave(old)
        decks[name] = old.stores.games.current.pack
    game = start()
    game.key("return")
    assert game.stores.games.current.pack == decks["Dad"]  # the latest but for Little ones
    for name, deck in decks.items():
        game.open_the_menu()
        game.choose("Save and leave", "Little ones" if name == "Minnow" else f"Continue with {name}")
        assert game.stores.games.current.pack == deck
    assert len(game.stores.games.unfinished()) == 3


def test_a_game_in_which_no_person_has_asked_is_dropped_without_a_question(start, home):
    game = start(first_seat=1)
    game.choose("Play")
    game.until_needed()
    assert game.stores.games.current.asks
    game.open_the_menu()
    game.choose("Save and leave", "New game", "Menu", "Give up")
    assert "Play" in game.texts and list(home.rglob("games/*.json")) == []


def test_renaming_keeps_the_record_and_frees_the_old_name(old):
    before = record(old)
    old.choose("Players", "People", "Wren", "Name")
    old.key("a", mod=pygame.KMOD_CTRL)
    old.post(pygame.KEYUP)
    old.type("Robin")
    old.choose("Done")
    add(old, "Wren")
    assert record(old) == {"Zoë": before["Zoë"], "Dad": before["Dad"], "Robin": before["Wren"]}


def test_two_spellings_are_joined_and_can_be_parted_again(start):
    game = start()
    for seed, name in enumerate(("Wren", "Wrne")):
        saved = saved_game("human", "hard", asks=None, seed=seed)
        game.stores.games.finish(replace(saved, seats=(replace(saved.seats[0], name=name), saved.seats[1])))
    apart = record(game)
    game.choose("Players", "People", "Wrne", "Listed twice?", "Wren")
    game.answer_as_a_grown_up()
    assert record(game) == {"Wren": (2, apart["Wren"][1] + apart["Wrne"][1])} and "Wrne" not in game.texts
    game.choose("Removed", "Bring back")
    assert record(game) == apart


def test_a_person_is_removed_with_nobody_elses_figures_changed_and_comes_back(old, start):
    before = record(old)
    old.choose("Players", "People", "Zoë", "Remove")
    old.answer_as_a_grown_up()
    assert "Zoë" not in old.texts
    game = start()
    assert record(game) == {"Dad": before["Dad"], "Wren": before["Wren"]}
    game.choose("Players", "People", "Removed", "Bring back")
    assert record(game) == before


@pytest.mark.parametrize("row", [0, 1], ids=["the game in progress", "a finished game"])
def test_one_game_is_removed_and_comes_back(old, start, row):
    def stored(game):
        return record(game), [(each.id, each.results) for each in game.stores.games.unfinished()]

    before = stored(old)
    old.choose("Record", "Past games")
    old.choose([widget.id for widget in old.app.top.widgets() if widget.label == "Remove this game"][row])
    old.answer_as_a_grown_up()
    game = start()
    assert stored(game) != before
    game.choose("Record", "Past games", "Removed", "Bring back", "Back", "Back", "Back")
    assert stored(game) == before and "Continue" in game.texts


def test_a_cleared_record_comes_back(old):
    before = record(old)
    old.choose("Record", "Past games", "Clear the record")
    assert any("removes 8 finished games" in text for text in old.texts)
    old.answer_as_a_grown_up()
    assert record(old) == {}
    old.choose("Removed")
    assert "8 finished games" in old.texts
    old.choose("Bring back")
    assert record(old) == before


def test_the_grown_ups_step_waits_for_ever_and_ends_after_three_wrong_answers(old, monkeypatch):
    added = []
    monkeypatch.setattr("gofish._shortcut.add", added.append)
    old.choose("Settings", "Shortcut")
    old.step(3600)
    for _ in range(3):
        assert isinstance(old.app.top, GrownUpsScreen)
        old.key("1", "1", "1", "return")
    assert "Settings" in old.texts and added == []
    old.choose("Shortcut")
    old.answer_as_a_grown_up()
    assert len(added) == 1


def test_the_grown_ups_step_works_by_controller_from_the_announcements_alone(old):
    listener = old.app.services.reader._service = Listener()
    old.choose("Record", "Past games", "Clear the record")
    digits = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    words = re.findall(r"\w+", listener.heard[-1].split("Type: ")[1])[:3]
    for wanted in (*map(digits.index, words), "Clear it"):
        for _ in range(15):
            old.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
            old.step()
            if listener.heard[-1] == f"{wanted}, button.":
                break
        old.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
        old.step()
    assert record(old) == {}


@pytest.mark.long
def test_mashed_keys_and_clicks_remove_nothing(old, home):
    old.close()
    visits = mash(home, inputs=10_000, seed=1)
    assert visits["GrownUpsScreen"] > 1000


def test_the_record_opens_on_everybody_with_each_pair_once_and_narrows_to_one_game(old):
    def row(label, cells):
        return old.texts[old.texts.index(label) + 1 :][:cells]

    old.choose("Record")
    assert (row("Games", 3), row("Head to head", 3)) == (["5", "3", "1"], ["Zoë", "Dad", "0 – 2"])
    assert "2 – 0" not in old.texts and old.texts[-4:-1] == ["Zoë", "Dad", "Wren"]
    old.choose("Kind of game")
    assert (row("Games", 3), row("Head to head", 3)) == (["3", "2", "0"], ["Zoë", "Dad", "0 – 1"])


def test_the_record_of_a_newcomer_narrows_to_a_game_that_they_have_not_played(start):
    game = start(rules=SHORT)
    game.choose("Play")
    game.play_out()
    game = start()
    game.choose("Record", "Kind of game")
    assert {"Classic", "Skipper"} <= set(game.texts)
    game.choose("Kind of game")
    assert {"Pairs", "Finish a game, and your record starts here."} <= set(game.texts)


def test_results_against_a_level_say_which_game_and_whether_hints_were_used(start):
    wins = [
        game
        for seed in range(9)
        if 0 in (game := saved_game("human", "easy", rules=Rules(book_size=2), asks=None, seed=seed)).winners
    ]
    game = start(replace(wins[0], asks=()))
    game.key("h")
    assert game.stores.games.current.hints == (1, 0)
    game.stores.games.finish(replace(wins[0], hints=(1, 0)))
    game.stores.games.finish(replace(wins[1], hints=(0, 0)))
    game.open_the_menu()
    game.choose("Save and leave", "Record", "Zoë")
    assert game.texts[game.texts.index("Pairs") + 1 :][:3] == ["won 2 of 2", "1 win with hints", "not played"]


def test_minnows_at_three_seats_is_a_match_that_outlasts_a_restart(start, home):
    game = start()
    game.choose("Players", "Fish for Minnows")
    assert "Best of 3" in game.texts
    game.choose("Deal")
    game.stores.people.change("skipper", lambda person: person._replace(unnamed=False))
    for played in range(1, 30):
        game.play_out()
        if "Next game" not in game.texts:
            break
        if played == 1:
            game = start()
        game.choose("Continue" if played == 1 else "Next game")
    tally = deals.running_tally(read_game(home / "current.json"))
    assert any(text.endswith(" the match!") for text in game.texts)
    assert played >= max(tally) >= 2 and tally.count(max(tally)) == 1 and record(game)["Skipper"][0] == played
    game.choose("Play again")
    assert (game.stores.games.current.tally, game.stores.games.current.best_of) == ((), 3)


def test_a_child_who_taps_new_person_again_and_again_makes_one(old):
    for name in ("Bo", "Cy"):
        old.stores.people.update(
            lambda family, name=name: family.put(new_person(family, old.app.settings, name, little=True))
        )
    for _ in range(3):
        old.choose("Little ones", "New person")
        old.open_the_menu()
        old.choose("Save and leave")
    assert [person.name for person in old.stores.people.now.people if person.little] == ["Bo", "Cy", "Minnow"]


def test_somebody_added_at_a_full_table_is_told_why_they_have_no_seat(start):
    game = start()
    game.choose("Players", "guest", "guest")
    add(game, "Tom")
    assert "Tom has been added, but all five seats are taken." in game.texts


VISITORS = Path(__file__).parents[1] / "samples" / "visitor-unfinished.json"


def test_a_visitors_game_plays_resumes_and_reviews_under_its_own_names_and_counts_for_nobody(start):
    game = start()
    game.stores.people.update(lambda family: family.put(Person("mum", "Mum", Avatar.CAT)))
    game.drop(VISITORS)
    game.until_needed()
    game.choose("Menu", "Save and leave")
    game = start(open_hands=True, little_style=INSTANT)
    game.choose("Continue")
    assert [(seat.name, seat.avatar) for seat in game.table.seats[:2]] == [
        ("Mum", "pirate"),
        ("Stranger", "diver"),
    ]
    game.play_out()
    assert "Visitors are not counted in the record." in game.texts
    game.choose("Review")
    game.see_the_whole_game()
    assert {"Mum", "Stranger"} <= set(game.texts)
    assert record(game) == {} and [
        each.name for each in game.stores.people.now.people if not each.unnamed
    ] == ["Mum"]
    game.choose("Back", "Home", "Little ones")
    assert "Stranger" not in game.texts


def test_a_copy_of_the_familys_own_deal_is_still_theirs(start, tmp_path):
    game = start(saved_game("human", "easy", rules=SHORT))
    game.act(Due.ASK)
    (copy := tmp_path / "copy.json").write_text(dumps(game.stores.games.current), encoding="utf-8")
    game.drop(copy)
    game.play_out()
    assert record(game)["Zoë"][0] == 1


def test_only_a_grown_up_empties_the_bin_and_nobody_comes_back_from_it(old, start, home):
    old.choose("Players", "People", "Zoë", "Remove")
    old.answer_as_a_grown_up()
    old.choose("Back", "Back", "Record", "Past games", "Remove this game")
    old.answer_as_a_grown_up()
    old.choose("Removed", "Empty the bin", "Cancel")
    assert old.texts.count("Bring back") == 2
    old.choose("Empty the bin")
    old.answer_as_a_grown_up()
    game = start()
    game.choose("Players", "People")
    assert "Removed" not in game.texts and "Zoë" not in record(game) and not list(home.glob("removed/*"))


def test_a_childs_face_stays_hers(start):
    game = start()
    game.choose("Little ones")
    game.open_the_menu()
    game.choose("Save and leave", "Players", "People", "Skipper")
    skipper, mia = (game.stores.people.now.called(name) for name in ("Skipper", "Minnow"))
    assert mia.avatar not in [widget.id for widget in game.app.top.widgets()]
    game.app.controller.send(ChangePerson(skipper, skipper._replace(avatar=mia.avatar)))
    assert game.stores.people.now.by_id(skipper.id).avatar == skipper.avatar
    game.choose("Done", "Back", "guest", "Together", *["guest"] * 7)
    assert len(game.app.settings.seats) == 11 and mia.avatar not in [
        seat.avatar for seat in game.app.settings.seats
    ]
    # An earlier release let a sibling take it.
    family = game.stores.people.now.put(skipper._replace(avatar=mia.avatar))
    assert family.up_to_date((skipper.seat, mia.seat))[1].avatar == mia.avatar
