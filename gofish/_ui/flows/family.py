"""People and the record. Whatever removes or joins goes through the grown-ups' step."""

from dataclasses import replace

from gofish._base.language import Plural, _
from gofish._controller.record import read_history, seated
from gofish._family.aquarium import aquariums
from gofish._family.people import Person, new_person
from gofish._family.settings import next_lineup
from gofish._rules.deals import now
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.seats import Seat
from gofish._text.phrases import joined
from gofish._ui.drawing.pictures import Icon
from gofish._ui.flows.flow import Flow, Steps
from gofish._ui.routes import (
    ChooseWhomToJoin,
    EditPerson,
    Go,
    JoinPeople,
    RemoveGame,
    RemovePerson,
    Request,
    RestoreGames,
    RestorePerson,
    ShowAquarium,
    ShowStanding,
)
from gofish._ui.screens.aquarium import AquariumScreen
from gofish._ui.screens.past_games import PastGamesScreen, describe
from gofish._ui.screens.people import Other, PeopleScreen
from gofish._ui.screens.person import PersonScreen
from gofish._ui.screens.record import RecordScreen, Stored
from gofish._ui.screens.removed import RemovedScreen
from gofish._ui.screens.set_up import SetUpScreen
from gofish._ui.screens.standing import StandingScreen

_CLEARS = Plural(
    "This removes {count} finished game, and with it everybody's figures.",
    "This removes {count} finished games, and with them everybody's figures.",
)


def carry_out(flow: Flow, request: Request) -> Steps:
    services, enter = flow.services, flow.stack.enter
    # Everybody from an older folder must be known before anybody is listed.
    yield from flow.background
    match request:
        case Go.SET_UP:
            seats = seated(flow.stores, next_lineup(flow.settings)._replace(seats=flow.settings.seats))
            flow.stores.settings.save(replace(flow.settings, seats=seats))
            yield from enter(SetUpScreen(services, flow.games.unfinished(), list(flow.bots)))
        case Go.PEOPLE:
            others = (
                Other(_("New person"), Icon.PLUS, EditPerson("")),
                Other(_("Removed"), Icon.AGAIN, Go.REMOVED),
            )
            note = _("Tap a face to change that person's name, face or help.")
            yield from enter(
                PeopleScreen(services, _("People"), note, lambda family: family.people, EditPerson, others)
            )
        case EditPerson(who):
            blank = new_person(flow.family, flow.settings)._replace(id="", name="", unnamed=False)
            yield from enter(PersonScreen(services, flow.family.by_id(who) or blank))
        case ChooseWhomToJoin(who) if person := flow.family.by_id(who):
            yield from _choose_whom_to_join(flow, person)
        case JoinPeople(who, into) if (person := flow.family.by_id(who)) and (
            kept := flow.family.by_id(into)
        ):
            title = _("Join {name} with {other}?").format(name=person.name, other=kept.name)
            words = _(
                "All of {name}'s games become {other}'s. This can be undone for 30 days, under Removed."
            )
            words = words.format(name=person.name, other=kept.name)
            yield from flow.ask_a_grown_up(
                title, words, _("Join them"), lambda: _remove_person(flow, who, into)
            )
        case RemovePerson(who) if person := flow.family.by_id(who):
            title = _("Remove {name}?").format(name=person.name)
            words = joined(
                _("They leave the record. Their games stay, so nobody else's figures change."), _thirty_days()
            )
            yield from flow.ask_a_grown_up(title, words, _("Remove"), lambda: _remove_person(flow, who))
        case RestorePerson(who):
            flow.stores.people.update(
                lambda family: family.put(family.restored(found)) if (found := family.by_id(who)) else family
            )
            flow.stack.top.read_out()
        case ShowAquarium(who):
            games = yield from read_history(flow.stores)
            found = yield from aquariums(games, flow.family)
            latest = next((game.playing for game in reversed(games) if game.is_counted), "")
            owners = sorted(
                found, key=lambda each: (not found[each].gift_from(latest), not found[each].gifts)
            )
            yield from enter(AquariumScreen(services, found, who or next(iter(owners), "")))
        case _:
            yield from _record(flow, request)


def _record(flow: Flow, request: Request) -> Steps:
    services, enter = flow.services, flow.stack.enter
    if flow.stored is None or request is Go.RECORD:
        flow.stored = Stored([], [])
        yield from _read(flow)
    match request:
        case Go.RECORD:
            screen = RecordScreen(services, flow.stored)
            yield from screen.count()
            yield from enter(screen)
        case ShowStanding(standing, kind):
            yield from enter(StandingScreen(services, standing, kind))
        case Go.PAST_GAMES:
            yield from enter(PastGamesScreen(services, flow.stored))
        case Go.REMOVED:
            yield from enter(RemovedScreen(services, flow.stored))
        case RemoveGame(game):
            words = joined(*describe(game, flow.family), _thirty_days())
            yield from flow.ask_a_grown_up(
                _("Remove this game?"), words, _("Remove"), lambda: _changing(flow, flow.games.remove(game))
            )
        case Go.CLEAR_RECORD:
            count = sum(game.is_finished for game in flow.stored.games)
            words = joined(_CLEARS.of(count), _("Unfinished games are kept."), _thirty_days())
            yield from flow.ask_a_grown_up(
                _("Clear the record?"), words, _("Clear it"), lambda: _changing(flow, flow.games.clear())
            )
        case RestoreGames(removal):
            yield from _changing(flow, flow.games.restore(removal))


def _thirty_days() -> str:
    return _("This can be undone for 30 days, under Removed.")


def _read(flow: Flow) -> Steps:
    if flow.stored:
        flow.stored.games = yield from read_history(flow.stores)
        flow.stored.removals = yield from flow.games.removed.removals()


def _changing(flow: Flow, change: Steps) -> Steps:
    yield from change
    yield from _read(flow)
    flow.stack.top.read_out()


def _choose_whom_to_join(flow: Flow, person: Person) -> Steps:
    note = _("If {name} is listed twice, tap the other entry. That one's name and face are kept.").format(
        name=person.name
    )
    yield from flow.stack.enter(
        PeopleScreen(
            flow.services,
            _("Join two entries"),
            note,
            lambda family: [other for other in family.people if other.id != person.id],
            lambda into: JoinPeople(person.id, into),
        )
    )


def _remove_person(flow: Flow, who: str, joined_to: str = "") -> Steps:
    """At the last table their seat goes to whoever they were joined with, or else it is given up."""
    when = now()
    flow.stores.people.change(who, lambda person: person._replace(removed=when, joined_to=joined_to))
    was = flow.settings.seats
    seats = tuple(
        new
        for old, new in zip(was, flow.family.up_to_date(was), strict=True)
        if not old.is_person or old.guest or (flow.family.who(new) is not None)
    )
    if len(seats) < len(was) and (len(seats) < SEAT_COUNTS[0] or not any(seat.is_person for seat in seats)):
        seats = (Seat("Guest", guest=True), *seats)
    flow.stores.settings.save(replace(flow.settings, seats=flow.family.up_to_date(seats), first_seat=0))
    yield
    while not isinstance(flow.stack.top, PersonScreen):
        flow.stack.pop()
    flow.stack.pop()
