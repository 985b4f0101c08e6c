"""The window's side of a match: it opens one, and passes the table's requests to it."""

from dataclasses import replace

from gofish._jobs import Job
from gofish._match.match import Match
from gofish._match.viewer import Viewer
from gofish._rules.saved_game import SavedGame
from gofish._storage.games import GameStore
from gofish._ui.routes import LetComputerThink, MatchRequest, SendAsk, SetHelper


class Host:
    def __init__(self, match: Match, viewer: Viewer) -> None:
        self.match, self.viewer = match, viewer

    def carry_out(self, request: MatchRequest) -> None:
        match request:
            case SendAsk(seat, ask, at):
                self.match.ask(seat, ask, at)
            case LetComputerThink():
                self.match.think()
            case SetHelper(seat, is_on):
                seats = self.match.saved.seats
                self.match.reseat((*seats[:seat], replace(seats[seat], helper=is_on), *seats[seat + 1 :]))
                self.viewer.lineup = self.match.saved.lineup


def open_match(saved: SavedGame, games: GameStore, *, seed: int | None, from_the_deal: bool) -> Job[Host]:
    """A long game takes several frames to replay and to remember."""
    match, hands = Match(saved, save=games.save, on_end=games.finish, seed=seed), {}
    for seat in saved.lineup.people:
        yield
        hands[seat] = match.playback(seat, from_the_deal=from_the_deal)
    viewer = Viewer(saved.lineup, match.playback(None, from_the_deal=from_the_deal), hands)
    yield from viewer.remember()
    return Host(match, viewer)
