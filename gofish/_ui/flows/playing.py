"""From the title or a file to a table, and what a table can ask for."""

from dataclasses import replace
from pathlib import Path

from gofish._base.language import _
from gofish._family.settings import little_lineup, next_lineup
from gofish._rules import deals
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Avatar, Seat
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile
from gofish._text.phrases import joined
from gofish._ui.flows import finished, little_ones, phones
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.flows.host import Host
from gofish._ui.flows.starting import deal, resume, sit_down, start
from gofish._ui.routes import (
    FreeSeat,
    Go,
    MoveSeat,
    OpenGame,
    PlayLittleOnes,
    Request,
    UseAddress,
)


def carry_out(flow: Flow, request: Request) -> Steps:
    host = flow.host
    match request:
        case Go.NEW_GAME:
            yield from deal(flow, next_lineup(flow.settings), flow.settings.first_seat)
        case Go.LITTLE_ONES:
            yield from little_ones.ask_who(flow)
        case PlayLittleOnes(person):
            yield from little_ones.play(flow, flow.family.by_id(person))
        case Go.LITTLE_GUEST:
            guest = Seat("Guest", None, Avatar.DUCK, helper=True, guest=True, little=True)
            yield from deal(flow, little_lineup(flow.settings, guest))
        case OpenGame(summary):
            yield from (finished.review_stored if summary.is_finished else resume)(flow, summary)
        case Go.DEAL_AGAIN if host:
            yield from start(flow, deals.redeal(host.match.saved, flow.settings.rules))
        case Go.PHONES if host:
            yield from phones.open_lobby(flow, host, until_all_are_here=False)
        case MoveSeat(seat, to_a_phone) if host and not host.match.is_over:
            seats = tuple(
                replace(s, phone=to_a_phone) if n == seat else s for n, s in enumerate(host.match.saved.seats)
            )
            yield from sit_down(
                flow, replace(host.match.saved, seats=seats), from_the_deal=not host.viewer.place
            )
        case FreeSeat(seat) if flow.room:
            flow.room.free(seat)
        case UseAddress(address) if flow.room:
            flow.room.listener.choose(address)
        case Go.GIVE_UP:
            yield from _give_up(flow)
        case Go.RESULTS if host:
            yield from host.match.play_on()
            if host.match.is_over:
                yield from finished.show_results(flow, host.match.saved)
        case Go.STAND_IN if host and host.match.fault:
            yield from _offer_a_stand_in(flow, host)
        case _ if flow.finished:
            yield from finished.carry_out(flow, flow.finished, request)


def open_file(flow: Flow, path: Path) -> Steps:
    try:
        saved = read_game(path)
    except BadFile as error:
        flow.stores.notices.append(_("{path} cannot be opened: {cause}.").format(path=path, cause=error))
    else:
        yield from open_game(flow, saved)


def open_game(flow: Flow, saved: SavedGame, *, on_phones: bool = False) -> Steps:
    """A game from outside. One that is already over is only looked at, and not counted."""
    if saved.is_finished:
        yield from finished.show_results(flow, saved)
    else:
        # A file cannot open a port: only a person's choice does.
        seats = tuple(replace(seat, phone=on_phones and seat.is_person) for seat in saved.seats)
        saved = replace(saved, seats=seats, started=saved.started or deals.now())
        yield from sit_down(flow, saved, from_the_deal=on_phones and not saved.asks)


def _give_up(flow: Flow) -> Steps:
    from gofish._ui.screens.dialog import Dialog

    def give_up() -> Steps:
        flow.games.give_up()
        yield
        flow.show_title()

    if flow.games.current and flow.games.current.is_worth_keeping:
        words = _("It is not finished. If you give it up, it is put away under Record, in Past games.")
        yield from flow.ask(
            Dialog(flow.services, _("Give up this game?"), words, _("Keep it"), _("Give it up")), give_up
        )
    else:
        yield from give_up()


def _offer_a_stand_in(flow: Flow, host: Host) -> Steps:
    from gofish._ui.screens.dialog import Dialog

    def stand_in() -> Steps:
        host.match.use_stand_in()
        yield

    words = joined(host.match.fault, _("The game is safe. A stand-in can play its cards."))
    dialog = Dialog(
        flow.services, _("A bot has stopped"), words, _("Save and leave"), _("Use a stand-in"), Go.TITLE
    )
    yield from flow.ask(dialog, stand_in)
