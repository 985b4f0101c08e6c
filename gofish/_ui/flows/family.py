"""People, their record and their past games. Whatever removes or joins goes through the grown-ups' step."""

from typing import Literal, Never, assert_never

from gofish._base.language import N_, Plural, _
from gofish._controller.commands import RemoveGame, RemovePerson, Restore, Tidy
from gofish._controller.record import read_history
from gofish._controller.review import moments, review_steps
from gofish._controller.viewer import story_for
from gofish._family.people import Family, Person, new_person
from gofish._family.standings import Standing
from gofish._rules import deals
from gofish._rules.deck import Deck
from gofish._rules.saved_game import SavedGame
from gofish._rules.seats import Seat
from gofish._rules.summary import Removal, Summary
from gofish._text.phrases import joined
from gofish._ui.navigator import Flow, Navigator
from gofish._ui.screens.aquarium import AquariumScreen, ToTheMap
from gofish._ui.screens.map import MapScreen
from gofish._ui.screens.moment import MomentScreen
from gofish._ui.screens.past_games import PastGamesScreen, describe
from gofish._ui.screens.people import PeopleScreen
from gofish._ui.screens.person import PersonScreen
from gofish._ui.screens.progress import WordsWonScreen
from gofish._ui.screens.record import RecordScreen
from gofish._ui.screens.removed import RemovedScreen
from gofish._ui.screens.replay import ReplayScreen
from gofish._ui.screens.standing import StandingScreen

_CLEARS = Plural(
    "This removes {count} finished game, and with it everybody's figures.",
    "This removes {count} finished games, and with them everybody's figures.",
)
_CAN_BE_UNDONE = N_("This can be undone, under Removed.")


def people(nav: Navigator) -> Flow[None]:
    yield from nav.controller.record.background  # everybody from an older folder must be known first
    others: list[Literal["new", "removed"]] = []
    screen = PeopleScreen(
        nav.services, _("People"), _("Tap a face to change it."), lambda family: family.people, others
    )
    while True:
        others[:] = ["new", "removed"] if _has_removed(nav) else ["new"]
        if not (choice := (yield from nav.ask(screen))):
            return
        yield from removed(nav) if choice == "removed" else person(nav, choice)


def person(nav: Navigator, who: Person | Literal["new"]) -> Flow[None]:
    blank = new_person(nav.family, nav.controller.settings)._replace(id="", name="", unnamed=False)
    screen = PersonScreen(nav.services, blank if who == "new" else who)
    while choice := (yield from nav.ask(screen)):
        if (yield from (_join if choice == "join" else _remove)(nav, screen.person)):
            return


def aquarium(nav: Navigator, who: str = "") -> Flow[None]:
    """That person's, or else that of whoever played last."""
    all_of_them = yield from nav.controller.record.aquariums()
    found = all_of_them.by_id
    owners = sorted(
        found, key=lambda each: (not found[each].gift_from(all_of_them.latest), not found[each].gifts)
    )
    words = yield from nav.controller.record.words_won()
    is_little = nav.controller.non_readers.everybody
    screen = AquariumScreen(nav.services, found, who or next(iter(owners), ""), is_little, words)
    while choice := (yield from nav.ask(screen)):
        if isinstance(choice, ToTheMap):
            at_the_table = [seat for seat in nav.controller.crew if seat.person == choice.sailor.person]
            yield from voyage(nav, (*at_the_table, choice.sailor)[:1], shown=choice.star)
        else:
            yield from nav.ask(WordsWonScreen(nav.services, words[choice.id]))


def voyage(nav: Navigator, crew: tuple[Seat, ...], *, shown: str = "", came_from: str = "") -> Flow[None]:
    stars_of = (yield from nav.controller.record.aquariums()).stars_of
    screen = MapScreen(
        nav.services, crew, stars_of, shown, came_from, is_locked=nav.controller.non_readers.everybody
    )
    if choice := (yield from nav.ask(screen)):
        yield from nav.carry_out(choice)


def record(nav: Navigator) -> Flow[None]:
    yield from nav.controller.record.background
    screen = RecordScreen(nav.services, (yield from read_history(nav.stores)))
    yield from screen.count()
    while choice := (yield from nav.ask(screen)):
        match choice:
            case "past games":
                screen.games = yield from _past_games(nav, screen.games)
            case Standing() if choice.person.little:
                yield from aquarium(nav, choice.person.id)
            case Standing():
                yield from nav.ask(StandingScreen(nav.services, choice, screen.kind))
            case _:
                assert_never(choice)


