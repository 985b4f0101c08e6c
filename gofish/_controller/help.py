"""The help that each person at one table has asked for, by their number in `Lineup.everybody`."""

from enum import Enum

from gofish._base.language import N_
from gofish._family.people import Household, Person, new_person
from gofish._family.settings import PACES, Speed, Style
from gofish._rules.lineup import Lineup
from gofish._text.voice import Tip


class Aid(Enum):
    """What a person can switch on for themselves. Each name, in lower case, is a field of `Person`."""

    HELPER = N_("Memory helper")
    BY_EAR = N_("Only hear the word")


class Help:
    def __init__(self, lineup: Lineup, household: Household) -> None:
        self.household, self.kind, self.people = household, lineup.kind, list(lineup.everybody)
        self._has_several_sides = any(len(each.places) > 1 for each in lineup.deck.sets)
        self.guests: dict[int, str] = {}  # guests' names by number; the household keeps their help by name
        self._seated: dict[int, Person] = {}  # each person as at the start; a guest gets the defaults
        for number, seat in lineup.everybody.items():
            if (person := household.family.who(seat)) is None:
                self.guests[number] = seat.name
                person = new_person(household.family, household.settings, seat.name, little=seat.little)
                person = person._replace(helper=person.helper or seat.helper)
            self._seated[number] = person
        # With no people, or in a Little ones game with no little one seated, the pace and help come from the
        # kind of game's `Style`, and each person's own settings are left alone.
        self.uses_own_style = not self.people or (
            self.kind.has_own_style and not lineup.non_readers.little_ones
        )

    def person(self, number: int) -> Person:
        seated = self._seated[number]
        if number in self.guests:
            return self.household.guests.get(self.guests[number], seated)
        return self.household.family.by_id(seated.id) or seated

    @property
    def speed(self) -> Speed:
        """The table's speed, which is that of its slowest person."""
        if self.uses_own_style:
            return self._style.speed
        return min((self.person(number).speed for number in self.people), key=list(PACES).index)

    def speed_of(self, number: int) -> Speed:
        return (self._style if self.uses_own_style else self.person(number)).speed

    def has_helper(self, number: int) -> bool:
        return self.uses_own_style or self.person(number).helper

    def aids(self, number: int) -> dict[Aid, bool]:
        """The aids that this person can switch at this table, and whether each is on."""
        aids = {}
        if not self.uses_own_style:
            aids[Aid.HELPER] = self.has_helper(number)
        if self._has_several_sides and self.household.heard:
            aids[Aid.BY_EAR] = self.person(number).by_ear
        return aids

    def needs_tip(self, tip: Tip, number: int | None = None) -> bool:
        """Whether that person, or with None anybody at the table, has yet to see the tip."""
        key = self.kind.tip_key(tip)
        return any(key not in self.person(n).tips_seen for n in (self.people if number is None else [number]))

    @property
    def has_seen_tips(self) -> bool:
        return any(self.person(number).tips_seen for number in self.people)

    @property
    def _style(self) -> Style:
        return self.household.settings.style_for(self.kind)
