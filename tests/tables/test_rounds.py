"""A table that is used for round after round: loading it, its old records, and its old moves."""

import asyncio
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from sobremesa.games.flota import random_fleet
from sobremesa.refusals import Illegal, Missing
from sobremesa.store import ledger
from sobremesa.tables.parlour import TERMINAL, open_parlour
from sobremesa.tables.records import record
from sobremesa.tables.table import Table

FLEET = {"ships": list(random_fleet(Random(1)).notation)}
AGAIN = [(1, "rematch", {}), (2, "rematch", {})]
LESSON = [(0, "start", {}), (0, "draw", {"nth": 1}), (0, "reveal", {}), (0, "end", {})]
RESTART = [(0, "restart", {"keep": "nothing"})]
TABLES = {
    "duel": (
        "picas",
        {"mode": "duel"},
        [(1, "choose", {"code": "0123"}), (2, "choose", {"code": "4567"}), (1, "surrender", {})],
        AGAIN,
    ),
    "race": ("picas", {"mode": "race"}, [(1, "start", {}), (1, "end", {})], AGAIN[:1]),
    "battle": (
        "flota",
        {"mode": "duel"},
        [(1, "place", FLEET), (2, "place", FLEET), (2, "surrender", {})],
        AGAIN,
    ),
    "lesson": ("carton", {"lesson": {}}, LESSON, RESTART),
    "bingo, then a lesson": (
        "carton",
        {"base": 8},
        [
            (0, "lesson", {"card_base": 10, "base": 16}),
            (0, "print", {"cards": "1"}),
            (0, "voice", {"screen": "a"}),
            *LESSON,
        ],
        [(0, "restart", {})],
    ),
}


async def make(table, moves):
    for seat, kind, details in moves:
        await table.move(seat, {"type": kind, **details})


@pytest.mark.parametrize("kind", TABLES)
@pytest.mark.parametrize("checkpoints", [True, False], ids=["format 2", "format 1"])
def test_only_the_last_round_is_replayed_and_old_records_still_open(tmp_path, kind, checkpoints):
    game, options, play, again = TABLES[kind]

    async def main():
        async with open_parlour(tmp_path, TERMINAL) as parlour:
            services, records = parlour.services, []
            table, _token = await parlour.create(game, options)
            await table.join("Ana")
            with pytest.raises(Missing, match="no_record"):
                await record(services, table.snapshot)
            for _round in range(3):
                await make(table, play)
                records.append(await record(services, table.snapshot))
                await make(table, again)
            code = table.snapshot.row.code
            if not checkpoints:
                with closing(sqlite3.connect(tmp_path / "sobremesa.db")) as database, database:
                    database.execute("DELETE FROM checkpoints")
            stored = await services.read(partial(ledger.load, code=code))
            assert len(stored.entries) == (0 if checkpoints else table.snapshot.row.seq)
            loaded = (await Table.load(services, code)).snapshot
            assert loaded == table.snapshot
            assert [await record(services, loaded, n) for n in (1, 2, 3, None)] == [
                *records,
                records[-1],
            ]
            for number in (0, 4, 5, 10**30):
                with pytest.raises(Missing, match="no_record"):
                    await record(services, loaded, number)

    asyncio.run(main())


def test_a_move_of_an_earlier_round_is_still_made_once(tmp_path):
    async def main():
        async with open_parlour(tmp_path, TERMINAL) as parlour:
            table, _token = await parlour.create("carton", {})
            await table.move(0, {"type": "start"}, "first")
            view = await table.move(0, {"type": "restart"})
            loaded = await Table.load(parlour.services, view["code"])
            assert await loaded.move(0, {"type": "start"}, "first") == view
            with pytest.raises(Illegal, match="id_reused"):
                await loaded.move(0, {"type": "lock"}, "first")

    asyncio.run(main())
