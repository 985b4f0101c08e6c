import pygame
import pytest

from gofish._assets import IMAGES
from gofish._rules.cards import RANKS
from gofish._seats import AVATARS
from gofish._ui import theme
from gofish._ui.drawing import art, fonts
from gofish._ui.drawing.faces import pip_places
from gofish._ui.drawing.lettering import fit, letters
from gofish._words.ranks import NAMES
from tests.ui.test_every_screen import luminance


@pytest.fixture(autouse=True)
def display(start):
    start()


def test_every_creature_and_avatar_is_drawn_and_the_creatures_differ_in_outline():
    assert sorted(path.stem for path in (IMAGES / "avatars").iterdir()) == sorted(AVATARS)
    masks = [
        pygame.mask.from_surface(art.load(f"creatures/{name.creature}", (64, 64))) for name in NAMES.values()
    ]
    for number, mask in enumerate(masks):
        for other in masks[:number]:
            shared = mask.overlap_area(other, (0, 0))
            assert shared / (mask.count() + other.count() - shared) < 0.8


def test_a_plain_card_has_as_many_pips_as_its_number():
    assert [len(set(pip_places(rank))) for rank in RANKS[:10]] == list(range(1, 11))


def test_a_cards_index_has_contrast():
    for colour in (theme.INK, theme.RED):
        assert (luminance(theme.CREAM) + 0.05) / (luminance(colour) + 0.05) >= 4.5


@pytest.mark.parametrize("heading", [False, True])
def test_latin_greek_and_cyrillic_draw_with_no_system_font(monkeypatch, heading):
    monkeypatch.setattr(fonts, "_system_font", lambda letter: None)
    fonts._face_for.cache_clear()
    names = "Zoë Łukasz Şebnem Dvořák Çağrı Nguyễn Ștefan Þórður Αλέξης Ἑλένη Дмитрий Їжак Ђорђе"
    blocks = (*range(0xC0, 0x2B0), *range(0x386, 0x3CF), *range(0x400, 0x530), *range(0x1E00, 0x2000))
    accented = [chr(code) for code in blocks if chr(code).isalpha()]
    for word in (*names.split(), *accented):
        pieces = fonts.runs(word, heading)
        assert "".join(text for _, text in pieces) == word
        assert all(fonts._has(face[0], text) for face, text in pieces)
    fonts._face_for.cache_clear()


@pytest.mark.parametrize(
    "text", ["", "\0", "\ud800", "\u200b", "\u200d", "\u0301", "😀", "名前", "ليلى نور", "{0} %s\x1b[2J"]
)
def test_awkward_text_draws_within_its_box(text):
    assert letters(fit(text, (120, 40), 20, 12, True), theme.CREAM, 0).width <= 120


def test_text_that_cannot_fit_ends_in_an_ellipsis():
    fitted = fit("word " * 50, (100, 20), 16, 12, False)
    assert fitted.is_cut and len(fitted.lines) == 1 and fitted.lines[0].endswith("…")


def test_a_number_stays_on_the_line_of_its_noun():
    fitted = fit("You handed over 1 four, 1 eight and 2 tens.", (290, 50), 18, 13, False)
    assert fitted.lines == ("You handed over 1 four,", "1 eight and 2 tens.")
