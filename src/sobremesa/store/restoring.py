"""Putting a backup in the database's place."""

import os
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from sobremesa.refusals import Illegal, Missing, StorageFailure
from sobremesa.store import backups
from sobremesa.store.backups import Kind
from sobremesa.store.copying import copy_files, is_sound
from sobremesa.store.database import Database, write_lock
from sobremesa.store.failures import explained, in_copy_of
from sobremesa.store.folder import DATABASE, LOG, LOG_INDEX


def restore(folder: Path, source: Path) -> Path | None:
    """Restore another data folder's database; return where the one that was here is set aside.

    Nothing changes until the copy is whole, sound and in today's format.
    """
    with explained(folder):
        if not (source / DATABASE).is_file():
            raise Missing("no_backup", folder=str(source))
        folder.mkdir(parents=True, exist_ok=True)
        with backups.workbench(folder) as bench:
            _prepare(source, bench)
            with write_lock(folder):
                _require_unused(folder)
                aside = _set_aside(folder)
                (bench / DATABASE).rename(folder / DATABASE)
            for backup in backups.listed(folder, Kind.OFFERED):
                if backup.path.samefile(source):  # It is the newest copy of what is here now.
                    source = backup.path.rename(backups.vacancy(folder, Kind.DAILY).path)
    return aside


def _prepare(source: Path, bench: Path) -> None:
    copy_files(source, bench)
    with in_copy_of(source), explained(bench):
        if not (bench / DATABASE).stat().st_size or not is_sound(bench / DATABASE):
            raise StorageFailure("store_damaged", folder=str(bench))
        with closing(Database(bench)) as database, database.alone() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    with (bench / DATABASE).open("r+b") as file:
        os.fsync(file.fileno())


def _require_unused(folder: Path) -> None:
    """Every running parlour, in a server or a terminal, holds a lock as its timers' owner."""
    try:
        for held in folder.glob("keepers/*.lock"):
            with FileLock(held, blocking=False):
                pass
    except Timeout:
        raise Illegal("restore_in_use") from None


def _set_aside(folder: Path) -> Path | None:
    aside = None
    if (folder / DATABASE).exists():
        aside = backups.vacancy(folder, Kind.REPLACED).path
        aside.mkdir()
        for file in (folder / DATABASE, folder / LOG):
            if file.exists():
                file.rename(aside / file.name)
    for name in (LOG, LOG_INDEX):  # Another database's log would ruin the restored one.
        (folder / name).unlink(missing_ok=True)
    return aside
