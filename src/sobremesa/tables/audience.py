"""The people watching a table live, and who needs waking when it changes."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol

from sobremesa.engine.rules import Viewer
from sobremesa.refusals import Refusal
from sobremesa.tables.sights import Sight

HOST_DELAY = 0.25  # Seconds. A hall's marks and connections reach the host in bundles.
SPREAD_RATE = 100  # Views a second, to all of a table's watchers, about what other players did.


class Line(Protocol):
    """A way to send a view without waiting, which spares a hall a task switch for each phone."""

    def is_clear(self) -> bool:
        """Say whether it can take one now."""

    def push(self, sight: Sight, change: Any) -> None:
        """Send one: whole, or as the patch from the last."""


@dataclass(eq=False)
class Watcher:
    """One live connection. However often it is woken, it only ever takes the latest view.

    Attributes:
        seat: Says whose it is now, or refuses.
        owed: Whether its own seat has moved, so that it is sent a view even if only `seq` changed.
    """

    seat: Callable[[], Viewer]
    sight: Callable[[Viewer], Sight]
    line: Line | None
    viewer: Viewer = None
    owed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    _last: Sight | None = None

    def wake(self) -> None:
        """Send it its view, if that has changed; or else leave that, or a refusal, to its task."""
        if not (self.line and self.line.is_clear()):
            self.woken.set()
            return
        try:
            if news := self.news():
                self.line.push(*news)
        except Refusal:
            self.woken.set()

    def news(self) -> tuple[Sight, Any] | None:
        """Take its view and the patch that leads to it, if it has changed."""
        self.viewer = self.seat()
        sight, owed, self.owed = self.sight(self.viewer), self.owed, False
        change = sight.since(self._last) if self._last else [sight.view]
        if not change or (len(change) == 1 and "seq" in change and not owed):
            return None
        self._last = sight
        return sight, change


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
    def watching(self, watcher: Watcher) -> Iterator[None]:
        """Count a watcher in for the length of the block."""
        watcher.viewer = watcher.seat()
        self._watchers.add(watcher)
        self.wake(())
        try:
            yield
        finally:
            self._watchers.remove(watcher)
            self.wake(())

    def wake(self, players: Collection[int] | None) -> None:
        """Wake everyone (None), or some players at once and the host shortly."""
        due = [each for each in self._watchers if players is None or each.viewer in players]
        # Players go first: a host's or a spectator's view is many times larger.
        for watcher in sorted(due, key=lambda watcher: not watcher.viewer):
            watcher.wake()
        if players is not None and self._leader is not None and self._host_due is None:
            self._host_due = asyncio.get_running_loop().call_later(HOST_DELAY, self._wake_host)

    def rouse(self) -> None:
        """Wake every watcher's task."""
        for watcher in self._watchers:
            watcher.woken.set()

    def answer(self, seat: int) -> None:
        """Wake the seat that has just moved."""
        for watcher in self._watchers:
            if watcher.viewer == seat:
                watcher.owed = True
                watcher.wake()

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
                watcher.wake()
