"""The family, as values. Stored games are never rewritten: `Family.who` works out whose each seat was."""

import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from gofish._base.language import N_, _
from gofish._base.names import free_name, free_names
from gofish._family.settings import Settings, Speed, next_lineup, table_of, third_seat
from gofish._rules.deck import SEA, Deck, OwnDeck
from gofish._rules.kinds import LITTLE_ONES, GameKind
from gofish._rules.lineup import Lineup
from gofish._rules.seats import AVATARS, CHARACTERS, GUEST, TEAM, Avatar, Seat, distinct
from gofish._text.decks import shipped_decks


class Person(NamedTuple):
    id: str  # never changes, and alone decides whose a seat is. Empty for a guest
    name: str
    avatar: Avatar
    little: bool = False
    helper: bool = False
    speed: Speed = Speed.NORMAL
    tips_seen: tuple[str, ...] = ()
    unnamed: bool = False  # the game made their name up, and has yet to ask for the real one
    former_names: tuple[str, ...] = ()
    removed: str = ""  # when, in ISO 8601. They stay listed, or their games would bring them back
    joined_to: str = ""  # the id of whoever now has a removed entry's games
    for_good: bool = False  # the bin has been emptied since they were removed
    by_ear: bool = False  # a word that they are asked for is only spoken
    tank: tuple[tuple[str, int, int], ...] = ()  # where they have put things, in thousandths across and down

    def renamed(self, name: str) -> "Person":
        former = tuple(dict.fromkeys((*self.former_names, self.name)))
        return self._replace(
            name=name, former_names=tuple(old for old in former if old != name), unnamed=False
        )

    @property
    def seat(self) -> Seat:
        return Seat(self.name, None, self.avatar, self.helper, person=self.id, little=self.little)


def shown_name(seat: Seat) -> str:
    """The cast, the team and nameless guests are named in the player's language."""
    if seat.team:
        return _(TEAM)
    if seat.guest:
        return seat.name if seat.is_visitor else _("Guest")
    character = CHARACTERS.get(seat.avatar)
    return _(seat.name) if character and character.name == seat.name else seat.name


def new_id(name: str) -> str:
    """The random part keeps two windows, or two synced computers, from making the same id."""
    return f"{name.casefold()}#{os.urandom(6).hex()}"


