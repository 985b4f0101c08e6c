"""A walk through every screen, for the tests that must hold on all of them."""

from dataclasses import replace
from pathlib import Path

import pygame

from gofish import Rules
from gofish._controller.commands import Do, Sail
from gofish._controller.hot_seat import Due
from gofish._family.settings import Speed, Style
from gofish._rules.cards import Rank
from gofish._rules.seats import Avatar
from gofish._rules.voyage import STARS
from gofish._text.decks import shipped_decks
from tests.packs import missed_game, saved_game, team_game
from tools.driver import TAUGHT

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
    yield at("set-up", "Players", Avatar.WALRUS, "Guest")
    yield at("new person", "New person")
    game.type(names[0] if names else "Zoë")
    game.choose("Little one", "Little one", "Done", "People")
    yield at("person", game.face_of(names[0] if names else "Zoë"))
    yield at("grown-ups' step", "Remove")
    yield at("join", "Cancel", "Listed twice?")
    yield at("people", "Back", "Done")
    yield at("settings", "Back", "Back", "Settings", "Strict books")
    yield at("look and sound", "Look and sound")
    yield at("house rules", "House rules", "Refill an empty hand", "Stop at an empty hand", "Cards dealt")
    yield at("how to play", "Back", "How to play")
    yield at("empty record", "Back", "Record")

    game.open(named(saved_game("human", "expert", asks=14, seed=2), names))
    game.until_needed()
    yield at("two seats", "Hint")
    yield at("pause", "Menu")
    yield at("deal again", "Settings")
    yield at("give up", "Back", "Give up")
    yield at("log", "Keep it", "Resume", "Log")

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
        if len(seen) == 2:
            game.change(open_hands=True)
    assert Due.COVER in seen
    yield at("results")
    yield at("aquarium", ("aquarium", 0))
    yield at("a shadow", "things/sandcastle")
    yield at("the map", "Show it on the map")
    for star in STARS[2::3]:
        game.app.controller.send(Do.LEAVE)
        game.app.controller.send(Sail(star.thing, (game.stores.people.now.people[0].seat,)))
        game.step()
        game.until_needed()
        yield at(f"the home of the {star.host.avatar}")
        game.app.controller.send(Do.GIVE_UP)
    game.open(named(missed_game(), names))
    game.choose("Review")
    game.until_still()
    yield at("a moment of the review")
    rank, seat = (
        next(each.id for each in game.app.top.widgets() if type(each.id) is kind) for kind in (Rank, int)
    )
    yield at("a moment's answer", rank, seat)
    while "slider" not in [each.id for each in game.app.top.widgets()]:
        game.choose("on")
    game.key(*["right"] * 30)
    yield at("review")
    yield at("record", "Back", "Home", "Record")
    yield at("one person's record", ("person", game.stores.people.now.people[1].id))
    yield at("past games", "Back", "Past games")
    game.choose("Clear the record")
    game.answer_as_a_grown_up()
    yield at("removed", "Removed")

    game.change(lessons_seen=(), little_style=Style(Speed.INSTANT))
    yield at("who is playing", "Back", "Back", "Back", "Little ones")
    game.choose("New person")
    game.until_needed()
    game.key("left")
    yield at("little ones")
    game.act(Due.ASK)
    yield at("a child's pause", "Menu")
    game.choose("For grown-ups")
    game.answer_as_a_grown_up()
    yield at("several tables", "Save and leave")

    game.change(lessons_seen=TAUGHT)
    game.choose("Players", "Fish for Minnows", "Deal")
    game.play_out()
    yield at("a match")
    yield at("newcomer", "Home")

    game.key("escape")
    game.choose("Players", "New person")
    game.post(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A)
    game.step()
    yield at("the letters", ("letter", 0))
    game.choose("typed", "Back", "Back", "Play on phones")
    game.until_still()
    yield at("gathering")
    game.wait(31)
    yield at("no phone has come")
    game.open(named(five, names), phones=True)
    yield at("the QR code")
    yield at("the shared table", "Start without waiting")
    yield at("phones", "Phones")

    game.change(open_hands=False, style=Style(voice=False))
    game.open(named(saved_game("human", "expert", asks=14, seed=2), names))
    for wanted in (Due.ANSWER, Due.FISH):
        while (due := game.until_needed()) is not wanted:
            game.act(due)
        yield at(f"two seats, {due.name.lower()}")
    game.change(style=Style(Speed.INSTANT))

    game.choose("Menu", "Save and leave", "Players", "Classic", "Together")
    while sum(seat.is_person for seat in game.app.settings.seats) < 10:
        game.choose("guest")
    yield at("a team of ten")
    game.choose("Deal")
    game.until_asking()
    yield at("a team's table")
    yield at("a team's phones", "Menu", "Phones")
    game.open(
        team_game(*(names or ("Zoë", "Finn", "Marlin")), opponents=("easy", "hard"), rules=Rules(ranks=6))
    )
    game.play_out()
    yield at("a team's results")
    game.choose("Home", "Players", "Together")
    while len(game.app.services.household.seats) > 2:
        game.choose(("seat", 1))
    yield at("a third for Minnows", "Fish for Minnows")
    yield at("decks", "Classic", "Decks")
    yield at("a shipped deck", "letters", "open")
    yield at("more about a deck", "More")
    yield at("print", "print")
    yield at("a new deck", "Back", "Back", "Back", "New deck")
    yield at("from a phone", "From a phone")
    game.choose("Done", "line")
    game.type(
        ", ".join(f"{name} {n}" for n, name in enumerate((names or ["Zoë"]) * 6))[:160].rpartition(",")[0]
    )
    game.key("return")
    yield at("mending a set", ("set", 1))
    yield at("searching for a picture", ("picture", 0))
    yield at("recording", "Back", ("recording", 0))
    yield at("no microphone", "record")
    game.choose("Back")
    game.key("escape")
    game.drop(Path(__file__).parents[1] / "samples/lists/rhymes-columns.tsv")
    yield at("two ways to read a list")
    yield at("a list's cells", ("use", 1))
    yield at("languages", "Done", "More", "languages")
    game.change(style=Style(voice=False))
    game.choose("done", "Back", "Back")
    letters = (letters := shipped_decks()[2]).with_sets(letters.sets[:7])
    saved = saved_game("human", "easy", rules=Rules(book_size=2, ranks=7, hand_size=4, copies=2), seed=3)
    game.open(named(replace(saved, deck=letters), names))
    game.until_asking()
    yield at("a table of words", "Hint")
    seen.clear()
    while due := game.until_needed():
        if due is Due.MATCH and due not in seen:
            yield at("laying by hand")
        seen.add(due)
        game.act(due)
    game.choose("Home", "Players", "Decks", "letters", "open", "More", "progress")
    game.answer_as_a_grown_up()
    yield at("who knows what")
