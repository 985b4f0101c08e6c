"""Goes through a finished game once, with every hand face up and the coach's word on each ask."""

from collections.abc import Iterator

from gofish._match.deals import running_tally
from gofish._match.review import Outcome, Step
from gofish._rules.asks import Ask
from gofish._rules.events import GameOver
from gofish._rules.game import events_since
from gofish._rules.saved_game import SavedGame
from gofish._rules.view import View, applied, before_the_deal
from gofish._words import reasons
from gofish._words.phrases import Line, joined
from gofish._words.story import Story
from gofish.ai._coach import opinion
from gofish.ai._explain import explain
from gofish.ai._memory import Memory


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
        view, at_stake = views[asker], 0
        if level := saved.seats[asker].level:
            reason = reasons.told(explain(view, memory, ask, level), story.names[ask.target], story.naming)
            note = reasons.computers_reason(story.names[asker], reason)
        else:
            note, at_stake = _coach_says(view, memory, ask, story)
        game.play(ask)
        line = story.line(events_since(game, None, memory.heard))
        yield Step(hands, books, view.stock_size, asker, ask, line, note, at_stake)


def _coach_says(view: View, memory: Memory, ask: Ask, story: Story) -> tuple[Line, int]:
    found = opinion(view, memory, ask)
    better = found.coach.ask
    target, ranks = story.names[better.target], story.naming.many(better.rank)
    if better == ask:
        verdict = reasons.coach_agrees()
    elif found.at_stake:
        verdict = reasons.could_have_known(target, ranks)
    else:
        verdict = reasons.coach_differs(found.chance, target, ranks)
    return Line(
        joined(verdict, reasons.told(found.coach, target, story.naming).text), better.rank
    ), found.at_stake
