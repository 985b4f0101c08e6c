"""The window's side of a match: it opens one, and passes the table's requests to it."""

from collections.abc import Mapping
from typing import NamedTuple, NoReturn

from gofish._base.jobs import Job
from gofish._base.language import _
from gofish._controller.help import Company
from gofish._controller.match import Match
from gofish._controller.viewer import Viewer
from gofish._rules import deals
from gofish._rules.saved_game import SavedGame
from gofish._storage.stores import Stores
from gofish._ui.routes import LetComputerThink, MatchRequest, NoteHint, SendAsk
from gofish.ai._players import Player, PlayerFault


class Host(NamedTuple):
    match: Match
    viewer: Viewer
    company: Company

    def carry_out(self, request: MatchRequest) -> None:
        match request:
            case SendAsk(seat, ask, at):
                self.match.ask(seat, ask, at)
            case LetComputerThink():
                self.match.think()
            case NoteHint(seat):
                self.match.note_hint(seat)


def open_match(
    saved: SavedGame, stores: Stores, bots: Mapping[str, Player], *, seed: int | None, from_the_deal: bool
) -> Job[Host]:
    """A long game takes several frames to replay and to remember."""

    def on_end(finished: SavedGame) -> None:
        stores.games.finish(finished)
        if deals.series_goes_on(finished):
            stores.games.begin(deals.rematch(finished, stores.settings.now.rules))

    players = {n: bots.get(seat.name) or _absent(seat.name) for n, seat in enumerate(saved.seats) if seat.bot}
    match, hands = Match(saved, save=stores.games.save, on_end=on_end, seed=seed, players=players), {}
    if match.is_over:  # a short pack can all be laid in the deal
        on_end(saved)
    for seat in saved.lineup.at_the_computer:
        yield
        hands[seat] = match.playback(seat, from_the_deal=from_the_deal)
    viewer = Viewer(
        stores.people.now.shown(saved.lineup), match.playback(None, from_the_deal=from_the_deal), hands
    )
    yield from viewer.remember()
    return Host(match, viewer, Company(saved.lineup, stores.people, stores.settings))


def _absent(name: str) -> Player:
    def refuse(*_given: object) -> NoReturn:
        raise PlayerFault(
            _("{name} is a bot, and the game was started without it (--bot).").format(name=name)
        )

    return refuse
