"""Nobody is sent a card that they may not know, and nothing that is not a move changes the game."""

import http.client
import json
import random
import shutil
import socket
import sys
import time
from types import SimpleNamespace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Rules
from gofish._base.faces import Mood
from gofish._cli import main
from gofish._controller.hot_seat import Due
from gofish._family.settings import Style
from gofish._phones import admission, listening, server
from gofish._phones.files import face_file, served_files
from gofish._phones.messages import AskFor, Hello, read_message
from gofish._rules.seats import Avatar
from gofish._storage.game_file import dumps
from tests.controller.evening import act
from tests.packs import saved_game, stacked_deck
from tests.phones.test_playing import TWO
from tests.storage.test_game_file import mangled
from tools.phone import Phone, post


def fetch(party, path, method="GET", **headers):
    link = http.client.HTTPConnection(party.lobby.address, timeout=10)
    link.request(method, path, headers=headers)
    with link.getresponse() as response:
        found = response.status, response.headers, response.read()
    link.close()
    return found


def seated(party, **settings):
    party = party(TWO, join=(0, 1), **settings)
    party.until(lambda: party.game.is_at_table)
    party.until_needed()
    return party


@pytest.mark.parametrize("book_size", [4, 2])
def test_swapping_two_cards_that_a_seat_never_saw_leaves_its_messages_the_same(party, home, book_size):
    def messages(*hands, stock):
        shutil.rmtree(home, ignore_errors=True)
        deck = stacked_deck("2 3 4 5 6 7 8", *hands, stock=stock)
        saved = saved_game("human", "human", "human", rules=Rules(book_size=book_size), deck=deck)
        table = party(saved, style=Style(voice=False))
        onlooker = table.connect()
        table.join(0, 1, 2)
        table.until(lambda: table.game.is_at_table)
        table.until_needed()
        table.choose(table.phones[0], "Pause", "Memory helper", "Resume")
        table.until_needed()
        for seat, target, rank in ((0, 1, "2"), (0, 2, "3"), (1, 2, "9"), (2, 0, "A")):
            while (due := table.until_needed()) is not Due.PHONE_ASK:
                act(table.game.app.controller, due)
            table.ask(seat, target=target, rank=rank)
        while (due := table.until_needed()) is not Due.PHONE_ASK:
            act(table.game.app.controller, due)
        table.phones[0].move("hint")
        table.until(lambda: table.phones[0].last["hint"])
        table.settle()
        heard = [
            [m for m in phone.heard if m["type"] != "seated"]
            for phone in (table.phones[0], onlooker, table.phones[1])
        ]
        table.game.close()
        return heard

    # Pike's hand, Ana's hand, and the cards that Zoë, Pike and Ana fish.
    zoe, onlooker, pike = messages("2 9 10 J Q 5 6", "A 10 J Q 4 7 8", stock="K K K")
    twin = messages("2 9 10 J Q 7 6", "A 10 J Q 4 5 8", stock="K K 2")
    assert len(zoe) > 12 and twin[2] != pike
    assert twin[1] == onlooker and {message["type"] for message in onlooker} == {"faces"}
    assert twin[0] == zoe


def test_a_stranger_without_the_key_is_told_nothing_and_can_do_nothing(party):
    party = party(TWO)
    for hello in (
        {"key": ""},
        {"key": "x" * 22},
        {"key": party.lobby.link[-21:]},
        {"key": "", "secret": "\ud800"},
    ):
        stranger = party.connect(**hello)
        party.until(lambda stranger=stranger: not stranger.is_open)
        assert stranger.heard == [{"type": "refused", "why": ""}]
    take = json.dumps({"type": "take", "who": party.connect().last["seats"][0]["who"]})
    assert (stranger.say(take), post(party.lobby.address, "/hello", take)[0]) == (410, 400)
    hasty = Phone(party.lobby.link, key="")
    hasty.say(take)
    party.settle()
    assert party.lobby.taken == set() and len(party.lobby.link.split("#")[1]) >= 22


def test_the_short_code_admits_and_its_guesses_are_limited(party, monkeypatch):
    party, now = party(TWO), [0.0]
    monkeypatch.setattr(admission, "time", SimpleNamespace(monotonic=lambda: now[0]))
    code = party.lobby.code
    assert party.connect(key="", code=f"{code[:3]} {code[3:]}").last["type"] == "faces"
    assert party.connect(key="", code=f"{code[:3]}-{code[3:]}").last["type"] == "faces"
    for _ in range(admission.GUESSES):
        assert party.connect(key="", code="wrong").last["why"] == "That is not the code on the computer."
    assert "too many" in party.connect(key="", code=code).last["why"]
    assert party.connect().last["type"] == "faces"
    now[0] += admission.PER
    assert party.connect(key="", code=code).last["type"] == "faces"


