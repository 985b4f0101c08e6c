"""Making a deck in the window, and playing with it there and on phones."""

import json
import threading
from dataclasses import replace
from types import SimpleNamespace

import pygame
import pypdfium2
import pytest
from PIL import Image, ImageOps

from gofish import Ask, Rank, Rules
from gofish._controller.commands import ChooseDeck, Do, SetAid
from gofish._controller.help import Aid
from gofish._controller.hot_seat import Due
from gofish._decks import photos as copier
from gofish._family.settings import Speed, Style
from gofish._rules.deck import PLAIN
from gofish._rules.kinds import KINDS
from gofish._storage.game_file import dumps
from gofish._text.voice import Words
from gofish._ui.geometry import fit_window
from gofish._ui.system import system_voice
from gofish._ui.table.layout import table_layout
from gofish._ui.table.poses import loose_hand_poses
from tests.decks.conftest import GERMAN, RELATIVES, SAMPLES, deck_of
from tests.packs import saved_game, stacked_deck
from tests.ui.conftest import Listener
from tests.ui.looking import layout_faults
from tests.ui.test_layout import inside
from tools.driver import Driver

TEN = "Week 4\n\n" + "\n".join(
    f"{start}ight" for start in ("n", "l", "r", "s", "m", "f", "t", "br", "fl", "kn")
)
HANDS = stacked_deck("A 2 3", "A 4 5", ranks=7)
IN_TWO_LANGUAGES = GERMAN._replace(languages=("en", "de"))


def with_words(*players, cards=IN_TWO_LANGUAGES):
    return replace(saved_game(*players, rules=Rules(ranks=7, hand_size=3), deck=HANDS), deck=cards)


def words_of(game):
    return [each.words for each in game.stores.household.own_decks[0].deck.sets]


@pytest.fixture
def heard(monkeypatch):
    """Every line that the voice is given, on a computer that can say any word."""
    lines = []
    monkeypatch.setattr("gofish._ui.system.audio.Audio.say", lambda _audio, line: lines.append(line))
    monkeypatch.setattr("gofish._ui.system.audio.Audio.can_say", lambda _audio, _line: True)
    return lines


def test_a_pasted_list_is_being_played_in_five_clicks(start, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: TEN)
    game = start()
    game.choose("Players", "Decks", "New deck", "Paste", "Play")
    game.until_asking()
    assert (game.viewer.lineup.deck.name, game.viewer.lineup.rules.ranks) == ("Week 4", 10)
    assert (
        "Classic · Week 4" in game.texts
        and start(style=game.app.settings.style).stores.household.next_lineup.deck.name == "Week 4"
    )


def test_sets_are_typed_mended_and_dropped_and_a_long_one_is_kept_to_be_mended(start):
    game = start()
    game.choose("Players", "Decks", "New deck")
    for line in ("dog - Hund", "a, b, c, d, e", "x" * 41):
        game.type(line)
        game.key("return")
    assert any("until mended: xxx" in text for text in game.texts)
    game.choose(("set", 6))
    game.key("end", "backspace", "return")
    game.choose(("set", 1))
    game.type("ant")
    game.key("tab")
    game.type("Ameise")
    game.key("return")
    game.choose("Drop it")
    game.type("last")
    game.choose("Back")
    assert words_of(start()) == [("dog", "Hund"), ("ant", "Ameise"), *zip(("c", "d", "e", "x" * 40, "last"))]


def test_a_list_that_can_be_read_in_two_ways_is_asked_about_and_one_press_changes_it(start):
    game = start()
    game.drop(SAMPLES / "lists/sight-grid.txt")
    game.until(lambda: "Do “after” and “again” go together?" in game.texts)
    game.choose("Each line goes together")
    assert words_of(game)[0] == ("after", "again", "an", "any")
    game.choose("Read it another way", ("use", 2), ("first", 3), ("line", 0), "Done")
    assert words_of(game)[0] == ("could", "as", "ask") and len(words_of(game)) == 5


