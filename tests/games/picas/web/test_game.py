"""The Juego tab of Picas y Fijas: entering guesses, the endings, the coach and the record."""

import csv
import re
import time

import pytest
from playwright.sync_api import expect

from sobremesa.tables.records import verify
from tests.games.picas.web.player import Player, misses, swapped
from tests.support.screens import PHONE, check_screen, impatiently, press_key, resize
from tests.support.server import Seat, wait_until


@pytest.fixture
def player(server, device):
    return Player(server, device(f"{server.room_address}/picas", PHONE))


def test_the_digit_buttons_and_the_keyboard_do_the_same(player):
    page, secret = player.page, player.start()
    expect(page.locator("#gauges dd")).to_contain_text(["Normal", "10", "0:0"])
    keys = page.get_by_role("group", name="Cifras").get_by_role("button")
    expect(keys).to_have_text(list("0123456789"))
    place = player.button("9").bounding_box()
    player.press(*"012")
    expect(page.get_by_label("Nº ingresado")).to_have_text("012")
    expect(keys).to_have_text(list("3456789"))
    expect(player.button("Jugar")).to_be_hidden()
    player.press("3")
    expect(player.button("Jugar")).to_be_visible()
    assert player.button("9").bounding_box() == place
    player.press("4")
    expect(page.locator("#entry-note")).to_have_text("Solo caben 4 cifras.")
    expect(player.entry).to_have_text("0123")
    player.press("Borrar")
    expect(player.button("3")).to_be_visible()
    expect(player.button("Jugar")).to_be_hidden()

    player.press(*["Borrar"] * 4, *swapped(secret))
    player.expect_in_view(player.button("Jugar"))
    player.press("Jugar")
    player.expect_row(0, 1, swapped(secret), 2, 2)
    expect(keys).to_have_count(10)
    expect(player.button("Jugar")).to_be_hidden()
    expect(page.locator("#tries-left")).to_have_text("9")
    expect(page.get_by_role("log")).to_contain_text("2 fijas y 2 picas. Te quedan 9 intentos.")
    expect(page.locator("#clock")).not_to_have_text("0:00")

    wrong = misses(secret)
    for key in ["Control+5", "Alt+6", "Meta+7", "x", "1", "1", "2", "Backspace", "Enter"]:
        page.keyboard.press(key)
    expect(player.entry).to_have_text("1")
    expect(page.locator("#entry-note")).to_have_text("Faltan 3 cifras.")
    player.press("2")
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(player.entry).to_have_text("1")

    spare = min(set("0123456789") - set(wrong[0]))
    player.press("Borrar", *wrong[0], spare, "Cifra 5: sin marcar")
    press_key(page, "Enter")
    expect(player.rows).to_have_count(2)
    page.keyboard.press("Enter")
    expect(player.entry).to_have_text("")
    expect(player.button("Cifra 5: tachada")).to_be_visible()

    player.send(wrong[0])
    expect(player.dialog).to_contain_text(f"Ya probaste el {wrong[0]} en la jugada 2")
    page.keyboard.press("2")
    expect(player.entry).to_have_text(wrong[0])
    expect(page.locator("#tries-left")).to_have_text("8")
    press_key(page, "Enter")
    page.keyboard.press("1")
    expect(player.rows).to_have_count(3)


def test_quick_play_pasting_and_signing_a_win(player, server):
    page, secret = player.page, player.start()
    wrong = misses(secret)

    def tap(*names):
        for name in names:  # The raw mouse, which does not wait for a shield to lift.
            box = player.button(name).bounding_box()
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    with impatiently(page):
        tap("1", "Borrar", "1", "2", "Borrar", "Borrar", *wrong[0], "Jugar")
        page.keyboard.type(f"{wrong[1]}\n{wrong[2]}\n")
        expect(player.rows.locator(".tried")).to_have_text(wrong[:3])
        player.button("Cifra 5: sin marcar").scroll_into_view_if_needed()
        tap("Cifra 5: sin marcar", "Cifra 5: tachada")
        expect(player.button("Cifra 5: rodeada")).to_be_visible()

    player.paste("1,2,3,4")
    for text, why in [
        ("5-6-5", "El 5 ya está"),
        ("1 2 3 4 5", "Solo caben 4"),
        ("hola", "solo cif"),
    ]:
        player.paste(text)
        expect(page.locator("#entry-note")).to_contain_text(why)
        expect(player.entry).to_have_text("1234")
    player.paste(" – ".join(secret))
    player.press("Jugar")
    player.dialog.get_by_label("Firma con tu nombre").fill("Rúbrica")
    player.double_tap("Aceptar", "¿Y ahora?")
    assert Seat(server, player.code).get()["names"] == {"1": "Rúbrica"}
    player.press("3 Ver el repaso")
    expect(page.locator("#review .skill")).to_be_in_viewport(ratio=1)
    page.go_back()
    player.expect_tab("Juego")
    player.press("VOLVER A INICIO")
    expect(page.get_by_label("¿Cómo te llamas?")).to_have_value("Rúbrica")


