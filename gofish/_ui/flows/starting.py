"""Sitting down to a game: a new one, or one that was left."""

from dataclasses import replace

from gofish._controller.record import seated
from gofish._family.settings import next_lineup
from gofish._phones.lobby import Lobby
from gofish._rules import deals
from gofish._rules.lineup import Lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.summary import Summary
from gofish._text.phrases import no_font
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.flows import phones
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.flows.host import open_match
from gofish._ui.system.heap import trim_heap


def deal(flow: Flow, lineup: Lineup, first_seat: int = 0) -> Steps:
    yield from start(flow, deals.new_deal(lineup, first_seat))


def start(flow: Flow, saved: SavedGame) -> Steps:
    yield from sit_down(flow, saved, from_the_deal=True)
    # The first turn moves on only at the table that the settings hold.
    if flow.family.shown(next_lineup(flow.settings)).names == flow.family.shown(saved.lineup).names:
        flow.stores.settings.save(replace(flow.settings, first_seat=(saved.dealer + 2) % len(saved.seats)))


def resume(flow: Flow, summary: Summary) -> Steps:
    if saved := flow.games.resume(summary):
        yield from sit_down(flow, saved)
    else:
        flow.show_title()


def sit_down(flow: Flow, saved: SavedGame, *, from_the_deal: bool = False) -> Steps:
    saved = replace(saved, seats=seated(flow.stores, saved.lineup))
    flow.games.begin(saved)
    yield
    from gofish._ui.screens.table import TableScreen

    yield
    trim_heap()
    yield
    flow.stored, flow.services.for_non_readers = None, saved.lineup.kind.for_non_readers
    flow.host = host = yield from open_match(
        saved, flow.stores, flow.bots, seed=flow.seed, from_the_deal=from_the_deal
    )
    yield
    yield from phones.follow(flow, host, from_the_deal=from_the_deal)
    table = TableScreen(flow.services, host.viewer, host.company, flow.room.lobby if flow.room else Lobby())
    yield from flow.stack.enter(table, alone=True)
    if flow.room and flow.room.lobby.here != set(saved.lineup.phones):
        yield from phones.open_lobby(flow, host, until_all_are_here=True)
    if not flow.has_told_of_fonts and not all(map(can_draw, saved.lineup.names)):
        flow.has_told_of_fonts = True
        flow.stores.notices.append(no_font())
