"""The SQLite database of one data folder: opening and migrating it, reading, and writing."""

import queue
import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa
from filelock import FileLock

from sobremesa.refusals import StorageFailure
from sobremesa.store.failures import explained
from sobremesa.store.folder import DATABASE
from sobremesa.store.schema import VERSION

LOCK_SECONDS = 10

Write = Callable[[sa.Connection], None]
_Pending = tuple[Write, Future[None]]
# Checking every page of a larger file would slow every start; its damage shows when it is read.
CHECKED_BYTES = 32 * 2**20


class Conflict(Exception):
    """Another writer stored a row with the same key first."""


class Database:
    """One writing connection, on a thread of its own, and any number of reading ones.

    Writes and checkpoints take a lock that other processes respect too, because SQLite before
    3.51.3 has a rare race between the writers of a write-ahead log.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / "write.lock", timeout=LOCK_SECONDS)
        self._engine = sa.create_engine(
            sa.URL.create("sqlite", database=str(folder / DATABASE)),
            connect_args={"isolation_level": None, "timeout": LOCK_SECONDS},
            max_overflow=-1,
            hide_parameters=True,
        )
        sa.event.listen(self._engine, "connect", _configure)
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with self._lock:
                self._connection = self._open()
        self._pending: queue.SimpleQueue[_Pending | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_groups, name="store", daemon=True)
        self._writer.start()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Give a connection that sees one moment of the database throughout the block."""
        with explained(self.folder), self._engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def alone(self) -> Iterator[sa.Connection]:
        """Give a connection outside any transaction, with every writer kept waiting."""
        with explained(self.folder), self._lock, self._engine.connect() as connection:
            yield connection

    def write(self, write: Write) -> Future[None]:
        """Run `write` in a transaction. The future resolves once it is on disk, or has failed."""
        done: Future[None] = Future()
        done.set_running_or_notify_cancel()  # A write that was asked for is never called off.
        self._pending.put((write, done))
        return done

    def close(self) -> None:
        """Finish the pending writes and let the file go."""
        self._pending.put(None)
        self._writer.join()
        with suppress(StorageFailure), explained(self.folder), self._lock:
            self._connection.close()
            self._engine.dispose()  # The last connection to close checkpoints the log.

    def _open(self) -> sa.Connection:
        connection = self._engine.connect()
        try:
            bring_up_to_date(connection, self.folder)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.commit()
        except BaseException:
            connection.close()
            self._engine.dispose()
            raise
        return connection

    def _write_groups(self) -> None:
        """Commit together whatever has queued up: a commit costs far more than a row."""
        while True:
            taken = [self._pending.get()]
            while not self._pending.empty():
                taken.append(self._pending.get())
            if group := [pending for pending in taken if pending]:
                self._settle(group)
            if None in taken:
                return

    def _settle(self, group: list[_Pending]) -> None:
        try:
            self._commit([write for write, _done in group])
        except Exception as error:
            if len(group) > 1 and not isinstance(error, StorageFailure):
                for pending in group:  # One write's fault must not fail the others.
                    self._settle([pending])
                return
            for _write, done in group:
                done.set_exception(error)
        else:
            for _write, done in group:
                done.set_result(None)

    def _commit(self, writes: list[Write]) -> None:
        with explained(self.folder), self._lock:
            try:
                with self._connection.begin():
                    self._connection.exec_driver_sql("BEGIN IMMEDIATE")
                    for write in writes:
                        write(self._connection)
            except sa.exc.IntegrityError:
                raise Conflict from None


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous=FULL")
    connection.execute("PRAGMA fullfsync=ON")  # On macOS a plain fsync stops at the drive's cache.
    connection.execute("PRAGMA foreign_keys=ON")


def bring_up_to_date(connection: sa.Connection, folder: Path) -> None:
    """Create or migrate the database in one transaction, or refuse it untouched."""
    small = (folder / DATABASE).stat().st_size <= CHECKED_BYTES
    if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise StorageFailure("store_damaged", folder=str(folder))
    version = _version(connection, folder)
    if version > int(VERSION):
        raise StorageFailure("store_newer", folder=str(folder))
    if version < int(VERSION):
        _migrate(connection)
    connection.commit()


def _version(connection: sa.Connection, folder: Path) -> int:
    present = sa.inspect(connection).get_table_names()
    if not present:
        return 0
    if "alembic_version" in present:
        found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
        if found:  # Ids count up from 1; one that is no number is not from this version or earlier.
            return int(found) if str(found).isdecimal() else int(VERSION) + 1
    raise StorageFailure("store_damaged", folder=str(folder))


def _migrate(connection: sa.Connection) -> None:
    from alembic import command  # Half a second to import, so only when there is work for it.
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sobremesa.store:migrations")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, VERSION)
