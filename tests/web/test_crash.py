"""SIGKILL at random moments while all three games are played. `make crash` does it 200 times."""

import itertools
import os
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import httpx
import psutil

from sobremesa.games.flota import random_fleet
from sobremesa.games.flota.board import CELLS
from sobremesa.games.picas.scoring import random_code
from sobremesa.tables.records import verify
from tests.support.server import Seat, wait_until

KILLS = int(os.environ.get("KILLS", "4"))


class Player:
    """Plays one game after another, sending each request again until it is answered."""

    def __init__(self, server, seed, stop):
        self.server, self.chance, self.stop = server, Random(seed), stop
        self.ids = (f"{seed}-{count}" for count in itertools.count())
        self.acknowledged = {}  # The last view, by seat.
        self.moves = self.retried = 0

    def insist(self, request):
        def attempt():
            with suppress(httpx.TransportError):
                return request()
            return None

        reply = attempt()
        self.retried += reply is None
        reply = reply or wait_until(attempt, 120)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def post(self, path, **body):
        body["key"] = next(self.ids)
        return self.insist(lambda: self.server.http.post(f"/api/tables{path}", json=body))

    def open(self, game, **options):
        return Seat(self.server, **self.post("", game=game, options=options))

    def move(self, seat, kind, **details):
        details["id"] = next(self.ids)
        view = self.acknowledged[seat] = self.insist(lambda: seat.send(kind, **details))
        self.moves += 1
        return view

    def picas(self):
        seat, codes = self.open("picas", level="easy"), []
        while not self.stop.is_set():
            codes.append(random_code(4, self.chance))
            view = self.move(seat, "guess", code=codes[-1])
            assert [guess["code"] for guess in view["guesses"]] == codes
            if view["status"] == "finished":
                return

    def carton(self):
        host = self.open("carton", prizes=["line"])
        assert [self.post(f"/{host.code}/seats")["player"] for _ in range(3)] == [1, 2, 3]
        view = self.move(host, "start")
        while view["status"] == "playing" and not self.stop.is_set():
            before, view = view, self.move(host, "draw", nth=len(view["balls"]) + 1)
            assert (view["balls"][:-1], view["seq"]) == (before["balls"], before["seq"] + 1)

    def flota(self):
        seat = self.open("flota", fleet=random_fleet(self.chance).notation[:3])
        cells = [str(cell) for cell in self.chance.sample(CELLS, len(CELLS))]
        for count, cell in enumerate(cells, start=1):
            view = self.move(seat, "shoot", cell=cell)
            assert [shot["cell"] for shot in view["shots"]] == cells[:count]
            if view["status"] == "finished" or self.stop.is_set():
                return

    def play(self, game):
        tables = 0
        while not self.stop.is_set():
            getattr(self, game)()
            tables += 1
        return tables


def test_every_acknowledged_move_survives_and_none_is_made_twice(own_server):
    chance, stop = Random(7), threading.Event()
    games = ["picas", "carton", "flota"] * 2
    players = [Player(own_server, seed, stop) for seed in range(len(games))]

    def moves():
        return sum(player.moves for player in players)

    with ThreadPoolExecutor(len(games)) as pool:
        playing = [pool.submit(p.play, game) for p, game in zip(players, games, strict=True)]
        try:
            for _kill in range(KILLS):
                due = moves() + chance.randint(1, 150)
                wait_until(lambda due=due: moves() >= due or any(p.done() for p in playing), 120)
                own_server.kill()
                own_server.start()
        finally:
            stop.set()
        tables = sum(each.result() for each in playing)

    finished = 0
    for seat, view in (pair for player in players for pair in player.acknowledged.items()):
        assert seat.get() == view
        if view["status"] == "finished":
            finished += bool(verify(seat.request("GET", "/record").content))
    with closing(sqlite3.connect(own_server.folder / "sobremesa.db")) as database:
        stored = database.execute(
            "SELECT (SELECT count(*) FROM tables), (SELECT count(move_id) FROM log),"
            " (SELECT count(DISTINCT code) FROM results), (SELECT * FROM pragma_integrity_check)"
        ).fetchone()
    assert stored == (tables, moves(), finished, "ok")
    retried = sum(player.retried for player in players)
    assert retried >= KILLS
    print(f"{KILLS} kills, {tables} tables, {moves()} moves, {retried} requests sent again")


def test_workers_end_with_a_killed_server_and_the_computer_plays_on_after_it(own_server):
    player = own_server.open("flota", mode="bot", level="easy")
    player.move("place", ships=random_fleet(Random(1)).notation)
    workers = psutil.Process(own_server.process.pid).children()
    for worker in workers:
        worker.suspend()  # The computer's turn cannot be made before the kill.
    cells = map(str, CELLS)
    while player.move("shoot", cell=next(cells))["turn"] == 1:
        continue
    own_server.kill()
    for worker in workers:
        worker.resume()

    def ended(worker):
        with suppress(psutil.NoSuchProcess):
            return worker.status() == psutil.STATUS_ZOMBIE
        return True

    wait_until(lambda: workers and all(map(ended, workers)))
    own_server.start()
    wait_until(lambda: any(shot["player"] == 2 for shot in own_server.events(player.code, "fired")))


def test_a_terminal_game_and_the_server_share_the_folder(own_server):
    command = [sys.executable, "-m", "sobremesa", "picas", "--digits", "1", "--name", "Terminal"]
    with ThreadPoolExecutor(1) as pool:
        typed = "".join(f"{digit}\n" for digit in range(10)).encode()
        terminal = pool.submit(
            subprocess.run, command, input=typed, capture_output=True, check=True
        )
        played = 0
        while not terminal.done() and played < 2000:
            own_server.open("picas", "Navegador").move("surrender")
            played += 1
        terminal.result()
    players = own_server.http.get("/api/stats/picas").json()["players"]
    games = {player["name"]: (player["games"], player["won"]) for player in players}
    assert games == {"Navegador": (played, 0), "Terminal": (1, 1)}
