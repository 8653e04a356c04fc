"""Whole games of Hundir la Flota in the browser."""

import re

import xlrd
from playwright.sync_api import expect

from sobremesa.games.flota.files.fleet_reader import read_fleet
from sobremesa.games.flota.files.workbooks import fleet_workbook
from sobremesa.games.flota.fleet import Fleet
from tests.games.flota.fleets import ANA, FIVE_SINGLES, LUIS, ship_cells, two_boards, water_cells
from tests.games.flota.web.pages import (
    ANSWERED,
    HOLD,
    HURRY,
    LONG_NAMES,
    cell,
    code_of,
    cut_off,
    hidden_fleet,
    place_at_random,
    press,
    seated,
    ships,
    shoot,
)
from tests.support.screens import PHONE, check_screen, double_tap, press_key
from tests.support.server import wait_until

REMEMBERED = "(type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true }))"
COUNT_NOTES = """
window.notes = 0;
OscillatorNode.prototype.start = () => { window.notes += 1; };
OscillatorNode.prototype.stop = () => null;
"""


def scores(page):
    return [row.split("\t") for row in page.locator("#scores tbody tr").all_inner_texts()]


def test_a_duel_on_two_devices_with_a_spectator_and_a_rematch(server, device):
    ana = device(f"{server.room_address}/flota", PHONE, HURRY)
    ana.get_by_label("Tu nombre").fill("Ana")
    check_screen(ana, "flota-home")
    ana.get_by_role("button", name="En dos dispositivos").click()
    link = ana.get_by_alt_text("Código QR para entrar").get_attribute("data-url")
    code = code_of(ana)
    check_screen(ana, "flota-invitation")

    luis = device(link, PHONE, HURRY)
    expect(luis.get_by_role("heading", name="Ana te reta a una batalla")).to_be_visible()
    check_screen(luis, "flota-door")
    luis.get_by_label("Tu nombre").fill("<b>Luis</b>")
    press(luis, "Aceptar el reto")
    anas = place_at_random(ana)
    expect(ana.locator("#lobby-title")).to_have_text("<b>Luis</b> está colocando su flota…")
    his = place_at_random(luis)
    watcher = device(link, PHONE, HURRY)

    expect(ana.locator("#turn")).to_have_text("Te toca")
    cell(luis, "1A", 1).click()
    expect(luis.get_by_role("alert")).to_have_text("No es tu turno: no he disparado a 1A.")
    shoot(ana, 2, *ship_cells(his)[:6], water_cells(his)[0])
    shoot(luis, 1, ship_cells(anas)[0], water_cells(anas)[0])
    expect(watcher.locator("#last-shot")).to_contain_text("<b>Luis</b> dispara a")
    expect(watcher.locator("#last-shot")).to_contain_text("AGUA")
    carrier = [ship for ship in his if ship.endswith("5")]
    assert ships(watcher, "#sides") == carrier
    assert ships(ana, "#sides") == sorted(anas + carrier)
    expect(watcher.locator("#sides [role=grid]")).to_have_count(0)
    expect(ana.get_by_role("button", name="Pistas")).to_be_hidden()
    check_screen(ana, "flota-duel")
    check_screen(watcher, "flota-spectator")
    watcher.close()

    shoot(ana, 2, *ship_cells(his)[6:])
    expect(ana.locator("#verdict")).to_have_text("¡Has ganado!")
    expect(luis.locator("#verdict")).to_have_text("¡Gana Ana!")
    expect(luis.get_by_role("heading", name="FLOTA HUNDIDA")).to_be_focused()
    assert ships(luis, "#sides") == sorted(anas + his)
    assert scores(luis) == [
        ["Tiradas", "30", "2"],
        ["Aciertos", "29", "1"],
        ["Fallos", "1", "1"],
        ["% de aciertos", "96,7\xa0%", "50,0\xa0%"],
        ["% de fallos", "3,3\xa0%", "50,0\xa0%"],
    ]
    check_screen(ana, "flota-duel-end")

    press(luis, "Revancha")
    expect(ana.locator("#rematch-note")).to_have_text("<b>Luis</b> pide la revancha.")
    press(ana, "Revancha")
    for page in (ana, luis):
        expect(page.get_by_role("heading", name="Coloca tu flota")).to_be_visible()
        assert (ships(page, "#dock"), code_of(page)) == ([], code)


