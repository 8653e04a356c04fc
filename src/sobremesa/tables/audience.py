"""The people watching a table live, and who needs waking when it changes."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from sobremesa.engine.rules import HOST, Viewer

HOST_DELAY = 0.25  # Seconds. A hall's marks and connections reach the host in bundles.


@dataclass(eq=False)
class Watcher:
    """One live connection. However often it is woken, it only ever fetches the latest view."""

    viewer: Viewer
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class Audience:
    """A table's watchers."""

    def __init__(self) -> None:
        self._watchers: set[Watcher] = set()
        self._host_due: asyncio.TimerHandle | None = None

    def __bool__(self) -> bool:
        return bool(self._watchers)

    @property
    def connected(self) -> list[int]:
        """The players who have a live connection."""
        return sorted({watcher.viewer for watcher in self._watchers if watcher.viewer})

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
        if players is not None and self._host_due is None:
            self._host_due = asyncio.get_running_loop().call_later(HOST_DELAY, self._wake_host)

    def _wake_host(self) -> None:
        self._host_due = None
        for watcher in self._watchers:
            if watcher.viewer == HOST:
                watcher.woken.set()
