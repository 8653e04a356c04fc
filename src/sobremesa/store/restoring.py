"""Putting a backup in the database's place."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from filelock import FileLock, Timeout

from sobremesa.refusals import Illegal, Malformed, Missing, StorageFailure
from sobremesa.store import backups
from sobremesa.store.backups import Kind
from sobremesa.store.copying import copy_files, is_sound
from sobremesa.store.database import Database, write_lock
from sobremesa.store.failures import explained, in_copy_of
from sobremesa.store.folder import DATABASE, LOG, LOG_INDEX


def restore(folder: Path, source: Path) -> Path | None:
    """Restore a data folder, or a database's file; return where what was here is set aside.

    Nothing changes until the copy is whole, sound and in today's format.
    """
    with explained(folder):
        if not (source.is_file() or (source / DATABASE).is_file()):
            raise Missing("no_backup", folder=str(source))
        folder.mkdir(parents=True, exist_ok=True)
        with backups.workbench(folder) as bench:
            prepare(source, bench)
            with write_lock(folder):
                _require_unused(folder)
                aside = _set_aside(folder)
                (bench / DATABASE).rename(folder / DATABASE)
            for backup in backups.listed(folder, Kind.OFFERED):
                if backup.path.samefile(source):  # It is the newest copy of what is here now.
                    source = backup.path.rename(backups.vacancy(folder, Kind.DAILY).path)
    return aside


def prepare(source: Path, bench: Path) -> None:
    """Make a sound copy of a backup in another folder, in today's format; or refuse it."""
    if source.name == DATABASE and source.is_file():
        source = source.parent  # Its latest moves may be in the log beside it.
    if source.is_file():
        shutil.copyfile(source, bench / DATABASE)
    else:
        copy_files(source, bench)
    with in_copy_of(source), explained(bench):
        if not (bench / DATABASE).stat().st_size or not is_sound(bench / DATABASE):
            raise StorageFailure("store_damaged", folder=str(bench))
        if not _has_our_tables(bench / DATABASE):
            raise Malformed("not_a_backup")
        with closing(Database(bench)) as database, database.alone() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    with (bench / DATABASE).open("r+b") as file:
        os.fsync(file.fileno())


def _has_our_tables(file: Path) -> bool:
    """Another program's database could pass for a new one, or for one of a later version."""
    with closing(sqlite3.connect(file)) as database:
        present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return present >= {"alembic_version", "tables", "log", "seats"}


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
