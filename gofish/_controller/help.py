"""The help that each person at one table has asked for."""

from gofish._family.people import Household, Person, new_person
from gofish._family.settings import PACES, Speed, Style
from gofish._rules.lineup import Lineup
from gofish._text.voice import Tip


class Help:
    def __init__(self, lineup: Lineup, household: Household) -> None:
        self.household, self.kind, self.seats = household, lineup.kind, lineup.people
        self.guests: dict[int, Person] = {}  # by seat. They start with the defaults for new people
        self._members: dict[int, Person] = {}
        for number in lineup.people:
            seat = lineup.seats[number]
            if person := household.family.who(seat):
                self._members[number] = person
            else:
                guest = new_person(household.family, household.settings, seat.name, little=seat.little)
                self.guests[number] = guest._replace(helper=guest.helper or seat.helper)
        # With no little one seated, Little ones goes by its own settings and leaves everybody's alone.
        self.uses_own_style = not self.seats or (self.kind.has_own_style and not lineup.has_little_one)

    def person(self, seat: int) -> Person:
        if member := self._members.get(seat):
            return self.household.family.by_id(member.id) or member
        return self.guests[seat]

    @property
    def speed(self) -> Speed:
        """The slowest person's."""
        if self.uses_own_style:
            return self._style.speed
        return min((self.person(seat).speed for seat in self.seats), key=list(PACES).index)

    def has_hands_on(self, seat: int) -> bool:
        return (self._style if self.uses_own_style else self.person(seat)).hands_on

    def has_helper(self, seat: int) -> bool:
        return self.uses_own_style or self.person(seat).helper

    def needs_tip(self, tip: Tip, seat: int | None = None) -> bool:
        """For that seat, or for anybody."""
        key = self.kind.tip_key(tip)
        return any(key not in self.person(n).tips_seen for n in (self.seats if seat is None else [seat]))

    @property
    def has_seen_tips(self) -> bool:
        return any(self.person(seat).tips_seen for seat in self.seats)

    @property
    def _style(self) -> Style:
        return self.household.settings.style_for(self.kind)
