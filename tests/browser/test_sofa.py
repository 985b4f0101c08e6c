"""A whole evening from the phones' page, and the ways in which real phones differ."""

import json
import re
from dataclasses import replace
from itertools import pairwise

import pytest

from gofish._base.language import _, using
from gofish._rules.cards import pack
from gofish._rules.deck import Deck, new_set
from gofish._storage.game_file import read_game
from gofish._text.ranks import BY_RANK
from tests.browser.test_page import SIZES, TWO, button, expect, hand, play, thirty_nine_cards
from tests.packs import saved_game

pytestmark = pytest.mark.browser

RECORDING = """{
    const read = Response.prototype.json;
    window.heard = [];
    Response.prototype.json = async function () {
        const reply = await read.call(this);
        if (this.url.includes("/listen/")) window.heard.push(...reply);
        return reply;
    };
}"""


def newcomer(evening, name, **more):
    page = evening.phone(**more)
    page.get_by_role("textbox", name="Type your name").fill(name)
    button(page, "Join").tap()
    expect(button(page, f"Not {name}?")).to_be_visible()
    return page


def choose(page, tile, *labels):
    button(page, tile).tap()
    for label in labels:
        was = button(page, label).get_attribute("aria-pressed")
        button(page, label).tap()
        expect(page.get_by_role("button", name=label, pressed=was == "false")).to_be_visible()
    button(page, "Done").tap()


def recorded(page):
    page.add_init_script(RECORDING)


def check_for_secrets(name, page, games):
    """No message names a card that this person did not know of by then."""
    heard = page.evaluate("heard")
    tables = [message for message in heard if message["type"] == "table"]
    assert len(tables) > 3 and not cards_in(json.dumps([each for each in heard if each["type"] != "table"]))
    views = {}
    for message in tables:
        key = message["game"], message["you"]
        if key not in views:
            views[key] = next(game for game in games if game.started == key[0]).replayed().view(key[1])
        events = views[key].history[: message["at"]]
        known = {
            card for event in events for card in (*getattr(event, "cards", ()), getattr(event, "card", None))
        }
        assert message["seats"][key[1]]["name"] == name and cards_in(json.dumps(message)) <= known


def cards_in(text):
    return {card for card in pack() if f'"{card}"' in text or BY_RANK.card(card) in text}


def test_three_phones_play_a_best_of_three_from_an_empty_folder_and_none_is_sent_a_secret(evening, audit):
    evening.start(None)
    names = ["Ann", "Grandma Jo", "Grandma Sue"]
    pages = [newcomer(evening, name, prepare=recorded) for name in names]
    choose(pages[1], "Players", "Pip", "Mango")
    choose(pages[1], "Game:", "Best of 3", "Fish for Minnows")
    expect(button(pages[2], "Game:")).to_contain_text("Fish for Minnows")
    for page in pages:
        choose(page, "Your help", "Instant")
    audit(pages[0])
    button(pages[2], "Deal").tap()
    while True:
        for page in pages:
            expect(page.get_by_role("list", name="The other players")).to_be_visible()
        play(evening, pages)
        expect(pages[0].locator("#result")).to_be_visible()
        expect(pages[0].locator("#prize")).to_contain_text("For your aquarium")
        audit(pages[0])
        if button(pages[0], "Play again").count():
            break
        button(pages[0], "Next game").tap()
    assert re.search(r"Grandma Jo: \d+ pair", pages[0].get_by_role("log").text_content())

    games = sorted(map(read_game, evening.home.glob("games/*.json")), key=lambda game: game.started)
    assert len(games) >= 2 and all(game.is_finished and game.best_of == 3 for game in games)
    for name, page in zip(names, pages, strict=True):
        check_for_secrets(name, page, games)


def test_two_tabs_keep_their_own_hands_and_a_new_tab_is_asked_who_it_is(evening):
    evening.start(TWO)
    zoe = evening.phone("Zoë")
    pike = evening.phone("Pike", context=zoe.context)
    expect(button(zoe, "twos")).to_be_visible()
    zoe.reload()
    expect(button(zoe, "twos")).to_be_visible()
    pike.close()
    expect(button(zoe, "Pike").first).to_contain_text("away")
    later = evening.phone(context=zoe.context)
    expect(later.get_by_role("heading", name="Still Pike?")).to_be_visible()
    assert hand(later) == []
    button(later, "Yes").tap()
    expect(button(later, "nines")).to_be_visible()


def test_a_phone_that_has_lost_its_secret_asks_for_its_seat_and_another_allows_it(evening, audit):
    evening.start(TWO)
    zoe, pike = evening.phone("Zoë"), evening.phone("Pike")
    expect(button(pike, "nines")).to_be_visible()
    pike.close()
    expect(button(zoe, "Pike").first).to_contain_text("away")
    private = evening.phone()
    button(private, "Pike").tap()
    expect(zoe.get_by_role("alert")).to_contain_text("Is it Pike?")
    audit(zoe)
    button(zoe, "Yes").tap()
    expect(button(private, "nines")).to_be_visible()


@pytest.mark.parametrize(
    "file", ["main.js", "link.js", "words.json", "cards.css", "images/creatures/crab.svg"]
)
def test_one_failed_request_while_loading_is_got_over(evening, file):
    evening.start(TWO)
    page = evening.phone(prepare=lambda page: page.route(f"**/{file}", lambda route: route.abort(), times=1))
    page.wait_for_timeout(2500)
    button(page, "Zoë").tap()
    evening.phone("Pike")
    expect(button(page, "threes").locator(".card")).to_have_css("background-color", "rgb(255, 250, 240)")
    expect(button(page, "threes").locator(".middle")).to_have_js_property("complete", True)
    page.wait_for_timeout(2000)
    assert button(page, "threes").locator(".middle").evaluate("image => image.naturalWidth")
    evening.errors[:] = [error for error in evening.errors if error != "Failed to fetch"]