def test_the_enter_of_an_interrupted_guess_does_not_dismiss_the_time_out(player):
    page = player.page
    player.choose(seconds=1)
    with impatiently(page):
        player.press("Jugar")
        expect(player.dialog).to_contain_text("Se acabó el tiempo")
        page.keyboard.press("Enter")
    expect(player.dialog).to_contain_text("Se acabó el tiempo")
    page.keyboard.type("34")
    press_key(page, "Enter")
    expect(player.dialog).to_contain_text("Se acabó el tiempo")
    expect(player.button("Aceptar")).to_be_focused()
    press_key(page, "Enter")
    expect(player.dialog).to_contain_text("¿Y ahora?")


def test_a_long_facil_game_scrolls_and_leaving_it_asks_first(player, server):
    player.choose(digits=7, level="Fácil")
    page, secret = player.page, player.start()
    expect(page.locator("#tries-left")).to_have_text("15")
    resize(page, 320, 568)
    for code in [*misses(secret)[:5], swapped(secret)]:
        player.guess(code)
    player.expect_row(5, 6, swapped(secret), secret[2:], swapped(secret)[:2])
    newest = player.rows.last
    expect(newest.locator(".tried [data-mark=pica]")).to_have_text(list(swapped(secret)[:2]))
    expect(newest.locator(".tried [data-mark=fija]")).to_have_text(list(secret[2:]))
    expect(newest.get_by_role("img").last).to_have_accessible_name(
        f"El {secret[1]}, El {secret[0]}"
    )
    expect(page.get_by_role("row", selected=True)).to_contain_text(swapped(secret))
    page.evaluate("scrollTo(0, 0)")
    for index in (3, 4, 5):
        expect(player.rows.nth(index)).to_be_in_viewport(ratio=0.95)
    expect(player.rows.first).not_to_be_in_viewport()
    sheet = page.locator("#history")
    assert sheet.evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    sheet.press("Home")
    expect(player.rows.first).to_be_in_viewport()
    check_screen(page, "picas-easy")

    first = Seat(server, player.code)
    player.press("5", "VOLVER A INICIO")
    page.keyboard.press("2")
    page.keyboard.press("F2")
    player.press("2 Volver al juego")
    expect(player.entry).to_have_text("5")
    assert first.get()["status"] == "playing"

    player.press("NUEVO JUEGO")
    page.keyboard.press("1")
    expect(player.rows).to_have_count(0)
    expect(player.entry).to_have_text("")
    second = Seat(server, player.code)
    player.press("VOLVER A INICIO", "1 Abandonar y salir")
    player.expect_tab("Inicio")
    assert first.code != second.code
    assert first.get()["outcome"] == second.get()["outcome"] == "surrendered"


def test_the_last_try_wins_or_loses_and_a_time_limit_holds_through_a_reload(player, server):
    player.choose(digits=1, level="Difícil")
    page, secret = player.page, player.start()
    for code in [*misses(secret)[:6], secret]:
        player.guess(code)
    expect(player.dialog).to_contain_text(re.compile(f"¡Has ganado!.*{secret}Has hecho 7 jugadas"))
    expect(page.locator("#tries-left")).to_have_text("0")
    player.press("Aceptar")
    page.keyboard.press("1")
    expect(page.locator("#tries-left")).to_have_text("7")

    secret = player.secret()
    for code in misses(secret)[:7]:
        player.guess(code)
    expect(player.dialog).to_contain_text(re.compile(f"acabaron los intentos.*{secret}Has hecho 7"))
    stopped, since = page.locator("#clock").inner_text(), time.time()
    press_key(page, "Enter")
    check_screen(page, "picas-what-next")
    wait_until(lambda: time.time() > since + 1.5)
    assert page.locator("#clock").inner_text() == stopped
    page.keyboard.press("2")
    player.expect_tab("Inicio")

    player.choose(seconds=4)
    player.press("Jugar")
    expect(page.locator("#clock-label")).to_have_text("Tiempo restante")
    page.reload()
    ending = f"Se acabó el tiempo.*{player.secret()}Has hecho 0 jugadas en 0:04"
    expect(player.dialog).to_contain_text(re.compile(ending))
    expect(page.locator("#clock")).to_have_text("0:00")
    assert Seat(server, player.code).get()["outcome"] == "timed_out"


