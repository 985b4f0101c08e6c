from dataclasses import replace

import pytest

from gofish import Ask, Rank
from gofish._controller.review import moments, reports, review_steps
from gofish._storage.game_file import read_game
from gofish._text.reasons import Reason, Why
from gofish._text.story import Story
from gofish.ai._coach import JUST_AS_GOOD
from gofish.ai._judge import Worth
from tests.packs import MINNOWS, POSITIONS, saved_game, stacked_deck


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


def test_the_costliest_missed_sure_hits_and_one_found_are_picked_and_a_repeat_counts_once():
    step, guess = next(steps(saved_game("human", "easy", asks=1))), Ask(1, Rank("K"))

    def moment(cost, rank):
        sure = Ask(1, Rank(rank))
        choices = {sure: Worth(1, 0.9, 0, 0), guess: Worth(0, 0.9 - cost, cost, cost)}
        return step._replace(ask=guess if cost else sure, choices=choices, answer=Reason(Why.ASKED, sure, 1))

    missed = [moment(*each) for each in ((0.05, "A"), (0.2, "3"), (0.2, "3"), (0.1, "4"), (0.1, "5"))]
    assert moments([*missed, moment(0.9, "6")._replace(answer=None)]) == [1, 3, 4]
    assert moments([*missed, moment(0, "2")]) == [1, 3, 5]


@pytest.mark.parametrize("seed", range(4))
def test_the_quick_pass_finds_the_same_moments_and_each_is_a_persons_sure_hit(seed):
    saved = saved_game("human", "hard", "medium", asks=None, seed=seed)
    whole, story = list(steps(saved)), Story(saved.lineup.names)
    found = moments(list(review_steps(saved.lineup, saved.moves(), story, for_moments=True)))
    assert found and found == moments(whole)
    for step in map(whole.__getitem__, found):
        target, rank = step.answer.ask.target, step.answer.ask.rank
        assert step.asker == 0 and rank in {card.rank for card in step.hands[target]}


@pytest.mark.parametrize(
    ("name", "number"), [("sure-hit-called-a-mistake", 31), *(("sure-hit-two-verdicts", n) for n in (11, 12))]
)
def test_the_order_of_sure_hits_costs_nothing(name, number):
    step = list(steps(read_game(POSITIONS / f"{name}.json")))[number - 1]
    assert step.choices[step.ask].hit == 1 and step.choices[step.ask].cost < JUST_AS_GOOD
    assert "mistake" not in step.note.text and "loose" not in step.note.text


def test_a_poor_player_who_wins_was_lucky_and_the_tables_luck_adds_up_to_nothing():
    ann, *others = reports(list(steps(read_game(POSITIONS / "sure-hit-called-a-mistake.json"))))
    assert all(ann.accuracy < each.accuracy and each.luck < 0 for each in others)
    assert ann.luck > 2 / 3 and ann.luck + sum(each.luck for each in others) == pytest.approx(0)


def test_a_game_with_no_real_choice_has_no_accuracy():
    found = reports(list(steps(read_game(POSITIONS / "minnows-at-two.json"))))
    assert [each.accuracy for each in found] == [None, None]


def test_a_little_one_is_never_marked():
    saved = saved_game("human", "human", "hard", asks=None)
    saved = replace(saved, seats=(replace(saved.seats[0], little=True), *saved.seats[1:]))
    found = list(steps(saved))
    hers = [step for step in found if step.asker == 0]
    assert hers and not any(step.note.text or step.figures or step.answer for step in hers)
    assert [(each.is_marked, each.accuracy is not None) for each in reports(found)] == [
        (False, False),
        (True, True),
        (True, True),
    ]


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
