from dataclasses import replace

import pygame
import pytest

from gofish._rules.cards import RANKS
from gofish._rules.deck import CREATURES
from gofish._ui import theme
from gofish._ui.drawing import art, fonts
from gofish._ui.drawing.bidi import in_sight
from gofish._ui.drawing.cache import CACHE
from gofish._ui.drawing.cards import pip_places
from gofish._ui.drawing.fonts import Lettering, runs
from gofish._ui.drawing.lettering import fit, letters, width_of
from gofish._ui.drawing.pens import pen
from tests.packs import saved_game
from tests.ui.test_every_screen import luminance


@pytest.fixture(autouse=True)
def display(start):
    start()


def test_the_creatures_differ_in_outline():
    masks = [pygame.mask.from_surface(art.load(picture, (64, 64))) for picture in CREATURES.values()]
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
        assert all(fonts._has(face, text) for face, text in pieces)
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


@pytest.fixture
def no_system_fonts(monkeypatch):
    monkeypatch.setattr(fonts, "_system_font", lambda letter: None)
    monkeypatch.setattr(fonts, "_emoji_font", lambda letters: None)
    for cached in (fonts._face_for, width_of, fit):
        cached.cache_clear()
    CACHE.reset(8_000_000)
    yield
    for cached in (fonts._face_for, width_of, fit):
        cached.cache_clear()


def assert_all_look_different(names):
    drawn = [letters(fit(name, (300, 40), 26, 12, True), theme.CREAM, 0) for name in names]
    assert all(surface.get_bounding_rect() for surface in drawn)
    assert len({pygame.image.tobytes(surface, "RGBA") for surface in drawn}) == len(names)


def test_emoji_names_look_different():
    assert_all_look_different(["🐟", "🐙", "?", "Zoë🐟", "Zoë🐙", "❤️"])


def test_letters_with_no_font_look_different_and_the_table_says_why(start, no_system_fonts):
    assert_all_look_different(["🐟", "🐙", "민수", "지우", "นก", "??"])
    saved = saved_game("human", "easy")
    game = start()
    game.open(replace(saved, seats=(replace(saved.seats[0], name="민수"), saved.seats[1])))
    assert any("no font for some letters" in text for text in game.texts)


@pytest.mark.parametrize("style", list(fonts.Lettering))
def test_cyrillic_is_in_the_rounded_family_and_heavier_in_a_heading(style):
    ((face, _text),) = fonts.runs("ҐудзикЇжакЄвропа", style)
    font = fonts.outlines(face.path, face.weight)
    assert "Nunito" in font.name
    assert font.style_name == ("Black" if style is fonts.Lettering.HEADING else "SemiBold")


@pytest.mark.parametrize("text", ["Лови рибку", "jump ", " Їf", "  ", "ÉgŁ"])
def test_a_weighted_font_loses_no_ink_and_keeps_its_spaces(text):
    for size in (14, 40):
        each = pen(fonts.PLAIN, size)
        inked, _place = fonts.outlines(fonts.BODY, fonts.PLAIN.weight).render(text, theme.CREAM, size=size)
        drawn, _baseline = each.draw(text, theme.CREAM)
        assert drawn.get_bounding_rect().size == inked.get_bounding_rect().size
        assert each.width(f" {text}") > each.width(text) < each.width(f"{text} ")


def test_a_word_is_made_smaller_before_it_is_broken_and_then_gets_a_hyphen(start):
    start()
    assert fit("hippopotamus", (110, 80), 40, 12, Lettering.LEARNER).lines == ("hippopotamus",)
    *firsts, last = fit("hippopotamus", (110, 80), 40, 24, Lettering.LEARNER).lines
    assert (
        all(line.endswith("-") for line in firsts)
        and "".join([*firsts, last]).replace("-", "") == "hippopotamus"
    )


def test_a_right_to_left_phrase_keeps_its_order_and_a_capital_i_has_serifs(start):
    start()
    assert in_sight(whole := "שלום, עולם (1)", whole) == "(1) םלוע ,םולש"
    assert in_sight("abc עולם?", "שלום abc עולם?") == "?םלוע abc"
    (one, _word), (other, _same) = (runs(word, Lettering.LEARNER)[0] for word in ("I", "l"))
    assert one != other
