"""What is on the page can be read: by eye on the smallest phone, by a child, and by a screen reader."""

from dataclasses import replace

import pytest

from gofish import Rules
from gofish._rules.deck import Deck, new_set
from gofish._text.decks import shipped_decks
from tests.browser.test_page import TWO, button, expect
from tests.decks.test_teaching import TWO_PAIRS
from tests.packs import saved_game, stacked_deck, team_game

pytestmark = pytest.mark.browser

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390)]
LONG = (
    "11×11|121, 12 + 13 = 25|WWW, Hund|dog, hippopotamus|Nilpferd, Donaudampfschifffahrt|steamboat trip, "
    "die Straßenbahnhaltestelle|tram stop, їжачок|hedgehog, Mmm|m, ice cream|Eis, ¿cómo estás?|how are you?, "
    "a|A, Wow|wow, 1/2|one half"
)
DECKS = [
    *shipped_decks(),
    Deck("0abc", "Long", tuple(new_set(*each.split("|")) for each in LONG.split(", "))),
]


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.key)
def test_no_word_is_broken_or_clipped(evening, audit, deck):
    saved = saved_game("human", "easy", "easy", "easy", "easy", asks=25, seed=4)
    seats = (replace(saved.seats[0], name="Maximiliane", helper=True), *saved.seats[1:])
    deck = deck.with_sets(deck.sets[-13:])
    evening.start(
        replace(saved, seats=seats, deck=deck), helper=True, deck=deck.key if deck.has_corners else "sea"
    )
    page = evening.phone("Maximiliane", SIZES[0])
    button(page, "Hint").tap()
    expect(page.locator("#hand [aria-pressed=true]")).to_be_visible()
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_timeout(300)
        audit(page)


def test_a_little_ones_phone_points_when_she_must_ask_and_fish(evening, audit):
    saved = saved_game(
        "human",
        "easy",
        rules=Rules(book_size=2),
        deck=stacked_deck("2 3 4 5 6 A K", "7 8 9 10 J Q Q", stock="7"),
    )
    evening.start(replace(saved, seats=(replace(saved.seats[0], little=True), saved.seats[1])), "normal")
    page = evening.phone("Zoë", SIZES[0])
    expect(page.locator("#hand .pointed.glowing")).to_be_visible()
    audit(page)
    page.locator("#hand .pointed").tap()
    expect(page.locator("#fishing.pointed")).to_be_visible()
    expect(page.locator("#prompt")).to_have_css("clip-path", "inset(50%)")
    audit(page)


def test_in_a_team_each_phone_shows_its_owner_and_only_the_asker_fishes(evening, audit):
    evening.start(team_game("Ann", "Ben", deck=TWO.pack), "normal")
    ann, ben = evening.phone("Ann", SIZES[0]), evening.phone("Ben", SIZES[0])
    button(ann, "twos").tap()
    button(ann, "Pike").tap()
    expect(button(ann, "A card in the pond").first).to_be_visible()
    expect(ben.locator("#you")).to_contain_text("Ben")
    assert ben.locator("#go img").is_visible() and not button(ben, "A card in the pond").count()
    audit(ben)
    button(ann, "A card in the pond").first.tap()
    expect(ben.get_by_role("log")).to_contain_text("king of clubs")


def test_a_screen_reader_hears_each_thing_once_and_in_order(evening):
    evening.start(TWO, "normal")
    zoe, pike = evening.phone("Zoë"), evening.phone("Pike")
    button(zoe, "twos").tap()
    button(zoe, "Pike").tap()
    button(pike, "Go fish!").tap()
    button(zoe, "A card in the pond").first.tap()
    expect(button(pike, "Hint")).to_be_enabled()
    assert zoe.locator("#news p").all_text_contents()[1:] == [
        "Your turn: tap a card",
        "Who has twos? Tap a player",
        "You asked Pike for twos.",
        "Pike said go fish.",
        "Go fish! Take any card from the pond",
        "You fished the king of clubs.",
        "Pike's turn.",
    ]


def test_on_a_phone_she_lays_her_own_pairs_and_a_card_is_said_in_its_language(evening, audit):
    evening.start(TWO_PAIRS, "normal")
    page = evening.phone("Zoë", SIZES[0], prepare=lambda page: page.add_init_script(LATE_VOICES))
    expect(page.locator("#prompt")).to_contain_text("Tap the two cards that go together")
    for word in ("Hund", "mouse", "Katze", "mouse"):
        button(page, word).tap()
    expect(page.locator("#hand .pointed")).to_have_accessible_name("dog")
    expect(page.get_by_role("log")).to_contain_text("Try “dog”.")
    audit(page)
    for word in ("dog", "Hund"):
        button(page, word).tap()
    expect(page.locator("#you")).to_contain_text("1 pair")
    assert page.evaluate("said")[-2:] == [["dog", "Daniel"], ["Hund", "Anna"]]


# As in Chrome, there are none until a while after they are first asked for.
LATE_VOICES = """{
    const voices = [["Zarvox", "en-GB"], ["Alex", "en-US"], ["Daniel", "en-GB"], ["Anna", "de-DE"]];
    const began = Date.now();
    window.said = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.speak = ({text, voice}) => said.push([text, voice.name]);
    speechSynthesis.getVoices = () =>
        Date.now() < began + 300 ? [] : voices.map(([name, lang]) => ({name, lang, localService: true}));
}"""
