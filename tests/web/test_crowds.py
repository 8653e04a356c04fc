"""More devices than there is room for, and what the room's Wi-Fi has to carry."""

import asyncio
import json
import socket
from contextlib import ExitStack
from copy import deepcopy

import httpx
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect
from starlette.requests import HTTPConnection
from websockets.sync.client import connect

from benchmarks.clients import patched
from benchmarks.traffic import ball_bytes, hall_bytes
from sobremesa.refusals import Busy
from sobremesa.tables.sights import patch
from sobremesa.web import capacity
from sobremesa.web.connections import FILES_NOT_LIVE, FILES_WANTED
from tests.support.screens import check_screen
from tests.support.server import ROOM_NAME, Seat, Server, wait_until


def load_page(server, stack):
    """Fetch files over six connections and keep them open, as a browser does."""
    lines = [
        stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
        for _ in range(6)
    ]
    for line in lines:
        line.sendall(f"GET /static/shared/api.js HTTP/1.1\r\nHost: {ROOM_NAME}\r\n\r\n".encode())
    assert [line.recv(2**16)[:12] for line in lines] == [b"HTTP/1.1 200"] * 6
    return lines


def follow(seat, stack):
    """Open a live socket as a phone in the room, and return it with its first message."""
    line = socket.create_connection(("127.0.0.1", seat.server.port), 30)
    live = stack.enter_context(connect(f"ws://{ROOM_NAME}/api/tables/{seat.code}/live", sock=line))
    live.send(json.dumps({"token": seat.token}))
    return live, json.loads(live.recv(30))


def test_a_soft_limit_on_open_files_is_raised_and_a_page_keeps_no_connection(tmp_path):
    with Server(tmp_path / "data", files="256:4096") as server, ExitStack() as stack:
        limit = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
        assert limit == (min(4096, FILES_WANTED), 4096)
        lines = load_page(server, stack)
        wait_until(lambda: all(line.recv(2**16) == b"" for line in lines))


def test_at_a_hard_limit_it_says_so_once_and_serves_those_inside(tmp_path):
    most = 160 - FILES_NOT_LIVE - 2 * capacity.RESERVE
    with Server(tmp_path / "data", files="160:160") as server, ExitStack() as stack:
        host, inside, refused = server.open("carton", players=100), [], []
        room = {"Host": ROOM_NAME, "Connection": "close"}
        server.http.headers["Connection"] = "close"
        for _phone in range(60):
            load_page(server, stack)
            reply = server.http.post(f"/api/tables/{host.code}/seats", json={}, headers=room).json()
            if "token" in reply:
                inside.append(follow(Seat(server, host.code, reply["token"]), stack)[0])
            else:
                refused.append(reply["error"])
        assert (len(inside), set(refused)) == (most, {"parlour_full"})
        host.move("start")
        balls = host.move("draw", nth=1)["balls"]
        for live in inside:
            wait_until(lambda live=live: json.loads(live.recv(30))["balls"] == balls)
        assert host.request("POST", "/cards.pdf", json={}).content.startswith(b"%PDF")
        with host.live() as desk:
            assert desk()["balls"] == balls
    assert server.output.read_text().count(f"no admite más de {most} dispositivos") == 1


def test_more_connections_at_once_than_files_wait_their_turn(tmp_path):
    with Server(tmp_path / "data", files="160:160") as server, ExitStack() as stack:
        lines = [
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 30))
            for _ in range(300)
        ]
        for line in lines:
            line.sendall(f"GET /picas HTTP/1.1\r\nHost: {ROOM_NAME}\r\n\r\n".encode())
        assert {line.recv(2**16)[:12] for line in lines} == {b"HTTP/1.1 200"}


def coming_from(address):
    headers = [(b"host", b"127.0.0.1" if address == "127.0.0.1" else b"10.0.0.1")]
    return HTTPConnection({"type": "http", "client": (address, 1), "headers": headers})


def admitted(door, stack, address, tables, viewer=None):
    for count, table in enumerate(tables):
        try:
            stack.enter_context(door.admitting(coming_from(address), table, viewer))
        except Busy:
            return count
    return None


