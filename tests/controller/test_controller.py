"""The controller, with no window: what it owns, and who may send it what."""

import json
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

from gofish import Ask
from gofish._controller.commands import (
    ChangeSettings,
    Do,
    GiveAnswer,
    GoOn,
    Join,
    MakeAsk,
    MoveSeat,
    Phase,
    PhonesHere,
    SetAid,
    SetPace,
    Sit,
    StandUp,
    TableCommand,
    TakeHint,
    Talking,
)
from gofish._controller.controller import Controller
from gofish._controller.help import Aid
from gofish._controller.hot_seat import Due
from gofish._controller.permissions import RULES
from gofish._controller.results import Results
from gofish._family.aquarium import Rewards
from gofish._family.people import Family, new_person
from gofish._family.settings import Settings, Speed
from gofish._rules.cards import Rank
from gofish._rules.events import Asked
from gofish._rules.options import Rules
from gofish._rules.seats import GUEST, Seat
from gofish._rules.summary import Outcome
from gofish._storage.stores import Stores
from tests.controller.evening import act, send, until_awaited
from tests.packs import saved_game, stacked_deck
from tests.storage.conftest import figures


def test_a_whole_best_of_three_is_played_with_pygame_never_imported(home):
    command = [sys.executable, "-m", "tests.controller.evening"]
    found = json.loads(subprocess.check_output(command, cwd=Path(__file__).parents[2]))
    games, last = len(found["tallies"]), found["tallies"][-1]
    assert not found["pygame"]
    assert found["phases"] == ["CHOOSING", *["JOINING", "PLAYING", "PAUSED", "PLAYING", "OVER"] * games]
    assert games >= max(last) >= 2 and last.count(max(last)) == 1
    with closing(Stores(home)) as stores:
        standings = {each.person.name: (each.games, each.wins) for each in figures(stores)}
        assert (standings, stores.games.current) == (
            {"Skipper": (games, last[0]), "Ben": (games, last[2])},
            None,
        )


@pytest.fixture
def controller(home):
    """Zoë's phone is due to ask. Pike has a phone too, and Ana is at the computer."""
    saved = saved_game(
        "human", "human", "human", deck=stacked_deck("2 3 4", "5 6 7", "8 9 10"), rules=Rules(hand_size=3)
    )
    with closing(Stores(home)) as stores:
        controller = Controller(stores)
        controller.open(
            replace(saved, seats=saved.lineup.with_people(lambda n, each: replace(each, phone=n < 2)))
        )
        send(controller, Do.LEAVE)  # refused, since the game is still being opened
        send(controller, PhonesHere(frozenset({0, 1})))
        while until_awaited(controller) is not Due.PHONE_ASK:
            send(controller, GoOn(controller.viewer.place))
        yield controller


def test_an_ask_is_taken_only_from_its_own_seats_phone_in_play_and_once(controller):
    ask = MakeAsk(Ask(1, Rank("2")), controller.viewer.place)
    assert [send(controller, ask, phone) for phone in (None, 1, 2, 9)] == [False] * 4
    assert not send(controller, ask._replace(at=ask.at - 1), 0)
    assert [
        send(controller, each, phone) for each, phone in ((Do.PAUSE, None), (ask, 0), (Do.RESUME, None))
    ] == [True, False, True]
    assert [send(controller, ask, 0), send(controller, ask, 0)] == [True, False]
    assert controller.match.saved.asks == (ask.ask,)


def test_only_the_phone_that_is_asked_answers_and_no_phone_is_shown_the_answer_sooner(controller):
    send(controller, MakeAsk(Ask(1, Rank("2")), controller.viewer.place), 0)
    assert until_awaited(controller) is Due.PHONE_ANSWER
    assert controller.view_of(0).history[-1] == Asked(0, 1, Rank("2"))
    assert [
        send(controller, GiveAnswer(None, controller.viewer.place), phone) for phone in (None, 0, 1, 1)
    ] == [
        False,
        False,
        True,
        False,
    ]


def test_a_phone_changes_only_its_own_help(controller):
    others = [
        *(command for command in Do if command not in (Do.PAUSE, Do.RESUME)),
        SetAid(1, Aid.HELPER, True),
        StandUp(0),
        ChangeSettings(Settings(volume=1)),
        PhonesHere(frozenset()),
    ]
    assert not any(send(controller, command, 0) for command in others)
    assert send(controller, SetAid(0, Aid.HELPER, True), 0)
    assert [controller.viewer.help.has_helper(seat) for seat in range(3)] == [True, False, False]


