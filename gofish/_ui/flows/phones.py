"""Joins the phones to the table. Their server is imported only once somebody has chosen them."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from gofish._base.language import N_
from gofish._phones.lobby import Lobby
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.flows.host import Host
from gofish._ui.screens.lobby import LobbyScreen
from gofish._ui.screens.table import TableScreen

if TYPE_CHECKING:
    from gofish._phones.room import Room, Telling


def follow(flow: Flow, host: Host, *, from_the_deal: bool) -> Steps:
    """The same server goes on from one game to the next, so that nobody scans again."""
    lineup = host.viewer.lineup
    if not lineup.phones:
        flow.stop_phones()
        return
    from gofish._phones.room import Followed, Room
    from gofish._storage.phones import PhoneStore

    yield
    hands = {seat: host.match.playback(seat, from_the_deal=from_the_deal) for seat in lineup.phones}
    flow.room = flow.room or Room(PhoneStore(flow.stores.folder), flow.wake)
    flow.room.follow(Followed(lineup, hands, host.company, host.viewer.memory))


def open_lobby(flow: Flow, host: Host, *, until_all_are_here: bool) -> Steps:
    lobby = flow.room.lobby if flow.room else Lobby()
    yield from flow.stack.enter(
        LobbyScreen(flow.services, host.viewer.lineup, lobby, until_all_are_here=until_all_are_here)
    )


def hear(flow: Flow, room: Room, *, is_busy: bool) -> bool:
    """Says whether the lobby has changed."""
    from gofish._phones.room import Asks

    before, telling = vars(room.lobby).copy(), _telling(flow)
    for heard in room.listen(telling._replace(waiting=None) if is_busy else telling, flow.settings):
        if flow.host and isinstance(heard, Asks):
            flow.host.match.ask(*heard)
        elif flow.host:
            flow.host.match.note_hint(heard.seat)
    return vars(room.lobby) != before


def show(flow: Flow, room: Room) -> None:
    room.show(_telling(flow), flow.settings)


def _telling(flow: Flow) -> Telling:
    from gofish._phones.room import Telling

    table, top = flow.stack.screens[0], flow.stack.top
    if flow.host is None:
        return Telling(sys.maxsize, None)  # the results are up, so all has been told
    if not isinstance(table, TableScreen) or table.table.viewer is not flow.host.viewer:
        return Telling(flow.host.viewer.place, None)
    if isinstance(top, LobbyScreen) and top.until_all_are_here:
        return Telling(flow.host.viewer.place, None, N_("Waiting for everybody to join"))
    return Telling(flow.host.viewer.place, table.state.waiting, "" if top is table else N_("Paused"))
