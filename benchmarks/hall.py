"""The people at one bingo table, as the benchmarks play them."""

import asyncio
import time
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection

from benchmarks.clients import Client, Kind, drain, next_view
from sobremesa.games.carton.cards import MOST_CARDS
from sobremesa.games.carton.rules import options

PHONES = 100  # At a table of CARTON.
PING_SECONDS = 4  # As in `live.js`.
# The chance that a card has a ball. The bare server has no cards, and gets as many marks.
HELD = {"carton": 36 / 95, "90": 15 / 90, "75": 24 / 75}


class Hall:
    """A desk, a television, and 100 phones with a card each; in a bingo, 600 with two."""

    def __init__(
        self,
        port: int,
        *,
        bare: bool = False,
        variant: str = "carton",
        marking: bool = False,
        kind: Kind = "page",
    ) -> None:
        self.bare, self.variant, self.marking = bare, variant, marking
        self.size, self.hand = (PHONES, 1) if variant == "carton" else (options.PHONES, 2)
        self.host = Client(port, str(id(self)), kind=kind)
        self.chance = Random(1)
        self.views: dict[Client, Any] = {}  # Of the phones that are listening.
        self.unheard = self.marks_made = self.ball_bytes = 0
        self.all_heard = asyncio.Event()
        self.phones: list[Client] = []
        self.sockets: list[ClientConnection] = []
        self.listeners: list[asyncio.Task[None]] = []
        self.marks: list[asyncio.Task[None]] = []

    async def begin(self, *, one_stalled: bool = False) -> "Hall":
        """Open the table, connect everyone and start the round."""
        await self.open()
        for index in range(self.size):
            await self.arrive(stalled=one_stalled and index == 0)
        if self.bare:  # It sends in the order of arrival, and the parlour serves phones first.
            await self._switch_on_screens()
        await self.host.move("start")
        return self

    async def open(self) -> None:
        """Open the table, with the desk and the television watching."""
        if self.bare:
            return
        bingo = {"variant": self.variant, "set_size": MOST_CARDS, "per_phone": self.hand}
        await self.host.open("carton", **({"players": PHONES} if self.hand == 1 else bingo))
        await self._switch_on_screens()

    async def arrive(self, *, stalled: bool = False) -> None:
        """Seat a phone, and return once it shows its cards."""
        self.phones.append(phone := self._device())
        if not self.bare:
            newcomer = {"name": f"Vecina {len(self.phones)}", "key": f"key {id(phone)}"}
            seat = await phone.request(f"/api/tables/{phone.code}/seats", newcomer)
            phone.token = seat["token"]
        await self.connect(phone, stalled=stalled)

    async def connect(self, phone: Client, *, stalled: bool = False) -> None:
        """Open a seated phone's socket, and return with its first view."""
        self.sockets.append(live := await phone.live(choked=stalled))
        first = next_view(None, await live.recv())
        if stalled:
            live.transport.pause_reading()
            return
        self.views[phone] = first
        self.listeners.append(asyncio.create_task(self._listen(phone, live)))
        if phone.kind == "page":
            self.listeners.append(asyncio.create_task(self._ping(live)))

    async def draw(self, nth: int) -> float:
        """Draw a ball, and return the milliseconds until every listening phone had it."""
        self.unheard = len(self.views)
        self.all_heard.clear()
        start = time.perf_counter()
        reply = asyncio.create_task(self.host.move("draw", nth=nth))
        await self.all_heard.wait()
        taken = time.perf_counter() - start
        await reply
        return 1000 * taken

    async def shout_line(self) -> None:
        """Have a phone claim the line, if one has it."""
        for phone, view in {} if self.bare else self.views.items():
            if view["prize"] == "line" and any(not card["lacks"] for card in view["cards"]):
                await phone.move("claim")
                return

    async def leave(self) -> int:
        """Disconnect, and return how many of the marks made the server does not have."""
        await asyncio.gather(*self.marks)
        missing = 0
        if self.marking and not self.bare:
            views = [await phone.request(f"/api/tables/{phone.code}") for phone in self.phones]
            missing = self.marks_made - sum(len(c["marks"]) for v in views for c in v["cards"])
        for listener in self.listeners:
            listener.cancel()
        for live in self.sockets:
            live.transport.abort()
        for client in (self.host, *self.phones):
            client.close()
        return missing

    async def _switch_on_screens(self) -> None:
        for screen in (self.host, self._device()):
            self.sockets.append(await screen.live())
            self.listeners.append(asyncio.create_task(drain(self.sockets[-1])))

    def _device(self) -> Client:
        return Client(self.host.port, self.host.code, kind=self.host.kind)

    async def _ping(self, live: ClientConnection) -> None:
        await asyncio.sleep(self.chance.uniform(0, PING_SECONDS))
        while True:
            await live.send("ping")
            await asyncio.sleep(PING_SECONDS)

    async def _listen(self, phone: Client, live: ClientConnection) -> None:
        seen = len(self.views[phone]["balls"])
        async for message in live:
            if message == "pong":
                continue
            view = self.views[phone] = next_view(self.views[phone], message)
            before, seen = seen, len(view["balls"])
            if seen in (before, 0):
                continue
            self.unheard -= 1
            self.ball_bytes += len(message)
            if not self.unheard:
                self.all_heard.set()
            for card in self._holding(view) if self.marking else ():
                self.marks.append(asyncio.create_task(self._mark(phone, card, view["balls"][-1])))

    def _holding(self, view: Any) -> list[int]:
        if self.bare:
            return [card for card in range(self.hand) if self.chance.random() < HELD[self.variant]]
        ball = view["balls"][-1]
        return [card["id"] for card in view["cards"] if any(ball in row for row in card["rows"])]

    async def _mark(self, phone: Client, card: int, ball: int) -> None:
        await asyncio.sleep(self.chance.uniform(0, 2))  # People take a moment to find the number.
        await phone.move("mark", card=card, ball=ball)
        self.marks_made += 1
