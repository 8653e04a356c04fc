"""Which processes own the tables' timers, and when a dead one was last alive.

Each running parlour holds a lock that the operating system frees however the process ends, and
touches a file every second. A clock stopped by a crash is charged only up to the last touch.
A process that has slept, as under a laptop's closed lid, counts as having ended and begun again.
"""

import os
import secrets
import threading
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from sobremesa import clock
from sobremesa.store.failures import explained

ASLEEP_AFTER = 30  # Seconds without a touch. No busy process falls that far behind.
FORGOTTEN_AFTER = 30 * 24 * 3600  # Then a clock is charged only up to its table's last move.


class TimerOwner:
    """This process, as the owner of the timers and bots of the tables that it last wrote to."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder / "keepers"
        self._probing = threading.Lock()  # One probe would take another's hold for a live owner.
        self._beating = threading.Lock()
        with explained(folder):
            self._folder.mkdir(exist_ok=True)
            self.id, self._lock = self._enrol()
        self._beat_at = clock.now()
        self.beat()
        self._tidy()

    @property
    def has_slept(self) -> bool:
        """Whether this process has stood still since its last beat."""
        return clock.now() - self._beat_at > ASLEEP_AFTER

    def beat(self) -> None:
        """Note that this process is alive now; after a sleep, as a new owner."""
        with self._beating:
            with suppress(OSError):
                if self.has_slept:
                    successor = self._enrol()
                    self._retire()
                    self.id, self._lock = successor
                seen = self._folder / f"{self.id}.seen"
                seen.touch()
                os.utime(seen, (clock.now(),) * 2)
            self._beat_at = clock.now()

    def gone_since(self, other: str) -> float | None:
        """Return when another owner was last alive (0 if unknown), or None if it still is."""
        try:
            with self._probing, self._lock_of(other):
                pass
            (self._folder / f"{other}.lock").unlink(missing_ok=True)
            return (self._folder / f"{other}.seen").stat().st_mtime
        except Timeout:
            return None
        except OSError:
            return 0

    def close(self) -> None:
        """Leave the tables to whoever comes next."""
        self.beat()
        self._retire()

    def _enrol(self) -> tuple[str, FileLock]:
        name = secrets.token_hex(8)
        lock = self._lock_of(name)
        lock.acquire()
        return name, lock

    def _retire(self) -> None:
        self._lock.release()
        self.gone_since(self.id)  # This clears the lock's file away.

    def _lock_of(self, owner: str) -> FileLock:
        return FileLock(self._folder / f"{owner}.lock", blocking=False, thread_local=False)

    def _tidy(self) -> None:
        for seen in self._folder.glob("*.seen"):
            with suppress(OSError):
                if clock.now() - seen.stat().st_mtime > FORGOTTEN_AFTER:
                    seen.unlink()
                    seen.with_suffix(".lock").unlink(missing_ok=True)
