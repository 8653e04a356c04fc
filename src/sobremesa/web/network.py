"""This computer's addresses on the room's network, found without connecting to anything."""

import ipaddress
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import ifaddr

# Adapters that belong to containers, virtual machines and tunnels: phones cannot reach them.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "virtual", "tun", "tap", "wg")


def lan_hosts() -> list[str]:
    """List the IPv4 addresses that other devices might reach, the likeliest first."""
    found: dict[str, tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        virtual = any(word in adapter.nice_name.lower() for word in _VIRTUAL)
        for host in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(host)
            if not address.is_loopback:
                found[host] = (address.is_link_local, virtual, not host.startswith("192.168."))
    return sorted(found, key=found.__getitem__)


@dataclass
class Listener:
    """The server's listening side, as the routes may see and work it.

    Attributes:
        open: Whether the room's devices are let in.
        reminder: A file that says that they were, for the next start to offer it again.
        chosen: The address that the host picked for QR codes.
    """

    port: int
    open: bool
    let_in: Callable[[], Awaitable[None]]
    shut_down: Callable[[], None]
    reminder: Path
    chosen: str | None = None

    def remember(self, *, was_open: bool) -> None:
        """Leave the reminder, or take it away."""
        with suppress(OSError):
            if was_open:
                self.reminder.touch()
            else:
                self.reminder.unlink()

    def addresses(self) -> list[str]:
        """List the addresses that phones can use, the chosen one first; none while it is shut."""
        found = [f"http://{host}:{self.port}" for host in lan_hosts()] if self.open else []
        return sorted(found, key=lambda address: address != self.chosen)
