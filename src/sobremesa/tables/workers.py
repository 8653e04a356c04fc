"""Slow work (coaches, bots, PDFs, uploaded files), kept off the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from typing import TypeVar

from sobremesa.locale import language, speaking
from sobremesa.refusals import Busy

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
