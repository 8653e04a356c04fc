"""A full hall on loopback, beside a bare server: `python -m benchmarks.load [1] [2] [3] [4] [5]`.

A sample is the time from sending a draw until the last of the table's 100 phones has that ball;
in the race, from sending a guess until its reply.
The clients ask for what the parlour's pages do. They are in this process, and the server in
another. It takes about six minutes.
"""

import asyncio
import gc
import itertools
import json
import resource
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

import psutil
from websockets.asyncio.client import ClientConnection

from benchmarks.clients import SERVE, Client, Kind, megabytes, patched, running
from benchmarks.traffic import drain
from sobremesa.games.flota.board import CELLS
from sobremesa.games.picas.scoring import random_code

PHONES = 100
BALLS_A_TABLE = 75  # Fewer than any round takes.
DEADLINE = 240  # Seconds for one scenario.


class Hall:
    """A host, a projector and 100 phones at one table. The bare server has only the phones."""

    def __init__(
        self, port: int, *, bare: bool, marking: bool = False, kind: Kind = "page"
    ) -> None:
        self.port, self.bare, self.marking, self.kind = port, bare, marking, kind
        self.chance = Random(1)
        self.listening = self.marks_made = 0
        self.heard: Counter[int] = Counter()
        self.all_heard = asyncio.Event()
        self.phones: list[Client] = []
        self.sockets: list[ClientConnection] = []
        self.listeners: list[asyncio.Task[None]] = []
        self.marks: list[asyncio.Task[None]] = []

    async def seat(self, *, one_stalled: bool = False) -> "Hall":
        """Open the table, connect everyone and start the round."""
        self.host = Client(self.port, str(id(self)), kind=self.kind)
        if not self.bare:
            await self.host.open("carton", players=PHONES)
            for screen in (self.host, Client(self.port, self.host.code, kind=self.kind)):
                self.sockets.append(await screen.live())
                self.listeners.append(asyncio.create_task(drain(self.sockets[-1])))
        for index in range(PHONES):
            self.phones.append(phone := Client(self.port, self.host.code, kind=self.kind))
            if not self.bare:
                seat = await phone.request(f"/api/tables/{phone.code}/seats", {"name": f"P{index}"})
                phone.token = seat["token"]
            stalled = one_stalled and index == 0
            self.sockets.append(live := await phone.live(choked=stalled))
            first = _view(None, await live.recv())
            if stalled:
                live.transport.pause_reading()
            else:
                self.listening += 1
                self.listeners.append(asyncio.create_task(self._listen(phone, live, first)))
        await self.host.move("start")
        return self

    async def draw(self, nth: int) -> float:
        """Draw a ball, and return the milliseconds until every listening phone had it."""
        self.all_heard.clear()
        start = time.perf_counter()
        reply = asyncio.create_task(self.host.move("draw", nth=nth))
        await self.all_heard.wait()
        taken = time.perf_counter() - start
        await reply
        return 1000 * taken

    async def leave(self) -> int:
        """Disconnect, and return how many of the marks made the server does not have."""
        await asyncio.gather(*self.marks)
        missing = 0
        if self.marking and not self.bare:
            views = [await phone.request(f"/api/tables/{phone.code}") for phone in self.phones]
            missing = self.marks_made - sum(len(view["cards"][0]["marks"]) for view in views)
        for listener in self.listeners:
            listener.cancel()
        for live in self.sockets:
            live.transport.abort()
        for client in (self.host, *self.phones):
            client.close()
        return missing

    async def _listen(self, phone: Client, live: ClientConnection, view: Any) -> None:
        seen = 0
        async for message in live:
            view = _view(view, message)
            if len(view["balls"]) > seen:
                seen, card = len(view["balls"]), view["cards"][0]
                self.heard[seen] += 1
                if self.heard[seen] == self.listening:
                    self.all_heard.set()
                ball = view["balls"][-1]
                held = (
                    self.chance.random() < 36 / 95
                    if self.bare
                    else any(ball in r for r in card["rows"])
                )
                if self.marking and held:
                    self.marks.append(asyncio.create_task(self._mark(phone, card["id"], ball)))

    async def _mark(self, phone: Client, card: int, ball: int) -> None:
        await asyncio.sleep(self.chance.uniform(0, 2))  # People take a moment to find the number.
        await phone.move("mark", card=card, ball=ball)
        self.marks_made += 1


def _view(last: Any, text: str) -> Any:
    message = json.loads(text)
    return patched(last, message[1]) if isinstance(message, list) else message


async def one_table(
    port: int, bare: bool, one_stalled: bool = False, kind: Kind = "page"
) -> tuple[list[float], str]:
    """Draw 600 balls, one table of 100 phones at a time."""
    samples = []
    for _table in range(8):
        hall = await Hall(port, bare=bare, kind=kind).seat(one_stalled=one_stalled)
        for nth in range(1, BALLS_A_TABLE + 1):
            await asyncio.sleep(0.03)
            samples.append(await hall.draw(nth))
        await hall.leave()
    return samples, ""


