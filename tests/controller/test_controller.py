"""The controller, with no window: what it owns, and who may send it what."""

import json
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from gofish import Ask
from gofish._controller.commands import (
    ChangeSettings,
    Do,
    GiveAnswer,
    GoOn,
    MakeAsk,
    PhonesHere,
    SetAid,
    StandUp,
)
from gofish._controller.controller import Controller
from gofish._controller.help import Aid
from gofish._controller.hot_seat import Due
from gofish._family.settings import Settings
from gofish._rules.cards import Rank
from gofish._rules.events import Asked
from gofish._rules.options import Rules
from gofish._storage.stores import Stores
from tests.controller.evening import send, until_awaited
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


def test_a_command_for_another_phase_is_refused_and_an_unknown_one_is_an_error(controller):
    assert not any(send(controller, command) for command in (Do.DEAL, Do.PLAY_AGAIN, StandUp(0)))
    with pytest.raises(AssertionError, match="unreachable"):
        controller.send("deal")
