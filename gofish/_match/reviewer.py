"""Goes through a finished game once, with every hand face up and the coach's word on each ask."""

from collections.abc import Iterator

from gofish._match.deals import running_tally
from gofish._match.review import Outcome, Step
from gofish._rules.asks import Ask
from gofish._rules.events import GameOver, HandedOver
from gofish._rules.game import events_since
from gofish._rules.saved_game import SavedGame
from gofish._rules.view import applied, before_the_deal
from gofish._words import reasons, verdicts
from gofish._words.phrases import Line, joined
from gofish._words.story import Story
from gofish.ai._coach import Opinion, Verdict, opinion
from gofish.ai._explain import explain
from gofish.ai._memory import Memory

_FAULTS = (Verdict.LOOSE, Verdict.MISTAKE)


def outcome(saved: SavedGame) -> Outcome:
    end = saved.replayed().view(None).history[-1]
    assert isinstance(end, GameOver)
    return Outcome(
        saved.lineup, end.winners, end.books, running_tally(saved) if saved.tally or saved.best_of > 1 else ()
    )


def steps(saved: SavedGame, story: Story) -> Iterator[Step]:
    """Each step costs the same however long the game: the views and the memory only move forward."""
    game, seats = saved.dealt(), range(len(saved.seats))
    views = [before_the_deal(seat, saved.rules, len(seats)) for seat in seats]
    memory = Memory(saved.rules, len(seats))
    for ask in (*saved.asks, None):
        for seat in seats:
            for event in events_since(game, seat, memory.heard):
                views[seat] = applied(views[seat], event)
        memory.hear(events_since(game, None, memory.heard))
        hands = tuple(view.hand for view in views)
        books = tuple(views[seat].books[seat] for seat in seats)
        asker = game.turn
        if ask is None or asker is None:
            result, score = Line(story.result(game.winners)), Line(story.score(views[0]))
            yield Step(hands, books, views[0].stock_size, None, None, result, score)
            return
        view, player = views[asker], saved.seats[asker]
        found = opinion(view, memory, ask)
        note = _coach_says(found, ask, story, gives_a_reason=not player.level)
        if player.level and not player.bot:
            why = explain(view, memory, ask, player.level, found.odds)
            reason = reasons.told(why, story.names, story.naming)
            note = Line(
                joined(verdicts.computers_reason(story.names[asker], reason.text), note.text), ask.rank
            )
        game.play(ask)
        events = events_since(game, None, memory.heard)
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
