"""The copies kept inside the data folder. Each is a data folder, named for its time and kind."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from sobremesa.refusals import StorageFailure
from sobremesa.store.copying import Progress, copy_pages, is_sound
from sobremesa.store.folder import DATABASE

BACKUPS = "backups"
WAIT_SECONDS = 120  # For somebody else's copy to end.

_STAMP = "%Y-%m-%d-%H%M%S"


class Kind(StrEnum):
    """Why a copy is kept. Only the daily ones are ever dropped to make way for others."""

    DAILY = "daily"
    OFFERED = "offered"  # The last copy of a database that went missing.
    DECLINED = "declined"  # An offer that was turned down.
    REPLACED = "replaced"  # What a restore set aside, which may be damaged.


@dataclass(frozen=True, order=True)
class Backup:
    """One copy."""

    made: datetime
    kind: Kind
    shelf: Path

    @property
    def path(self) -> Path:
        """Its folder."""
        return self.shelf / f"{self.made:{_STAMP}}-{self.kind}"

    @property
    def when(self) -> str:
        """Its day and time, for people."""
        return f"{self.made:%Y-%m-%d %H:%M}"

    def becomes(self, kind: Kind) -> None:
        """Keep it for another reason."""
        self.path.rename(vacancy(self.shelf.parent, kind, self.made).path)


def listed(folder: Path, *kinds: Kind) -> list[Backup]:
    """List a data folder's copies, or those of some kinds, newest first."""
    found = []
    with suppress(OSError):
        for file in (folder / BACKUPS).glob(f"*/{DATABASE}"):
            stamp, _dash, kind = file.parent.name.rpartition("-")
            with suppress(ValueError):
                made = datetime.strptime(stamp, _STAMP).astimezone()
                found.append(Backup(made, Kind(kind), folder / BACKUPS))
    return sorted((each for each in found if not kinds or each.kind in kinds), reverse=True)


def latest(folder: Path) -> Backup | None:
    """Return the copy to fall back on when the database is damaged or missing."""
    return next(iter(listed(folder, Kind.DAILY, Kind.OFFERED)), None)


def offered(folder: Path) -> Backup | None:
    """Return the copy of a missing database, until it is restored or declined."""
    return next(iter(listed(folder, Kind.OFFERED)), None)


def offer_latest(folder: Path) -> None:
    """Put the last copy out of the way of those that a fresh database will have."""
    if (backup := latest(folder)) and backup.kind is Kind.DAILY:
        backup.becomes(Kind.OFFERED)


def vacancy(folder: Path, kind: Kind, made: datetime | None = None) -> Backup:
    """Name a copy that does not exist yet."""
    backup = Backup(made or datetime.now().astimezone(), kind, folder / BACKUPS)
    if backup.path.exists():
        return vacancy(folder, kind, backup.made + timedelta(seconds=1))
    return backup


@contextmanager
def workbench(folder: Path, seconds: float = WAIT_SECONDS) -> Iterator[Path]:
    """Keep everybody else off the copies, and give an empty folder to prepare one in."""
    bench = folder / BACKUPS / "partial"
    bench.parent.mkdir(exist_ok=True)
    with FileLock(bench.with_name("backups.lock"), timeout=seconds):
        with suppress(FileNotFoundError):
            shutil.rmtree(bench)  # What a killed process left.
        bench.mkdir()
        try:
            yield bench
        finally:
            shutil.rmtree(bench, ignore_errors=True)


def save(
    connection: sa.Connection,
    bench: Path,
    backup: Backup,
    spare_bytes: int = 0,
    progress: Progress | None = None,
) -> None:
    """Make a copy, if it leaves that much of the disk free. It appears whole and sound, or not."""
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if shutil.disk_usage(bench).free < connection.exec_driver_sql(size).scalar_one() + spare_bytes:
        raise OSError(errno.ENOSPC, "No room for a copy")
    copy_pages(connection, bench / DATABASE, progress)
    if not is_sound(bench / DATABASE):
        raise StorageFailure("store_damaged", folder=str(backup.shelf.parent))
    bench.rename(backup.path)