def test_a_browser_too_old_for_the_page_is_told_what_it_needs(evening):
    evening.start(TWO)
    page = evening.phone(context=evening.browser.new_context(java_script_enabled=False))
    expect(page.get_by_text("This page needs iOS 15.4")).to_be_visible()


def test_forced_dark_mode_leaves_the_cards_as_they_are(evening):
    evening.start(TWO)
    zoe, _pike = evening.phone("Zoë"), evening.phone("Pike")
    expect(button(zoe, "Hint")).to_be_enabled()
    zoe.emulate_media(color_scheme="dark")
    before = button(zoe, "twos").screenshot()
    zoe.context.new_cdp_session(zoe).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert button(zoe, "twos").screenshot() == before


def test_a_tap_beside_a_resting_thumb_picks_a_card_and_another_puts_it_back(evening):
    evening.start(TWO)
    zoe, _pike = evening.phone("Zoë"), evening.phone("Pike")
    expect(button(zoe, "twos")).to_be_enabled()
    box, touch = button(zoe, "twos").bounding_box(), zoe.context.new_cdp_session(zoe)
    thumb, finger = {"x": 2, "y": 400, "id": 1}, {"x": box["x"] + 20, "y": box["y"] + 20, "id": 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb]})
    for is_picked in ("true", "false"):
        touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [thumb, finger]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [finger]})
        expect(button(zoe, "twos")).to_have_attribute("aria-pressed", is_picked)


SIGNS = """{
    window.signs = { notes: 0, buzzes: 0 };
    const [start, play] = [OscillatorNode.prototype.start, HTMLMediaElement.prototype.play];
    OscillatorNode.prototype.start = function (when) { signs.notes++; start.call(this, when); };
    HTMLMediaElement.prototype.play = function () { window.video = this; return play.call(this); };
    navigator.vibrate = () => signs.buzzes++;
}"""


def test_a_turn_chimes_once_a_video_keeps_the_phone_awake_and_the_focus_survives_an_answer(evening):
    evening.start(TWO, "normal")
    zoe, pike = evening.phone("Zoë", prepare=lambda page: page.add_init_script(SIGNS)), evening.phone("Pike")
    button(zoe, "sevens").tap()
    button(zoe, "Pike").tap()
    button(pike, "sevens").tap()
    expect(pike.get_by_role("list", name="Your hand")).to_be_focused()
    expect(button(zoe, "sevens, clownfish, 3 cards")).to_be_enabled()
    assert zoe.evaluate("signs") == {"notes": 2, "buzzes": 2}
    zoe.evaluate("video.currentTime = 9")
    zoe.wait_for_timeout(2000)
    assert zoe.evaluate("[video.paused, video.loop, video.muted, video.currentTime < 5]") == [False] * 3 + [
        True
    ]
    assert zoe.evaluate("video.webkitAudioDecodedByteCount")


@pytest.mark.parametrize("size", SIZES[:2])
@pytest.mark.parametrize(("locale", "large_text"), [("de", False), ("uk", False), ("en", True)])
def test_long_names_many_marks_and_long_words_fit_the_smallest_phone(
    evening, audit, size, locale, large_text
):
    saved = saved_game("human", "human", "human", "easy", "easy", asks=30, seed=4)
    names = ("Grandma Josephine", "Grandma Jane", "Grandma Sue")
    seats = (
        *(replace(seat, name=name) for seat, name in zip(saved.seats, names, strict=False)),
        *saved.seats[3:],
    )
    evening.start(replace(saved, seats=seats), "normal", settings={"large_text": large_text})
    pages = [evening.phone(name, size, locale=locale) for name in names]
    with using(locale):
        for label in ("Pause", "Memory helper"):
            button(pages[0], _(label)).tap()
        audit(pages[0])
        button(pages[0], _("Resume")).tap()
    expect(pages[0].locator(".mark").first).to_be_visible()
    for page in pages:
        audit(page)
    marks = [mark.bounding_box() for mark in pages[0].locator(".mark").all()]
    assert pages[0].locator("#hand").bounding_box()["height"] > size[1] / 4
    assert all(a["x"] + a["width"] + 2 < b["x"] or a["y"] != b["y"] for a, b in pairwise(marks))


def test_a_full_hand_of_words_is_readable_on_the_smallest_phone_and_is_text(evening, audit):
    words = ["<b>x</b>", "hedgehog", "ice cream", "їжачок", "6×2", "A", *(f"{n}ight" for n in "nlrsmft")]
    cards = Deck("0abc", "Week 4", tuple(new_set(word) for word in words))
    evening.start(replace(full := thirty_nine_cards(), asks=full.asks[:4], deck=cards))
    page = evening.phone("Zoë", SIZES[0])
    expect(button(page, "Hint")).to_be_enabled()
    audit(page)
    tops = page.locator(".card:last-of-type .word")
    assert set(tops.all_inner_texts()) == set(words)
    fit = """word => [
        parseFloat(getComputedStyle(word).fontSize), word.offsetHeight <= word.parentNode.offsetHeight]"""
    assert all(size >= 14 and fits for size, fits in (top.evaluate(fit) for top in tops.all()))
