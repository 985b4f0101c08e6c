import pytest

from gofish._settings import Speed, Style
from tools.driver import TAUGHT, Driver

INSTANT = Style(Speed.INSTANT)


@pytest.fixture
def start(home):
    """Starts the game as a family that has played before, at instant speed unless told otherwise."""
    drivers = []

    def start(record=None, size=(800, 600), **settings):
        for driver in drivers:
            driver.close()
        drivers.append(Driver(home, size, **{"style": INSTANT, "lessons_seen": TAUGHT, **settings}))
        drivers[-1].frame_time = 0.05
        if record:
            drivers[-1].open(record)
            drivers[-1].until_needed()
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.close()


class Listener:
    """Stands where the speech service would."""

    def __init__(self):
        self.heard = []

    def output(self, text, interrupt):
        self.heard.append(text)
