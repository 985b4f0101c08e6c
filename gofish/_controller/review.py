"""The review of a finished game: a replay with every hand face up, and the coach's verdict on each ask."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import chain, pairwise
from typing import NamedTuple

from gofish._base.language import _
from gofish._rules.cards import RANKS, Card, Rank
from gofish._rules.events import Asked, EventsBySeat, GameOver
from gofish._rules.lineup import Lineup
from gofish._rules.seats import Level, Seat
from gofish._rules.view import Ask, View, applied, before_the_deal
from gofish._text import reasons, verdicts
from gofish._text.phrases import Line, joined
from gofish._text.reasons import Reason, Why
from gofish._text.story import Story
from gofish.ai._coach import Mark, Opinion, Verdict, accuracy, opinion
from gofish.ai._count import Certain, certainties
from gofish.ai._explain import explain
from gofish.ai._judge import Worth
from gofish.ai._memory import Memory

_MOMENTS = 3
_APART = 5  # asks
_FINDABLE = (Why.ASKED, Why.JUST_ASKED, Why.SAID_NO, Why.ONLY_HOLDER, Why.ONLY_ROOM)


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
    moment: "Moment | None" = None


class Moment(NamedTuple):
    """A position in which a person missed a sure hit that they could have worked out."""

    view: View  # the asker's
    answer: Ask
    proofs: Mapping[Ask, Reason]  # of every sure hit, the answer too
    known: Mapping[int, Sequence[Mark]]  # by seat: the cards that the asker could know it to hold

    @property
    def is_findable(self) -> bool:
        return any(proof.why in _FINDABLE for proof in self.proofs.values())


def accuracies(steps: Sequence[Position]) -> dict[int, int | None]:
    """By seat, for those whose asks are graded."""
    made: dict[int, list[tuple[Ask, Mapping[Ask, Worth]]]] = {}
    for step in steps:
        if step.ask and step.asker is not None and step.is_marked:
            made.setdefault(step.asker, []).append((step.ask, step.choices))
    return {seat: accuracy(asks) for seat, asks in made.items()}


def moments(steps: Sequence[Position]) -> list[int]:
    """The steps with the costliest missed sure hits. No two have the same answer, or come close together.

    One that takes a long count is chosen only if nothing easier was missed.
    """
    found = [(number, step, step.moment) for number, step in enumerate(steps) if step.moment]
    easy = [each for each in found if each[2].is_findable]
    missed = [
        (-step.choices[step.ask].cost, number, (step.asker, moment.answer.rank))
        for number, step, moment in easy or found
        if step.ask
    ]
    chosen: dict[object, int] = {}
    for _cost, number, chance in sorted(missed):
        if all(abs(number - other) >= _APART for other in chosen.values()):
            chosen.setdefault(chance, number)
    return sorted(list(chosen.values())[:_MOMENTS])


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
            yield Position(*table, None, None, Line(story.result(winners)), Line(story.score(views[0])))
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
    own = explain(view, memory, ask, player.level, found.odds) if player and player.level else None
    if own and own.why is not Why.GUESS:
        reason = reasons.told(own, story.names, story.naming).text
        words.append(verdicts.computers_reason(story.names[view.seat], reason))
    words.append(_(found.verdict.value))
    if is_a_fault := found.verdict in (Verdict.LOOSE, Verdict.MISTAKE):
        words.append(verdicts.instead(story.names[better.ask.target], story.naming.many(better.ask.rank)))
    if (is_a_fault or found.verdict is Verdict.BEST) and not (player and player.level):
        words.append(reasons.told(better, story.names, story.naming).text)
    note = Line(joined(*words), better.ask.rank if is_a_fault else ask.rank) if step.is_marked else step.note
    is_missed = is_ours and is_a_fault and made.hit < 1 and better.chance == 1
    moment = _moment(view, memory, found) if is_missed else None
    return step._replace(note=note, choices=found.choices, moment=moment)


def _moment(view: View, memory: Memory, found: Opinion) -> Moment:
    sure = (ask for ask, worth in found.choices.items() if worth.hit == 1)
    known: dict[int, list[Mark]] = {}
    for (seat, rank), held in certainties(view, memory, RANKS[: view.rules.ranks]).items():
        if held and seat != view.seat:
            known.setdefault(seat, []).append(Mark(RANKS[rank], held))
    return Moment(
        view,
        found.coach.ask,
        {ask: explain(view, memory, ask, Level.EXPERT, found.odds) for ask in sure},
        known,
    )