async def twenty_tables(port: int, bare: bool) -> tuple[list[float], str]:
    """Draw a ball every 3 s at each of 20 tables for a minute, with every phone marking by hand."""
    halls = [await Hall(port, bare=bare, marking=True).seat() for _table in range(20)]
    chance, start = Random(2), time.perf_counter() + 1

    async def evening(hall: Hall, offset: float) -> list[float]:
        samples = []
        for nth in range(1, 21):
            await asyncio.sleep(start + offset + 3 * (nth - 1) - time.perf_counter())
            samples.append(await hall.draw(nth))
        return samples

    evenings = await asyncio.gather(*(evening(hall, chance.uniform(0, 3)) for hall in halls))
    missing = sum([await hall.leave() for hall in halls])
    marks = sum(hall.marks_made for hall in halls)
    return list(itertools.chain(*evenings)), f"{marks} marks" + (
        "" if bare else f", {missing} lost"
    )


async def beside_coaches(port: int, bare: bool) -> tuple[list[float], str]:
    """As one table, while four others ask the coaches nonstop and a phone has stopped reading."""
    answers = 0

    async def pester(game: str, chance: Random) -> None:
        nonlocal answers
        player = Client(port)
        while True:
            await player.open(game, **({"digits": 7} if game == "picas" else {}))
            for cell in chance.sample(CELLS, 6):
                if game == "picas":
                    await player.move("guess", code=random_code(7, chance))
                else:
                    await player.move("shoot", cell=str(cell))
                for _step in range(3 if game == "picas" else 1):
                    await player.move("hint")
                await player.consult("hint")
                answers += 1

    games = [] if bare else ["picas", "flota"] * 2
    asking = [asyncio.create_task(pester(game, Random(seed))) for seed, game in enumerate(games)]
    samples, _note = await one_table(port, bare, one_stalled=True)
    for task in asking:
        if not task.cancel():
            task.result()
    return samples, "" if bare else f"{answers} hints"


async def race(port: int, bare: bool) -> tuple[list[float], str]:
    """Have 100 racers each guess ten times in half a minute; every guess goes to every phone."""
    chance, host = Random(3), Client(port, "race", kind="page")
    if not bare:
        await host.open("picas", mode="race", digits=7, level="easy")
    racers = [host, *(Client(port, host.code, kind="page") for _racer in range(PHONES - 1))]
    for racer in [] if bare else racers[1:]:
        racer.token = (await racer.request(f"/api/tables/{host.code}/seats", {}))["token"]
    sockets = [await racer.live() for racer in racers]
    listeners = [asyncio.create_task(drain(live)) for live in sockets]
    await host.move("start")

    async def run(racer: Client) -> list[float]:
        samples = []
        for _try in range(10):
            await asyncio.sleep(chance.uniform(0, 6))
            code, start = random_code(7, chance), time.perf_counter()
            await (racer.move("draw", nth=1) if bare else racer.move("guess", code=code))
            samples.append(1000 * (time.perf_counter() - start))
        return samples

    runs = await asyncio.gather(*map(run, racers))
    for racer, live, listener in zip(racers, sockets, listeners, strict=True):
        listener.cancel()
        live.transport.abort()
        racer.close()
    return list(itertools.chain(*runs)), ""


SCENARIOS: dict[str, tuple[str, Callable[[int, bool], Awaitable[tuple[list[float], str]]]]] = {
    "1": ("One table of 100 phones", one_table),
    "2": ("20 tables of 100 phones, marking by hand", twenty_tables),
    "3": ("One table, coaches nonstop, one phone stalled", beside_coaches),
    "4": ("A Picas y Fijas race of 100", race),
    "5": ("One table of 100 programs, which take whole views", partial(one_table, kind="program")),
}


async def measure(scenario: str, port: int, server: psutil.Process, bare: bool) -> str:
    """Run one scenario against one server, and return its line."""
    peak = 0.0

    async def watch_memory() -> None:
        nonlocal peak
        while True:
            peak = max(peak, await asyncio.to_thread(megabytes, server))
            await asyncio.sleep(1)

    watching = asyncio.create_task(watch_memory())
    async with asyncio.timeout(DEADLINE):
        samples, note = await SCENARIOS[scenario][1](port, bare)
    watching.cancel()
    median, tail = statistics.median(samples), statistics.quantiles(samples, n=100)[98]
    times = f"median {median:6.1f} ms   99% {tail:6.1f} ms"
    return f"{times}   {peak:4.0f} MB   {len(samples)} moves   {note}"


def main() -> None:
    """Print each scenario for Sobremesa and for the bare server."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16_384), most))
    gc.disable()  # The clients' own pauses must not be charged to the server.
    for scenario in sys.argv[1:] or SCENARIOS:
        print(SCENARIOS[scenario][0])
        for bare in (False, True):
            with tempfile.TemporaryDirectory() as folder:
                module = ("benchmarks.bare_server", folder) if bare else SERVE
                with running(Path(folder), *module) as (port, server):
                    line = asyncio.run(measure(scenario, port, server, bare))
            print(f"  {'bare server' if bare else 'Sobremesa':12} {line}", flush=True)
            gc.collect()


if __name__ == "__main__":
    main()
