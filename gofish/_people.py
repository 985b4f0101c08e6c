"""The family, as values. Stored games are never rewritten: `Family.who` works out whose each seat was."""

from dataclasses import replace
from typing import NamedTuple

from gofish._language import _
from gofish._names import free_name
from gofish._rules.cast import CHARACTERS
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Avatar, Seat, distinct
from gofish._settings import Speed


class Person(NamedTuple):
    id: str  # their first name in lower case, numbered if somebody had it before; empty for a guest
    name: str
    avatar: Avatar
    little: bool = False
    helper: bool = False
    hands_on: bool = False
    speed: Speed = Speed.NORMAL
    tips_seen: tuple[str, ...] = ()
    unnamed: bool = False  # the game made their name up, and has yet to ask for the real one
    former_names: tuple[str, ...] = ()
    removed: str = ""  # when, in ISO 8601. They stay listed, or their games would bring them back
    joined_to: str = ""  # the id of whoever now has a removed entry's games

    def has_been_called(self, name: str) -> bool:
        return name.casefold() in (called.casefold() for called in (self.name, *self.former_names))

    def renamed(self, name: str) -> "Person":
        former = tuple(dict.fromkeys((*self.former_names, self.name)))
        return self._replace(
            name=name, former_names=tuple(old for old in former if old != name), unnamed=False
        )

    @property
    def seat(self) -> Seat:
        return Seat(self.name, None, self.avatar, self.helper, person=self.id, little=self.little)


def shown_name(seat: Seat) -> str:
    character = CHARACTERS.get(seat.avatar)
    return (
        _("Guest") if seat.guest else _(seat.name) if character and character.name == seat.name else seat.name
    )


class Family(NamedTuple):
    entries: tuple[Person, ...] = ()  # in the order added, the removed too
    has_read_history: bool = False  # every name in the past games has been made a person

    @property
    def people(self) -> list[Person]:
        return [person for person in self.entries if not person.removed]

    def by_id(self, wanted: str) -> Person | None:
        return next((person for person in self.entries if person.id == wanted), None)

    def called(self, name: str) -> Person | None:
        return next((person for person in self.people if person.name.casefold() == name.casefold()), None)

    def entry_for(self, seat: Seat) -> Person | None:
        """A seat with no id, or whose name was edited in its file, goes by that name."""
        if not seat.is_person or seat.guest:
            return None
        for person in (self.by_id(seat.person), self.by_id(seat.name.casefold()), *self.entries):
            if person and person.has_been_called(seat.name):
                return person
        return None

    def who(self, seat: Seat) -> Person | None:
        """None for a computer, a guest, or somebody unknown or removed."""
        person = self.entry_for(seat)
        for _step in self.entries:  # bounded, as an edited file could join two entries to each other
            if person and person.joined_to:
                person = self.by_id(person.joined_to)
        return None if person is None or person.removed else person

    def dress(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats with each person's name, face and help as they are now."""
        dressed: list[Seat] = []
        for seat in seats:
            person = self.who(seat)
            if person and any(other.person == person.id for other in dressed):
                seat = replace(seat, guest=True, person="")  # two entries at one table have been joined
            elif person:
                seat = replace(person.seat, phone=seat.phone)
            dressed.append(seat)
        return distinct(dressed)

    def shown(self, lineup: Lineup) -> Lineup:
        """For a screen: dressed, and with the guests and the cast named in the player's language."""
        return lineup._replace(
            seats=distinct(replace(seat, name=shown_name(seat)) for seat in self.dress(lineup.seats))
        )

    def new_id(self, name: str) -> str:
        taken = {person.id for person in self.entries}
        ids = (name.casefold() + (f"#{number}" if number > 1 else "") for number in range(1, len(taken) + 2))
        return next(candidate for candidate in ids if candidate not in taken)

    def put(self, person: Person) -> "Family":
        """With this person added, or in place of the entry that has their id."""
        if self.by_id(person.id) is None:
            return self._replace(entries=(*self.entries, person))
        return self._replace(entries=tuple(person if old.id == person.id else old for old in self.entries))

    def restored(self, person: Person) -> Person:
        name = free_name(person.name, (other.name for other in self.people))
        return (person if name == person.name else person.renamed(name))._replace(removed="", joined_to="")
