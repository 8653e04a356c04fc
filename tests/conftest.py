"""Settings for every test: seeded properties, Spanish, and never the user's own data folder."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server

pytest_plugins = ["tests.support.browser", "tests.support.commands"]
collect_ignore = ["browsers"]  # `make test-browsers` runs them.

os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"  # Tests leave the desktop's power settings alone.

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SOBREMESA_DATA", str(tmp_path / "data"))
    monkeypatch.delenv("SOBREMESA_LANG", raising=False)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real server that tests share. They must not stop it or count on its history."""
    with Server(tmp_path_factory.mktemp("parlour")) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """A real server for one test, which may kill it, restart it or read its statistics."""
    with Server(tmp_path / "data") as running:
        yield running
