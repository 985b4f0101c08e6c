"""From a name at a table to a person. Doing it twice changes nothing, so it can be stopped at any point."""

from collections.abc import Iterable

from gofish._language import N_, _
from gofish._names import free_name
from gofish._people import Family, Person
from gofish._rules.lineup import GameKind, Lineup
from gofish._rules.seats import AVATARS, Avatar, Seat
from gofish._settings import Settings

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
        own = [seat for seat, kind in sittings if kind is not GameKind.LITTLE_ONES]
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