def test_time_while_the_server_was_down_is_not_charged(own_server, device):
    player = Player(own_server, device(f"{own_server.room_address}/picas", PHONE))
    player.choose(seconds=600)
    secret, table = player.start(), Seat(own_server, player.code)
    zero = table.get()["clock_zero"]
    own_server.kill()
    killed, played = time.time(), time.time() - zero
    player.send(swapped(secret))
    wait_until(lambda: time.time() > killed + 3)
    own_server.start()
    player.expect_row(0, 1, swapped(secret), 2, 2)
    excused = table.get()["clock_zero"] - zero
    assert excused >= 3
    minutes, seconds = map(int, player.page.locator("#clock").inner_text().split(":"))
    assert 600 - (time.time() - zero - excused) - 1 <= 60 * minutes + seconds <= 603 - played


def test_hints_the_notepad_the_review_and_the_record(own_server, device):
    player = Player(own_server, device(f"{own_server.room_address}/picas"))
    player.page.get_by_label("¿Cómo te llamas?").fill("=Íñigo <b>")
    page, secret = player.page, player.start()
    player.guess(swapped(secret))
    player.press("Cifra 0: sin marcar", "Cifra 9: sin marcar", "Cifra 9: tachada")
    player.press("Pista: ¿cuántos quedan?", "Ver la pista")
    hint = page.locator("#hint")
    expect(hint).to_have_text("Quedan 6 números posibles.")
    player.double_tap("Pista: ¿qué es seguro?", "Están")
    assert len(own_server.events(player.code, "hinted")) == 2
    expect(hint).to_contain_text("Están {}, {}, {} y {}.".format(*sorted(secret)))
    player.press("Pista: ¿qué juego?")
    take = page.get_by_role("button", name="Poner")
    take.click()
    expect(player.entry).to_have_text(take.inner_text()[-4:])
    expect(page.locator("#notepad [data-note=crossed]")).to_have_text(["0"])
    expect(page.locator("#notepad [data-note=circled]")).to_have_text(["9"])
    check_screen(page, "picas-hint")

    player.press(*["Borrar"] * 4)
    player.guess(secret[::-1])
    expect(hint).to_be_empty()
    player.guess(secret)
    player.press("Aceptar", "3 Ver el repaso")
    steps = page.locator("#steps li")
    expect(steps.first.get_by_role("img")).to_have_accessible_name(
        re.compile("5040 antes y 6 desp")
    )
    expect(steps.first.locator(".verdict-tag")).to_contain_text("La mejor")
    expect(page.locator(".skill-score")).to_have_text(re.compile(r"Destreza \d+ de 100"))
    expect(page.locator(".skill-luck")).to_contain_text("Tuviste suerte")
    worst = page.locator(".key-moves li").first
    expect(worst).to_contain_text(f"2.{secret[::-1]}")
    expect(worst).to_contain_text("según la jugada 1, tenía que coincidir con el")
    check_screen(page, "picas-review")
    page.locator("#fingerprints summary").click()
    with page.expect_download() as saved:
        player.press("Descargar el registro")
    seen = page.locator("#fingerprints code").inner_text()
    assert verify(saved.value.path().read_bytes(), seen)["secret"] == secret

    for tries in (2, 1):
        finished = player.code
        page.keyboard.press("F2") if tries == 2 else player.press("1 Nuevo juego")
        expect(player.rows).to_have_count(0)
        assert player.code != finished
        for code in [*misses(player.secret())[: tries - 1], player.secret()]:
            player.guess(code)
        player.press("Aceptar")
    player.press("2 Ir a Inicio")
    ranking = page.locator("#ranking tbody tr")
    expect(ranking.locator("td:nth-child(3)")).to_have_text(["1", "2"])
    expect(ranking.first).to_contain_text("=Íñigo <b>")
    check_screen(page, "picas-start")
    page.get_by_role("combobox", name="Nivel").select_option(label="Fácil")
    expect(ranking).to_have_count(0)

    with page.expect_download() as saved:
        player.press("Descargar el historial (CSV)")
    text = saved.value.path().read_bytes().decode()
    assert text.startswith("\ufeff")
    games = list(csv.DictReader(text[1:].splitlines(), delimiter=";"))
    assert [(g["Resultado"], g["Intentos"], g["Pistas"]) for g in games] == [
        ("Ganada", "3", "3"),
        ("Ganada", "2", "0"),
        ("Ganada", "1", "0"),
    ]
