"""Start-up and statistics with a long history: `python -m benchmarks.history`.

Whole games of all three kinds, a third of them Picas races of 30, are played through the tables,
then copied under new codes until the database holds each size. An empty folder is the baseline.
"""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import psutil
import sqlalchemy as sa

from benchmarks.clients import SERVE, Client, running
from sobremesa.games.flota.board import CELLS
from sobremesa.games.picas.scoring import random_code
from sobremesa.registry import all_games
from sobremesa.store.database import Database
from sobremesa.store.folder import DATABASE
from sobremesa.store.schema import metadata
from sobremesa.store.totals import kept_in_step
from sobremesa.tables.local import local_parlour

PLAYED = {"picas": 18, "race": 17, "flota": 12, "carton": 3}
RACERS = 30
SIZES = (0, 500, 5_000, 50_000)
NAMES = 500
RUNS, REQUESTS = 3, 21


def play(folder: Path) -> None:
    """Play the games that the history is made of."""
    chance = Random(1)
    with local_parlour(folder, chance=chance) as parlour:
        for index in range(PLAYED["picas"]):
            digits, level = 1 + index % 2, ("easy", "normal", "hard")[index % 3]
            table = parlour.create("picas", {"digits": digits, "level": level})
            while "outcome" not in table.move(1, "guess", code=random_code(digits, chance)):
                continue
        for _game in range(PLAYED["race"]):
            table = parlour.create("picas", {"mode": "race", "digits": 1}, "Persona 0")
            for racer in range(1, RACERS):
                table.join(f"Persona {racer}")
            table.move(1, "start", plays=True)
            for racer in range(1, RACERS + 1):
                table.move(racer, "guess", code=random_code(1, chance))
            table.move(1, "end")
        for _game in range(PLAYED["flota"]):
            table, cells = parlour.create("flota", {}), chance.sample(CELLS, len(CELLS))
            while "winner" not in table.move(1, "shoot", cell=str(cells.pop())):
                continue
        for _game in range(PLAYED["carton"]):
            table = parlour.create("carton", {})
            view = table.move(0, "start")
            while view["status"] == "playing":
                view = table.move(0, "draw", nth=len(view["balls"]) + 1)


def grow(games: int, database: sa.Connection) -> None:
    """Copy the games played, with their logs, seats and results, until there are that many."""
    have = database.exec_driver_sql("SELECT count(*) FROM tables").scalar_one()
    copies = [{"copy": copy} for copy in range(have, games, sum(PLAYED.values()))]
    changed = {
        "code": ":copy || code",
        "name": f"'Persona ' || (abs(random()) % {NAMES})",
        "at": "at + :copy",
    }
    last = database.exec_driver_sql("SELECT max(rowid) FROM results").scalar_one()
    with kept_in_step(database, sa.literal_column("results.rowid") > last):
        for table in (each for each in metadata.sorted_tables if "code" in each.c):
            played = f"SELECT * FROM {table.name} WHERE length(code) = 5"
            database.exec_driver_sql(f"CREATE TEMP TABLE _{table.name} AS {played}")
            columns = ", ".join(changed.get(column.name, column.name) for column in table.columns)
            copying = f"INSERT INTO {table.name} SELECT {columns} FROM _{table.name}"
            database.exec_driver_sql(copying, copies)


def seconds(action: Callable[[], object], runs: int = RUNS) -> float:
    """Return the median time of an action."""

    def once() -> float:
        start = time.perf_counter()
        action()
        return time.perf_counter() - start

    return statistics.median(once() for _run in range(runs))


def get(port: int, path: str) -> None:
    """Make one request."""

    async def ask() -> None:
        with closing(Client(port)) as client:
            await client.request(path)

    asyncio.run(ask())


def start_up(folder: Path) -> float:
    """Return the seconds from starting the server until it answers."""
    start = time.perf_counter()
    with running(folder, *SERVE) as (port, _server):
        get(port, "/api/health")
        return time.perf_counter() - start


def serving(port: int, server: psutil.Process, game: str) -> tuple[float, float]:
    """Return the seconds that a game's statistics take, and the server's CPU-seconds for them."""
    ask = partial(get, port, f"/api/stats/{game}")
    ask()
    before = sum(server.cpu_times()[:2])
    return seconds(ask, REQUESTS), (sum(server.cpu_times()[:2]) - before) / REQUESTS


def measure(folder: Path) -> list[float]:
    """Time start-up, the slowest game's statistics from a server, and `sobremesa stats` whole."""
    started = statistics.median(start_up(folder) for _run in range(RUNS))
    with running(folder, *SERVE) as (port, server):
        served = max(serving(port, server, game.name) for game in all_games())
    command = [sys.executable, "-m", "sobremesa", "stats", "--json"]
    environment = os.environ | {"SOBREMESA_DATA": str(folder)}
    printed = seconds(
        lambda: subprocess.run(command, env=environment, capture_output=True, check=True)
    )
    return [started, *served, printed]


def main() -> None:
    """Print a line for each size of history."""
    print("  games   database   start-up   GET /api/stats   its CPU   sobremesa stats --json")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for games in SIZES:
            if games == SIZES[1]:
                play(folder)
            if games:
                with closing(Database(folder)) as database:
                    database.write(partial(grow, games)).result()
            started, served, cpu, printed = measure(folder)
            size = (folder / DATABASE).stat().st_size / 1e6
            print(
                f"{games:7,} {size:7.0f} MB {started:8.2f} s {served * 1000:13.0f} ms "
                f"{cpu * 1000:6.0f} ms {printed:22.2f} s",
                flush=True,
            )


if __name__ == "__main__":
    main()
