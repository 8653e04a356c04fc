"""A whole hall coming in at once, and coming back after a restart: `python -m benchmarks.arrivals`.

Each phone takes a seat and opens its socket, at a 75-ball table of 1,200 cards. The server's CPU
for one phone is given at two sizes, so that a cost that grows with the hall shows.
"""

import asyncio
import tempfile
import time
from collections.abc import Awaitable, Iterable
from pathlib import Path

import psutil

from benchmarks.clients import SERVE, cpu_seconds, running
from benchmarks.hall import Hall
from sobremesa.web.connections import raise_file_limit

BALLS_BEFORE, BALLS = 5, 50  # Before the latecomers, and before the restart.


async def timed(server: psutil.Process, phones: Iterable[Awaitable[None]]) -> str:
    """Let every phone go at once, and say what that took."""
    start, idle = time.perf_counter(), cpu_seconds(server)
    count = len(await asyncio.gather(*phones))
    each = 1000 * (cpu_seconds(server) - idle) / count
    return f"{count} phones in {time.perf_counter() - start:4.1f} s, {each:4.1f} ms of CPU each"


async def come_in(port: int, server: psutil.Process, phones: int, *, late: bool) -> Hall:
    """Fill a hall. One that came late then plays on, with every number marked."""
    hall = Hall(port, variant="75")
    await hall.open()
    if late:
        await hall.host.move("start")
        for nth in range(1, BALLS_BEFORE + 1):
            await hall.host.move("draw", nth=nth)
    taken = await timed(server, (hall.arrive() for _phone in range(phones)))
    print(f"{'during a round' if late else 'before a round':16} {taken}", flush=True)
    if late and phones == hall.size:
        for nth in range(BALLS_BEFORE + 1, BALLS + 1):
            await hall.draw(nth)
        for by_hand in (False, True):  # Going back to marking by hand keeps the program's marks.
            await asyncio.gather(*(each.move("marking", by_hand=by_hand) for each in hall.phones))
    await hall.leave()
    return hall


async def come_back(port: int, server: psutil.Process, before: Hall) -> None:
    """Load a table in a new server, and reconnect its phones."""
    hall, start = Hall(port, variant="75"), time.perf_counter()
    seq = (await hall.host.request(f"/api/tables/{before.host.code}"))["seq"]
    print(f"after a restart  {seq:,} moves load in {time.perf_counter() - start:.2f} s")
    for phone in before.phones:
        phone.port = port
    print(f"{'':16} {await timed(server, map(hall.connect, before.phones))}")
    await hall.leave()


def main() -> None:
    """Print each way of coming in."""
    raise_file_limit()
    with tempfile.TemporaryDirectory() as folder:
        with running(Path(folder), *SERVE) as (port, server):
            for late in (False, True):
                for phones in (150, 600):
                    hall = asyncio.run(come_in(port, server, phones, late=late))
        with running(Path(folder), *SERVE) as (port, server):
            asyncio.run(come_back(port, server, hall))


if __name__ == "__main__":
    main()
