"""A race of Hundir la Flota, over HTTP and on its pages, and a duel as the room watches it."""

import csv
import io
import json

import xlrd
from playwright.sync_api import expect

from sobremesa.tables.records import verify
from tests.games.flota.fleets import ANA, LUIS, ship_cells, water_cells
from tests.games.flota.web.pages import HURRY, cell, press, seated, ships, shoot
from tests.games.flota.web.test_routes import SIDE_DOORS, assert_keeps_secret
from tests.support.screens import PHONE, PROJECTOR, check_screen, double_tap, resize
from tests.support.server import Seat


def hidden(server, code):
    return server.events(code, "hidden")[-1]["ships"]


def fire(seat, cells):
    for each in cells:
        seat.move("shoot", cell=each)


def test_no_route_tells_of_the_fleet_before_the_end_and_all_tell_of_the_race_after(own_server):
    server = own_server
    host = server.open("flota", "Anfitriona", mode="race")
    ana, luis, watcher = host.join("Remera"), host.join("Grumetillo"), Seat(server, host.code)
    host.move("start")
    fleet = hidden(server, host.code)
    with host.live() as receive:
        fire(ana, [water_cells(fleet)[0], *ship_cells(fleet)])
        last = luis.move("surrender")
        heard = [receive()]
        while heard[-1]["seq"] < last["seq"]:
            heard.append(receive())
    for view in (*heard, host.get(), luis.get(), watcher.get()):
        assert_keeps_secret(json.dumps(view, ensure_ascii=False), fleet, fired=[])
    for seat in (host, ana, luis, watcher):
        assert {seat.request("GET", door).status_code for door in SIDE_DOORS} <= {404, 409}

    host.move("end")
    assert verify(watcher.request("GET", "/record").content)["winner"] == 2
    assert len(ana.get("/coach/review")["steps"]) == 30
    for seat, symbol in [(ana, "*"), (watcher, "x")]:
        book = xlrd.open_workbook(file_contents=seat.request("GET", "/salida.xls").content)
        board, scores = book.sheets()
        assert sum(board.row_values(row).count(symbol) for row in range(1, 11)) == 29
        assert (scores.nrows, scores.row_values(1)[:4]) == (4, ["Remera", 30, 29, 1])
    statistics = server.http.get("/api/stats/flota").json()
    assert statistics["games"] == statistics["race_games"] == 1
    text = server.http.get("/api/stats/flota/csv").content.decode("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text), dialect=csv.Sniffer().sniff(text))
    assert [(row["Modo"], row["Resultado"], row["Puesto"]) for row in rows] == [
        *[("Carrera", "Sin tiempo", ""), ("Carrera", "Ganada", "1"), ("Carrera", "Abandonada", "")]
    ]


def test_a_race_from_the_home_page_to_the_podium_and_the_next(server, device):
    host = device(f"{server.room_address}/flota")
    press(host, "Abrir una carrera")
    expect(host.locator("#headline")).to_have_text("¿Quién se apunta a la carrera?")
    table = Seat(server, host.url.rpartition("/")[2])
    phone = device(host.url, PHONE)
    phone.get_by_label("Tu nombre").fill("Beto")
    press(phone, "Entrar")
    expect(phone.locator("#headline")).to_contain_text("¡Ya estás dentro!")
    cris, dani, eva = map(table.join, ["Cris", "Dani", "Eva"])
    television = host.context.new_page()  # The same browser as the host's, which holds a seat.
    resize(television, *PROJECTOR)
    television.goto(f"{host.url}/proyector")
    lanes = television.locator("#lanes li")
    expect(lanes).to_have_count(5)
    check_screen(host, "flota-race-lobby")
    press(host, "Empezar sin jugar")

    expect(phone.locator("#headline")).to_have_text("¡A hundir la flota!")
    fleet = hidden(server, table.code)
    water, hulls = water_cells(fleet), ship_cells(fleet)
    double_tap(cell(phone, water[0], owner="0"))
    phone.get_by_label("Escribe una casilla").fill(hulls[0])
    press(phone, "Disparar")
    expect(phone.locator("#last-shot")).to_have_text(f"{hulls[0]}: TOCADO")
    phone.reload()
    shoot(phone, 0, *hulls[1:6])
    expect(phone.locator("#tally")).to_have_text("7 tiradas")
    assert ships(phone, "#hunt") == fleet[:1]
    check_screen(phone, "flota-racer")
    fire(cris, [water[5], *hulls])
    fire(dani, [*water[:2], *hulls])
    fire(eva, hulls[:3])
    expect(lanes).to_contain_text(["1Cris30 tiradas", "2Dani31", "Beto7 tiradas", "Eva3 tiradas"])
    assert not television.locator(".fleet .ship").count()
    check_screen(television, "flota-race")
    shoot(phone, 0, *hulls[6:])
    expect(phone.locator("#headline")).to_have_text("¡Flota hundida! De momento, puesto 1")

    press(host, "Terminar la carrera")
    press(host, "Terminar")
    expect(television.locator("#headline")).to_have_text("¡Empate en el primer puesto!")
    expect(television.locator("#podium li")).to_have_text(["CrisBeto1", "Dani3"])
    assert ships(television, "#stage") == sorted(fleet)
    check_screen(television, "flota-race-podium")
    expect(phone.locator("#headline")).to_have_text("¡Compartes el primer puesto!")
    check_screen(phone, "flota-racer-end")
    with phone.expect_download() as saved:
        press(phone, "Descargar Salida.xls")
    assert saved.value.suggested_filename == "Salida.xls"
    press(phone, "Repasar la partida")
    expect(phone.locator("#step-story")).to_contain_text(" de 30")
    expect(phone.locator("#review-skill")).to_contain_text("Destreza")

    press(host, "Otra carrera")
    expect(phone.locator("#review")).to_be_hidden()
    expect(lanes.nth(1)).to_have_text("Beto")
    press(host, "Empezar y jugar")
    expect(phone.locator("#tally")).to_have_text("0 tiradas")
    expect(host.locator("#hunt [role=grid]")).to_be_visible()
    assert not ships(phone, "#hunt")


def test_the_projector_of_a_duel_shows_no_fleet_even_on_a_players_computer(server, device):
    ana = server.open("flota", "Ana", mode="duel")
    television = device(f"{server.room_address}/{ana.code}/proyector", PROJECTOR, seated(ana))
    expect(television.locator("#lobby-title")).to_have_text("¿Quién acepta el reto?")
    ana.move("place", ships=ANA)
    ana.join("Luis").move("place", ships=LUIS)
    phone = device(f"{server.room_address}/{ana.code}", PHONE, HURRY)
    fire(ana, ship_cells(LUIS)[:6])
    for page in (television, phone):
        expect(page.locator("#tally")).to_have_text("6 tiradas")
        assert ships(page, "main") == LUIS[:1]
    check_screen(television, "flota-duel-watched")
