"""The map, its stars, and the homes that games are played at."""

import json
import random
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from gofish._base.jobs import finish
from gofish._cli import main
from gofish._controller.commands import Do, RemoveGame, RemovePerson, Sail
from gofish._controller.record import read_history
from gofish._family.people import Person
from gofish._family.settings import Speed, Style
from gofish._rules import deals
from gofish._rules.events import Asked, Denied, HandedOver
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.options import Rules
from gofish._rules.seats import CAST, Avatar, Level
from gofish._rules.view import sure_runs
from gofish._rules.voyage import STAR_OF, STARS, is_earned, lineup_for
from gofish._storage.game_file import read_game
from tests.ui.test_aquarium import against, aquarium, finish_at_the_table
from tools.measure_voyage import chance_of, played

ZOE, FINN = Person("zoë", "Zoë", Avatar.CAT), Person("finn", "Finn", Avatar.GULL)
MIA = Person("mia", "Mia", Avatar.DUCK, little=True, speed=Speed.INSTANT)


def at_home(start, **settings):
    game = start(**settings)
    game.frame_time = 0.1
    people = (each._replace(speed=Speed.INSTANT) for each in (ZOE, FINN, MIA))
    game.stores.people.update(lambda family, people=tuple(people): family.added(*people))
    return game


def a_try(thing, *people, wins):
    lineup = lineup_for(STAR_OF[thing], tuple(each.seat for each in people))
    games = (played(deals.new_deal(lineup), Level.MEDIUM, random.Random(seed)) for seed in count())
    return next(each for each in games if is_earned(each.lineup, each.results, 0) == wins)


def test_the_first_game_is_on_the_open_sea_and_later_ones_at_the_opponents_home(start):
    game = start()
    game.open(replace(against(CAST[3], wins=True), asks=()))
    assert game.app.window.home is None
    game.play_out()
    game.choose("Play again")
    assert game.app.window.home is Avatar.WALRUS
    game.choose("Menu", "Save and leave")
    assert game.app.window.home is None


@pytest.mark.parametrize("star", STARS, ids=lambda star: star.thing)
def test_a_star_is_the_same_game_under_any_house_rules_and_at_its_hosts_home(start, star):
    game = at_home(start, rules=Rules(ranks=7, strict_books=True, hand_size=3))
    game.app.controller.send(Sail(star.thing, (ZOE.seat,)))
    game.step()
    rules = game.viewer.lineup.rules
    assert (rules.ranks, rules.strict_books, rules.hand_size) == (13, star.house.strict_books, None)
    assert game.app.window.home is star.host.avatar and game.viewer.goal in game.texts


def test_a_star_is_won_once_kept_with_its_game_and_leads_on_to_the_next(start, capsys):
    game = at_home(start)
    finish_at_the_table(game, a_try("lily-pad", ZOE, wins=False))
    assert "For the star · Classic: win against Pip and Bobo." in game.texts and not aquarium(game).stars
    finish_at_the_table(game, a_try("lily-pad", ZOE, wins=True))
    game.choose("Sail on")
    assert "1 star of 18" in game.texts
    game.choose("Play")
    assert game.viewer.lineup.star == "reeds"
    game.app.controller.send(Do.LEAVE)
    main(["record", "--json"])
    assert [each["stars"] for each in json.loads(capsys.readouterr().out)["people"] if each["games"]] == [1]
    game.app.controller.send(RemovePerson("zoë", "finn"))
    assert aquarium(game, "finn").things[-1] == "things/lily-pad"
    last = [each for each in finish(read_history(game.stores)) if each.is_finished][-1]
    game.app.controller.send(RemoveGame(last))
    game.step()
    assert not aquarium(game, "finn").stars


def test_one_press_on_any_star_deals_it_and_an_unfinished_one_is_taken_up_again(start):
    game = at_home(start)
    finish_at_the_table(game, against(CAST[0], wins=True))
    game.choose("Map", "crown")
    game.act(game.until_asking())
    game.until_needed()
    begun = game.app.controller.match.saved.id
    game.choose("Menu", "Save and leave", "Aquarium", "Map", "crown")
    assert game.app.controller.match.saved.id == begun


