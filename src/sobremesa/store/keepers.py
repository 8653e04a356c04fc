"""Which processes are keeping tables, and when a dead one was last alive.

Each running parlour holds a lock that the operating system frees however the process ends, and
touches a file every second. A clock stopped by a crash is charged only up to the last touch.
"""

import secrets
import threading
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from sobremesa.store.failures import explained

FORGOTTEN_AFTER = 30 * 24 * 3600  # Then a clock is charged only up to its table's last move.


class Keeper:
    """This process, as the owner of the timers and bots of the tables that it last wrote to."""

    def __init__(self, folder: Path) -> None:
        self.id = secrets.token_hex(8)
        self._folder = folder / "keepers"
        self._lock = self._lock_of(self.id)
        self._probing = threading.Lock()  # One probe would take another's hold for a live keeper.
        with explained(folder):
            self._folder.mkdir(exist_ok=True)
            self._lock.acquire()
        self.beat()
        self._tidy()

    def beat(self) -> None:
        """Note that this process is alive now."""
        with suppress(OSError):
            (self._folder / f"{self.id}.seen").touch()

    def gone_since(self, other: str) -> float | None:
        """Return when another keeper was last alive (0 if unknown), or None if it still is."""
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
        self._lock.release()
        self.gone_since(self.id)  # This clears the lock's file away.

    def _lock_of(self, keeper: str) -> FileLock:
        return FileLock(self._folder / f"{keeper}.lock", blocking=False, thread_local=False)

    def _tidy(self) -> None:
        for seen in self._folder.glob("*.seen"):
            with suppress(OSError):
                if time.time() - seen.stat().st_mtime > FORGOTTEN_AFTER:
                    seen.unlink()
                    seen.with_suffix(".lock").unlink(missing_ok=True)
