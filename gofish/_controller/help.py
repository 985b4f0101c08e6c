"""The help that each person at one table has asked for, by their number in `Lineup.everybody`."""

from enum import Enum

from gofish._base.language import N_
from gofish._family.people import Household, Person, new_person
from gofish._family.settings import PACES, Speed, Style
from gofish._rules.lineup import Lineup
from gofish._text.voice import Tip


class Aid(Enum):
    """What a person can switch on for themselves. Each is the field of a `Person` that has its name."""

    HANDS_ON = N_("Hands on")
    HELPER = N_("Memory helper")
    BY_EAR = N_("Only hear the word")


class Help:
    def __init__(self, lineup: Lineup, household: Household) -> None:
        self.household, self.kind, self.people = household, lineup.kind, list(lineup.everybody)
        self._has_words = lineup.cards.has_words
        self.guests: dict[int, Person] = {}  # they start with the defaults for new people
        self._members: dict[int, Person] = {}
        for number, seat in lineup.everybody.items():
            if person := household.family.who(seat):
                self._members[number] = person
            else:
                guest = new_person(household.family, household.settings, seat.name, little=seat.little)
                self.guests[number] = guest._replace(helper=guest.helper or seat.helper)
        # With no little one seated, Little ones goes by its own settings and leaves everybody's alone.
        self.uses_own_style = not self.people or (self.kind.has_own_style and not lineup.has_little_one)

    def person(self, number: int) -> Person:
        if member := self._members.get(number):
            return self.household.family.by_id(member.id) or member
        return self.guests[number]

    @property
    def speed(self) -> Speed:
        """The slowest person's."""
        if self.uses_own_style:
            return self._style.speed
        return min((self.person(number).speed for number in self.people), key=list(PACES).index)

    def has_hands_on(self, number: int) -> bool:
        return (self._style if self.uses_own_style else self.person(number)).hands_on

    def has_helper(self, number: int) -> bool:
        return self.uses_own_style or self.person(number).helper

    def aids(self, number: int) -> dict[Aid, bool]:
        """Those that this person can switch at this table, and whether each is on."""
        aids = {Aid.HANDS_ON: self.has_hands_on(number)}
        if not self.uses_own_style:
            aids[Aid.HELPER] = self.has_helper(number)
        if self._has_words and self.household.hears_words:
            aids[Aid.BY_EAR] = self.person(number).by_ear
        return aids

    def needs_tip(self, tip: Tip, number: int | None = None) -> bool:
        """For that person, or for anybody."""
        key = self.kind.tip_key(tip)
        return any(key not in self.person(n).tips_seen for n in (self.people if number is None else [number]))

    @property
    def has_seen_tips(self) -> bool:
        return any(self.person(number).tips_seen for number in self.people)

    @property
    def _style(self) -> Style:
        return self.household.settings.style_for(self.kind)