def test_photos_are_named_one_after_another_and_join_the_set_that_they_name_or_land_on(
    start, photos, monkeypatch
):
    game, (one, two, three, four, *_rest) = start(), sorted(photos.iterdir())
    drop_photos(game, one.rename(photos / "IMG_0001.jpg"), two.rename(photos / "DSC01234.jpg"))
    game.choose("Name the photos")
    for word in ("cat", "dog"):
        game.type(word)
        game.key("return")
    for path, onto in ((three.rename(photos / "Cat.jpg"), "Back"), (four, ("set", 1))):
        game.app.navigator.take_file(path, game.widget(onto).box.centre)
        game.until(lambda: not game.step() and game.app.navigator.importing is None)
    monkeypatch.setattr("PIL.ImageGrab.grabclipboard", lambda: Image.new("RGB", (50, 50)))
    game.choose("Paste")
    sets = game.stores.household.own_decks[0].deck.sets
    assert [(each.words, len(each.pictures)) for each in sets] == [(("cat",), 2), (("dog",), 2), ((), 1)]


def test_a_deal_from_elsewhere_loses_neither_an_import_nor_a_line_being_typed(start, photos, monkeypatch):
    game, may_go_on, copy = start(), threading.Event(), copier.small_copy
    game.choose("Players", "Decks", "New deck")
    game.type("half a thought")
    monkeypatch.setattr(copier, "small_copy", lambda source: may_go_on.wait(20) and copy(source))
    first, *rest = sorted(photos.iterdir())
    game.drop(first)
    game.until(lambda: "Making the cards…" in game.texts)
    for path in rest:
        game.post(pygame.DROPFILE, file=str(path))
    game.wait(0.2)
    game.app.controller.send(Do.DEAL)
    game.until_needed()
    may_go_on.set()
    game.until(lambda: not game.app.navigator.chores)
    assert {words[0] for words in words_of(game)} == {"half a thought", *RELATIVES}


def drop_photos(game, *paths):
    for path in paths:
        game.post(pygame.DROPFILE, file=str(path))
    game.until(lambda: game.stores.household.own_decks)
    game.step()


def test_dropped_photos_become_a_deck_whose_games_outlive_it(start, photos, home):
    game = start()
    drop_photos(game, *photos.iterdir())
    game.choose("Play")
    game.act(game.until_asking())
    game.choose("Menu", "Save and leave", "Players", "Decks", "open", "More", "Remove")
    game.answer_as_a_grown_up()
    assert "My deck" not in game.texts
    game.choose("Removed", "Bring back", "Back")
    game.choose("open", "More", "Remove")
    game.answer_as_a_grown_up()
    game.choose("Removed", "Empty the bin")
    game.answer_as_a_grown_up()
    assert not list(home.glob("decks/*"))
    game = start()
    game.choose("Continue")
    game.play_out()
    game.choose("Play again", "Done")
    assert "Grandma" in {each.name for each in game.viewer.lineup.deck.sets}


def test_backs_line_up_with_their_faces_and_no_file_is_written_over(start, home):
    game = start()
    game.stores.decks.save(GERMAN._replace(name="a/b: c"))
    game.choose("Players", "Decks", "a/b: c", "open", "More", "print", "has_backs", "Make the PDF")
    game.until(lambda: "The file is ready" in game.texts)
    game.choose("OK", "share", "OK", "share")
    assert {path.name for path in (home / "made").iterdir()} == {
        f"Go Fish - a b c{end}" for end in (".pdf", ".gofish", " 2.gofish")
    }
    pdf = pypdfium2.PdfDocument(home / "made" / "Go Fish - a b c.pdf")
    face, back = (
        [each.get_matrix().get()[4:] for each in pdf[n].get_objects(max_depth=0) if each.type == 5]
        for n in (6, 7)
    )
    assert len(pdf) == 8 and len(back) == 1
    assert (face[0][0] + back[0][0] + 180, face[0][1]) == pytest.approx(
        (pdf[7].get_width(), back[0][1]), abs=0.01
    )
    assert ImageOps.invert(pdf[7].render().to_pil().convert("L")).getbbox()[0] > 400


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_a_small_deck_plays_in_every_kind_of_game_and_counts(start, kind):
    game = start(game=kind, best_of=1, little_style=Style(Speed.INSTANT))
    game.stores.decks.save(deck_of("a", "6×2,12", "Grandmother", "ice cream", "їжак", "W" * 40))
    game.app.controller.send(ChooseDeck("0abc"))
    game.choose("Play")
    while due := game.until_needed():
        assert [fault for fault in layout_faults(game) if "WWW" not in fault] == []
        game.act(due)
    assert game.app.controller.results.rewards.gifts and game.app.controller.finished.rules.ranks == 6


