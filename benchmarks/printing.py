"""Cards and an evening's summary as PDF, through a server: `python -m benchmarks.printing`."""

import itertools
import tempfile
import time
from pathlib import Path

import httpx
import psutil

from benchmarks.clients import LOOPBACK, SERVE, running
from sobremesa.games.carton.cards import MOST_CARDS
from sobremesa.games.carton.rules.options import MOST_ROUNDS

_ids = itertools.count()


class Host:
    """The host of a new table, who times requests."""

    def __init__(self, http: httpx.Client, server: psutil.Process, **options: object) -> None:
        table = http.post("/api/tables", json={"game": "carton", "options": options}).json()
        http.headers["Authorization"] = f"Bearer {table['token']}"
        self._http, self._server, self._path = http, server, f"/api/tables/{table['code']}"

    def move(self, kind: str, **details: object) -> None:
        """Make a move."""
        body = {"id": str(next(_ids)), "type": kind, **details}
        reply = self._http.post(f"{self._path}/moves", json=body, headers={"Sobremesa-Live": "1"})
        reply.raise_for_status()

    def time(self, title: str, name: str, order: object = None) -> None:
        """Print how long a file takes, and the CPU time of the server and its workers."""
        method, start, spent = "GET" if order is None else "POST", time.perf_counter(), self._cpu()
        self._http.request(method, f"{self._path}/{name}", json=order).raise_for_status()
        print(f"{title:45} {time.perf_counter() - start:.2f} s, CPU {self._cpu() - spent:.2f} s")

    def _cpu(self) -> float:
        return sum(sum(each.cpu_times()[:2]) for each in [self._server, *self._server.children()])


def main() -> None:
    """Time the first request, which also starts a worker, then each layout beside one card."""
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder), *SERVE) as (port, server),
        httpx.Client(base_url=f"http://{LOOPBACK}:{port}", trust_env=False, timeout=60) as http,
    ):
        host = Host(http, server)
        host.time("100 cards, the server's first job", "cards.pdf", {})
        for count in (1, 2, 4):
            host.time(f"100 cards, {count} a page", "cards.pdf", {"per_page": count})
        host.time("1 card", "cards.pdf", {"cards": "1"})
        for variant, counts in {"75": (1, 2, 4, 6), "90": (2, 3, 6)}.items():
            host = Host(
                http, server, variant=variant, set_size=MOST_CARDS, title="Bingo del barrio"
            )
            for count in counts:
                title = f"{MOST_CARDS} cards of {variant} balls, {count} a page"
                host.time(title, "cards.pdf", {"per_page": count})
        host.move("hand_out", cards=f"1-{MOST_CARDS}")
        for played in range(1, MOST_ROUNDS + 1):
            host.move("restart")
            host.move("start")
            for nth in range(1, 61):
                host.move("draw", nth=nth)
                if nth % 30 == 0:
                    host.move("award", names=["Ana"])
            if played in (1, MOST_ROUNDS):
                host.time(f"Summary of {played} rounds of 60 balls", "summary.pdf")


if __name__ == "__main__":
    main()
