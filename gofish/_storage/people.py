"""The people's store, and its format."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gofish._base.language import _
from gofish._base.names import clean_name
from gofish._family.people import Family, Household, Person
from gofish._family.settings import Speed
from gofish._rules.seats import AVATARS
from gofish._storage.folder import Folder, is_there
from gofish._storage.reading import (
    BadFile,
    ValueReader,
    a_switch,
    as_text,
    check_format,
    needed,
    one_of,
    read_object,
    some_names,
    some_text,
)
from gofish._storage.settings import speed_with

FORMAT = 1
MOST_PEOPLE = 10_000
_MOST_THINGS = 200
Change = Callable[[Family], Family]


class PeopleStore:
    def __init__(self, folder: Folder, household: Household) -> None:
        self._folder, self._path, self._household = folder, folder.path / "people.json", household
        self._unsaved: list[Change] = []
        self._saved = Family()
        self._other_keys: dict[str, Any] = {}
        self._faults: list[str] = []  # in the file as it was last read
        self._read()
        household.family = self._saved

    @property
    def now(self) -> Family:
        return self._household.family

    def update(self, change: Change) -> None:
        """The change is made to the file as it is now, under a lock, so another copy's changes stay."""
        self._unsaved.append(change)
        self.try_again()

    def change(self, person_id: str, change: Callable[[Person], Person]) -> None:
        self.update(
            lambda family: family.put(change(person)) if (person := family.by_id(person_id)) else family
        )

    def try_again(self) -> None:
        with self._folder.exclusive():
            self._read()
            family = self._saved
            for unsaved in self._unsaved:
                family = unsaved(family)
            self._household.family = family
            with self._folder.saving():
                if self._faults:
                    self._keep_the_faulty_file()
                if family != self._saved or (family.entries and not is_there(self._path)):
                    self._folder.write(self._path, as_text(self._other_keys | _as_json(family)))
                self._saved, self._unsaved = family, []

    def _read(self) -> None:
        self._faults = []
        if found := self._folder.read(self._path, _read):
            self._saved, self._other_keys, self._faults = found

    def _keep_the_faulty_file(self) -> None:
        """The mended file is written in its place, so that the player is told only once."""
        notice = _("Part of {path} cannot be used, and is left out ({faults}).")
        fault = notice.format(path=self._path, faults="; ".join(self._faults[:3]))
        self._folder.mend(self._path, as_text(self._other_keys | _as_json(self._saved)), fault)


def _as_json(family: Family) -> dict[str, Any]:
    people = [person._asdict() for person in family.entries]
    return {"format": FORMAT, "has_read_history": family.has_read_history, "people": people}


def _read(path: Path) -> tuple[Family, dict[str, Any], list[str]]:
    """The family, the file's raw JSON, and a message for each entry or value that could not be used."""
    check_format(data := read_object(path), FORMAT)
    stored = needed(data, "people")
    if not isinstance(stored, list):
        raise BadFile(_('"people" must be a list'))
    if len(stored) > MOST_PEOPLE:
        raise BadFile(_("it lists more than {count} people").format(count=MOST_PEOPLE))
    people: dict[str, Person] = {}
    faults: list[str] = []
    for number, entry in enumerate(stored):
        if person := _person(entry if isinstance(entry, dict) else {}, number, faults):
            # An entry that was copied by hand has its original's id, and one that was typed in has none.
            who = person.id or person.name.casefold()
            while who in people:
                who += f"#{number}"
            people[who] = person._replace(id=who)
    # If an entry was unusable, read the history again: its person can be rebuilt from their games.
    has_read_history = data.get("has_read_history") is True and len(people) == len(stored)
    return Family(has_read_history=has_read_history).added(*people.values()), data, faults


def _person(entry: dict[str, Any], number: int, faults: list[str]) -> Person | None:
    """A bad value takes its default.

    An entry with an id is kept even if its name is bad, since another's `joined_to` may refer to it.
    """
    values: dict[str, Any] = {"id": "", "name": "", "avatar": AVATARS[0]}
    for key in filter(entry.__contains__, Person._fields):
        try:
            values[key] = _READERS.get(key, a_switch)(key, entry[key])
        except ValueError as error:
            faults.append(_("person {number}: {fault}").format(number=number, fault=error))
    person = Person(**values)
    person = person._replace(speed=speed_with(entry, person.speed))
    if not (name := clean_name(person.name)):
        faults.append(_('person {number} needs a "name" that is text').format(number=number))
        name = clean_name(person.former_names[-1] if person.former_names else person.id.split("#")[0].title())
    return person._replace(name=name, joined_to=person.removed and person.joined_to) if name else None


def _places(key: str, value: Any) -> tuple[tuple[str, int, int], ...]:
    match value:
        case [*places] if len(places) <= _MOST_THINGS and all(map(_is_a_place, places)):
            return tuple(map(tuple, places))
    raise ValueError(_('"{key}" must list things and their places').format(key=key))


def _is_a_place(place: object) -> bool:
    match place:
        case [str(thing), int(across), int(down)]:
            return thing.isprintable() and 0 <= across <= 1000 and 0 <= down <= 1000
    return False


_READERS: dict[str, ValueReader] = {
    **dict.fromkeys(("id", "name", "removed", "joined_to"), some_text),
    **dict.fromkeys(("tips_seen", "former_names"), some_names),
    "tank": _places,
    "avatar": one_of(AVATARS),
    "speed": one_of(tuple(Speed)),
}
