"""All the people as one team."""

import json
import random
from functools import partial
from itertools import cycle, islice

import pytest

from gofish._base.jobs import finish
from gofish._controller.hot_seat import Due
from gofish._controller.record import Record
from gofish._family.people import Family, new_person
from gofish._family.settings import Speed, Style
from gofish._rules.game import shuffled
from gofish._rules.options import Rules
from gofish._storage.game_file import dumps, read_game
from gofish._storage.reading import BadFile
from tests.packs import stacked_deck, team_game
from tests.storage.conftest import figures


def test_seven_people_play_one_hand_in_turn_with_no_cover_and_each_gets_the_game(start, home, monkeypatch):
    monkeypatch.setattr("gofish._rules.deals.shuffled", partial(shuffled, rng=random.Random(1)))
    game = start(rules=Rules(ranks=9), little_style=Style(Speed.INSTANT))
    game.choose("Players", "Back")
    names = ["Ann", "Ben", "Cy", "Dee", "Eve", "Baby"]
    for name in names:
        person = new_person(game.stores.people.now, game.app.settings, name, little=name == "Baby")
        game.stores.people.update(partial(Family.put, person=person))
    game.choose("Players", "Ann", "Ben", "Cy")
    assert any("Switch on Together" in text for text in game.texts)
    game.choose("Together", "Cy", "Dee", "Eve", "Baby", "Deal")
    assert game.viewer.lineup.names == ("Team Splash", "Pip", "Mango")
    called = []
    while due := game.until_needed():
        assert due is Due.ASK and game.viewer.looker == 0
        player = game.table.seats[0]
        assert f"{player.name}, drag a card to another player" in game.texts or player.little
        assert player.avatar == game.stores.people.now.called(player.name).avatar
        called.append(player.name)
        game.act(due)
        if len(called) == 3:
            game = start(little_style=Style(Speed.INSTANT))
            game.choose("Continue")
    assert len(called) > 3 and called == list(islice(cycle(["Baby", "Skipper", *names[:-1]]), len(called)))
    saved, standings = read_game(home / "current.json"), figures(game.stores)
    assert [(each.games, each.wins, each.rivals) for each in standings] == [(1, 0 in saved.winners, {})] * 7
    aquariums = finish(Record(game.stores).aquariums()).by_id.values()
    assert [len(each.gifts) for each in aquariums] == [1] * 7


def test_the_voice_calls_each_member_by_their_face(start):
    game, said = start(style=Style()), []
    game.app.services.audio.say = said.append
    game.open(team_game("Dad", "Mum", deck=stacked_deck("2 3 4 5 6 7 8", "2 3 10 10 J J Q")))
    game.until_asking()
    game.key("2", "return")
    game.until_asking()
    assert [clip for clip in said if clip.startswith("turn-")] == ["turn-frog", "turn-captain"]
    assert "Team Splash asked Pike for twos and got 1." in game.texts


def test_switching_together_seats_an_opponent_or_stands_up_those_with_no_chair(start):
    game = start()
    game.choose("Players", "Pip", "Mango", "guest", "Together", *["guest"] * 9)
    assert [seat.name for seat in game.app.settings.seats if seat.level] == ["Pip"]
    assert len(game.app.settings.seats) == 11 and any("no room" in text for text in game.texts)
    game = start()
    game.choose("Players", "Together")
    assert len(game.app.settings.seats) == 5 and game.stores.notices == []


def test_a_teams_game_reads_back_and_from_outside_its_members_are_visitors(start, tmp_path):
    saved = team_game("Dad", "Mum", "Baby", rules=Rules(ranks=6))
    (path := tmp_path / "team.json").write_text(dumps(saved), encoding="utf-8")
    assert read_game(path) == saved
    game = start(little_style=Style(Speed.INSTANT))
    game.drop(path)
    game.play_out()
    assert "Visitors are not counted in the record." in game.texts and figures(game.stores) == []


@pytest.mark.parametrize(
    "team", ["us", [{"name": "A", "player": "human"}], [{"name": "A", "player": "hard"}] * 2]
)
def test_a_bad_team_is_refused_by_name(tmp_path, team):
    data = json.loads(dumps(team_game("Dad", "Mum")))
    data["seats"][0]["team"] = team
    (path := tmp_path / "team.json").write_text(json.dumps(data))
    with pytest.raises(BadFile, match='a "team" must list 2 to 10 people'):
        read_game(path)
