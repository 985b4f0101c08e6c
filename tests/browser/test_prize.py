"""The prize and the voyage, on phones."""

import pytest

from tests.browser.test_page import SIZES, button, expect, play
from tests.browser.test_sofa import newcomer

pytestmark = pytest.mark.browser


def test_the_prize_is_large_a_tap_skips_it_and_a_phone_can_then_sail(evening, audit):
    evening.home.mkdir()
    quick = '{"style": {"speed": "instant", "voice": false}, "rules": {"ranks": 7}}'
    (evening.home / "settings.json").write_text(quick)
    evening.start(None)
    page = newcomer(evening, "Ann", size=SIZES[0])
    button(page, "Deal").tap()
    play(evening, [page], until="#prize")
    page.wait_for_timeout(600)
    assert min(page.locator("#prizes img").evaluate_all("all => all.map(each => each.offsetHeight)")) > 90
    page.locator("#prize").tap()
    expect(page.locator("#result")).to_be_visible(timeout=1000)
    audit(page)
    button(page, "Play for a star").tap()
    button(page, "Yes").tap()
    expect(page.locator("#log")).to_contain_text("Classic: win against Pip and Bobo.")
    assert evening.saved.star == "lily-pad" and page.locator("body").get_attribute("data-home") == "axolotl"
