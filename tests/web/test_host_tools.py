"""The same tools at every table that somebody runs, through the API and on the pages."""

import json

import pytest
from playwright.sync_api import expect

from sobremesa.tables.records import verify
from tests.games.carton.web.screens import draw_until, go_to, host_page
from tests.support.screens import PHONE, check_screen, press_key
from tests.support.server import Seat

TABLES = {
    "race": ("picas", {"mode": "race"}),
    "bingo": ("carton", {}),
    "lesson": ("carton", {"lesson": {}}),
}


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


@pytest.mark.parametrize("kind", TABLES)
def test_every_hosted_table_takes_the_same_moves(server, kind):
    game, options = TABLES[kind]
    host = server.open(game, **options)
    guests = [host.join(name) for name in ("Ana", "Falso", "Falsa")]
    ana, *false = numbers = [guest.get()["player"] for guest in guests]
    view = host.move("start")
    assert (view["same_address"], view["spectators"], view["seat_free"]) == ([numbers], 0, True)
    assert "same_address" not in guests[0].get()
    host.move("rename", player=ana, name="Anabel")
    assert host.move("remove", players=false, lock=True)["names"] == {str(ana): "Anabel"}
    assert [guest.request("GET").status_code for guest in guests] == [200, 401, 401]
    doorway = Seat(server, host.code)
    assert (doorway.get()["seat_free"], doorway.get()["locked"]) == (False, True)
    assert doorway.request("POST", "/seats").json()["error"] == "room_locked"
    assert host.send("strike", player=false[0]).json()["error"] == "nothing_to_strike"
    host.move("lock", locked=False)
    host.join("Luis")


def test_a_racing_opener_cannot_take_a_rivals_seat(server):
    host = server.open("picas", mode="race")
    rival = host.join("Ana")
    host.move("start")
    assert host.request("POST", "/seats/2/token").json()["error"] == "host_only"
    assert rival.get()["player"] == 2


def test_a_strike_after_the_race_reaches_the_statistics_the_csv_and_the_record(own_server):
    host = own_server.open("picas", mode="race")
    racers = [host.join("Tramposo"), host.join("Ana")]
    host.move("start", plays=False)
    for racer in racers:
        racer.move("guess", code=own_server.events(host.code, "secret_fixed")[0]["secret"])
    host.move("remove", players=[2])
    host.move("strike", player=2)
    host.move("rename", player=2, name="Luis")
    players = own_server.http.get("/api/stats/picas").json()["players"]
    assert {each["name"]: each["won"] for each in players} == {"Ana": 1, "Luis": 0}
    rows = [row.split(";") for row in own_server.http.get("/api/stats/picas/csv").text.splitlines()]
    assert {(row[0], row[4], row[-1]) for row in rows[1:]} == {
        ("Luis", "Anulada", ""),
        ("Ana", "Ganada", "1"),
    }
    assert verify(json.dumps(host.get("/record")).encode())["winner"] == 3


def test_a_race_locks_at_its_start_and_its_opener_deals_with_a_cheat(server, device):
    host = server.open("picas", "Profe", mode="race")
    cheat, _scout, ana = (host.join(name) for name in ("Luis", "Nadie", "Ana"))
    page = device(f"{server.room_address}/{host.code}#token={host.token}")
    press(page, "Empezar sin jugar")
    expect(page.locator("#lanes-title")).to_have_text("3 siguen buscando")
    late = device(f"{server.room_address}/{host.code}?lang=en", PHONE)
    expect(late.locator("#doorway-locked")).to_contain_text("The room is")
    expect(page.locator("#onlookers")).to_have_text(
        "4 sitios comparten dirección · 1 pantalla mira sin jugar"
    )
    secret = server.events(host.code, "secret_fixed")[0]["secret"]
    for racer in (cheat, ana):
        racer.move("guess", code=secret)

    press(page, "Jugadores")
    page.get_by_label("Elegir a Luis").focus()
    press_key(page, "Space")
    check_screen(page, "race-tools")
    press(page, "Anular (1)")
    press_key(page, "Enter")
    expect(page.locator("#lanes li")).to_contain_text(["1Ana", "anulado", "Nadie"])
    page.get_by_label("Elegir a Nadie").check()
    press(page, "Quitar (1)")
    press(page, "Quitar")
    expect(page.locator("#headline")).to_have_text("¡Ana gana la carrera!")

    press(page, "Otra carrera")
    expect(late.locator("#doorway-locked")).to_be_hidden()
    host.move("lock")
    expect(page.locator("#invitation")).to_be_hidden()
    press(page, "Abrir la sala")
    page.get_by_label("Cerrar la sala al empezar").uncheck()
    press(page, "Empezar y jugar")
    expect(page.locator("#entry")).to_be_visible()
    press(late, "Join")
    expect(late.locator("#entry")).to_be_visible()
    fetched = late.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [name for name in fetched if "tools" in name]


def test_99_false_seats_go_in_three_presses(server, device):
    host = server.open("carton", deal="arrival")
    for number in range(99):
        host.join(f"Falso {number}")
    host.move("start")
    page = host_page(host, device, size=PHONE)
    go_to(page, "Sala")
    page.get_by_label("99 sitios desde una misma dirección").check()
    check_screen(page, "desk-tools")
    press(page, "Quitar (99)")
    press(page, "Quitar")
    expect(page.locator("#roster li")).to_have_count(0)
    expect(page.get_by_label("Cerrar la sala: no entra")).to_be_checked()


def test_marking_somebody_present_warns_of_a_win_with_past_balls(server, device):
    host = server.open("carton", players=1, prizes=["line"])
    host.join("Ana")
    host.move("absent", players=[1])
    host.move("start")
    draw_until(host, lambda view: any(card["lacks"] == 0 for card in view["cards"]))
    foresight = host.request("POST", "/late-wins", json={"type": "rush"})
    assert foresight.json()["error"] == "unknown_move"
    page = host_page(host, device)
    go_to(page, "Sala")
    page.get_by_role("button", name="Ana").click()
    press(page, "Marcar presente")
    expect(page.get_by_role("dialog")).to_contain_text("con bolas que ya han salido")
    assert host.get()["winners"] == []
    press(page, "Marcar presente y dar el premio")
    expect(page.locator("#roster")).not_to_contain_text("Ausente")
    assert host.get()["winners"]
