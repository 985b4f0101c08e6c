"""Where phones are served. The adapters are only listed: nothing is sent to find an address."""

import os
import re
from ipaddress import ip_address
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from gofish._language import _, quoted

# By an adapter's name on any of the three systems: containers, virtual machines and VPNs.
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|bridge|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)"
    r"|hyper-v|vethernet|virtual|vmware|vpn|wsl|tailscale|zerotier|wireguard|nordlynx|hamachi|bluetooth",
    re.IGNORECASE,
)


class CannotListen(Exception):
    """The message says why, in a parent's words where it can."""


class Address(NamedTuple):
    host: str
    port: int = 0  # 0 leaves it to the game

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == 80 else f"{host}:{self.port}"  # as a browser writes it in Host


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
