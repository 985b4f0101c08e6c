import re

import pytest
from babel.messages.pofile import write_po

from gofish._family.settings import Speed, Style
from tools import catalogues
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


@pytest.fixture
def stretched(locales):
    """The code of a language some 40% wider, and in capitals, so that a small letter is English."""

    def longer(text):
        words = re.sub(r"\{.*?\}|([^{]+)", lambda part: part[0].upper() if part[1] else part[0], text)
        return words + " ÎÏ" * (len(re.sub(r"\{.*?\}", "", text)) // 14)

    messages = catalogues.read(catalogues.TEMPLATE)
    for message in list(messages)[1:]:
        if "key" not in (message.context or ""):
            message.string = tuple(map(longer, message.id)) if message.pluralizable else longer(message.id)
        if "letter" in (message.context or ""):
            message.string = "Î"
    with (locales / "xx.po").open("wb") as file:
        write_po(file, messages)
    return "xx"