def test_a_game_against_the_computer_with_hints_and_its_review(server, device):
    page = device(f"{server.room_address}/flota", PHONE, HURRY)
    page.get_by_role("button", name="Grumete").click()
    place_at_random(page)
    expect(page.locator("#turn")).to_have_text("Te toca")
    theirs = hidden_fleet(server, code_of(page))
    press(page, "Pistas")
    press(page, "Ver pistas")
    expect(page.locator("#advice")).to_contain_text("exactas")
    expect(page.locator("#advice")).to_contain_text("4.000.879.272.714.640")
    expect(page.locator("#advice")).to_contain_text("1C es más probable (44 %), pero en 1A")
    expect(page.locator("#advice .legend")).to_contain_text("barco seguro")
    expect(page.locator("#sides [data-mark=odds]")).to_have_count(100)
    shoot(page, 2, *ship_cells(theirs)[:5])
    expect(page.locator("#advice")).to_contain_text("El entrenador dispararía a")
    check_screen(page, "flota-hints")
    press(page, "Pistas")
    expect(page.locator("#sides [data-mark=odds]")).to_have_count(0)

    wasted = page.locator("[data-owner='2'] [data-mark=water]").first.get_attribute("data-cell")
    shoot(page, 2, wasted)
    expect(page.locator("[data-owner='1'] [data-mark=AGUA]")).to_have_count(1)
    shoot(page, 2, *ship_cells(theirs)[5:])
    expect(page.locator("#verdict")).to_have_text("¡Has ganado!")
    expect(page.locator("#ending-marks")).to_have_text("con pistas")

    with page.expect_download() as saved:
        press(page, "Descargar Salida.xls")
    assert saved.value.suggested_filename == "Salida.xls"
    tabs = xlrd.open_workbook(saved.value.path()).sheet_names()
    assert tabs == ["Flota de Jugador 1", "Flota de Grumete", "Estadísticas"]

    press(page, "Repasar la partida")
    expect(page.locator("#step-story")).to_contain_text("Tirada 6 de 30", timeout=90_000)
    expect(page.locator("#key-shots button").first).to_contain_text("Desperdiciada")
    expect(page.locator("#review-skill")).to_contain_text(re.compile(r"Destreza \d+ de 100"))
    expect(page.locator("#review-skill")).to_contain_text("Tuviste suerte. Fallos: 1,")
    page.locator("#key-shots button").last.click()
    expect(page.locator("#step-story")).to_contain_text("El entrenador habría elegido")
    expect(page.locator("#step-story")).not_to_contain_text("Tirada 6 de")
    expect(page.locator("#comparison span")).to_have_text(
        ["Jugador 1", "Grumete", "Capitán", "Almirante"]
    )
    expect(page.locator("#wasted button")).to_have_text([wasted])
    press(page, wasted)
    expect(page.locator("#step-story")).to_contain_text(
        f"{wasted} solo podía ser agua: estaba pegada"
    )
    expect(page.locator("#review .cells .ringed")).to_have_attribute("data-cell", wasted)
    assert len(ships(page, "#review")) == 1
    check_screen(page, "flota-review")
    double_tap(page.locator("#earlier"))
    expect(page.locator("#step-story")).to_contain_text("Tirada 4 de 30")
    assert ships(page, "#review") == []
    press(page, "Volver")
    press(page, "Revancha")
    expect(page.get_by_role("heading", name="Coloca tu flota")).to_be_visible()


def test_an_estimated_map_shows_certain_ships_and_water(server, device):
    seat = server.open("flota", fleet=ANA)
    for shot in ("1A", "1B"):
        seat.move("shoot", cell=shot)
    page = device(f"{server.room_address}/{seat.code}", PHONE, seated(seat))
    press(page, "Pistas")
    press(page, "Ver pistas")
    expect(page.locator("#advice")).to_contain_text("estimadas", timeout=90_000)
    expect(cell(page, "1C", 2)).to_have_text("100")
    expect(cell(page, "2D", 2)).to_have_attribute("data-mark", "water")