def test_a_command_for_another_phase_is_refused(controller):
    assert not any(send(controller, command) for command in (Do.DEAL, Do.PLAY_AGAIN, StandUp(0)))


def test_each_of_the_tables_commands_has_one_rule():
    assert set(RULES) == {*Do, *get_args(TableCommand)} - {Do}


@pytest.fixture
def gathering(home):
    """Ann, Ben and a guest have phones, as numbers 2, 3 and 4."""
    with closing(Stores(home)) as stores:
        controller = Controller(stores)
        ann, ben = (new_person(Family(), Settings(), name) for name in ("Ann", "Ben"))
        for command in (Do.GATHER, Join(ann), Join(ben), Sit(Seat(GUEST, guest=True, phone=True))):
            assert send(controller, command)
        yield controller


def test_a_phone_unseats_a_computer_or_somebody_who_has_gone_but_nobody_who_is_there(gathering):
    send(gathering, PhonesHere(frozenset({2, 3})))
    assert [gathering.may_send(StandUp(seat), 2) for seat in range(5)] == [True, True, True, False, True]


def test_a_guests_help_lasts_from_the_gathering_until_the_title(gathering):
    def help_of_the_guest():
        guest = gathering.help.person(next(n for n, seat in gathering.people.items() if seat.guest))
        return guest.speed, guest.helper

    assert send(gathering, SetPace(Speed.RELAXED, 4), 4) and send(gathering, SetAid(4, Aid.HELPER, True), 4)
    for command in (StandUp(0), Do.DEAL, MoveSeat(3, False), Do.RESUME):
        assert send(gathering, command) and help_of_the_guest() == (Speed.RELAXED, True)
    assert send(gathering, Do.LEAVE) and help_of_the_guest() == (Speed.NORMAL, False)


@pytest.mark.parametrize("phone", [None, 0])
def test_one_asks_hint_is_counted_once_wherever_it_is_taken(controller, phone):
    if phone is None:
        send(controller, MoveSeat(0, False))
        send(controller, Do.RESUME)
        while (due := until_awaited(controller)) is not Due.ASK:
            act(controller, due)
    assert all(send(controller, TakeHint(controller.viewer.place), phone) for _press in range(3))
    assert controller.match.saved.hints == (1, 0, 0) and controller.hint_for(1) is None


def test_a_hurry_or_any_size_of_tick_leaves_the_game_the_same(home):
    def played(seconds, hurries):
        with closing(Stores(home / f"{seconds}{hurries}")) as stores:
            controller, ticks = Controller(stores), 0
            controller.seed = 1
            controller.deal(saved_game("easy", "medium", "hard", rules=Rules(ranks=7)))
            while controller.phase is not Phase.OVER:
                ticks += controller.tick(seconds) is None
                if hurries:
                    controller.send(Do.HURRY)
            return controller.finished.asks, ticks

    (usual, slow), (hurried, quick), (coarse, _ticks) = (
        played(0.02, False),
        played(0.02, True),
        played(9, False),
    )
    assert usual == hurried == coarse and quick < slow / 2


def test_no_time_passes_in_a_pause_and_the_next_ask_waits_for_the_voice(controller):
    def shown_in_ten_seconds():
        place = controller.viewer.place
        for _tick in range(100):
            controller.tick(0.1)
        return controller.viewer.place - place

    send(controller, MakeAsk(Ask(1, Rank("2")), controller.viewer.place), 0)
    assert send(controller, Do.PAUSE) and not shown_in_ten_seconds()
    assert send(controller, Do.RESUME) and send(controller, Talking(True)) and not shown_in_ten_seconds()
    assert send(controller, Talking(False)) and shown_in_ten_seconds()


@pytest.mark.parametrize(
    ("tally", "champion"), [((2, 1, 0), 0), ((2, 2, 0), None), ((2, 3, 1), 1), ((1, 0, 0), None)]
)
def test_a_series_is_won_only_by_a_lone_leader_with_enough_wins(tally, champion):
    lineup = saved_game("human", "easy", "easy").lineup._replace(best_of=3)
    results = Results(Outcome(lineup, (0, 1), ((), (), ()), tally), Rewards({}), {})
    assert (results.champion, results.series_goes_on) == (champion, champion is None)