def test_a_doubled_late_malformed_or_oversized_message_changes_nothing(party):
    party = seated(party)
    zoe, pike = party.phones.values()
    good = {"type": "ask", "deal": zoe.last["deal"], "at": zoe.last["at"], "target": 1, "rank": "7"}
    wrong = [
        {"at": good["at"] - 1},
        {"deal": 0},
        {"target": 0},
        {"target": 9},
        {"target": True},
        {"rank": "K"},
        {"seat": 1},
    ]
    for text in (
        *(json.dumps(good | change) for change in wrong),
        "",
        "{",
        "[]",
        json.dumps({"type": "take", "who": party.game.viewer.seats[1].person}),
        json.dumps({"type": "still", "yes": False}),
        json.dumps({"type": "add", "name": "Eve", "little": False}),
        *(json.dumps({"type": "choose", "deal": good["deal"], "id": each}) for each in ("deal", "again", "")),
        "[" * 900,
    ):
        zoe.say(text)
    zoe.say(json.dumps(good).encode("utf-16"))
    pike.say(json.dumps(good | {"target": 0}))
    large = party.connect(secret=zoe.secret)
    assert large.say(json.dumps(good) + " " * 2000) == 413
    party.until(lambda: not large.is_open)
    party.settle()
    assert party.asks == () and party.game.app.controller.viewer.phones_here == {0, 1}
    for _ in range(3):
        zoe.say(json.dumps(good))
    party.until(lambda: party.asks)
    party.until_needed()
    zoe.say(json.dumps(good))
    party.settle()
    assert len(party.asks) == 1


def test_a_flood_of_messages_closes_only_that_connection(party, monkeypatch):
    party = seated(party)
    monkeypatch.setattr(server, "MOST_MESSAGES", 30)
    flood = party.connect()
    now = time.monotonic()
    monkeypatch.setattr(server, "time", SimpleNamespace(monotonic=lambda: now))
    assert [flood.say("{}") for _ in range(32)] == [200] * 30 + [429, 410]
    party.until(lambda: not flood.is_open)
    party.ask(0)


def test_idle_junk_connections_are_dropped_and_cannot_keep_a_phone_out(party):
    party = seated(party)
    junk = [
        socket.create_connection((party.lobby.host, int(party.lobby.address.split(":")[1])), 10)
        for _ in range(200)
    ]
    assert party.connect(secret=party.phones[0].secret).last["mayAsk"]
    for connection in junk[:100]:
        try:
            assert connection.recv(1) == b""
        except ConnectionResetError:
            continue
    party.ask(0)
    for connection in junk:
        connection.close()


def test_a_fault_in_dropping_a_connection_never_leaves_the_server_deaf(party, monkeypatch):
    def fail(_server):
        faults.append(fault := AttributeError("'NoneType' object has no attribute 'call_soon'"))
        raise fault

    party, faults = party(TWO), []
    host, port = party.lobby.address.split(":")
    with monkeypatch.context() as patch:
        patch.setattr(server.Server, "_make_room", fail)
        socket.create_connection((host, int(port))).close()
        party.until(lambda: faults)
    assert party.connect().last["type"] == "faces"


def test_closing_the_phones_puts_the_switch_interval_back(party):
    usual = sys.getswitchinterval()
    party = party(TWO)
    party.until(lambda: party.lobby.link)
    assert sys.getswitchinterval() < usual
    party.game.app.navigator.stop_phones("Goodnight")
    assert sys.getswitchinterval() == pytest.approx(usual, abs=2e-6)


def test_only_the_listed_files_are_served_and_only_to_this_host_and_origin(party):
    party = party(TWO)
    status, headers, _ = fetch(party, "/")
    assert status == 200 and "default-src 'none'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    for path in ("/../room.py", "/%2e%2e/room.py", "/images/../../phones.json", "/phones.json", "/images/"):
        assert fetch(party, path)[0] == 404
    assert (
        fetch(party, "/", Host="elsewhere.test")[0]
        == fetch(party, "/", Origin="http://elsewhere.test")[0]
        == 403
    )
    assert (fetch(party, "/", "POST")[0], fetch(party, "/hello", "POST")[0]) == (405, 403)
    assert fetch(party, f"/listen/{party.connect().token}", "POST", Origin="http://elsewhere.test")[0] == 403


def test_the_video_that_keeps_a_phone_awake_is_served_in_parts_as_safari_wants(party):
    status, headers, body = fetch(party(TWO), "/awake.mp4", Range="bytes=4-7")
    assert (status, body) == (206, b"ftyp") and headers["Content-Range"].startswith("bytes 4-7/")


