"""A game in the window: its table, its menus and its results."""

from typing import assert_never

from gofish._base.language import N_, _
from gofish._controller.commands import Do, Phase
from gofish._controller.viewer import Viewer
from gofish._family.people import Person
from gofish._phones.lobby import Lobby
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import unteamed
from gofish._text.phrases import joined, no_font
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.flows import family, menus
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens import log, pause, prize
from gofish._ui.screens import person as person_screens
from gofish._ui.screens import results as results_screen
from gofish._ui.screens.dialog import Dialog
from gofish._ui.screens.lobby import FreeSeat, LobbyScreen, UseAddress
from gofish._ui.screens.table import TableScreen
from gofish._ui.table.interpret import Page

_AT_THE_COMPUTER = N_("The game is being played at the computer now.")
_LOCKED = N_("The settings and the way out are kept from small fingers.")


def table(nav: Navigator) -> Flow[None]:
    controller, viewer = nav.controller, nav.controller.viewer
    assert viewer
    yield None
    if viewer.lineup.phones:
        yield from nav.start_phones()
    else:
        nav.stop_phones(_AT_THE_COMPUTER)
    screen = TableScreen(nav.services, viewer, controller.home)
    yield from nav.show(screen, alone=True)
    nav.table = screen
    words = [word for each in viewer.lineup.deck.sets for word in each.words]
    if not nav.has_told_of_fonts and not all(
        map(can_draw, words + [s.name for s in unteamed(viewer.lineup.seats)])
    ):
        nav.has_told_of_fonts = True
        nav.stores.notices.append(no_font())
    while True:
        yield from nav.during(Phase.PLAYING, nav.watch(screen))
        if screen.results:
            page = _over_the_table(nav, viewer, screen.take_result())
        elif controller.phase is Phase.JOINING:
            page = _lobby(nav, viewer, until_all_are_here=True)
        else:
            page = _pause(nav, viewer) if controller.phase is Phase.PAUSED else nav.attend()
        # Every page over the table is shown in a pause, and closes when a phone ends that pause.
        controller.send(Do.PAUSE)
        if (yield from nav.during(controller.phase, page)):
            yield from nav.carry_out(Do.RESUME)


def _over_the_table(nav: Navigator, viewer: Viewer, choice: Page | None) -> Flow[None]:
    match choice:
        case "menu" | None:
            yield from _pause(nav, viewer)
        case "log":
            yield from nav.ask(log.LogScreen(nav.services, viewer.story, viewer.in_writing))
        case "how to play":
            yield from menus.how_to_play(nav)
        case "phones":
            if (yield from _is_a_grown_up(nav, _("Open the menu?"), _("Open it"))):
                yield from _lobby(nav, viewer)
        case "bot":
            words = joined(viewer.fault, _("The game is safe. A stand-in can play its cards."))
            dialog = Dialog(
                nav.services, _("A bot has stopped"), words, _("Save and leave"), _("Use a stand-in")
            )
            nav.controller.send(Do.USE_STAND_IN if (yield from nav.ask(dialog)) else Do.LEAVE)
        case _:
            assert_never(choice)


def results(nav: Navigator) -> Flow[None]:
    controller = nav.controller
    saved = controller.finished
    assert saved and controller.results
    if controller.viewer is None:
        nav.stop_phones(_AT_THE_COMPUTER)
    elif controller.results.prizes():
        yield from nav.ask(prize.PrizeScreen(nav.services, controller.results), alone=True)
    screen = results_screen.ResultsScreen(
        nav.services, controller.results, nav.room.lobby.link if nav.room else ""
    )
    while True:
        match choice := (yield from nav.ask(screen, alone=True)):
            case "again":
                # A child cannot give their name, so it is asked of the grown-up who ends their game.
                if not controller.non_readers.everybody:
                    yield from _name_newcomers(nav, saved)
                if controller.results.sails_on_to and not nav.room:
                    yield from family.voyage(nav, controller.crew, came_from=saved.star)
                else:
                    yield from nav.deal(Do.PLAY_AGAIN)
            case "map":
                if not controller.non_readers.everybody:
                    yield from _name_newcomers(nav, saved)
                yield from family.voyage(nav, controller.crew, came_from=saved.star)
            case "phones":
                if controller.viewer:
                    yield from _lobby(nav, controller.viewer)
            case "home" | None:
                if (yield from _is_a_grown_up(nav, _("Leave Little ones?"), _("Leave"))):
                    yield from _name_newcomers(nav, saved)
                    controller.send(Do.LEAVE)
            case "review":
                yield from family.review(nav, saved)
            case Person():
                yield from family.aquarium(nav, choice.id)
            case _:
                assert_never(choice)


def _lobby(nav: Navigator, viewer: Viewer, *, until_all_are_here: bool = False) -> Flow[None]:
    room = nav.room
    screen = LobbyScreen(
        nav.services, viewer, room.lobby if room else Lobby(), until_all_are_here=until_all_are_here
    )
    while (choice := (yield from nav.ask(screen))) and room:
        match choice:
            case "leave":
                if (yield from _is_a_grown_up(nav, _("Leave Little ones?"), _("Leave"))):
                    nav.controller.send(Do.LEAVE)
            case FreeSeat(seat):
                room.free(seat)
            case UseAddress(host):
                room.listener.choose(host)
            case _:
                assert_never(choice)


def _pause(nav: Navigator, viewer: Viewer) -> Flow[None]:
    assert nav.controller.match
    screen = pause.PauseScreen(nav.services, viewer, is_over=nav.controller.match.is_over)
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
    for seat in saved.lineup.everybody.values():
        if (person := nav.family.who(seat)) and person.unnamed:
            yield from nav.ask(person_screens.NamingScreen(nav.services, person))


def _is_a_grown_up(nav: Navigator, title: str, agree: str) -> Flow[bool]:
    """Only Little ones asks."""
    return not nav.controller.non_readers.everybody or (
        yield from nav.ask_a_grown_up(title, _(_LOCKED), agree)
    )
