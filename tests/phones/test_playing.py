"""Playing with phones, through the real main loop and real sockets."""

import random
import socket
import subprocess
import sys
from functools import partial

import pygame
import pytest

from gofish import Card, Rules
from gofish._controller.commands import Phase, PhonesHere
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._ui.screens.lobby import LobbyScreen
from tests.controller.evening import act
from tests.packs import saved_game, stacked_deck, team_game
from tests.ui.conftest import Listener
from tests.ui.test_secrets import Watcher

SHORT = Rules(ranks=6, hand_size=3)
TWO = saved_game("human", "human", deck=stacked_deck("2 3 4 5 6 7 7", "7 9 10 10 J J Q", stock="K K"))
QUIET = Style(voice=False)


def hand(phone):
    return [card for group in phone.last.get("hand", ()) for card in group["cards"]]


def faces(game):
    return {item.shows for item in game.app.window.items if isinstance(item.shows, Card)}


def play_out(party):
    rng = random.Random(1)
    while due := party.until_needed():
        if due is Due.PHONE_ASK:
            party.ask(party.game.viewer.room.turn, rng.randrange(99))
        elif due in (Due.PHONE_ANSWER, Due.PHONE_FISH):
            act(party.game.app.controller, due)
        else:
            party.game.act(due)


def test_with_no_phones_chosen_nothing_listens_or_is_imported(home):
    code = """
import sys, threading, pathlib, os
from dataclasses import replace
from gofish._cli import load_late
load_late()
from tests.packs import saved_game
from tools.driver import Driver
saved, game = saved_game("human", "easy"), Driver(pathlib.Path(os.environ["GOFISH_HOME"]))
game.open(replace(saved, seats=(replace(saved.seats[0], phone=True), saved.seats[1])))
game.until_needed()
sys.exit(bool({"aiohttp", "segno", "ifaddr"} & sys.modules.keys()) or threading.active_count() > 1)
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_phone_is_chosen_at_set_up_and_play_starts_once_all_have_joined(party):
    party = party(rules=SHORT)
    game = party.game
    game.choose("Players", "guest", "On phones", "Deal")
    phone = party.connect()
    assert [(seat["name"], seat["taken"]) for seat in phone.last["seats"]] == [
        ("Skipper", False),
        ("Guest", False),
    ]
    party.join(0)
    game.wait(3)
    assert isinstance(game.app.top, LobbyScreen) and hand(party.phones[0]) == []
    party.join(3)
    party.until(lambda: game.is_at_table)
    play_out(party)
    assert all(phone.last["result"]["text"] for phone in party.phones.values())

    address = party.lobby.host, int(party.lobby.address.split(":")[1])
    game.choose("Play again", "Done")
    assert party.until_needed() is Due.PHONE_ASK and all(map(hand, party.phones.values()))
    game.choose("Menu", "Save and leave")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(address)


@pytest.mark.parametrize("rules", [SHORT, Rules(ranks=6, book_size=2, hand_size=3)])
def test_the_shared_table_shows_and_says_only_what_the_room_may_know(party, rules):
    party = party(
        saved_game("human", "hard", "human", rules=rules), join=(0, 2), style=Style(Speed.FAST, voice=False)
    )
    game, listener = party.game, Listener()
    game.app.services.reader._service = listener
    party.until(lambda: game.is_at_table)
    watcher = Watcher(game)
    play_out(party)
    assert watcher.allowed is None and (watcher.faces or rules.book_size == 2)
    assert not [
        said
        for said in listener.heard
        if "Your hand" in said or ("fished the" in said and "lucky" not in said)
    ]


def test_somebody_alone_at_the_computer_beside_phones_gets_the_cover_and_seats_move_in_mid_game(party):
    party = party(TWO, join=(0, 1), open_hands=True)
    game = party.game
    party.until(lambda: game.is_at_table)
    game.choose("Phones", ("move", 0))
    assert (game.until_needed(), faces(game)) == (Due.COVER, set())
    party.until(lambda: party.phones[0].last["type"] == "faces")
    game.act(Due.COVER)
    assert (game.until_needed(), len(faces(game))) == (Due.ASK, 7)
    game.choose("Menu", "Phones", ("move", 0))
    party.until(lambda: party.phones[0].last["type"] == "table")
    assert (party.until_needed(), faces(game)) == (Due.PHONE_ASK, set())


def test_a_flat_phones_seat_can_be_freed_at_the_computer(party):
    party = party(TWO, join=(0, 1))
    game, flat = party.game, party.phones[0]
    party.until(lambda: game.is_at_table)
    party.until_needed()
    cards = hand(flat)
    flat.close()
    party.until(lambda: 0 not in party.game.app.controller.viewer.phones_here)
    game.step()
    assert {"Away · 0 books", "It is Zoë's turn, and that phone is away"} <= set(game.texts)
    party.until(lambda: party.phones[1].last["seats"][0]["away"])
    spare = party.connect()
    spare.take("Zoë")
    party.settle()
    party.game.choose("No")
    assert {message["type"] for message in spare.heard} == {"faces"}
    game.choose("Phones", ("free", 0), "Done")
    assert hand(party.join(0)) == cards
    assert party.connect(secret=flat.secret, key="").last == {"type": "refused", "why": ""}


def test_every_phone_is_back_in_its_seat_after_a_restart_with_no_rescan(party, home):
    first = party(TWO, join=(0, 1))
    first.until(lambda: first.game.is_at_table)
    first.until_needed()
    link, hands = first.lobby.link, [hand(phone) for phone in first.phones.values()]
    again = party()
    again.game.choose("Continue")
    assert again.lobby.link == link
    assert first.phones[0].last["why"].startswith("Go Fish has been closed on the computer.")
    assert [hand(again.connect(key="", secret=phone.secret)) for phone in first.phones.values()] == hands
    again.until(lambda: again.game.is_at_table)
    assert not [
        path
        for path in home.rglob("*.json")
        if first.phones[0].secret in path.read_text(encoding="utf-8") and path.name != "phones.json"
    ]
    assert sys.platform == "win32" or (home / "phones.json").stat().st_mode & 0o777 == 0o600


def test_the_game_begins_if_the_last_phone_comes_while_the_code_is_being_drawn(party, monkeypatch):
    party = party()
    everybody_comes = partial(party.game.app.controller.send, PhonesHere(frozenset({0, 1})))
    monkeypatch.setattr(LobbyScreen, "resized", lambda _screen: everybody_comes())
    party.game.open(TWO, phones=True)
    party.game.wait(0.5)
    assert party.game.is_at_table and party.game.app.controller.phase is Phase.PLAYING


def test_the_game_begins_after_a_notice_that_was_up_when_the_last_phone_came(party):
    party = party(TWO, join=(0,))
    party.game.stores.notices.append("The disk is full.")
    party.until(lambda: "The disk is full." in party.game.texts)
    party.join(1)
    party.settle()
    assert "The disk is full." in party.game.texts
    party.game.pause()
    party.game.key("return")
    party.game.wait(0.5)
    assert party.game.is_at_table and party.game.app.controller.phase is Phase.PLAYING


def asked(party, rank, **settings):
    party = party(TWO, join=(0, 1), **{"style": QUIET, **settings})
    party.until(lambda: party.game.is_at_table)
    party.until_needed()
    party.ask(0, target=1, rank=rank)
    return party


@pytest.mark.parametrize(("rank", "right", "wrong"), [("7", "7", [None, "9"]), ("2", None, ["9", "2"])])
def test_the_person_asked_finds_the_answer_and_nobody_is_told_it_sooner(party, rank, right, wrong):
    party = asked(party, rank)
    assert party.until_needed() is Due.PHONE_ANSWER
    zoe, pike = party.phones.values()
    assert (pike.last["answer"], zoe.last["answer"]) == (
        {"to": 0, "slips": 0, "pointsAt": None, "way": ""},
        None,
    )
    assert (len(hand(zoe)), len(hand(pike)), zoe.last["stock"]) == (7, 7, 38)
    zoe.move("answer", rank=right)
    party.settle()
    before = len(zoe.heard), list(party.game.texts)
    for slips, slip in enumerate(wrong, 1):
        pike.move("answer", rank=slip)
        party.until(lambda slips=slips: pike.last["answer"]["slips"] == slips)
        assert pike.last["prompt"]["text"].startswith("Look again!")
        assert pike.last["answer"]["pointsAt"] == (None if slips < 2 else right or "go fish")
    party.settle()
    assert (
        party.game.table.waiting is Due.PHONE_ANSWER
        and zoe.last
        and (len(zoe.heard), party.game.texts) == before
    )
    pike.move("answer", rank=right)
    party.until(lambda: party.game.table.waiting is None)
    if party.until_needed() is Due.PHONE_FISH:
        party.until(lambda: zoe.last["mayFish"])
        assert not pike.last["mayFish"]
        zoe.move("fish", place=10**9)
        party.until(lambda: party.game.table.waiting is None)
        party.until_needed()
    assert len(hand(zoe)) == 8 and (zoe.last["catch"] or {}).get("card") == (None if right else "KC")


def test_it_waits_for_ever_until_that_phone_is_away(party):
    party = asked(party, "2", style=Style(voice=False))
    assert party.until_needed() is Due.PHONE_ANSWER
    party.game.wait(60)
    assert party.game.table.waiting is Due.PHONE_ANSWER
    party.phones[1].close()
    party.until(lambda: party.game.table.waiting is None)


@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_it_does_not_wait_at_a_fast_pace(party, speed):
    party = asked(party, "2", style=Style(speed, voice=False))
    assert party.until_needed() is Due.PHONE_ASK
    assert not any(
        each.get("answer") or each.get("mayFish") for phone in party.phones.values() for each in phone.heard
    )


def test_a_phone_never_runs_ahead_of_the_telling(party):
    party = asked(party, "7", style=Style(Speed.FAST, voice=False))
    game, places = party.game, set()
    while game.table.waiting is not Due.PHONE_ASK or len(places) < 2:
        game.step()
        party.until(lambda: party.phones[0].last["at"] >= game.viewer.place)
        assert party.phones[0].last["at"] == game.viewer.place
        assert party.phones[0].last["mayAsk"] <= (game.table.waiting is Due.PHONE_ASK)
        places.add(game.viewer.place)
    assert len(places) == 3


def test_minimising_does_not_stop_the_game_and_pause_stops_it_for_all(party):
    party = party(TWO, join=(0, 1))
    game, zoe = party.game, party.phones[0]
    party.until(lambda: game.is_at_table)
    party.until_needed()
    game.key("escape")
    party.until(lambda: all(phone.last["prompt"]["text"] == "Paused" for phone in party.phones.values()))
    zoe.move("ask", target=1, rank="2")
    party.settle()
    assert party.asks == () and len(hand(zoe)) == 7
    game.key("escape")
    game.post(pygame.WINDOWMINIMIZED)
    party.until_needed()
    party.ask(0, target=1, rank="2")
    party.until(lambda: party.phones[1].last["mayAsk"])


def test_a_hint_and_the_memory_helper_are_that_phones_own(party):
    party = asked(party, "2", style=Style(Speed.INSTANT))
    party.until_needed()
    zoe, pike = party.phones.values()
    party.choose(pike, "Pause", "Memory helper", "Resume")
    party.until_needed()
    pike.move("hint")
    party.until(lambda: pike.last["hint"])
    assert pike.last["hint"]["target"] == 0
    assert (zoe.last["hint"], party.game.stores.games.current.hints) == (None, (0, 1))
    assert pike.last["hint"]["text"] not in party.game.texts
    party.ask(1, target=0, rank="9")
    party.until(lambda: zoe.last["mayAsk"] and pike.last["seats"][0]["marks"])
    assert (pike.last["seats"][0]["marks"], zoe.last["seats"][1]["marks"]) == ([["9", 0]], [])


def test_the_lobby_says_what_to_check_if_nobody_gets_through(party):
    game = party(TWO).game
    game.wait(31)
    assert any("guest network" in text and "firewall" in text for text in game.texts)


def test_a_port_that_is_taken_is_named_and_the_game_can_go_on_at_the_computer(party, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setenv("GOFISH_LISTEN", where := f"127.0.0.1:{other.getsockname()[1]}")
        game = party(saved_game("human", "easy")).game
        assert any(text.startswith(f"Phones cannot be served at {where}") for text in game.texts)
    game.choose("Play here")
    assert game.until_needed() is Due.ASK


def test_a_members_phone_shows_the_teams_hand_and_asks_only_on_their_go(party):
    deck = stacked_deck("2 3 4 5 6 7 8", "2 3 10 10 J J Q")
    party = party(team_game("Dad", "Mia", deck=deck), join=(2, 3), style=QUIET)
    dad, mia = party.phones.values()
    party.until(lambda: party.game.is_at_table)
    for called, other, rank in ((dad, mia, "2"), (mia, dad, "3")):
        assert party.until_needed() is Due.ASK
        party.until(lambda called=called: called.last["mayAsk"])
        assert hand(dad) == hand(mia) == [str(card) for card in party.game.viewer.shown.hand]
        assert not other.last["mayAsk"] and party.game.table.layout.hand.w
        made = len(party.asks)
        other.move("ask", target=1, rank="4")
        party.settle()
        called.move("ask", target=1, rank=rank)
        party.until(lambda made=made: len(party.asks) > made)
    assert [ask.rank for ask in party.asks] == ["2", "3"]
