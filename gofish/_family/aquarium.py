"""What each person has earned. It follows from the stored games alone, so nothing more can be lost."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish._family.people import Family
from gofish._family.standings import people_at
from gofish._rules.cards import Rank
from gofish._rules.lineup import Lineup
from gofish._rules.seats import CAST, Avatar, Seat, stands_for
from gofish._rules.summary import Summary
from gofish._rules.voyage import STARS, Star, is_earned, is_for_little_ones, next_star


def keepsake(character: Avatar) -> str:
    return f"keepsakes/{character}"


class Gift(NamedTuple):
    """What one game gave one person."""

    playing: str
    creature: Rank
    keepsakes: tuple[Avatar, ...]
    star: str  # if it was won for the first time


@dataclass
class Aquarium:
    gifts: list[Gift] = field(default_factory=list)  # in the order earned
    creatures: Counter[Rank] = field(default_factory=Counter)
    keepsakes: set[Avatar] = field(default_factory=set)
    stars: set[str] = field(default_factory=set)

    @property
    def things(self) -> list[str]:
        """The pictures of its keepsakes, and of what its stars have brought."""
        return [keepsake(each.avatar) for each in CAST if each.avatar in self.keepsakes] + [
            star.picture for star in STARS if star.thing in self.stars
        ]

    def on_show(self, room: int) -> list[int]:
        """The numbers of the gifts that swim: the latest of each kind, and then the latest of the rest."""
        numbers = range(len(self.gifts) - 1, -1, -1)
        shown = {next(n for n in numbers if self.gifts[n].creature == rank) for rank in self.creatures}
        return sorted(shown.union([n for n in numbers[:room] if n not in shown][: room - len(shown)]))

    def gift_from(self, playing: str) -> Gift | None:
        return next((gift for gift in reversed(self.gifts) if gift.playing == playing), None)

    def add(self, game: Summary, seat: int) -> None:
        """Of the creatures that the seat caught, or of all with a deck of words, the one it has fewest of."""
        cards = game.lineup.deck
        caught = [cards.set_of(rank).creature or rank for rank in game.results[seat].caught]
        creature = min(Rank if cards.teaches else caught, key=self.creatures.__getitem__)
        winners = (number for number, result in enumerate(game.results) if result.won)
        beaten = (character.avatar for character in beaten_by(seat, game.lineup, winners))
        keepsakes = tuple(avatar for avatar in beaten if avatar not in self.keepsakes)
        star = game.lineup.star
        is_new = star and star not in self.stars and is_earned(game.lineup, game.results, seat)
        self.gifts.append(Gift(game.playing, creature, keepsakes, star if is_new else ""))
        self.stars.update([star] if is_new else ())
        self.creatures[creature] += 1
        self.keepsakes.update(keepsakes)


class Rewards(NamedTuple):
    gifts: dict[int, Gift]  # by the person's number in the lineup
    next_star: Star | None = None  # for these people, if they can sail
    has_every_star: bool = False


class Aquariums:
    """Everybody's, from games that are added in the order played."""

    def __init__(self, family: Family) -> None:
        self.by_id = {person.id: Aquarium() for person in family.people}
        self.latest = ""  # the last playing that counted
        self._family = family
        self._deals: set[str] = set()  # a deal counts only the first time that it is finished
        self._table: tuple[Lineup | None, dict[str, int]] = None, {}

    def add(self, game: Summary) -> None:
        if game.is_counted and game.id not in self._deals:
            self.latest = game.playing
            if game.lineup is not self._table[0]:  # games at one table share one lineup
                self._table = game.lineup, people_at(game.lineup, self._family)
            for who, seat in self._table[1].items():
                self.by_id[who].add(game, seat)
        if game.is_finished:
            self._deals.add(game.id)

    def stars_of(self, crew: Iterable[Seat]) -> set[str]:
        """Those that every one of them has. A guest keeps none, and holds nobody back."""
        people = filter(None, map(self._family.who, crew))
        each = [self.by_id.get(person.id, Aquarium()).stars for person in people]
        return set.intersection(*each) if each else set()

    def rewards(self, lineup: Lineup, playing: str) -> Rewards:
        people = self._family.shown(lineup).everybody
        known = {
            number: self.by_id[each.person] for number, each in people.items() if each.person in self.by_id
        }
        gifts = {number: gift for number, each in known.items() if (gift := each.gift_from(playing))}
        crew = tuple(people.values())
        # Little ones must not lead to a game that has to be read.
        if not known or (lineup.non_readers.everybody and not is_for_little_ones(crew)):
            return Rewards(gifts)
        won = self.stars_of(crew)
        return Rewards(gifts, next_star(won, crew, lineup.star), len(won) == len(STARS))


def beaten_by(seat: int, lineup: Lineup, winners: Iterable[int]) -> list[Seat]:
    """The characters who lost a game that this seat won."""
    if seat not in (won := set(winners)):
        return []
    losers = (stands_for(other) for number, other in enumerate(lineup.seats) if number not in won)
    return list(dict.fromkeys(filter(None, losers)))
