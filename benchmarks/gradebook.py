"""The gradebooks of three classes of 30, with 40 days each: `python -m benchmarks.gradebook`.

Every day is played through the tables. One in five is a lesson of 20 balls, and on the others each
pupil answers 20 questions. A quarter of the answers are wrong, and one pupil in 20 is away.
The baseline is what the gradebook would cost with no sheets: loading every table of the class.
"""

import asyncio
import statistics
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random

from playwright.sync_api import sync_playwright

from benchmarks.clients import LOOPBACK, SERVE, cpu_seconds, running
from sobremesa.bases import spell
from sobremesa.tables.parlour import TERMINAL, Parlour, open_parlour
from sobremesa.tables.table import Table
from tools.chromium import chromium_on_path

CLASSES, PUPILS, DAYS, QUESTIONS = 3, 30, 40, 20
RUNS = 21

chance = Random(1)

# Note the time after the first frame that has the marks.
WATCH = """(function look() {
  if (document.querySelector("#rows tr")) setTimeout(() => (window.drawn = performance.now()));
  else requestAnimationFrame(look);
})()"""


def reply(right: str, given: str) -> dict[str, str]:
    """Answer rightly three times in four, and else with one slip or another."""
    text = right if chance.random() < 0.75 else chance.choice([given, right[::-1], "1"])
    return {"type": "answer", "text": text}


async def practise(table: Table, player: int) -> None:
    """Answer one pupil's questions."""
    for _question in range(QUESTIONS):
        if table.snapshot.state.pupils[player].question is None:
            await table.move(player, {"type": "rematch"})
        asked = table.snapshot.state.pupils[player].question
        await table.move(player, reply(asked.solution, asked.text))


async def teach(table: Table, players: list[int]) -> None:
    """Draw a lesson's balls, unless a line ends it first."""
    await table.move(0, {"type": "start"})
    for nth in range(1, QUESTIONS + 1):
        view = await table.move(0, {"type": "draw", "nth": nth})
        if view["status"] == "finished":
            return
        ball = view["balls"][-1]
        await asyncio.gather(*(table.move(p, reply(str(ball), spell(ball, 16))) for p in players))


async def play_day(parlour: Parlour, group: Table, tokens: list[str], lesson: bool) -> str:
    """Play one day to its end, and return its table's code."""
    opening = {"game": "carton", "options": {"lesson": {}}} if lesson else {"game": "practice"}
    view = await group.move(0, {"type": "open", **opening})
    table = await parlour.table(view["current"]["code"])
    present = (token for token in tokens if chance.random() > 0.05)
    seats = await asyncio.gather(*(parlour.family.seat(table, view["code"], t) for t in present))
    players = [player for player, _token in seats]
    await asyncio.gather(
        *([teach(table, players)] if lesson else (practise(table, p) for p in players))
    )
    await table.move(0, {"type": "end"})
    return table.snapshot.row.code


async def play_terms(folder: Path) -> tuple[dict[str, str], float]:
    """Return each class's code and host's token, and the baseline's CPU seconds."""
    hosts, codes, now = {}, [], [time.time() - 86400 * 2 * DAYS]
    async with open_parlour(folder, TERMINAL, chance=chance, clock=lambda: now[0]) as parlour:
        classes = []
        for _class in range(CLASSES):
            group, token = await parlour.create("group", {})
            hosts[group.snapshot.row.code] = token
            classes.append([(await group.join(f"Alumno {n:02}"))[1] for n in range(PUPILS)])
        for day in range(DAYS):
            now[0] += 86400 * 2
            for code, tokens in zip(hosts, classes, strict=True):
                codes.append(
                    await play_day(parlour, await parlour.table(code), tokens, day % 5 == 0)
                )
        start = time.process_time()
        for code in codes:
            await Table.load(parlour.services, code)
        return hosts, time.process_time() - start


def open_all(port: int, hosts: dict[str, str], path: str) -> float:
    """Return the milliseconds that it takes to get every class's, one after another."""
    start = time.perf_counter()
    for code, token in hosts.items():
        with closing(HTTPConnection(LOOPBACK, port)) as connection:
            headers = {"Authorization": f"Bearer {token}"}
            connection.request("GET", f"/api/tables/{code}/{path}", headers=headers)
            reply = connection.getresponse()
            if reply.read().count(b"Alumno ") != PUPILS:
                raise RuntimeError(f"{path}: {reply.status}")
    return 1000 * (time.perf_counter() - start)


def open_pages(port: int, hosts: dict[str, str]) -> float:
    """Return the median milliseconds from asking Chromium for one's page until it is drawn."""
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium_on_path()).new_page()
        page.add_init_script(WATCH)
        times = []
        for code, token in hosts.items():
            page.goto(f"http://{LOOPBACK}:{port}/{code}/anfitrion#token={token}")
            page.locator("#activities").wait_for()
            for _run in range(RUNS // CLASSES):
                page.goto(f"http://{LOOPBACK}:{port}/{code}/notas")
                times.append(page.wait_for_function("() => window.drawn").json_value())
        return statistics.median(times)


def measure(folder: Path, hosts: dict[str, str]) -> None:
    """Time a server that has just started on the terms."""
    with running(folder, *SERVE) as (port, server):
        for path, runs in (("gradebook", 1), ("gradebook", RUNS), ("gradebook.csv", RUNS)):
            before = cpu_seconds(server)
            median = statistics.median(open_all(port, hosts, path) for _run in range(runs))
            cpu = 1000 * (cpu_seconds(server) - before) / runs
            print(f"all {CLASSES}, {path}, {runs} runs: {median:.0f} ms, with {cpu:.0f} ms of CPU")
        print(f"one class's page, in Chromium: {open_pages(port, hosts):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        classes, baseline = asyncio.run(play_terms(Path(name, "data")))
        measure(Path(name, "data"), classes)
    print(f"baseline, loading their {CLASSES * DAYS} tables: {1000 * baseline:.0f} ms of CPU")
