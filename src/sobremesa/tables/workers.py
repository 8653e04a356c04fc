"""Slow work, away from the event loop. Every worker imports this module, so it stays light."""

import asyncio
import ctypes
import itertools
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar, cast

from sobremesa.locale import language, speaking
from sobremesa.refusals import Busy, Refusal

MAX_WAITING = 200  # Of one kind, which is the function that a job calls.
SURE_PLACES = 3  # An asker may have this many waiting, however many others have.
MAX_ANSWERS = 256  # Remembered in each lane. The largest take about 100 KB.

_TRIES = 2
_NICE, _NICEST = 10, 19
_WINDOWS_PRIORITY = {_NICE: 0x4000, _NICEST: 0x40}  # "Below normal" and "idle".

T = TypeVar("T")


class Workers:
    """Two lanes, each with its own workers: one for what people wait on, one for the background.

    A server uses processes, since a busy thread would double everyone's latency. The terminal has
    nobody else to keep waiting, and uses threads.
    """

    def __init__(self, *, processes: bool) -> None:
        self._processes = processes
        count = min(4, max(2, (os.cpu_count() or 1) - 1)) if processes else 1
        self._prompt, self._background = (
            _Lane([_Worker(nice if processes else None) for _ in range(count)])
            for nice in (_NICE, _NICEST)
        )

    async def run(self, job: Callable[[], T], asker: Hashable = None) -> T:
        """Run a picklable job, in the caller's language, and return what it returns.

        Those who name an `asker` cannot be crowded out by others. Cancelling drops the job.
        """
        return cast(T, await self._prompt.ask(_Task(job, asker, shared=False)))

    async def share(self, job: Callable[[], T], asker: Hashable, *, background: bool) -> T:
        """Run a pure job that gives no words, once however often its asker repeats it.

        It is dropped if every caller is cancelled before it starts.
        """
        lane = self._background if background else self._prompt
        return cast(T, await lane.ask(_Task(job, asker, shared=True)))

    def close(self) -> None:
        """Drop the waiting jobs and end the workers."""
        # Nobody needs a running job now, and on a busy computer it could take long to finish.
        for process in multiprocessing.active_children() if self._processes else ():
            process.terminate()
        self._prompt.close()
        self._background.close()


@dataclass(eq=False)
class _Task:
    """A job, and the callers who wait for it."""

    job: Callable[[], object]
    asker: Hashable
    shared: bool
    language: str = field(default_factory=language)
    callers: list[asyncio.Future[bytes]] = field(default_factory=list)

    @property
    def kind(self) -> Hashable:
        return self.job.func if isinstance(self.job, partial) else self.job

    @property
    def line(self) -> Hashable:
        return self.kind, self.asker

    @property
    def question(self) -> object:
        """What equal jobs of one kind have in common; a `partial` is equal only to itself."""
        return (self.job.args, self.job.keywords) if isinstance(self.job, partial) else None

    @property
    def waiting(self) -> list[asyncio.Future[bytes]]:
        return [caller for caller in self.callers if not caller.done()]


class _Worker:
    """A process, or with no `nice` a thread. A pool of several would lose all its jobs with one."""

    def __init__(self, nice: int | None) -> None:
        self._nice = nice
        self._pool: Executor | None = None

    async def do(self, task: _Task) -> bytes:
        """Run a job, starting the process if need be, and once more if that dies."""
        for _try in range(_TRIES):
            if not task.waiting:
                break
            pool = self._pool = self._pool or self._new_pool()
            try:
                # Submitting may have to start a process, which is too slow for the loop.
                submitted = await asyncio.to_thread(pool.submit, _outcome, task.language, task.job)
                return await asyncio.wrap_future(submitted)
            except BrokenExecutor:
                self._pool = None
        raise Busy("workers_busy")

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()

    def _new_pool(self) -> Executor:
        if self._nice is None:
            return ThreadPoolExecutor(1)
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare, (self._nice,))


