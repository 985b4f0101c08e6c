"""A walk through every screen, for the tests that must hold on all of them."""

from dataclasses import replace

from gofish import Rules
from gofish._match.hot_seat import Due
from gofish._settings import Speed, Style
from tests.packs import saved_game

WIDE = [f"{'W' * 19}{letter}" for letter in "WMШЖЮ"]


def named(saved, names):
    seats = tuple(
        replace(seat, name=name, helper=True) for seat, name in zip(saved.seats, names, strict=False)
    )
    return replace(saved, seats=seats) if names else saved


def tour(game, names=()):
    """Yields each screen's name once it is drawn and still."""

    def at(name, *choices):
        game.choose(*choices)
        game.until_still()
        return name

    yield at("title")
    yield at("set-up", "Players", "Add a player", "Add a player", "Player 1's name")
    yield at("settings", "Back", "Settings", "Strict books")
    yield at("look and sound", "Look and sound")
    yield at("house rules", "House rules", "Refill an empty hand", "Stop at an empty hand", "Cards dealt")
    yield at("how to play", "Back", "How to play")
    yield at("empty record", "Back", "Record")

    game.open(named(saved_game("human", "expert", asks=14, seed=2), names))
    game.until_needed()
    yield at("two seats", "Hint")
    yield at("pause", "Menu")
    yield at("deal again", "Settings")
    yield at("give up", "Deal again")
    yield at("log", "Keep it", "Back", "Resume", "Log")

    five = saved_game(
        "human", "human", "hard", "human", "expert", rules=Rules(strict_books=True), asks=22, seed=2
    )
    game.open(named(five, names))
    seen = set()
    while due := game.until_needed():
        if due not in seen:
            seen.add(due)
            yield at(f"five seats, {due.name.lower()}")
        game.act(due)
        if len(seen) == 3:
            game.change(open_hands=True)
    assert Due.COVER in seen
    yield at("results")
    game.choose("Review")
    game.until_still()
    game.key(*["right"] * 30)
    yield at("review")
    yield at("record", "Back", "Home", "Record")
    yield at("past games", "Past games")

    game.change(lessons_seen=(), little_style=Style(Speed.INSTANT, hands_on=True))
    game.choose("Back", "Back", "Little ones")
    game.until_needed()
    game.key("left")
    yield at("little ones")
