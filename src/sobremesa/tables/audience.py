"""The people watching a table live, and who needs waking when it changes."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sobremesa.engine.rules import Viewer

HOST_DELAY = 0.25  # Seconds. A hall's marks and connections reach the host in bundles.
SPREAD_RATE = 100  # Views a second, to all of a table's watchers, about what other players did.


@dataclass(eq=False)
class Watcher:
    """One live connection. However often it is woken, it only ever fetches the latest view.

    It is `owed` one after its own seat's move, even if that changed nothing but `seq`.
    """

    viewer: Viewer
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    owed: bool = False


class Audience:
    """A table's watchers. `leader` is the seat that runs the table, if one does."""

    def __init__(self, leader: int | None) -> None:
        self._leader = leader
        self._watchers: set[Watcher] = set()
        self._host_due: asyncio.TimerHandle | None = None
        self._resting = self._unspread = False

    def __bool__(self) -> bool:
        return bool(self._watchers)

    @property
    def connected(self) -> list[int]:
        """The players who have a live connection."""
        return sorted({watcher.viewer for watcher in self._watchers if watcher.viewer})

    @property
    def spectators(self) -> int:
        """How many screens are watching with no seat."""
        return sum(watcher.viewer is None for watcher in self._watchers)

    @contextmanager
    def watching(self, viewer: Viewer) -> Iterator[Watcher]:
        """Count a watcher in for the length of the block."""
        watcher = Watcher(viewer)
        self._watchers.add(watcher)
        self.wake(())
        try:
            yield watcher
        finally:
            self._watchers.remove(watcher)
            self.wake(())

    def wake(self, players: Collection[int] | None) -> None:
        """Wake everyone (None), or some players at once and the host shortly."""
        due = [each for each in self._watchers if players is None or each.viewer in players]
        # Players go first: a host's or a spectator's view is many times larger.
        for watcher in sorted(due, key=lambda watcher: not watcher.viewer):
            watcher.woken.set()
        if players is not None and self._leader is not None and self._host_due is None:
            self._host_due = asyncio.get_running_loop().call_later(HOST_DELAY, self._wake_host)

    def answer(self, seat: int) -> None:
        """Wake the seat that has just moved."""
        for watcher in self._watchers:
            if watcher.viewer == seat:
                watcher.owed = True
                watcher.woken.set()

    def spread(self) -> None:
        """Wake everyone, then rest: what happens meanwhile goes out together afterwards."""
        self._unspread = self._resting
        if not self._resting:
            self._resting = True
            self.wake(None)
            asyncio.get_running_loop().call_later(len(self._watchers) / SPREAD_RATE, self._rested)

    def _rested(self) -> None:
        self._resting = False
        if self._unspread:
            self.spread()

    def _wake_host(self) -> None:
        self._host_due = None
        for watcher in self._watchers:
            if watcher.viewer == self._leader:
                watcher.woken.set()
