import pytest

from gofish._base.jobs import finish
from gofish._controller.record import read_history
from gofish._family.standings import add_up
from gofish._storage.stores import Stores


@pytest.fixture
def start(home):
    """Starts the game again, or `beside` the copies that are running."""
    opened = []

    def start(beside=False):
        while opened and not beside:
            opened.pop().close()
        opened.append(Stores(home))
        return opened[-1]

    yield start
    for stores in opened:
        stores.close()


def past(stores):
    return finish(stores.games.history.read())


def figures(stores, kind=None):
    games = finish(read_history(stores))
    return [each for each in finish(add_up(games, stores.people.now, kind)) if each.games]
