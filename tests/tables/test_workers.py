"""The workers' lanes: who waits for whom, what is computed once, and what is dropped."""

import asyncio
import os
import threading
from contextlib import closing
from functools import partial

import pytest

from sobremesa.locale import language, speaking
from sobremesa.refusals import Busy, Illegal
from sobremesa.tables.workers import MAX_ANSWERS, MAX_WAITING, Workers
from tests.support.server import wait_until


class Jobs:
    """Jobs of three kinds, which note that they ran. A `held` one lasts until `go` is set."""

    def __init__(self):
        self.ran, self.go, self.holding = [], threading.Event(), threading.Event()

    def held(self, name):
        self.ran.append(name)
        self.holding.set()
        assert self.go.wait(30)
        return name

    def quick(self, name):
        self.ran.append(name)
        return name

    def refused(self):
        self.ran.append("refused")
        raise Illegal("coach_cannot", why=1)

    async def until_holding(self):
        assert await asyncio.to_thread(self.holding.wait, 30)


def with_workers(test, *, processes=False):
    """Make a test of a coroutine function. With threads, each lane has one worker."""

    async def main():
        with closing(Workers(processes=processes)) as workers:
            jobs = Jobs()
            try:
                await asyncio.wait_for(test(workers, jobs), 60)
            finally:
                jobs.go.set()

    return lambda: asyncio.run(main())


async def started(*calls):
    tasks = list(map(asyncio.create_task, calls))
    await asyncio.sleep(0)  # Each runs until it waits.
    return tasks


def review(workers, job, name, seat=None):
    return workers.share(partial(job, name), seat or name, background=True)


@with_workers
async def test_nothing_waits_behind_a_full_background_lane(workers, jobs):
    seats = range(1, MAX_WAITING + 6)
    reviews = await started(*(review(workers, jobs.held, seat) for seat in seats))
    await jobs.until_holding()
    assert await workers.run(partial(jobs.quick, "draft")) == "draft"
    assert await workers.share(partial(jobs.quick, "hint"), 1, background=False) == "hint"
    assert jobs.ran == [1, "draft", "hint"]
    jobs.go.set()
    assert await asyncio.gather(*reviews) == list(seats)


@with_workers
async def test_a_flood_of_one_kind_neither_refuses_nor_delays_another(workers, jobs):
    flood = await started(*(workers.run(partial(jobs.held, n)) for n in range(MAX_WAITING + 5)))
    (printing,) = await started(workers.run(partial(jobs.quick, "pdf")))
    jobs.go.set()
    replies = await asyncio.gather(*flood, return_exceptions=True)
    assert [reply.code for reply in replies if isinstance(reply, Busy)] == ["workers_busy"] * 4
    assert await printing == "pdf"
    assert jobs.ran == [0, "pdf", *range(1, MAX_WAITING + 1)]


@with_workers
async def test_one_askers_flood_neither_refuses_nor_delays_another_asker(workers, jobs):
    asks = (workers.run(partial(jobs.held, n), "pupil") for n in range(MAX_WAITING + 5))
    tasks = await started(*asks, workers.run(partial(jobs.held, "pdf"), "host"))
    jobs.go.set()
    replies = await asyncio.gather(*tasks, return_exceptions=True)
    assert sum(isinstance(reply, Busy) for reply in replies) == 4
    assert jobs.ran[:3] == [0, "pdf", 1]


@with_workers
async def test_a_repeated_question_costs_one_job_and_a_new_one_gets_a_new_answer(workers, jobs):
    def hint(shots):
        return workers.share(partial(jobs.held, shots), "seat", background=False)

    asking = await started(*(hint(["1A"]) for _ in range(205)))
    asking[0].cancel()  # The first to ask is not special.
    jobs.go.set()
    assert await asyncio.gather(*asking[1:]) == [["1A"]] * 204
    (await hint(["1A"])).clear()  # Each caller has its own copy.
    with speaking("en"):
        assert await hint(["1A"]) == ["1A"]
    assert await hint(["1A", "2B"]) == ["1A", "2B"]
    assert jobs.ran == [["1A"], ["1A", "2B"]]


@with_workers
async def test_plain_jobs_are_never_shared_and_speak_their_callers_language(workers, jobs):
    with speaking("en"):
        english = await started(workers.run(language))
    assert await asyncio.gather(workers.run(language), *english) == ["es", "en"]


@with_workers
async def test_a_refusal_is_computed_once_and_a_failure_reaches_the_caller(workers, jobs):
    for _ in range(2):
        with pytest.raises(Illegal, match=r"coach_cannot \(why=1\)"):
            await workers.share(jobs.refused, "seat", background=True)
    assert jobs.ran == ["refused"]
    with pytest.raises(ZeroDivisionError):
        await workers.run(partial(divmod, 1, 0))


@with_workers
async def test_only_the_latest_answers_are_remembered(workers, jobs):
    seats = list(range(1, MAX_ANSWERS + 2))
    for seat in (*seats, 2, 1):
        await review(workers, jobs.quick, seat)
    assert jobs.ran == [*seats, 1]


@with_workers
async def test_abandoned_work_is_not_started_and_what_had_started_is_kept(workers, jobs):
    asking = await started(*(review(workers, jobs.held, seat) for seat in "abc"))
    await jobs.until_holding()
    for task in asking[:2]:
        task.cancel()
    jobs.go.set()
    assert await asking[2] == "c"
    assert await review(workers, jobs.held, "a") == "a"
    assert jobs.ran == ["a", "c"]


def die(notes, times):
    """Kill the worker on the first few tries, and count them."""
    with notes.open("a") as file:
        file.write("x")
    if len(notes.read_text()) <= times:
        os._exit(1)
    return "survived"


def test_a_dead_workers_job_is_retried_once_and_takes_no_other_with_it(tmp_path):
    async def play(workers, _jobs):
        assert await workers.run(partial(die, tmp_path / "unlucky", 1)) == "survived"
        deadly = workers.run(partial(die, tmp_path / "deadly", 99))
        others = [workers.run(partial(die, tmp_path / str(n), 0)) for n in range(6)]
        refusal, *replies = await asyncio.gather(deadly, *others, return_exceptions=True)
        assert (refusal.code, replies) == ("workers_busy", ["survived"] * 6)

    with_workers(play, processes=True)()
    tries = {file.name: len(file.read_text()) for file in tmp_path.iterdir()}
    assert tries == {"unlucky": 2, "deadly": 2} | dict.fromkeys("012345", 1)


def where(_round):
    return os.getpid(), os.nice(0)


@pytest.mark.skipif(not hasattr(os, "nice"), reason="Windows has priority classes instead")
def test_a_seat_has_one_review_at_a_time_at_the_lowest_priority():
    async def play(workers, _jobs):
        first, second = await asyncio.gather(*(review(workers, where, n, "seat") for n in (1, 2)))
        assert first == second  # The second did not take the other worker, which was free.
        assert first[1] >= 19

    with_workers(play, processes=True)()


def endless(sign):
    sign.touch()
    threading.Event().wait()


def test_closing_does_not_wait_for_a_running_job(tmp_path):
    async def play(workers, _jobs):
        (asking,) = await started(workers.run(partial(endless, tmp_path / "started")))
        await asyncio.to_thread(wait_until, (tmp_path / "started").exists)
        workers.close()
        await asyncio.wait([asking])
        assert asking.cancelled()

    with_workers(play, processes=True)()
