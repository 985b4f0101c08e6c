"""What is said is true, and reads well."""

import re

from hypothesis import given, settings

from gofish import BookLaid, Game, HandedOver, Rank, Rules
from gofish._text.story import Story
from gofish._text.variants import how_to_play, small_print
from tests.packs import NAMES, any_rules, any_seats, random_game


@settings(max_examples=300)
@given(any_rules, any_seats)
def test_how_to_play_is_true_of_the_deal_and_the_pond(rules, players):
    passages = [
        sentence for passage in how_to_play(rules, players).values() for sentence in passage.sentences
    ]
    page = " ".join(passages + small_print(rules, players))
    dealt = [
        event.seat
        for event in Game(players, rules=rules).view(None).history
        if type(event).__name__ == "Dealt"
    ]
    has_pond = len(dealt) < rules.ranks * rules.copies
    for count in re.findall(r"(?:Everyone gets|starts with) (\d+) cards", page):
        assert {dealt.count(seat) for seat in range(players)} == {int(count)}
    assert ("There is no pond" in page) == ("All the cards are dealt" in page) == (not has_pond)
    assert has_pond or not re.search(r"draws|from the pond|pond is empty|[Ff]ishing", page)
    assert not (rules.stop_at_empty_hand and "draws" in page)
    assert ("pairs wins" in page) == (rules.book_size == 2)


def test_the_log_tells_of_every_pair_laid_in_play():
    rules, story, in_a_row = Rules(book_size=2, refill_hand=True), Story(NAMES[:2], 2), 0
    for seed in range(60):
        *_, game = random_game(2, rules, seed)
        history = game.view(None).history
        log = " ".join(line.text for line in story.lines(history))
        counts = [int(count) for count in re.findall(r"(?:laid|dealt) (\d+) pair", log)]
        in_a_row += bool(re.search(r"laid \d pairs", log))
        assert sum(counts) + len(re.findall(r"laid a pair|A pair!", log)) == sum(
            isinstance(e, BookLaid) for e in history
        )
    assert in_a_row > 5


def test_one_card_is_not_counted_beside_its_number():
    story = Story(("Zoë", "Pike"), you=0)
    assert story.sentence(HandedOver(0, 1, Rank("2"), 1, ())) == "You gave Pike a two."
    assert story.sentence(HandedOver(1, 0, Rank("8"), 1, ())) == "Pike gave you an eight."
    assert story.sentence(HandedOver(1, 0, Rank("6"), 3, ())) == "Pike gave you 3 sixes."
