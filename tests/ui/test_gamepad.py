"""From the sofa: a gamepad, a touch screen, the number pad, and a pointer that gets out of the way."""

from collections import defaultdict
from types import SimpleNamespace

import pygame
import pytest
from pygame._sdl2 import controller

from tests.packs import saved_game
from tests.ui.test_answering import push


def test_a_name_is_entered_with_a_gamepad_alone(start):
    game = start()
    game.choose("Players", "New person")
    push(game, "A", "DPAD_DOWN", "A", "DPAD_UP", *["DPAD_RIGHT"] * 8, "A", *["DPAD_LEFT"] * 8, "A", "B", "A")
    assert game.stores.people.now.called("Mia").name == "Mia"


def test_a_name_is_entered_with_a_finger_alone(start):
    game = start()
    game.choose("Players", "New person")
    game.pause()
    game.post(pygame.MOUSEBUTTONDOWN, pos=game.point(game.widget("name").box.centre), button=1, touch=True)
    game.release((0, 0))
    game.choose("Z", "o", "o", "Rub out", "More letters", "ë", "typed", "done")
    assert game.stores.people.now.called("Zoë").name == "Zoë"


def ranks_passed(game, seconds):
    passed = []
    game.after_frame = lambda: passed.append(game.state.selection.rank)
    game.wait(seconds)
    return len(set(passed))


@pytest.mark.parametrize(
    ("down", "up"),
    [
        ((pygame.CONTROLLERBUTTONDOWN, {"button": 14}), (pygame.CONTROLLERBUTTONUP, {"button": 14})),
        tuple((pygame.CONTROLLERAXISMOTION, {"axis": 0, "value": value}) for value in (30_000, 0)),
    ],
)
def test_a_held_direction_repeats_until_it_is_let_go(start, down, up):
    game = start(saved_game("human", "easy"))
    game.post(down[0], **down[1])
    assert (ranks_passed(game, 0.3), ranks_passed(game, 0.5)) == (1, 4)
    game.post(up[0], **up[1])
    assert ranks_passed(game, 1) == 1


def test_a_held_arrow_repeats_and_a_held_escape_does_not(start, monkeypatch):
    game = start(saved_game("human", "easy"))
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: defaultdict(lambda: True))
    game.key("right")
    assert ranks_passed(game, 1) > 3
    game.after_frame = lambda: None
    game.key("escape")
    game.wait(2)
    assert game.is_at_table


def test_a_pad_with_no_mapping_is_used_and_holds_off_the_screen_saver(start, monkeypatch):
    game, pad = start(), SimpleNamespace(get_numbuttons=lambda: 10, get_instance_id=lambda: 7)
    monkeypatch.setattr(controller, "get_count", lambda: 1)
    monkeypatch.setattr(controller, "is_controller", lambda _number: False)
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda _number: pad)
    game.post(pygame.JOYDEVICEADDED, device_index=0)
    game.post(pygame.JOYBUTTONDOWN, instance_id=8, button=0)  # a mapped pad's, which is reported twice
    game.step()
    assert "Players" in game.texts and pygame.display.get_allow_screensaver()
    for value in ((-1, 0), (0, 0)):
        game.post(pygame.JOYHATMOTION, instance_id=7, hat=0, value=value)
    game.post(pygame.JOYBUTTONDOWN, instance_id=7, button=0)
    game.wait(0.2)
    assert "Who is playing?" in game.texts and not pygame.display.get_allow_screensaver()
    game.step(16 * 60)
    assert pygame.display.get_allow_screensaver()


def test_the_number_pad_is_arrows_with_num_lock_off(start, monkeypatch):
    monkeypatch.setattr("gofish._ui.system.keyboard.sys", SimpleNamespace(platform="linux"))
    game = start(saved_game("human", "easy"))
    game.key("[4]")
    assert game.state.selection.rank == game.viewer.shown.hand[-1].rank
    game.key("[4]", mod=pygame.KMOD_NUM)
    assert game.state.selection.rank in ("4", None)


def test_an_idle_pointer_hides_only_in_full_screen(start):
    game = start()
    game.wait(4)
    assert pygame.mouse.get_visible()
    game.key("f11")
    assert not pygame.mouse.get_visible()
    game.move((5, 5), held=False)
    assert pygame.mouse.get_visible()
