"""From the title to a table, and from its results to the next."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from gofish._family.aquarium import aquariums, rewards_of
from gofish._family.newcomers import new_person
from gofish._family.roll import read_history, seated
from gofish._language import _
from gofish._match import deals, reviewer
from gofish._match.presets import PRESETS, little_lineup, next_lineup, story_for
from gofish._people import Family, Person
from gofish._phones.lobby import Lobby
from gofish._rules.cast import CAST, stands_for
from gofish._rules.lineup import GameKind, Lineup
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Avatar, Seat
from gofish._rules.summary import Summary
from gofish._storage.game_file import read_game
from gofish._storage.reading import BadFile
from gofish._ui.drawing.fonts import can_draw
from gofish._ui.drawing.pictures import Icon
from gofish._ui.flows import phones
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.flows.host import Host, open_match
from gofish._ui.routes import (
    Challenge,
    FreeSeat,
    Go,
    MoveSeat,
    OpenGame,
    PlayLittleOnes,
    Request,
    TryAgain,
    UseAddress,
)
from gofish._ui.system.heap import trim_heap
from gofish._words.phrases import joined, no_font
from gofish._words.spoken import Say


def carry_out(flow: Flow, request: Request) -> Steps:
    host, finished = flow.host, flow.finished
    match request:
        case Go.NEW_GAME:
            yield from _deal(flow, next_lineup(flow.settings), flow.settings.first_seat)
        case Go.LITTLE_ONES:
            yield from _little_ones(flow)
        case PlayLittleOnes(person):
            yield from _play_little_ones(flow, flow.family.by_id(person))
        case Go.LITTLE_GUEST:
            guest = Seat("Guest", None, Avatar.DUCK, helper=True, guest=True, little=True)
            yield from _deal(flow, little_lineup(flow.settings, guest))
        case OpenGame(summary):
            yield from _open_stored(flow, summary)
        case Go.DEAL_AGAIN if host:
            yield from start(flow, deals.redeal(host.match.saved, flow.settings))
        case Go.PHONES if host:
            yield from phones.open_lobby(flow, host, until_all_are_here=False)
        case MoveSeat(seat, to_a_phone) if host and not host.match.is_over:
            seats = tuple(
                replace(s, phone=to_a_phone) if n == seat else s for n, s in enumerate(host.match.saved.seats)
            )
            yield from _sit_down(
                flow, replace(host.match.saved, seats=seats), from_the_deal=not host.viewer.place
            )
        case FreeSeat(seat) if flow.room:
            flow.room.free(seat)
        case UseAddress(address) if flow.room:
            flow.room.door.choose(address)
        case Go.GIVE_UP:
            yield from _give_up(flow)
        case Go.RESULTS if host:
            yield from host.match.play_on()
            if host.match.is_over:
                yield from _results(flow, host.match.saved)
        case Go.STAND_IN if host and host.match.fault:
            yield from _offer_a_stand_in(flow, host)
        case TryAgain(asks) if finished:
            yield from _sit_down(flow, deals.again_from(finished, asks))
        case Go.REVIEW if finished:
            yield from _review(flow, finished)
        case Go.PLAY_AGAIN if finished:
            yield from _once_named(flow, lambda: _play_again(flow, finished))
        case Challenge(character) if finished:
            yield from _once_named(flow, lambda: _challenge(flow, finished.lineup, character))
        case Go.SAME_DEAL if finished:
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
        yield from _results(flow, saved)
    else:
        # A file cannot open a port: only a person's choice does.
        seats = tuple(replace(seat, phone=on_phones and seat.is_person) for seat in saved.seats)
        saved = replace(saved, seats=seats, started=saved.started or deals.now())
        yield from _sit_down(flow, saved, from_the_deal=on_phones and not saved.asks)


def start(flow: Flow, saved: SavedGame) -> Steps:
    yield from _sit_down(flow, saved, from_the_deal=True)
    # The first turn moves on only at the table that the settings hold.
    if flow.family.shown(next_lineup(flow.settings)).names == flow.family.shown(saved.lineup).names:
        flow.stores.settings.save(replace(flow.settings, first_seat=(saved.dealer + 2) % len(saved.seats)))


def _deal(flow: Flow, lineup: Lineup, first_seat: int = 0) -> Steps:
    yield from start(flow, deals.new_deal(lineup, first_seat))


def _sit_down(flow: Flow, saved: SavedGame, *, from_the_deal: bool = False) -> Steps:
    saved = replace(saved, seats=seated(flow.stores, saved.lineup))
    flow.games.begin(saved)
    yield
    from gofish._ui.screens.table import TableScreen

    yield
    trim_heap()
    yield
    flow.stored, flow.services.for_non_readers = None, PRESETS[saved.lineup.kind].for_non_readers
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


def _open_stored(flow: Flow, summary: Summary) -> Steps:
    if summary.is_finished:
        if saved := flow.games.history.open(summary.files[0]):
            yield from _review(flow, saved)
    elif saved := flow.games.resume(summary):
        yield from _sit_down(flow, saved)
    else:
        flow.show_title()


def _little_ones(flow: Flow) -> Steps:
    """A child cannot read, so the only question is a row of faces, and it is skipped where it can be."""
    from gofish._ui.screens.people import Other, PeopleScreen

    def offered(family: Family) -> list[Person]:
        return [person for person in family.people if person.little] or [
            p for p in family.people if not p.unnamed
        ]

    yield from flow.background
    people = offered(flow.family)
    if not people or (len(people) == 1 and people[0].little):
        yield from _play_little_ones(flow, next(iter(people), None))
        return
    others = (
        Other(_("New person"), Icon.PLUS, PlayLittleOnes("")),
        Other(_("Guest"), Icon.GUEST, Go.LITTLE_GUEST),
    )
    voice = Say.WHO.clip if flow.settings.little_style.voice else None
    screen = PeopleScreen(
        flow.services, _("Who is playing?"), _("Tap your picture."), offered, PlayLittleOnes, others, voice
    )
    yield from flow.stack.enter(screen)


def _play_little_ones(flow: Flow, child: Person | None) -> Steps:
    """Their unfinished game, or else a new one. With nobody given, it is a child new to the family."""
    unfinished = flow.games.unfinished()
    if child is None:
        # One made by an earlier tap, who has yet to ask, will do: a child may tap many times.
        playing = [flow.family.shown(game.lineup).company for game in unfinished if _has_begun(game)]
        spare = (person for person in flow.family.people if person.little and person.unnamed)
        child = next(
            (person for person in spare if not any(person.id in company for company in playing)), None
        )
    if child is None:
        newcomer = child = new_person(flow.family, flow.settings, little=True)
        flow.stores.people.update(lambda family: family.put(newcomer))
    for game in unfinished:
        if game.lineup.kind is GameKind.LITTLE_ONES and child.id in flow.family.shown(game.lineup).company:
            yield from _open_stored(flow, game)
            return
    settings = replace(flow.settings, seats=flow.family.dress(flow.settings.seats))
    lineup = little_lineup(settings, child.seat)
    yield from _deal(flow, lineup, settings.first_seat if lineup == next_lineup(settings) else 0)


def _has_begun(game: Summary) -> bool:
    return any(game.results[seat].asks for seat in game.lineup.people)


def _give_up(flow: Flow) -> Steps:
    from gofish._ui.screens.dialog import Dialog

    def give_up() -> Steps:
        flow.games.give_up()
        yield from _title(flow)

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


def _title(flow: Flow) -> Steps:
    yield
    flow.show_title()


def _results(flow: Flow, saved: SavedGame) -> Steps:
    from gofish._ui.screens.results import ResultsScreen

    yield
    outcome = reviewer.outcome(saved)
    yield from flow.games.index_new_games()
    yield from flow.background
    found = yield from aquariums((yield from read_history(flow.stores)), flow.family)
    rewards = rewards_of(outcome, saved.playing, found, flow.family)
    flow.host, flow.finished = None, saved
    flow.services.for_non_readers = PRESETS[saved.lineup.kind].for_non_readers
    yield from flow.stack.enter(ResultsScreen(flow.services, outcome, rewards), alone=True)


def _challenge(flow: Flow, last: Lineup, character: Seat) -> Steps:
    computers = [number for number, seat in enumerate(last.seats) if seat.level]
    strongest = max(computers, key=lambda number: CAST.index(stands_for(last.seats[number]) or CAST[0]))
    seats = tuple(character if number == strongest else seat for number, seat in enumerate(last.seats))
    flow.stores.settings.save(replace(flow.settings, game=last.kind, seats=seats, first_seat=0))
    yield from _deal(flow, next_lineup(flow.settings))


def _once_named(flow: Flow, then: Callable[[], Steps]) -> Steps:
    """A child cannot give their name, so it is asked of the grown-up who ends their game."""
    return then() if flow.services.for_non_readers else _after_naming(flow, then)


def _play_again(flow: Flow, finished: SavedGame) -> Steps:
    """In a series the next game is dealt already, so that leaving at the results loses nothing."""
    again, dealt = deals.rematch(finished, flow.settings), flow.games.current
    is_dealt = dealt and not dealt.asks and (dealt.seats, dealt.tally) == (again.seats, again.tally)
    yield from start(flow, dealt if dealt and is_dealt and deals.series_goes_on(finished) else again)


def _after_naming(flow: Flow, then: Callable[[], Steps]) -> Steps:
    """Whoever has just played under a made-up name is asked for their own, once."""
    from gofish._ui.screens.naming import NamingScreen

    people = map(flow.family.who, flow.finished.seats if flow.finished else ())
    if newcomer := next((person for person in people if person and person.unnamed), None):
        yield from flow.ask(NamingScreen(flow.services, newcomer), lambda: _after_naming(flow, then))
    else:
        yield from then()


def _review(flow: Flow, saved: SavedGame) -> Steps:
    from gofish._ui.screens.review import ReviewScreen

    yield
    if flow.games.is_being_played(saved):
        words = _("A review shows every hand, so finish the game that has these cards first.")
        flow.tell(_("This deal is being played"), words)
        return
    yield
    flow.finished, lineup = saved, flow.family.shown(saved.lineup)
    steps = reviewer.steps(saved, story_for(lineup, flow.settings)._replace(you=None))
    yield from flow.stack.enter(ReviewScreen(flow.services, lineup, len(saved.asks), steps))
