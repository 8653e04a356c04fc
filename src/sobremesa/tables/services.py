"""What all the tables of one process share: the database, the workers, time and chance."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from typing import TypeVar

from sqlalchemy import Connection

from sobremesa.locale import language, speaking
from sobremesa.refusals import Busy
from sobremesa.store import ledger
from sobremesa.store.database import Database
from sobremesa.store.owners import TimerOwner
from sobremesa.store.schema import Change

MAX_WAITING = 200

T = TypeVar("T")


class Workers:
    """A bounded queue in front of a pool.

    A server uses processes, since a busy thread would double everyone's latency. The terminal has
    nobody else to keep waiting, and uses a thread.
    """

    def __init__(self, *, processes: bool) -> None:
        self._processes = processes
        self._pool: Executor | None = None
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        """Run a picklable job, in the caller's language, and return what it returns."""
        if self._waiting >= MAX_WAITING:
            raise Busy("workers_busy")
        pool = self._pool = self._pool or self._new_pool()
        self._waiting += 1
        try:
            # Submitting may have to start a process, which is too slow for the loop.
            submitted = await asyncio.to_thread(pool.submit, _in_language, language(), job)
            return await asyncio.wrap_future(submitted)
        except BrokenExecutor:
            if self._pool is pool:  # A worker was killed; the next job gets a new pool.
                self._pool = None
            raise Busy("workers_busy") from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        """Drop the waiting jobs and end the workers."""
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> Executor:
        if not self._processes:
            return ThreadPoolExecutor(1)
        count = min(4, max(2, (os.cpu_count() or 1) - 1))
        return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _prepare_worker)


def _in_language(chosen: str, job: Callable[[], T]) -> T:
    with speaking(chosen):
        return job()


def _prepare_worker() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@dataclass(frozen=True)
class Services:
    """The services behind the tables. None of them makes the event loop wait."""

    database: Database
    owner: TimerOwner
    workers: Workers
    clock: Callable[[], float] = time.time
    chance: Random = field(default_factory=SystemRandom)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run a query on a thread."""

        def run() -> T:
            with self.database.reading() as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    async def store(self, change: Change) -> None:
        """Return once a change is on disk. Raises `Conflict` if another writer came first."""
        await asyncio.wrap_future(self.database.write(partial(ledger.save, change)))
