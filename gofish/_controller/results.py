"""The end of a game, as both the window and the phones show it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._family.aquarium import Gift, Rewards, keepsake
from gofish._rules.cards import Rank
from gofish._rules.deck import CREATURES
from gofish._rules.lineup import series_winner
from gofish._rules.seats import CHARACTERS
from gofish._rules.summary import Outcome
from gofish._rules.voyage import STAR_OF, Star, as_played_by
from gofish._text.phrases import joined, listed
from gofish._text.ranks import greeting
from gofish._text.story import Story
from gofish._text.voice import Clip, Say, creature_clip
from gofish._text.voyage import goal_of, thing_name


class Prize(NamedTuple):
    picture: str
    words: str  # with which it greets its owners
    clip: Clip
    owners: tuple[int, ...]  # by their numbers in the lineup
    is_a_star: bool = False
    is_a_creature: bool = False


class Results(NamedTuple):
    outcome: Outcome
    rewards: Rewards
    won: Mapping[int, Sequence[Rank]]  # by person: the words that they found at once
    has_its_star: bool = False  # the game was played for a star, and met its goal

    def prizes(self, person: int | None = None) -> list[Prize]:
        """That person's, or everybody's. The rarest come first."""
        found: dict[str, Prize] = {}
        for number, gift in self.rewards.gifts.items():
            for prize in _prizes_in(gift) if person in (None, number) else ():
                found[prize.picture] = prize._replace(
                    owners=(*found.get(prize.picture, prize).owners, number)
                )
        return sorted(found.values(), key=lambda each: (not each.is_a_star, each.is_a_creature))

    def prize_title(self, person: int | None = None) -> str:
        return (
            _(Say.STAR.value)
            if any(each.is_a_star for each in self.prizes(person))
            else _("For your aquarium!")
        )

    @property
    def sails_on_to(self) -> Star | None:
        """A little one who plays alone presses only the gold button, so that leads her into her voyage."""
        lineup, rewards = self.outcome.lineup, self.rewards
        is_led = lineup.non_readers.everybody and len(lineup.everybody) == 1 and not rewards.has_every_star
        return rewards.next_star if (self.has_its_star or is_led) and not self.series_goes_on else None

    @property
    def voyage(self) -> str:
        """A line about the star that is to be played for next."""
        missed = None if self.has_its_star else STAR_OF.get(self.outcome.lineup.star)
        if not (star := missed or self.rewards.next_star):
            return ""
        goal = goal_of(as_played_by(star, tuple(self.outcome.lineup.everybody.values())))
        return (_("For the star · {goal}") if missed else _("Next star · {goal}")).format(goal=goal)

    @property
    def champion(self) -> int | None:
        """The seat that has won the series, if this game has decided one."""
        return series_winner(self.outcome.tally, self.outcome.lineup.best_of)

    @property
    def series_goes_on(self) -> bool:
        return self.outcome.lineup.best_of > 1 and self.champion is None

    @property
    def is_consoling(self) -> bool:
        """Whether somebody who cannot read has lost, in which case the results praise everybody."""
        lineup = self.outcome.lineup
        non_readers = (person for person in lineup.everybody if person in lineup.non_readers)
        return any(lineup.seat_of(person) not in self.outcome.winners for person in non_readers)

    @property
    def honoured(self) -> Sequence[int]:
        if self.is_consoling:
            return range(len(self.outcome.books))
        return self.outcome.winners if self.champion is None else [self.champion]

    @property
    def order(self) -> list[int]:
        """The seats, the most books first."""
        books = self.outcome.books
        return sorted(range(len(books)), key=lambda seat: -len(books[seat]))

    @property
    def again(self) -> str:
        """The label of the button that starts another game."""
        if self.sails_on_to:
            return _("Sail on")
        return _("Next game") if self.series_goes_on else _("Play again")

    def mood(self, seat: int) -> Mood:
        if seat in self.outcome.winners or seat == self.champion:
            return Mood.CHEERING
        is_kind = self.is_consoling or self.has_its_star or not self.outcome.books[seat]
        return Mood.PLEASED if is_kind else Mood.GOOD_LOSER

    def consolation(self, seat: int) -> str:
        """For a seat that has laid nothing."""
        is_theirs = (self.outcome.lineup.seat_of(person) == seat for person in self.rewards.gifts)
        return _("A new friend for the aquarium!") if any(is_theirs) else _("Well played!")

    def headline(self, story: Story) -> str:
        winners, seats = self.outcome.winners, self.outcome.lineup.seats
        result = story.result(winners) if self.champion is None else story.series_result(self.champion)
        if self.is_consoling:
            return joined(_("Well played, everyone!"), result)
        beaten = [name for name, seat in zip(story.names, seats, strict=True) if seat.avatar in CHARACTERS]
        if winners == (story.you,) and self.champion is None and len(beaten) == len(seats) - 1:
            return _("You beat {names}!").format(names=listed(beaten))
        return result


def _prizes_in(gift: Gift) -> list[Prize]:
    star = [STAR_OF[gift.star].picture] if gift.star else []
    return [
        *(Prize(each, thing_name(each), Say.STAR.clip, (), is_a_star=True) for each in star),
        *(Prize(each, thing_name(each), Say.KEEPSAKE.clip, ()) for each in map(keepsake, gift.keepsakes)),
        Prize(
            CREATURES[gift.creature],
            greeting(gift.creature),
            creature_clip(gift.creature),
            (),
            is_a_creature=True,
        ),
    ]
