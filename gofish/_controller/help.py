"""The people at one table, and the help that each has asked for."""

from collections.abc import Callable
from dataclasses import replace

from gofish._family.people import Family, Person, new_person
from gofish._family.settings import Speed
from gofish._rules.lineup import Lineup
from gofish._storage.people import PeopleStore
from gofish._storage.settings import SettingsStore
from gofish._text.voice import Tip

_SLOWEST_FIRST = list(Speed)


class Company:
    """A guest's help lasts only while they sit here."""

    def __init__(self, lineup: Lineup, people: PeopleStore, settings: SettingsStore) -> None:
        self._people, self._settings, self._kind = people, settings, lineup.kind
        self._ids: dict[int, str] = {}
        self._family: Family | None = None
        self._seated: dict[int, Person | None] = {}
        self._guests: dict[int, Person] = {}
        for number in lineup.people:
            seat = lineup.seats[number]
            if person := people.now.who(seat):
                self._ids[number] = person.id
            else:
                guest = new_person(people.now, settings.now, seat.name, little=seat.little)
                self._guests[number] = guest._replace(helper=guest.helper or seat.helper)
        self.seats = lineup.people
        # With no little one seated, Little ones goes by its own settings and leaves everybody's alone.
        self.uses_own_style = not self.seats or (self._kind.has_own_style and not lineup.has_little_one)

    @property
    def speed(self) -> Speed:
        """The slowest person's."""
        if self.uses_own_style:
            return self._settings.now.style_for(self._kind).speed
        return min((self._person(seat).speed for seat in self.seats), key=_SLOWEST_FIRST.index)

    def set_speed(self, speed: Speed) -> None:
        """The slowest people take the new pace, and so does anybody else who would hold it back."""
        if self.uses_own_style:
            style = replace(self._settings.now.style_for(self._kind), speed=speed)
            self._settings.save(self._settings.now.with_style(self._kind, style))
            return
        was = self.speed
        for seat in self.seats:
            own = self._person(seat).speed
            if own is was or _SLOWEST_FIRST.index(own) < _SLOWEST_FIRST.index(speed):
                self._change(seat, lambda person: person._replace(speed=speed))

    def has_hands_on(self, seat: int) -> bool:
        return (
            self._settings.now.style_for(self._kind) if self.uses_own_style else self._person(seat)
        ).hands_on

    def set_hands_on(self, seat: int, is_on: bool) -> None:
        if self.uses_own_style:
            style = replace(self._settings.now.style_for(self._kind), hands_on=is_on)
            self._settings.save(self._settings.now.with_style(self._kind, style))
        else:
            self._change(seat, lambda person: person._replace(hands_on=is_on))

    def has_helper(self, seat: int) -> bool:
        return self.uses_own_style or self._person(seat).helper

    def set_helper(self, seat: int, is_on: bool) -> None:
        self._change(seat, lambda person: person._replace(helper=is_on))

    def needs_tip(self, tip: Tip, seat: int | None = None) -> bool:
        """For that seat, or for anybody."""
        key = self._kind.tip_key(tip)
        return any(key not in self._person(n).tips_seen for n in (self.seats if seat is None else [seat]))

    def mark_tips(self, tips: list[Tip], seat: int | None = None) -> None:
        keys = [self._kind.tip_key(tip) for tip in tips]

        def marked(person: Person) -> Person:
            return person._replace(tips_seen=tuple(dict.fromkeys([*person.tips_seen, *keys])))

        for number in self.seats if seat is None else [seat]:
            if any(self.needs_tip(tip, number) for tip in tips):
                self._change(number, marked)

    @property
    def has_seen_tips(self) -> bool:
        return any(self._person(seat).tips_seen for seat in self.seats)

    def forget_tips(self) -> None:
        for seat in self.seats:
            self._change(seat, lambda person: person._replace(tips_seen=()))

    def _person(self, seat: int) -> Person:
        # The table asks many times in each frame, so the family is searched only when it has changed.
        if self._family is not self._people.now:
            self._family = self._people.now
            self._seated = {number: self._family.by_id(who) for number, who in self._ids.items()}
        if person := self._seated.get(seat):
            return person
        return self._guests.get(seat) or new_person(self._people.now, self._settings.now)

    def _change(self, seat: int, change: Callable[[Person], Person]) -> None:
        if seat in self._ids:
            self._people.change(self._ids[seat], change)
        else:
            self._guests[seat] = change(self._guests[seat])
