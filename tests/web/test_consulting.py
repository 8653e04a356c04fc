"""The coach's route, served in this process so that a test can hold a job and count the jobs."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from types import SimpleNamespace

import httpx
import pytest
import uvicorn

from sobremesa.games.carton.web import printing
from sobremesa.games.flota.rules import coach_jobs
from sobremesa.tables import workers
from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.web.app import create_app
from sobremesa.web.capacity import Capacity
from sobremesa.web.network import Listener


@pytest.fixture
def coach(monkeypatch):
    """Stand in for the Flota coach: a review gives its fleet's salt, once `go` is set."""
    fake = SimpleNamespace(reviews=[], hints=[], go=threading.Event())

    def review(target):
        fake.reviews.append(target.salt)
        assert fake.go.wait(30)
        return target.salt

    monkeypatch.setattr(coach_jobs, "_review", review)
    monkeypatch.setattr(coach_jobs, "_hint", lambda shots, _: fake.hints.append(shots) or shots)
    yield fake
    fake.go.set()


class Hall:
    def __init__(self, parlour, server):
        self.parlour, self.requests = parlour, server.server_state.tasks
        self.port = server.servers[0].sockets[0].getsockname()[1]

    async def table(self, *moves):
        table, token = await self.parlour.create("flota", {})
        for move in moves:
            await table.move(1, {"type": move})
        return table, token

    async def ask(self, seat, topic):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(
            f"GET /api/tables/{seat[0].snapshot.row.code}/coach/{topic} HTTP/1.1\r\n"
            f"Host: localhost\r\nAuthorization: Bearer {seat[1]}\r\n"
            "Connection: close\r\n\r\n".encode()
        )
        return reader, writer

    async def answer(self, seat, topic):
        return await reply(*await self.ask(seat, topic))


async def reply(reader, writer):
    head, body = (await reader.read()).split(b"\r\n\r\n")
    writer.close()
    assert head.startswith(b"HTTP/1.1 200"), body
    return json.loads(body)


async def until(condition):
    while not condition():  # noqa: ASYNC110 - uvicorn has no event for these
        await asyncio.sleep(0.01)


@asynccontextmanager
async def serving(folder):
    async with asyncio.timeout(30), open_parlour(folder, TERMINAL) as parlour:
        listener = Listener(0, False, None, None, folder / "server.opened")
        app = create_app(parlour, listener, Capacity(1000), None)
        server = uvicorn.Server(uvicorn.Config(app, port=0, lifespan="off", log_config=None))
        running = asyncio.create_task(server.serve())
        await until(lambda: server.started)
        try:
            yield Hall(parlour, server)
        finally:
            server.should_exit = server.force_exit = True
            await running


def salt(seat):
    return seat[0].snapshot.state.waters[2].salt


def test_a_review_is_dropped_when_its_client_hangs_up_and_holds_nobody_up(tmp_path, coach, caplog):
    async def main():
        async with serving(tmp_path) as hall:
            first, gone, last = [await hall.table("surrender") for _ in range(3)]
            waiting = await hall.ask(first, "review")
            await until(lambda: coach.reviews)
            calls = [await hall.ask(gone, "review") for _ in range(20)]
            await until(lambda: len(hall.requests) == 21)
            for _reader, writer in calls:
                writer.close()
            await until(lambda: len(hall.requests) == 1)
            assert await hall.answer(await hall.table("hint"), "hint") == []
            coach.go.set()
            assert await reply(*waiting) == salt(first)
            assert await hall.answer(last, "review") == salt(last)
            assert coach.reviews == [salt(first), salt(last)]

    asyncio.run(main())
    assert not caplog.records


def test_a_hint_or_a_review_is_computed_once_until_the_game_moves_on(tmp_path, coach):
    async def main():
        async with serving(tmp_path) as hall:
            coach.go.set()
            table, _token = seat = await hall.table("hint")
            for _batch in range(5):
                hints = await asyncio.gather(*(hall.answer(seat, "hint") for _ in range(41)))
                assert hints == [[]] * 41
            assert coach.hints == [[]]
            salts = []
            for _round in range(2):
                await table.move(1, {"type": "surrender"})
                salts.append(salt(seat))
                assert [await hall.answer(seat, "review") for _ in range(2)] == [salts[-1]] * 2
                await table.move(1, {"type": "rematch"})
                await table.wait_for_bot()
            assert coach.reviews == salts

    asyncio.run(main())


def test_closing_the_server_refuses_waiting_reviews_without_a_traceback(tmp_path, coach, caplog):
    async def main():
        async with serving(tmp_path) as hall:
            reader, writer = await hall.ask(await hall.table("surrender"), "review")
            await until(lambda: coach.reviews)
            for request in hall.requests:
                request.cancel()  # As uvicorn does, once its time for closing is up.
            assert b"workers_busy" in await reader.read()
            writer.close()
            coach.go.set()

    asyncio.run(main())
    assert not caplog.records


def test_another_tables_pdfs_do_not_crowd_out_a_hosts(tmp_path, coach, monkeypatch):
    monkeypatch.setattr(workers, "MAX_WAITING", 5)
    monkeypatch.setattr(printing, "cards_pdf", lambda *_: coach.go.wait(30) and b"%PDF")

    async def main():
        async with serving(tmp_path) as hall, httpx.AsyncClient(trust_env=False) as http:

            def order(table, token):
                path = f"/api/tables/{table.snapshot.row.code}/cards.pdf"
                address, headers = (
                    f"http://127.0.0.1:{hall.port}{path}",
                    {"Authorization": f"Bearer {token}"},
                )
                return asyncio.create_task(http.post(address, json={}, headers=headers, timeout=30))

            pupil, host = [await hall.parlour.create("carton", {}) for _ in range(2)]
            flood = [order(*pupil) for _ in range(7)]
            assert (await next(asyncio.as_completed(flood))).status_code == 429
            printing, queue = order(*host), hall.parlour.services.workers._prompt._queue
            await until(lambda: printing.done() or len(queue) == 6)
            coach.go.set()
            assert (await printing).content == b"%PDF"
            await asyncio.gather(*flood)

    asyncio.run(main())
