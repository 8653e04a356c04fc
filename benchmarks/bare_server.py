"""The load benchmark's baseline: a server that only commits one row and broadcasts one message.

Run as `python -m benchmarks.bare_server FOLDER`. It uses the same web stack and disk settings.
As in the parlour, a page gets a ball as a patch, and a program in a whole view.
"""

import asyncio
import json
import socket
import sqlite3
import sys
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

import uvicorn
from fastapi import FastAPI, WebSocket

# About the size of a phone's real view with one card.
PADDING = {"cards": [{"id": 1, "rows": [[10, 20, 40, 50, 70, 90]] * 6}], "note": "x" * 300}


def create_app(folder: Path) -> FastAPI:
    """Answer the few routes that the benchmark's clients use."""
    app = FastAPI()
    database = sqlite3.connect(folder / "bare.db", isolation_level=None, check_same_thread=False)
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE log (e)")
    phones: dict[str, list[tuple[WebSocket, bool]]] = defaultdict(list)
    writing = asyncio.Lock()

    @app.post("/api/tables/{code}/moves")
    async def move(code: str, body: dict[str, Any]) -> dict[str, Any]:
        async with writing:
            await asyncio.to_thread(database.execute, "INSERT INTO log VALUES (?)", [str(body)])
        if body["type"] == "draw":
            nth = body["nth"]
            whole = json.dumps({"balls": list(range(1, nth + 1)), **PADDING})
            patch = {"seq": [nth], "balls": {nth - 1: [nth]} if nth > 1 else [[nth]]}
            brief = json.dumps([round(time.time(), 2), patch], separators=(",", ":"))
            for phone, patches in phones[code]:
                await phone.send_text(brief if patches else whole)
        return {}

    @app.websocket("/api/tables/{code}/live")
    async def live(phone: WebSocket, code: str) -> None:
        await phone.accept()
        phones[code].append((phone, (await phone.receive_json())["patches"]))
        await phone.send_json({"balls": [], **PADDING})
        async for _ping in phone.iter_text():
            await phone.send_text("pong")

    return app


def main() -> None:
    """Serve on a free loopback port, and print the address."""
    bound = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener = socket.socket(proto=socket.IPPROTO_TCP, fileno=bound.detach())
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    config = uvicorn.Config(
        create_app(Path(sys.argv[1])),
        log_level="critical",
        http="h11",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        timeout_keep_alive=60,
    )
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
