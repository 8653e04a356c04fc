"""The SQLite database of one data folder: opening and migrating it, reading, and writing."""

import queue
import shutil
import sqlite3
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

import sqlalchemy as sa
from filelock import FileLock

from sobremesa.refusals import StorageFailure
from sobremesa.store import backups
from sobremesa.store.backups import Backup, Kind
from sobremesa.store.failures import damaged, explained
from sobremesa.store.folder import DATABASE, LOG
from sobremesa.store.open_files import OpenFiles
from sobremesa.store.schema import VERSION

LOCK_SECONDS = 10
WATCH_SECONDS = 0.5  # With nothing to write, the files are looked for this often.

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

    A deleted log is saved and replaced. A database that is deleted or moved is copied among the
    backups, and refuses everything until it is put back.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = write_lock(folder)
        self._writing = threading.Lock()  # Held by whoever uses the writing connection.
        self._lending = threading.Condition()
        self._lent = 0
        self._closed = False
        self._rescued: Backup | None = None
        self._engine = sa.create_engine(
            "sqlite://",
            creator=partial(_connect, folder / DATABASE),
            poolclass=sa.QueuePool,
            max_overflow=-1,
            hide_parameters=True,
        )
        with explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with self._lock:
                if not (folder / DATABASE).exists():
                    sqlite3.connect(folder / DATABASE).close()
                self._connection, self._files = self._open()
        self._pending: queue.SimpleQueue[_Pending | None] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write_groups, name="store", daemon=True)
        self._writer.start()

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Give a connection that sees one moment of the database throughout the block."""
        with explained(self.folder), self._borrowed() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection

    @contextmanager
    def alone(self) -> Iterator[sa.Connection]:
        """Give a connection outside any transaction, with every writer kept waiting."""
        with explained(self.folder), self._borrowed() as connection, self._lock:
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
        with self._writing, suppress(StorageFailure), explained(self.folder):
            self._closed = True
            self._files.close()
            # Taking the lock would make a folder that has been moved again.
            with self._lock if self._files.in_place(DATABASE) else nullcontext():
                self._disconnect()

    def _open(self) -> tuple[sa.Connection, OpenFiles]:
        connection = self._engine.connect()
        try:
            bring_up_to_date(connection, self.folder)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
            connection.exec_driver_sql("PRAGMA schema_version").all()  # Reading makes the log.
            connection.commit()
            return connection, OpenFiles(self.folder)
        except BaseException:
            connection.close()
            self._engine.dispose()
            raise

    def _disconnect(self) -> None:
        self._connection.close()
        self._engine.dispose()  # The last connection to close checkpoints the log.

    @contextmanager
    def _borrowed(self) -> Iterator[sa.Connection]:
        if not self._files.in_place():
            with self._writing:
                self._require_files()
        with self._lending:
            self._lent += 1
        try:
            with self._engine.connect() as connection:
                yield connection
        finally:
            with self._lending:
                self._lent -= 1
                self._lending.notify()

    def _require_files(self) -> None:
        """See that a restart would find what is stored next, and save what it would not find."""
        if self._closed:
            return
        if not self._files.in_place():
            if not self._files.in_place(DATABASE):
                with suppress(StorageFailure), explained(self.folder):
                    self._rescue()
                raise StorageFailure("store_gone", folder=str(self.folder))
            with self._lock:
                if not self._files.in_place(LOG):
                    self._empty_log()
                self._reconnect()
        if self._rescued:  # The database is back, and about to leave that copy behind.
            shutil.rmtree(self._rescued.path, ignore_errors=True)
            self._rescued = None

    def _empty_log(self) -> None:
        """Move the log's contents into the database, through the files that are still open."""
        if not self._files.log_is_empty:  # Another process may have, and begun a new log.
            with self._connection.begin():
                if self._connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar():
                    raise StorageFailure("store_busy", folder=str(self.folder))

    def _reconnect(self) -> None:
        with self._lending:
            if not self._lending.wait_for(lambda: not self._lent, LOCK_SECONDS):
                raise StorageFailure("store_busy", folder=str(self.folder))
            self._disconnect()
            stale = self._files
            self._connection, self._files = self._open()
            stale.close()

    def _rescue(self) -> None:
        """Copy a database that has left its folder. A folder that has left is not made again."""
        if self._rescued or not self.folder.is_dir():
            return
        with suppress(StorageFailure), explained(self.folder), self._lock:
            self._empty_log()  # A file that was only moved is then whole by itself.
        with backups.workbench(self.folder, seconds=0) as bench, self._connection.begin():
            rescued = backups.vacancy(self.folder, Kind.OFFERED)
            backups.save(self._connection, bench, rescued)
            self._rescued = rescued
        self._files.clear_away()

    def _write_groups(self) -> None:
        """Commit together whatever has queued up: a commit costs far more than a row."""
        while True:
            taken: list[_Pending | None] = []
            with suppress(queue.Empty):
                taken.append(self._pending.get(timeout=WATCH_SECONDS))
            while not self._pending.empty():
                taken.append(self._pending.get())
            self._settle([pending for pending in taken if pending])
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
        with explained(self.folder), self._writing:
            self._require_files()
            if not writes:
                return
            try:
                with self._lock, self._connection.begin():
                    self._connection.exec_driver_sql("BEGIN IMMEDIATE")
                    for write in writes:
                        write(self._connection)
            except sa.exc.IntegrityError:
                raise Conflict from None


def write_lock(folder: Path) -> FileLock:
    """Make the lock that every process takes to open a folder's database or write to it."""
    return FileLock(folder / "write.lock", timeout=LOCK_SECONDS)


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"file:{quote(bytes(file), safe='')}?mode=rw",  # It never creates the file.
        uri=True,
        isolation_level=None,
        timeout=LOCK_SECONDS,
        check_same_thread=False,
    )
    try:
        connection.execute("PRAGMA synchronous=FULL")
        connection.execute(
            "PRAGMA fullfsync=ON"
        )  # On macOS a plain fsync stops at the drive's cache.
        connection.execute("PRAGMA foreign_keys=ON")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def bring_up_to_date(connection: sa.Connection, folder: Path) -> None:
    """Create or migrate the database in one transaction, or refuse it untouched."""
    small = (folder / DATABASE).stat().st_size <= CHECKED_BYTES
    if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise damaged(folder)
    version = _version(connection, folder)
    if version > int(VERSION):
        raise StorageFailure("store_newer", folder=str(folder))
    if not version:
        backups.offer_latest(folder)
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
    raise damaged(folder)


def _migrate(connection: sa.Connection) -> None:
    from alembic import command  # Half a second to import, so only when there is work for it.
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "sobremesa.store:migrations")
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, VERSION)
