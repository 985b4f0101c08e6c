"""After a game: its results, its review, and the ways on from there."""

from collections.abc import Callable
from dataclasses import replace

from gofish._base.language import _
from gofish._controller.record import read_history
from gofish._controller.review import review_steps
from gofish._controller.viewer import story_for
from gofish._family.aquarium import aquariums, rewards_of
from gofish._family.settings import next_lineup
from gofish._rules import deals
from gofish._rules.lineup import Lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import CAST, Seat, stands_for
from gofish._rules.summary import Summary
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.flows.starting import deal, sit_down, start
from gofish._ui.routes import (
    Challenge,
    Go,
    Request,
    TryAgain,
)


def carry_out(flow: Flow, finished: SavedGame, request: Request) -> Steps:
    match request:
        case TryAgain(asks):
            yield from sit_down(flow, deals.again_from(finished, asks))
        case Go.REVIEW:
            yield from _review(flow, finished)
        case Go.PLAY_AGAIN:
            yield from _once_named(flow, lambda: _play_again(flow, finished))
        case Challenge(character):
            yield from _once_named(flow, lambda: _challenge(flow, finished.lineup, character))
        case Go.SAME_DEAL:
            yield from _after_naming(flow, lambda: start(flow, deals.same_deal(finished)))
        case Go.HOME if flow.services.for_non_readers:
            words = _("The settings and the way out are kept from small fingers.")
            yield from flow.ask_a_grown_up(
                _("Leave Little ones?"), words, _("Leave"), lambda: _after_naming(flow, lambda: _title(flow))
            )
        case Go.HOME:
            yield from _after_naming(flow, lambda: _title(flow))
        case Go.ASK_NAME:
            yield from _after_naming(flow, lambda: iter(()))


def show_results(flow: Flow, saved: SavedGame) -> Steps:
    from gofish._ui.screens.results import ResultsScreen

    yield
    outcome = deals.outcome(saved)
    yield from flow.games.index_new_games()
    yield from flow.background
    found = yield from aquariums((yield from read_history(flow.stores)), flow.family)
    rewards = rewards_of(outcome, saved.playing, found, flow.family)
    flow.host, flow.finished = None, saved
    flow.services.for_non_readers = saved.lineup.kind.for_non_readers
    yield from flow.stack.enter(ResultsScreen(flow.services, outcome, rewards), alone=True)


def review_stored(flow: Flow, summary: Summary) -> Steps:
    if saved := flow.games.history.open(summary.files[0]):
        yield from _review(flow, saved)


def _review(flow: Flow, saved: SavedGame) -> Steps:
    from gofish._ui.screens.review import ReviewScreen

    yield
    if flow.games.is_being_played(saved):
        words = _("A review shows every hand, so finish the game that has these cards first.")
        flow.tell(_("This deal is being played"), words)
        return
    yield
    flow.finished, lineup = saved, flow.family.shown(saved.lineup)
    steps = review_steps(saved.lineup, saved.moves(), story_for(lineup, flow.settings)._replace(you=None))
    yield from flow.stack.enter(ReviewScreen(flow.services, lineup, len(saved.asks), steps))


def _challenge(flow: Flow, last: Lineup, character: Seat) -> Steps:
    computers = [number for number, seat in enumerate(last.seats) if seat.level]
    strongest = max(computers, key=lambda number: CAST.index(stands_for(last.seats[number]) or CAST[0]))
    seats = tuple(character if number == strongest else seat for number, seat in enumerate(last.seats))
    flow.stores.settings.save(replace(flow.settings, game=last.kind, seats=seats, first_seat=0))
    yield from deal(flow, next_lineup(flow.settings))


def _play_again(flow: Flow, finished: SavedGame) -> Steps:
    """In a series the next game is dealt already, so that leaving at the results loses nothing."""
    again, dealt = deals.rematch(finished, flow.settings.rules), flow.games.current
    is_dealt = dealt and not dealt.asks and (dealt.seats, dealt.tally) == (again.seats, again.tally)
    yield from start(flow, dealt if dealt and is_dealt and deals.series_goes_on(finished) else again)


def _once_named(flow: Flow, then: Callable[[], Steps]) -> Steps:
    """A child cannot give their name, so it is asked of the grown-up who ends their game."""
    return then() if flow.services.for_non_readers else _after_naming(flow, then)


def _after_naming(flow: Flow, then: Callable[[], Steps]) -> Steps:
    """Whoever has just played under a made-up name is asked for their own, once."""
    from gofish._ui.screens.person import NamingScreen

    people = map(flow.family.who, flow.finished.seats if flow.finished else ())
    if newcomer := next((person for person in people if person and person.unnamed), None):
        yield from flow.ask(NamingScreen(flow.services, newcomer), lambda: _after_naming(flow, then))
    else:
        yield from then()


def _title(flow: Flow) -> Steps:
    yield
    flow.show_title()
