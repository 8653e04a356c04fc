"""CARTON on the host's screens alone: the four phases, paper and people."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from sobremesa.games.carton.variant import CARTON
from tests.games.carton.web.screens import (
    button,
    draw_until,
    expect_count,
    go_to,
    host_page,
    join_phone,
    more_options,
    open_host,
    press,
    tap_twice,
)
from tests.support.screens import LAPTOP, PHONE, check_screen, double_tap, press_key, resize
from tests.support.server import wait_until

USED_BY_MOUSE = ("Repetir", "Probar", "Voz en esta pantalla")
UNCUT = """(winners) => winners.every((winner) => {
  const [name, room] = [winner.firstChild, winner.parentNode.getBoundingClientRect()];
  const box = winner.getBoundingClientRect();
  const whole = name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight;
  return whole && box.top >= room.top && box.bottom <= room.bottom;
})"""


def test_twenty_players_in_hexadecimal_reach_their_winners_and_restart(server, device):
    page, host = open_host(server, device)
    expect(page.get_by_label("¿Cuántos juegan?")).to_have_value("")
    page.get_by_label("¿Cuántos juegan?").fill("20")
    page.keyboard.press("Tab")
    expect(page.locator("#shares")).to_contain_text("5 cartones por jugador.")
    page.get_by_label("Hexadecimal").check()
    expect(page.locator("#sample figcaption")).to_contain_text("hexadecimal")
    page.get_by_label("Ver el cartón").fill("42")
    cards = host.get()["cards"]
    numbers = [f"{number:X}" for row in cards[41]["rows"] for number in row]
    expect(page.locator("#sample td")).to_have_text(numbers)
    expect(page.locator("#forecast")).to_contain_text(re.compile(r"Cartón lleno85,[34]8,52[23],\d"))
    check_screen(page, "carton-configuration")

    tap_twice(page, "Empezar la ronda", then=button(page, "Sacar bola"))
    tap_twice(page, "Sacar bola", then=page.get_by_text("Bola 1 de 95"))
    assert len(host.get()["balls"]) == 1
    page.keyboard.press("Space")
    expect_count([page], 2)
    first, second = host.get()["balls"]
    expect(page.locator("#current .ball")).to_have_accessible_name(CARTON.call(second, 16))
    check_screen(page, "carton-game")
    go_to(page, "Muro")
    for ball in (second, first):
        holders = [str(card["id"]) for card in cards if any(ball in row for row in card["rows"])]
        entry = page.locator("#log button", has=page.get_by_text(CARTON.call(ball, 16), exact=True))
        expect(entry).to_contain_text(" ".join(holders))
        entry.click()
        expect(page.locator("#wall .lit b")).to_have_text(holders)
    check_screen(page, "carton-wall")

    go_to(page, "Juego")
    more_options(page)
    tap_twice(page, "Sortear hasta el final", then=page.get_by_role("dialog"))
    tap_twice(page, "Cancelar", then=page.locator("body:not(:has(dialog))"))
    assert (len(host.get()["balls"]), host.get()["timer"]) == (2, "off")
    press(page, "Sortear hasta el final")
    press(page, "Sortear")
    expect(page.locator("#prize")).to_have_text("Ronda 1 terminada")
    view, record = host.get(), host.get("/record")
    names = [f"Jugador {win['player']}" for win in reversed(view["winners"])]
    expect(page.locator("#winners h3")).to_have_text(names)
    expect(page.locator("#winners .card .marked")).to_have_count(36 * len(names))
    expect(page.locator("#board .drawn")).to_have_count(len(view["balls"]))
    check_screen(page, "carton-winners")

    again = page.get_by_role("link", name="Otra ronda")
    double_tap(again, then=expect(page.locator("#again")).to_be_visible)
    expect(page.get_by_label("Octal")).to_be_disabled()
    tap_twice(page, "Cartones nuevos", then=page.get_by_role("dialog"))
    tap_twice(page, "Cambiar los cartones", then=page.locator("#starter"))
    expect(page.locator("#summary")).to_contain_text("Ronda 2")
    press(page, "Empezar la ronda")
    expect(page.get_by_role("button", name="Sacar bola")).to_be_enabled()
    expect(page.locator("#board .drawn, #log li, #wall .lit, #winners .card")).to_have_count(0)
    assert host.get()["cards"] != cards
    assert host.get("/record?round=1") == record

    go_to(page, "Configuración")
    press(page, "Nuevo reparto")
    expect(page.get_by_role("dialog")).to_contain_text("¿Abandonar la ronda?")
    press(page, "Cancelar")
    assert host.get()["status"] == "playing"


def test_an_uneven_deal_says_who_gets_one_more_and_offers_equal_shares(server, device):
    page, host = open_host(server, device)
    page.get_by_label("¿Cuántos juegan?").fill("7")
    page.keyboard.press("Tab")
    expect(page.locator("#shares")).to_contain_text("14 cartones por jugador. Por sorteo")
    lucky = ", ".join(map(str, host.get()["one_more"]))
    expect(page.locator("#shares")).to_contain_text(f"reciben uno más los jugadores {lucky}.")
    page.get_by_label("A partes iguales").check()
    expect(page.locator("#shares")).to_contain_text("Quedan 2 en reserva")


def test_paper_is_printed_as_asked_and_guarded_afterwards(server, device):
    page, host = open_host(server, device)
    go_to(page, "Sala")
    page.get_by_label("Sus nombres").fill("Íñigo Muñoz\n\nAna\nAna\n<b>=1+1</b>\n")
    page.get_by_label("Repartir solo entre esta lista").check()
    press(page, "Guardar los nombres")
    press(page, "Guardar")
    expect(page.locator("#roster li")).to_have_count(4)
    expect(page.locator("#roster li").last).to_contain_text("<b>=1+1</b>En papel · 25 cartones")

    go_to(page, "Configuración")
    press(page, "Imprimir…")
    page.get_by_label("Los de un jugador").check()
    page.get_by_label("Poner el jugador").check()
    check_screen(page, "carton-print")
    with page.expect_download() as saved:
        press(page, "Descargar el PDF")
    text = "".join(sheet.extract_text() for sheet in PdfReader(saved.value.path()).pages)
    own = [str(card["id"]) for card in host.get()["cards"] if card["player"] == 1]
    assert re.findall(r"Cartón (\d+)", text) == own
    assert text.count("Íñigo Muñoz") == 25

    page.get_by_label("Octal").click()
    expect(page.get_by_role("dialog")).to_contain_text("Hay cartones impresos en otra base")
    press(page, "Cancelar")
    expect(page.get_by_label("Decimal", exact=True)).to_be_checked()
    page.get_by_label("Octal").click()
    press(page, "Cambiar igualmente")
    expect(page.locator("#sample figcaption")).to_contain_text("octal")

    page.goto(server.room_address)
    page.get_by_role("link", name=host.code).click()
    expect(page.get_by_label("Octal")).to_be_checked()


def test_the_host_looks_after_the_room_from_a_phone(server, device):
    host = server.open("carton", deal="arrival")
    page = host_page(host, device, size=PHONE)
    go_to(page, "Sala")
    phone = join_phone(host, device, "Lucía")
    page.get_by_label("Cartones entregados").fill("1-3, 100")
    press(page, "Anotar")
    expect(phone.locator("#cards figcaption b")).to_have_text(["Cartón 99"])
    lucia = page.get_by_role("button", name="Lucía")
    expect(lucia).to_contain_text("Conectado · 1 cartón")
    check_screen(page, "carton-room")

    lucia.click()
    page.get_by_label("Nombre", exact=True).fill("Lucía P.")
    press_key(page, "Enter")
    expect(phone.locator("#who")).to_contain_text("Lucía P.")
    lucia.click()
    press(page, "Marcar ausente")
    expect(phone.locator("#note")).to_contain_text("Figuras como ausente")

    lucia.click()
    tap_twice(page, "Pasar a otro móvil", then=page.get_by_text("¿Pasar a Lucía P. a otro móvil?"))
    expect(page.locator("dialog img")).to_have_count(0)
    press(page, "Pasar a otro móvil")
    other = device(page.locator("dialog img").get_attribute("data-url"), PHONE)
    expect(other.locator("#cards figcaption b")).to_have_text(["Cartón 99"])
    expect(phone.locator("#why")).to_have_text("Este dispositivo ya no tiene plaza en la mesa.")
    press(page, "Listo")

    page.get_by_label("Cerrar la sala").click()
    wait_until(lambda: host.get()["locked"])
    press(phone, "Entrar")
    expect(phone.get_by_role("alert")).to_contain_text("La sala está cerrada")
    lucia.click()
    press(page, "Quitar")
    press(page, "Quitar")
    expect(other.get_by_label("Tu nombre")).to_be_visible()


def test_tab_follows_the_panels_in_one_column_and_in_three(server, device):
    page, _host = open_host(server, device)
    steps = page.locator("#configuracion h2:visible")
    page.get_by_label("Ver el cartón").focus()
    for (width, height), first, side in [(PHONE, "La base", "y"), (LAPTOP, "Los cartones", "x")]:
        resize(page, width, height)
        expect(steps.first).to_contain_text(first)
        places = [step.bounding_box()[side] for step in steps.all()]
        assert places == sorted(places)
        expect(page.get_by_label("Ver el cartón")).to_be_focused()


def test_the_space_bar_draws_whatever_was_clicked_last_but_presses_what_was_tabbed_to(
    server, device
):
    host = server.open("carton")
    host.move("start")
    page = host_page(host, device)

    def check_a_card():
        page.locator("#check-number").fill("7")
        press_key(page, "Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator("dialog")).to_have_count(0)

    press(page, "Sacar bola")
    expect_count([page], 1)
    more_options(page)
    clicks = [page.get_by_text(text, exact=True).click for text in USED_BY_MOUSE]
    for count, use in enumerate([*clicks, check_a_card], 2):
        use()
        press_key(page, "Space")
        expect_count([page], count)
    page.get_by_role("button", name="Repetir").focus()
    press_key(page, "Space")
    wait_until(lambda: host.get()["repeats"] == 2)
    assert len(host.get()["balls"]) == count


def test_winners_names_are_whole_on_the_projector(server, device):
    names = [
        "María del Carmen García",
        "María de los Ángeles Fernández-Villaverde y García de Haro",
    ]
    for index, name in enumerate(names):
        host = server.open("carton", deal="arrival", prizes=["line", "full"][index:])
        host.join(name)
        host.move("start")
        draw_until(host, lambda view: view["status"] == "finished")
        page = device(f"{server.room_address}/{host.code}/proyector")
        expect(page.locator("#spotlight h3").first).to_have_text(name)
        assert page.locator("#spotlight .winner").evaluate_all(UNCUT)
        check_screen(page, f"carton-long-name-{index}")


def test_with_no_cards_in_play_the_forecast_says_when_it_will_come(server, device):
    host = server.open("carton", deal="arrival")
    page = host_page(host, device)
    expect(page.get_by_text("Cuando haya cartones en juego")).to_be_visible()
    host.move("hand_out", cards="1-60")
    expect(page.get_by_text("Medias con 60 cartones")).to_be_visible()
    expect(page.get_by_text("Cuando haya cartones en juego")).to_be_hidden()
