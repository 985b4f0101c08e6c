"""What each person earns from their games."""

import shutil
from dataclasses import replace
from itertools import count, product
from pathlib import Path

import pytest

from gofish import Rank, Rules
from gofish._base.faces import Mood
from gofish._base.jobs import finish
from gofish._controller.record import Record
from gofish._rules.seats import CAST
from gofish._storage.history import History
from gofish._ui.screens.prize import PrizeScreen
from gofish._ui.tank.life import TANK, TRICK, WATER, Swimmer
from gofish._ui.tank.tricks import perform
from tests.packs import saved_game

SHORT = Rules(ranks=7, hand_size=4)


def against(character, wins, first=0):
    games = (saved_game("human", "easy", rules=SHORT, asks=None, seed=seed) for seed in count(first))
    saved = next(game for game in games if game.winners == ((0,) if wins else (1,)))
    return replace(saved, seats=(saved.seats[0], character))


def finish_at_the_table(game, saved):
    """The game is played again up to its last ask, which is then forced."""
    game.open(replace(saved, asks=saved.asks[:-1]))
    game.play_out()


def aquarium(game, who="zoë"):
    return finish(Record(game.stores).aquariums()).by_id[who]


def at_the_prize(game, saved):
    game.skips_prizes = False
    finish_at_the_table(game, saved)
    game.wait(1)
    assert isinstance(game.app.top, PrizeScreen)


def test_a_first_win_earns_a_keepsake_which_is_shown_before_the_scores_until_a_click(start):
    game = start()
    at_the_prize(game, against(CAST[2], wins=True))
    assert "Mango's treasure chest" in game.texts and "You beat Mango!" not in game.texts
    game.click((500, 300))
    assert "You beat Mango!" in game.texts and aquarium(game).keepsakes == {"parrot"}
    at_the_prize(game, against(CAST[2], wins=True, first=50))
    assert "Mango's treasure chest" not in game.texts
    game.wait(3)
    assert "You beat Mango!" in game.texts


def test_somebody_who_laid_nothing_gets_a_prize_a_smile_and_no_empty_row(start):
    games = (saved_game("human", *["easy"] * 4, rules=SHORT, asks=None, seed=seed) for seed in count())
    at_the_prize(game := start(), next(each for each in games if not each.results[0].books))
    assert any(text.startswith("I am a") for text in game.texts)
    game.wait(3)
    assert "A new friend for the aquarium!" in game.texts
    assert game.app.controller.results.mood(0) is Mood.PLEASED


def in_the_aquarium(game, wins=True):
    finish_at_the_table(game, saved := against(CAST[5], wins=wins))
    game.choose(("aquarium", 0))
    game.wait(2)
    return game.app.top.tank, saved


def test_a_lost_game_gives_a_creature_that_was_caught_and_it_performs_at_a_tap(start):
    tank, lost = in_the_aquarium(game := start(), wins=False)
    ((_playing, creature, keepsakes, star),) = aquarium(game).gifts
    assert creature in lost.replayed().view(0).books[0] and not (keepsakes or star)
    game.click(tank.swimmers[0].at)
    assert tank.swimmers[0].trick is not None and any(text.startswith("I am a") for text in game.texts)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_food_is_swum_to_and_eaten_and_then_the_tank_settles(start, reduced_motion):
    tank, _saved = in_the_aquarium(game := start(reduced_motion=reduced_motion))
    game.frame_time, x = 0.05, 200 if tank.swimmers[0].at[0] > 560 else 900
    game.click((x, 250))
    assert len(tank.crumbs) == 3
    game.until(lambda: not tank.crumbs)
    assert abs(tank.swimmers[0].at[0] - x) < 120 and tank.swimmers[0].since_eating < 1
    game.wait(26)
    assert not game.step()


