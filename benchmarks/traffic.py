"""What the server sends to the room, for each kind of client: `python -m benchmarks.traffic`.

It counts the bytes of replies and of live messages, without the packets' own headers. The baseline
is the `plain` client, which takes whole views and offers no compression.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path
from random import Random
from typing import get_args

from benchmarks.clients import SERVE, Client, Kind, drain, next_view, running
from sobremesa.games.carton.cards import MOST_CARDS
from sobremesa.games.picas.scoring import random_code

RACERS, GUESSES = 100, 6
PAUSES = (3, 1, 0)  # A racer's mean seconds between guesses.
BALLS = 60


async def ball_bytes(port: int, kind: Kind) -> tuple[float, float]:
    """Return the bytes that a ball costs the desk, with its move's reply, and the projector."""
    host = await Client(port, kind=kind).open("carton", players=100)
    desk, projector = await _ball_costs(host)
    return statistics.mean(desk), statistics.mean(projector)


async def hall_bytes(port: int, variant: str) -> tuple[int, int]:
    """Return the most that a ball costs those two pages, with 1,200 cards in play."""
    host = await Client(port, kind="page").open("carton", variant=variant, set_size=MOST_CARDS)
    await host.move("hand_out", cards=f"1-{MOST_CARDS}")
    desk, television = await _ball_costs(host)
    return max(desk), max(television)


async def _ball_costs(host: Client) -> tuple[list[int], list[int]]:
    """Draw a round, giving the line to the first cards that have it."""
    await host.move("start")
    clients = host, Client(host.port, host.code, kind=host.kind)
    desk, projector = screens = [await client.live() for client in clients]
    views = [next_view(None, await screen.recv()) for screen in screens]
    costs: tuple[list[int], list[int]] = [], []
    for nth in range(1, BALLS + 1):
        desk.received = projector.received = host.received = 0
        await host.move("draw", nth=nth)
        for index, screen in enumerate(screens):
            while len(views[index]["balls"]) < nth:
                views[index] = next_view(views[index], await screen.recv())
        costs[0].append(desk.received + host.received)
        costs[1].append(projector.received)
        if views[0]["complete"] and views[0]["prize"] == "line":
            await host.move("award", cards=views[0]["complete"])
    for screen in screens:
        await screen.close()
    host.close()
    return costs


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


def main() -> None:
    """Print the cost of a ball, and of a race at each pace."""
    with tempfile.TemporaryDirectory() as folder, running(Path(folder), *SERVE) as (port, _server):
        for variant in ("90", "75"):
            desk, television = asyncio.run(hall_bytes(port, variant))
            print(f"{variant} balls, at most: desk {desk:,} B, television {television:,} B")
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


if __name__ == "__main__":
    main()
