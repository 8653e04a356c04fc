"""What the server sends to the room, for each kind of client: `python -m benchmarks.traffic`.

It counts the bytes of replies and of live messages, without the packets' own headers. The baseline
is the `plain` client, which takes whole views and offers no compression.
"""

import asyncio
import json
import tempfile
import time
import zlib
from pathlib import Path
from random import Random
from typing import get_args

import orjson

from benchmarks.clients import SERVE, Client, Counted, Kind, running
from sobremesa.games.carton.cards import bits, number_cards
from sobremesa.games.carton.variant import CARTON, Prize
from sobremesa.games.picas.scoring import random_code
from sobremesa.web.live import patch

RACERS, GUESSES = 100, 6
PAUSES = (3, 1, 0)  # A racer's mean seconds between guesses.
BALLS = 60


async def ball_bytes(port: int, kind: Kind) -> tuple[float, float]:
    """Return the bytes that a ball costs the desk, with its move's reply, and the projector."""
    host = await Client(port, kind=kind).open("carton", players=100)
    await host.move("start")
    desk, projector = screens = [await c.live() for c in (host, Client(port, host.code, kind=kind))]
    for screen in screens:
        await screen.recv()
        screen.received = host.received = 0
    for nth in range(1, BALLS + 1):
        await host.move("draw", nth=nth)
        for screen in screens:
            while not _has_ball(json.loads(await screen.recv()), nth):
                continue
    for screen in screens:
        await screen.close()
    host.close()
    return (desk.received + host.received) / BALLS, projector.received / BALLS


def _has_ball(message: dict | list, nth: int) -> bool:
    return "balls" in message[1] if isinstance(message, list) else len(message["balls"]) == nth


def large_set_bytes(count: int) -> int:
    """Return the most that a ball's compressed patch takes, in a view of that many cards."""
    chance, deflate = Random(1), zlib.compressobj(memLevel=5)
    cards = number_cards(CARTON, (CARTON.fill(chance) for _card in range(count)))
    order, last, sizes = chance.sample(CARTON.balls, BALLS), None, []
    for nth in range(BALLS):
        drawn = bits(order[:nth])
        view = {
            "balls": order[:nth],
            "cards": [{"rows": c.rows, "lacks": c.lacks(Prize.FULL, drawn)} for c in cards],
        }
        sent = deflate.compress(orjson.dumps(patch(last, view))) + deflate.flush(zlib.Z_SYNC_FLUSH)
        last = view
        sizes.append(len(sent))
    return max(sizes[1:])


async def race_rate(port: int, kind: Kind, pause: float) -> tuple[float, float, float]:
    """Return a race's guesses a second, and its busiest second's Mbit: in all, and by socket."""
    chance = Random(3)
    host = await Client(port, kind=kind).open("picas", mode="race", digits=7, level="easy")
    racers = [host, *(Client(port, host.code, kind=kind) for _racer in range(RACERS - 1))]
    for index, racer in enumerate(racers[1:]):
        seat = await racer.request(f"/api/tables/{host.code}/seats", {"name": f"Alumna {index}"})
        racer.token = seat["token"]
    await host.move("start")
    sockets = [await racer.live() for racer in racers]
    for live in sockets:
        await live.recv()
    listeners, totals, by_socket = [asyncio.create_task(drain(live)) for live in sockets], [], []

    async def run(racer: Client) -> None:
        for _try in range(GUESSES):
            await asyncio.sleep(chance.uniform(0, 2 * pause))
            await racer.move("guess", code=random_code(7, chance))

    async def count() -> None:
        while True:
            now, live = time.perf_counter(), sum(each.received for each in sockets)
            by_socket.append((now, live))
            totals.append((now, live + sum(each.received for each in racers)))
            await asyncio.sleep(0.1)

    counting, start = asyncio.create_task(count()), time.perf_counter()
    await asyncio.gather(*map(run, racers))
    pace = RACERS * GUESSES / (time.perf_counter() - start)
    await asyncio.sleep(1.5)  # For the last bundle.
    for task in (counting, *listeners):
        task.cancel()
    for racer, live in zip(racers, sockets, strict=True):
        live.transport.abort()
        racer.close()
    return pace, _busiest(totals), _busiest(by_socket)


def _busiest(totals: list[tuple[float, int]]) -> float:
    rates = (
        next(((later - sent) / (then - at) for then, later in totals if then >= at + 1), 0)
        for at, sent in totals
    )
    return 8 * max(rates) / 1e6


async def drain(live: Counted) -> None:
    """Read a socket until it closes."""
    async for _message in live:
        pass


def main() -> None:
    """Print the cost of a ball, and of a race at each pace."""
    with tempfile.TemporaryDirectory() as folder, running(Path(folder), *SERVE) as (port, _server):
        for kind in get_args(Kind):
            desk, projector = asyncio.run(ball_bytes(port, kind))
            print(f"{kind:8} a ball: desk {desk:6,.0f} B, projector {projector:6,.0f} B")
            for pause in PAUSES:
                pace, rate, live = asyncio.run(race_rate(port, kind, pause))
                print(
                    f"{'':8} a race at {pace:3.0f} guesses a second: {rate:5.2f} Mbit/s, "
                    f"{live:5.2f} by socket",
                    flush=True,
                )
    print(f"a page's patch for a ball with 1,200 cards: at most {large_set_bytes(1200):,} B")


if __name__ == "__main__":
    main()
