"""100 cards as a PDF, through a running server: `python -m benchmarks.printing`."""

import tempfile
import time
from pathlib import Path

import httpx

from benchmarks.clients import LOOPBACK, SERVE, running


def main() -> None:
    """Time the first request, which also starts a worker, then each layout beside one card."""
    with (
        tempfile.TemporaryDirectory() as folder,
        running(Path(folder), *SERVE) as (port, _server),
        httpx.Client(base_url=f"http://{LOOPBACK}:{port}", trust_env=False, timeout=60) as http,
    ):
        table = http.post("/api/tables", json={"game": "carton"}).json()
        http.headers["Authorization"] = f"Bearer {table['token']}"
        orders = {
            "100 cards, the server's first job": {},
            **{f"100 cards, {count} a page": {"per_page": count} for count in (1, 2, 4)},
            "1 card": {"cards": "1"},
        }
        for title, order in orders.items():
            start = time.perf_counter()
            http.post(f"/api/tables/{table['code']}/cards.pdf", json=order).raise_for_status()
            print(f"{title:35} {time.perf_counter() - start:.2f} s")


if __name__ == "__main__":
    main()
