"""Carries out the commands that change the family's settings, people, decks and past games."""

from collections.abc import Sequence
from typing import Any, assert_never

from gofish._base.jobs import Job
from gofish._controller.commands import (
    AddPerson,
    AllowOnPhones,
    ChangePerson,
    ChangeSettings,
    HearWords,
    HouseholdCommand,
    RemoveDeck,
    RemoveGame,
    RemovePerson,
    Restore,
    SaveDeck,
    SetAid,
    SetPace,
    Tidy,
)
from gofish._controller.help import Help
from gofish._family.people import Family, Person
from gofish._family.settings import Speed
from gofish._rules import deals
from gofish._rules.deck import Deck
from gofish._rules.options import SEAT_COUNTS
from gofish._rules.seats import GUEST, Seat, distinct
from gofish._storage.stores import Stores
from gofish._text.voice import Tip

_SLOWEST_FIRST = list(Speed)


class Housekeeper:
    def __init__(self, stores: Stores) -> None:
        self._stores, self._home = stores, stores.household

    def do(self, command: HouseholdCommand) -> Job[None] | None:
        """Carry out the command. One that may move many games is slow, so it is returned as a job."""
        stores = self._stores
        match command:
            case ChangeSettings(settings):
                stores.settings.save(settings)
            case AddPerson(person):
                stores.people.update(lambda family: family.added(person))
            case ChangePerson(before, after):
                self._change_person(before, after)
            case RemovePerson(who, joined_to):
                self._remove_person(who, joined_to)
            case SaveDeck(changed, was, files):
                stores.decks.save(changed, was, files)
            case AllowOnPhones(deck, is_allowed):
                stores.decks.allow_on_phones(deck, is_allowed)
            case RemoveDeck(deck):
                stores.decks.remove(deck, deals.now())
            case RemoveGame(game):
                return stores.games.remove(game)
            case Restore(what):
                if isinstance(what, Person):
                    self._change_person(what, self._home.family.restored(what))
                elif isinstance(what, Deck):
                    stores.decks.restore(what)
                else:
                    return stores.games.restore(what)
            case Tidy.CLEAR_THE_RECORD:
                return stores.games.clear()
            case Tidy.EMPTY_THE_BIN:
                return self._empty_the_bin()
            case HearWords(sides):
                self._home.heard = sides
            case _:
                assert_never(command)
        return None

    def change_help(self, table: Help, command: SetPace | SetAid) -> None:
        match command:
            case SetPace(speed) if table.uses_own_style:
                self._stores.settings.change_style(table.kind, speed=speed)
            case SetPace(speed, int(person)):
                self._set_help(table, person, speed=speed)
            case SetPace(speed):
                # A table goes at its slowest person's pace, so the slowest people get the new pace, as does
                # anybody who is slower than it. The others keep their own.
                changing = {table.speed, *_SLOWEST_FIRST[: _SLOWEST_FIRST.index(speed)]}
                for person in [each for each in table.people if table.person(each).speed in changing]:
                    self._set_help(table, person, speed=speed)
            case SetAid(person, aid, is_on):
                self._set_help(table, person, **{aid.name.lower(): is_on})

    def mark_tips(self, table: Help, tips: Sequence[Tip], only: int | None = None) -> None:
        """Record that the person `only`, or with None everybody at the table, has seen the tips."""
        for person in table.people if only is None else [only]:
            seen = dict.fromkeys([*table.person(person).tips_seen, *map(table.kind.tip_key, tips)])
            self._set_help(table, person, tips_seen=tuple(seen))

    def forget_tips(self, table: Help) -> None:
        for person in table.people:
            self._set_help(table, person, tips_seen=())

    def _set_help(self, table: Help, number: int, **changes: Any) -> None:
        person = table.person(number)
        if number in table.guests:
            self._home.guests = self._home.guests | {table.guests[number]: person._replace(**changes)}
        elif person._replace(**changes) != person:
            self._stores.people.change(person.id, lambda person: person._replace(**changes))

    def _change_person(self, before: Person, after: Person) -> None:
        changes = {name: value for name, value in after._asdict().items() if value != getattr(before, name)}
        if after.avatar not in self._home.family.faces_for(before):
            del changes["avatar"]
        self._stores.people.change(before.id, lambda person: person._replace(**changes))
        self._home.seats = self._home.family.up_to_date(self._home.seats)
        self._stores.settings.change(seats=self._home.family.up_to_date(self._home.settings.seats))

    def _remove_person(self, who: str, joined_to: str) -> None:
        """The removed person's seat in the last lineup goes to `joined_to`, or else is dropped."""
        when, was = deals.now(), self._home.settings.seats
        self._stores.people.change(who, lambda person: person._replace(removed=when, joined_to=joined_to))
        if gone := self._home.family.by_id(who):
            self._stores.people.change(joined_to, lambda kept: kept._replace(tank=kept.tank or gone.tank))
        seats = self._still_here(was)
        if len(seats) < len(was) and (
            len(seats) < SEAT_COUNTS[0] or not any(seat.is_person for seat in seats)
        ):
            seats = distinct((Seat(GUEST, guest=True), *seats))
        self._home.seats = seats if self._home.seats == was else self._still_here(self._home.seats)
        self._stores.settings.change(seats=seats, first_seat=0)

    def _still_here(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        family = self._home.family
        pairs = zip(seats, family.up_to_date(seats), strict=True)
        return tuple(new for old, new in pairs if not old.is_person or old.guest or family.who(new))

    def _empty_the_bin(self) -> Job[None]:
        yield from self._stores.games.empty_bin()
        self._stores.people.update(Family.with_bin_emptied)
        self._stores.decks.empty_bin()