def test_one_address_shuts_out_neither_the_others_nor_the_serving_computer():
    door, pupil = capacity.Capacity(10_000), coming_from("10.0.0.2")
    for _table in range(capacity.TABLES_AN_HOUR):
        door.admit_table(pupil)
        door.admit_table(coming_from("127.0.0.1"))
    with pytest.raises(Busy, match="too_many_tables"):
        [door.admit_table(pupil) for _table in range(100)]
    for other in ("10.0.0.3", "127.0.0.1"):
        door.admit_table(coming_from(other))
    for _again in range(2):
        with ExitStack() as stack:
            watching = [
                admitted(door, stack, each, "A" * 99)
                for each in ("10.0.0.2", "10.0.0.3", "127.0.0.1")
            ]
            assert watching == [40, 10, 8]
            assert admitted(door, stack, "10.0.0.2", map(str, range(2000)), viewer=1) == 960


def test_the_host_is_told_of_spectators_and_of_seats_from_one_address(server):
    host = server.open("carton")
    for address in ("127.0.0.2", "127.0.0.3", "127.0.0.2"):
        with httpx.Client(transport=httpx.HTTPTransport(local_address=address)) as phone:
            phone.post(f"{server.address}/api/tables/{host.code}/seats")
    with ExitStack() as stack:
        firsts = [follow(Seat(server, host.code), stack)[1] for _screen in range(41)]
        assert [first.get("error") for first in firsts] == [None] * 40 + ["too_many_screens"]
        assert (host.get()["spectators"], host.get()["same_address"]) == (40, [[1, 3]])
        assert "same_address" not in firsts[0]


JSON = st.recursive(
    st.sampled_from([None, 1, 2, "a"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("ab0"), inner),
    max_leaves=8,
)


@given(JSON, JSON)
def test_a_patch_turns_one_view_into_the_next(old, new):
    assert patched(deepcopy(old), patch(old, new)) == new


def test_a_ball_costs_the_projector_and_the_desk_under_2_kb(server):
    costs = {
        kind: asyncio.run(ball_bytes(server.port, kind)) for kind in ("plain", "program", "page")
    }
    hall = asyncio.run(hall_bytes(server.port, "75"))
    assert max(*costs["page"], costs["program"][1], *hall) < 2000 < min(costs["plain"])


def test_a_page_gets_its_moves_view_though_the_socket_says_nothing(server, device):
    host = server.open("carton")
    page = device(f"{server.room_address}/")
    balls = page.evaluate(
        """async ([code, token]) => {
          const { Table } = await import("/static/shared/table.js");
          const table = await new Promise((ready) => {
            const made = new Table(code, token, () => ready(made));
          });
          await table.move("start");
          const patched = await table.move("draw", { nth: 1 });
          table.live.socket.onmessage = null;
          return [patched.balls, (await table.move("draw", { nth: 2 })).balls];
        }""",
        [host.code, host.token],
    )
    assert balls == [host.get()["balls"][:1], host.get()["balls"]]


def test_the_serving_computer_ends_and_deletes_tables(own_server, device):
    played = own_server.open("picas", "Eva")
    played.move("surrender")
    hall = own_server.open("carton")
    hall.move("start")
    phone = device(f"{own_server.room_address}/{hall.code}#token={hall.join('Sol').token}")
    unplayed = own_server.open("flota")
    page = device(own_server.address)
    page.get_by_text("Todas las mesas de este equipo").click()
    page.get_by_role("button", name="Borrar las mesas sin jugadas").click()
    page.get_by_role("button", name="Borrar", exact=True).click()
    expect(page.locator("#stored-tables .code")).to_have_text([hall.code, played.code])
    assert unplayed.request("GET").json()["error"] == "unknown_table"
    page.get_by_label(f"Cerrar o borrar la mesa {hall.code}").click()
    check_screen(page, "settings-put-away")
    page.get_by_role("button", name="Cerrar la mesa").click()
    expect(phone.get_by_text("Esta mesa está cerrada.")).to_be_visible()
    expect(page.locator("#stored-tables .tag")).to_have_text(["Cerrada", "Terminada"])
    page.get_by_label(f"Cerrar o borrar la mesa {played.code}").click()
    page.get_by_role("button", name="Borrar para siempre").click()
    expect(page.locator("#stored-tables .code")).to_have_text([hall.code])
    assert "Eva" not in own_server.http.get("/api/stats/picas/csv").text
