"""Plays through the controller alone. Run as a program, it plays a best-of-three and prints what happened."""

import json
import sys

from gofish import ai
from gofish._controller.commands import (
    AddPerson,
    ChooseGame,
    Do,
    GiveAnswer,
    GoOn,
    MakeAsk,
    MoveSeat,
    PhonesHere,
    Sit,
    StandUp,
    TakeCard,
)
from gofish._controller.controller import Controller
from gofish._controller.hot_seat import Due
from gofish._family.people import Family, new_person
from gofish._family.settings import Settings
from gofish._rules import deals
from gofish._rules.events import HandedOver
from gofish._rules.kinds import PAIRS
from gofish._storage.folder import home
from gofish._storage.stores import Stores


def send(controller, command, phone=None):
    taken = controller.send(command, phone)
    while controller.is_busy:
        controller.work()
    return taken


def until_awaited(controller):
    """Show all that needs nobody, as a table does."""
    viewer = controller.viewer
    while (due := viewer.due) in (Due.EVENT, Due.COMPUTER, Due.LOOK):
        if due is Due.COMPUTER:
            assert send(controller, Do.THINK)
        else:
            viewer.advance() if due is Due.EVENT else viewer.look(viewer.next_looker)
    viewer.begin_wait()
    return due


def play_out(controller):
    viewer = controller.viewer
    while (due := until_awaited(controller)) is not Due.OVER:
        if due in (Due.ASK, Due.PHONE_ASK):
            phone = viewer.room.turn if due is Due.PHONE_ASK else None
            view = viewer.shown if phone is None else controller.view_of(phone)
            assert send(controller, MakeAsk(ai.choose(view, "hard").ask, viewer.place), phone)
        elif due in (Due.ANSWER, Due.PHONE_ANSWER):
            answer, phone = viewer.upcoming, viewer.upcoming.seat if due is Due.PHONE_ANSWER else None
            assert send(
                controller,
                GiveAnswer(answer.rank if isinstance(answer, HandedOver) else None, viewer.place),
                phone,
            )
        elif due in (Due.FISH, Due.PHONE_FISH):
            assert send(
                controller, TakeCard(0, viewer.place), viewer.room.turn if due is Due.PHONE_FISH else None
            )
        else:
            assert send(controller, GoOn(viewer.place))
    assert send(controller, Do.FINISH)


def best_of_three():
    controller, phases, tallies = Controller(Stores(home())), [], []
    ben = new_person(Family(), Settings(), "Ben")
    choosing = (
        Do.CHOOSE_PLAYERS,
        StandUp(2),
        AddPerson(ben),
        Sit(ben.seat),
        MoveSeat(2, True),
        ChooseGame(PAIRS, 3),
    )
    assert all(send(controller, command) for command in choosing)
    phases.append(controller.phase.name)
    while not tallies or deals.series_goes_on(controller.finished):
        for command in (
            Do.PLAY_AGAIN if tallies else Do.DEAL,
            PhonesHere(frozenset({2})),
            Do.PAUSE,
            Do.RESUME,
        ):
            assert send(controller, command)
            phases.append(controller.phase.name)
        play_out(controller)
        phases.append(controller.phase.name)
        tallies.append(deals.running_tally(controller.finished))
    return {"phases": phases, "tallies": tallies, "pygame": "pygame" in sys.modules}


if __name__ == "__main__":
    print(json.dumps(best_of_three()))
