"""A full disk, a read-only folder, a damaged database, and one from a newer version."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sobremesa.refusals import StorageFailure
from sobremesa.store import schema
from sobremesa.store.database import Database
from sobremesa.tables.local import local_parlour
from sobremesa.words import explain


@pytest.fixture
def stored(tmp_path):
    """A closed database with one table in it."""
    with local_parlour(tmp_path) as parlour:
        parlour.create("carton", {})
    return tmp_path / "sobremesa.db"


def change(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def overwrite(path, start, length):
    data = path.read_bytes()
    path.write_bytes(data[:start] + b"\xa5" * length + data[start + length :])


def test_the_migrations_build_the_schema_that_the_code_expects(tmp_path):
    with closing(Database(tmp_path)) as database, database.reading() as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.VERSION
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda path: path.write_text("no es una base de datos" * 50), "store_damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "store_damaged"),
        (lambda path: overwrite(path, 8192, 30_000), "store_damaged"),
        (lambda path: change(path, "DROP TABLE alembic_version"), "store_damaged"),
        (lambda path: change(path, "UPDATE alembic_version SET version_num='99'"), "store_newer"),
        (lambda path: change(path, "UPDATE alembic_version SET version_num='3fa1'"), "store_newer"),
    ],
)
def test_a_database_that_cannot_be_trusted_is_refused_untouched(stored, spoil, code):
    spoil(stored)
    before = stored.read_bytes()
    with pytest.raises(StorageFailure, match=code) as refused:
        Database(stored.parent)
    assert str(stored.parent) in explain(refused.value)
    assert stored.read_bytes() == before


def test_one_damaged_table_does_not_take_the_others_with_it(tmp_path):
    with local_parlour(tmp_path) as parlour:
        damaged, sound = (parlour.create("picas", {}).code for _ in range(2))
    change(tmp_path / "sobremesa.db", f"UPDATE log SET events='[{{' WHERE code='{damaged}'")
    with local_parlour(tmp_path) as parlour:
        with pytest.raises(StorageFailure, match="table_damaged"):
            parlour.table(damaged)
        assert parlour.table(sound).view(1)["tries_left"] == 10


def test_a_folder_that_cannot_be_written_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    with pytest.raises(StorageFailure, match="store_read_only"):
        Database(tmp_path / "file" / "data")

    def read_only(*_arguments, **_options):  # Permissions alone would not stop root.
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr(Path, "mkdir", read_only)
    with pytest.raises(StorageFailure, match="store_read_only"):
        Database(tmp_path / "data")


@pytest.mark.parametrize(
    ("fault", "cure", "code"),
    [
        ("max_page_count=1", "max_page_count=1000000", "disk_full"),
        ("query_only=ON", "query_only=OFF", "store_read_only"),
    ],
)
def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_later(tmp_path, fault, cure, code):
    with local_parlour(tmp_path) as parlour:
        table = parlour.create("carton", {})
        writer = parlour._parlour.services.database._connection.connection.driver_connection
        before = table.view(0)
        writer.execute(f"PRAGMA {fault}")
        with pytest.raises(StorageFailure, match=code):
            table.move(0, "restart", keep="nothing")
        assert table.view(0) == before
        writer.execute(f"PRAGMA {cure}")
        after = table.move(0, "restart", keep="nothing")
    with local_parlour(tmp_path) as parlour:
        assert parlour.table(table.code).view(0) == after
        assert after["seq"] == before["seq"] + 1


@pytest.mark.skipif(not psutil.LINUX, reason="it limits a running process's file size")
def test_a_server_whose_disk_fills_refuses_the_move_and_recovers(own_server):
    player = own_server.open("picas")
    process = psutil.Process(own_server.process.pid)
    before, limits = player.get(), process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, limits[1]))
    refused = player.send("guess", code="0123")
    assert (refused.status_code, refused.json()["error"]) == (424, "disk_failed")
    assert player.get() == before
    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    player.move("guess", code="0123")
    own_server.kill()
    own_server.start()
    assert [guess["code"] for guess in player.get()["guesses"]] == ["0123"]
