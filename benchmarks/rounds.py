"""Loading a CARTON table after 300 rounds, beside after 3: `python -m benchmarks.rounds`.

Ten phones mark one number at every ball. The table is loaded as its last round ends.
"""

import asyncio
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from random import Random

from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.tables.records import record
from sobremesa.tables.table import Table

PHONES = 10
ROUNDS = (3, 300)


async def play_round(table: Table) -> None:
    """Play one round to its end, in few commits: moves made together share one."""
    await table.move(0, {"type": "start"})
    moves = []
    for nth in range(1, 96):
        moves.append(table.move(0, {"type": "draw", "nth": nth}))
        for player in range(1, PHONES + 1):
            card = table.view(player)["cards"][0]
            mark = {"type": "mark", "card": card["id"], "ball": card["rows"][0][0]}
            moves.append(table.move(player, mark | {"marked": nth % 2 == 1}))
    await asyncio.gather(*moves, return_exceptions=True)  # The last are after the round's end.


async def milliseconds(action: Callable[[], Awaitable[object]]) -> float:
    """Return the median time of an action."""
    samples = []
    for _run in range(21):
        start = time.perf_counter()
        await action()
        samples.append(1000 * (time.perf_counter() - start))
    return statistics.median(samples)


async def measure(folder: Path) -> None:
    """Print a line for each number of rounds."""
    async with open_parlour(folder, TERMINAL, chance=Random(1)) as parlour:
        table, _token = await parlour.create("carton", {"players": 100})
        for _phone in range(PHONES):
            await table.join(None)
        for number in range(1, ROUNDS[-1] + 1):
            await play_round(table)
            if number in ROUNDS:
                row, services = table.snapshot.row, parlour.services
                load = await milliseconds(partial(Table.load, services, row.code))
                old = await milliseconds(partial(record, services, table.snapshot, number - 1))
                print(
                    f"round {number:3}: {row.seq:7,} entries, loaded in {load:4.1f} ms; "
                    f"the record of the round before in {old:4.1f} ms"
                )
            await table.move(0, {"type": "restart"})


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        asyncio.run(measure(Path(name)))
