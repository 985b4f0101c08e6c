"""Several people at one screen."""

from dataclasses import replace

import pytest

from gofish import Ask, Card, Rank
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._text.voice import script
from gofish._ui.drawing.canvas import Canvas
from gofish._ui.table import recaps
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


def test_everybody_looks_at_their_hand_after_the_deal_and_the_first_to_ask_looks_last(start):
    game, looked = start(saved_game("hard", "human", "human")), []
    while (due := game.until_needed()) is not Due.ASK:
        if due is Due.DONE:
            assert cards(game) == set(game.stores.games.current.dealt().view(game.viewer.looker).hand)
            looked.append((game.viewer.looker, len(game.stores.games.current.asks)))
        game.act(due)
    assert looked == [(1, 0), (2, 0)]
    game = start(THREE)
    assert "Pass to Pike" in game.texts and game.table.spotlit == 1
    game.act(Due.COVER)
    assert (game.until_needed(), game.table.spotlit, game.viewer.room.turn) == (Due.DONE, 1, 0)


@pytest.mark.parametrize("speed", [Speed.NORMAL, Speed.FAST])
def test_a_turn_can_be_followed_with_eyes_shut(start, heard, speed):
    game = start(THREE, style=Style(speed))
    game.until_asking()
    heard.clear()
    ask(game, 1, "2")
    ask(game, 2, "4")
    assert heard == [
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
    game.act(Due.DONE)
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


def test_with_hands_on_the_person_asked_answers_before_all_with_no_hand_or_suit_on_show(start):
    game = start(THREE, style=Style(Speed.FAST, voice=False, hands_on=True))
    game.until_asking()
    for target, rank, answer in ((1, "2", "Hand them over"), (2, "4", "Go fish!")):
        game.drag(game.card(rank), game.seat(target))
        game.until(lambda: game.viewer.looker is None)
        shown = set()
        game.after_frame = lambda shown=shown: shown.update(cards(game))
        assert game.until_needed() is Due.ANSWER_ALOUD and answer in game.texts
        game.wait(30)
        game.choose(answer)
        assert (game.until_needed(), shown) == (Due.COVER, set())
        game.after_frame = lambda: None
        game.act(Due.COVER)
        assert game.until_needed() is (Due.FISH if answer == "Go fish!" else Due.ASK)
    game.act(Due.FISH)
    assert game.until_needed() is Due.DONE and Card.parse("KC") in cards(game)
    assert "You fished the king of clubs" in game.texts


def test_the_hand_over_picture_goes_from_the_giver_to_the_asker(start, monkeypatch):
    game, faces = start(THREE, style=Style(Speed.FAST, voice=False, hands_on=True)), []
    game.until_asking()
    assert ask(game, 1, "2") is Due.ANSWER_ALOUD
    monkeypatch.setattr(Canvas, "avatar", lambda _, avatar, box, *more: faces.append((box.x, avatar)))
    recaps.answer(game.app.services.new_canvas(), game.table, game.table.question)
    assert [avatar for _, avatar in sorted(faces)] == [THREE.seats[1].avatar, THREE.seats[0].avatar]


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
