"""Looking after the database as a whole: copying it, and erasing a name from it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, nullcontext
from pathlib import Path

import sqlalchemy as sa

from sobremesa.refusals import Illegal, StorageFailure
from sobremesa.store.database import Database
from sobremesa.store.failures import explained
from sobremesa.store.folder import DATABASE
from sobremesa.store.schema import attendance, log, results, seats, tables
from sobremesa.store.totals import kept_in_step

Progress = Callable[[int, int], None]  # Pages copied, and pages in all.

_PAGES_A_STEP = 2048


def back_up(database: Database, folder: Path, progress: Progress) -> None:
    """Copy one moment of the database into a new data folder, while play goes on."""
    copy, partial = folder / DATABASE, folder / f"{DATABASE}.partial"
    with explained(folder):
        if copy.exists():
            raise Illegal("backup_exists", folder=str(folder))
        folder.mkdir(parents=True, exist_ok=True)
    with database.reading() as connection, explained(folder):
        # Reading pins the moment; unpinned, SQLite would begin again after every move.
        connection.execute(sa.select(tables.c.code).limit(1)).all()
        source = connection.connection.driver_connection
        assert source is not None
        try:
            with closing(sqlite3.connect(partial)) as target:
                source.backup(
                    target,
                    pages=_PAGES_A_STEP,
                    progress=lambda _status, left, total: progress(total - left, total),
                )
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def erase_name(database: Database, is_theirs: Callable[[str], bool], seat: int, now: float) -> int:
    """Erase every spelling of a name, leaving no trace on disk; return at how many tables.

    Each of those tables gets an empty move by `seat`, which makes a running server read it again.
    """
    codes: set[str] = set()

    def erase(connection: sa.Connection) -> None:
        for place in (seats, results, attendance):
            names = connection.scalars(sa.select(place.c.name).distinct())
            theirs = place.c.name.in_([name for name in names if name and is_theirs(name)])
            codes.update(connection.scalars(sa.select(place.c.code).where(theirs)))
            nameless = theirs | place.c.name.is_(None)
            with kept_in_step(connection, nameless) if place is results else nullcontext():
                connection.execute(place.update().where(theirs).values(name=None))
        for code in codes:
            moved = tables.update().filter_by(code=code).values(seq=tables.c.seq + 1)
            seq = connection.scalar(moved.returning(tables.c.seq))
            connection.execute(
                log.insert().values(code=code, seq=seq, at=now, seat=seat, events="[]")
            )

    database.write(erase).result()
    with database.alone() as connection:
        connection.exec_driver_sql("VACUUM")  # Free pages keep old names, even ones changed since.
        if connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
            raise StorageFailure("store_busy", folder=str(database.folder))
    return len(codes)