@dataclass(frozen=True)
class Family:
    """Everybody who has been added."""

    entries: tuple[Person, ...] = ()  # in the order added, the removed too
    has_read_history: bool = False  # every name in the past games has been made a person

    @cached_property
    def people(self) -> list[Person]:
        return [person for person in self.entries if not person.removed]

    @property
    def in_the_bin(self) -> list[Person]:
        return [person for person in self.entries if person.removed and not person.for_good]

    def by_id(self, wanted: str) -> Person | None:
        return self._by_id.get(wanted)

    def called(self, name: str) -> Person | None:
        return self._by_name.get(name.casefold())

    def entry_for(self, seat: Seat) -> Person | None:
        """A seat's id decides. A seat from before there were ids goes to whoever first had its name."""
        if not seat.is_person or seat.guest or seat.team:
            return None
        if seat.person:
            return self.by_id(seat.person)
        return self.by_id(seat.name.casefold()) or self._by_any_name.get(seat.name.casefold())

    def who(self, seat: Seat) -> Person | None:
        """None for a computer, a guest, or somebody unknown or removed."""
        person, passed = self.entry_for(seat), set()
        # An edited file could join two entries to each other.
        while person and person.joined_to and person.id not in passed:
            passed.add(person.id)
            person = self.by_id(person.joined_to)
        return None if person is None or person.removed else person

    def up_to_date(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats with each person's name, face and help as they are now."""
        current: list[Seat] = []
        for seat in seats:
            person = self.who(seat)
            if person and any(other.person == person.id for other in current):
                seat = replace(seat, name=GUEST, guest=True, person="")  # two entries here have been joined
            elif person:
                seat = replace(person.seat, phone=seat.phone)
            elif seat.team:
                team = self.up_to_date(seat.team)
                seat = replace(seat, team=team, avatar=team[0].avatar)
            current.append(seat)
        return distinct(current)

    def shown(self, lineup: Lineup) -> Lineup:
        """For a screen: up to date, and named in the player's language."""

        def named(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
            return distinct(
                replace(seat, name=shown_name(seat), team=seat.team and named(seat.team)) for seat in seats
            )

        return lineup._replace(seats=named(self.up_to_date(lineup.seats)))

    def faces_for(self, person: Person) -> list[Avatar]:
        """The voice calls people by face. One is shared only once all are taken, and a child's never."""
        others = [other for other in self.people if other.id != person.id]
        if len({other.avatar for other in self.people}) == len(AVATARS):
            others = [other for other in others if other.little]
        taken = {other.avatar for other in others} - {person.avatar}
        return [avatar for avatar in AVATARS if avatar not in taken]

    def spare_face(self, seats: Iterable[Seat] = (), *, little: bool = False) -> Avatar:
        """For a newcomer or a guest: the one that is least anybody's."""
        used = Counter(person.avatar for person in self.people)
        childrens = {person.avatar for person in self.people if person.little}
        seated = {seat.avatar for seat in seats}
        order = (Avatar.DUCK, Avatar.FROG, *AVATARS) if little else AVATARS
        return min(order, key=lambda avatar: (avatar in seated, avatar in childrens, used[avatar]))

    def added(self, *newcomers: Person) -> "Family":
        """A newcomer whose name is taken gets a number after it. One whose id is here already is left out."""
        new = {person.id: person for person in newcomers if person.id not in self._by_id}
        present = [person for person in new.values() if not person.removed]
        for person, name in zip(
            present, free_names((each.name for each in present), self._by_name), strict=True
        ):
            if name != person.name:
                new[person.id] = person.renamed(name)._replace(unnamed=person.unnamed)
        return replace(self, entries=(*self.entries, *new.values()))

    def put(self, person: Person) -> "Family":
        """With this person added, or in place of the entry that has their id."""
        if self.by_id(person.id) is None:
            return self.added(person)
        return replace(self, entries=tuple(person if old.id == person.id else old for old in self.entries))

    def restored(self, person: Person) -> Person:
        name = free_name(person.name, (other.name for other in self.people))
        return (person if name == person.name else person.renamed(name))._replace(removed="", joined_to="")

    def with_bin_emptied(self) -> "Family":
        return replace(
            self, entries=tuple(each._replace(for_good=bool(each.removed)) for each in self.entries)
        )

    @cached_property
    def _by_id(self) -> dict[str, Person]:
        return {person.id: person for person in self.entries}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {person.name.casefold(): person for person in reversed(self.people)}

    @cached_property
    def _by_any_name(self) -> dict[str, Person]:
        return {
            name.casefold(): person
            for person in reversed(self.entries)
            for name in (person.name, *person.former_names)
        }


@dataclass
class Household:
    """What every screen may know of the family, as it is now. Only the stores and the controller set it."""

    settings: Settings = field(default_factory=Settings)
    family: Family = field(default_factory=Family)
    seats: tuple[Seat, ...] = ()  # chosen for the next game. The settings get them once they can be dealt
    phones_here: frozenset[int] = frozenset()  # the people whose phones are connected, by number
    guests: dict[str, Person] = field(default_factory=dict)  # their pace and help, by name, until the title
    heard: frozenset[tuple[str, int]] = frozenset()  # the sides that the voice can say, in the game in play
    own_decks: tuple[OwnDeck, ...] = ()  # the latest first, the removed too
    deck_given: Deck | None = None  # on the command line, which lasts until another is chosen
    decks_folder: Path = field(default_factory=Path)

    @property
    def decks(self) -> list[Deck]:
        return [*(own.deck for own in self.own_decks if not own.removed), *shipped_decks()]

    def deck(self, key: str) -> Deck | None:
        return next((deck for deck in self.decks if deck.key == key and deck.is_playable), None)

    def deck_for(self, kind: GameKind) -> Deck:
        """The one that the next game of that kind would have."""
        return self.deck_given or self.deck(self.settings.style_for(kind).deck) or SEA

    @property
    def next_lineup(self) -> Lineup:
        lineup = next_lineup(self.settings)._replace(deck=self.deck_for(self.settings.game))
        return lineup._replace(rules=lineup.rules_under(self.settings.rules))

    def own_deck(self, key: str) -> OwnDeck | None:
        return next((own for own in self.own_decks if own.deck.key == key), None)

    def file_of(self, deck: Deck, name: str) -> Path:
        return self.decks_folder / deck.key / name


# What a newcomer is called until they have been asked.
_GROWN_UP = Settings().seats[0].name
# Translators: a nickname for a small child, of any gender, until a grown-up gives their name.
_CHILD = N_("Minnow")


def new_person(family: Family, settings: Settings, name: str = "", *, little: bool = False) -> Person:
    """With no name given, one is made up. The settings hold the defaults for new people."""
    made_up = _CHILD if little else _GROWN_UP
    called = name or free_name(_(made_up), (person.name for person in family.people))
    avatar = family.spare_face(little=little)
    person = Person(
        new_id(name or made_up), called, avatar, tips_seen=settings.lessons_seen, unnamed=not name
    )
    return with_usual_help(person, settings, little=little)


def with_usual_help(person: Person, settings: Settings, *, little: bool) -> Person:
    style = settings.little_style if little else settings.style
    return person._replace(little=little, helper=little, speed=style.speed)


def welcomed(family: Family, settings: Settings, tables: Iterable[Lineup]) -> Family:
    """With a person for each unknown id, and for each unknown name in a seat that has no id."""
    seen: dict[str, list[tuple[Seat, GameKind]]] = {}
    for table in tables:
        for seat in table.everybody.values():
            if not seat.guest and family.entry_for(seat) is None:
                # A name alone always gives the same id, so two windows that read one game make one person.
                seen.setdefault(seat.person or seat.name.casefold(), []).append((seat, table.kind))
    return family.added(*(_person_from(who, sittings, settings) for who, sittings in seen.items()))


def _person_from(who: str, sittings: list[tuple[Seat, GameKind]], settings: Settings) -> Person:
    """Their name and face are those of their last seat."""
    last = sittings[-1][0]
    name = _(last.name) if last.name == _GROWN_UP else last.name
    former = tuple(dict.fromkeys(seat.name for seat, _kind in sittings if seat.name != name))
    person = Person(who, name, last.avatar, tips_seen=settings.lessons_seen, former_names=former)
    # A seat with an id says whether it is a little one's. Without one, playing only Little ones says so.
    own = [seat for seat, kind in sittings if kind is not LITTLE_ONES]
    person = with_usual_help(person, settings, little=last.little or not (own or last.person))
    return person._replace(unnamed=last.name == _GROWN_UP, helper=own[-1].helper if own else person.helper)


def set_up_note(household: Household) -> str:
    """What there is to say about the seats that have been chosen, if anything."""
    settings = household.settings
    if third := third_seat(household.seats, settings):
        return f"{shown_name(third)}: {why_a_third_sits()}"
    if len(table_of(household.seats, settings)) < 2:
        return _("A game needs two players. Tap a face to give it a seat.")
    if settings.game.evens_out:
        return _(settings.game.summary)
    return _("All the people share one hand, and take turns to ask.") if settings.together else ""


def why_a_third_sits() -> str:
    return _("With two, the first to ask takes it all. So I'll play too!")


def chosen_seats(household: Household) -> tuple[Seat, ...]:
    """The seats for the next game, as a screen shows them."""
    settings = household.settings
    seats = (*household.seats, *filter(None, [third_seat(household.seats, settings)]))
    return household.family.shown(Lineup(settings.game, settings.rules, settings.game.seats(seats))).seats
