"""A game with a deck is real practice: she does the matching, and it remembers."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from gofish import Ask, Card, Rank, Rules, ai
from gofish._base.jobs import finish
from gofish._cli import main
from gofish._controller.commands import ChooseDeck, RemoveGame, RemovePerson
from gofish._controller.hot_seat import Due
from gofish._controller.record import read_history
from gofish._family.learning import Grasp, Tries, most_wanted
from gofish._family.settings import Speed, Style
from gofish._rules import deals
from gofish._rules.deck import Side, new_set
from gofish._rules.events import BookLaid
from gofish._rules.kinds import FAMILY, LITTLE_ONES, MINNOWS, PAIRS
from gofish._rules.summary import How
from gofish.ai._coach import hint
from gofish.ai._memory import Memory
from tests.decks.conftest import SAMPLES, deck_of
from tests.decks.test_in_play import IN_TWO_LANGUAGES, heard, with_words  # noqa: F401
from tests.decks.test_lists import from_file
from tests.packs import cards, saved_game
from tests.ui.conftest import Listener

QUIET = Style(voice=False)
TWO_CARDS = Rules(book_size=2, ranks=7, hand_size=5, copies=2)
# The first seat is dealt two pairs and an odd card.
TWO_PAIRS = replace(
    saved_game("human", "easy", rules=TWO_CARDS, deck=cards("AC 3D AD 4C 2C 5C 2D 6C 3C 7C 4D 5D 6D 7D")),
    deck=IN_TWO_LANGUAGES,
)


def answers(game):
    saved = game.app.controller.match.saved
    names = {each.id: each.name for each in saved.deck.sets}
    return [(names[each.set], each.how) for each in saved.answers]


def asked_for_the_dog(start, deck=IN_TWO_LANGUAGES, **settings):
    """The person holds its second side, "Hund"."""
    game = start(**{"style": QUIET, **settings})
    game.stores.decks.save(deck)
    game.open(with_words("easy", "human", cards=deck))
    game.app.controller.match._play(Ask(1, Rank.ACE))
    assert game.until_needed() is Due.ANSWER
    return game


@pytest.mark.parametrize("seed", range(3))
def test_she_is_never_asked_for_a_side_that_she_holds_unless_she_holds_them_all(start, seed):
    game = start(style=Style(Speed.RELAXED, voice=False))
    game.frame_time, asked = 0.1, 0
    game.open(replace(saved_game("human", "hard", rules=Rules(ranks=7), seed=seed), deck=IN_TWO_LANGUAGES))
    while due := game.until_needed():
        if due is Due.ANSWER:
            rank, deck = game.viewer.question.rank, game.viewer.lineup.deck
            held = {deck.side_on(card).word for card in game.viewer.shown.hand if card.rank == rank}
            word, asked = game.table.story.naming.word(rank), asked + 1
            assert (word not in held or len(held) == 2) and any(f"“{word}”" in text for text in game.texts)
            assert not any(f"“{other}”" in text for other in held - {word} for text in game.texts)
        game.act(due)
    assert asked


@pytest.mark.parametrize("others", [(), ("easy",)])
def test_behind_the_cover_each_still_finds_and_lays_their_own_cards_and_sees_no_other_hand(start, others):
    game, done = start(style=Style(Speed.RELAXED, voice=False)), Counter()
    game.frame_time = 0.1
    game.deal(
        replace(
            saved_game("human", "human", *others, rules=replace(TWO_CARDS, hand_size=3), seed=2),
            deck=IN_TWO_LANGUAGES,
        )
    )
    lifted_by = None
    while due := game.until_needed():
        if due is Due.COVER:
            lifted_by = game.viewer.next_looker
            assert game.viewer.looker is None
        else:
            assert game.viewer.looker == lifted_by
            done[due, lifted_by] += 1
        game.act(due)
    assert all(done[Due.ANSWER, seat] for seat in (0, 1)) and done[Due.MATCH, 0] + done[Due.MATCH, 1]


@pytest.mark.parametrize("kind", ["Classic", "Pairs", "Fish for Minnows"])
def test_make_ten_is_played_in_the_window_from_a_drop(start, kind):
    game = start()
    game.choose("Players", kind, "Back")
    game.drop(SAMPLES / "teaching" / "make-ten.txt")
    game.until_still()
    game.choose("Play")
    game.play_out()
    assert game.app.controller.finished.rules.ranks == 5


def test_a_hint_and_the_screen_reader_name_the_side_that_she_holds(start):
    game = start(style=Style(Speed.INSTANT, voice=False))
    game.deal(TWO_PAIRS)
    game.until_asking()
    game.choose("Hint")
    deck, story = game.viewer.lineup.deck, game.viewer.story
    held = [deck.side_on(card).word for card in game.viewer.shown.hand]
    assert any(f"“{word}”" in game.state.remark.text for word in held)
    laid = next(event for event in game.viewer.shown.history if isinstance(event, BookLaid) and event.cards)
    assert all(deck.side_on(card).word in story.sentence(laid) for card in laid.cards)


def test_a_picture_is_asked_for_with_no_word(start):
    sets = (new_set(Side(picture=f"clock/{hour}-00"), f"{hour} o'clock") for hour in range(1, 8))
    game = asked_for_the_dog(start, IN_TWO_LANGUAGES.with_sets(sets))
    assert "Do you have this one? Tap it, or press Go fish!" in game.texts and "clock" not in "".join(
        game.texts
    )


def test_with_one_side_the_word_is_heard_and_not_shown(start, heard):  # noqa: F811
    game = asked_for_the_dog(
        start, deck_of(*["night", "light", "right", "sight", "might", "fight", "tight"]), style=Style()
    )
    assert "night" not in "".join(game.texts) and "night" in heard[-1].text


def test_only_the_card_that_is_touched_is_lifted_and_a_set_is_not_kept_together(start):
    game = start(
        replace(saved_game("human", "easy", rules=Rules(ranks=7, hand_size=10)), deck=IN_TWO_LANGUAGES)
    )
    piles = game.state.piles
    assert len(set(piles.ranks)) < sum(
        a != b for a, b in zip(piles.ranks, (None, *piles.ranks), strict=False)
    )
    card = next(each for each in piles.cards if piles.ranks.count(each.rank) > 1)
    game.click(game.card(card))
    assert [each.card for each in piles.hand if piles.is_lifted(each, game.state.selection)] == [card]
    assert f"Who has “{IN_TWO_LANGUAGES.side_on(card).word}”? Click a player" in game.texts


def test_she_lays_her_pairs_in_any_order_and_after_two_slips_a_hand_points(start):
    game = start(style=QUIET)
    game.deal(TWO_PAIRS)
    assert game.until_needed() is Due.MATCH
    for code in ["2D", "2C", "AC", "3C", "AD", "3C"]:
        assert game.state.pointing is None
        game.pause()
        game.click(game.card(Card.parse(code)))
    assert game.state.pointing is not None and game.viewer.room.scores == (0, 0)
    while (due := game.until_needed()) is Due.MATCH:
        game.act(due)
    assert game.viewer.room.scores == (2, 0)
    assert answers(game) == [("mouse", How.SECOND_TRY), ("dog", How.SHOWN), ("cat", How.AT_ONCE)]


def test_pairs_are_laid_by_keys_and_a_screen_reader_names_each_card(start):
    game = start(style=QUIET, screen_reader=True)
    game.app.services.reader._service = listener = Listener()
    game.deal(TWO_PAIRS)
    game.until_needed()
    for code in ("AD", "AC"):
        while game.state.selection.card != Card.parse(code):
            game.key("right")
        game.pause()
        game.key("return")
    game.until(lambda: game.viewer.room.scores == (1, 0))
    assert "Picked: Hund." in listener.heard and not any("2 “" in line for line in listener.heard)


def test_at_a_fast_pace_the_table_lays_for_her(start):
    game = start()
    game.deal(TWO_PAIRS)
    assert game.until_needed() is Due.ASK and answers(game) == []


def test_a_phone_lays_its_own_pairs_and_the_room_is_shown_none_of_it(party):
    party = party(TWO_PAIRS, join=(0,), style=QUIET)
    phone = party.phones[0]
    party.until(lambda: party.game.is_at_table)
    assert party.until_needed() is Due.PHONE_MATCH
    for code in ("AC", "3C", "AC", "KS", "AD", "2C"):
        party.until(lambda: party.game.step() is None or phone.last["match"])
        phone.move("match", card=code)
        party.settle()
        assert not party.game.viewer.lifted and "Hund" not in "".join(party.game.texts)
        party.until_needed()
    assert phone.last["match"]["lifted"] == ["2C"]
    assert answers(party.game) == [("mouse", How.SECOND_TRY), ("dog", How.SECOND_TRY)]


@pytest.mark.parametrize("kind", [PAIRS, MINNOWS, LITTLE_ONES, FAMILY], ids=lambda kind: kind.key)
@pytest.mark.parametrize("seats", range(2, 6))
def test_make_ten_plays_never_pairs_three_with_three_and_its_hints_are_true(kind, seats):
    deck, house = from_file(SAMPLES / "teaching/make-ten.txt")[0], Rules()
    table = saved_game("human", *["easy"] * (seats - 1)).lineup._replace(
        kind=kind, rules=kind.rules(house, seats)
    )
    for _game in range(8):
        saved = deals.with_sets_chosen(deals.with_deck(deals.new_deal(table), deck, house), deck.sets)
        game = saved.dealt()
        while game.turn is not None:
            reason = hint(view := game.view(game.turn), Memory.of(view))
            holds = any(card.rank == reason.ask.rank for card in game.view(reason.ask.target).hand)
            assert reason.chance not in (0, 1) or reason.chance == holds
            assert "Of the four" not in ai.choose(view, "expert").reason
            game.play(reason.ask)
        books = (e for n in range(seats) for e in game.view(n).history if type(e) is BookLaid and e.seat == n)
        assert [sum(int(saved.deck.side_on(card).word) for card in book.cards) for book in books] == [10] * 5


def test_a_word_that_she_waits_out_is_missed(start):
    game = asked_for_the_dog(start)
    game.wait(21)
    assert answers(game) == [("dog", How.SHOWN)]
    game.act(Due.ANSWER)
    assert answers(game) == [("dog", How.SHOWN)]


def progress(capsys):
    assert main(["deck", "progress", "week 4", "--json"]) == 0
    people = json.loads(capsys.readouterr().out)["people"]
    return {
        who["name"]: {each["words"][0]: (each["asked"], each["missed"]) for each in who["sets"]}
        for who in people
    }


def test_answers_stay_with_their_game_to_its_last_pair_and_go_where_it_and_its_person_go(start, capsys):
    game = asked_for_the_dog(start)
    game.choose("Go fish!")
    game.play_out()
    given, controller = answers(game), game.app.controller
    assert given[0] == ("dog", How.SECOND_TRY) and any(text.startswith("Words won: ") for text in game.texts)
    assert sum(asked for asked, _missed in progress(capsys)["Pike"].values()) == len(given)
    assert progress(capsys)["Pike"]["dog"][1] == 1
    pike, other = game.stores.people.now.called("Pike"), game.stores.people.now.people[0]
    game.stores.people.update(lambda family: family.added(other._replace(id="jo", name="Jo")))
    controller.send(RemovePerson(pike.id, "jo"))
    assert list(progress(capsys)) == ["Jo"]
    controller.send(RemoveGame(finish(read_history(game.stores))[0]))
    game.step()
    assert progress(capsys) == {}


def test_a_grown_up_sees_the_grid_prints_it_and_plays_the_tricky_ones_and_a_child_sees_her_words(start, home):
    game = asked_for_the_dog(start)
    game.choose("Go fish!")
    game.play_out()
    game.choose(("aquarium", 1), "My words")
    assert len(game.app.top.widgets()) > 1 and "Still tricky" not in game.texts
    game.app.controller.send(ChooseDeck("0abc"))
    game.choose("Back", "Back", "Home", "Players", "Decks", "open", "More", "progress")
    game.answer_as_a_grown_up()
    game.choose("Print", "OK")
    assert [path.suffix for path in (home / "made").iterdir()] == [".pdf"]
    game.choose("Play the tricky ones")
    game.until_needed()
    assert "dog" in {each.name for each in game.viewer.lineup.deck.sets} and game.viewer.room.rules.ranks == 6


@pytest.mark.parametrize("seed", range(20))
def test_a_learner_meets_all_thirty_in_five_games_and_her_five_misses_twice_as_often(seed):
    """She has to find about two in three of a game's words."""
    random.seed(seed)
    deck = deck_of(*(f"w{n}" for n in range(30)))
    hard, tries = {each.id for each in deck.sets[:5]}, {each.id: Tries(0, ()) for each in deck.sets}
    met, known_ones = Counter(), 0
    for number in range(10):
        for each in most_wanted(deck, [tries], 13)[:13]:
            games, given = tries[each.id]
            known_ones += number < 4 and tries[each.id].grasp is Grasp.KNOWN
            how = [How.SHOWN if each.id in hard else How.AT_ONCE] * (random.random() < 2 / 3)
            tries[each.id], met[each.id] = Tries(games + 1, (*given, *how)), met[each.id] + 1
        assert number < 4 or len(met) == 30
    often = sum(met[each] for each in hard) / 5
    assert often >= 2 * (met.total() - 5 * often) / 25 and known_ones