def test_the_sample_of_a_star_opens_with_its_star(start):
    game = at_home(start)
    game.stores.games.history.add(read_game(Path(__file__).parents[1] / "samples" / "game-1-star.json"))
    assert aquarium(game).stars == {"toadstool"}


def test_each_of_a_team_gets_the_star(start):
    finish_at_the_table(game := at_home(start), a_try("toadstool", ZOE, FINN, wins=True))
    assert aquarium(game).stars == aquarium(game, "finn").stars == {"toadstool"}


def test_a_best_of_three_gives_its_star_only_for_the_match():
    first = next(
        each
        for seed in count()
        if (
            each := played(
                deals.new_deal(lineup_for(STAR_OF["coral"], (ZOE.seat,))), Level.HARD, random.Random(seed)
            )
        ).winners
        == (0,)
    )
    second = replace(first, tally=(1, 1))
    assert not is_earned(first.lineup, first.results, 0) and is_earned(second.lineup, second.results, 0)


def test_a_sure_hit_is_an_ask_for_what_the_other_asked_for_and_still_holds():
    asks = [Asked(1, 2, "7"), Denied(2, 1, "7"), Asked(2, 1, "9"), Denied(1, 2, "9")]
    run = [Asked(0, 1, "7"), HandedOver(1, 0, "7", 1, ()), Asked(0, 2, "9"), HandedOver(2, 0, "9", 1, ())]
    assert sure_runs(asks + run)[0][0] == 2
    assert sure_runs([*asks, *run[:2], Asked(0, 1, "7"), Denied(1, 0, "7"), *run[2:]])[0][0] == 1


def test_a_little_one_meets_all_six_in_six_games_and_has_a_star_for_each(start, monkeypatch):
    monkeypatch.setattr("gofish._controller.match.STRATEGIES", {})  # all of them play gently instead
    game, hosts = at_home(start, little_style=Style(Speed.INSTANT, voice=False)), []
    game.app.controller.send(Sail(STARS[0].thing, (MIA.seat,)))
    for _game in CAST:
        game.step()
        assert game.viewer.lineup.kind is LITTLE_ONES
        hosts.append(game.viewer.lineup.seats[1])
        game.play_out()
        game.choose("again")
        game.until_still()
        assert not any(":" in text or "star" in text for text in game.texts)
        game.choose("play")
    assert hosts == list(CAST) and len(aquarium(game, "mia").stars) == 6


def test_ordinary_play_keeps_its_table(start):
    game = at_home(start)
    before = game.app.settings
    game.app.controller.send(Sail("lighthouse", (ZOE.seat,)))
    game.step()
    assert game.app.settings == before


@pytest.mark.long
def test_each_home_is_harder_than_the_one_two_before_and_the_first_is_mostly_won():
    chances = [chance_of(star, Level.MEDIUM, 100) for star in STARS[:12:3]]
    assert chances[0] > 0.5 and chances[0] > chances[2] and chances[1] > chances[3]


def test_the_gold_button_leads_a_little_one_into_her_voyage_and_to_no_readers_game(start):
    game = at_home(start, little_style=Style(Speed.INSTANT, voice=False))
    game.choose("Little ones")
    game.play_out()
    game.choose(("aquarium", 0), "Back", "again")
    assert not {game.face_of("Zoë")} & {each.id for each in game.app.top.widgets()}
    game.choose("play")
    assert (game.viewer.lineup.star, game.viewer.lineup.kind) == ("lily-pad", LITTLE_ONES)


def test_the_map_is_there_before_the_first_game_and_a_home_tells_of_its_stars_without_dealing(start):
    game = start()
    game.choose("Aquarium", "Map", Avatar.WALRUS, Avatar.WALRUS)
    assert "Pairs: win against Otto and Pip." in game.texts
    game.choose("Play")
    assert game.viewer.lineup.star == "snowman" and game.viewer.lineup.seats[0].person


def test_the_table_counts_the_sure_hits(start):
    game, seen = at_home(start), set()
    saved = a_try("sandcastle", ZOE, wins=True)
    for asks in range(len(saved.asks)):
        if replace(saved, asks=saved.asks[:asks]).results[0].sure_run == 2:
            break
    for made in (asks - 1, asks):
        game.open(replace(saved, asks=saved.asks[:made]))
        seen.update(game.texts)
    assert {"A sure hit! One more wins the star.", "You have the star! Now finish the game."} <= seen
