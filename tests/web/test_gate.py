"""Other web sites, other computers, and the stated limits."""

import json
import socket
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from starlette.requests import HTTPConnection
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from sobremesa.web import gate, network
from sobremesa.web import server as serving
from sobremesa.web.gate import is_local
from tests.support.server import ROOM_NAME


def live_address(server):
    return f"ws://127.0.0.1:{server.port}/api/tables/{server.open('picas').code}/live"


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_another_site_cannot_post_or_listen(server, origin):
    for path in ("/api/tables", "/api/close", "/api/network"):
        reply = server.http.post(path, json={"game": "picas"}, headers={"Origin": origin})
        assert (reply.status_code, reply.json()["error"]) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus, match="403"):
        connect(live_address(server), origin=origin, proxy=None).close()


@pytest.mark.parametrize(
    "host", ["evil.example", "127.0.0.1.evil.example", "a@127.0.0.1", "127.0.0.1:x"]
)
def test_a_rebound_name_is_not_served(server, host):
    reply = server.http.get("/api/health", headers={"Host": host})
    assert (reply.status_code, reply.json()["error"]) == (403, "foreign_host")


def test_pages_allow_nothing_inline_or_from_elsewhere(server):
    policy = server.http.get("/").headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "frame-ancestors 'none'" in policy
    assert not any(loose in policy for loose in ("unsafe", "*", "http:", "data:"))


@pytest.mark.parametrize(
    ("peer", "host", "local"),
    [
        ("127.0.0.1", "127.0.0.1:8765", True),
        ("127.0.0.1", "localhost:8765", True),
        ("127.0.0.1", "sobremesa.test:8765", False),
        ("192.0.2.7", "127.0.0.1:8765", False),
    ],
)
def test_the_serving_computer_is_told_by_its_connection_not_by_what_it_claims(peer, host, local):
    headers = [(b"host", host.encode()), (b"x-forwarded-for", b"127.0.0.1")]
    assert (
        is_local(HTTPConnection({"type": "http", "client": (peer, 1), "headers": headers})) is local
    )


def test_letting_phones_in_widens_the_listener_without_dropping_anyone(own_server):
    def reachable():  # Loopback too, but not the one address that a closed parlour listens on.
        with suppress(httpx.ConnectError):
            return httpx.get(
                f"http://127.0.0.2:{own_server.port}/api/health", trust_env=False
            ).is_success
        return False

    player = own_server.open("picas")
    assert own_server.http.get("/api/network").json() == {
        "open": False,
        "was_open": False,
        "addresses": [],
        "reached": False,
        "local": True,
        "system": sys.platform,
    }
    assert not reachable()
    with player.live() as next_view:
        next_view()
        reply = own_server.http.post("/api/network", json={}).json()
        hosts = network.lan_hosts()
        assert reply.get("addresses", []) == [f"http://{host}:{own_server.port}" for host in hosts]
        assert (reachable(), reply.get("error")) == (
            (True, None) if hosts else (False, "no_network")
        )
        player.move("surrender")
        assert next_view()["status"] == "finished"


def test_a_taken_default_port_gives_way_to_the_next(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr(serving, "DEFAULT_PORT", taken.getsockname()[1])
        with serving._listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > serving.DEFAULT_PORT


def test_a_second_server_on_the_folder_refuses_and_says_where_the_first_is(own_server):
    command = [sys.executable, "-m", "sobremesa", "serve", "--port", "0", "--no-browser"]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    assert second.returncode == 1
    assert "ya está abierto" in second.stderr
    assert own_server.address in second.stderr


@pytest.mark.parametrize(
    ("path", "limit"), [("/api/tables", 64 * 1024), ("/api/flota/file", 2 * 1024 * 1024)]
)
@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused(server, path, limit, chunked):
    body = b" " * (limit + 1)
    reply = server.http.post(path, content=iter([body]) if chunked else body)
    assert (reply.status_code, reply.json()["error"]) == (413, "body_too_large")


def test_a_message_past_the_limit_closes_the_socket(server):
    with connect(live_address(server), proxy=None) as live:
        live.send(json.dumps({"token": "x" * gate.MAX_MESSAGE_BYTES}))
        with pytest.raises(ConnectionClosed, match="1009"):
            live.recv(30)


def test_a_hall_behind_one_address_is_not_throttled_but_a_flood_is():
    throttle = gate.Throttle()
    for _request in range(100 * 40):  # 100 phones load their page in the same instant...
        assert throttle.admits("router", 0)
    for mark in range(60 * 500):  # ...and then mark 500 numbers a second for a minute.
        assert throttle.admits("router", mark / 500)
    for _request in range(gate.BURST - 1):
        assert throttle.admits("flood", 60)
    assert not all(throttle.admits("flood", 60) for _request in range(3))
    assert throttle.admits("router", 60)
    assert throttle.admits("flood", 61)


def test_only_a_name_that_it_is_given_is_answered(server):
    def asked_as(name):
        return server.http.get("/api/health", headers={"Host": name}).status_code

    assert (asked_as(ROOM_NAME), asked_as("other.test")) == (200, 403)
