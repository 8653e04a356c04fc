"""What the terminal's tests share: a fleet, and ways to read what was drawn."""

import json
import re
from pathlib import Path

import pexpect

from sobremesa.games.flota.fleet import Fleet

FLEET_FILES = Path(__file__).parents[1] / "games/flota/files/flota-files"
SHIPS = json.loads((FLEET_FILES / "expected.json").read_bytes())["flota.xls"]["ships"]
SHIP_CELLS = [str(cell) for ship in Fleet.parse(SHIPS) for cell in ship.cells]


def boards(output):
    """Return each board of symbols in a pipe's output, as ten strings."""
    rows = re.findall(r"^[ 1]\d((?:  [·bxH*]){10})$", output, re.MULTILINE)
    rows = [row.replace(" ", "") for row in rows]
    return [rows[start : start + 10] for start in range(0, len(rows), 10)]


def answer(child, *pairs):
    """Wait for each question on a terminal, and type its answer."""
    for question, text in pairs:
        child.expect_exact(question)
        child.sendline(text)


def finish(child):
    """Wait for a clean exit, and return everything that was written."""
    child.expect(pexpect.EOF)
    child.close()
    written = child.logfile_read.getvalue()
    assert (child.exitstatus, "Traceback" in written) == (0, False), written[-2000:]
    return written
