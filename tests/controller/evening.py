"""Plays by ticks and commands alone. Run as a program, it prints how a match on phones went."""

import json
import random
import sys

from gofish import ai
from gofish._controller.commands import (
    AddPerson,
    ChooseGame,
    Do,
    GiveAnswer,
    GoOn,
    MakeAsk,
    Phase,
    PhonesHere,
    Sit,
    StandUp,
    TakeCard,
    UsePhones,
)
from gofish._controller.controller import Controller
from gofish._controller.hot_seat import Due
from gofish._family.people import Family, new_person
from gofish._family.settings import Settings
from gofish._rules import deals
from gofish._rules.kinds import PAIRS
from gofish._storage.folder import home
from gofish._storage.stores import Stores


def send(controller, command, phone=None):
    taken = controller.send(command, phone)
    while controller.is_busy:
        controller.tick(0)
    return taken


def until_awaited(controller):
    """None once the game is over."""
    while controller.phase is Phase.PLAYING and controller.viewer.awaited in (None, Due.OVER):
        controller.tick(0.25)
    return controller.viewer.awaited if controller.phase is Phase.PLAYING else None


def act(controller, due):
    """As whoever is due would, from their own view."""
    viewer = controller.viewer
    phone = next((each for each in viewer.lineup.phones if viewer.task_of(each)), None)
    view, task = viewer.shown if phone is None else controller.view_of(phone), viewer.task_of(phone)
    if task is Due.ASK:
        move = MakeAsk(ai.choose(view, "hard", random.Random(viewer.place)).ask, viewer.place)
    elif task is Due.ANSWER:
        rank = viewer.question.rank
        move = GiveAnswer(rank if any(card.rank == rank for card in view.hand) else None, viewer.place)
    else:
        move = TakeCard(0, viewer.place) if task is Due.FISH else GoOn(viewer.place)
    assert send(controller, move, phone), due


def play_out(controller):
    while due := until_awaited(controller):
        act(controller, due)


def best_of_three():
    controller, phases, tallies = Controller(Stores(home())), [], []
    ben = new_person(Family(), Settings(), "Ben")
    choosing = (
        Do.CHOOSE_PLAYERS,
        StandUp(2),
        AddPerson(ben),
        Sit(ben.seat),
        UsePhones(True),
        ChooseGame(PAIRS, 3),
    )
    assert all(send(controller, command) for command in choosing)
    phases.append(controller.phase.name)
    while not tallies or deals.series_goes_on(controller.finished):
        for command in (
            Do.PLAY_AGAIN if tallies else Do.DEAL,
            PhonesHere(frozenset({0, 2})),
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