def test_the_computers_shots_are_told_one_at_a_time(server, device):
    seat = server.open("flota", mode="bot", level="easy")
    seat.move("place", ships=ANA)
    water = water_cells(hidden_fleet(server, seat.code))
    page = device(f"{server.room_address}/{seat.code}", PHONE, seated(seat) + HOLD)
    shoot(page, 2, water[0])
    view = wait_until(lambda: (now := seat.get())["turn"] == 1 and now)
    marked = page.locator(f"[data-owner='1'] {ANSWERED}")
    cell(page, water[0], 2).click()  # It was fired, so nothing may say that it was not.
    expect(page.get_by_role("alert")).to_be_hidden()
    cell(page, water[1], 2).click()  # The table would take it, but the screen is behind.
    page.wait_for_function("() => window.goOn")
    typed = page.get_by_label("Escribe una casilla")
    typed.fill(water[2])
    typed.press("Enter")
    expect(page.get_by_role("alert")).to_have_text(f"No es tu turno: no he disparado a {water[2]}.")
    for told, shot in enumerate(view["shots"][1:]):
        expect(page.locator("#turn")).to_have_text("Dispara Grumete")
        expect(marked).to_have_count(told)
        page.evaluate("goOn()")
        said = f"Grumete dispara a {shot['cell']}: {shot['result']}"
        expect(page.locator("#last-shot")).to_have_text(said)
        expect(page.get_by_role("log")).to_contain_text(said)
    expect(page.locator("#turn")).to_have_text("Te toca")
    assert seat.get()["shots"] == view["shots"]
    expect(typed).to_have_value(water[2])
    press(page, "Disparar")
    expect(cell(page, water[2], 2)).to_have_attribute("data-mark", "AGUA")
    expect(typed).to_have_value("")


def test_the_computer_can_win(server, device):
    seat = server.open("flota", mode="bot", level="hard")
    seat.move("place", ships=ANA)
    theirs = hidden_fleet(server, seat.code)
    page = device(f"{server.room_address}/{seat.code}", PHONE, seated(seat) + HURRY)
    for name in water_cells(theirs):  # The coach misses far fewer times than there is water.
        seat.move("shoot", cell=name)
        view = wait_until(lambda: ((now := seat.get())["turn"] == 1 or "winner" in now) and now)
        if "winner" in view:
            break
    expect(page.locator("#verdict")).to_have_text("¡Gana Almirante!")
    assert ships(page, "#sides") == sorted([*ANA, *theirs])
    assert scores(page)[1] == ["Aciertos", "0", "29"]


def test_two_players_share_a_device_and_neither_sees_the_others_fleet(server, device):
    ana = "Ana María de los Ángeles Fernández-Villaverde y García"
    page = device(f"{server.room_address}/flota", PHONE, HURRY)
    page.get_by_label("Tu nombre").fill(ana)
    page.get_by_role("button", name="En este dispositivo").click()
    page.get_by_label("Nombre del segundo jugador").fill("Luis")
    press_key(page, "Enter")
    press(page, f"Soy {ana}")
    anas = place_at_random(page)
    expect(page.get_by_role("heading", name="Le toca a Luis")).to_be_visible()
    expect(page.locator(".ship:visible")).to_have_count(0)
    check_screen(page, "flota-hand-over")
    page.reload()
    press(page, "Soy Luis")
    assert ships(page, "#dock") == []
    press(page, "Al azar")
    expect(page.locator("#dock-message")).to_contain_text("Flota completa")
    his = ships(page, "#dock")
    for moment in ("pagehide", "pageshow"):  # Back restores the page as it was left.
        page.evaluate(REMEMBERED, moment)
        expect(page.locator(".ship:visible")).to_have_count(0)
        press(page, "Soy Luis")
        expect(page.locator("#dock .fleet .ship:visible")).to_have_count(len(his))
    press(page, "¡A jugar!")

    shoot(page, 2, water_cells(his)[0])
    expect(page.locator("#turn")).to_have_text("Dispara Luis")
    shoot(page, 1, ship_cells(anas)[0])
    assert ships(page, "#sides") == []
    press(page, "Ver mi flota")
    assert ships(page, "dialog") == []
    press(page, "Soy Luis")
    expect(page.locator("dialog .ship")).to_have_count(12)
    assert ships(page, "dialog") == his
    page.evaluate(REMEMBERED, "pagehide")
    expect(page.locator("dialog")).to_have_count(0)
    check_screen(page, "flota-shared")

    press(page, "Rendirse")
    press(page, "Me rindo")
    expect(page.get_by_role("heading", name="Luis se rinde")).to_be_visible()
    expect(page.locator("#verdict")).to_have_text(f"¡Gana {ana}!")
    press(page, "Revancha")
    expect(page.get_by_role("heading", name=f"Le toca a {ana}")).to_be_visible()


