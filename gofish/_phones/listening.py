"""The address at which phones are served. It comes from the list of adapters, with no network traffic."""

import os
import re
import socket
import threading
import time
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from gofish._base.language import _, quoted
from gofish._phones.files import served_files
from gofish._phones.lobby import Lobby
from gofish._phones.server import Address, Server
from gofish._storage.phones import PhoneStore

# Matches the adapters of containers, virtual machines and VPNs, on Linux, macOS and Windows.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|bridge|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw|proton)"
    r"|hyper-v|vethernet|virtual|vmware|vpn|wsl|tailscale|zerotier|wireguard|nordlynx|hamachi|bluetooth"
    r"|wintun|tunnel|mullvad|tap-|anyconnect|fortinet|pangp|warp",
    re.IGNORECASE,
)


class CannotListen(Exception):
    """The message says why, in a parent's words where it can."""


def chosen_address() -> Address | None:
    """GOFISH_LISTEN, if it is set."""
    given = os.environ.get("GOFISH_LISTEN", "").strip()
    if not given:
        return None
    fault = _("GOFISH_LISTEN must be one address of this computer, with or without a :PORT, not {value}")
    try:
        parts = urlsplit(f"//[{given}]" if given.count(":") > 1 and "[" not in given else f"//{given}")
        host, port = parts.hostname or "", parts.port or 0
    except ValueError as error:
        raise CannotListen(fault.format(value=quoted(given))) from error
    if not re.fullmatch(r"[a-z0-9.:-]+", host) or parts.path or parts.username or not host.strip("0.:"):
        raise CannotListen(fault.format(value=quoted(given)))
    return Address(host, port)


def candidates() -> list[str]:
    """This computer's private IPv4 addresses, the likeliest to be the home network first."""
    found: list[tuple[bool, int, str]] = []
    for adapter in ifaddr.get_adapters():
        for ip in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ip_address(ip)
            if not (
                address.is_global or address.is_loopback or address.is_link_local or address.is_unspecified
            ):
                is_virtual = bool(_VIRTUAL.search(adapter.nice_name)) or not address.is_private
                found.append(
                    (is_virtual, 0 if ip.startswith("192.168.") else 1 if ip.startswith("10.") else 2, ip)
                )
    return [ip for _is_virtual, _usualness, ip in sorted(found)]


def _is_alive(host: str) -> bool:
    """Windows goes on listing the last address of an adapter that has been unplugged."""
    with suppress(OSError), socket.socket() as probe:
        probe.bind((host, 0))
        return True
    return False


_LOOK_EVERY = 3.0  # seconds


class Listener:
    def __init__(self, store: PhoneStore, lobby: Lobby, wake: threading.Event) -> None:
        self._store, self._lobby, self._wake = store, lobby, wake
        self._files = served_files()
        self._wanted = ""  # an address picked at the computer
        self._next_look = 0.0
        self.server: Server | None = None

    def choose(self, host: str) -> None:
        self._wanted, self._next_look = host, 0

    def update(self) -> None:
        """Listen at a usable address. The current one is preferred: phones' open pages are tied to it."""
        if time.monotonic() < self._next_look:
            return
        self._next_look, lobby = time.monotonic() + _LOOK_EVERY, self._lobby
        try:
            given = chosen_address()
        except CannotListen as error:
            lobby.fault = str(error)
            return
        lobby.hosts = [given.host] if given else [host for host in candidates() if _is_alive(host)]
        faults = []
        for host in dict.fromkeys(
            host for host in (self._wanted, lobby.host, *lobby.hosts) if host in lobby.hosts
        ):
            if self.server and host == lobby.host:
                return
            try:
                self._open(Address(host, given.port if given else 0))
                return
            except CannotListen as error:
                faults.append(str(error))
        self.close()
        no_network = _("This computer is not on a home network. Connect it to the same Wi-Fi as the phones.")
        lobby.fault = faults[0] if faults else no_network

    def close(self) -> None:
        if self.server:
            self.server.close()
        self.server = None
        self._lobby.address = self._lobby.link = self._lobby.fault = self._lobby.host = ""

    def _open(self, address: Address) -> None:
        try:
            server = self._listen(address)
        except (OSError, UnicodeError) as error:
            fault = _("Phones cannot be served at {address}: {cause}.")
            where = address if address.port else address.host
            raise CannotListen(
                fault.format(address=where, cause=getattr(error, "strerror", None) or error)
            ) from error
        self.close()
        self.server = server
        self._store.port = server.address.port
        self._store.save()
        lobby = self._lobby
        lobby.host, lobby.address = address.host, str(server.address)
        lobby.link = f"http://{server.address}/#{self._store.key}"

    def _listen(self, address: Address) -> Server:
        """Start a server, on the previous port if that is free, so that phones can reconnect."""
        if not address.port and self._store.port:
            with suppress(OSError):
                return Server(address._replace(port=self._store.port), self._files, self._wake)
        return Server(address, self._files, self._wake)
