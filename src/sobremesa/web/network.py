"""This computer's addresses on the room's network, found without connecting to anything."""

import re
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from pathlib import Path

import psutil
from starlette.types import Scope

# What a computer takes when it shares its own Wi-Fi: on Windows, macOS and Linux.
_HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")
_WIRELESS = re.compile("^wl|wi-?fi|wireless|inalámbrica", re.IGNORECASE)
# Adapters that belong to containers, virtual machines and tunnels: phones seldom reach them.
_VIRTUAL = re.compile(
    "^(br-|u?tun|tap|wg|zt)|docker|veth|virbr|vmnet|virtual|vpn|tailscale|zerotier", re.IGNORECASE
)


def lan_hosts() -> list[str]:
    """List the live IPv4 addresses that other devices might reach, the likeliest first."""
    connected = {name for name, state in psutil.net_if_stats().items() if state.isup}
    ranks = {
        each.address: _rank(adapter, each.address)
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if adapter in connected and each.family == socket.AF_INET and _on_a_network(each.address)
    }
    return sorted(ranks, key=ranks.__getitem__)


def _on_a_network(host: str) -> bool:
    """A link-local address is what an adapter makes up when no router answers it."""
    address = IPv4Address(host)
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _rank(adapter: str, host: str) -> tuple[bool, ...]:
    return (
        host not in _HOTSPOTS,
        bool(_VIRTUAL.search(adapter)),
        host.endswith(".1"),  # A network of this computer's own making, as for a virtual machine.
        not _WIRELESS.search(adapter),
        not host.startswith("192.168."),
    )


@dataclass
class Listener:
    """The server's listening side, as the routes may see and work it.

    Attributes:
        open: Whether the room's devices are let in.
        reminder: A file that says that they were, for the next start to offer it again.
        chosen: The address that the host picked for QR codes.
        reached: The addresses at which another device has arrived.
    """

    port: int
    open: bool
    let_in: Callable[[], Awaitable[None]]
    shut_down: Callable[[], None]
    reminder: Path
    chosen: str | None = None
    reached: set[str] = field(default_factory=set)

    def note_arrival(self, scope: Scope) -> None:
        """Note where a request has arrived, unless this computer sent it to itself."""
        client, server = scope.get("client"), scope.get("server")
        if client and server and client[0] != server[0]:
            self.reached.add(self._address(server[0]))

    def remember(self, *, was_open: bool) -> None:
        """Leave the reminder, or take it away."""
        with suppress(OSError):
            if was_open:
                self.reminder.touch()
            else:
                self.reminder.unlink()

    def addresses(self) -> list[str]:
        """List the addresses that phones can use, the chosen one first; none while it is shut."""
        found = map(self._address, lan_hosts() if self.open else [])
        return sorted(found, key=lambda address: address != self.chosen)

    def _address(self, host: str) -> str:
        return f"http://{host}:{self.port}"
