"""The server's automatic backups: one for each of the last few days on which somebody played."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import sqlalchemy as sa

from sobremesa import clock
from sobremesa.refusals import StorageFailure
from sobremesa.store import backups
from sobremesa.store.backups import Kind
from sobremesa.store.copying import Progress
from sobremesa.store.database import Database
from sobremesa.store.failures import explained
from sobremesa.store.schema import tables

DAYS_KEPT = 3
LOOK_SECONDS = 60
RENEW_SECONDS = 3600  # Today's copy is made again this often while play goes on.
SPARE_BYTES = 200 * 2**20  # A copy never takes the room that play needs.
CLOSING_PAGES = 16_384  # 64 MB. Copying more would hold up closing; the next start does it.


class _CalledOff(Exception):
    """The server is closing, and will not wait for this copy."""


@contextmanager
def daily_backups(database: Database) -> Iterator[None]:
    """Keep the copies up to date on a thread during the block, and once more at its end."""
    closing = threading.Event()

    def give_way(done: int, total: int) -> None:
        if closing.is_set() and done < total > CLOSING_PAGES:
            raise _CalledOff

    def keep() -> None:
        last = False
        while not last:
            last = closing.wait(LOOK_SECONDS)
            with suppress(StorageFailure, _CalledOff):  # Whoever moves next is told of a bad disk.
                back_up_if_due(database, 0 if last else RENEW_SECONDS, give_way)

    keeper = threading.Thread(target=keep, name="backups", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        closing.set()
        keeper.join()


def back_up_if_due(database: Database, age: float, progress: Progress | None = None) -> None:
    """Make today's copy, unless nobody has moved since the last or that is under `age` s old."""
    folder = database.folder
    with database.reading() as connection:
        moved_at = connection.scalar(sa.select(sa.func.max(tables.c.moved_at)))
    if moved_at is None:
        return
    new = backups.vacancy(folder, Kind.DAILY)
    # A copy from the future, left by a wrong clock, says nothing about what is due.
    for last in [each for each in backups.listed(folder, Kind.DAILY) if each < new][:1]:
        recent = last.made.date() == new.made.date() and (new.made - last.made).seconds < age
        if recent or clock.dated(moved_at) < last.made.timestamp():
            return
    # The bench comes first: no name can be forgotten between the reading and the copy.
    with explained(folder), backups.workbench(folder, seconds=0) as bench:
        with database.reading() as connection:
            backups.save(connection, bench, new, SPARE_BYTES, progress)
        days = {new.made.date()}
        for old in backups.listed(folder, Kind.DAILY):
            if old.made.date() not in days and len(days) < DAYS_KEPT:
                days.add(old.made.date())
            elif old.path != new.path:
                shutil.rmtree(old.path)
