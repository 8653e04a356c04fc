"""Looking after the database as a whole: copying it, and erasing a name from it."""

from collections.abc import Callable, Collection
from contextlib import nullcontext
from pathlib import Path

import sqlalchemy as sa

from sobremesa.refusals import Illegal, StorageFailure
from sobremesa.store.copying import Progress, copy_pages
from sobremesa.store.database import Database
from sobremesa.store.failures import explained
from sobremesa.store.folder import DATABASE
from sobremesa.store.schema import attendance, log, results, seats, tables
from sobremesa.store.totals import kept_in_step

_NAMED = (seats, results, attendance)


def back_up(database: Database, folder: Path, progress: Progress | None = None) -> None:
    """Copy one moment of the database into a new data folder, while play goes on."""
    copy, partial = folder / DATABASE, folder / f"{DATABASE}.partial"
    with explained(folder):
        if copy.exists():
            raise Illegal("backup_exists", folder=str(folder))
        folder.mkdir(parents=True, exist_ok=True)
    with database.reading() as connection, explained(folder):
        try:
            copy_pages(connection, partial, progress)
            partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)


def known_names(connection: sa.Connection) -> set[str]:
    """Return every name that is stored, in each of its spellings."""
    named = sa.union(*(sa.select(place.c.name) for place in _NAMED))
    return set(filter(None, connection.scalars(named)))


def tables_naming(connection: sa.Connection, names: Collection[str]) -> set[str]:
    """Return the codes of the tables that have any of these names, now or in a past round."""
    found = (sa.select(place.c.code).where(place.c.name.in_(names)) for place in _NAMED)
    return set(connection.scalars(sa.union(*found)))


def erase_name(database: Database, is_theirs: Callable[[str], bool], seat: int, now: float) -> int:
    """Erase every spelling of a name, leaving no trace on disk; return at how many tables.

    Each of those tables gets an empty move by `seat`, which makes a running server read it again.
    """
    codes: set[str] = set()

    def erase(connection: sa.Connection) -> None:
        names = list(filter(is_theirs, known_names(connection)))
        codes.update(tables_naming(connection, names))
        for place in _NAMED:
            theirs = place.c.name.in_(names)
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
