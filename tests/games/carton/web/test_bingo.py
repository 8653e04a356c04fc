"""Whole evenings of ordinary bingo, from the front page, each through a restart of the server."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.games.carton.web.screens import (
    button,
    draw_until,
    expect_count,
    go_to,
    host_page,
    join_phone,
    more_options,
    press,
    tap_twice,
)
from tests.support.screens import PHONE, PROJECTOR, check_screen
from tests.support.server import Seat, wait_until


def answer(page, server, *answers):
    """Answer the three questions, and return the host's seat."""
    page.get_by_role("link", name=re.compile("^Bingo")).click()
    for label in answers:
        page.get_by_label(label).click()
    press(page, "Empezar")
    expect(page.locator("#desk")).to_be_visible()
    seat = page.evaluate("JSON.parse(localStorage['sobremesa.seats'])[0]")
    return Seat(server, seat["code"], seat["token"])


def downloaded(page, name):
    with page.expect_download() as saved:
        press(page, name)
    return PdfReader(saved.value.path()).pages


def a_week_passes(server):
    with closing(sqlite3.connect(server.folder / "sobremesa.db")) as database, database:
        database.execute("UPDATE tables SET moved_at = moved_at - 7 * 86400")


def test_a_family_is_calling_balls_in_three_presses(server, device):
    page = device(server.room_address)
    page.get_by_role("link", name=re.compile("^Bingo")).click()
    expect(button(page, "Empezar")).to_be_visible()
    check_screen(page, "bingo-questions")
    tap_twice(page, "Empezar", then=button(page, "Sacar la primera bola"))
    tap_twice(page, "Sacar la primera bola", then=page.get_by_text("Bola 1 de 90"))
    press(page, "Deprisa")
    expect(button(page, "Deprisa")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#juego .primary:visible")).to_have_text(["Pausar"])
    press(page, "Pausar")
    expect(button(page, "Sacar bola")).to_be_visible()
    check_screen(page, "bingo-desk")
    assert page.evaluate("JSON.parse(localStorage['sobremesa.seats']).length") == 1


def test_90_balls_from_a_real_drum_on_bought_cards_and_again_next_week(own_server, device):
    page = device(own_server.address)
    host = answer(page, own_server, "Nuestro bombo")
    television = device(f"{own_server.room_address}/{host.code}/proyector", PROJECTOR)
    dialog = page.get_by_role("dialog")

    go_to(page, "Velada")
    page.get_by_label("Título, para la tele").fill("Peña El Ancla")
    press(page, "Cambiar: Cada ronda")
    dialog.get_by_label("Línea: Qué se gana").fill("un jamón")
    press(page, "Guardar")
    expect(page.locator("#rounds")).to_contain_text("Línea: un jamón")
    press(page, "Añadir una ronda")
    dialog.get_by_label("Línea", exact=True).uncheck()
    press(page, "Guardar")
    expect(page.locator("#rounds li")).to_have_count(2)
    check_screen(page, "bingo-evening")
    press(page, "Empezar la ronda")
    expect(television.locator("#stake")).to_have_text("Línea un jamón")

    # Balls typed as fast as they come; one repeated, two that are none, and one mistyped.
    page.locator("#board button").first.wait_for()
    page.keyboard.type("7\n23\n45\n23\n")
    expect(page.locator("#toasts")).to_have_text(
        "23: Esa bola ya ha salido: fue la 2.ª de la ronda."
    )
    page.keyboard.type("91\n")
    expect(page.locator("#toasts")).to_contain_text("Esa bola no existe: van del 1 al 90.")
    page.keyboard.type("3O\n")
    expect(page.locator("#toasts")).to_have_text("«3O» no es una bola.")
    page.keyboard.type("76\n")
    expect(television.locator("#current")).to_have_text("76")
    tap_twice(page, "Retirar el 76", then=button(page, "Retirar el 45"))
    expect(television.locator("#board .drawn")).to_have_text(["7", "23", "45"])
    expect(television.locator("#toasts")).to_have_text("Corrección: no ha salido el 76.")

    # The host's phone, beside the drum. Balls tapped while the server is down are not lost.
    phone = host_page(host, device, size=PHONE, has_touch=True)
    phone.locator("#board [data-ball='67']").tap()
    expect_count([page, television, phone][::2], 4, 90)
    check_screen(phone, "bingo-desk-drum")
    own_server.kill()
    for ball in (88, 12):
        phone.locator(f"#board [data-ball='{ball}']").tap()
    own_server.start()
    expect(television.locator("#current")).to_have_text("12")
    assert host.get()["balls"] == [7, 23, 45, 67, 88, 12]

    # A false shout, then a true one.
    expect_count([page], 6, 90)
    press(page, "Comprobar un cartón comprado")
    page.keyboard.type("7 23, 45 76 88")
    expect(television.locator("#board .checked")).to_have_count(5)
    expect(television.locator("#board .missing")).to_have_text(["76"])
    expect(television.locator("#reading p")).to_have_text("No ha salido el 76.")
    expect(dialog.get_by_role("status")).to_contain_text("76")
    check_screen(television, "bingo-television-bought")
    check_screen(page, "bingo-bought")
    press(page, "Seguir")
    expect(television.locator("#board .checked")).to_have_count(0)
    assert host.get()["winners"] == []
    press(page, "Comprobar un cartón comprado")
    page.keyboard.type("7\n23\n45\n67\n88\n")
    dialog.get_by_label("Nombre").fill("Doña Rosa\nPaco")
    tap_twice(page, "Dar el premio", then=page.locator("#news .given"))
    expect(television.locator("#spotlight")).to_contain_text("Doña Rosa")
    assert [win["prize"] for win in host.get()["winners"]] == ["line", "line"]

    host.move("call", ball=1, nth=7)
    expect_count([page], 7, 90)
    press(page, "Comprobar un cartón comprado")
    press(page, "Dar el premio")
    page.locator("#winners .podium").first.get_by_role("button", name="Poner nombre").click()
    dialog.get_by_label("Nombre").fill("Amparo")
    press(page, "Guardar")
    expect(page.locator("#news")).to_have_text("Bingo: Amparo.")
    check_screen(page, "bingo-desk-winners")
    assert host.get("/record")["incidents"][0]["event"] == {"type": "uncalled", "ball": 76}

    tap_twice(page, "Siguiente ronda", then=button(page, "Empezar la ronda"))
    television.reload()
    expect(television.locator("#interval h2")).to_have_text(["Han ganado", "Ronda 2 de 2"])
    expect(television.locator(".honours b")).to_have_text(["Doña Rosa, Paco", "Amparo"])
    expect(television.locator("#invitation")).to_be_hidden()
    check_screen(television, "bingo-television-pause")
    host.move("start")
    host.move("award", names=["Luisa"])
    press(page, "Terminar la velada")
    (sheet,) = downloaded(page, "Imprimir el resumen")
    summary = " ".join(sheet.extract_text().split())
    assert re.search("Peña El Ancla.*un jamón.*Doña Rosa.*Paco.*Amparo.*Luisa", summary)

    a_week_passes(own_server)
    page = device(f"{own_server.address}/bingo")  # A browser that has forgotten everything.
    expect(page.locator("#last-terms")).to_have_text(
        "Peña El Ancla · 90 bolas · Nuestro bombo · Comprados · 2 rondas"
    )
    expect(page.locator(".primary:visible")).to_have_text(["Repetir la velada"])
    check_screen(page, "bingo-again")
    press(page, "Repetir la velada")
    expect(page.locator("#prize")).to_have_text("Se juega: Línea: un jamón → Bingo")
    assert page.url.endswith(f"/{host.code}/anfitrion#juego")


def test_75_balls_on_printed_cards_and_phones_for_a_drawn_figure(own_server, device):
    page = device(own_server.room_address)
    host = answer(page, own_server, "75 bolas", "Comprados", "Impresos aquí", "En el móvil")
    television = device(f"{own_server.room_address}/{host.code}/proyector", PROJECTOR)
    dialog = page.get_by_role("dialog")
    phones = [join_phone(host, device, name) for name in ("Ana", "Beto")]
    press(page, "Imprimir…")
    dialog.get_by_label("Números de cartón").fill("1 a 12")
    dialog.get_by_label("Título").fill("Fiestas de San Roque")
    dialog.get_by_label("6", exact=True).check()
    sheets = downloaded(page, "Descargar el PDF")
    assert [sheet.extract_text().count("Fiestas de San Roque") for sheet in sheets] == [6, 6]
    check_screen(page, "bingo-room")

    go_to(page, "Velada")
    press(page, "Cambiar: Cada ronda")
    dialog.get_by_label("Línea", exact=True).uncheck()
    dialog.get_by_label("Figura", exact=True).check()
    press(page, "Guardar")
    expect(dialog.get_by_role("alert")).to_contain_text("al menos una casilla")
    dialog.get_by_label("Nombre de la figura").fill("La uve")
    for row, column in ((1, 1), (2, 2), (2, 4), (1, 5)):
        dialog.get_by_label(f"Fila {row}, columna {column}").check()
    check_screen(page, "bingo-figure")
    press(page, "Guardar")
    more_options(page)
    expect(page.locator("#forecast th")).to_have_text(["La uve", "Bingo"])
    press(page, "Empezar la ronda")
    expect(dialog.get_by_label("Cartones entregados")).to_have_value("1-12")
    dialog.get_by_label("Cartones entregados").fill("1-721")
    press(page, "Empezar")
    expect(page.locator("#toasts")).to_contain_text("van de 1 a 720")
    press(page, "Empezar la ronda")
    press(page, "Empezar")
    expect(television.locator("#stake")).to_have_text("La uve")
    expect(television.locator("#latecomers img")).to_be_visible()

    # A false claim is answered on that phone and on the desk.
    press(page, "Sacar bola")
    expect_count([page, phones[1]], 1, 75)
    expect(television.locator("#latecomers")).to_be_hidden()
    slip = (
        phones[1]
        .locator(f"td:first-child button:not([data-ball='{host.get()['balls'][0]}'])")
        .first
    )
    slip.tap()
    press(phones[1], "¡La uve!")
    expect(phones[1].locator("#toasts")).to_have_text(
        re.compile(rf"No tienes La uve\. Has marcado el B\W+{slip.inner_text()}, que no ha salido")
    )
    expect(phones[1].locator("#cards .wrong")).to_have_count(1)
    check_screen(phones[1], "bingo-phone")
    expect(page.locator("#news")).to_have_text("Ha cantado sin premio: Beto")
    expect(television.locator("main")).not_to_contain_text("Beto")

    # Ana's card is complete; the desk knows, through a restart, and the room does not.
    own = next(card["id"] for card in host.get()["cards"] if card["player"] == 1)
    view = draw_until(host, lambda view: own in view["complete"])
    own_server.kill()
    own_server.start()
    page.reload()
    expect(page.locator("#news")).to_contain_text("La uve sin cantar")
    expect(television.locator("#board .drawn")).to_have_count(len(view["balls"]))
    expect(television.locator("#spotlight")).to_be_hidden()
    check_screen(page, "bingo-desk-unshouted")
    expect_count(phones, len(view["balls"]), 75)
    expect(phones[0].locator("#cards figcaption span")).to_have_text("")
    expect(phones[0].locator("#won")).to_be_hidden()
    tap_twice(phones[0], "¡La uve!", then=phones[0].locator("#won"))
    expect(button(phones[1], "¡Yo también tengo La uve!")).to_be_visible()
    expect(television.locator("#next")).to_contain_text("Seguimos para Bingo")
    check_screen(television, "bingo-television-win")
    expect(television.locator("#spotlight")).to_contain_text("Ana")

    # The bingo is on paper, and is checked by its number.
    view = draw_until(host, lambda view: min(view["complete"], default=13) <= 12)
    card = min(view["complete"])
    page.get_by_label("Cartón n.º").fill(str(card))
    press(page, "Comprobar")
    expect(television.locator("#spotlight .card")).to_contain_text(f"Cartón {card}")
    dialog.get_by_label("Nombre").fill("Don Julián")
    press(page, "Dar el premio")
    expect(page.locator("#news .given")).to_contain_text(f"Bingo: cartón {card}, de Don Julián.")
    wait_until(lambda: host.get()["status"] == "finished")

    # Next time the paper still serves, in other hands.
    page.goto(f"{own_server.room_address}/bingo")
    press(page, "Repetir la velada")
    expect(page.locator("#sala")).to_be_visible()
    again = host.get()
    assert (again["set_code"], again["paper_cards"]) == (view["set_code"], "1-12")
    assert sorted(again["names"].values()) == ["Ana", "Beto"]
    assert "Don Julián" in host.get("/record?round=1")["names"].values()


def test_carton_takes_a_real_drums_balls_in_its_base(server, device):
    host = server.open("carton", base=16, drum="real")
    host.move("start")
    page = host_page(host, device)
    page.get_by_label("Bola que ha salido").focus()
    page.keyboard.type("1f\nc\nC · A\n0B\nT 1E\n")
    expect(page.locator("#toasts")).to_have_text("«T 1E» no es una bola.")
    wait_until(lambda: host.get()["balls"] == [31, 12, 10, 11])


def test_the_front_page_leads_to_a_lesson_and_back_to_the_same_one(server, device):
    page = device(server.room_address)
    visited = []
    for name in ("Clase de bases", "CARTON numérico", "Clase de bases"):
        page.goto(server.room_address)
        page.locator(".games").get_by_role("link", name=name).click()
        expect(page.locator("#summary")).to_contain_text("Clase" if "Clase" in name else "Ronda 1")
        visited.append(page.url)
    assert visited[0] == visited[2] != visited[1]
