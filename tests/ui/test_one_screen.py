"""Several people at one screen."""

from dataclasses import replace

import pytest

from gofish import Ask, Card, Rank, TurnBegan
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._text.voice import script
from tests.packs import saved_game, stacked_deck
from tests.ui.conftest import Listener
from tools.long_game import long_game

DECK = stacked_deck("2 3 4 5 6 7 8", "2 2 3 10 J J Q", "9 9 9 10 10 Q Q", stock="K K A A")
THREE = saved_game("human", "human", "human", deck=DECK)


def cards(game):
    return {item.shows for item in game.app.window.items if isinstance(item.shows, Card)}


def creatures(game, box):
    inside = (item for item in game.app.window.items if box.holds(game.app.window.in_units(item.rect.center)))
    return [item.shows for item in inside if isinstance(item.shows, Rank)]


def ask(game, target, rank):
    game.drag(game.card(rank), game.seat(target))
    return game.until_needed()


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr("gofish._ui.system.audio.Audio.say", lambda audio, clip: said.append(script()[clip]))
    return said


@pytest.mark.parametrize("speed", list(Speed))
def test_four_people_press_once_a_turn(start, speed):
    game, covers = start(saved_game(*["human"] * 4), style=Style(speed, voice=False)), 0
    game.frame_time = 0.1
    while len(game.stores.games.current.asks) < 8:
        covers += (due := game.until_needed()) is Due.COVER
        assert due in (Due.COVER, Due.ASK, Due.FISH)
        game.act(due)
    history = game.viewer.room.history
    assert covers == sum(isinstance(event, TurnBegan) and not event.again for event in history)


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("every", [0.2, 0.75])
def test_an_impatient_child_gets_her_cards(start, every, by_mouse):
    game = start(THREE, style=Style(voice=False))
    button, began = game.widget(Due.COVER).box.centre, game.app.now
    while game.viewer.looker is None:
        assert game.app.now - began < 4
        game.click(button) if by_mouse else game.key("return")
        game.wait(every - 2 * game.frame_time)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
def test_a_turn_can_be_followed_with_eyes_shut(start, heard, speed):
    game = start(THREE, style=Style(speed))
    game.until_asking()
    heard.clear()
    ask(game, 1, "2")
    ask(game, 2, "4")
    assert heard[:6] == [
        "Hey, sea otter!",
        "Got any twos?",
        "Yes, two cards.",
        "seagull,",
        "Got any fours?",
        "Go fish!",
    ]


def test_the_turn_is_retold_when_the_hand_hides_and_the_next_person_can_cut_it_short(start, heard):
    game = start(THREE, style=Style())
    game.until_asking()
    for target, rank in ((1, "2"), (1, "3"), (2, "4")):
        ask(game, target, rank)
    game.act(Due.FISH)
    game.until(lambda: "Everybody, look!" in game.texts)
    game.wait(2)
    assert "Everybody, look!" in heard and "Show my cards" not in game.texts
    layout = game.table.layout
    top = max(panel.ledge.bottom for panel in layout.panels)
    below_the_seats = layout.cover._replace(y=top, h=layout.cover.bottom - top)
    assert creatures(game, below_the_seats)[-3:] == ["2", "3", "4"] and cards(game) == set()
    game.key("return")
    game.wait(0.3)
    assert "Everybody, look!" not in game.texts and game.table.waiting is Due.COVER


def test_a_computer_waits_for_the_retelling_which_ends_by_itself(start):
    game = start(saved_game("human", "hard", "human", deck=DECK), style=Style(voice=False))
    game.until_asking()
    game.act(ask(game, 2, "4"))
    game.until(lambda: game.state.retelling)
    began = game.app.now
    game.until(lambda: len(game.stores.games.current.asks) > 1)
    assert 2 < game.app.now - began < 5 and game.state.retelling is None


def test_the_asker_sees_what_she_fished_and_then_her_hand_hides_by_itself(start):
    game = start(THREE, style=Style(voice=False))
    game.until_asking()
    game.act(ask(game, 2, "4"))
    game.until(lambda: "You fished the king of clubs" in game.texts)
    game.wait(1)
    assert Card.parse("KC") in cards(game)
    assert (game.until_needed(), cards(game)) == (Due.COVER, set())


def test_the_recap_is_pictures_and_leads_with_what_happened_to_you(start):
    asks = [(2, "4"), (2, "10"), (0, "2"), (2, "J"), (1, "9")]
    game, listener = start(), Listener()
    game.app.services.reader._service = listener
    game.open(replace(THREE, asks=tuple(Ask(target, Rank(rank)) for target, rank in asks)))
    assert game.until_needed() is Due.COVER
    assert creatures(game, game.table.layout.cover) == ["2", "10", "J", "9"]
    assert "You handed over a two." in game.texts
    assert "Pike asked Zoë for twos and got 1. Pike asked Ana for tens and got 2." in listener.heard[-1]


def test_the_recap_is_never_cut_short(start):
    whole, game, most = long_game(100), start(), 0
    for made in range(len(whole.asks) - 12, len(whole.asks)):
        game.open(replace(whole, asks=whole.asks[:made]))
        if game.until_needed() is Due.COVER:
            recap, missed = game.state.recap, game.viewer.since_last_look(game.table.viewer.next_looker)
            assert sum(ask.times for ask in recap.asks) == sum(
                type(event).__name__ == "Asked" for event in missed
            )
            assert creatures(game, game.table.layout.cover) == [ask.brief.rank for ask in recap.asks]
            most = max(most, len(recap.asks))
    assert most > 6
