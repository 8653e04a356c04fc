"""A lesson in number bases, with a teacher, a projector and pupils who make known mistakes."""

import csv
import io
import re
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from sobremesa.bases import spell
from sobremesa.bases.words import SPOKEN_DIGITS
from tests.games.carton.web.listening import EARS, heard
from tests.games.carton.web.screens import (
    go_to,
    host_page,
    join_phone,
    open_host,
    press,
    tap_twice,
)
from tests.support.screens import PROJECTOR, check_screen
from tests.support.server import Seat, wait_until

# Everything that a page shows, labels or announces, but for the ball itself and the count.
SHOWN = """() => {
  const page = document.body.cloneNode(true);
  for (const part of page.querySelectorAll("[hidden], img, input, #current, #count")) part.remove();
  return page.innerHTML;
}"""


def start_with(host, suits):
    """Chance is the system's, so abandon rounds until one's order of balls suits the test."""
    for _attempt in range(300):
        order = host.server.events(host.code, "started")[-1]["order"]
        if suits(order):
            return order
        host.move("restart")
        host.move("start")
    raise AssertionError("no order suited")


def telling(ball):
    """Say whether copying a hexadecimal ball, and reversing its answer, are different mistakes."""
    backwards = str(ball)[::-1]
    return ball > 16 and ball % 10 and len({str(ball), backwards, spell(ball, 16)}) == 3


def answer(phone, text):
    for digit in text:
        phone.locator("#keypad").get_by_role("button", name=digit, exact=True).tap()
    press(phone, "Enviar")
    expect(phone.locator("#sent-note")).to_contain_text("Enviada")


def saved(page, button):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path())


def test_the_report_shows_exactly_the_mistakes_that_three_pupils_made(server, device):
    page, host = open_host(server, device, script=EARS)
    projector = device(f"{server.room_address}/{host.code}/proyector", PROJECTOR)
    ana = join_phone(host, device, "Ana")  # She and the projector follow the change to a lesson.
    page.get_by_label("Clase", exact=True).click()
    expect(page.locator("#summary")).to_contain_text("De hexadecimal a decimal · 1 cartón")
    expect(projector.locator("#arrivals")).to_contain_text("De hexadecimal a decimal")
    beto, cris = (join_phone(host, device, name) for name in ("Beto", "=Cris <b>"))
    check_screen(page, "lesson-configuration")
    press(page, "Empezar la ronda")
    expect(page.locator("#draw")).to_be_enabled()
    own = {ball for row in host.get()["cards"][99]["rows"] for ball in row}  # Ana's card.
    first, second, third = start_with(
        host, lambda o: o[0] in own and o[0] % 16 < 10 and telling(o[0]) and telling(o[1])
    )[:3]
    screens, (fingerprint,) = [page, projector, ana, beto, cris], host.get()["fingerprints"]
    for screen in (page, ana, beto, cris):
        expect(screen.locator("#fingerprints")).to_contain_text(fingerprint)

    # Ana is right and marks it; Beto reads the ball as decimal; Cris lets it go by.
    tap_twice(page, "Sacar bola", then=page.get_by_text("Mostrar la solución"))
    for screen in screens:
        expect(screen.locator("#current")).to_have_text(spell(first, 16))
        expect(screen.locator("#current [data-column], .result, #solved li")).to_have_count(0)
    for screen in (page, projector):
        assert not re.search(rf"\b{first}\b", screen.evaluate(SHOWN))
    said = []
    while not said:  # Each round that `start_with` turned down announced its prize.
        said = [words for words in heard(page, 1) if words != "Vamos para línea"]
    assert said == [SPOKEN_DIGITS[digit] for digit in spell(first, 16)]
    check_screen(cris, "lesson-phone-keypad")
    answer(ana, str(first))
    ana.locator(f'#cards [data-ball="{first}"]').tap()
    answer(beto, spell(first, 16))
    expect(page.locator("#answered")).to_have_text("Respuestas: 2 de 3")
    expect(ana.locator("#cards .guess")).to_have_count(1)
    expect(ana.locator("#cards figcaption span")).to_have_text("Faltan 6")
    expect(ana.locator("#verdict")).to_be_hidden()
    check_screen(ana, "lesson-phone-sent")
    tap_twice(page, "Mostrar la solución", then=page.get_by_text("Sacar bola"))
    assert len(host.get()["balls"]) == 1
    expect(ana.locator("#verdict")).to_have_text("¡Correcto!")
    expect(ana.locator("#cards .marked:not(.guess)")).to_have_text([str(first)])
    expect(ana.locator("#cards figcaption span")).to_have_text("Faltan 5")
    expect(beto.locator("#verdict")).to_contain_text("como si fuera decimal")
    expect(cris.locator("#verdict")).to_have_text("No respondiste a esta bola.")
    expect(projector.locator(".columns strong")).to_have_text(
        [str(first - first % 16), str(first % 16)]
    )
    expect(projector.locator("#slate")).to_have_text(str(first))
    check_screen(beto, "lesson-phone-wrong")
    check_screen(projector, "lesson-working")
    check_screen(page, "lesson-teacher")

    # Ana reverses the digits; Beto corrects himself; Cris types on a keyboard, and reloads.
    page.keyboard.press("PageDown")
    answer(ana, str(second)[::-1])
    answer(beto, "1")
    press(beto, "Cambiar")
    answer(beto, str(second))
    expect(cris.locator("#keypad")).to_be_visible()
    cris.keyboard.type("9x")
    cris.keyboard.press("Backspace")
    cris.keyboard.type(f"{second}\n")
    expect(page.locator("#answered")).to_have_text("Respuestas: 3 de 3")
    cris.reload()
    expect(cris.locator("#slate")).to_have_text(str(second))
    press(page, "Mostrar la solución")
    expect(ana.locator("#verdict")).to_contain_text("al revés")

    # The bell rings with the third ball open, which only Beto has answered.
    press(page, "Sacar bola")
    answer(beto, str(third))
    press(page, "Terminar la clase")
    press(page, "Terminar")
    expect(page.locator("#report")).to_be_hidden()
    press(page, "Ver el informe (solo para ti)")
    rows = page.locator("#by-pupils tr")
    expect(rows.locator("b")).to_have_text(["Ana", "Beto", "=Cris <b>"])
    expect(rows.locator("td")).to_have_text(list("111" + "210" + "102"))
    mistakes = [
        f"{spell(second, 16)} → «{str(second)[::-1]}» (Cifras al revés)",
        f"{spell(first, 16)} → «{spell(first, 16)}» (Leída como decimal)",
    ]
    expect(rows.locator("small")).to_have_text(mistakes)
    hardest = [f"{spell(ball, 16)} → {ball}" for ball in (first, third, second)]
    expect(page.locator("#by-balls b")).to_have_text(hardest)
    check_screen(page, "lesson-report")
    text = saved(page, "CSV por alumno").read_text("utf-8-sig")
    assert list(csv.reader(io.StringIO(text), delimiter=";"))[1:] == [
        ["1", "Ana", "1", "1", "1", mistakes[0]],
        ["2", "Beto", "2", "1", "0", mistakes[1]],
        ["3", "'=Cris <b>", "1", "0", "2", ""],
    ]
    expect(projector.locator("#prize")).to_contain_text("terminada")
    for screen in (projector, page, cris):
        expect(screen.locator(".honours li")).to_have_text(["1.º Beto"])
    assert not re.search("Ana|Cris", projector.evaluate(SHOWN))
    check_screen(cris, "lesson-phone-summary")
    worksheet = PdfReader(saved(page, "Ficha de repaso")).pages[0].extract_text()
    assert worksheet.count("De hexadecimal a decimal") == 12

    overall = page.locator("#overall").text_content()
    go_to(page, "Sala")
    page.get_by_role("button", name="2 Beto").click()
    press(page, "Quitar")
    press(page, "Quitar")
    expect(page.locator("#roster li")).to_have_count(2)
    expect(rows.locator("b")).to_have_text(["Ana", "Beto", "=Cris <b>"])
    expect(page.locator("#overall")).to_have_text(overall)


