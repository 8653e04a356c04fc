"""What the disk and SQLite can do wrong, turned into refusals that name the cause."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import Timeout
from sqlalchemy.exc import DBAPIError

from sobremesa.refusals import StorageFailure
from sobremesa.store import backups


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Raise `StorageFailure` for any failure of the storage inside the block."""
    try:
        yield
    except DBAPIError as error:
        raise _from_sqlite(error.orig, str(folder)) from error
    except sqlite3.Error as error:
        raise _from_sqlite(error, str(folder)) from error
    except Timeout as error:
        raise StorageFailure("store_busy", folder=str(folder)) from error
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise StorageFailure("disk_full", folder=str(folder)) from error
        raise StorageFailure("store_read_only", folder=str(folder)) from error


@contextmanager
def in_copy_of(folder: Path) -> Iterator[None]:
    """Blame a folder for what is wrong with the contents of its copy."""
    try:
        yield
    except StorageFailure as failure:
        if failure.code == "store_damaged":
            raise damaged(folder) from failure
        if failure.code == "store_newer":
            raise StorageFailure("store_newer", folder=str(folder)) from failure
        raise


def damaged(folder: Path) -> StorageFailure:
    """Make the refusal for a damaged database, with its backup if it has one."""
    if backup := backups.latest(folder):
        return StorageFailure("store_damaged", folder=str(folder), backup=str(backup.path))
    return StorageFailure("store_damaged", folder=str(folder))


def _from_sqlite(error: BaseException | None, folder: str) -> StorageFailure:
    match getattr(error, "sqlite_errorcode", 0) & 0xFF:
        case sqlite3.SQLITE_FULL:
            return StorageFailure("disk_full", folder=folder)
        case sqlite3.SQLITE_IOERR:
            return StorageFailure("disk_failed", folder=folder)
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            return StorageFailure("store_read_only", folder=folder)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            return StorageFailure("store_busy", folder=folder)
    return damaged(Path(folder))
