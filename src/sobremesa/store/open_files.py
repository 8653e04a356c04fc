"""Whether the files that SQLite has open are still the ones that a restart would find."""

import os
from pathlib import Path

from sobremesa.store.folder import DATABASE, LOG, LOG_INDEX


class OpenFiles:
    """A database's three files as they are now. SQLite goes on writing to one that is deleted."""

    def __init__(self, folder: Path) -> None:
        self._paths = {name: folder / name for name in (DATABASE, LOG, LOG_INDEX)}
        self._known = {name: self._identity(name) for name in self._paths}
        # Only the log may be opened here: closing either of the others would drop SQLite's locks.
        self._log = (folder / LOG).open("rb") if self._known[LOG] else None

    def in_place(self, *names: str) -> bool:
        """Say whether some of the files, or all, are where they were."""
        return all(self._identity(name) == self._known[name] for name in names or self._paths)

    @property
    def log_is_empty(self) -> bool:
        """Whether the log that was opened, wherever it is now, holds nothing."""
        return not (self._log and os.fstat(self._log.fileno()).st_size)

    def clear_away(self) -> None:
        """Delete an empty log and its index, which the next database here must not share."""
        for name in (LOG, LOG_INDEX):
            if self.log_is_empty and self.in_place(name):
                self._paths[name].unlink(missing_ok=True)

    def close(self) -> None:
        """Let the log go."""
        if self._log:
            self._log.close()

    def _identity(self, name: str) -> tuple[int, int] | None:
        try:
            found = self._paths[name].stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return found.st_dev, found.st_ino
