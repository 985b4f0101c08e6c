from dataclasses import replace

import pytest

from gofish import Ask, Rank
from gofish._controller.review import Moment, accuracies, moments, review_steps
from gofish._storage.game_file import read_game
from gofish._text.reasons import Reason, Why
from gofish._text.story import Story
from gofish.ai._coach import JUST_AS_GOOD, accuracy
from gofish.ai._judge import Worth
from tests.packs import MINNOWS, POSITIONS, missed_game, saved_game, stacked_deck


def steps(saved):
    return review_steps(saved.lineup, saved.moves(), Story(saved.lineup.names))


def test_the_review_tells_the_same_story_as_the_log():
    saved = saved_game("human", "easy", "expert", asks=None, seed=4)
    *asks, end = steps(saved)
    assert [step.line for step in asks] == Story(("Zoë", "Pike", "Ana")).lines(
        saved.replayed().view(None).history
    )
    assert {step.asker for step in asks if "'s reason: " in step.note.text} == {1, 2}
    assert not any("guess" in step.note.text.partition("'s reason: ")[2] for step in asks)
    assert end.hands == ((), (), ()) and sum(map(len, end.books)) == 13


def test_the_costliest_missed_sure_hits_are_picked_well_apart_and_a_repeat_counts_once():
    step, guess = next(steps(saved_game("human", "easy", asks=1))), Ask(1, Rank("K"))

    def missed(cost, rank, *, then=4):
        sure = Ask(1, Rank(rank))
        choices = {sure: Worth(1, 0.9, 0, 0), guess: Worth(0, 0.9 - cost, cost, cost)}
        moment = step._replace(ask=guess, choices=choices, moment=Moment(None, sure, {}, {}))
        return [moment, *[step._replace(moment=None)] * then]

    costs = ((0.05, "A"), (0.2, "3"), (0.2, "3"), (0.1, "4"), (0.1, "5"))
    assert moments([each for cost in costs for each in missed(*cost)]) == [5, 15, 20]
    assert moments([*missed(0.1, "A", then=0), *missed(0.3, "2", then=0), *missed(0.2, "3")]) == [1]


@pytest.mark.parametrize("seed", range(3))
def test_the_quick_pass_finds_the_same_moments_and_each_is_a_persons_sure_hit(seed):
    saved = missed_game(seed)
    whole, story = list(steps(saved)), Story(saved.lineup.names)
    found = moments(list(review_steps(saved.lineup, saved.moves(), story, for_moments=True)))
    assert found and found == moments(whole)
    for step in map(whole.__getitem__, found):
        assert step.asker == 0 and step.moment.answer in step.moment.proofs
        for ask, proof in step.moment.proofs.items():
            assert proof.ask == ask and ask.rank in {card.rank for card in step.hands[ask.target]}


@pytest.mark.parametrize(
    ("name", "number"), [("sure-hit-called-a-mistake", 31), *(("sure-hit-two-verdicts", n) for n in (11, 12))]
)
def test_the_order_of_sure_hits_costs_nothing(name, number):
    step = list(steps(read_game(POSITIONS / f"{name}.json")))[number - 1]
    assert step.choices[step.ask].hit == 1 and step.choices[step.ask].cost < JUST_AS_GOOD
    assert "mistake" not in step.note.text and "loose" not in step.note.text


def test_a_poor_player_has_the_lowest_accuracy():
    found = accuracies(list(steps(read_game(POSITIONS / "sure-hit-called-a-mistake.json"))))
    assert found[0] < min(found[1], found[2])


def test_accuracy_stays_high_when_next_to_nothing_was_lost():
    best, worse = Ask(1, Rank("K")), Ask(1, Rank("2"))
    choices = {best: Worth(0.5, 0.5, 0, 0), worse: Worth(0.5, 0.494, 0.006, 0.2)}
    assert accuracy([(worse, choices)] * 5) == 91


def test_a_sure_hit_that_takes_a_long_count_is_asked_only_if_nothing_easier_was_missed():
    step, guess, sure = next(steps(saved_game("human", "easy", asks=1))), Ask(1, Rank("K")), Ask(1, Rank("2"))
    hard, easy = (
        step._replace(ask=guess, choices={guess: Worth(0, 0, cost, cost)}, moment=moment)
        for why, cost in ((Why.MUST_HAVE, 0.3), (Why.ASKED, 0.1))
        for moment in [Moment(None, sure, {sure: Reason(why, sure, 1)}, {})]
    )
    assert (moments([hard]), moments([hard, easy])) == ([0], [1])


def test_a_game_with_no_real_choice_has_no_accuracy():
    assert not any(accuracies(list(steps(read_game(POSITIONS / "minnows-at-two.json")))).values())


def test_a_little_one_is_never_marked():
    saved = saved_game("human", "human", "hard", asks=None)
    saved = replace(saved, seats=(replace(saved.seats[0], little=True), *saved.seats[1:]))
    found = list(steps(saved))
    hers = [step for step in found if step.asker == 0]
    assert hers and not any(step.note.text or step.moment for step in hers)
    assert accuracies(found).keys() == {1, 2}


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