class _Lane:
    """A queue for some workers. Jobs stay in it until one is free, so they can still be dropped."""

    def __init__(self, workers: list[_Worker]) -> None:
        self._workers, self._idle = workers, list(workers)
        self._queue: list[_Task] = []
        self._running: dict[_Task, asyncio.Task[None]] = {}
        self._answers: dict[Hashable, tuple[object, bytes]] = {}  # By line, the oldest first.
        self._last_turn: dict[Hashable, int] = {}  # By kind.
        self._turns = itertools.count(1)

    async def ask(self, task: _Task) -> object:
        """Return what a job returns, or raise what it raises."""
        outcome = pickle.loads(self._recall(task) or await self._wait_for(task))
        if isinstance(outcome, Refusal):
            raise outcome
        return outcome

    def close(self) -> None:
        for task in (*self._queue, *self._running):
            for caller in task.callers:
                caller.cancel()
        self._queue.clear()
        for worker in self._workers:
            worker.close()

    async def _wait_for(self, asked: _Task) -> bytes:
        task = self._twin_of(asked) or self._admit(asked)
        caller: asyncio.Future[bytes] = asyncio.get_running_loop().create_future()
        task.callers.append(caller)
        self._dispatch()
        try:
            return await caller
        finally:
            task.callers.remove(caller)
            if not task.callers:
                with suppress(ValueError):
                    self._queue.remove(task)

    def _recall(self, task: _Task) -> bytes | None:
        question, answer = self._answers.get(task.line, (None, None))
        return answer if task.shared and question == task.question else None

    def _remember(self, task: _Task, answer: bytes) -> None:
        self._answers.pop(task.line, None)
        self._answers[task.line] = task.question, answer
        if len(self._answers) > MAX_ANSWERS:
            del self._answers[next(iter(self._answers))]

    def _twin_of(self, task: _Task) -> _Task | None:
        for other in (*self._running, *self._queue) if task.shared else ():
            if other.shared and other.line == task.line and other.question == task.question:
                return other
        return None

    def _admit(self, task: _Task) -> _Task:
        askers = [other.asker for other in self._queue if other.kind == task.kind]
        if len(askers) >= MAX_WAITING and askers.count(task.asker) >= SURE_PLACES:
            raise Busy("workers_busy")
        self._queue.append(task)
        return task

    def _dispatch(self) -> None:
        while self._idle and (task := self._next()):
            self._queue.remove(task)
            self._last_turn[task.kind] = next(self._turns)
            # The worker used last has already started, and has its modules loaded.
            self._running[task] = asyncio.create_task(self._work(self._idle.pop(), task))

    def _next(self) -> _Task | None:
        """Let kinds take turns; in each, whoever asks least goes first, with one job at a time."""
        served = {task.line for task in self._running if task.asker is not None}
        asked = Counter(task.line for task in self._queue)
        return min(
            (task for task in self._queue if task.line not in served),
            key=lambda task: (self._last_turn.get(task.kind, 0), asked[task.line]),
            default=None,
        )

    async def _work(self, worker: _Worker, task: _Task) -> None:
        try:
            answer = await worker.do(task)
        except Exception as error:
            for caller in task.waiting:
                caller.set_exception(error)
        else:
            if task.shared:
                self._remember(task, answer)
            for caller in task.waiting:
                caller.set_result(answer)
        del self._running[task]
        self._idle.append(worker)
        self._dispatch()


def with_chance(think: Callable[[Any], T], kind: Callable[[int], object], seed: int) -> T:
    """Think with a generator of the house's kind; the system's one ignores the seed."""
    return think(kind(seed))


def _outcome(chosen: str, job: Callable[[], object]) -> bytes:
    """Pickle a job's result or refusal: it is smaller to keep, and each caller gets a copy."""
    with speaking(chosen):
        try:
            return pickle.dumps(job())
        except Refusal as refusal:
            return pickle.dumps(refusal)


def _prepare(nice: int) -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle.
    if sys.platform != "win32":
        os.nice(nice)
    else:
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _WINDOWS_PRIORITY[nice])
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
