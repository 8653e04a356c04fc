"""The running totals equal a recount of the results, whatever happens to those."""

from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import partial
from importlib import import_module
from random import Random

import pytest
import sqlalchemy as sa
from alembic.migration import MigrationContext
from alembic.operations import Operations

from sobremesa.store import history, ledger, schema
from sobremesa.store.database import Database
from sobremesa.store.maintenance import erase_name
from sobremesa.store.schema import Change, Entry, ResultRow, Seat, TableRow
from sobremesa.tables.history import statistics

NAMES = (None, None, "Ana", "ana", "Luis", "Eva", "Pepe")


def recount(connection):
    """Add the results up afresh, in the shape and order of `history.tallies`."""
    found, rounds, won = {}, set(), set()
    for line in sorted(history.lines(connection), key=lambda x: (x.at, x.player)):
        seat = line.player if not line.name or line.player == 0 else 1
        which, winner = (line.code, line.round), line.outcome == "won"
        found.setdefault((line.name or "", seat, line.mode), Counter()).update(
            games=1,
            won=winner,
            rounds=which not in rounds,
            rounds_won=winner and which not in won,
            moves=line.moves,
            hits=line.hits,
            hints=line.hints > 0,
            revealed=line.revealed,
            irregular=line.irregular,
        )
        rounds.add(which)
        won.update([which] * winner)
    return [(*key, *(sums[column] for column in schema.TOTALLED)) for key, sums in found.items()]


def finish(connection, chance, code, at, players=None):
    """Store a round's results, which may replace or void earlier ones, and correct a name."""
    stored = ledger.load(connection, code)
    row = (
        stored.row if stored else TableRow(code, "picas", "{}", "web", None, 0, 0, 0, "", "", False)
    )
    number, mode = chance.randint(1, 3), chance.choice(("solo", "race"))
    players = players or chance.sample(range(5), chance.randint(0, 5))
    seats = [Seat(player, chance.choice(NAMES), person=str(player)) for player in players]
    lines = [
        ResultRow(
            *(code, number, seat.player, "picas", at, seat.name, mode),
            *(
                chance.choice(("won", "lost")),
                "normal",
                4,
                chance.randrange(9),
                chance.randrange(9),
            ),
            *(1.5, chance.randrange(3), chance.random() < 0.5, chance.random() < 0.5),
        )
        for seat in seats
    ]
    change = Change(
        row=replace(row, seq=row.seq + 1),
        entries=[Entry(row.seq + 1, at, 0, None, None, "[]")],
        seats={seat.player: seat for seat in seats},
        results={number: lines},
        attendance={number: seats} if seats else {},
        corrected={str(chance.randrange(12)): chance.choice(NAMES)},
        checkpoints=[],
    )
    ledger.save(change, connection)


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as opened:
        yield opened


def test_totals_follow_voids_corrections_forgetting_and_deletion(database):
    chance = Random(1)
    for at in range(100):
        code = chance.choice("ABCDE")
        if at % 25 == 24:
            erase_name(database, lambda name: name.lower() == "ana", -1, at)
        elif at % 10 == 9:
            database.write(partial(ledger.delete_tables, [code, "F"])).result()
        else:
            database.write(partial(finish, chance=chance, code=code, at=at)).result()
        with database.reading() as connection:
            assert history.tallies(connection, "picas") == recount(connection), at


def test_deleted_tables_leave_no_row_and_the_others_keep_theirs(database):
    def rows():
        with database.reading() as connection:
            return [set(connection.execute(t.select())) for t in schema.metadata.sorted_tables]

    database.write(partial(finish, chance=Random(1), code="A", at=2, players=[1, 2])).result()
    before = rows()
    database.write(partial(finish, chance=Random(1), code="B", at=1, players=[1, 2, 3])).result()
    database.write(partial(ledger.delete_tables, [*map(str, range(40_000)), "B"])).result()
    assert rows() == before


def test_the_migration_makes_the_same_totals(database):
    def migrate(connection):
        chance = Random(2)
        for at in chance.sample(range(40), 40):
            finish(connection, chance, chance.choice("ABCDE"), at)
        kept = set(connection.execute(schema.totals.select()))
        connection.exec_driver_sql("DROP TABLE totals")
        connection.exec_driver_sql("CREATE INDEX results_by_name ON results (name)")
        with Operations.context(MigrationContext.configure(connection)):
            import_module("sobremesa.store.migrations.versions.2_people")._add_up_results()
        assert set(connection.execute(schema.totals.select())) == kept

    database.write(migrate).result()


def test_statistics_do_no_more_work_for_a_longer_history(database):
    def steps(games):
        def grow(connection):
            chance = Random(1)
            for at in games:
                finish(connection, chance, f"{at}", at, players=range(1, 31))

        database.write(grow).result()
        taken = []
        with database.reading() as connection:
            connection.execute(sa.select(schema.tables).limit(1))
            driver = connection.connection.driver_connection
            driver.set_progress_handler(lambda: taken.append(1), 10)
            assert statistics(connection, "picas")["games"] == games.stop
            driver.set_progress_handler(None, 0)
        return len(taken)

    assert 1.1 * steps(range(20)) > steps(range(20, 100))
