"""Light loopback clients for the benchmarks, so that 2,000 of them fit beside the server."""

import asyncio
import gzip
import itertools
import json
import os
import re
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import psutil
from websockets.asyncio.client import ClientConnection, connect

LOOPBACK = "127.0.0.1"
SERVE = ("sobremesa", "serve", "--no-browser", "--port", "0")

Kind = Literal["plain", "program", "page"]

_ids = itertools.count()


@contextmanager
def running(folder: Path, *module: str) -> Iterator[tuple[int, psutil.Process]]:
    """Run a server in its own process, and give its port and that process."""
    environment = os.environ | {"SOBREMESA_DATA": str(folder)}
    command = [sys.executable, "-m", *module]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[1]
            yield int(port), psutil.Process(server.pid)
        finally:
            server.terminate()
            server.communicate()


def megabytes(server: psutil.Process) -> float:
    """Return the resident memory of a server and its workers."""
    return sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6


def cpu_seconds(server: psutil.Process) -> float:
    """Return the CPU time that a server's own process has used."""
    return sum(server.cpu_times()[:2])


async def drain(live: ClientConnection) -> None:
    """Read a socket until it closes."""
    async for _message in live:
        pass


def patched(old: Any, patch: Any) -> Any:
    """Apply a patch in place, as `live.js` does."""
    if isinstance(patch, list):
        return patch[0]
    for key, inner in patch.items():
        if isinstance(old, dict):
            old[key] = patched(old.get(key), inner)
        elif int(key) < len(old):
            old[int(key)] = patched(old[int(key)], inner)
        else:
            old.append(inner[0])
    return old


def next_view(last: Any, text: str | bytes) -> Any:
    """Read a live message, whether it is a whole view or a patch to the last."""
    message = json.loads(text)
    return patched(last, message[1]) if isinstance(message, list) else message


class Counted(ClientConnection):
    """A live socket that counts the bytes that reach it."""

    received = 0

    def data_received(self, data: bytes) -> None:
        """Count, and then read."""
        self.received += len(data)
        super().data_received(data)


class Client:
    """One device: a kept-alive HTTP connection, and the seat it holds.

    A `plain` one offers no compression, and a `program` does, as browsers do. A `page` also asks
    for patches, as the parlour's own do.
    """

    def __init__(
        self, port: int, code: str = "", token: str | None = None, kind: Kind = "program"
    ) -> None:
        self.port, self.code, self.token, self.kind = port, code, token, kind
        self.received = 0  # Bytes of replies.
        self._stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._turn = asyncio.Lock()

    async def request(self, path: str, body: object = None) -> Any:
        """GET, or POST a body; anything but 200 is an error."""
        data = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: {LOOPBACK}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
            + ("" if self.kind == "plain" else "Accept-Encoding: gzip\r\n")
            + ("Sobremesa-Live: 1\r\n" if self.kind == "page" else "")
            + (f"Authorization: Bearer {self.token}\r\n" if self.token else "")
        )
        async with self._turn:
            if self._stream is None or self._stream[0].at_eof():
                self._stream = await asyncio.open_connection(LOOPBACK, self.port)
            reader, writer = self._stream
            writer.write(f"{head}\r\n".encode() + data)
            headers = await reader.readuntil(b"\r\n\r\n")
            reply = await reader.readexactly(int(re.search(rb"content-length: (\d+)", headers)[1]))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{path}: {reply!r}")
        self.received += len(headers) + len(reply)
        return json.loads(gzip.decompress(reply) if b"encoding: gzip" in headers else reply)

    async def open(self, game: str, **options: object) -> "Client":
        """Open a table, and hold its first seat."""
        opened = await self.request("/api/tables", {"game": game, "options": options})
        self.code, self.token = opened["code"], opened["token"]
        return self

    async def move(self, kind: str, **details: object) -> Any:
        """Make a move."""
        body = {"id": str(next(_ids)), "type": kind, **details}
        return await self.request(f"/api/tables/{self.code}/moves", body)

    async def consult(self, topic: str) -> Any:
        """Ask the coach."""
        return await self.request(f"/api/tables/{self.code}/coach/{topic}")

    async def live(self, *, choked: bool = False) -> Counted:
        """Open the live socket. A `choked` one has almost no buffer, so that it soon blocks."""
        line = socket.socket(proto=socket.IPPROTO_TCP)
        if choked:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        line.connect((LOOPBACK, self.port))
        address = f"ws://{LOOPBACK}:{self.port}/api/tables/{self.code}/live"
        connection = await connect(
            address,
            sock=line,
            ping_interval=None,
            close_timeout=0,
            create_connection=Counted,
            compression=None if self.kind == "plain" else "deflate",
        )
        await connection.send(json.dumps({"token": self.token, "patches": self.kind == "page"}))
        return connection

    def close(self) -> None:
        """Hang up the HTTP connection."""
        if self._stream:
            self._stream[1].close()
