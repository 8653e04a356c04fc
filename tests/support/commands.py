"""Two ways to run a command: in this process, and on a real pseudo-terminal."""

import io
import os
import signal
import sys
from dataclasses import dataclass
from functools import partial
from random import Random

import pexpect
import pytest

from sobremesa.commands import main
from sobremesa.games.carton.rules import calling
from sobremesa.games.flota.terminal import battle
from sobremesa.tables import local


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def text(self):
        """The output on one line, so that a sentence is found wherever it was wrapped."""
        return " ".join(self.out.split())


class _Typed(io.BytesIO):
    def isatty(self):
        return True


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, which is empty."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


@pytest.fixture
def run(capsys, monkeypatch, folder):
    """Run a command line with `lines` piped in, or typed by a `person`. Chance is seeded."""
    parlour = local.local_parlour
    monkeypatch.setattr(calling, "RUSH_PACE", 0)
    monkeypatch.setattr(battle, "COMPUTERS_PAUSE", 0)

    def run(*arguments, lines=(), person=False, seed=1):
        data = lines if isinstance(lines, bytes) else "".join(f"{x}\n" for x in lines).encode()
        source = (_Typed if person else io.BytesIO)(data)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(source, "utf-8"))
        monkeypatch.setattr(local, "local_parlour", partial(parlour, chance=Random(seed)))
        with pytest.raises(SystemExit) as ended:
            main([str(argument) for argument in arguments])
        ran = Ran(ended.value.code, *capsys.readouterr())
        assert "\x1b" not in ran.out + ran.err
        if "--json" not in arguments and "--csv" not in arguments and not person:
            # A path is never cut, and a pipe's answer is repeated after its question.
            too_wide = [x for x in ran.out.splitlines() if len(x) > 80 and "/" not in x]
            assert not too_wide
        return ran

    return run


def _heed_ctrl_c():
    """A test run started in a shell's background would pass on that it ignores Ctrl-C."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
def spawn(folder):
    """Start a command on an 80×24 colour terminal. Keywords are environment variables."""
    started = []

    def spawn(*arguments, **variables):
        environment = {name: value for name, value in os.environ.items() if name != "NO_COLOR"}
        environment |= {"TERM": "xterm-256color", "PYTHONUTF8": "1", **variables}
        command = [sys.executable, "-m", "sobremesa", *arguments]
        child = pexpect.spawn(
            command[0],
            command[1:],
            env=environment,
            encoding="utf-8",
            timeout=90,
            preexec_fn=_heed_ctrl_c,
        )
        child.logfile_read = io.StringIO()
        started.append(child)
        return child

    yield spawn
    for child in started:
        child.close(force=True)
