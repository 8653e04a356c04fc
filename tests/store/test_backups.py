"""The automatic backups, offering one, and restoring it."""

import shutil
import time
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from sobremesa.refusals import StorageFailure
from sobremesa.store import backups, daily, ledger
from sobremesa.store.backups import Kind
from sobremesa.store.database import Database
from sobremesa.store.folder import DATABASE
from sobremesa.tables.local import local_parlour
from tests.support.server import wait_until


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


def play(folder, name=None):
    with local_parlour(folder) as parlour:
        table = parlour.create("picas", {}, name)
        table.move(1, "surrender")
        return table.code


def codes(folder):
    with closing(Database(folder)) as database, database.reading() as connection:
        return {row.code for row in ledger.listing(connection)}


def back_up(folder, age=0):
    with closing(Database(folder)) as database:
        daily.back_up_if_due(database, age)
    return backups.latest(folder)


def a_day_passes(folder):
    for each in reversed(backups.listed(folder)):
        each.path.rename(backups.vacancy(folder, each.kind, each.made - timedelta(days=1)).path)


def test_the_last_three_days_of_play_have_a_copy_each(data):
    assert back_up(data) is None
    played = []
    for _day in range(4):
        a_day_passes(data)
        played.append(play(data))
        back_up(data, daily.RENEW_SECONDS)
    played.append(play(data))
    assert codes(back_up(data, daily.RENEW_SECONDS).path) == set(played[:4])
    back_up(data)
    kept = [codes(each.path) for each in backups.listed(data)]
    assert kept == [set(played), set(played[:3]), set(played[:2])]


def test_a_day_without_play_has_no_copy(data):
    with local_parlour(data, clock=lambda: time.time() - 2 * 86400) as parlour:
        parlour.create("picas", {})
    back_up(data)
    a_day_passes(data)
    assert backups.listed(data) == [back_up(data)] == backups.listed(data)


def test_copies_are_made_while_serving(data, monkeypatch):
    monkeypatch.setattr(daily, "LOOK_SECONDS", 0.01)
    code = play(data)
    with closing(Database(data)) as database, daily.daily_backups(database):
        wait_until(lambda: backups.latest(data))
    assert codes(backups.latest(data).path) == {code}


def test_a_copy_neither_fills_the_disk_nor_replaces_a_good_one_with_damage(data, monkeypatch):
    play(data)
    good = back_up(data)
    a_day_passes(data)
    play(data)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _path: SimpleNamespace(free=daily.SPARE_BYTES))
        with pytest.raises(StorageFailure, match="disk_full"):
            back_up(data)
    monkeypatch.setattr("sobremesa.store.database.CHECKED_BYTES", 0)
    (data / DATABASE).write_bytes((data / DATABASE).read_bytes()[:-4096] + b"\xa5" * 4096)
    with pytest.raises(StorageFailure, match="store_damaged"):
        back_up(data)
    assert [each.made for each in backups.listed(data)] == [good.made - timedelta(days=1)]


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_a_missing_databases_copy_outlasts_the_fresh_ones(data, lose, run):
    lost = play(data)
    back_up(data)
    lose(data / DATABASE)
    fresh = set()
    for _day in range(4):
        fresh.add(play(data))
        back_up(data)
        a_day_passes(data)
    assert "Copia restaurada" in run("restore").text
    assert (codes(data), backups.offered(data)) == ({lost}, None)
    assert codes(backups.latest(data).path) == {lost}
    (aside,) = backups.listed(data, Kind.REPLACED)
    assert str(aside.path) in run("restore", "--list").out
    assert run("restore", aside.path).code == 0
    assert codes(data) == fresh


def test_a_damaged_database_names_its_backup_and_is_set_aside(data, run):
    code = play(data)
    backup = back_up(data)
    (data / DATABASE).write_text(spoiled := "no es una base de datos" * 50)
    ran = run("tables")
    assert (ran.code, f'sobremesa restore "{backup.path}"' in ran.err) == (1, True)
    assert (data / DATABASE).read_text() == spoiled
    assert run("restore", backup.path).code == 0
    assert codes(data) == {code}
    assert (backups.listed(data, Kind.REPLACED)[0].path / DATABASE).read_text() == spoiled


def test_serve_asks_on_a_terminal(data, spawn):
    code = play(data)
    back_up(data)
    (data / DATABASE).write_text("no es una base de datos" * 50)
    child = spawn("serve", "--no-browser", "--port", "0")
    child.expect("La restauro")
    child.sendline("s")
    child.expect("Sobremesa está abierto")
    assert codes(data) == {code}


def test_a_restore_that_cannot_be_made_changes_nothing(data, tmp_path, run):
    assert "no hay ninguna copia" in run("restore").err
    code, bad = play(data), tmp_path / "bad"
    backup = back_up(data)
    assert "no hay ninguna copia" in run("restore", bad).err
    bad.mkdir()
    for contents in (b"", b"basura" * 500, (data / DATABASE).read_bytes()[:9000]):
        (bad / DATABASE).write_bytes(contents)
        assert f"{bad} está dañada" in run("restore", bad).err
    with local_parlour(data):
        assert "Ciérralo antes de restaurar" in run("restore").err
    assert (codes(data), backups.listed(data)) == ({code}, [backup])


def test_a_forgotten_name_is_in_no_backup(data, run):
    code = play(data, "Zósima Quiroga")
    good = back_up(data)
    for kind in ("offered", "declined", "replaced"):
        shutil.copytree(good.path, data / "backups" / f"2020-01-01-000000-{kind}")
    shutil.copytree(good.path, data / "backups" / "partial")
    spoiled = data / "backups" / "2020-01-01-000000-replaced" / DATABASE
    spoiled.write_bytes(b"\xa5" * 100 + spoiled.read_bytes()[100:])
    assert "una copia dañada" in run("forget", "zósima quiroga").text
    assert not [x for x in data.rglob("*") if x.is_file() and b"Quiroga" in x.read_bytes()]
    assert [codes(each.path) for each in backups.listed(data)] == [{code}] * 3
