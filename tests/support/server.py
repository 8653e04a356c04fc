"""A real `sobremesa serve` process on loopback, and a small client for its API."""

import itertools
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

ROOM_NAME = "sobremesa.test"  # `.test` is reserved, and the browser maps it to loopback.

_ids = itertools.count()


def wait_until(condition, seconds=30):
    """Return the condition's first true value, or fail."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.02)
    return value


class Server:
    def __init__(self, folder, *arguments, program="sobremesa", files=None):
        self.limit = ["prlimit", f"--nofile={files}"] if files else []  # As `SOFT:HARD`.
        self.folder, self.arguments, self.port, self.program = folder, arguments, 0, program
        self.output = folder.with_name(f"{folder.name}.log")

    def __enter__(self):
        self.start()
        self.http = httpx.Client(base_url=self.address, timeout=60, trust_env=False)
        return self

    def __exit__(self, *_error):
        self.http.close()
        self.stop()
        assert "Traceback" not in self.output.read_text(), self.output.read_text()

    @property
    def address(self):
        """Its address on the serving computer."""
        return f"http://127.0.0.1:{self.port}"

    @property
    def room_address(self):
        """A plain-HTTP name for it, as phones have: no secure context, no local privileges."""
        return f"http://{ROOM_NAME}:{self.port}"

    def start(self):
        """Start it; after a stop, on the same port."""
        command = ["serve", "--no-browser", "--port", str(self.port), *self.arguments]
        python = [sys.executable, "-m", "tests.support.even_handed"]
        with self.output.open("ab") as output:
            before = output.tell()
            self.process = subprocess.Popen(
                [*self.limit, *python, self.program, *command],
                env=os.environ | {"SOBREMESA_DATA": str(self.folder), "SOBREMESA_HOSTS": ROOM_NAME},
                cwd=Path(__file__).parents[2],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
            )

        def announced():
            assert self.process.poll() is None, self.output.read_text()
            return re.search(rb"http://127\.0\.0\.1:(\d+)\s", self.output.read_bytes()[before:])

        self.port = int(wait_until(announced, 60)[1])
        self.require_health()

    def require_health(self):
        httpx.get(f"{self.address}/api/health", timeout=60, trust_env=False).raise_for_status()

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    def open(self, game, name=None, **options):
        """Open a table, and return its creator's seat."""
        reply = self.http.post("/api/tables", json={"game": game, "options": options, "name": name})
        assert reply.status_code == 200, reply.text
        return Seat(self, reply.json()["code"], reply.json()["token"])

    def events(self, code, kind):
        """Read a table's stored events of one type: how a test learns a secret."""
        with closing(sqlite3.connect(self.folder / "sobremesa.db")) as database:
            rows = database.execute("SELECT events FROM log WHERE code = ? ORDER BY seq", [code])
            return [e for (entry,) in rows for e in json.loads(entry) if e["type"] == kind]


class Seat:
    """A caller at a table; with no token, a spectator."""

    def __init__(self, server, code, token=None):
        self.server, self.code, self.token = server, code, token

    def request(self, method, path="", **arguments):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        address = f"/api/tables/{self.code}{path}"
        return self.server.http.request(method, address, headers=headers, **arguments)

    def get(self, path=""):
        reply = self.request("GET", path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def send(self, kind, **details):
        """Send a move, and return the reply whatever it is."""
        return self.request(
            "POST", "/moves", json={"id": f"m{next(_ids)}", "type": kind, **details}
        )

    def move(self, kind, **details):
        reply = self.send(kind, **details)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def join(self, name=None):
        reply = self.server.http.post(f"/api/tables/{self.code}/seats", json={"name": name})
        assert reply.status_code == 200, reply.text
        return Seat(self.server, self.code, reply.json()["token"])

    @contextmanager
    def live(self):
        """Give a function that returns the next live message."""
        address = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.code}/live"
        with connect(address, proxy=None) as socket:
            socket.send(json.dumps({"token": self.token}))
            yield lambda: json.loads(socket.recv(timeout=30))
