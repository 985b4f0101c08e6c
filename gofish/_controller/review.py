"""A finished game, gone through once with every hand face up and the coach's word on each ask."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, pairwise
from typing import NamedTuple

from gofish._rules.cards import Card, Rank
from gofish._rules.events import Asked, EventsBySeat, GameOver, HandedOver
from gofish._rules.lineup import Lineup
from gofish._rules.view import Ask, applied, before_the_deal
from gofish._text import reasons, verdicts
from gofish._text.phrases import Line, joined
from gofish._text.story import Story
from gofish.ai._coach import JUST_AS_GOOD, Opinion, Verdict, accuracy, opinion
from gofish.ai._explain import explain
from gofish.ai._judge import Worth
from gofish.ai._memory import Memory

_MOMENTS = 3


class Step(NamedTuple):
    """The table as it stood before one ask. The last step has no ask, and shows the end."""

    hands: tuple[tuple[Card, ...], ...]
    books: tuple[tuple[Rank | None, ...], ...]
    stock_size: int
    asker: int | None
    ask: Ask | None
    line: Line
    note: Line
    choices: Mapping[Ask, Worth] = {}  # every legal ask, the best first
    is_a_fault: bool = False  # the coach calls it loose, or a mistake
    was_a_hit: bool = False


class Report(NamedTuple):
    accuracy: int | None
    luck: float  # hits, beyond what the odds of its asks gave


def reports(steps: Sequence[Step], seats: int) -> list[Report]:
    errors: list[list[float]] = [[] for _seat in range(seats)]
    luck = [0.0] * seats
    for step in steps:
        if step.ask and step.asker is not None:
            luck[step.asker] += step.was_a_hit - step.choices[step.ask].hit
            errors[step.asker] += [step.choices[step.ask].error] * (len(step.choices) > 1)
    return [Report(accuracy(each), hits) for each, hits in zip(errors, luck, strict=True)]


def moments(steps: Sequence[Step], people: Collection[int]) -> list[int]:
    """The asks that mattered most, and the people's if any play: faults first, and then good choices."""
    weights: dict[int, tuple[bool, float]] = {}
    for number, step in enumerate(steps):
        if step.ask and len(step.choices) > 1 and (step.asker in people or not people):
            cost, worst = step.choices[step.ask].cost, max(worth.cost for worth in step.choices.values())
            if step.is_a_fault or cost < JUST_AS_GOOD <= worst - cost:
                weights[number] = step.is_a_fault, cost if step.is_a_fault else worst - cost
    # One chance, met at several asks, counts once.
    chances: dict[tuple[int | None, Rank], int] = {}
    for number in sorted(weights, key=weights.__getitem__, reverse=True):
        chances.setdefault((steps[number].asker, next(iter(steps[number].choices)).rank), number)
    return sorted(list(chances.values())[:_MOMENTS])


_FAULTS = (Verdict.LOOSE, Verdict.MISTAKE)


def review_steps(lineup: Lineup, moves: Iterable[EventsBySeat], story: Story) -> Iterator[Step]:
    """Each step costs the same however long the game: the views and the memory only move forward."""
    seats = range(len(lineup.seats))
    views = [before_the_deal(seat, lineup.rules, len(seats)) for seat in seats]
    memory = Memory(lineup.rules, len(seats))
    nothing_more: EventsBySeat = {}
    for move, following in pairwise(chain(moves, [nothing_more])):
        views = [reduce(applied, move[seat], views[seat]) for seat in seats]
        memory.hear(move[None])
        hands = tuple(view.hand for view in views)
        books = tuple(views[seat].books[seat] for seat in seats)
        if not following:
            winners = end.winners if isinstance(end := move[None][-1], GameOver) else ()
            result, score = Line(story.result(winners)), Line(story.score(views[0]))
            yield Step(hands, books, views[0].stock_size, None, None, result, score)
            return
        events = following[None]
        asked = events[0]
        assert isinstance(asked, Asked)
        asker, ask = asked.seat, Ask(asked.target, asked.rank)
        view, player = views[asker], lineup.seats[asker]
        found = opinion(view, memory, ask)
        note = _coach_says(found, ask, story, gives_a_reason=not player.level)
        if player.level and not player.bot:
            why = explain(view, memory, ask, player.level, found.odds)
            reason = reasons.told(why, story.names, story.naming)
            note = Line(
                joined(verdicts.computers_reason(story.names[asker], reason.text), note.text), ask.rank
            )
        is_a_fault, was_a_hit = found.verdict in _FAULTS, isinstance(events[1], HandedOver)
        line = story.line(events)
        yield Step(
            hands, books, view.stock_size, asker, ask, line, note, found.choices, is_a_fault, was_a_hit
        )


def _coach_says(found: Opinion, ask: Ask, story: Story, *, gives_a_reason: bool) -> Line:
    made, better = found.choices[ask], found.coach.ask
    reason = reasons.told(found.coach, story.names, story.naming).text if gives_a_reason else ""
    match found.verdict:
        case Verdict.FORCED:
            return Line(verdicts.forced(), ask.rank)
        case Verdict.BEST:
            return Line(joined(verdicts.best(made.win), reason), ask.rank)
        case Verdict.JUST_AS_GOOD:
            return Line(verdicts.just_as_good(made.win), ask.rank)
        case Verdict.SURE_HIT:
            return Line(verdicts.sure_hit(made.win, found.choices[better].win), ask.rank)
    fell = verdicts.worse(made.best, made.win, is_a_mistake=found.verdict is Verdict.MISTAKE)
    instead = verdicts.instead(story.names[better.target], story.naming.many(better.rank))
    return Line(joined(fell, "" if found.coach.kept and reason else instead, reason), better.rank)
