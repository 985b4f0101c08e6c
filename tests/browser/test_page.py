"""Whole games on the phones' page, by roles and names alone."""

import random
import re
import time
from dataclasses import replace

import pytest

from gofish import Ask, Rank, Rules
from gofish._base.language import _, using
from gofish._rules.cards import pack
from gofish._text.keys import index_of
from gofish._text.ranks import BY_RANK
from tests.packs import saved_game, stacked_deck

pytestmark = pytest.mark.browser

SIZES = [(320, 568), (568, 320), (390, 844), (820, 1180), (1180, 820)]
RANK_NAMES = re.compile("^(" + "|".join(map(BY_RANK.many, Rank)) + "), ")
WON = re.compile(r"wins?!")
TWO = saved_game("human", "human", deck=stacked_deck("2 3 4 5 6 7 7", "7 9 10 10 J J Q", stock="K K"))


def expect(locator):
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    return expect(locator)


def button(page, name):
    return page.get_by_role("button", name=name)


def hand(page):
    return [found.get_attribute("aria-label") for found in button(page, RANK_NAMES).all()]


def play(evening, pages, asks=None, until="#result"):
    """Each phone does whatever it is offered, until the result or so many asks."""
    rng, deadline = random.Random(1), time.monotonic() + 150
    while not all(page.locator(until).is_visible() for page in pages):
        assert time.monotonic() < deadline, "the game has stalled"
        if asks is not None and len(evening.saved.asks) >= asks:
            return
        for page in pages:
            if page.locator("#table").is_hidden():
                continue
            if button(page, "Go fish!").count():
                asked = re.search(r"Any (\w+)", page.locator("#prompt").inner_text())[1]
                (
                    held
                    if (held := button(page, re.compile(f"(^|, ){asked}, "))).count()
                    else button(page, "Go fish!")
                ).tap()
            elif pond := button(page, "A card in the pond").all():
                rng.choice(pond).tap()
            elif ranks := page.get_by_role("button", name=RANK_NAMES, disabled=False).all():
                if not page.get_by_role("button", name="Hint", disabled=False).count():
                    continue
                rng.choice(ranks).tap()
                others = page.get_by_role("list", name="The other players")
                # A little one with one seat to choose has asked already.
                if seats := others.get_by_role("button", disabled=False).all():
                    rng.choice(seats).tap()


def test_a_whole_game_with_reloads_a_kill_and_play_again(evening):
    evening.start(saved_game("human", "hard", "human", "human", rules=Rules(ranks=8)))
    pages = [evening.phone(name) for name in ("Zoë", "Ana", "Finn")]
    for asks, page in zip((3, 6, 9), pages, strict=True):
        play(evening, pages, asks)
        page.reload()
        page.get_by_role("list", name="The other players").wait_for()
    evening.kill()
    for page in pages:
        expect(page.get_by_role("status")).to_contain_text("out of reach")
    evening.run()
    time.sleep(3)
    evening.press("K_RETURN")
    for page in pages:
        expect(page.get_by_role("status")).to_be_empty()
    play(evening, pages)
    assert evening.saved.is_finished
    pages[0].reload()
    expect(pages[0].get_by_role("heading", name=WON)).to_be_visible()
    button(pages[1], "Play again").tap()
    for page in pages:
        expect(button(page, RANK_NAMES).first).to_be_visible()
    play(evening, pages)
    assert len(list(evening.home.glob("games/*.json"))) == 2


def test_a_whole_game_in_which_each_person_gives_their_own_answers(evening):
    evening.start(saved_game("human", "human", rules=Rules(book_size=2, ranks=6, hand_size=3)), "normal")
    pages = [evening.phone(name) for name in ("Zoë", "Pike")]
    play(evening, pages)
    expect(pages[0].get_by_role("heading", name=WON)).to_be_focused()


def test_a_drag_asks_and_hands_over_and_the_live_region_tells_it(evening):
    evening.start(TWO, "normal")
    zoe, pike = evening.phone("Zoë"), evening.phone("Pike")
    expect(button(zoe, "sevens, clownfish, 2 cards")).to_be_enabled()
    button(zoe, "sevens").drag_to(button(zoe, "Hint"))
    assert evening.saved.asks == ()
    button(zoe, "sevens").drag_to(button(zoe, "Pike"))
    expect(button(pike, "Go fish!")).to_be_focused()
    assert evening.saved.asks == (Ask(1, Rank("7")),)
    button(pike, "Go fish!").tap()
    expect(pike.get_by_role("log")).to_contain_text("Look again!")
    button(pike, "nines").tap()
    expect(pike.locator(".pointed")).to_have_accessible_name(re.compile("^sevens"))
    button(pike, "sevens").drag_to(button(pike, "Zoë"))
    expect(button(zoe, "sevens, clownfish, 3 cards")).to_be_enabled()
    expect(zoe.get_by_role("log")).to_contain_text("You asked Pike for sevens.Pike gave you a seven.")
    button(zoe, "twos").tap()
    button(zoe, "Pike").tap()
    button(pike, "Go fish!").tap()
    button(zoe, "A card in the pond").nth(3).tap()
    expect(zoe.get_by_role("log")).to_contain_text("You fished the king of clubs.")
    assert not re.search(r"\bking", pike.content())


