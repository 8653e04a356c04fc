"""Odd consoles, odd input and readers that leave."""

import json
import os
import subprocess
import sys

import pytest

from sobremesa.commands import main
from tests.support.terminal import FLEET_FILES

COMMAND = [sys.executable, "-m", "sobremesa"]


def in_encoding(encoding, *arguments, typed=b""):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    ran = subprocess.run(
        [*COMMAND, *arguments], input=typed, env=environment, capture_output=True, timeout=90
    )
    assert (ran.returncode, ran.stderr) == (0, b"")
    return ran.stdout.decode(encoding)


def test_ascii_gets_lookalikes_and_its_json_loses_nothing():
    options = ("--file", FLEET_FILES / "flota.xls", "--name", "Iñaki 李")
    written = in_encoding("ascii", "flota", *options, typed=b"1\n\xff\n1C\nR\n4\n")
    assert "Inaki ?, adonde disparas?" in written
    assert " 1  .  .  *  .  ." in written
    assert (
        json.loads(in_encoding("ascii", "stats", "flota", "--json"))["players"][0]["name"]
        == "Iñaki 李"
    )


def test_windows_1252_keeps_its_accents():
    written = in_encoding("cp1252", "carton", typed=b"\n\n\n\n")
    assert "Configuración · Ronda 1" in written
    assert "?" not in written.replace("juegan?", "")


def test_undecodable_endless_and_windows_input_is_only_a_wrong_answer(run):
    lines = b"\xef\xbb\xbf7\r\n\xff\xfe\x00\x1b[2J\n" + b"9" * 100_000 + b"\n4"
    ran = run("flota", lines=lines)
    assert "── Instrucciones" in ran.out
    assert (ran.code, ran.text.count("Esa opción no existe")) == (0, 2)


@pytest.mark.parametrize("arguments", [["flota"], ["--help"], ["stats", "--csv"]])
def test_a_reader_that_has_left_causes_no_traceback(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as output:
        ran = subprocess.run(
            [*COMMAND, *arguments], input=b"", stdout=output, stderr=subprocess.PIPE, timeout=90
        )
    assert (ran.returncode, ran.stderr) == (1, b"")


def test_closed_input_is_the_end_of_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["flota"])
    assert "Hasta la próxima" in capsys.readouterr().out
