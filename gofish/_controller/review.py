"""The review of a finished game: a replay with every hand face up, and the coach's verdict on each ask."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, pairwise
from typing import NamedTuple

from gofish._base.language import _
from gofish._rules.cards import Card, Rank
from gofish._rules.events import Asked, EventsBySeat, GameOver
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Level, Seat
from gofish._rules.view import Ask, View, applied, before_the_deal
from gofish._text import reasons, verdicts
from gofish._text.phrases import Line, joined
from gofish._text.reasons import Reason, Why
from gofish._text.story import Story
from gofish.ai._coach import Verdict, accuracy, chances_earned, opinion
from gofish.ai._count import Certain, certainties
from gofish.ai._explain import explain
from gofish.ai._judge import Worth
from gofish.ai._memory import Memory

_MOMENTS = 3
_FINDABLE = (Why.ASKED, Why.JUST_ASKED, Why.SAID_NO, Why.ONLY_HOLDER)


class Position(NamedTuple):
    """The table as it stood before one ask. The last step has no ask, and shows the end."""

    hands: tuple[tuple[Card, ...], ...]
    books: tuple[tuple[Rank | None, ...], ...]
    stock_size: int
    asker: int | None
    ask: Ask | None
    line: Line
    note: Line
    choices: Mapping[Ask, Worth] = {}  # every legal ask, the best first
    is_marked: bool = False  # whether the ask is graded; a little one's never is
    answer: Reason | None = None  # a sure hit that the asker could have deduced, if some asks were unsure
    won: tuple[float, ...] = ()  # at the end, each seat's share of the win

    @property
    def figures(self) -> str:
        made = self.choices.get(self.ask) if self.ask and self.is_marked else None
        return verdicts.figures(made.win, made.best) if made else ""

    @property
    def was_found(self) -> bool:
        return self.answer is not None and self.answer.ask == self.ask


class Report(NamedTuple):
    accuracy: int | None
    earned: float  # the chance of winning that the seat's asks deserved
    luck: float  # the seat's share of the win, minus `earned`
    is_marked: bool


def reports(steps: Sequence[Position]) -> list[Report]:
    won = steps[-1].won
    asks = [[step for step in steps if step.asker == seat] for seat in range(len(won))]
    made = [[(step.ask, step.choices) for step in own if step.ask and step.is_marked] for own in asks]
    lost = [sum(step.choices[step.ask].error for step in own if step.ask) for own in asks]
    return [
        Report(accuracy(marked), earned, share - earned, is_marked=bool(marked))
        for marked, earned, share in zip(made, chances_earned(lost), won, strict=True)
    ]


def moments(steps: Sequence[Position]) -> list[int]:
    """The steps to highlight: the costliest missed sure hits, and one that was found, if any."""
    puzzles = [
        (step.was_found, -step.choices[step.ask].cost, step.answer.why is Why.JUST_ASKED, number, step.answer)
        for number, step in enumerate(steps)
        if step.ask and step.answer
    ]
    chances: dict[tuple[int | None, Rank], int] = {}  # a sure hit that is open at several asks counts once
    for *_order, number, answer in sorted(puzzles):
        chances.setdefault((steps[number].asker, answer.ask.rank), number)
    praised = [number for number in chances.values() if steps[number].was_found][:1]
    return sorted([*praised, *(number for number in chances.values() if number not in praised)][:_MOMENTS])


def review_steps(
    lineup: Lineup, moves: Iterable[EventsBySeat], story: Story, *, for_moments: bool = False
) -> Iterator[Position]:
    """A step for each ask, and one for the end. Each takes the same time, however long the game.

    With `for_moments`, an ask is judged only if a sure hit was available.
    """
    seats, made = range(len(lineup.seats)), Counter[int]()
    views = [before_the_deal(seat, lineup.rules, len(seats)) for seat in seats]
    memory = Memory(lineup.rules, len(seats))
    nothing_more: EventsBySeat = {}
    for move, following in pairwise(chain(moves, [nothing_more])):
        views = [reduce(applied, move[seat], views[seat]) for seat in seats]
        memory.hear(move[None])
        table = (
            tuple(view.hand for view in views),
            tuple(views[seat].books[seat] for seat in seats),
            views[0].stock_size,
        )
        if not following:
            winners = end.winners if isinstance(end := move[None][-1], GameOver) else ()
            won = tuple((seat in winners) / (len(winners) or 1) for seat in seats)
            yield Position(
                *table, None, None, Line(story.result(winners)), Line(story.score(views[0])), won=won
            )
            return
        asked = following[None][0]
        assert isinstance(asked, Asked)
        asker, ask, seat = asked.seat, Ask(asked.target, asked.rank), lineup.seats[asked.seat]
        number = len(seats) + made[asker] % len(seat.team) if seat.team else asker
        player = lineup.everybody.get(number, seat)
        made[asker] += 1
        is_marked = not (player.is_person and number in lineup.non_readers)
        is_ours = is_marked and (seat.is_person or seat.bot or not lineup.people)
        step = Position(*table, asker, ask, story.line(following[None]), Line(""), is_marked=is_marked)
        certain = certainties(views[asker], memory) if is_ours or not for_moments else {}
        if any(certain.values()) or not for_moments:
            step = _judged(
                step, views[asker], memory, certain, story, player if not player.bot else None, is_ours
            )
        yield step


def _judged(
    step: Position,
    view: View,
    memory: Memory,
    certain: Certain,
    story: Story,
    player: Seat | None,
    is_ours: bool,
) -> Position:
    assert step.ask and view.seat is not None
    ask, found, words = step.ask, opinion(view, memory, step.ask, certain), list[str]()
    made, better = found.choices[ask], found.coach
    if player and player.level:
        own = reasons.told(explain(view, memory, ask, player.level, found.odds), story.names, story.naming)
        words.append(verdicts.computers_reason(story.names[view.seat], own.text))
    words.append(_(found.verdict.value))
    if is_a_fault := found.verdict in (Verdict.LOOSE, Verdict.MISTAKE):
        words.append(verdicts.instead(story.names[better.ask.target], story.naming.many(better.ask.rank)))
    if (is_a_fault or found.verdict is Verdict.BEST) and not (player and player.level):
        words.append(reasons.told(better, story.names, story.naming).text)
    answer = explain(view, memory, ask, Level.EXPERT, found.odds) if made.hit == 1 else better
    is_a_puzzle = (
        answer.why in _FINDABLE
        and (made.hit == 1 or is_a_fault)
        and any(each.hit < 1 for each in found.choices.values())
    )
    note = Line(joined(*words), better.ask.rank if is_a_fault else ask.rank) if step.is_marked else step.note
    return step._replace(note=note, choices=found.choices, answer=answer if is_ours and is_a_puzzle else None)
