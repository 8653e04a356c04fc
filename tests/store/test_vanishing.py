"""The database, its log or its folder is deleted or moved while it is in use."""

import shutil
from contextlib import closing

import pytest

from sobremesa.refusals import StorageFailure
from sobremesa.store import backups, ledger
from sobremesa.store.database import Database
from sobremesa.store.folder import DATABASE, LOG, LOG_INDEX
from sobremesa.tables.local import local_parlour
from tests.support.server import wait_until


@pytest.fixture
def data(tmp_path):
    return tmp_path / "da?ta #1 100%"


def draw(table):
    return table.move(0, "draw", nth=len(table.view(0)["balls"]) + 1)["balls"]


def begin(parlour):
    table = parlour.create("carton", {})
    table.move(0, "start")
    draw(table)
    return table


def after_a_kill(folder, code):
    """Return the balls that a restart would find if the files were left as they are now."""
    copy = folder.with_name("killed")
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(folder, copy)
    with local_parlour(copy) as parlour:
        return parlour.table(code).view(0)["balls"]


@pytest.mark.parametrize("names", [[LOG], [LOG_INDEX], [LOG, LOG_INDEX]], ids=" ".join)
def test_moves_are_stored_after_the_log_is_deleted(data, names):
    with local_parlour(data) as parlour, local_parlour(data) as beside:
        table = begin(parlour)
        assert beside.read(ledger.listing)
        for name in names:
            (data / name).unlink()
        balls = draw(table)
        assert beside.table(table.code).view(0)["balls"] == balls
        assert (len(balls), after_a_kill(data, table.code)) == (2, balls)


def test_a_deleted_log_is_saved_with_no_further_move(own_server):
    player = own_server.open("picas")
    player.move("guess", code="0123")
    (own_server.folder / LOG).unlink()
    wait_until((own_server.folder / LOG).exists)
    own_server.kill()
    own_server.start()
    assert [guess["code"] for guess in player.get()["guesses"]] == ["0123"]


def test_a_deleted_database_is_rescued_and_nothing_takes_its_place(data):
    with local_parlour(data) as parlour:
        table = begin(parlour)
        (data / DATABASE).unlink()
        rescued = wait_until(lambda: backups.offered(data))
        for attempt in (lambda: draw(table), lambda: parlour.read(ledger.listing)):
            with pytest.raises(StorageFailure, match="store_gone"):
                attempt()
        balls = table.view(0)["balls"]
    assert (list(data.glob("sobremesa.db*")), backups.listed(data)) == ([], [rescued])
    assert (len(balls), after_a_kill(rescued.path, table.code)) == (1, balls)


def test_a_database_deleted_just_before_closing_is_rescued(data):
    with closing(Database(data)):
        (data / DATABASE).unlink()
    assert backups.offered(data)


def test_a_new_connection_never_makes_a_database(data):
    with closing(Database(data)) as database:
        (data / DATABASE).unlink()
        with pytest.raises(Exception, match="unable to open"):
            database._engine.connect()  # As if it went just after a reader had looked for it.
        assert not (data / DATABASE).exists()


def test_a_fresh_database_in_its_place_is_left_alone(data):
    with local_parlour(data) as parlour:
        table = begin(parlour)
        (data / DATABASE).unlink()
        wait_until(lambda: not (data / LOG_INDEX).exists())
        with local_parlour(data) as fresh:
            other = begin(fresh)
            with pytest.raises(StorageFailure, match="store_gone"):
                draw(table)
    with local_parlour(data) as parlour:
        assert [row.code for row in parlour.read(ledger.listing)] == [other.code]
    assert len(after_a_kill(backups.offered(data).path, table.code)) == 1


@pytest.mark.parametrize("what", ["", DATABASE], ids=["folder", "database"])
def test_play_stops_while_it_is_away_and_resumes_when_it_is_back(data, tmp_path, what):
    away = tmp_path / "away"
    if what:
        away.mkdir()
    with local_parlour(data) as parlour:
        table = begin(parlour)
        (data / what).rename(away / what)
        with pytest.raises(StorageFailure, match="store_gone"):
            draw(table)
        assert not (data / what).exists()
        (away / what).rename(data / what)
        balls = draw(table)
        assert backups.listed(data) == []
        assert (len(balls), after_a_kill(data, table.code)) == (2, balls)


def test_a_moved_database_is_whole_without_its_log(data, tmp_path):
    (away := tmp_path / "away").mkdir()
    with local_parlour(data) as parlour:
        table = begin(parlour)
        (data / DATABASE).rename(away / DATABASE)
        wait_until(lambda: backups.offered(data))
        assert len(after_a_kill(away, table.code)) == 1


def test_a_server_whose_folder_is_deleted_says_so(own_server):
    player = own_server.open("picas")
    own_server.folder.rename(bin_ := own_server.folder.with_name("bin"))
    shutil.rmtree(bin_)
    refused = player.send("guess", code="0123")
    assert (refused.status_code, refused.json()["error"]) == (424, "store_gone")
    assert "se han borrado o movido" in refused.json()["message"]
    assert not own_server.folder.exists()
