"""Time and peak memory of reading the costliest fleet files, beside ordinary ones.

Each file is read in a fresh process, so the figures include importing the reader. The target is
2 s and 200 MB. The baseline is openpyxl in read-only mode, on the same xlsx files. Needs Unix.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.games.flota.files.costly_files import CASES, ordinary_files

SECONDS, MEGABYTES = 2, 200
BASELINE_FILES = ("ordinary xlsx", "xlsx: 200,000 styles")

READER = """
from sobremesa.files.fleet_reader import read_fleet_file
from sobremesa.refusals import Refusal
try:
    result = f"{len(read_fleet_file(path))} ships"
except Refusal as refusal:
    result = refusal.code
"""
BASELINE = """
import openpyxl
sheet = openpyxl.load_workbook(path, read_only=True).worksheets[0]
result = f"{len(list(sheet.iter_rows(max_row=50, max_col=50)))} rows"
"""
# A child's ru_maxrss starts from its parent's size, so a small go-between starts and measures it.
MEASURE = """
import resource, subprocess, sys
result = subprocess.check_output([sys.executable, "-c", *sys.argv[1:]], text=True, timeout=120)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
unit = 2**20 if sys.platform == "darwin" else 2**10
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, result.strip())
"""


def measure(name: str, data: bytes, program: str) -> tuple[float, float]:
    """Print and return the CPU seconds and peak megabytes of one program on one file."""
    script = f"import pathlib, sys\npath = pathlib.Path(sys.argv[1])\n{program}\nprint(result)"
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "flota.xlsx")
        path.write_bytes(data)
        output = subprocess.check_output([sys.executable, "-c", MEASURE, script, path], text=True)
    seconds, megabytes, result = output.strip().split(maxsplit=2)
    cost = float(seconds), float(megabytes)
    print(f"{name:44}{len(data) / 1024:7.0f} KB{cost[0]:7.2f} s{cost[1]:6.0f} MB  {result}")
    return cost


def main() -> int:
    """Print a row for each file, and fail if any is past the target."""
    files = ordinary_files() | {name: make() for name, (make, _result) in CASES.items()}
    costs = [measure(name, data, READER) for name, data in files.items()]
    seconds, megabytes = map(max, zip(*costs, strict=True))
    print(f"\nWorst: {seconds:.2f} s of {SECONDS}, {megabytes:.0f} MB of {MEGABYTES}\n")
    for name in BASELINE_FILES:
        measure(f"openpyxl, {name}", files[name], BASELINE)
    return int(seconds > SECONDS or megabytes > MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