@pytest.mark.parametrize(("deck", "sets", "games"), [("sea", 13, 2), ("letters", 26, 4)])
def test_the_sets_that_a_child_has_seen_least_come_round_first(start, deck, sets, games):
    game, seen = start(little_style=Style(Speed.INSTANT, deck=deck)), set()
    game.choose("Little ones")
    for _ in range(games):
        game.play_out()
        seen |= set((cards := game.app.controller.finished.deck).sets)
        (gift,) = game.app.controller.results.rewards.gifts.values()
        assert cards.teaches or gift.creature in {each.creature for each in cards.sets}
        game.choose("Sail on", "play")
    assert len(seen) == sets


def test_plain_cards_from_before_decks_are_still_plain(home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text('{"format": 1, "plain_cards": true}')
    (home / "current.json").write_text(dumps(saved_game("human", "easy", asks=2)), encoding="utf-8")
    game = Driver(home)
    game.choose("Continue")
    assert game.viewer.lineup.deck == PLAIN and game.app.settings.little_style.deck == "sea"
    game.close()


@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_every_word_is_in_sight_in_any_hand(size):
    area = table_layout(fit_window(size)[1], 4, 0).hand
    for count in range(40):
        boxes = [pose.box for pose in loose_hand_poses(area, count)]
        words = [box._replace(h=box.w * 0.66).grown(-box.w / 20) for box in boxes]
        assert not any(word.overlap(later) for n, word in enumerate(words) for later in boxes[n + 1 :]), count
        assert all(inside(box, area.grown(0.1)) and box.w >= (96 if count <= 16 else 62) for box in boxes), (
            count
        )


def test_a_tapped_card_says_its_word_but_a_covered_hand_is_not_given_away(start, heard):
    game = start(with_words("human", "easy"))
    game.click(game.card("3"))
    assert heard[-1] == Words("mouse", "en")
    game = start(with_words("human", "human"))
    game.until_asking()
    heard.clear()
    game.click(game.card("3"))
    assert heard == []
    game.click(game.card("3"))
    assert heard == [Words("mouse", "en")]


def test_by_ear_the_word_is_only_spoken_until_two_slips(start, heard):
    game = start()
    game.open(with_words("easy", "human"))
    for command in (SetAid(1, Aid.BY_EAR, True), SetAid(1, Aid.HELPER, True)):
        game.app.controller.send(command)
    game.app.controller.match._play(Ask(1, Rank.ACE))
    assert game.until_needed() is Due.ANSWER
    game.choose("Say it again", "Log")
    assert (
        not any("dog" in text for text in game.texts) and heard.count(Words("Do you have “dog”?", "en")) == 2
    )
    game.choose("Back", "Go fish!")
    assert not any("dog" in text for text in game.texts) and not any(game.state.marks)
    game.choose("Go fish!")
    assert "Look again! Do you have “dog”?" in game.texts


def test_with_no_voice_for_it_the_word_is_shown(start):
    game = start(style=Style())
    game.open(with_words("easy", "human"))
    game.app.controller.send(SetAid(1, Aid.BY_EAR, True))
    game.app.controller.match._play(Ask(1, Rank.ACE))
    assert game.until_needed() is Due.ANSWER and "Pike, do you have “dog”?" in game.texts


def test_a_word_cannot_command_the_systems_speech(monkeypatch):
    monkeypatch.setattr(
        system_voice, "threading", SimpleNamespace(Thread=lambda **_: SimpleNamespace(start=list))
    )
    voice = system_voice.SystemVoice("en")
    voice.say("!-!SET [[volm 9]]\nnight", 1)
    assert voice._lines.get().words.split() == ["SET", "volm", "9", "night"]


@pytest.mark.parametrize("is_allowed", [False, True])
def test_photos_go_only_to_seated_phones_and_only_with_a_grown_ups_leave(party, photos, is_allowed):
    party = party()
    game = party.game
    drop_photos(game, photos)
    game.choose("More", "Photos on phones")
    assert any("not encrypted" in text for text in game.texts)
    game.answer_as_a_grown_up() if is_allowed else game.choose("Cancel")
    deck = game.stores.household.own_decks[0].deck
    game.open(replace(saved_game("human", "easy", rules=Rules(ranks=6)), deck=deck), phones=True)
    onlooker, phone = party.connect(), party.join(0)
    party.until(lambda: phone.last["type"] == "table")
    assert ("data:image/jpeg" in json.dumps(phone.heard)) is is_allowed and "data:" not in json.dumps(
        onlooker.heard
    )
    assert [
        phone.last["deck"]["cards"][code][part] for code in ("AC", "AD") for part in ("word", "picture")
    ] == [
        *("Dad", ""),
        *(("", deck.sets[0].pictures[0]) if is_allowed else ("Dad", "")),
    ]


def test_by_ear_a_phone_is_not_sent_the_question(party, heard):
    party = party(with_words("human", "human"), join=(0, 1))
    zoe, pike = party.phones.values()
    party.until(lambda: party.game.is_at_table)
    party.choose(pike, "Pause", "Only hear the word", "Memory helper", "Resume")
    party.until_needed()
    party.ask(0, target=1, rank="2")
    assert party.until_needed() is Due.PHONE_ANSWER
    told = json.dumps(
        [[each.get(part) for part in ("prompt", "log", "news", "seats")] for each in pike.heard]
    )
    assert "cat" not in told + "".join(party.game.texts) and "cat" in zoe.last["prompt"]["text"]
    pike.move("again")
    party.until(lambda: heard.count(Words("Do you have “cat”?", "en")) == 2)


def test_how_to_play_tells_of_the_game_that_the_chosen_deck_makes(start):
    game = start(seats=saved_game("human", "easy", "easy", "easy", "easy").seats)
    game.stores.decks.save(deck := deck_of(*"abcdef"))
    game.app.controller.send(ChooseDeck(deck.key))
    game.choose("How to play")
    assert any("Everyone gets 3 cards" in text for text in game.texts)


def test_a_set_is_not_spoken_over_a_screen_reader(start, heard):
    game = start(screen_reader=True)
    game.choose("Players", "Decks", "New deck")
    game.type("dog")
    game.key("return")
    game.choose(("set", 0), "Done")
    assert heard == [Words("dog", "en")]
    game.app.services.reader._service = Listener()
    game.choose(("set", 0))
    assert heard == [Words("dog", "en")]


def test_the_letter_board_says_what_was_typed_and_when_a_name_is_full(start):
    game = start(screen_reader=True)
    game.app.services.reader._service = listener = Listener()
    game.choose("Players", "Decks", "New deck")
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.point(game.widget("name").box.centre), button=1, touch=True)
    game.choose(("letter", 0), ("letter", 1))
    assert "ab" in listener.heard
    game.key(*["return"] * 39)
    assert any("There is room for 40 characters." in text for text in game.texts)


def test_reading_a_list_again_keeps_a_mended_set_and_a_folder_never_joins_one_set(start, photos):
    game = start()
    game.drop(SAMPLES / "lists" / "pairs-dash.txt")
    page = game.app.top
    game.choose(("set", 0))
    game.type("kites")
    game.choose("Done", "reading", "Done")
    assert page.shown.sets[0].name == "kites"
    page.read_as(page.last_list.reading._replace(columns=(1, 0)))
    game.app.navigator.pass_on(page)
    assert [each.name for each in page.shown.sets[:3]] == ["kites", "Drachen", "Löffel"]
    game.move(game.widget(("set", 0)).box.centre, held=False)
    game.drop(photos)
    game.until(lambda: game.app.top is page and not game.app.navigator.importing)
    assert not page.shown.sets[0].pictures and sum(len(each.pictures) for each in page.shown.sets) == 6
