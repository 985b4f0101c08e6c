"""The end of a game, as both the window and the phones show it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gofish._base.faces import Mood
from gofish._base.language import _
from gofish._family.aquarium import Rewards
from gofish._rules.cards import Rank
from gofish._rules.lineup import series_winner
from gofish._rules.seats import CHARACTERS
from gofish._rules.summary import Outcome
from gofish._text.phrases import joined, listed
from gofish._text.story import Story


class Results(NamedTuple):
    outcome: Outcome
    rewards: Rewards
    won: Mapping[int, Sequence[Rank]]  # by person: the words that they found at once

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
        return _("Next game") if self.series_goes_on else _("Play again")

    def mood(self, seat: int) -> Mood:
        if seat in self.outcome.winners or seat == self.champion:
            return Mood.CHEERING
        return Mood.PLEASED if self.is_consoling else Mood.GOOD_LOSER

    def headline(self, story: Story) -> str:
        winners, seats = self.outcome.winners, self.outcome.lineup.seats
        result = story.result(winners) if self.champion is None else story.series_result(self.champion)
        if self.is_consoling:
            return joined(_("Well played, everyone!"), result)
        beaten = [name for name, seat in zip(story.names, seats, strict=True) if seat.avatar in CHARACTERS]
        if winners == (story.you,) and self.champion is None and len(beaten) == len(seats) - 1:
            return _("You beat {names}!").format(names=listed(beaten))
        return result
