"""A live client that stops reading."""

import asyncio

from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.web import live
from sobremesa.web.connections import LIVE_SOCKET


class Socket:
    """Takes so many messages, and then never another."""

    def __init__(self, takes):
        self.takes, self.taken = takes, asyncio.Queue()
        self.scope = {"extensions": {LIVE_SOCKET: {"connection": self}}}

    def is_clear(self):
        return self.takes > 0

    def push(self, text):
        self.takes -= 1
        self.taken.put_nowait(text.decode())

    async def send_text(self, text):
        self.takes -= 1
        await (self.taken.put(text) if self.takes >= 0 else asyncio.Future())

    async def receive(self):
        await asyncio.Future()


def test_a_stalled_client_is_dropped_and_holds_nobody_up(tmp_path, monkeypatch):
    monkeypatch.setattr(live, "SEND_SECONDS", 0.01)

    async def play():
        async with open_parlour(tmp_path, TERMINAL) as parlour, asyncio.timeout(60):
            table, _token = await parlour.create("picas", {})
            stalled, reading = sockets = Socket(1), Socket(9)
            feeds = [
                asyncio.create_task(live._follow(live._Feed(each), table, None)) for each in sockets
            ]
            await stalled.taken.get(), await reading.taken.get()
            await table.move(1, {"type": "surrender"})
            assert '"finished"' in await reading.taken.get()
            await feeds[0]
            assert not feeds[1].done()
            feeds[1].cancel()

    asyncio.run(play())
