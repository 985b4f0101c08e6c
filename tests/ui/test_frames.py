"""The short cuts that keep a frame quick must never show."""

import pygame
from pygame import Surface

from gofish import Rules
from gofish._family.settings import Style
from gofish._ui.drawing import art, cards
from gofish._ui.drawing.cache import CACHE, Cache
from tests.packs import saved_game


def assert_as_if_drawn_afresh(game):
    game.until_still()
    patched = pygame.image.tobytes(game.app.window.surface, "RGB")
    game.app._canvas = None
    game.app.window.invalidate()
    game.app.draw()
    assert patched == pygame.image.tobytes(game.app.window.surface, "RGB")


def test_a_frame_patched_from_the_last_is_the_frame_drawn_afresh(start):
    game = start(saved_game("human", "hard", "easy", rules=Rules(ranks=7, hand_size=4)))
    for change in ({}, {"large_text": True}, {"large_text": False}):
        game.change(**change)
        game.press(game.card(game.idea().rank))
        game.move(game.seat(1))
        assert_as_if_drawn_afresh(game)
        game.release(game.table.layout.pond.centre)
        assert_as_if_drawn_afresh(game)
    while due := game.until_needed():
        assert_as_if_drawn_afresh(game)
        game.act(due)


def test_the_hand_is_drawn_during_the_shuffle_a_part_at_a_time(start):
    game, saved, made = (
        start(style=Style(voice=False)),
        saved_game("human", "hard", "hard", "hard", "hard"),
        [],
    )
    game.frame_time = 1 / 60
    game.deal(saved)
    game.after_frame = lambda: made.append(CACHE.made)
    game.until(lambda: any(game.state.piles.hands))
    canvas = game.app.services.new_canvas()
    assert all(CACHE.has(cards.card, canvas.look(card, 124)) for card in saved.dealt().view(0).hand)
    assert len(set(made)) > 10


def test_the_cache_keeps_to_its_room_but_loses_neither_the_small_nor_what_is_shown():
    cache = Cache()
    cache.reset(room=1_000_000)
    square = cache.keep(lambda side, number: Surface((side, side)))
    square(10, 0)
    shown = square(100, 0)
    for number in range(1, 100):
        square(100, number)
    assert 10 < sum(cache.has(square, 100, number) for number in range(100)) <= 25
    made = cache.made
    assert square(100, 0) is shown
    square(10, 0)
    assert cache.made == made


def test_a_press_finds_its_ring_and_its_creature_already_drawn(start, monkeypatch):
    game, loaded = start(saved_game("human", "hard", "hard", "hard", "hard")), []
    game.until_still()
    monkeypatch.setattr(art, "load", lambda *arguments, load=art.load: loaded.append(1) or load(*arguments))
    pose = game.state.piles.resting_hand[0]
    assert CACHE.has(cards.glow, game.app.services.new_canvas()._length(pose.width), pose.angle)
    game.press(game.card(game.state.piles.ranks[0]))
    assert game.state.selection.rank and not loaded
