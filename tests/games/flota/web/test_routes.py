"""Hundir la Flota over HTTP: what it keeps secret, and the routes behind its pages."""

import json
import re

import pytest
import xlrd

from sobremesa.games.flota.files.fleet_reader import MAX_FILE_BYTES, read_fleet
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.web.routes import UPLOAD_PATH
from tests.games.flota.fleets import ANA, FIVE_SINGLES, LUIS, ship_cells, water_cells
from tests.support.server import Seat, wait_until

SHIP = re.compile(r"\b\d+[A-J][HV]\d\b")
CELL = re.compile(r'"(\d+[A-J])"')
OPEN_ROW = re.compile(r'"(?=[^"]*x)[bxH*·]{10}"')
SIDE_DOORS = ["/record", "/record?round=1", "/salida.xls", "/coach/review", "/coach/hint"]


def assert_keeps_secret(text, fleet, fired, own=()):
    """Fail if a message has a ship of `fleet` that is afloat, or any of its cells not yet hit."""
    afloat = {ship for ship in fleet if not set(ship_cells([ship])) <= set(fired)}
    assert not afloat.difference(own).intersection(SHIP.findall(text))
    assert not (set(ship_cells(fleet)) - set(fired)).intersection(CELL.findall(text))
    assert not OPEN_ROW.search(text)


def without_own_side(text):
    """Leave out of player 1's or a spectator's view what tells of player 1's fleet."""
    view = json.loads(text)
    view["boards"] = [board for board in view["boards"] if board["owner"] != 1]
    view["shots"] = [shot for shot in view["shots"] if shot["player"] == 1]
    return json.dumps(view, ensure_ascii=False)


@pytest.mark.parametrize("mode", ["solo", "duel", "bot"])
def test_no_reply_or_live_message_holds_an_enemy_ship_before_it_sinks(server, mode):
    first = server.open("flota", mode=mode, level="easy")
    watcher = Seat(server, first.code)
    second = first.join() if mode == "duel" else None
    if second:
        second.move("place", ships=LUIS)
    (placed,) = wait_until(lambda: server.events(first.code, "placed"))
    fleet, heard = placed["ships"], []

    with first.live() as mine, watcher.live() as theirs:

        def listen(reply):
            heard.extend([reply, watcher.get()])
            for receive in (mine, theirs):
                heard.append(receive())
                while heard[-1]["seq"] < reply["seq"]:
                    heard.append(receive())

        listen(first.get())
        if mode != "solo":
            listen(first.move("place", ships=ANA))
        listen(first.move("shoot", cell=water_cells(fleet)[0]))
        if second:
            second.move("shoot", cell="2A")
        wait_until(lambda: first.get()["turn"] == 1)
        *all_but_one, last = ship_cells(fleet)
        for cell in all_but_one:
            listen(first.move("shoot", cell=cell))

    for view in heard:
        fired = [shot["cell"] for shot in view["shots"] if shot["player"] == 1]
        text = json.dumps(view)
        assert_keeps_secret(without_own_side(text), fleet, fired, view["fleet"] or ())
        assert placed["salt"] not in text
    assert not any(
        board["ships"] for view in heard if not view["player"] for board in view["boards"]
    )
    assert not SHIP.search(server.http.get(f"/{first.code}").text.replace("1BH3", ""))
    for path in SIDE_DOORS:
        for seat in (first, watcher):
            assert seat.request("GET", path).is_client_error

    # The same check does see a fleet that is in view.
    ended = json.dumps(first.move("shoot", cell=last))
    with pytest.raises(AssertionError):
        assert_keeps_secret(without_own_side(ended), fleet, all_but_one)


def draft(server, ships, **more):
    return server.http.post("/api/flota/draft", json={"ships": ships, **more})


def test_a_draft_is_told_its_water_and_what_it_lacks(server):
    assert draft(server, ["1 a v 1", "10fh5"]).json() == {
        "ships": ["10FH5", "1AH1"],
        "around": {
            "10FH5": ["9E", "9F", "9G", "9H", "9I", "9J", "10E"],
            "1AH1": ["1B", "2A", "2B"],
        },
        "lacking": [4, 4, 3, 3, 2, 2, 2, 1, 1, 1],
        "warning": None,
    }


def test_a_draft_that_leaves_no_room_is_warned_and_cannot_be_completed(server):
    scattered = ["2BH2", "2GH3", "5BH3", "5HH2", "8BH2", "8FH1", "9IH1", "4FH1", "10DH1"]
    sentence = "Los barcos que faltan ya no caben en el tablero."
    assert draft(server, scattered).json()["warning"] == sentence
    assert draft(server, scattered, complete=True).json()["message"] == sentence


@pytest.mark.parametrize(
    ("ships", "code"),
    [
        (["1AH5", "3AH5"], "ship_exceeds_fleet"),
        (["?"], "bad_ship"),
        (["1AH1"] * 101, "field_too_long"),
    ],
)
def test_a_wrong_draft_is_refused(server, ships, code):
    reply = draft(server, ships)
    assert (reply.status_code, reply.json()["error"]) == (422, code)


def test_an_upload_names_its_differences(server):
    reply = server.http.post(UPLOAD_PATH, content="\n".join(FIVE_SINGLES[1:]))
    assert reply.json() == {
        "ships": FIVE_SINGLES[1:],
        "differences": [
            "Barcos de longitud 5: tiene 0 en lugar de 1.",
            "Barcos de longitud 1: tiene 5 en lugar de 4.",
        ],
        "note": None,
    }


@pytest.mark.parametrize(("size", "status"), [(0, 422), (100, 422), (MAX_FILE_BYTES + 1, 413)])
def test_an_upload_without_a_fleet_is_refused(server, size, status):
    assert server.http.post(UPLOAD_PATH, content=b"\xff" * size).status_code == status


def test_salida_has_both_fleets_and_the_figures(server):
    ana = server.open("flota", "Ana", mode="duel")
    luis = ana.join("=Luis")
    ana.move("place", ships=ANA)
    luis.move("place", ships=LUIS)
    for cell in ("1J", "4D", "1A"):
        ana.move("shoot", cell=cell)
    luis.move("surrender")
    content = ana.request("GET", "/salida.xls").content
    _anas, his, figures = xlrd.open_workbook(file_contents=content).sheets()
    assert read_fleet(content) == Fleet.parse(ANA)
    assert his.name == "Flota de =Luis"
    assert [his.cell_value(*at) for at in [(1, 10), (2, 10), (4, 4), (1, 1)]] == list("Hx*b")
    assert [figures.row_values(row)[:4] for row in (1, 2)] == [["Ana", 3, 2, 1], ["=Luis", 0, 0, 0]]


def test_another_game_has_no_salida(server):
    assert server.open("picas").request("GET", "/salida.xls").status_code == 404


def test_a_closed_table_has_no_salida_and_no_review(server):
    seat = server.open("flota", mode="duel")
    seat.move("close")
    for path in ("/salida.xls", "/coach/review"):
        assert seat.request("GET", path).json()["error"] == "battle_called_off"
