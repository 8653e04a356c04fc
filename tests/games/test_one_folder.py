"""A game is one folder and one line of the registry: nothing else knows it."""

import json
import os
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from playwright.sync_api import expect

import sobremesa
from tests.support.screens import check_screen
from tests.support.server import Seat, Server

PROGRAM = "tests.support.with_null_game"
GAMES_WORDS = re.compile(r"picas?\b|fijas?\b|cart[oó]n|flota|fleet|salida\.x|bingo", re.IGNORECASE)


def test_no_shared_file_names_a_game():
    package = Path(sobremesa.__file__).parent
    shared = [
        path
        for path in package.rglob("*")
        if path.suffix in (".py", ".js", ".css", ".html", ".svg")
        and path.relative_to(package).parts[0] not in ("games", "registry.py")
    ]
    assert len(shared) > 50
    assert [p for p in shared if GAMES_WORDS.search(p.name + p.read_text("utf-8"))] == []


def test_the_null_game_gets_everything_from_its_one_line(tmp_path, device):
    def run(*arguments, typed=""):
        command = [sys.executable, "-m", PROGRAM, *map(str, arguments)]
        environment = os.environ | {"PYTHONUTF8": "1"}
        done = subprocess.run(
            command,
            input=typed.encode(),
            capture_output=True,
            cwd=Path(__file__).parents[2],
            env=environment,
            check=True,
        )
        return done.stdout.decode("utf-8-sig")

    with Server(tmp_path / "data", program=PROGRAM) as server:
        page = device(server.room_address)
        page.evaluate("localStorage['sobremesa.name'] = JSON.stringify('Ana')")
        page.get_by_role("link", name="Cara o cruz").click()
        page.get_by_role("button", name="Cruz").click()
        expect(page.locator("#coin")).to_contain_text("Salió")
        check_screen(page, "null")
        kept = page.evaluate("JSON.parse(localStorage['sobremesa.seats'])[0]")
        seat = Seat(server, kept["code"], kept["token"])
        assert seat.send("call", side="cara").json()["message"] == "Ya has elegido."
        assert "null.TossView" in server.http.get("/api/openapi.json").text
        assert server.http.get("/api/stats/null").json()["latest"][0]["called"] == "cruz"
        (record := tmp_path / "record.json").write_text(json.dumps(seat.get("/record")))

    assert "El registro de Cara o cruz es coherente" in run("verify", record)
    assert "Salió" in run("null", typed="1\n")
    assert "Partidas: 2." in run("stats")
    assert run("tables").count("Cara o cruz") == 2
    assert re.fullmatch(r"Ana;[-\d :]+;cruz", run("stats", "null", "--csv").splitlines()[1])
    assert "de 1 mesa" in run("forget", "ana")
    everything = run("stats", "--csv")
    assert (everything.count("Cara o cruz;Jugador 1;"), "Ana" in everything) == (2, False)


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("games.picas", "suggest"),
        ("games.picas.coach", "suggest remaining certainties review share_won"),
        ("games.flota", "advise random_fleet"),
        ("games.flota.coach", "advise choose_shot hide_fleet review"),
        ("games.flota.placing", "random_fleet complete_fleet can_complete"),
        ("games.flota.fleet", "Fleet"),
        ("files.fleet_reader", "read_fleet read_fleet_file MAX_FILE_BYTES"),
        ("files.workbooks", "fleet_workbook results_workbook Score"),
        ("files.salida", "salida_workbook"),
        ("files.saving", "save"),
        ("refusals", "Refusal"),
    ],
)
def test_a_documented_import_still_works(module, names):
    found = import_module(f"sobremesa.{module}")
    assert [name for name in names.split() if not hasattr(found, name)] == []
