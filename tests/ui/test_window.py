"""The window's place, its density, and keys that differ between systems and layouts."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Rect

from gofish._ui.screens.set_up import SetUpScreen
from gofish._ui.system import sdl
from gofish._ui.system.desktop import placed, room_for, smallest
from gofish._ui.system.sdl import Frame
from gofish._ui.system.window import Window
from tests.packs import saved_game

FRAME = Frame(30, 2, 2, 2)
SCREENS = [(800, 480), (480, 800), (1024, 600), (1366, 728), (1080, 1920), (1920, 1040), (3840, 2160)]


def pairs(least, most):
    return st.just(()) | st.tuples(st.integers(least, most), st.integers(least, most))


@given(pairs(1, 6000), pairs(-6000, 6000), st.lists(st.sampled_from(SCREENS), min_size=1, max_size=3))
def test_the_whole_window_with_its_title_bar_is_on_one_screen(size, corner, sizes):
    screens = [Rect((sum(w for w, _ in sizes[:n]) - 800, 24), each) for n, each in enumerate(sizes)]
    room = room_for(Rect(corner, size) if size and corner else None, screens, FRAME)
    place = placed(size, corner, room)
    whole = Rect(place.x - 2, place.y - 30, place.w + 4, place.h + 32)
    assert any(screen.contains(whole) for screen in screens)
    assert place.w >= smallest(room)[0] >= 476 and place.h >= smallest(room)[1] >= 448


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((1920, 1040), (1371, 857)),
        ((1366, 728), (947, 600)),
        ((800, 480), (796, 448)),
        ((1080, 1920), (1022, 1022)),
    ],
)
def test_the_first_window_suits_the_screen(screen, size):
    assert placed((), (), room_for(None, [Rect((0, 0), screen)], FRAME)).size == size


def test_it_comes_back_where_it_was_and_moves_in_when_that_screen_goes(start, monkeypatch):
    screens = [Rect(0, 0, 1024, 700), Rect(1024, 0, 1920, 1080)]
    monkeypatch.setattr(sdl, "usable_screens", lambda: screens.copy())
    game = start(size=(1500, 900))
    game.app.window.desktop.window.position = 1100, 90
    game.wait(1.2)
    game = start(size=None)
    window = game.app.window.desktop.window
    assert (window.position, window.size) == ((1100, 90), (1500, 900))
    screens.pop()
    game.wait(1.2)
    assert screens[0].contains(Rect(window.position, window.size))


def test_maximised_is_remembered_without_losing_the_size_to_go_back_to(start, monkeypatch):
    game = start(size=(900, 640))
    game.wait(1.2)
    monkeypatch.setattr(sdl.WindowHandle, "is_maximised", True)
    game.resize((1024, 740))
    game.wait(1.2)
    assert (game.app.settings.maximised, game.app.settings.window) == (True, (900, 640))


@pytest.mark.parametrize("density", [2, 1.5])
def test_the_pointer_is_exact_at_any_density_and_after_it_changes(start, monkeypatch, density):
    game = start(saved_game("human", "easy", "hard"))
    ask, dense = game.idea(), pygame.Surface((800 * density, 600 * density))
    with monkeypatch.context() as patch:
        patch.setattr(Window, "surface", dense)
        patch.setattr(sdl.WindowHandle, "update", lambda *_: None)
        game.step()
        assert game.app.services.size == dense.size
        game.click(game.card(ask.rank))
        assert game.state.selection.rank == ask.rank
    game.step()
    game.click(game.seat(ask.target))
    assert game.stores.games.current.asks[0] == ask


@pytest.mark.parametrize(("typed", "mutes"), [(",", False), ("ь", True), ("m", True)])
def test_the_key_where_m_is_mutes_only_if_it_has_no_other_meaning(start, typed, mutes):
    game = start()
    game.post(pygame.KEYDOWN, key=ord(typed), mod=0, unicode=typed, scancode=pygame.KSCAN_M)
    game.step()
    assert game.app.settings.muted == mutes


def test_full_screen_can_be_left_by_a_macs_keys(start):
    game = start()
    game.key("return", mod=pygame.KMOD_LALT)
    assert game.app.settings.full_screen
    for _ in range(2):
        game.key("f", mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
        assert not game.app.settings.full_screen


def test_in_a_name_a_held_backspace_repeats_and_a_held_escape_does_not(start, monkeypatch):
    game = start()
    game.choose("Players", "New person")
    game.type("Wilhelmina")
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: {pygame.K_BACKSPACE: True, pygame.K_ESCAPE: True})
    game.key("backspace")
    game.wait(0.6)
    assert game.widget("name").entry.text in ("Wilh", "Wilhe", "Wilhel")
    game.key("escape")
    game.wait(1)
    assert isinstance(game.app.top, SetUpScreen) and pygame.key.get_repeat()[0] == 0
