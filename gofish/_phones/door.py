"""Listening: on which address, and following it when the network changes."""

import threading
import time
from contextlib import suppress

from gofish._language import _
from gofish._phones.address import Address, CannotListen, candidates, chosen_address
from gofish._phones.files import served_files
from gofish._phones.lobby import Lobby
from gofish._phones.server import Server
from gofish._storage.phones import PhoneStore

_LOOK_EVERY = 3.0  # seconds


class Door:
    def __init__(self, store: PhoneStore, lobby: Lobby, wake: threading.Event) -> None:
        self._store, self._lobby, self._wake = store, lobby, wake
        self._files = served_files()
        self._wanted = ""  # an address picked at the computer
        self._next_look = 0.0
        self.server: Server | None = None

    def choose(self, host: str) -> None:
        self._wanted, self._next_look = host, 0

    def update(self) -> None:
        """An address is kept while it lasts, since a phone's page belongs to the one it was loaded from."""
        if time.monotonic() < self._next_look:
            return
        self._next_look, lobby = time.monotonic() + _LOOK_EVERY, self._lobby
        try:
            given = chosen_address()
            lobby.hosts = [given.host] if given else candidates()
            host = next(
                (host for host in (self._wanted, lobby.host, *lobby.hosts) if host in lobby.hosts), None
            )
            if host is None:
                raise CannotListen(
                    _("This computer is not on a home network. Connect it to the same Wi-Fi as the phones.")
                )
            if self.server is None or host != lobby.host:
                self.close()
                self._open(Address(host, given.port if given else 0))
        except CannotListen as error:
            self.close()
            lobby.fault = str(error)

    def close(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        self._lobby.address = self._lobby.link = self._lobby.fault = self._lobby.host = ""

    def _open(self, address: Address) -> None:
        try:
            self.server = server = self._listen(address)
        except (OSError, UnicodeError) as error:
            fault = _("Phones cannot be served at {address}: {cause}.")
            where = address if address.port else address.host
            raise CannotListen(
                fault.format(address=where, cause=getattr(error, "strerror", None) or error)
            ) from error
        self._store.port = server.address.port
        self._store.save()
        lobby = self._lobby
        lobby.host, lobby.address = address.host, str(server.address)
        lobby.link = f"http://{server.address}/#{self._store.key}"

    def _listen(self, address: Address) -> Server:
        """At the last port if it is free, so that phones find their way back."""
        if not address.port and self._store.port:
            with suppress(OSError):
                return Server(address._replace(port=self._store.port), self._files, self._wake)
        return Server(address, self._files, self._wake)
