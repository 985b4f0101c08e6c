"""A game in the window: its table, its menus and its results."""

from typing import assert_never

from gofish._base.language import N_, _
from gofish._controller.commands import Challenge, Do, Phase
from gofish._controller.viewer import Viewer
from gofish._family.people import Person
from gofish._phones.lobby import Lobby
from gofish._rules import deals
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import unteamed
from gofish._text.phrases import joined, no_font
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.flows import family, menus
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens.dialog import Dialog
from gofish._ui.screens.lobby import FreeSeat, LobbyScreen, UseAddress
from gofish._ui.screens.log import LogScreen
from gofish._ui.screens.pause import PauseScreen
from gofish._ui.screens.results import ResultsScreen
from gofish._ui.screens.table import TableScreen
from gofish._ui.system.heap import trim_heap

_LOCKED = N_("The settings and the way out are kept from small fingers.")


def table(nav: Navigator) -> Flow[None]:
    controller, viewer = nav.controller, nav.controller.viewer
    assert viewer
    yield None
    trim_heap()
    yield from _serve_phones(nav, viewer)
    nav.services.for_non_readers = viewer.lineup.kind.for_non_readers
    screen = TableScreen(nav.services, viewer)
    yield from nav.show(screen, alone=True)
    if not nav.has_told_of_fonts and not all(
        map(can_draw, (seat.name for seat in unteamed(viewer.lineup.seats)))
    ):
        nav.has_told_of_fonts = True
        nav.stores.notices.append(no_font())
    if controller.phase is Phase.JOINING:
        yield from _lobby(nav, viewer, until_all_are_here=True)
    while True:
        match choice := (yield from nav.ask(screen)):
            case "menu" | None:
                yield from _pause(nav, viewer)
            case "log":
                yield from nav.ask(LogScreen(nav.services, viewer.story, viewer.room.history))
            case "how to play":
                yield from menus.how_to_play(nav)
            case "phones":
                yield from _lobby(nav, viewer)
            case "bot":
                words = joined(viewer.fault, _("The game is safe. A stand-in can play its cards."))
                dialog = Dialog(
                    nav.services, _("A bot has stopped"), words, _("Save and leave"), _("Use a stand-in")
                )
                controller.send(Do.USE_STAND_IN if (yield from nav.ask(dialog)) else Do.LEAVE)
            case _:
                assert_never(choice)


def results(nav: Navigator) -> Flow[None]:
    controller = nav.controller
    assert controller.finished
    saved, rewards = controller.finished
    if controller.viewer is None:
        nav.stop_phones()
    nav.services.for_non_readers = for_a_child = saved.kind.for_non_readers
    screen = ResultsScreen(nav.services, deals.outcome(saved), rewards)
    while True:
        match choice := (yield from nav.ask(screen, alone=True)):
            case "again" | Challenge():
                # A child cannot give their name, so it is asked of the grown-up who ends their game.
                if not for_a_child:
                    yield from _name_newcomers(nav, saved)
                controller.send(Do.PLAY_AGAIN if choice == "again" else choice)
            case "home" | None:
                if not for_a_child or (
                    yield from nav.ask_a_grown_up(_("Leave Little ones?"), _(_LOCKED), _("Leave"))
                ):
                    yield from _name_newcomers(nav, saved)
                    controller.send(Do.LEAVE)
            case "review":
                yield from family.review(nav, saved)
            case Person():
                yield from family.aquarium(nav, choice.id)
            case _:
                assert_never(choice)


def _serve_phones(nav: Navigator, viewer: Viewer) -> Flow[None]:
    """Their server is imported only once somebody has chosen phones."""
    if not viewer.lineup.phones:
        nav.stop_phones()
        return
    from gofish._phones.room import Room

    yield None
    nav.room = nav.room or Room(nav.controller, nav.stores.phones(), nav.wake)
    nav.room.follow(viewer)


def _lobby(nav: Navigator, viewer: Viewer, *, until_all_are_here: bool = False) -> Flow[None]:
    room = nav.room
    screen = LobbyScreen(
        nav.services, viewer, room.lobby if room else Lobby(), until_all_are_here=until_all_are_here
    )
    while (choice := (yield from nav.ask(screen))) and room:
        match choice:
            case FreeSeat(seat):
                room.free(seat)
            case UseAddress(host):
                room.listener.choose(host)
            case _:
                assert_never(choice)


def _pause(nav: Navigator, viewer: Viewer) -> Flow[None]:
    assert nav.controller.match
    screen = PauseScreen(nav.services, viewer, is_over=nav.controller.match.is_over)
    while choice := (yield from nav.ask(screen)):
        match choice:
            case "settings":
                yield from menus.settings(nav)
            case "how to play":
                yield from menus.how_to_play(nav)
            case "phones":
                yield from _lobby(nav, viewer)
            case "unlock":
                screen.is_locked = not (
                    yield from nav.ask_a_grown_up(_("Open the menu?"), _(_LOCKED), _("Open it"))
                )
            case "give up":
                words = _(
                    "It is not finished. If you give it up, it is put away under Record, in Past games."
                )
                dialog = Dialog(nav.services, _("Give up this game?"), words, _("Keep it"), _("Give it up"))
                if not nav.controller.match.saved.is_worth_keeping or (yield from nav.ask(dialog)):
                    nav.controller.send(Do.GIVE_UP)
            case _:
                assert_never(choice)


def _name_newcomers(nav: Navigator, saved: SavedGame) -> Flow[None]:
    """Whoever has just played under a made-up name is asked for their own, once."""
    from gofish._ui.screens.person import NamingScreen

    for seat in saved.lineup.everybody.values():
        if (person := nav.family.who(seat)) and person.unnamed:
            yield from nav.ask(NamingScreen(nav.services, person))
