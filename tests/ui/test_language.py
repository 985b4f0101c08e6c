"""Every screen in every language, and a change of language in mid-game."""

import re
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from gofish import Rank
from gofish._base.catalogues import catalogue, codes
from gofish._base.language import _, language, using
from gofish._rules.seats import CAST
from gofish._text.keys import index_of
from gofish._text.pictures import CREDIT
from gofish._ui.drawing.fonts import Use, runs
from tests.packs import NAMES, saved_game
from tests.ui.conftest import Listener
from tests.ui.looking import broken_words, layout_faults
from tests.ui.tour import tour

SAMPLES = Path(__file__).parents[1] / "samples"
OTHERS = codes()[1:]


def seen_and_heard(game):
    """All the words of a tour, which must also fit."""
    listener, drawn = Listener(), set()
    game.app.services.reader._service = listener
    game.after_frame = lambda: drawn.update(game.texts)
    faults = []
    for screen in tour(game):
        drawn.update(widget.spoken for widget in game.app.top.widgets())
        faults += [(screen, fault) for fault in layout_faults(game) + broken_words(game)]
    assert faults == []
    assert len(drawn) > 300 and len(listener.heard) > 100
    return {*drawn, *listener.heard}


@pytest.mark.long
def test_a_stretched_language_fits_leaves_no_english_and_is_not_stored(start, home, stretched):
    words = seen_and_heard(start(language=stretched, large_text=True))
    listed = (SAMPLES / "lists/rhymes-columns.tsv").read_text(encoding="utf-8").split()  # on the tour
    names = "|".join((*NAMES, "rhymes-columns", *listed, re.escape(CREDIT), "Xx", "http", r"\b[a-z]\b"))
    assert [
        text for text in words if re.search("[a-z]", re.sub(names, "", text.replace("English", "")))
    ] == []
    stored = [path for path in home.rglob("*.json*") if path.name != "phones.json"]
    assert len(stored) > 4
    texts = (
        re.sub(r'"(SKIPPER|MINNOW|MY DECK|LETTERS)"', "", path.read_text(encoding="utf-8")) for path in stored
    )  # a made-up name is a name
    assert [text for text in texts if re.search("[A-Z]{3}|Classic", text)] == []


@pytest.mark.long
@pytest.mark.parametrize("code", OTHERS)
def test_every_screen_fits_has_its_letters_and_leaves_no_english(start, code):
    words = seen_and_heard(start(language=code, large_text=True))
    translated = {
        english for (_context, english), forms in catalogue(code).messages.items() if english not in forms
    }
    own = {
        each for forms in catalogue(code).messages.values() for form in forms for each in (form, form.title())
    }
    # A deck may show any letter, and a search names pictures in English too.
    assert {text for text in words & translated - own - {"cat"} if len(text) > 1} == set()
    assert [text for text in words if re.search(r"[{}|]", text)] == []


@pytest.mark.parametrize("code", OTHERS)
def test_the_games_own_fonts_have_every_letter(start, code, monkeypatch):
    start()
    monkeypatch.setattr("gofish._ui.drawing.fonts._system_font", lambda _letter: None)
    letters = {letter for forms in catalogue(code).messages.values() for form in forms for letter in form}
    faces = (
        (face, run)
        for letter in letters - {"\n"}
        for heading in (False, True)
        for face, run in runs(letter, heading)
    )
    assert [run for face, run in faces if face.use is not Use.LETTERS] == []


@pytest.mark.long
def test_a_widgets_id_is_its_own_and_the_same_in_any_language(start):
    game = start()
    for screen in tour(game):
        ids = [widget.id for widget in game.app.top.widgets()]
        with using("uk"):
            assert {widget.id for widget in game.app.top.widgets()} == set(ids), screen
        assert len(set(ids)) == len(ids), screen


def test_the_window_follows_the_system_until_the_setting_is_changed(start, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de_AT")
    game = start()
    assert language() == "de" and "Play" not in game.texts
    game.choose("Settings", "language")
    assert game.stores.settings.now.language == language() == "es" and _("Settings") in game.texts
    assert game.app.window.desktop.window.title == _("Go Fish")
    start()
    assert language() == "es"
    game = start(language="tlh")
    assert language() == "de" and not game.stores.notices


def test_a_change_at_the_table_reaches_the_menu_the_log_the_names_and_the_cards(start, stretched):
    saved = saved_game("human", "easy", asks=8, seed=2)
    game = start(replace(saved, seats=(saved.seats[0], CAST[0])), size=(1280, 800))
    game.until_still()

    def courts():
        cards = (item for item in game.app.window.items if getattr(item.shows, "rank", "") in tuple("AJQK"))
        return [pygame.image.tobytes(item.surface, "RGBA") for item in cards]

    before = courts()
    game.choose("Menu", "Settings")
    game.widget("language").change(stretched)
    game.choose("Back")
    in_the_menu = game.texts
    game.choose("Resume")
    game.until_still()
    assert [text for text in in_the_menu + game.texts if re.search("[a-z]", text.replace("Zoë", ""))] == []
    assert before and not set(before) & set(courts())


@pytest.mark.parametrize("code", OTHERS)
def test_a_court_cards_key_is_its_letter(start, code):
    game = start(saved_game("human", "easy", seed=2), language=code)
    for rank in map(Rank, "AJQK"):
        game.post(pygame.KEYDOWN, key=0, mod=0, unicode=index_of(rank).lower(), scancode=0)
        game.step()
        assert (game.state.selection.rank or game.state.remark.rank) == rank


@pytest.mark.parametrize("code", ["de", "uk"])
def test_neighbouring_buttons_share_one_size_of_text(start, code):
    game = start(language=code)
    labels = {game.widget(each).label for each in ("phones", "how to play", "settings", "quit")}
    texts = [item.shows for item in game.app.window.items if getattr(item.shows, "words", "") in labels]
    assert len(texts) == 4 and len({text.fitted.size for text in texts}) == 1
