"""What must hold on every screen."""

import numpy as np
import pygame
import pytest

from gofish._ui.drawing.canvas import Text
from tests.ui.looking import ink, layout_faults, uppermost
from tests.ui.tour import WIDE, tour


def luminance(colours):
    parts = np.asarray(colours)[..., :3] / 255
    return np.where(parts <= 0.04045, parts / 12.92, ((parts + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def worst_contrast(game):
    """Each text's colour against every pixel that is really behind it."""
    behind, top, worst = game.app.window._backdrop.copy(), uppermost(game), (99, "")
    for item in game.app.window.items:
        if isinstance(item.shows, Text) and item in top and ink(item).width:
            back = luminance(pygame.surfarray.array3d(behind.subsurface(ink(item)))) + 0.05
            fore = luminance(item.shows.colour) + 0.05
            worst = min(worst, (np.maximum(back / fore, fore / back).min(), item.shows.words))
        behind.blit(item.surface, item.rect)
    assert pygame.image.tobytes(behind, "RGB") == pygame.image.tobytes(game.app.window.surface, "RGB")
    return worst


@pytest.mark.long
def test_text_has_contrast_targets_are_large_and_patches_add_up_to_the_whole_frame(start):
    game = start(size=(1280, 800))
    for screen in tour(game):
        ratio, words = worst_contrast(game)
        assert ratio >= 4.5, (screen, words)
        assert [w.label for w in game.app.top.widgets() if min(w.box.w, w.box.h) < 44] == []


@pytest.mark.parametrize("large_text", [False, True])
@pytest.mark.long
def test_no_text_is_cut_overlapped_or_outside_the_smallest_window(start, large_text):
    game = start(large_text=large_text)
    for screen in tour(game, WIDE):
        assert layout_faults(game) == [], screen


@pytest.mark.long
def test_every_control_is_reached_by_keys_with_a_visible_focus(start):
    game = start(reduced_motion=True)
    for screen in tour(game):
        top, reached = game.app.top, set()
        wanted, before = {widget.id for widget in top.widgets()}, top.focus
        for _ in wanted:
            game.key("tab")
            reached.add(top.focused().id)
            ring = top.focused().box.grown(6)
            corner = game.pixel((ring.x, ring.y))
            assert any(item.rect.topleft == corner for item in game.app.window.items), screen
        assert reached == wanted, screen
        top.focus = before
