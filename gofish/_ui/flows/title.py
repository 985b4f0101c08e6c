"""The title, and the way from it to a game."""

from pathlib import Path
from typing import Literal, assert_never

from gofish._base.language import N_, _
from gofish._controller.commands import Do, Phase, PlayLittleOnes
from gofish._family.people import Family, Person
from gofish._rules.kinds import LITTLE_ONES
from gofish._rules.seats import GUEST, Seat
from gofish._text.voice import Say
from gofish._ui.flows import decks, family, game, menus
from gofish._ui.geometry import Point
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens import lobby, set_up
from gofish._ui.screens import people as people_screen
from gofish._ui.screens.title import TitleScreen


def flow_for(nav: Navigator) -> Flow[None]:
    """The flow for the controller's present scene. None of them ends."""
    if nav.controller.phase is Phase.CHOOSING:
        return _title(nav)
    if nav.controller.phase is Phase.GATHERING:
        return _gathering(nav)
    return game.results(nav) if nav.controller.phase is Phase.OVER else game.table(nav)


def dropped(nav: Navigator, paths: list[Path], at: Point | None) -> Flow[None]:
    return decks.from_files(nav, paths, at)


def _title(nav: Navigator) -> Flow[None]:
    nav.stop_phones(
        N_("The table has been put away, and any unfinished game is saved. This page will come back with it.")
    )
    focus = None
    while True:
        if nav.stores.is_open:
            nav.stores.games.adopt_strays()
        # Made afresh each time, as the games that it offers may have changed.
        title = TitleScreen(nav.services, nav.stores.games.unfinished())
        title.focus = focus
        choice, focus = (yield from nav.ask(title, alone=True)), title.focus
        yield None
        match choice:
            case "players":
                yield from _players(nav)
                if nav.controller.settings.game is LITTLE_ONES:
                    nav.controller.send(Do.LEAVE)  # which gives Play its own table back
            case "phones":
                yield from nav.controller.record.background
                nav.controller.send(Do.GATHER)
            case "little ones":
                yield from _little_ones(nav)
            case "how to play":
                nav.controller.send(Do.CHOOSE_PLAYERS)
                yield from menus.how_to_play(nav)
            case "aquarium":
                yield from family.aquarium(nav)
            case "record":
                yield from family.record(nav)
            case "settings":
                yield from menus.settings(nav)
            case "quit" | None:
                nav.is_running = False
            case _:
                assert_never(choice)
        yield None  # a game may have been chosen


def _gathering(nav: Navigator) -> Flow[None]:
    room = yield from nav.start_phones()
    screen = lobby.GatheringScreen(nav.services, room.lobby)
    while True:
        match choice := (yield from nav.ask(screen, alone=True)):
            case "players":
                yield from _players(nav)
            case "deal":
                yield from nav.deal(Do.DEAL)
            case lobby.UseAddress(host):
                room.listener.choose(host)
            case None:
                nav.controller.send(Do.LEAVE)
            case _:
                assert_never(choice)


def _players(nav: Navigator) -> Flow[None]:
    yield from nav.controller.record.background  # everybody from an older folder must be known first
    nav.controller.send(Do.CHOOSE_PLAYERS)
    screen = set_up.SetUpScreen(nav.services, nav.stores.games.unfinished(), list(nav.controller.bots))
    while choice := (yield from nav.ask(screen)):
        if choice == "decks":
            yield from decks.decks(nav)
        else:
            yield from family.people(nav) if choice == "people" else family.person(nav, "new")


def _little_ones(nav: Navigator) -> Flow[None]:
    """A child cannot read, so the only question is a row of faces, and it is skipped where it can be."""

    def offered(family: Family) -> list[Person]:
        return [each for each in family.people if each.little] or [p for p in family.people if not p.unnamed]

    yield from nav.controller.record.background
    people = offered(nav.family)
    choice: Person | Literal["new", "guest"] | None = people[0] if people else "new"
    if len(people) > 1 or (people and not people[0].little):
        voice = Say.WHO.clip if nav.controller.settings.little_style.voice else None
        others: list[Literal["new", "guest"]] = ["new", "guest"]
        screen = people_screen.PeopleScreen(
            nav.services, _("Who is playing?"), _("Tap your picture."), offered, others, voice
        )
        choice = yield from nav.ask(screen)
    if choice == "guest":
        face = nav.family.spare_face(little=True)
        nav.controller.send(PlayLittleOnes(Seat(GUEST, None, face, helper=True, guest=True, little=True)))
    elif choice:
        nav.controller.send(PlayLittleOnes(None if choice == "new" else choice.seat))
