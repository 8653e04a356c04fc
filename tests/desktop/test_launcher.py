"""The launcher, on any system. Its dialogs and its installer are in `tests/windows`."""

import os
import subprocess
import sys

import httpx
import pytest

from sobremesa.desktop import launcher
from tests.support.server import wait_until

# A browser that prints the address, any free port, and the patience given as an argument.
PROGRAM = """
import os, sys, webbrowser
from sobremesa.desktop import launcher
from sobremesa.web import server
webbrowser.open = lambda address: os.write(1, f"{address}\\n".encode())
server.DEFAULT_PORT, launcher.PATIENCE = 0, float(sys.argv[1])
sys.exit(launcher.main())
"""


@pytest.fixture
def click(tmp_path):
    started = []

    def click(patience=launcher.PATIENCE):
        command = [sys.executable, "-c", PROGRAM, str(patience)]
        environment = os.environ | {"TMPDIR": str(tmp_path)}
        started.append(
            subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True)
        )
        return started[-1]

    yield click
    for process in started:
        process.kill()
        process.communicate()


def test_two_clicks_at_once_show_one_parlour_which_the_installer_can_close(click, tmp_path):
    clicks = [click(), click()]
    (address,) = {each.stdout.readline().strip() for each in clicks}
    wait_until(lambda: [each.poll() for each in clicks].count(0) == 1)
    assert httpx.get(f"{address}/api/health", trust_env=False).is_success
    launcher.close()
    assert [each.wait(30) for each in clicks] == [0, 0]
    assert "Traceback" not in (tmp_path / "sobremesa.log").read_text()


def test_a_failure_to_start_is_explained_and_logged(click, tmp_path):
    (tmp_path / "data").touch()
    assert click().wait(30) == 1
    details, _heading, said = (
        (tmp_path / "sobremesa.log").read_text().partition("no ha podido abrirse")
    )
    assert "Traceback" in details
    assert str(tmp_path / "data") in said
    assert str(tmp_path / "sobremesa.log") in said


def test_with_no_page_open_it_closes_by_itself(click):
    assert click(patience=0.1).wait(30) == 0
