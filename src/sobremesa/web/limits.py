"""The server's limits on sizes and rates, each set well above real use."""

from dataclasses import dataclass, field

from sobremesa.games.flota.files.fleet_reader import MAX_FILE_BYTES
from sobremesa.refusals import Busy

MAX_BODY_BYTES = 64 * 1024
MAX_MESSAGE_BYTES = 4 * 1024
UPLOAD_PATH = "/api/flota/file"

# By address. A hall behind one router loads its pages at once, then marks hundreds a second.
BURST, PER_SECOND = 5000, 1000

_REMEMBERED = 10_000


def body_limit(path: str) -> int:
    """Return the most bytes that a request to this path may carry."""
    return MAX_FILE_BYTES if path == UPLOAD_PATH else MAX_BODY_BYTES


@dataclass
class Throttle:
    """A token bucket for each address, kept as the time at which it will be full again."""

    full_at: dict[str, float] = field(default_factory=dict)

    def admit(self, address: str, now: float) -> None:
        """Count a request, or refuse it."""
        full_at = max(self.full_at.get(address, now), now) + 1 / PER_SECOND
        if full_at - now > BURST / PER_SECOND:
            raise Busy("too_many_requests")
        if len(self.full_at) > _REMEMBERED:
            self.full_at = {other: at for other, at in self.full_at.items() if at > now}
        self.full_at[address] = full_at
