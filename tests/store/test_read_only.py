"""`backup` and `stats` on a folder in which nothing can be written."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from sobremesa.tables.local import local_parlour

pytestmark = pytest.mark.skipif(os.name != "posix", reason="it takes permissions away with chmod")


def unprivileged(*arguments):
    """Run Python without root's right to ignore permissions."""
    dropped = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    return subprocess.run([*dropped, sys.executable, *arguments], capture_output=True, text=True)


def left_by_a_kill(data):
    with local_parlour(live := data.with_name("live")) as parlour:
        parlour.create("picas", {}, "Ana").move(1, "surrender")
        shutil.copytree(live, data)
    assert b"Ana" not in (data / "sobremesa.db").read_bytes()


def of_format_1(data):
    shutil.copytree(Path(__file__).parents[1] / "stored/format-1", data)


@pytest.mark.parametrize("make", [left_by_a_kill, of_format_1])
def test_a_read_only_folder_is_read_and_copied(make, tmp_path, run, monkeypatch):
    make(data := tmp_path / "data")
    shutil.copytree(data, tmp_path / "writable")
    for path in (data, *data.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o444)
    before = {path: path.is_file() and path.read_bytes() for path in data.rglob("*")}
    for name in ("new", "sobremesa.db"):
        assert "PermissionError" in unprivileged("-c", f"open({str(data / name)!r}, 'a')").stderr
    stats = unprivileged("-m", "sobremesa", "stats", "--json")
    copied = unprivileged("-m", "sobremesa", "backup", tmp_path / "copy")
    assert (stats.stderr, copied.stderr) == ("", "")
    assert json.loads(stats.stdout)["picas"]["games"]
    for other in ("writable", "copy"):
        monkeypatch.setenv("SOBREMESA_DATA", str(tmp_path / other))
        assert run("stats", "--json").out == stats.stdout
    assert {path: path.is_file() and path.read_bytes() for path in data.rglob("*")} == before


def test_statistics_make_no_database(tmp_path, run):
    assert json.loads(run("stats", "picas", "--json").out)["games"] == 0
    assert not (tmp_path / "data").exists()
