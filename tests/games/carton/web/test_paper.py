"""What the host pastes, types and prints, and the questions that come first."""

import pytest
from playwright.sync_api import expect

from tests.games.carton.web.screens import draw_until, go_to, host_page, join_phone, press
from tests.support.screens import PHONE, check_screen
from tests.support.server import wait_until


def test_a_list_is_shown_before_it_is_saved_and_printed(server, device):
    host = server.open("carton")
    page = host_page(host, device, size=PHONE)
    dialog = page.get_by_role("dialog")
    go_to(page, "Sala")
    page.get_by_label("Sus nombres").fill("Nº\tNombre\n1\tŁukasz\n-\n3\t李明")
    press(page, "Guardar los nombres")
    expect(dialog.locator("li")).to_have_text(["Łukasz", "Sin nombre", "李明"])
    expect(dialog).to_contain_text("He dejado fuera la columna «Nº».")
    assert host.get()["names"] == {}
    check_screen(page, "carton-names")
    press(page, "Guardar")
    expect(page.get_by_label("Sus nombres")).to_have_value("Łukasz\n-\n李明")
    assert host.get()["names"] == {"1": "Łukasz", "3": "李明"}

    go_to(page, "Configuración")
    press(page, "Imprimir…")
    page.get_by_label("Poner el jugador").check()
    press(page, "Descargar el PDF")
    expect(dialog.locator("li")).to_have_text(["«李明» saldrá como «??»"])
    assert host.get()["printed"] == ""
    with page.expect_download():
        press(page, "Imprimir así")


def test_cards_under_the_wrong_deal_and_a_card_that_would_win_backwards(server, device):
    host = server.open("carton", prizes=["line"])
    page = host_page(host, device, size=PHONE)
    dialog, numbers = page.get_by_role("dialog"), page.locator("#paper-numbers")
    go_to(page, "Sala")
    numbers.fill("del 1 al 40")
    press(page, "Anotar")
    expect(dialog).to_contain_text("¿Son números de cartón?")
    press(page, "Cambiar el reparto y anotarlos")
    expect(page.get_by_label("Cartones entregados")).to_have_value("1-40")
    assert host.get()["in_play"] == list(range(1, 41))

    host.move("hand_out", cards="")
    host.move("start")
    draw_until(host, lambda view: view["cards"][6]["lacks"] == 0)
    expect(page.locator("#juego")).to_be_visible()
    go_to(page, "Sala")
    numbers.fill("7")
    press(page, "Anotar")
    expect(dialog).to_contain_text("Línea: ganaría el cartón 7")
    assert host.get()["winners"] == []
    press(page, "Anotar y dar el premio")
    wait_until(lambda: [win["card"] for win in host.get()["winners"]] == [7])


@pytest.mark.parametrize("options", [{}, {"lesson": {}, "deal": "all"}], ids=["bingo", "lesson"])
def test_an_absent_number_given_paper_is_tried_without_being_made(server, options):
    host = server.open("carton", **options | {"players": 1, "prizes": ["line"]})
    host.move("absent", players=[1])
    host.move("start")
    move = {"type": "paper", "players": "1"}
    assert host.request("POST", "/late-wins", json=move).json() == []
    before = draw_until(host, lambda view: any(card["lacks"] == 0 for card in view["cards"]))
    (win,) = host.request("POST", "/late-wins", json=move).json()
    assert host.get()["seq"] == before["seq"]
    assert [each["card"] for each in host.move("paper", players="1")["winners"]] == win["cards"]


def test_only_the_names_that_a_pdf_would_have_are_warned_of(server):
    host = server.open("carton", deal="arrival", prizes=["line"])
    host.move("hand_out", cards="1")
    host.move("names", names=["李明", "한"])

    def spoilt(**proof):
        return host.request("POST", "/unprintable", json=proof).json()

    assert spoilt() == spoilt(with_players=True, cards="2-9") == {}
    host.move("start")
    draw_until(host, lambda view: view["status"] == "finished")
    assert spoilt(with_players=True) == spoilt(round=1) == {"李明": "??"}


def test_an_answer_with_a_prefix_and_a_space_counts_without_being_sent(server, device):
    host = server.open("carton", base=10, lesson={"card_base": 2})
    phone, teacher = join_phone(host, device, "Ana"), host_page(host, device)
    host.move("start")
    bits = format(host.move("draw", nth=1)["balls"][0], "07b")
    expect(phone.locator("#keypad [data-repeat]")).to_have_text(["0", "1", "⌫"])
    expect(phone.locator("#keypad")).to_be_visible()
    phone.keyboard.type(f"0b{bits[:3]} {bits[3:]}")
    expect(phone.locator("#slate")).to_have_text(f"0b{bits}")
    wait_until(lambda: server.events(host.code, "answered")[-1:] and last_answer(host) == int(bits))
    expect(phone.locator("#keypad")).to_be_visible()
    host.move("reveal")
    expect(phone.locator("#verdict")).to_have_text("¡Correcto!")

    host.move("restart")
    with teacher.expect_download() as saved:
        teacher.get_by_role("button", name="Soluciones de la ronda 1").click()
    assert saved.value.suggested_filename == "soluciones-ronda-1-10-a-2.pdf"


def last_answer(host):
    return int(host.server.events(host.code, "answered")[-1]["text"])
