"""What each person earns from their games."""

import shutil
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest

from gofish import Rules
from gofish._base.jobs import finish
from gofish._controller.record import Record
from gofish._rules.seats import CAST
from gofish._storage.history import History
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


def test_a_first_win_earns_a_keepsake_and_the_next_one_up_is_offered(start):
    game = start(reduced_motion=True)
    finish_at_the_table(game, against(CAST[2], wins=True))
    assert {"You beat Mango!", "For Zoë: Mango's treasure chest!"} <= set(game.texts)
    finish_at_the_table(game, against(CAST[2], wins=True, first=50))
    assert "There is a new creature in Zoë's aquarium." in game.texts
    game.choose("Next: Otto")
    assert game.viewer.lineup.names == ("Zoë", "Otto") and aquarium(game).keepsakes == {"parrot"}


def test_a_lost_game_gives_a_creature_that_was_caught_and_it_answers_a_tap(start):
    game, lost = start(), against(CAST[5], wins=False)
    finish_at_the_table(game, lost)
    ((_playing, creature, keepsakes),) = aquarium(game).gifts
    assert creature in lost.replayed().view(0).books[0] and not keepsakes
    assert not any(text.startswith("Next:") for text in game.texts)
    game.choose(("aquarium", 0))
    game.wait(2)
    game.click(game.app.top._swimmers()[0].centre)
    assert "Zoë's aquarium" in game.texts and any(text.startswith("I am a") for text in game.texts)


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
