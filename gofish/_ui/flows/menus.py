"""The pages that only need to be opened, and the launcher."""

from dataclasses import replace

from gofish import _shortcut
from gofish._base.language import _
from gofish._controller.help import Company
from gofish._controller.record import seated
from gofish._controller.viewer import story_for
from gofish._family.settings import next_lineup
from gofish._storage.folder import cause
from gofish._ui.drawing.art import icon_png
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.routes import Go, Request
from gofish._ui.screens.how_to_play import HowToPlayScreen
from gofish._ui.screens.log import LogScreen
from gofish._ui.screens.pause import PauseScreen
from gofish._ui.screens.settings import SettingsScreen


def carry_out(flow: Flow, request: Request) -> Steps:
    services, host, enter = flow.services, flow.host, flow.stack.enter
    match request:
        case Go.SETTINGS:
            yield from enter(SettingsScreen(services, host.viewer.lineup if host else None))
        case Go.HOW_TO_PLAY if host:
            yield from enter(HowToPlayScreen(services, host.viewer.lineup, host.company))
        case Go.HOW_TO_PLAY:
            lineup = next_lineup(flow.settings)
            lineup = lineup._replace(seats=seated(flow.stores, lineup))
            yield from enter(
                HowToPlayScreen(services, lineup, Company(lineup, flow.stores.people, flow.stores.settings))
            )
        case Go.PAUSE if host:
            yield from enter(PauseScreen(services, host.viewer, host.company, is_over=host.match.is_over))
        case Go.UNLOCK if isinstance(pause := flow.stack.top, PauseScreen):
            words = _("The settings and the way out are kept from small fingers.")
            yield from flow.ask_a_grown_up(_("Open the menu?"), words, _("Open it"), lambda: _unlock(pause))
        case Go.LOG if host:
            yield from enter(
                LogScreen(services, story_for(host.viewer.lineup, flow.settings), host.viewer.room.history)
            )
        case Go.ADD_SHORTCUT:
            words = _("This puts Go Fish among this computer's programs, with an icon to start it by.")
            yield from flow.ask_a_grown_up(
                _("Add a shortcut?"), words, _("Add it"), lambda: _add_shortcut(flow)
            )


def _unlock(pause: PauseScreen) -> Steps:
    pause.is_locked = False
    pause.read_out()
    yield


def _add_shortcut(flow: Flow) -> Steps:
    yield
    try:
        _shortcut.add(icon_png)
    except OSError as error:
        flow.tell(_("The shortcut was not added"), cause(error))
    else:
        flow.stores.settings.save(replace(flow.settings, shortcut_offered=True))
        flow.tell(_("Shortcut added"), _shortcut.where_to_look())