def test_a_phone_that_sleeps_is_away_and_is_back_when_it_wakes(evening):
    evening.start(TWO)
    zoe, pike = evening.phone("Zoë"), evening.phone("Pike")
    expect(button(zoe, "Hint")).to_be_enabled()
    for hidden, name in (("true", "Zoë 7 cards 0 books away"), ("false", "Zoë 7 cards 0 books")):
        zoe.evaluate(f"Object.defineProperty(document, 'hidden', {{value: {hidden}, configurable: true}})")
        zoe.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(button(pike, re.compile("^Zoë"))).to_have_accessible_name(name)
    assert not zoe.evaluate("isSecureContext")


def test_names_are_text_and_a_second_scan_shows_no_hand(evening):
    name = "<img src=x>&amp;"
    evening.start(replace(TWO, seats=(replace(TWO.seats[0], name=name), TWO.seats[1])))
    evening.phone(name)
    pike = evening.phone("Pike")
    expect(button(pike, name)).to_contain_text(name)
    late = evening.phone()
    expect(button(late, "Pike")).to_be_disabled()
    assert not pike.locator("img[src='x']").count() and hand(late) == []


@pytest.mark.parametrize("size", SIZES)
def test_every_state_fits_and_passes_axe(evening, audit, size):
    evening.start(
        saved_game("human", "human", "human", "easy", "hard", rules=Rules(ranks=6, hand_size=4)),
        "normal",
    )
    door = evening.phone(size=size, link=evening.address)
    door.get_by_role("textbox", name="Code").fill("1")
    button(door, "Join").tap()
    expect(door.get_by_role("alert")).to_contain_text("not the code")
    audit(door)
    door.goto(evening.link)
    expect(button(door, "Ana")).to_be_visible()
    audit(door)
    zoe, pike = (evening.phone(name, size) for name in ("Zoë", "Pike"))
    audit(zoe)
    button(door, "Ana").tap()
    button(zoe, "Pause").tap()
    button(zoe, "Memory helper").tap()
    expect(zoe.get_by_role("button", name="Memory helper", pressed=True)).to_be_visible()
    audit(zoe)
    button(zoe, "Resume").tap()
    button(zoe, "Hint").tap()
    expect(zoe.get_by_role("button", name=RANK_NAMES, pressed=True)).to_be_visible()
    audit(zoe)
    button(zoe, "Pike").tap()
    expect(button(pike, "Go fish!")).to_be_visible()
    audit(pike)
    evening.press("K_ESCAPE")
    expect(pike.get_by_role("log")).to_contain_text("Paused")
    audit(pike)


@pytest.mark.parametrize("size", SIZES)
def test_the_pond_fits_and_passes_axe(evening, audit, size):
    evening.start(TWO, "normal")
    zoe, pike = evening.phone("Zoë", size), evening.phone("Pike")
    button(zoe, "twos").tap()
    button(zoe, "Pike").tap()
    button(pike, "Go fish!").tap()
    expect(button(zoe, "A card in the pond").first).to_be_focused()
    audit(zoe)
    pond = zoe.locator("#fishing")
    assert pond.evaluate("pond => pond.scrollHeight <= pond.clientHeight")


def test_the_result_passes_axe(evening, audit):
    whole = saved_game("human", "easy", rules=Rules(book_size=2), asks=None)
    evening.start(replace(whole, asks=whole.asks[:-1]))
    page = evening.phone("Zoë", SIZES[0])
    play(evening, [page])
    audit(page)


def thirty_nine_cards():
    """A pack in order deals everybody one of each rank. Zoë takes Pike's and Ana's."""
    asks = [Ask(target, rank) for rank in Rank for target in (1, 2)]
    return replace(
        saved_game("human", "easy", "easy", "easy", rules=Rules(deal_all=True), deck=pack()), asks=tuple(asks)
    )


@pytest.mark.parametrize("size", SIZES[:2])
def test_a_hand_of_39_cards_fits_the_smallest_phone(evening, audit, size):
    evening.start(thirty_nine_cards())
    page = evening.phone("Zoë", size)
    expect(button(page, "Hint")).to_be_enabled()
    assert len(hand(page)) == 13 and all(label.endswith("3 cards") for label in hand(page))
    audit(page)


def test_each_phone_speaks_its_own_browsers_language(evening, audit):
    evening.start(TWO, "normal")
    zoe, pike = evening.phone("Zoë", locale="de-AT"), evening.phone("Pike", (320, 568), locale="uk")
    expect(zoe.locator("#hand button").first).to_be_visible()
    assert [page.locator("html").get_attribute("lang") for page in (zoe, pike)] == ["de", "uk"]
    with using("de"):
        expect(button(zoe, _("Hint"))).to_be_enabled()
        button(zoe, re.compile("^" + BY_RANK.many(Rank.TWO))).tap()
        button(zoe, "Pike").tap()
    with using("uk"):
        expect(button(pike, _("Go fish!"))).to_be_visible()
        assert pike.locator(f'[data-rank="{index_of(Rank.JACK)}"]').count() == 2
        assert not re.search("[A-Za-z]", re.sub("Zoë|Pike", "", pike.locator("main").inner_text()))
    audit(pike)
    assert pike.locator("#you b").evaluate("name => name.scrollWidth <= name.clientWidth")
    expect(evening.phone(locale="ja").get_by_role("heading", name="Who are you?")).to_be_visible()
