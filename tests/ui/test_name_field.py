"""A name field behaves as text fields do."""

import pygame
import pytest

from gofish._ui.theme import CORAL

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


@pytest.fixture
def game(start, monkeypatch):
    clipboard = ["Дмитрий\r\n"]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: clipboard[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    game = start()
    game.choose("Players", "New person")
    return game


def text(game):
    return game.widget("name").entry.text


def press(game, *keys):
    for key in keys:
        name, mod = key if isinstance(key, tuple) else (key, 0)
        if name.startswith("type "):
            game.type(name[5:])
        else:
            game.key(name, mod=mod)
            game.post(pygame.KEYUP)


def cursor_x(game):
    return next(
        i.rect.x for i in game.app.window.items if i.rect.w < 5 and i.surface.get_at((0, 9))[:3] == CORAL[:3]
    )


@pytest.mark.parametrize(
    ("keys", "result"),
    [
        (["home", "type Dr "], "Dr Mary Ann"),
        (["left", "left", "backspace", "type E"], "Mary Enn"),
        (["home", "delete", "type G", "end", "type a"], "Gary Anna"),
        ([("left", SHIFT), ("left", SHIFT), "type my"], "Mary Amy"),
        ([("home", SHIFT), "right", "type !"], "Mary Ann!"),
        ([("left", CTRL), ("end", SHIFT), "backspace"], "Mary "),
        ([("backspace", CTRL)], "Mary "),
        ([("a", CTRL), ("v", CTRL)], "Дмитрий"),
        ([("left", CTRL | SHIFT), ("x", CTRL), "home", ("v", CTRL)], "AnnMary "),
        (["type 👩\u200d🚀", "type q\u0307", "left", "backspace"], "Mary Annq\u0307"),
        (["type 🇬🇧🇫🇷", "backspace"], "Mary Ann🇬🇧"),
        (["home", "type " + "x" * 30], "x" * 12 + "Mary Ann"),
    ],
)
def test_editing(game, keys, result):
    press(game, "type Mary Ann", *keys)
    assert text(game) == result


def test_the_pointer_places_the_cursor_drags_a_selection_and_doubles_to_select_all(game):
    game.type("Wrne")
    box = game.widget("name").box
    y, end = box.centre[1], game.app.window.in_units((cursor_x(game), 0))[0]
    game.pause()
    game.drag((end + 99, y), ((box.x + 18 + end) / 2 + 4, y))
    game.type("en")
    assert text(game) == "Wren"
    game.click((box.x + 4, y))
    game.type("A ")
    assert text(game) == "A Wren"
    game.click((box.x + 4, y))
    game.type("Jo")
    assert text(game) == "Jo"


def test_paste_works_on_a_russian_layout_and_types_no_letter(game):
    game.post(pygame.KEYDOWN, key=ord("м"), mod=CTRL, unicode="м", scancode=pygame.KSCAN_V)
    game.type("м")
    game.post(pygame.KEYUP)
    game.post(
        pygame.KEYDOWN, key=pygame.K_a, mod=CTRL | pygame.KMOD_RALT, unicode="ą", scancode=pygame.KSCAN_A
    )
    game.type("ą")
    assert text(game) == "Дмитрийą"


def test_a_composition_is_shown_in_place_and_its_enter_belongs_to_the_input_method(game):
    press(game, "type Zo", "left")
    before = cursor_x(game)
    game.post(pygame.TEXTEDITING, text="ni", start=2, length=0)
    game.key("return")
    assert "Znio" in game.texts and text(game) == "Zo" and cursor_x(game) > before
    game.type("é")
    game.key("m")
    game.key("return")
    assert (game.stores.people.now.people[-1].name, game.app.settings.muted) == ("Zéo", False)


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("\u200b \u3164", "A name needs at least one letter"),
        ("skipper", "Somebody is called Skipper already"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused_in_plain_words_and_stays_to_be_mended(game, typed, note):
    game.type(typed)
    game.key("return")
    assert any(words.startswith(note) for words in game.texts)
    assert len(game.stores.people.now.people) == 1 and text(game)


def test_a_name_is_cleaned(game):
    game.type(" Zoe\u0308\0\n ")
    game.key("return")
    assert game.app.settings.seats[-1].name == "Zoë"


def test_somebody_new_is_added_only_by_done(game):
    game.type("Ana")
    game.choose("Memory helper", "Back")
    assert [person.name for person in game.stores.people.now.people] == ["Skipper"]


def test_letters_with_no_font_are_explained_as_they_are_typed(game, no_system_fonts):
    game.type("A\U00010a00\U0001e900\U00016e40")
    assert any("no font for some letters" in words for words in game.texts)
