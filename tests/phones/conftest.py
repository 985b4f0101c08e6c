import time

import pytest

from tests.ui.conftest import start  # noqa: F401
from tools.phone import Phone


class Party:
    """The real main loop, with phones on real sockets. The game's clock stands still while they talk."""

    def __init__(self, game):
        self.game, self.phones, self.opened = game, {}, []

    @property
    def lobby(self):
        return self.game.app.navigator.room.lobby

    @property
    def asks(self):
        return self.game.app.controller.match.saved.asks

    def until(self, happened):
        deadline = time.monotonic() + 20
        while not happened():
            assert time.monotonic() < deadline, "it never happened"
            self.game.step(0)
            time.sleep(0.001)

    def connect(self, **hello):
        self.opened.append(phone := Phone(self.lobby.link, **hello))
        self.until(lambda: phone.last)
        return phone

    def join(self, *seats):
        for seat in seats:
            self.phones[seat] = phone = self.connect()
            phone.take(self.game.app.controller.people[seat].name)
            self.until(lambda phone=phone: phone.last["type"] != "faces")
        return self.phones[seats[-1]]

    def settle(self):
        """Until all that has been sent has been heard and answered: a new phone is served after it."""
        for _phone in range(2):
            self.connect().close()
            self.game.step(0)

    def choose(self, phone, *labels):
        """Press each of these controls, once the phone has it."""
        for label in labels:
            self.until(lambda label=label: label in phone.controls)
            phone.choose(label)
            self.settle()

    def until_needed(self):
        due = self.game.until_needed()
        place = self.game.viewer.place if due else None
        for phone in self.phones.values():
            if phone.is_open:
                self.until(
                    lambda phone=phone: phone.last.get("at") == place if due else phone.last.get("result")
                )
        if due and due.name == "PHONE_ASK" and (phone := self.phones[self.game.viewer.room.turn]).is_open:
            self.until(lambda: phone.last["mayAsk"])
        return due

    def ask(self, seat, choice=0, **ask):
        before = len(self.asks)
        match = self.game.app.controller.match
        self.phones[seat].move("ask", **ask) if ask else self.phones[seat].ask(choice)
        self.until(lambda: len(match.saved.asks) > before)


@pytest.fixture
def party(start, monkeypatch):  # noqa: F811
    # A test plays faster than any thumb, and may be kept from listening by a busy machine.
    monkeypatch.setattr("gofish._phones.server.MOST_MESSAGES", 10_000)
    monkeypatch.setattr("gofish._phones.server._SILENCE", 60)
    monkeypatch.setattr("gofish._phones.holders.SETTLES_IN", 0)
    monkeypatch.setattr("gofish._phones.holders.SHOWN_FOR", 0)
    parties = []

    def party(saved=None, join=(), **settings):
        parties.append(found := Party(start(**settings)))
        if saved:
            found.game.open(saved, phones=True)
        if join:
            found.join(*join)
        return found

    yield party
    for phone in (phone for each in parties for phone in each.opened):
        phone.close()
