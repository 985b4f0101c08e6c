"""From the scan to goodnight with nobody at the computer, and the right hand on the right phone."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from gofish._controller.commands import Do, Phase
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._phones import holders
from gofish._rules.seats import GUEST, Avatar, Seat
from gofish._text.phrases import no_font
from gofish._ui.screens.grown_ups import GrownUpsScreen
from tests.packs import saved_game
from tests.phones.test_playing import SHORT, TWO, hand, play_out


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=1000.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(holders, "time", clock)
    return clock


def gather(party, *names, **settings):
    party = party(**{"rules": SHORT, "little_style": Style(Speed.INSTANT), **settings})
    party.game.choose("Play on phones")
    return party, *(added(party, name) for name in names)


def added(party, name):
    phone = party.connect()
    phone.send("add", name=name, little=name == "Mia")
    party.settle()
    return phone


def deal(party, phone, label="Deal"):
    party.choose(phone, label)
    party.until(lambda: party.game.is_at_table)
    people = party.game.app.controller.people.items()
    open_ones = [each for each in party.opened if each.is_open and each.last["type"] in ("ready", "table")]
    party.phones = {n: each for n, seat in people for each in open_ones if name_on(each) == seat.name}
    party.until_needed()


def name_on(phone):
    return phone.last.get("name") or phone.last["seats"][phone.last["you"]]["name"]


def back(party, phone, **hello):
    phone.close()
    party.settle()
    return party.connect(key="", secret=phone.secret, **hello)


def test_people_add_themselves_and_choose_the_game_and_the_company_from_a_phone(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    assert {"Ann", "Ben", "Pip"} <= set(party.game.texts) and party.lobby.link
    party.choose(ben, "Pairs", "Pip", "Otto", "Best of 3")
    assert [ann.controls[label]["on"] for label in ("Pairs", "Pip", "Otto")] == [True, False, True]
    deal(party, ann)
    lineup = party.game.viewer.lineup
    assert (lineup.kind.key, lineup.best_of, set(lineup.names)) == (
        "pairs",
        3,
        {"Ann", "Ben", "Mango", "Otto"},
    )
    play_out(party)
    result = ann.last["result"]
    assert {row["name"] for row in result["rows"]} == set(lineup.names) and result["series"]
    assert sum(row["wins"] for row in result["rows"])
    prizes = party.game.app.controller.results.prizes(ann.last["you"])
    assert prizes and [each["picture"] for each in result["prizes"]] == [each.picture for each in prizes]
    deal(party, ben, "Next game")
    assert hand(ann) and sum(party.game.app.controller.match.saved.tally)


def test_a_phone_pauses_and_resumes_and_changes_only_its_own_help(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    party.choose(ben, "Pause", "Relaxed", "Memory helper")
    assert "Paused" in party.game.texts and ann.last["prompt"]["text"] == "Paused"
    people = map(party.game.stores.people.now.called, ("Ann", "Ben"))
    assert [(each.speed, each.helper) for each in people] == [(Speed.INSTANT, False), (Speed.RELAXED, True)]
    party.choose(ann, "Resume")
    assert party.game.is_at_table


def test_a_little_ones_phone_has_only_the_game_and_play_again_and_consoles_her(party):
    party, mia, _dad = gather(party, "Mia", "Dad")
    assert mia.controls == {}
    for wanted in ("deal", "game pairs", "StandUp axolotl"):
        mia.send("choose", deal=mia.last["deal"], id=wanted)
    party.settle()
    assert party.game.app.controller.phase is Phase.GATHERING and party.game.app.settings.game.key == "family"
    whole = saved_game("human", "hard", "hard", asks=None, seed=3)
    seats = (party.game.stores.people.now.called("Mia").seat, *whole.seats[1:])
    party.game.open(replace(whole, seats=seats, asks=whole.asks[:-1]), phones=True)
    party.phones = {0: mia}
    party.until(lambda: party.game.is_at_table)
    assert mia.controls == {} and mia.last["pictures"]
    play_out(party)
    assert 0 not in party.game.app.controller.results.outcome.winners and list(mia.controls) == [
        "Play again",
        "Say goodnight",
    ]
    assert (
        mia.last["result"]["text"].startswith("Well played, everyone!") and not mia.last["result"]["trophy"]
    )
    assert mia.last["result"]["text"] in party.game.texts


def test_a_resume_is_taken_even_while_the_pause_screen_is_being_drawn(party):
    party, ann = gather(party, "Ann")
    deal(party, ann)
    app = party.game.app
    for frames in range(1, 6):
        app.controller.send(Do.PAUSE, 2)
        for _frame in range(frames):
            app.navigator._step()
        assert app.controller.send(Do.RESUME, 2)
        party.game.wait(0.2)
        assert app.controller.phase is Phase.PLAYING and party.game.is_at_table


def test_a_notice_holds_up_no_game_on_phones_and_is_still_told_afterwards(party, no_system_fonts):
    party, selam = gather(party, "ሰላም")
    deal(party, selam)
    assert no_font() in party.game.texts and party.game.app.controller.phase is Phase.PLAYING
    party.game.wait(16)
    assert no_font() not in party.game.texts
    play_out(party)
    party.game.choose("Home")
    assert {"Just so you know", no_font()} <= set(party.game.texts)


def test_what_phones_can_add_is_bounded_and_is_text(party, monkeypatch):
    party, ann = gather(party, "Ann", together=True)
    monkeypatch.setattr(holders, "MOST_ADDED", 3)
    assert "already" in added(party, " aNN ").last["refusal"]["text"]
    assert "one letter" in added(party, "\u200b").last["refusal"]["text"]
    ann.send("add", name="Anne", little=False)
    assert [added(party, name).last["type"] for name in ("W" * 500, "{x}\n<b>", "Fourth")] == [
        "ready"
    ] * 2 + ["faces"]
    assert [each.name for each in party.game.stores.people.now.people if not each.unnamed] == [
        "Anne",
        "W" * 20,
        "{x} <b>",
    ]


def test_a_wrong_face_can_be_given_back_and_no_deal_starts_on_the_heels_of_a_tap(party, clock, monkeypatch):
    party = party(TWO)
    monkeypatch.setattr(holders, "SETTLES_IN", 3)
    zoe, pike = party.join(1), party.join(0)
    party.game.wait(1)
    assert (zoe.last["name"], zoe.last["notYou"], hand(zoe)) == ("Pike", "Not Pike?", [])
    for phone in (zoe, pike):
        phone.send("still", yes=False)
    party.settle()
    clock.now += 10
    zoe.take("Zoë")
    pike.take("Pike")
    party.settle()
    assert not party.game.is_at_table
    clock.now += 3
    party.until(lambda: len(hand(zoe)) == 7)
    assert (name_on(zoe), hand(zoe)[0][0]) == ("Zoë", "2")


def test_a_phone_back_for_a_new_game_is_asked_who_it_is_and_one_in_mid_game_is_not(party, clock):
    party, ann, ben = gather(party, "Ann", "Ben")
    assert back(party, ann).last["type"] == "ready"
    ben.close()
    party.settle()
    clock.now += 3600
    lent = party.connect(key="", secret=ben.secret)
    assert lent.last["question"] == "Still Ben?"
    lent.send("still", yes=True)
    party.settle()
    deal(party, lent)
    cards = hand(lent)
    lent.close()
    party.settle()
    clock.now += 3600
    assert hand(party.connect(key="", secret=ben.secret)) == cards != []


def test_between_games_a_face_is_free_unless_its_phone_is_connected(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    ann.close()
    party.settle()
    fresh = party.connect()
    assert {seat["name"]: seat["taken"] for seat in fresh.last["seats"]} == {"Ann": False, "Ben": True}
    for name in ("Ben", "Ann"):
        fresh.take(name)
        party.settle()
    assert (name_on(fresh), name_on(ben)) == ("Ann", "Ben")
    assert party.connect(key="", secret=ann.secret).last["type"] == "refused"


@pytest.mark.parametrize("by_phone", [False, True])
@pytest.mark.parametrize("is_allowed", [False, True])
def test_in_a_game_the_room_is_asked_before_a_seat_moves_to_another_phone(party, by_phone, is_allowed):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    cards = hand(ann)
    ann.close()
    party.settle()
    fresh = party.connect()
    fresh.take("Ann")
    fresh.send("allow", yes=True)
    party.until(lambda: ben.last["claim"] and ben.last["claim"] in party.game.texts)
    assert hand(fresh) == [] and party.game.app.controller.phase is Phase.PAUSED
    ben.send("allow", yes=is_allowed) if by_phone else party.game.choose("Yes" if is_allowed else "No")
    party.until(lambda: party.game.is_at_table and not ben.last["claim"])
    party.settle()
    assert hand(fresh) == (cards if is_allowed else [])
    assert is_allowed or fresh.last["note"] == "The table said no."


def test_files_that_are_dropped_on_a_game_on_phones_hold_nobody_up(party, tmp_path):
    party, ann, _ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    (path := tmp_path / "broken.jpg").write_bytes(b"no picture")
    party.game.drop(path)
    party.game.wait(0.2)
    assert party.game.is_at_table and party.game.app.controller.phase is Phase.PLAYING
    assert any(text.startswith("A deck cannot be made during a game") for text in party.game.texts)


def with_a_guest(saved):
    return replace(saved, seats=(saved.seats[0], Seat(GUEST, None, Avatar.FROG, guest=True)))


def test_a_guests_seat_stays_locked_to_their_phone_which_is_never_dealt_the_next_guests_cards(party):
    first = party(with_a_guest(TWO), join=(0, 1))
    first.until(lambda: first.game.is_at_table)
    first.until_needed()
    first.ask(0)
    first.until_needed()
    guest = first.phones[1]
    cards = hand(guest)
    first.game.choose("Menu", "Save and leave")
    again = party()
    again.game.choose("Continue")
    stranger = again.connect()
    stranger.take("Guest")
    again.settle()
    again.game.choose("No")
    own = again.connect(key="", secret=guest.secret)
    assert hand(stranger) == [] and hand(own) == cards
    later = party(replace(with_a_guest(TWO), started="2031-01-01T10:00:00+00:00"))
    old = later.connect(secret=guest.secret)
    later.game.choose("Start without waiting")
    later.game.until_needed()
    later.settle()
    assert {message["type"] for message in old.heard} == {"faces"}


def test_a_second_tab_is_not_shown_the_first_ones_hand(party):
    party, ann = gather(party, "Ann")
    deal(party, ann)
    assert party.connect(secret=ann.secret, inherited=True).last["type"] == "faces"
    assert back(party, ann, inherited=True).last["question"] == "Still Ann?"


@pytest.mark.parametrize(
    ("presses", "why"),
    [
        (("Menu", "Save and leave"), "The table has been put away"),
        (("Phones", "Play here"), "The game is being played at the computer now."),
    ],
)
def test_a_phone_is_told_what_really_happened(party, presses, why):
    party, ann = gather(party, "Ann")
    deal(party, ann)
    party.game.choose(*presses)
    party.until(lambda: ann.last["type"] == "closed")
    assert ann.last["why"].startswith(why) and pygame.display.get_allow_screensaver()


def test_the_way_out_of_little_ones_by_phones_takes_a_grown_up(party):
    party, mia = gather(party, "Mia")
    dad = added(party, "Dad")
    party.choose(dad, "Little ones")
    deal(party, dad)
    while party.until_needed() is not Due.PHONE_ASK:
        party.game.wait(6)
    for phone in (mia, dad):
        phone.close()
    party.settle()
    party.game.choose("Phones")
    assert isinstance(party.game.app.top, GrownUpsScreen)


def test_the_screen_saver_is_held_off_only_while_a_phone_is_here(party):
    party, ann = gather(party, "Ann")
    assert not pygame.display.get_allow_screensaver()
    ann.close()
    party.until(pygame.display.get_allow_screensaver)


def test_large_text_reaches_a_phone(party):
    assert gather(party, "Ann", large_text=True)[1].last["large"]
