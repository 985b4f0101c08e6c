"""The family, as values. Stored games are never rewritten: `Family.who` works out whose each seat was."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._base.names import free_name
from gofish._family.settings import Settings, Speed
from gofish._rules.kinds import LITTLE_ONES, GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.seats import AVATARS, CHARACTERS, Avatar, Seat, distinct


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

    def up_to_date(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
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
            seats=distinct(replace(seat, name=shown_name(seat)) for seat in self.up_to_date(lineup.seats))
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


# What a newcomer is called until they have been asked.
_GROWN_UP = Settings().seats[0].name
# Translators: a nickname for a small child, of any gender, until a grown-up gives their name.
_CHILD = N_("Minnow")


def new_person(family: Family, settings: Settings, name: str = "", *, little: bool = False) -> Person:
    """The settings hold the defaults for new people."""
    made_up = _CHILD if little else _GROWN_UP
    stored = called = name or _free(made_up, family)
    if not name:
        called = _free(_(made_up), family)
    elif name == _GROWN_UP and _(name) != name:
        called = _free(_(name), family)
    person = Person(
        family.new_id(stored),
        called,
        _unused_avatar(family, little=little),
        tips_seen=settings.lessons_seen,
        unnamed=stored == _GROWN_UP or not name,
        former_names=(name,) if name not in ("", called) else (),
    )
    return with_usual_help(person, settings, little=little)


def with_usual_help(person: Person, settings: Settings, *, little: bool) -> Person:
    style = settings.little_style if little else settings.style
    return person._replace(little=little, helper=little, hands_on=style.hands_on, speed=style.speed)


def welcomed(family: Family, settings: Settings, tables: Iterable[Lineup]) -> Family:
    """With a person for each unknown name. Their face is that of their last table, which comes last.

    Somebody who has only ever sat down to Little ones is a little one.
    """
    seen: dict[str, list[tuple[Seat, GameKind]]] = {}
    for table in tables:
        for seat in table.seats:
            if seat.is_person and not seat.guest and family.entry_for(seat) is None:
                is_new_id = seat.person and not family.by_id(seat.person)
                seen.setdefault(seat.person if is_new_id else seat.name.casefold(), []).append(
                    (seat, table.kind)
                )
    for sittings in seen.values():
        seat, names = sittings[-1][0], tuple(dict.fromkeys(seat.name for seat, _kind in sittings))
        if family.entry_for(seat):
            continue
        own = [seat for seat, kind in sittings if kind is not LITTLE_ONES]
        # An id means that this version dealt it, and so the seat itself says whether they are little.
        person = new_person(family, settings, seat.name, little=seat.little or not (own or seat.person))
        if seat.person and not family.by_id(seat.person):
            person = person._replace(id=seat.person, former_names=tuple(n for n in names if n != seat.name))
        family = family.put(
            person._replace(avatar=seat.avatar, helper=own[-1].helper if own else person.helper)
        )
    return family


def _free(name: str, family: Family) -> str:
    return free_name(name, (person.name for person in family.people))


def _unused_avatar(family: Family, *, little: bool) -> Avatar:
    """The least used."""
    used = [person.avatar for person in family.people]
    order = (Avatar.DUCK, Avatar.FROG, *AVATARS) if little else AVATARS
    return min(order, key=used.count)