def review(nav: Navigator, saved: SavedGame) -> Flow[None]:
    yield None
    if nav.stores.games.is_being_played(saved):
        words = _("A review shows every hand, so finish the game that has these cards first.")
        yield from nav.tell(_("This deal is being played"), words)
        return
    lineup = nav.family.shown(saved.lineup)
    story = story_for(lineup)._replace(you=None)
    steps = []
    for step in review_steps(lineup, saved.moves(), story, for_moments=True):
        steps.append(step)
        yield None
    missed = moments(steps)
    for number in missed:
        moment = MomentScreen(nav.services, lineup, steps[: number + 1], is_last=number == missed[-1])
        if (goes_on := (yield from nav.ask(moment))) is None:
            return
        if not goes_on:
            break
    screen = ReplayScreen(nav.services, lineup, steps, review_steps(lineup, saved.moves(), story))
    if not missed and any(step.is_marked and step.asker in lineup.people for step in steps):
        yield from nav.show(screen)
        yield from nav.tell(
            _("Well played!"), _("No sure hit that mattered was missed. Here is the whole game.")
        )
    choice = yield from nav.ask(screen)
    if choice == 0:
        nav.controller.deal(deals.same_deal(saved))
    elif choice:
        nav.controller.open(deals.again_from(saved, choice))


def _past_games(nav: Navigator, games: list[Summary]) -> Flow[list[Summary]]:
    """Gives the games as they are afterwards."""
    screen, store = PastGamesScreen(nav.services, games, has_removed=_has_removed(nav)), nav.stores.games
    while choice := (yield from nav.ask(screen)):
        match choice:
            case Summary():
                if saved := store.history.open(choice.files[0]):
                    yield from review(nav, saved)
                continue
            case RemoveGame(game):
                words = joined(*describe(game, nav.family), _(_CAN_BE_UNDONE))
                if (yield from nav.ask_a_grown_up(_("Remove this game?"), words, _("Remove"))):
                    yield from nav.carry_out(choice)
            case "clear":
                count = sum(game.is_finished for game in screen.games)
                words = joined(_CLEARS.of(count), _("Unfinished games are kept."), _(_CAN_BE_UNDONE))
                if (yield from nav.ask_a_grown_up(_("Clear the record?"), words, _("Clear it"))):
                    yield from nav.carry_out(Tidy.CLEAR_THE_RECORD)
            case "removed":
                yield from removed(nav)
            case _:
                assert_never(choice)
        screen.games, screen.has_removed = (yield from read_history(nav.stores)), _has_removed(nav)
    return screen.games


def _has_removed(nav: Navigator) -> bool:
    decks = nav.stores.household.own_decks
    return (
        bool(nav.family.in_the_bin) or any(own.removed for own in decks) or not nav.stores.games.bin.is_empty
    )


def removed(nav: Navigator) -> Flow[None]:
    store = nav.stores.games
    screen = RemovedScreen(nav.services, (yield from store.bin.removals()))
    while choice := (yield from nav.ask(screen)):
        match choice:
            case Person() | Deck() | Removal():
                yield from nav.carry_out(Restore(choice))
            case "empty":
                words = _("Nothing that is listed here can be brought back afterwards.")
                if (yield from nav.ask_a_grown_up(_("Empty the bin?"), words, _("Empty it"))):
                    yield from nav.carry_out(Tidy.EMPTY_THE_BIN)
            case _:
                assert_never(choice)
        screen.removals = yield from store.bin.removals()
        if screen is nav.top:
            screen.read_out()


def _remove(nav: Navigator, person: Person) -> Flow[bool]:
    words = joined(
        _("They leave the record. Their games stay, so nobody else's figures change."), _(_CAN_BE_UNDONE)
    )
    if agreed := (
        yield from nav.ask_a_grown_up(_("Remove {name}?").format(name=person.name), words, _("Remove"))
    ):
        nav.controller.send(RemovePerson(person.id))
    return agreed


def _join(nav: Navigator, person: Person) -> Flow[bool]:
    def others(family: Family) -> list[Person]:
        return [other for other in family.people if other.id != person.id]

    note = _("Tap the entry to keep. It gets all of {name}'s games.")
    screen: PeopleScreen[Never] = PeopleScreen(
        nav.services, _("Listed twice"), note.format(name=person.name), others
    )
    while kept := (yield from nav.ask(screen)):
        names = {"name": person.name, "other": kept.name}
        words = joined(_("All of {name}'s games become {other}'s.").format(**names), _(_CAN_BE_UNDONE))
        if (
            yield from nav.ask_a_grown_up(
                _("Are {name} and {other} one person?").format(**names), words, _("Make them one")
            )
        ):
            nav.controller.send(RemovePerson(person.id, kept.id))
            return True
    return False
