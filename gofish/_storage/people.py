"""The people's store, and its format."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gofish._base.language import _
from gofish._base.names import clean_name, free_name
from gofish._family.people import Family, Person
from gofish._family.settings import Speed
from gofish._rules.seats import AVATARS, Avatar
from gofish._storage.folder import Folder, is_there
from gofish._storage.reading import BadFile, as_text, check_format, keyword, needed, read_object

FORMAT = 1
Change = Callable[[Family], Family]


class PeopleStore:
    def __init__(self, folder: Folder) -> None:
        self._folder, self._path = folder, folder.path / "people.json"
        self._unsaved: list[Change] = []
        self._saved = self.now = Family()
        self._other_keys: dict[str, Any] = {}
        self.try_again()

    def update(self, change: Change) -> None:
        """The change is made to the file as it is now, under a lock, so another copy's changes stay."""
        self._unsaved.append(change)
        self.try_again()

    def try_again(self) -> None:
        with self._folder.exclusive():
            self._read()
            self.now = self._saved
            for unsaved in self._unsaved:
                self.now = unsaved(self.now)
            with self._folder.saving():
                if self.now != self._saved or (self.now.entries and not is_there(self._path)):
                    self._folder.write(self._path, as_text(self._other_keys | _as_json(self.now)))
                self._saved, self._unsaved = self.now, []

    def change(self, person_id: str, change: Callable[[Person], Person]) -> None:
        self.update(
            lambda family: family.put(change(person)) if (person := family.by_id(person_id)) else family
        )

    def _read(self) -> None:
        self._saved, self._other_keys = self._folder.read(self._path, _read) or (
            self._saved,
            self._other_keys,
        )


def _read(path: Path) -> tuple[Family, dict[str, Any]]:
    data = read_object(path, limited=False)
    return _parse(data), data


def _as_json(family: Family) -> dict[str, Any]:
    people = [person._asdict() for person in family.entries]
    return {"format": FORMAT, "has_read_history": family.has_read_history, "people": people}


def _parse(data: dict[str, Any]) -> Family:
    check_format(data, FORMAT)
    stored = needed(data, "people")
    if not isinstance(stored, list):
        raise BadFile(_('"people" must be a list'))
    family = Family(has_read_history=data.get("has_read_history") is True)
    for number, entry in enumerate(stored):
        if not isinstance(entry, dict) or not (name := clean_name(_text(entry.get("name")))):
            raise BadFile(_('person {number} needs a "name" that is text').format(number=number))
        family = family.put(_person(entry, name, family))
    return family


def _person(entry: dict[str, Any], name: str, earlier: Family) -> Person:
    """Only the name is needed. Anything else that is missing or bad takes its default."""
    given, avatar, speed = _text(entry.get("id")), keyword(entry.get("avatar")), keyword(entry.get("speed"))
    removed, former = _text(entry.get("removed")), _texts(entry.get("former_names"))
    person = Person(
        id=given if given and not earlier.by_id(given) else earlier.new_id(name),
        name=name,
        avatar=Avatar(str(avatar)) if avatar in AVATARS else AVATARS[0],
        little=entry.get("little") is True,
        helper=entry.get("helper") is True,
        hands_on=entry.get("hands_on") is True,
        speed=Speed(str(speed)) if speed in tuple(Speed) else Speed.NORMAL,
        tips_seen=_texts(entry.get("tips_seen")),
        unnamed=entry.get("unnamed") is True,
        former_names=former,
        removed=removed,
        joined_to=_text(entry.get("joined_to")) if removed else "",
    )
    free = name if removed else free_name(name, (other.name for other in earlier.people))
    return person if free == name else person.renamed(free)


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def _texts(value: object) -> tuple[str, ...]:
    return tuple(item for item in value if isinstance(item, str)) if isinstance(value, list) else ()