def test_all_that_any_table_can_fetch_is_under_500_kb(party):
    sizes = {path: len(server.packed(body)) for path, (body, _) in served_files().items()}
    faces = [
        sum(sizes.pop(f"/images/faces/{face_file(avatar, mood)}.svg") for mood in Mood) for avatar in Avatar
    ]
    assert sum(sizes.values()) + sum(sorted(faces)[-5:]) < 500_000


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=8,
)


@settings(max_examples=300)
@given(st.text() | JSON.map(json.dumps))
def test_the_message_reader_refuses_anything(text):
    assert read_message(text) is None


def test_a_fuzzed_message_is_refused_or_has_exactly_its_types():
    rng, read = random.Random(1), []
    wholes = [
        {"type": "ask", "deal": 1, "at": 20, "target": 1, "rank": "10"},
        {"type": "hello", "key": "k", "code": "", "secret": "", "inherited": False, "language": "en"},
    ]
    for number in range(20_000):
        text = json.dumps(whole := rng.choice(wholes))
        place = rng.randrange(len(text))
        torn = (
            text[:place]
            + chr(rng.randrange(128)) * rng.choice((0, 1, 1, 5000))
            + text[place + rng.randrange(3) :]
        )
        read.append(read_message(json.dumps(mangled(whole, rng)) if number % 2 else torn))
    kept = [message for message in read if message is not None]
    assert 500 < len(kept) < 10_000 and {type(message) for message in kept} == {AskFor, Hello}
    assert all(type(getattr(each, f.name)) is f.type for each in kept for f in msgspec.structs.fields(each))


def adapters(monkeypatch, **named):
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip), SimpleNamespace(ip=("fe80::1", 0, 0))])
        for name, ip in named.items()
    ]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: found)


def test_a_private_address_on_a_real_adapter_comes_first_and_the_others_are_offered(monkeypatch):
    named = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "vEthernet (WSL)": "192.168.80.1",
        "tailscale0": "100.64.0.7",
    }
    adapters(monkeypatch, **named, eth0="169.254.3.3", wan="8.8.8.8", wlan0="10.0.0.5")
    assert listening.candidates() == ["10.0.0.5", "192.168.80.1", "100.64.0.7", "172.17.0.1"]


@pytest.mark.parametrize("vpn", ["proton0", "Wintun Userspace Tunnel"])
def test_a_vpn_does_not_beat_a_home_network(monkeypatch, vpn):
    adapters(monkeypatch, **{vpn: "10.0.0.2", "wlan0": "10.1.1.5"})
    assert listening.candidates() == ["10.1.1.5", "10.0.0.2"]


@pytest.mark.parametrize("seems_alive", [False, True])
def test_an_address_that_cannot_be_bound_gives_way_to_the_next(party, monkeypatch, seems_alive):
    monkeypatch.delenv("GOFISH_LISTEN")
    monkeypatch.setattr(listening, "candidates", lambda: ["192.0.2.1", "127.0.0.1"])  # the first is nobody's
    if seems_alive:
        monkeypatch.setattr(listening, "_is_alive", lambda _host: True)
    party = party(TWO)
    assert party.lobby.host == "127.0.0.1" and party.connect().last["type"] == "faces"


def test_it_follows_a_change_of_address_and_says_when_there_is_none(party, monkeypatch):
    hosts = ["127.0.0.1"]
    monkeypatch.delenv("GOFISH_LISTEN")
    monkeypatch.setattr(listening, "candidates", lambda: list(hosts))
    monkeypatch.setattr(listening, "_LOOK_EVERY", 0)
    party = party(TWO)
    hosts.clear()
    party.game.step()
    assert any("not on a home network" in text for text in party.game.texts)
    hosts += ["localhost", "127.0.0.1"]
    party.game.step()
    assert party.lobby.link.startswith("http://localhost:")
    party.game.choose("address")
    party.game.step()
    assert party.lobby.link.startswith("http://127.0.0.1:") and party.connect().last["type"] == "faces"


@pytest.mark.parametrize(
    "given",
    ["0.0.0.0", "::", "[::]:80", "127.0.0.1:99999", "127.0.0.1:x", "http://127.0.0.1", "a b", ":8000"],
)
def test_a_bad_gofish_listen_is_one_line(given, monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("GOFISH_LISTEN", given)
    (tmp_path / "game.json").write_text(dumps(TWO), encoding="utf-8")
    assert main(["play", str(tmp_path / "game.json"), "--phones"]) == 2
    assert capsys.readouterr().err.startswith("gofish: GOFISH_LISTEN must be one address")
