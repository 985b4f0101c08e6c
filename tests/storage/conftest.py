import pytest

from gofish._jobs import finish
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
