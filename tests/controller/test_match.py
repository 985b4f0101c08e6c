"""A match and its viewers, with no window."""

import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gofish import Ask, Asked, Rank, TurnBegan
from gofish._base.jobs import finish
from gofish._controller.help import Help
from gofish._controller.hot_seat import Due, Sharing, next_due, next_looker
from gofish._controller.match import Match
from gofish._controller.viewer import Viewer
from gofish._family.people import Household
from gofish._rules.events import Denied, Fished, HandedOver
from gofish.ai._levels import at_random
from gofish.ai._players import Computer
from tests.packs import any_rules, any_seed, saved_game

TABLES = st.lists(st.sampled_from(["human", "human", "easy", "hard"]), min_size=2, max_size=5)


def new_match(saved, **more):
    saves, endings = [], []
    return Match(saved, save=saves.append, on_end=endings.append, **{"seed": 1, **more}), saves, endings


def catch_up(playback):
    while playback.upcoming:
        playback.advance()


def test_a_match_needs_no_pygame():
    code = (
        "import sys, gofish._controller.match, gofish._controller.viewer; sys.exit('pygame' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@settings(max_examples=40)
@given(TABLES, any_rules, any_seed)
def test_a_match_runs_to_its_end_with_viewers_who_lag_and_join_late(players, rules, seed):
    saved, rng = saved_game(*players, rules=rules, seed=seed), random.Random(seed)
    match, saves, endings = new_match(saved)
    own = {seat: match.playback(seat, from_the_deal=True) for seat in saved.lineup.people}
    watchers = [match.playback(None, from_the_deal=True)]
    while finish(match.play_on()) or not match.is_over:
        for playback in own.values():
            catch_up(playback)
        seat = next(seat for seat, playback in own.items() if playback.view.legal_asks)
        assert match.ask(seat, rng.choice(own[seat].view.legal_asks), own[seat].place)
        if len(watchers) < 5:
            watchers.append(match.playback(rng.choice([None, *range(len(players))])))
        if (slow := rng.choice(watchers)).upcoming:
            slow.advance()
    game = match.saved.replayed()
    for playback in (*own.values(), *watchers):
        catch_up(playback)
        assert playback.view == game.view(playback.view.seat)
    assert [len(save.asks) for save in saves] == list(range(1, len(match.saved.asks) + 1))
    assert endings == saves[-1:]


def test_a_late_doubled_misplaced_or_illegal_ask_is_refused_and_changes_nothing():
    match, saves, _ = new_match(saved_game("human", "human", "hard"))
    zoe = match.playback(0)
    ask, at = zoe.view.legal_asks[0], zoe.place
    unheld = next(rank for rank in Rank if rank not in [card.rank for card in zoe.view.hand])
    for bad in ((0, ask, at - 1), (0, ask, at + 1), (1, ask, at), (2, ask, at), (0, Ask(1, unheld), at)):
        assert not match.ask(*bad)
    assert (saves, zoe.upcoming) == ([], None)
    assert (match.ask(0, ask, at), match.ask(0, ask, at), len(saves)) == (True, False, 1)


def test_nobody_can_ask_for_a_computer():
    match, _, _ = new_match(saved_game("hard", "human"))
    view = match.playback(0).view
    assert not match.ask(0, view.legal_asks[0], len(view.history))


def test_an_ask_is_saved_before_any_viewer_hears_of_it():
    heard = []
    match = Match(saved_game("hard", "easy"), save=lambda saved: heard.append(room.upcoming), on_end=print)
    room = match.playback(None)
    match.think()
    assert heard == [None] and isinstance(room.upcoming, Asked)


def test_a_seed_fixes_the_computers_play():
    def asks(seed):
        match, _, _ = new_match(saved_game("easy", "medium", "hard"), seed=seed)
        finish(match.play_on())
        return match.saved.asks

    assert asks(1) == asks(1) != asks(2)


def test_any_generator_is_a_player_and_thinks_in_steps():
    def slow(view, rng):
        yield from [None] * 3
        return view.legal_asks[-1]

    players = {0: slow, 1: Computer(at_random)}
    match, saves, _ = new_match(saved_game("human", "human"), players=players)
    assert [(match.think(), len(saves)) for _ in range(4)] == [(True, 0)] * 3 + [(False, 1)]
    finish(match.play_on())
    assert match.saved.is_finished


COVERED, OPEN = Sharing([0, 2]), Sharing([0, 2], open_hands=True, answering=[0, 2])


@pytest.mark.parametrize(
    ("sharing", "looker", "turn", "upcoming", "due", "then"),
    [
        (Sharing([0]), 0, 1, None, Due.COMPUTER, 0),
        (Sharing([0], answering=[0]), 0, 0, Fished(0, None, False), Due.FISH, 0),
        (COVERED, None, 0, None, Due.COVER, 0),
        (COVERED, None, 1, None, Due.COMPUTER, None),
        (COVERED, None, 1, TurnBegan(2, False), Due.EVENT, None),
        (COVERED, 0, 0, None, Due.ASK, 0),
        (COVERED, 0, 0, TurnBegan(0, True), Due.EVENT, 0),
        (COVERED, 0, 0, TurnBegan(1, False), Due.LOOK, None),
        (COVERED, 0, None, None, Due.OVER, 0),
        (COVERED._replace(answering=[0, 2]), 0, 0, HandedOver(1, 0, Rank("7"), 1, ()), Due.EVENT, 0),
        (COVERED._replace(answering=[2]), 0, 0, Asked(0, 2, Rank("7")), Due.EVENT, 0),
        (COVERED._replace(answering=[2]), 0, 0, Denied(2, 0, Rank("7")), Due.EVENT, 0),
        (COVERED._replace(answering=[0]), 0, 0, Fished(0, None, False), Due.FISH, 0),
        (Sharing([0], open_hands=True, phones=[1]), None, 0, None, Due.COVER, 0),
        (Sharing([], phones=[0, 1]), None, 0, None, Due.PHONE_ASK, None),
        (Sharing([], phones=[0, 1], answering=[1]), None, 0, Denied(1, 0, Rank("7")), Due.PHONE_ANSWER, None),
        (OPEN, 0, 1, TurnBegan(2, False), Due.LOOK, 2),
        (OPEN, 0, 1, HandedOver(2, 1, Rank("7"), 1, ()), Due.LOOK, 2),
        (OPEN, 2, 1, HandedOver(2, 1, Rank("7"), 1, ()), Due.ANSWER, 2),
        (OPEN, 0, 0, Denied(2, 0, Rank("7")), Due.LOOK, 2),
        (OPEN, 2, 0, Denied(2, 0, Rank("7")), Due.ANSWER, 2),
        (OPEN, 2, 0, Fished(0, None, False), Due.LOOK, 0),
        (COVERED._replace(answering=[0]), 0, 0, Asked(0, 1, Rank("7")), Due.EVENT, 0),
        (COVERED._replace(answering=[2]), None, 0, Fished(0, None, False), Due.EVENT, None),
        (Sharing([], phones=[0, 1], answering=[0]), None, 0, Fished(0, None, False), Due.PHONE_FISH, None),
    ],
)
def test_the_hot_seat_rule(sharing, looker, turn, upcoming, due, then):
    assert (next_due(sharing, looker, turn, upcoming), next_looker(sharing, looker, turn, upcoming)) == (
        due,
        then,
    )


@settings(max_examples=40)
@given(TABLES.filter(lambda players: players.count("human") > 1), any_rules, any_seed)
def test_behind_a_cover_a_hand_is_up_only_in_its_owners_turn(players, rules, seed):
    saved, rng = saved_game(*players, rules=rules, seed=seed), random.Random(seed)
    match, help = new_match(saved)[0], Help(saved.lineup, Household())
    hands = {seat: match.playback(seat, from_the_deal=True) for seat in saved.lineup.people}
    viewer = Viewer(saved.lineup, help, match.playback(None, from_the_deal=True), hands)
    while (due := viewer.due) is not Due.OVER:
        assert viewer.looker in (None, viewer.room.turn) and viewer.room.seat is None
        if due in (Due.EVENT, Due.FISH):
            viewer.advance()
        elif due is Due.COMPUTER:
            match.think()
        elif due is Due.ASK:
            match.ask(viewer.looker, rng.choice(viewer.shown.legal_asks), viewer.place)
        else:
            assert (viewer.looker is None) != (viewer.next_looker is None)
            viewer.look(viewer.next_looker)
    assert match.is_over
