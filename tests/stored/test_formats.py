"""What each released format stored still opens, whole, and can be played on."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

from sobremesa.refusals import Refusal
from sobremesa.registry import find_game
from sobremesa.store.ledger import names_in_round
from sobremesa.store.schema import VERSION
from sobremesa.tables.challenges import diary
from sobremesa.tables.history import statistics
from sobremesa.tables.local import local_parlour
from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.tables.records import record, verify
from tests.conformance.playing import act
from tests.stored.incidents import CHALLENGER

RUNNING = ("seq", "clock_zero", "timer")  # Taking a table over stops its timer and moves its clock.


def assert_holds(found, expected, path="$"):
    """Fail unless everything expected is there. Later versions may add fields."""
    if isinstance(expected, dict):
        for key in expected.keys() - RUNNING:
            assert_holds(found[key], expected[key], f"{path}.{key}")
    elif isinstance(expected, list):
        for index, pair in enumerate(zip(found, expected, strict=True)):
            assert_holds(*pair, f"{path}[{index}]")
    elif path.endswith(".date"):
        assert datetime.fromisoformat(found) == datetime.fromisoformat(expected), path
    else:
        assert found == expected, path


@pytest.mark.parametrize("version", range(1, int(VERSION) + 1))
def test_a_stored_folder_opens_resumes_and_keeps_its_statistics(version, tmp_path):
    shutil.copytree(Path(__file__).with_name(f"format-{version}"), tmp_path, dirs_exist_ok=True)
    expected = json.loads((tmp_path / "expected.json").read_text(encoding="utf-8"))

    async def check():
        services = {"chance": Random(1), "clock": lambda: 1_900_000_000.0}
        async with open_parlour(tmp_path, TERMINAL, **services) as parlour:
            for game, totals in expected["statistics"].items():
                assert_holds(await parlour.services.read(partial(statistics, game=game)), totals)
            for stored in expected["tables"]:
                table, chance = await parlour.table(stored["view"]["code"]), Random(1)
                assert_holds(table.view(stored["view"]["player"]), stored["view"])
                if stored["record"]:
                    assert_holds(await record(parlour.services, table.snapshot), stored["record"])
                    assert verify(json.dumps(stored["record"]).encode())
                if not stored["moves"]:  # A group is not played to an end.
                    continue
                for _step in range(6000):
                    if table.snapshot.state.status == "finished":
                        break
                    with suppress(Refusal):
                        await act(table, import_module(stored["moves"]).candidate_moves, chance)
                    await table.wait_for_bot()
                if not (stored["view"].get("closed") or stored["view"].get("closed_by")):
                    assert verify(
                        json.dumps(await record(parlour.services, table.snapshot)).encode()
                    )

    asyncio.run(check())


def test_a_browser_finds_the_challenges_that_format_2_stored(tmp_path):
    shutil.copytree(Path(__file__).with_name("format-2"), tmp_path, dirs_exist_ok=True)
    with local_parlour(tmp_path) as parlour:
        for game, summary in (("picas", "1 intento"), ("flota", "Sin terminar")):
            read = partial(diary, game=find_game(game), who=CHALLENGER, today=date(2030, 1, 1))
            assert [day["summary"] for day in parlour.read(read)["days"]] == [summary]


def test_format_1_gives_its_results_and_reports_to_the_people_who_played_them(tmp_path):
    def teach():
        for move in ({"kind": "start"}, {"kind": "draw", "nth": 1}, {"kind": "end"}):
            table.move(0, **move)
        table.move(0, "restart")

    with local_parlour(tmp_path) as parlour:
        table = parlour.create("carton", {"lesson": {}})
        for name in ("Ana", "Luis"):
            table.join(name)
        teach()
        table.move(0, "remove", player=2)
        table.join("Eva")
        teach()
    with closing(sqlite3.connect(tmp_path / "sobremesa.db")) as database:
        database.executescript(
            "DROP TABLE attendance; ALTER TABLE seats DROP COLUMN person;"
            "DROP TABLE totals; CREATE INDEX results_by_name ON results (name);"
            "DROP INDEX tables_by_parent; ALTER TABLE tables DROP COLUMN parent;"
            "DROP TABLE sheets; DROP TABLE checkpoints; DROP INDEX log_by_move;"
            "UPDATE alembic_version SET version_num = '1'"
        )
    with local_parlour(tmp_path) as parlour:
        parlour.table(table.code).move(0, "rename", player=1, name="Anabel", same_person=True)
        names = [parlour.read(partial(names_in_round, code=table.code, number=n)) for n in (1, 2)]
    assert names == [{1: "Anabel"}, {1: "Anabel", 2: "Eva"}]
