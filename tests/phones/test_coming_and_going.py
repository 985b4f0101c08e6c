"""Evenings in which people leave and arrive, with nobody at the computer."""

import io
from dataclasses import replace
from http.client import HTTPException

import pytest
from PIL import Image

from gofish._controller.commands import Phase
from gofish._controller.hot_seat import Due
from gofish._phones import messages, room
from gofish._rules import deals
from tests.packs import saved_game
from tests.phones.test_playing import SHORT, hand, play_out
from tests.phones.test_the_evening import added, deal, gather, name_on
from tools.phone import post


def names(party):
    return set(party.game.viewer.lineup.names)


def leave(party, phone):
    phone.close()
    party.settle()


def sit_again(party):
    """After the table has been rebuilt around the people who are left."""
    party.until(lambda: party.game.is_at_table)
    party.settle()
    people = party.game.app.controller.people.items()
    here = [each for each in party.opened if each.is_open and each.last["type"] == "table"]
    party.phones = {n: each for n, seat in people for each in here if name_on(each) == seat.name}


def test_whoever_says_goodnight_at_the_results_is_not_dealt_in(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    play_out(party)
    party.choose(ann, "Say goodnight")
    assert ann.last["type"] == "faces" and ann.last["note"].startswith("Goodnight, Ann!")
    assert ben.last["aside"]["text"] == "Ann has said goodnight."
    assert not ben.controls["Play again"]["question"]
    deal(party, ben, "Play again")
    assert names(party) == {"Ben", "Pip", "Mango"}


def test_play_again_asks_before_leaving_out_a_phone_that_has_gone(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    play_out(party)
    leave(party, ann)
    assert ben.controls["Play again"]["question"] == "Play without Ann?"
    ben.send("choose", deal=ben.last["deal"], id="again")
    party.settle()
    assert party.game.app.controller.phase is Phase.OVER
    party.game.choose("Play again")
    assert "Play without Ann?" in party.game.texts
    party.game.choose("Wait")
    deal(party, ben, "Play again")
    assert names(party) == {"Ben", "Pip", "Mango"}


@pytest.mark.parametrize("says_so", [False, True])
def test_a_computer_finishes_the_hand_of_somebody_who_has_gone(party, says_so):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    anns = party.game.viewer.lineup.names.index("Ann")
    while party.game.viewer.room.turn != anns:
        party.ask(party.game.viewer.room.turn)
        assert party.until_needed() is Due.PHONE_ASK
    asks = party.asks
    party.choose(ann, "Pause", "Say goodnight") if says_so else leave(party, ann)
    party.choose(ben, "Let a computer finish Ann's hand")
    sit_again(party)
    assert party.asks[: len(asks)] == asks and party.game.viewer.lineup.seats[anns].level
    assert ben.last["aside"]["text"].endswith("finishes Ann's hand.")
    play_out(party)
    deal(party, ben, "Play again")
    assert names(party) == {"Ben", "Pip", "Mango"}


def test_the_others_can_end_a_game_that_somebody_has_left(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    assert "End the game" not in ben.controls
    party.choose(ann, "Pause", "Say goodnight")
    party.choose(ben, "End the game")
    assert [each["name"] for each in ben.last["people"]] == ["Pip", "Mango", "Ben"]
    assert not party.game.stores.games.unfinished()


def test_a_latecomer_watches_without_cards_and_sits_in_the_next_game_of_the_match(party, home):
    party, ann, ben = gather(party, "Ann", "Ben")
    party.choose(ann, "Best of 3")
    deal(party, ann)
    assert party.game.widget("Phones")
    joe = added(party, "Joe")
    assert joe.last["note"] == "You sit in the next game."
    assert ann.last["aside"]["text"] == "Joe is here, and sits in the next game."
    play_out(party)
    assert {message["type"] for message in joe.heard} == {"faces", "seated", "ready"} and joe.last["log"]
    controller = party.game.app.controller
    before = dict(
        zip(controller.finished.lineup.names, deals.running_tally(controller.finished), strict=True)
    )
    party.choose(ben, "Say goodnight")
    deal(party, ann, "Next game")
    del before["Ben"]
    saved = controller.match.saved
    assert dict(zip(saved.lineup.names, saved.tally, strict=True)) == before | {"Joe": 0}
    assert saved.best_of == 3 and hand(joe) and len(list(home.glob("games/*.json"))) == 1


def test_a_look_at_the_lobby_loses_nothing_of_a_match(party):
    party, ann, _ben = gather(party, "Ann", "Ben")
    party.choose(ann, "Best of 3", "Pairs")
    assert ann.controls["Best of 3"]["on"]
    deal(party, ann)
    play_out(party)
    tally = deals.running_tally(party.game.app.controller.finished)
    party.choose(ann, "Change the game")
    assert ann.last["note"].startswith("The match goes on: ")
    deal(party, ann, "Next game")
    assert party.game.app.controller.match.saved.tally == tally and sum(tally)


def test_a_latecomer_cannot_take_an_absent_persons_score_unasked(party):
    party, ann, ben = gather(party, "Ann", "Ben")
    deal(party, ann)
    play_out(party)
    leave(party, ann)
    joe = party.connect()
    assert joe.last["mayAdd"]
    joe.take("Ann")
    party.until(lambda: ben.last["claim"])
    assert joe.last["type"] == "faces"


def test_a_wrong_tap_on_a_sleeping_phones_face_leaves_its_chair_and_its_secret(party):
    party, ben = gather(party, "Ben")
    leave(party, ben)
    ann = party.connect()
    ann.take("Ben")
    party.settle()
    ann.send("still", yes=False)
    party.settle()
    assert [seat.name for seat in party.game.app.controller.people.values()] == ["Ben"]
    assert name_on(party.connect(key="", secret=ben.secret)) == "Ben"


def test_a_name_can_be_put_right_and_one_with_a_free_face_offers_it(party):
    party, ann, ben = gather(party, "Anm", "Ben")
    for name in ("Ben", "Ann"):
        ann.send("add", name=name, little=False)
        party.settle()
    assert name_on(ann) == "Ann" and not party.game.stores.people.now.called("Anm")
    leave(party, ben)
    again = added(party, "ben")
    assert again.last["namesake"] == party.game.stores.people.now.called("Ben").id


def test_a_little_one_deals_only_her_own_game_and_only_when_hers_is_the_only_phone(party):
    party, mia = gather(party, "Mia")
    party.until(lambda: mia.controls)
    assert party.game.app.settings.game.key == "little-ones" and list(mia.controls) == ["Deal"]
    dad = party.connect()
    party.settle()
    assert not mia.controls
    dad.send("add", name="Dad", little=False)
    party.settle()
    assert not mia.controls and party.game.app.settings.game.key == "family"


def test_a_chosen_deck_outlasts_a_change_of_game(party):
    party, ann = gather(party, "Ann")
    party.choose(ann, "Letters", "Little ones")
    assert ann.controls["Letters"]["on"] and ann.controls["Little ones"]["on"]


def jpeg(colour):
    Image.new("RGB", (90, 60), colour).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def upload(party, phone, word, data):
    try:
        status = post(phone.address, f"/photo/{phone.token}?name={word}", data)[0]
    except (OSError, HTTPException, ValueError):
        status = 0
    party.settle()
    return status


def test_photos_come_only_into_the_open_deck_and_within_the_limits(party, monkeypatch):
    monkeypatch.setattr(room, "MOST_PHOTOS", 3)
    party = party()
    party.game.choose("Players", "Decks", "New deck", "From a phone")
    party.until(lambda: party.game.app.navigator.room and party.lobby.link)
    phone = party.connect()
    assert phone.last["type"] == "album"
    assert upload(party, phone, "Rex", jpeg("red")) == 200
    upload(party, phone, "junk", b"\xff\xd8 no photo")
    party.until(lambda: phone.last["note"])
    assert upload(party, party.connect(), "big", b"0" * (messages.LARGEST_PHOTO + 1)) != 200
    assert upload(party, phone, "", jpeg("blue")) == 200
    assert upload(party, phone, "late", jpeg("green")) != 200
    party.until(lambda: not any(text.startswith("Point each") for text in party.game.texts))
    party.game.choose("Done")
    deck = party.game.app.controller.household.decks[0]
    assert [(each.words, len(each.pictures)) for each in deck.sets] == [(("Rex",), 1), ((), 1)]
    assert party.game.app.navigator.room is None


def test_no_photo_is_taken_at_a_table(party):
    party, ann = gather(party, "Ann")
    assert upload(party, ann, "Rex", jpeg("red")) != 200


def test_an_older_onlooker_decides_where_only_a_little_one_is_left(party):
    party, _mia, dad, ben = gather(party, "Mia", "Dad", "Ben")
    deal(party, dad)
    party.choose(ben, "Pause", "Say goodnight")
    party.choose(dad, "Say goodnight")
    party.until(lambda: dad.last["type"] == "faces")
    dad.take("Dad")
    party.choose(dad, "Let a computer finish Ben's hand")
    party.until(lambda: party.game.is_at_table and party.game.app.controller.phase is Phase.PLAYING)
    assert [seat.name for seat in party.game.app.controller.people.values()] == ["Mia"]


def test_a_grown_up_says_goodnight_for_a_little_one(party):
    party, mia, dad = gather(party, "Mia", "Dad")
    deal(party, dad)
    party.choose(dad, "Pause", "Goodnight, Mia", "Let a computer finish Mia's hand")
    assert mia.last["note"].startswith("Goodnight, Mia!") and "Mia" not in names(party)


def test_nobody_is_promised_a_seat_that_is_not_there_and_a_free_one_is_given(party):
    party, ann, ben, *_others = gather(party, "Ann", "Ben", "Cy", "Dee", "Ed")
    deal(party, ann)
    eve = added(party, "Eve")
    assert eve.last["note"].startswith("All five seats") and "no seat left" in ann.last["aside"]["text"]
    play_out(party)
    party.choose(ann, "Change the game")
    assert ann.last["people"][-1]["about"] == "no seat"
    party.choose(ben, "Say goodnight")
    assert [each["name"] for each in eve.last["people"]] == ["Ann", "Cy", "Dee", "Ed", "Eve"]


def test_without_together_the_computers_leave_first_and_whoever_is_left_over_waits(party):
    party, ann, *_others, last = gather(party, *"ABCDEF", together=True)
    party.choose(ann, "Together")
    assert [seat.name for seat in party.game.app.controller.household.seats] == [*"ABCDE"]
    assert last.last["note"].startswith("All five seats") and "F is here" in ann.last["aside"]["text"]
    party.choose(ann, "Together")
    assert len(party.game.app.controller.people) == 6


def test_a_match_keeps_its_leader_and_outlasts_a_game_that_is_ended(party):
    party, ann, ben, _cy = gather(party, "Ann", "Ben", "Cy")
    whole = saved_game("easy", "medium", "human", "human", "human", asks=None, rules=SHORT, seed=2)
    seats = party.game.app.controller.household.seats
    party.game.open(
        replace(whole, seats=seats, best_of=5, tally=(0, 1, 0, 0, 0), asks=whole.asks[:-1]), phones=True
    )
    sit_again(party)
    added(party, "Joe")
    play_out(party)
    wins = deals.running_tally(party.game.app.controller.finished)
    deal(party, ann, "Next game")
    assert wins[1] > wins[0] and "Mango" in names(party) and "Pip" not in names(party)
    tally = party.game.app.controller.match.saved.tally
    party.choose(ann, "Pause", "Say goodnight")
    party.choose(ben, "End the game")
    assert party.game.stores.games.current.tally == tally
