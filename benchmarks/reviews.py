"""What reviews of Hundir la Flota cost, and whether they hold up anybody else.

Run `OPENBLAS_NUM_THREADS=1 python -m benchmarks.reviews`, or name a part: `waits` or `cost`.
"""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

import click
import psutil

from benchmarks.clients import LOOPBACK, SERVE, Client, running
from benchmarks.flota_coach import History, game
from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach import LEVELS, advise, choose_shot, review
from sobremesa.games.flota.coach.berths import layout_of
from sobremesa.games.flota.coach.levels import generator, shooter_of, shots_needed
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.placing import random_fleet

PUPILS, REPEATS, FLEETS = 30, 205, 5

Seat = tuple[str, str]

_SEED = 2026
_LATER = 5
_PATIENCE = 60  # As long as a page waits.


async def prepare(port: int) -> tuple[list[Seat], Seat, Seat]:
    """Finish each pupil's game with random shots; begin one with the computer, and a bingo."""

    async def play(chance: Random) -> Client:
        pupil = await Client(port).open("flota")
        for cell in chance.sample(CELLS, len(CELLS)):
            if (await pupil.move("shoot", cell=str(cell)))["status"] == "finished":
                break
        return pupil

    clients = await asyncio.gather(*(play(Random(seed)) for seed in range(PUPILS)))
    clients.append(await Client(port).open("flota", mode="bot", level="easy"))
    await clients[-1].move("place", ships=random_fleet(Random(_SEED)).notation)
    clients.append(await Client(port).open("carton"))
    for client in clients:
        client.close()
    *pupils, player, host = [(client.code, client.token) for client in clients]
    return pupils, player, host


async def send(
    port: int, seat: Seat, path: str, body: str = ""
) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
    """Send a request about a table, without reading the reply."""
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    writer.write(
        f"{'POST' if body else 'GET'} /api/tables/{seat[0]}/{path} HTTP/1.1\r\n"
        f"Host: {LOOPBACK}\r\nAuthorization: Bearer {seat[1]}\r\nConnection: close\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    return reader, writer


async def read(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    """Read a whole reply; anything but 200 is an error."""
    reply = await reader.read()
    writer.close()
    if not reply.startswith(b"HTTP/1.1 200"):
        raise RuntimeError(reply)


async def scene(
    port: int,
    server: psutil.Process,
    asking: Sequence[Seat],
    player: Seat,
    host: Seat,
    *,
    hang_up: bool,
) -> str:
    """Ask a new server for reviews, and time three other jobs at once, several times."""
    placer, shooter = Client(port), Client(port, *player)

    async def place() -> None:
        await placer.request("/api/flota/draft", {"ships": ["1AH5"]})

    async def bot() -> None:
        view = await shooter.request(f"/api/tables/{shooter.code}")
        fired = {shot["cell"] for shot in view["shots"] if shot["player"] == 1}
        before = len(view["shots"]) - len(fired)
        for cell in sorted(set(map(str, CELLS)) - fired):
            if (view := await shooter.move("shoot", cell=cell))["turn"] != 1:
                break
        while sum(shot["player"] == 2 for shot in view["shots"]) == before:
            await asyncio.sleep(0.005)
            view = await shooter.request(f"/api/tables/{shooter.code}")

    async def pdf() -> None:
        await read(*await send(port, host, "cards.pdf", "{}"))

    async def timed(job: Callable[[], Awaitable[None]]) -> float:
        start = perf_counter()
        await job()
        return 1000 * (perf_counter() - start)

    began = perf_counter()
    calls = [await send(port, seat, "coach/review") for seat in asking]
    await placer.request("/api/health")
    for _reader, writer in calls if hang_up else ():
        writer.close()
    rounds = []
    for _round in range(1 + _LATER):
        rounds.append(await asyncio.gather(*map(timed, (place, bot, pdf))))
        while (await shooter.request(f"/api/tables/{shooter.code}"))["turn"] == 2:  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    placer.close()
    shooter.close()
    line = "".join(
        f"{first:9.0f} /{max(later):5.0f}" for first, *later in zip(*rounds, strict=True)
    )
    if hang_up:
        await asyncio.sleep(3)  # Long enough to see abandoned work, if any is being done.
    elif calls:
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.gather(*(read(*call) for call in calls)), _PATIENCE)
        answered = sum(reader.at_eof() for reader, _writer in calls)
        for _reader, writer in calls:
            writer.close()
        line += f"   {answered} answered in {perf_counter() - began:.0f} s;"
    spent = sum(sum(worker.cpu_times()[:2]) for worker in server.children())
    return f"{line}   workers' CPU {spent:.1f} s"


def waits() -> None:
    """Time short jobs beside reviews, and with none."""
    with tempfile.TemporaryDirectory() as name:
        with running(Path(name), *SERVE) as (port, _server):
            pupils, player, host = asyncio.run(prepare(port))
        click.echo(f"Waits in ms: with no worker started / the worst of {_LATER} more")
        click.echo(f"{'':22}{'placing a ship':>16}{'a bot move':>16}{'cards.pdf':>16}")
        for title, asking, hang_up in (
            ("no reviews", [], False),
            (f"{PUPILS} reviews", pupils, False),
            (f"{REPEATS} abandoned", pupils[:1] * REPEATS, True),
        ):
            with running(Path(name), *SERVE) as (port, server):
                line = asyncio.run(scene(port, server, asking, player, host, hang_up=hang_up))
            click.echo(f"  {title:<20}{line}")


def games(fleet: Fleet, chance: Random) -> dict[str, History]:
    """Sink a fleet as three kinds of player."""
    scattered = chance.sample(CELLS, len(CELLS))
    return {
        "random shots": game(fleet, lambda shots: str(scattered[len(shots)])),
        "density": game(fleet, lambda shots: choose_shot("normal", shots, chance)),
        "the coach": game(fleet, lambda shots: advise(shots).cell),
    }


def cost() -> None:
    """Time whole reviews, beside the same work done position by position, and compare the two."""
    chance, seconds = Random(_SEED), dict[str, list[tuple[float, float]]]()
    for seed in range(FLEETS):
        fleet = random_fleet(chance)
        layouts, luck, start = layout_of(fleet)[None], generator(Random(seed)), process_time()
        levels = {level: shots_needed(shooter_of(level), layouts, luck)[0] for level in LEVELS}
        playing = process_time() - start
        for player, shots in games(fleet, chance).items():
            start = process_time()
            reviewed = review(shots, fleet, Random(seed))
            middle = process_time()
            hints = [advise(shots[:fired]) for fired in range(len(shots))]
            apart = process_time() - middle + playing
            seconds.setdefault(player, []).append((middle - start, apart))
            told = [(step.coach_cell, step.odds) for step in reviewed.steps]
            if told != [(hint.cell, hint.odds) for hint in hints] or reviewed.levels != levels:
                raise RuntimeError(f"a review differs from the hints: {fleet.notation}, {shots}")
    click.echo(f"CPU seconds a review, in {FLEETS} games each: median / worst")
    for player, pairs in seconds.items():
        whole, apart = (
            f"{median(each):.2f} / {max(each):.2f}" for each in zip(*pairs, strict=True)
        )
        click.echo(f"  {player:<20}{whole}   position by position {apart}")


PARTS = {part.__name__: part for part in (waits, cost)}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts: Sequence[str]) -> None:
    """Measure reviews."""
    for name in parts or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main()
