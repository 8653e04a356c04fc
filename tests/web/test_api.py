"""The public routes: their shapes, retries, seats and the live socket."""

import json
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from sobremesa.games.flota import random_fleet
from tests.support.server import Seat, wait_until


def refusal(reply):
    assert set(reply.json()) == {"error", "message"}
    return reply.status_code, reply.json()["error"]


@pytest.mark.parametrize(
    ("game", "status"), [("picas", "playing"), ("carton", "setup"), ("flota", "playing")]
)
def test_every_option_has_a_default(server, game, status):
    opened = server.http.post("/api/tables", json={"game": game}).json()
    view = Seat(server, **opened).get()
    assert (view["game"], view["status"], view["seq"]) == (game, status, 1)


@pytest.mark.parametrize(
    ("body", "error", "named"),
    [
        ({"game": "mus"}, "unknown_game", "picas, carton, flota"),
        ({}, "field_missing", "game"),
        ({"game": "picas", "options": {"digits": 8}}, "field_too_high", "«digits» debe ser 7"),
        ({"game": "picas", "options": {"digits": True}}, "field_invalid", "digits"),
        ({"game": "picas", "options": {"digitos": 3}}, "field_unknown", "digitos"),
        ({"game": "carton", "options": {"base": 7}}, "field_choices", "base"),
        ({"game": "carton", "options": {"players": 0}}, "field_too_low", "players"),
        ({"game": "flota", "options": {"fleet": ["1BH3", "2DV2"]}}, "ships_touch", "2D"),
        ({"game": "picas", "name": "x" * 61}, "name_too_long", "60"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, error, named):
    reply = server.http.post("/api/tables", json=body)
    assert refusal(reply) == (422, error)
    assert named in reply.json()["message"]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{",
        b"[]",
        b"\xff\xfe",
        b"[" * 5000,
        b'{"id":"1","type":"guess","code":"\\ud800"}',
        b'{"id":"1","type":"guess","code":NaN}',
        b'{"id":"1","type":"time_out"}',
        b'{"type":"surrender"}',
        b'{"id":"1","type":"guess","\\ud800":1}',
        b'{"id":"1","type":"guess","code":%s}' % (b"[" * 900 + b"]" * 900),
    ],
    ids=range(11),
)
def test_a_broken_move_is_refused_and_changes_nothing(server, content):
    player = server.open("picas")
    headers = {"Authorization": f"Bearer {player.token}", "Content-Type": "application/json"}
    reply = server.http.post(f"/api/tables/{player.code}/moves", content=content, headers=headers)
    assert refusal(reply)[0] == 422
    assert player.get()["seq"] == 1


def test_unknown_things_are_refusals_too(server):
    assert refusal(server.http.get("/api/tables/AAAAA")) == (404, "unknown_table")
    assert refusal(server.http.get("/api/nothing")) == (404, "not_found")
    assert refusal(server.http.delete("/api/health")) == (405, "bad_method")
    assert refusal(server.open("picas").request("GET", "/record")) == (404, "no_record")


def test_retries_are_safe_across_a_restart(own_server):
    def post(path, **body):
        return own_server.http.post(f"/api/tables{path}", json=body).json()

    opened = post("", game="carton", key="host's key")
    host = Seat(own_server, **opened)
    seated = post(f"/{host.code}/seats", name="Ana", key="Ana's key")
    host.move("start")
    first = host.move("draw", id="same", nth=1)
    own_server.kill()
    own_server.start()
    assert post("", game="carton", key="host's key") == opened
    assert post("", game="picas", key="host's key")["error"] == "key_reused"
    assert post(f"/{host.code}/seats", name="Ana", key="Ana's key") == seated
    assert host.move("draw", id="same", nth=1) == first
    assert refusal(host.send("draw", id="same", nth=2)) == (409, "id_reused")
    assert refusal(host.send("nonsense", id="same")) == (409, "id_reused")
    assert refusal(host.send("draw", id="refused", nth=9)) == (409, "not_next_ball")
    assert len(host.move("draw", id="refused", nth=2)["balls"]) == 2
    assert Seat(own_server, host.code, seated["token"]).move("marking", id="same", by_hand=True)[
        "by_hand"
    ]
    stored = b"".join(path.read_bytes() for path in own_server.folder.glob("sobremesa.db*"))
    for secret in (opened["token"], seated["token"], "host's key", "Ana's key"):
        assert secret.encode() not in stored + own_server.output.read_bytes()


def test_the_same_key_sent_at_once_opens_one_table(server):
    def open_table(_each):
        return server.http.post("/api/tables", json={"game": "flota", "key": "at once"}).text

    with ThreadPoolExecutor(8) as pool:
        (reply,) = set(pool.map(open_table, range(8)))
    assert set(json.loads(reply)) == {"code", "token"}


def test_the_key_that_opened_a_table_also_takes_a_seat_of_its_own(server):
    opening = {"game": "flota", "options": {"mode": "duel"}, "key": "one device"}
    opened = server.http.post("/api/tables", json=opening).json()
    seats = f"/api/tables/{opened['code']}/seats"
    first, again = (server.http.post(seats, json={"key": "one device"}).json() for _ in range(2))
    assert (first["player"], first["token"] == opened["token"], again) == (2, False, first)
    assert server.http.post("/api/tables", json=opening).json() == opened


def test_100_simultaneous_joins_get_100_seats_and_the_101st_a_refusal(server):
    host = server.open("carton", players=100)

    def join(index):
        return server.http.post(f"/api/tables/{host.code}/seats", json={"name": f"P{index}"})

    with ThreadPoolExecutor(101) as pool:
        replies = sorted(pool.map(join, range(101)), key=lambda reply: reply.status_code)
    assert refusal(replies.pop()) == (409, "table_full")
    assert sorted(reply.json()["player"] for reply in replies) == list(range(1, 101))
    hands = [Seat(server, host.code, reply.json()["token"]).get()["cards"] for reply in replies]
    assert sorted(card["id"] for hand in hands for card in hand) == list(range(1, 101))


def test_live_sends_the_whole_view_at_once_and_then_only_when_it_changes(server):
    host = server.open("carton")
    ana, luis = host.join("Ana"), host.join("Luis")
    host.move("start")
    with ana.live() as next_view, Seat(server, host.code).live() as next_public:
        assert next_view() == ana.get()
        assert len(next_public()["cards"]) == 100
        wait_until(lambda: host.get()["connected"] == [1])
        luis.move("marking", by_hand=True)
        host.move("repeat")
        host.move("draw", nth=1)
        assert next_view() == ana.get()
        assert len(next_public()["balls"]) == 1
        host.move("remove", player=1)
        assert next_view()["error"] == "bad_token"
        with pytest.raises(ConnectionClosed, match="4401"):
            next_view()


@pytest.mark.parametrize("hello", ["", "[]", '{"token": 5}', '{"token": "wrong"}', b"\xff"])
def test_a_bad_hello_gets_a_refusal(server, hello):
    address = f"ws://127.0.0.1:{server.port}/api/tables/{server.open('picas').code}/live"
    with connect(address, proxy=None) as socket:
        socket.send(hello)
        assert set(json.loads(socket.recv(30))) == {"error", "message"}


def test_the_computer_has_placed_at_once_and_shoots_by_itself(server):
    player = server.open("flota", mode="bot", level="easy")
    assert player.move("place", ships=random_fleet(Random(1)).notation)["status"] == "playing"
    cells = (f"{row}{column}" for row in range(1, 11) for column in "ABCDEFGHIJ")
    while player.move("shoot", cell=next(cells))["shots"][-1]["result"] != "AGUA":
        continue
    wait_until(lambda: player.get()["shots"][-1]["player"] == 2)


def test_a_rounds_record_keeps_its_names_when_a_seat_changes_hands(server):
    host = server.open("carton", players=1, prizes=["corners"])
    host.join("Ana")
    host.move("start")
    host.move("rush")
    wait_until(lambda: host.get()["status"] == "finished")
    record = host.get("/record")
    host.move("restart", keep="nothing")
    host.move("remove", player=1)
    host.join("Luis")
    assert record["names"] == {"1": "Ana"}
    assert Seat(server, host.code).get("/record?round=1") == record
    assert refusal(host.request("GET", "/record?round=2")) == (404, "no_record")


def test_a_body_is_json_whatever_its_label_says(server):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert server.http.post("/api/tables", content='{"game":"picas"}', headers=form).is_success


def test_no_depth_of_nesting_is_a_server_error(server):
    player = server.open("picas")
    headers = {"Authorization": f"Bearer {player.token}"}
    for depth in range(920, 1000):
        content = '{"id":"1","type":"guess","code":' + "[" * depth + "]" * depth + "}"
        reply = server.http.post(
            f"/api/tables/{player.code}/moves", content=content, headers=headers
        )
        assert refusal(reply)[0] == 422
