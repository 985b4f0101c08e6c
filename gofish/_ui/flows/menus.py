"""The pages that open both from the title and from a game."""

from gofish import _shortcut
from gofish._base.language import _
from gofish._storage.folder import cause
from gofish._ui.drawing.art import icon_png
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens.how_to_play import HowToPlayScreen
from gofish._ui.screens.settings import SettingsScreen


def settings(nav: Navigator) -> Flow[None]:
    viewer = nav.controller.viewer
    screen = SettingsScreen(nav.services, viewer.lineup if viewer else None)
    while (yield from nav.ask(screen)):
        yield from _add_shortcut(nav)


def how_to_play(nav: Navigator) -> Flow[None]:
    controller, viewer = nav.controller, nav.controller.viewer
    lineup = viewer.lineup if viewer else controller.household.next_lineup
    yield from nav.ask(HowToPlayScreen(nav.services, lineup, controller.help))


def _add_shortcut(nav: Navigator) -> Flow[None]:
    words = _("This puts Go Fish among this computer's programs, with an icon to start it by.")
    if not (yield from nav.ask_a_grown_up(_("Add a shortcut?"), words, _("Add it"))):
        return
    try:
        _shortcut.add(icon_png)
    except OSError as error:
        yield from nav.tell(_("The shortcut was not added"), cause(error))
    else:
        yield from nav.tell(_("Shortcut added"), _shortcut.where_to_look())