def test_a_creature_is_carried_and_cannot_be_taken_out_of_the_water(start):
    tank, _saved = in_the_aquarium(game := start())
    game.press(tank.swimmers[0].at)
    game.carry(tank.swimmers[0].at, (5, 5))
    assert tank.swimmers[0].box[:2] == WATER[:2]
    game.release((5, 5))
    game.wait(3)
    assert tank.held is None and WATER.grown(-60).holds(tank.swimmers[0].at)


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_thing_is_found_tomorrow_where_it_was_put(start, by_keys):
    tank, _saved = in_the_aquarium(game := start(reduced_motion=True))
    tank.swimmers.clear()
    was = tank.things[0].at
    if by_keys:
        game.choose("keepsakes/anglerfish")
        game.app.top.focus = "tank"
        game.key("return", *["up"] * 5, "return")
    else:
        game.drag(was, (was[0], was[1] - 200))
    game.close()
    (tomorrow := start()).choose("Aquarium")
    assert tomorrow.app.top.tank.things[0].at == pytest.approx((was[0], was[1] - 200), abs=2)


def test_a_shadow_shows_where_to_get_it(start):
    in_the_aquarium(game := start())
    game.choose("keepsakes/walrus")
    assert "Otto's ice. Win any game against Otto." in game.texts
    game.choose("things/toadstool", "Show it on the map")
    assert "Pairs: win against Pip." in game.texts


def test_each_kind_has_a_trick_of_its_own_which_stays_in_the_tank(start):
    game, looks = start(), set()
    for rank in Rank:
        frames = []
        for at, tenth in product((WATER.centre, WATER[:2]), range(10)):
            (body := Swimmer("creatures/crab", at, 100, TRICK * tenth / 10, rank)).put(at)
            perform(canvas := game.app.services.new_canvas(), body, is_calm=False)
            frames.append(tuple(tuple(item.rect) for item in canvas.items))
            assert all(TANK.holds(game.app.window.in_units(item.rect.center)) for item in canvas.items), rank
        looks.add(tuple(frames))
    assert len(looks) == len(Rank)


def test_somebody_who_laid_no_book_still_gets_a_card_that_they_drew():
    games = (saved_game("human", *["easy"] * 4, rules=SHORT, asks=None, seed=seed) for seed in count())
    saved = next(game for game in games if not game.results[0].books)
    drawn = [
        e.card.rank for e in saved.replayed().view(0).history if getattr(e, "card", None) and e.seat == 0
    ]
    assert saved.results[0].caught == (drawn[-1],)


def test_old_games_count_and_practice_does_not(start, home):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "games-1", home / "games")
    game = start()
    old = against(saved_game("human", "expert").seats[1], wins=True)
    game.stores.games.history.add(old)
    game.stores.games.history.add(replace(against(CAST[0], wins=True, first=50), practice=True))
    found = aquarium(game)
    assert len(found.gifts) == 2 and "anglerfish" in found.keepsakes and "axolotl" not in found.keepsakes
    game.stores.games.history.forget_index()
    assert aquarium(game) == found


@pytest.mark.long
def test_a_full_tank_shows_every_kind(start):
    game = start()
    for seed in range(40):
        game.stores.games.history.add(saved_game("human", "easy", asks=None, seed=seed))
    found = aquarium(game)
    shown = found.on_show(20)
    assert len(shown) == 20 and len({found.gifts[number].creature for number in shown}) == 13 and 39 in shown


def test_the_results_add_one_game_to_the_aquariums_and_do_not_read_the_history_again(start, monkeypatch):
    game = start()
    for seed in range(3):
        game.stores.games.history.add(saved_game("human", "easy", asks=None, seed=seed))
    game.open(saved_game("human", "easy", seed=9))
    game.until_still()
    with monkeypatch.context() as patch:
        patch.setattr(History, "read", None)
        game.play_out()
        kept = finish(game.app.controller.record.aquariums()).by_id["zoë"]
    assert len(kept.gifts) == 4 and kept == aquarium(game)