def test_a_line_in_binary_is_announced_only_once_its_ball_is_revealed(server, device):
    host = server.open("carton", base=10, lesson={"card_base": 2, "by_hand": False})
    phone = join_phone(host, device, "Marta")
    projector = device(f"{server.room_address}/{host.code}/proyector", PROJECTOR)
    host.move("start")
    order = server.events(host.code, "started")[-1]["order"]
    rows = host.get()["cards"][99]["rows"]
    diagonals = [[row[n] for n, row in enumerate(each)] for each in (rows, rows[::-1])]
    lines = [*rows, *zip(*rows, strict=True), *diagonals]
    winning = min(max(map(order.index, line)) for line in lines) + 1
    for nth in range(1, winning + 1):
        host.move("draw", nth=nth)
    expect(phone.locator("#count")).to_have_text(f"Bola {winning} de 95")
    expect(phone.locator("#keypad button")).to_have_text(["0", "1", "⌫", "Enviar"])
    expect(phone.locator("#cards figcaption span")).to_have_text("Falta 1")
    expect(projector.locator("#count")).to_have_text(f"Bola {winning} de 95")
    expect(projector.locator("#spotlight")).to_be_hidden()
    expect(projector.locator(".hits")).to_have_text("")
    host.move("reveal")
    expect(phone.locator("#won")).to_contain_text("¡Has ganado!")
    expect(projector.locator("#spotlight h3")).to_have_text("Marta")
    expect(projector.locator(".divisions strong")).to_have_text(
        list(spell(order[winning - 1], 2)[::-1])
    )
    check_screen(projector, "lesson-win")


def test_the_teacher_changes_the_terms_prints_a_sheet_and_goes_back_to_bingo(server, device):
    host = server.open("carton", lesson={})
    page = host_page(host, device)
    cards_in = page.get_by_role("group", name="Los cartones van en")
    cards_in.get_by_label("Hexadecimal").check()  # The balls' own base, so the two swap.
    expect(page.locator("#summary")).to_contain_text("De decimal a hexadecimal")
    page.get_by_role("group", name="Las bolas se cantan en").get_by_label("Binario").check()
    page.get_by_label("Solo con marcas acertadas").check()
    page.get_by_label("Dar la letra").check()
    page.get_by_label("Bolas como máximo").fill("12")
    page.get_by_label("Cada alumno marca a mano").uncheck()
    wanted = {"base": 2, "card_base": 16, "by_hand": False, "prize_by": "marks", "letter": True}
    wait_until(lambda: Seat(server, host.code).get()["lesson"] == wanted | {"limit": 12})
    expect(page.locator("#sample figcaption span")).to_have_text("hexadecimal")
    sheet = PdfReader(saved(page, "Hoja de respuestas")).pages[0].extract_text()
    assert "De binario a hexadecimal" in sheet
    page.get_by_label("CARTON", exact=True).click()
    expect(page.locator("#summary")).to_have_text("Ronda 1 · hexadecimal · 100 cartones en juego")
    expect(page.get_by_text("Hoja de respuestas")).to_have_count(0)
