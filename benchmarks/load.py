"""A full hall on loopback, beside a bare server: `python -m benchmarks.load [SCENARIO ...]`.

A sample is the time from sending a draw until the last of the table's phones has that ball;
in the race, from sending a guess until its reply.
The clients ask for what the parlour's pages do. They are in this process, and the server in
another. Where nothing else happens between balls, the two servers draw in turn, so that both meet
the same machine. A scenario takes from half a minute to three.
"""

import argparse
import asyncio
import gc
import itertools
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

import psutil

from benchmarks.clients import SERVE, Client, Kind, cpu_seconds, drain, megabytes, running
from benchmarks.hall import PHONES, Hall
from sobremesa.games.flota.board import CELLS
from sobremesa.games.picas.scoring import random_code
from sobremesa.web.connections import raise_file_limit

BALLS_OF_CARTON = 75  # Fewer than any round takes.
BALLS = 50  # About what a full house takes among 1,200 cards.
DEADLINE = 480  # Seconds for one scenario.


@dataclass
class Trial:
    """One server in one scenario, and what has been measured of it."""

    port: int
    server: psutil.Process
    bare: bool
    samples: list[float] = field(default_factory=list)
    note: str = ""
    peak: float = 0

    def __str__(self) -> str:
        tail = statistics.quantiles(self.samples, n=100, method="inclusive")[98]
        return (
            f"{'bare server' if self.bare else 'Sobremesa':12} median {self.median:6.1f} ms   "
            f"99% {tail:6.1f} ms   {self.peak:4.0f} MB   {len(self.samples)} moves   {self.note}"
        )

    @property
    def median(self) -> float:
        """The median sample."""
        return statistics.median(self.samples)


Scenario = Callable[[list[Trial]], Awaitable[None]]


async def in_turn(trials: list[Trial], variant: str = "carton", kind: Kind = "page") -> None:
    """Call 300 balls to 100 phones, or 100 to 600. Whoever has the line shouts, between balls."""
    rounds, balls, pause = (4, BALLS_OF_CARTON, 0.02) if variant == "carton" else (2, BALLS, 0.1)
    halls = [await Hall(t.port, bare=t.bare, variant=variant, kind=kind).begin() for t in trials]
    idle = [cpu_seconds(trial.server) for trial in trials]
    for _round in range(rounds):
        for nth in range(1, balls + 1):
            for trial, hall in zip(trials, halls, strict=True):
                await asyncio.sleep(pause)
                trial.samples.append(await hall.draw(nth))
                await hall.shout_line()
        for hall in halls:
            await hall.host.move("restart")
            await hall.host.move("start")
    for trial, hall, before in zip(trials, halls, idle, strict=True):
        cpu = 1000 * (cpu_seconds(trial.server) - before) / len(trial.samples)
        size = hall.ball_bytes / hall.size / len(trial.samples)
        trial.note = f"a ball: {cpu:.0f} ms of CPU, {size:.0f} B a phone"
        await hall.leave()


def apart(play: Callable[[int, bool], Awaitable[tuple[list[float], str]]]) -> Scenario:
    """Make a scenario that keeps a server busy all the time, and so is played on one at a time."""

    async def scenario(trials: list[Trial]) -> None:
        for trial in trials:
            idle = cpu_seconds(trial.server)
            trial.samples, note = await play(trial.port, trial.bare)
            trial.note = f"{cpu_seconds(trial.server) - idle:.1f} s of CPU   {note}"

    return scenario


async def twenty_tables(port: int, bare: bool) -> tuple[list[float], str]:
    """Draw a ball every 3 s at each of 20 tables for a minute, with every phone marking by hand."""
    halls = [await Hall(port, bare=bare, marking=True).begin() for _table in range(20)]
    chance, start = Random(2), time.perf_counter() + 1

    async def evening(hall: Hall, offset: float) -> list[float]:
        samples = []
        for nth in range(1, 21):
            await asyncio.sleep(start + offset + 3 * (nth - 1) - time.perf_counter())
            samples.append(await hall.draw(nth))
        return samples

    evenings = await asyncio.gather(*(evening(hall, chance.uniform(0, 3)) for hall in halls))
    return list(itertools.chain(*evenings)), await _leave_marked(halls)


async def _leave_marked(halls: list[Hall]) -> str:
    missing = sum([await hall.leave() for hall in halls])
    marks = sum(hall.marks_made for hall in halls)
    return f"{marks} marks" + ("" if halls[0].bare else f", {missing} lost")


async def marking_hall(port: int, bare: bool) -> tuple[list[float], str]:
    """Call a ball every 3 s, the fastest pace, to 600 phones that mark by hand."""
    hall, samples = await Hall(port, bare=bare, variant="75", marking=True).begin(), []
    start = time.perf_counter()
    for nth in range(1, 13):
        await asyncio.sleep(start + 3 * nth - 2 - time.perf_counter())
        samples.append(await hall.draw(nth))
    return samples, await _leave_marked([hall])


async def beside_coaches(port: int, bare: bool) -> tuple[list[float], str]:
    """Draw to 100 phones, one of which has stopped reading, while four others ask the coaches."""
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
    samples = []
    for _table in range(8):
        hall = await Hall(port, bare=bare).begin(one_stalled=True)
        for nth in range(1, BALLS_OF_CARTON + 1):
            await asyncio.sleep(0.03)
            samples.append(await hall.draw(nth))
        await hall.leave()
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


SCENARIOS: dict[str, tuple[str, Scenario]] = {
    "table": ("One table of 100 phones", in_turn),
    "programs": ("100 programs, which take whole views", partial(in_turn, kind="program")),
    "hall90": ("90-ball bingo, 600 phones", partial(in_turn, variant="90")),
    "hall75": ("75-ball bingo, 600 phones", partial(in_turn, variant="75")),
    "marking": ("75-ball bingo, 600 phones marking by hand", apart(marking_hall)),
    "tables": ("20 tables of 100 phones, marking by hand", apart(twenty_tables)),
    "coaches": ("One table, coaches nonstop, one phone stalled", apart(beside_coaches)),
    "race": ("A Picas y Fijas race of 100", apart(race)),
}


async def measure(scenario: Scenario, trials: list[Trial]) -> None:
    """Run a scenario, and watch the servers' memory meanwhile."""

    async def watch_memory() -> None:
        while True:
            for trial in trials:
                trial.peak = max(trial.peak, await asyncio.to_thread(megabytes, trial.server))
            await asyncio.sleep(1)

    watching = asyncio.create_task(watch_memory())
    async with asyncio.timeout(DEADLINE):
        await scenario(trials)
    watching.cancel()


def main() -> None:
    """Print each scenario for Sobremesa and for the bare server."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=", ".join(SCENARIOS))
    chosen = parser.parse_args().scenarios or SCENARIOS
    if unknown := set(chosen) - SCENARIOS.keys():
        parser.error(f"no scenario {min(unknown)}; choose from {', '.join(SCENARIOS)}")
    raise_file_limit()
    gc.disable()  # The clients' own pauses must not be charged to the server.
    for title, scenario in map(SCENARIOS.__getitem__, chosen):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            ours = Trial(*stack.enter_context(running(folder / "data", *SERVE)), bare=False)
            baseline = running(folder, "benchmarks.bare_server", str(folder))
            bare = Trial(*stack.enter_context(baseline), bare=True)
            asyncio.run(measure(scenario, [ours, bare]))
        ratio = ours.median / bare.median
        print(f"{title}: {ratio:.2f} times the bare median\n  {ours}\n  {bare}", flush=True)
        gc.collect()


if __name__ == "__main__":
    main()
