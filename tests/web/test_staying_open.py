"""What keeps the server accepting and open, and its computer awake."""

import asyncio
import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from sobremesa.tables import awake
from sobremesa.tables.parlour import PLAY_SECONDS, WEB, open_parlour
from sobremesa.web import event_loop, server
from sobremesa.web.connections import LiveSocket
from tests.support.server import wait_until


def test_accepting_outlasts_failures_and_ends_with_its_listener(monkeypatch):
    monkeypatch.setattr(event_loop, "RETRY_SECONDS", 0)
    failures = [ConnectionResetError(), OSError("out of buffers")] * 500

    async def accept():
        if failures:
            raise failures.pop()
        return listener.accept()

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as client,
    ):
        connection, address = asyncio.run(event_loop.next_client(listener, accept))
        with connection:
            assert address == client.getsockname()
            assert connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
    with pytest.raises(OSError, match="Bad file descriptor"):
        asyncio.run(event_loop.next_client(listener, accept))


def test_only_real_trouble_is_logged(caplog):
    async def fail():
        for error in (ConnectionResetError(), ConnectionAbortedError(), OSError("real")):
            asyncio.get_running_loop().call_exception_handler({"exception": error})

    event_loop.run(fail())
    assert [str(record.exc_info[1]) for record in caplog.records] == ["real"]


@pytest.mark.parametrize("page", ["with a socket", "that makes requests"])
def test_an_open_page_puts_closing_off(monkeypatch, page):
    state = SimpleNamespace(total_requests=0, connections=set())
    running, looks, open_for = SimpleNamespace(server_state=state), 0, 5 * server.LOOKS

    async def pass_time(_seconds):
        nonlocal looks
        looks += 1
        if page == "with a socket":
            state.connections = {object.__new__(LiveSocket)} if looks <= open_for else set()
        else:
            state.total_requests += looks <= open_for and looks % 10 == 0

    monkeypatch.setattr(asyncio, "sleep", pass_time)
    asyncio.run(server._close_once_deserted(running, 7200))
    assert (running.should_exit, looks) == (True, open_for + server.LOOKS)


def test_a_table_is_in_play_while_it_is_watched_and_was_moved_lately(tmp_path):
    now = [1000.0]

    async def evening():
        async with open_parlour(tmp_path, WEB, clock=lambda: now[0]) as parlour:
            table, token = await parlour.create("picas", {})
            unwatched = parlour.in_play()
            views = table.watch(table.follow(token))
            await anext(views)
            watched = parlour.in_play()
            now[0] += PLAY_SECONDS + 1
            forgotten = parlour.in_play()
            await views.aclose()
            return unwatched, watched, forgotten

    assert asyncio.run(evening()) == (False, True, False)


def test_the_computer_is_kept_awake_only_while_needed(monkeypatch):
    needed, held, presenting = threading.Event(), [], wakepy.keep.presenting

    @contextmanager
    def noting(**options):
        with presenting(**options) as mode:
            held.append(mode.active)
            yield
        held.append(mode.active)

    monkeypatch.setattr(awake, "LOOK_SECONDS", 0.001)
    monkeypatch.setattr(wakepy.keep, "presenting", noting)
    with awake.awake_while(needed.is_set):
        for count, change in enumerate((needed.set, needed.clear, needed.set), 1):
            change()
            wait_until(lambda count=count: len(held) == count)
    assert list(map(bool, held)) == [True, False, True, False]
