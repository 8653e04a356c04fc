"""Saving replaces a file whole, finds another place when it cannot, and leaves nothing behind."""

import errno
import os
from pathlib import Path

import pytest

from sobremesa.files.saving import save
from sobremesa.refusals import StorageFailure
from sobremesa.words import explain


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game" / "Salida.xls"
    path.parent.mkdir()
    path.write_bytes(b"old")
    return path


@pytest.fixture
def fallback(tmp_path):
    return tmp_path / "data" / "sobremesa"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_the_earlier_file_is_replaced(path, fallback):
    assert save(b"new", path, fallback) == path
    assert contents(path.parent) == {"Salida.xls": b"new"}
    assert not fallback.exists()


def test_a_file_open_in_excel_gets_neighbours(path, fallback, monkeypatch):
    replace = Path.replace

    def as_on_windows(draft, target):
        if target == path.resolve():
            raise PermissionError(errno.EACCES, "in use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    assert save(b"second", path, fallback) == path.with_name("Salida-2.xls")
    assert save(b"third", path, fallback) == path.with_name("Salida-3.xls")
    assert contents(path.parent) == {
        "Salida.xls": b"old",
        "Salida-2.xls": b"second",
        "Salida-3.xls": b"third",
    }


def test_a_read_only_file_is_kept(path, fallback):
    path.chmod(0o444)
    assert save(b"new", path, fallback) == path.with_name("Salida-2.xls")
    assert contents(path.parent) == {"Salida.xls": b"old", "Salida-2.xls": b"new"}


def test_a_folder_with_the_files_name_is_kept(path, fallback):
    path.unlink()
    path.mkdir()
    assert save(b"new", path, fallback).read_bytes() == b"new"
    assert path.is_dir()


def test_a_folder_that_takes_no_files_falls_back_and_overwrites_nothing(path, fallback):
    nowhere = path / "Salida.xls"
    assert save(b"first", nowhere, fallback) == fallback / "Salida.xls"
    assert save(b"second", nowhere, fallback) == fallback / "Salida-2.xls"
    assert contents(fallback) == {"Salida.xls": b"first", "Salida-2.xls": b"second"}


def test_a_full_disk_is_explained_and_costs_nothing(path, fallback, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StorageFailure) as raised:
        save(b"new", path, fallback)
    assert str(path) in explain(raised.value)
    assert contents(tmp_path) == {"Salida.xls": b"old"}
