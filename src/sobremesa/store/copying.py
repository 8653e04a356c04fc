"""Two ways to copy one moment of a database: through a connection, or as files."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

import sqlalchemy as sa

from sobremesa.refusals import StorageFailure
from sobremesa.store.folder import DATABASE, LOG

Progress = Callable[[int, int], None]  # Pages copied, and pages in all.

SQLITE_HEADER = b"SQLite format 3\0"

_PAGES_A_STEP = 2048
_LOG_HEADER_BYTES = 32
_TRIES = 5


def copy_pages(connection: sa.Connection, file: Path, progress: Progress | None = None) -> None:
    """Copy what a connection sees into a file, while play goes on."""
    # Reading pins a transaction's moment; unpinned, SQLite would begin again after every move.
    connection.exec_driver_sql("SELECT code FROM tables LIMIT 1").all()
    source = connection.connection.driver_connection
    assert source is not None
    with closing(sqlite3.connect(file)) as target:
        source.backup(
            target,
            pages=_PAGES_A_STEP,
            progress=lambda _status, left, total: progress and progress(total - left, total),
        )


def copy_files(source: Path, target: Path) -> None:
    """Copy a folder's database and its log without writing there, not even a lock."""
    for _try in range(_TRIES):
        before = _generation(source)
        shutil.copyfile(source / DATABASE, target / DATABASE)
        (target / LOG).unlink(missing_ok=True)
        with suppress(FileNotFoundError):
            shutil.copyfile(source / LOG, target / LOG)
        if _generation(source) == before:
            return
    raise StorageFailure("store_busy", folder=str(source))


def is_sound(file: Path) -> bool:
    """Check every page of a copy, however large."""
    with closing(sqlite3.connect(file)) as database:
        return bool(database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def _generation(folder: Path) -> tuple[int, int, bytes]:
    """Return what a checkpoint changes. In between, the log only grows: any start of it holds."""
    found, header = (folder / DATABASE).stat(), b""
    with suppress(FileNotFoundError), (folder / LOG).open("rb") as log:
        header = log.read(_LOG_HEADER_BYTES)
    return found.st_mtime_ns, found.st_size, header
