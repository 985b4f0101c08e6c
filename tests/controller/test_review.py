from dataclasses import replace

from gofish import Ask, Rank
from gofish._controller.review import moments, review_steps
from gofish._text.story import Story
from gofish.ai._judge import Worth
from tests.packs import MINNOWS, saved_game, stacked_deck


def steps(saved):
    return review_steps(saved.lineup, saved.moves(), Story(saved.lineup.names))


def test_the_review_tells_the_same_story_as_the_log():
    saved = saved_game("human", "easy", "expert", asks=None, seed=4)
    *asks, end = steps(saved)
    assert [step.line for step in asks] == Story(("Zoë", "Pike", "Ana")).lines(
        saved.replayed().view(None).history
    )
    assert all(("'s reason: " in step.note.text) == (step.asker != 0) for step in asks)
    assert end.hands == ((), (), ()) and sum(map(len, end.books)) == 13


def test_the_three_costliest_of_the_peoples_faults_are_picked_and_a_repeat_counts_once():
    step, made = next(steps(saved_game("human", "easy", asks=1))), Ask(1, Rank("K"))
    faults = [
        (0, 0.05, "A"),
        (0, 0, "2"),
        (0, 0.2, "3"),
        (0, 0.2, "3"),
        (0, 0.1, "4"),
        (0, 0.1, "5"),
        (1, 0.9, "6"),
    ]
    found = [
        step._replace(
            asker=asker,
            ask=made,
            is_a_fault=cost > 0,
            choices={Ask(1, Rank(better)): Worth(1, 0.9, 0, 0), made: Worth(0, 0.9 - cost, cost, cost)},
        )
        for asker, cost, better in faults
    ]
    assert moments(found, [0]) == [2, 4, 5]
    good = [each._replace(ask=next(iter(each.choices)), is_a_fault=False) for each in found[1:]]
    assert moments([found[0], *good], [0]) == [0, 2, 4]


def test_the_coach_judges_only_what_could_be_known():
    def notes(pikes_hand):
        deck = stacked_deck("K K K 2 3 4 5", pikes_hand, "6 6 7 7 8 8 9", stock="A A A A")
        asks = [(1, "2"), (2, pikes_hand[0]), (0, "6"), (2, "3")]
        saved = saved_game("human", "easy", "easy", deck=deck)
        return list(steps(replace(saved, asks=tuple(Ask(target, Rank(rank)) for target, rank in asks))))[3]

    told, untold = notes("K J J J 10 10 Q"), notes("Q J J J 10 10 K")
    kings = Ask(1, Rank("K"))
    assert (told.choices[kings].hit, untold.choices[kings].hit < 0.5) == (1, True)
    assert notes("Q J J J 10 10 9").choices == untold.choices


def test_the_deals_secret_pairs_are_counted_but_not_named():
    view = saved_game("human", "easy", rules=MINNOWS).replayed().view(0)
    mine, theirs = view.scores
    assert Story(("Zoë", "Pike"), 2, you=0).lines(view.history) == [
        (f"You were dealt {mine} pairs. Pike was dealt {theirs} pairs.", None)
    ]