def test_a_lone_game_is_two_presses_away_and_is_played_by_keyboard(server, device):
    page = device(server.room_address, PHONE, COUNT_NOTES)
    page.get_by_role("link", name="Hundir la Flota Encuentra").click()
    page.wait_for_load_state()
    press(page, "Jugar")
    expect(page.locator("#turn")).to_be_focused()
    hit = "2B" in ship_cells(hidden_fleet(server, code_of(page)))
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_have_text(
        re.compile("2B: (TOCADO|HUNDIDO)" if hit else "2B: AGUA")
    )
    press_key(page, "Enter")
    expect(page.get_by_role("alert")).to_have_text("Ya has disparado a 2B. Elige otra casilla.")
    assert page.evaluate("notes") == 0

    press(page, "Sonido")
    sample = page.evaluate("notes")
    page.get_by_label("Escribe una casilla").fill("10-j")
    press_key(page, "Enter")
    expect(page.locator("#tally")).to_have_text("2 tiradas")
    assert page.evaluate("notes") > sample

    for answer, status in [("Cancelar", "playing"), ("Me rindo", "finished")]:
        page.get_by_label("Escribe una casilla").press_sequentially("r\n")
        press(page, answer)
        expect(page.locator("#battle")).to_have_attribute("data-status", status)


def test_a_file_is_played_after_its_notice_and_marked_in_the_statistics(own_server, device):
    def upload(content):
        with page.expect_file_chooser() as chooser:
            press(page, "Usar un archivo de flota")
        chooser.value.set_files({"name": "flota.xls", "mimeType": "text/plain", "buffer": content})

    page = device(f"{own_server.room_address}/flota/estadisticas", PHONE, HURRY)
    expect(page.get_by_text("Todavía no hay ninguna partida terminada.")).to_be_visible()
    page.goto(f"{own_server.room_address}/flota")
    upload(b"1BH3\n2DV2\n")
    expect(page.get_by_role("dialog")).to_contain_text("no pueden tocarse")
    press(page, "Entendido")
    upload(two_boards())
    expect(page.get_by_role("dialog")).to_contain_text("He leído el primer tablero.")
    press(page, "Cancelar")
    upload(fleet_workbook(Fleet.parse(FIVE_SINGLES)))
    expect(page.get_by_role("dialog")).to_contain_text("longitud 1: tiene 5 en lugar de 4.")
    press(page, "Jugar así")

    shoot(page, 2, "9A", "3B", "10J")
    water = page.locator("#sides [data-mark=water]").evaluate_all(
        "all => all.map((c) => c.dataset.cell)"
    )
    assert water == ["2A", "2C", "4A", "4C", "8A", "8B", "9B", "10A", "10B"]
    expect(
        page.get_by_role("img", name="A flote: 5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1")
    ).to_be_visible()
    check_screen(page, "flota-solo")
    press(page, "Ver la flota")
    press(page, "Descubrir")
    expect(page.locator("#sides .fleet .ship")).to_have_count(13)
    press(page, "Rendirse")
    press(page, "Me rindo")
    with page.expect_download() as saved:
        press(page, "Descargar Salida.xls")
    assert read_fleet(saved.value.path().read_bytes()) == Fleet.parse(FIVE_SINGLES)
    check_screen(page, "flota-solo-end")
    expect(page.locator("#rematch-note")).to_contain_text("La próxima será al azar.")
    press(page, "Otra partida, con flota al azar")
    expect(page.locator("#tally")).to_have_text("0 tiradas")
    expect(page.locator("#sides [data-owner='2'] [data-mark='']")).to_have_count(100)

    seat = own_server.open("flota", LONG_NAMES[0], fleet=LUIS)
    seat.move("hint")
    for name in water_cells(LUIS)[:20] + ship_cells(LUIS):
        seat.move("shoot", cell=name)
    page.goto(f"{own_server.room_address}/flota/estadisticas")
    expect(page.locator("[data-total]")).to_have_text(["2", "2", "0", "0", "0"])
    expect(page.locator("#latest .tag")).to_have_text(
        ["con pistas", "flota a la vista", "flota no reglamentaria"]
    )
    expect(page.locator("#chart b")).to_have_text(["3", "49"])
    expect(page.locator("#chart .sign")).to_have_count(3)
    expect(page.locator("#players tr").filter(has_text="Ana").locator("td")).to_have_text(
        ["49", "29", "20", "59,2 %", "40,8 %"]
    )
    assert cut_off(page, "#history") == []
    check_screen(page, "flota-statistics")


def test_a_link_with_a_token_gives_the_seat_back(server, device):
    seat = server.open("flota", "Ana", mode="solo")
    page = device(f"{server.room_address}/{seat.code}#token={seat.token}", PHONE, HURRY)
    expect(page.locator("#turn")).to_have_text("¿Adónde disparas?")
    assert page.url == f"{server.room_address}/{seat.code}"
    shoot(page, 2, "7C")
    assert [shot["cell"] for shot in seat.get()["shots"]] == ["7C"]
