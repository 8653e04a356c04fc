"""How long `sobremesa flota` takes to show its menu, beside an interpreter that does nothing.

Run it as `python -m benchmarks.startup [--runs N]`. Each run is a new process on a
pseudo-terminal, timed from its start until a text appears.
"""

import argparse
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pexpect

TARGET = 0.5  # Seconds to the menu, at the median.
FLOTA = ["-m", "sobremesa", "flota"]
MENU, PROMPT = "Instrucciones", "Elige una opción"


def time_until(arguments: list[str], text: str | None, data: Path) -> tuple[float, float]:
    """Return the seconds until a text appears (None: until the exit), and the CPU used by then."""
    used = _children_cpu()
    started = time.perf_counter()
    child = pexpect.spawn(sys.executable, arguments, env=_environment(data), encoding="utf-8")
    child.expect(text or pexpect.EOF)
    elapsed = time.perf_counter() - started
    child.terminate(force=True)
    child.close()
    return elapsed, _children_cpu() - used


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _environment(data: Path) -> dict[str, str]:
    fixed = {"SOBREMESA_LANG": "es", "TERM": "xterm-256color", "PYTHONUTF8": "1"}
    return {**os.environ, **fixed, "SOBREMESA_DATA": str(data)}


def main() -> None:
    """Print the medians; the cases take turns, so that they share the machine's ups and downs."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=21)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        empty, used = Path(scratch, "empty"), Path(scratch, "used")
        game = [sys.executable, "-m", "sobremesa", "picas"]
        subprocess.run(game, input=b"R\n", env=_environment(used), capture_output=True, check=True)
        cases = {
            "python -c pass": (["-c", "pass"], None, empty),
            "menu and prompt, first visit": (FLOTA, PROMPT, empty),
            "menu, with a history": (FLOTA, MENU, used),
            "prompt, with a history": (FLOTA, PROMPT, used),
        }
        rounds = [[time_until(*case) for case in cases.values()] for _ in range(runs)]
    print(f"Median of {runs} runs, in seconds. The menu's target is {TARGET}.")
    print(f"{'':30}{'elapsed':>8}{'CPU':>8}")
    for name, samples in zip(cases, zip(*rounds, strict=True), strict=True):
        elapsed, cpu = map(statistics.median, zip(*samples, strict=True))
        print(f"{name:30}{elapsed:8.3f}{cpu:8.3f}")


if __name__ == "__main__":
    main()
