"""An untidy evening on phones, the lobby on a small one, and photos from one."""

import json

import pytest
from PIL import ExifTags, Image

from gofish._storage.game_file import read_game
from tests.browser.test_page import SIZES, TWO, button, expect, play
from tests.browser.test_sofa import check_for_secrets, choose, newcomer, recorded

pytestmark = pytest.mark.browser


def at_the_table(*pages):
    for page in pages:
        expect(page.get_by_role("list", name="The other players")).to_be_visible()


def test_one_leaves_in_mid_game_one_between_games_and_one_arrives(evening, audit):
    evening.start(None)
    pages = {name: newcomer(evening, name, prepare=recorded) for name in ("Ann", "Ben", "Cy")}
    ann, ben, cy = pages.values()
    choose(ann, "Game:", "Best of 3", "Pairs")
    for page in pages.values():
        choose(page, "Your help", "Instant")
    button(ann, "Deal").tap()
    at_the_table(ann, ben, cy)
    play(evening, [ann, ben, cy], asks=6)

    joe = pages["Joe"] = newcomer(evening, "Joe", prepare=recorded)
    expect(joe.get_by_text("You sit in the next game.")).to_be_visible()
    expect(ben.get_by_role("log")).to_contain_text("Joe is here")
    audit(joe)
    button(cy, "Pause").tap()
    button(cy, "Say goodnight").tap()
    expect(button(ben, "Let a computer finish Cy's hand")).to_be_visible()
    audit(ben)
    button(ben, "Let a computer finish Cy's hand").tap()
    button(ben, "Yes").tap()
    at_the_table(ann, ben)
    play(evening, [ann, ben])

    ann.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
    ann.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(ben.locator("[data-id=without]")).to_be_visible()
    button(ben, "Next game").tap()
    expect(ben.get_by_role("dialog")).to_contain_text("Play without Ann?")
    audit(ben)
    button(ben, "Yes").tap()
    at_the_table(ben, joe)
    play(evening, [ben, joe], asks=8)

    evening.kill()
    first, second = games = [*map(read_game, evening.home.glob("games/*.json")), evening.saved]
    assert "Cy" not in first.lineup.names and second.best_of == 3
    assert {seat.name for seat in second.seats if seat.is_person} == {"Ben", "Joe"}
    for name, page in pages.items():
        check_for_secrets(name, page, games)


@pytest.mark.parametrize("locale", ["en", "de"])
@pytest.mark.parametrize("size", SIZES[:2])
def test_the_lobby_fits_a_small_phone_without_scrolling(evening, audit, size, locale):
    evening.start(None)
    for name in ("Grandma Josephine", "Maximiliane-Sophie"):
        newcomer(evening, name)
    page = evening.phone(size=size, locale=locale)
    page.locator("#name").fill("Grandma Josephine")
    page.locator("#add .pill").tap()
    expect(page.locator("#add .refusal")).to_be_in_viewport()
    audit(page)
    page.locator("#name").fill("Ann")
    page.locator("#add .pill").tap()
    expect(page.locator("#people")).to_contain_text("Maximiliane")
    audit(page)
    assert page.locator("#ready").evaluate("sheet => sheet.scrollHeight <= sheet.clientHeight")
    for tile in page.locator(".tile").all():
        tile.tap()
        audit(page)
        page.locator("#close-panel").tap()


def test_a_tap_whose_request_fails_once_is_sent_again(evening):
    evening.start(TWO)
    zoe, _pike = evening.phone("Zoë"), evening.phone("Pike")
    button(zoe, "sevens").tap()
    zoe.route("**/say/*", lambda route: route.abort(), times=1)
    button(zoe, "Pike").tap()
    expect(button(zoe, "sevens, clownfish, 3 cards")).to_be_visible()
    assert len(evening.saved.asks) == 1


def test_a_photo_is_shrunk_and_loses_its_place_before_it_leaves_the_phone(evening, audit, tmp_path):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSAreaInformation] = b"our street"
    Image.new("RGB", (4000, 3000), "teal").save(photo := tmp_path / "IMG_1.jpg", exif=exif)
    (junk := tmp_path / "junk.jpg").write_text("no photo")
    evening.start(None, presses=("players", "decks", "new", "from a phone"))
    page = evening.phone(size=SIZES[0], prepare=lambda page: page.add_init_script(SENDING))
    expect(page.get_by_text("not encrypted")).to_be_visible()
    page.locator("#files").set_input_files([junk, photo])
    expect(page.get_by_text("cannot be read as a photo")).to_be_visible()
    page.get_by_role("textbox").fill("Grandma")
    audit(page)
    button(page, "Add").tap()
    expect(page.get_by_text("Photos sent: 1")).to_be_visible()
    sent = page.evaluate("sent.text()")
    assert b"our street" in photo.read_bytes() and "our street" not in sent and len(sent) < 100_000
    while not (found := list(evening.home.glob("decks/*/deck.json"))):
        page.wait_for_timeout(100)
    assert "Grandma" in json.dumps(json.loads(found[0].read_bytes()))


SENDING = """{
    const send = window.fetch;
    window.fetch = (path, options) => {
        if (String(path).startsWith("/photo/")) window.sent = options.body;
        return send(path, options);
    };
}"""
