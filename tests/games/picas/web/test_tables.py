"""Each mode of Picas y Fijas with company, played to its end."""

import re

import pytest
from playwright.sync_api import expect

from sobremesa.games.picas.scoring import score
from tests.games.picas.web.player import Player, misses, swapped
from tests.support.screens import PHONE, check_screen, double_tap
from tests.support.server import Seat

SMALLEST = [(320, 568)]
LONG = "María de los Ángeles Fernández "


@pytest.fixture
def ana(server, device):
    return Player(server, device(f"{server.room_address}/picas"))


def seated(server, device, **options):
    """Open a table through the API, and take its seat to a phone."""
    seat = server.open("picas", "Ana", **options)
    return Player(server, device(f"{server.room_address}/{seat.code}#token={seat.token}", PHONE))


def test_a_duel_on_two_devices(ana, server, device):
    ana.open_mode("Duelo", "Ana")
    expect(ana.page.get_by_alt_text("Código QR")).to_have_attribute("data-url", ana.page.url)
    check_screen(ana.page, "picas-duel-choose")
    ana.send("1234")
    expect(ana.headline).to_have_text("Solo falta tu rival")
    beto = Player(server, device(ana.page.url, PHONE))
    expect(beto.button("Entrar")).to_be_visible()
    check_screen(beto.page, "picas-join")
    beto.page.get_by_label("Tu nombre").fill("Beto")
    beto.double_tap("Entrar", "Esconde un número")
    beto.press(*"5678")
    beto.expect_in_view(beto.button("Esconder"), SMALLEST)
    beto.press("Esconder")

    expect(beto.headline).to_have_text("Ana está pensando…")
    beto.send("1243")
    expect(beto.page.locator("#entry-note")).to_have_text("Espera tu turno.")
    expect(ana.headline).to_have_text("Te toca")
    ana.guess("5690")
    beto.expect_in_view(beto.button("Jugar"))
    beto.expect_in_view(beto.button("Jugar"), SMALLEST)
    beto.expect_in_view(beto.button("Rendirme"), SMALLEST)
    beto.press("Jugar")
    beto.expect_row(0, 1, "1243", 2, 2)
    check_screen(beto.page, "picas-duel")
    expect(ana.headline).to_have_text("Te toca")
    expect(ana.page.get_by_role("button", name="Pista")).to_have_count(0)
    ana.guess("5678")
    expect(ana.headline).to_have_text("¡Acertaste! Beto tiene la última palabra")
    expect(beto.headline).to_contain_text("Acierta y empatas")
    assert "5690" not in beto.page.content()
    expect(beto.page.locator("#secret")).to_be_empty()
    beto.guess("2134")

    expect(ana.headline).to_have_text("¡Has ganado el duelo!")
    expect(beto.headline).to_have_text("Ana gana el duelo")
    expect(beto.page.locator("#secret")).to_have_text("1234")
    expect(beto.page.locator("#rival-history .tried")).to_have_text(["5690", "5678"])
    expect(beto.page.locator("#steps .plot")).to_have_count(2)
    check_screen(beto.page, "picas-duel-end")
    beto.page.get_by_role("link", name="Ver el repaso").click()
    expect(beto.page.locator(".skill")).to_be_in_viewport(ratio=1)
    beto.page.go_back()
    expect(beto.button("Revancha")).to_be_in_viewport()
    ana.press("Revancha")
    expect(beto.page.locator("#sides")).to_contain_text("Pide la revancha")
    beto.press("Revancha")
    expect(ana.headline).to_have_text("Esconde un número para tu rival")


def test_leaving_a_duel_asks_first_and_whoever_waits_can_give_notice(server, device):
    first = server.open("picas", f"{LONG}Gil", mode="duel")
    second = first.join(f"{LONG}Paz")
    first.move("choose", code="1234")
    second.move("choose", code="5678")
    paz = Player(server, device(f"{server.room_address}/{first.code}#token={second.token}", PHONE))
    page = paz.page
    paz.expect_in_view(paz.button("Borrar"), SMALLEST)
    assert page.locator("#sides b").last.evaluate("(b) => b.scrollWidth <= b.clientWidth")
    paz.press("Mi rival no juega", "Avisar")
    expect(page.locator("#notice")).to_contain_text(
        re.compile(r"Si no juega.*[12]:\d\d", re.DOTALL)
    )
    first.move("guess", code="5678")
    expect(page.locator("#notice")).to_be_hidden()
    first.move("end")
    expect(page.locator("#notice")).to_contain_text("¡Juega, o se acaba el duelo!")

    for leave in (page.locator(".wordmark").click, lambda: page.evaluate("history.back()")):
        leave()
        paz.press("2 Volver al juego")
    page.get_by_role("link", name="VOLVER A INICIO").click()
    paz.press("1 Abandonar y salir")
    paz.expect_tab("Inicio")
    assert first.get()["winner"] == 1
    page.goto(f"{server.room_address}/{first.code}")
    first.move("rematch")
    second.move("rematch")
    paz.press("Cerrar la mesa", "Cerrar")
    paz.expect_tab("Inicio")
    assert first.get()["closed"]


def test_a_rematch_request_shows_after_a_surrender(server, device):
    ana = seated(server, device, mode="duel")
    ana.send("1234")
    beto = Seat(server, ana.code).join("Beto")
    expect(ana.headline).to_have_text("Beto está eligiendo…")
    for move, details in [("choose", {"code": "5678"}), ("surrender", {}), ("rematch", {})]:
        beto.move(move, **details)
    expect(ana.page.locator("#sides li").last).to_contain_text("Pide la revancha")


def test_inicio_puts_real_games_first_closes_the_rest_and_keeps_finished_races(server, device):
    race, solo = server.open("picas", mode="race"), server.open("picas")
    race.move("start")
    race.move("end")
    unstarted = [server.open("picas", mode="duel") for _ in range(9)]
    seats = [
        {
            "game": "picas",
            "code": s.code,
            "player": 1,
            "token": s.token,
            "href": f"/{s.code}",
            "at": 0,
        }
        for s in (*unstarted, solo, race)
    ]
    ana = Player(server, device(f"{server.room_address}/picas", PHONE))
    ana.page.evaluate(
        "(seats) => { localStorage['sobremesa.seats'] = JSON.stringify(seats) }", seats
    )
    ana.page.reload()
    offers = ana.page.locator("#unfinished b")
    duels = [f"Dos jugadores · {seat.code}" for seat in unstarted]
    expect(offers).to_have_text(["Tienes una partida sin terminar", *duels[:3]])
    ana.button("Cerrar").first.click()
    ana.dialog.get_by_role("button", name="Cerrar").click()
    expect(offers).to_have_text(["Tienes una partida sin terminar", *duels[1:4]])
    ana.press("Ver el resultado")
    expect(ana.headline).to_have_text("Nadie dio con el número")


def test_a_duel_against_the_computer(server, device):
    ana = seated(server, device, mode="bot", digits=2)
    ana.send("90")
    expect(ana.headline).to_have_text("Te toca")
    for code in misses(ana.secret()):
        expect(ana.headline).to_have_text(re.compile("Te toca|gana"))
        if ana.headline.inner_text() != "Te toca":
            break
        ana.guess(code)
    expect(ana.headline).to_have_text("La máquina gana el duelo")
    expect(ana.page.locator("#rival-history .tried").last).to_have_text("90")
    expect(ana.page.locator("#rival-history tbody tr")).to_have_count(ana.rows.count())


def test_a_race_with_a_projector(ana, server, device):
    ana.open_mode("Carrera", "Profe")
    beto = Player(server, device(ana.page.url, PHONE))
    beto.join("Beto")
    expect(beto.headline).to_contain_text("¡Ya estás dentro!")
    table = Seat(server, ana.code)
    cris, dani, *_others = (table.join(name) for name in ["Cris", "Dani", "<i>Tonto</i>", "Eva"])
    ana.press("Jugadores")
    ana.page.get_by_role("button", name="<i>Tonto</i>").click()
    ana.press("Quitar")
    ana.page.get_by_label("para que nadie vuelva").uncheck()
    ana.press("Quitar")
    ana.dialog.get_by_role("button", name="Eva").click()
    ana.press("Poner en Fácil", "Listo")
    names = ["Profe", "Beto", "Cris", "Dani", "Eva Fácil"]
    expect(ana.page.locator("#lanes b")).to_have_text(names)
    ana.expect_in_view(ana.button("Empezar sin jugar"))
    check_screen(ana.page, "picas-race-lobby")
    link = ana.page.get_by_role("link", name="Abrir la pantalla grande").get_attribute("href")
    projector = Player(server, ana.page.context.new_page())
    projector.page.goto(server.room_address + link)
    ana.press("Empezar sin jugar")

    expect(beto.entry).to_be_visible()
    secret = ana.secret(2)
    beto.guess(swapped(secret))
    beto.page.reload()
    beto.expect_row(0, 1, swapped(secret), 2, 2)
    beto.expect_in_view(beto.button("Borrar"))
    check_screen(beto.page, "picas-racer")
    beto.guess(secret)
    expect(beto.headline).to_have_text("¡Acertaste! De momento, puesto 1")
    cris.move("guess", code=secret)
    for code in misses(secret)[:3]:
        dani.move("guess", code=code)
    lanes = projector.page.locator("#lanes li")
    expect(lanes).to_contain_text(["1Cris1 intento", "2Beto2 intentos", "Dani3 intentos", "Fácil0"])
    assert [lane.locator(".pips i").count() for lane in lanes.all()] == [10, 10, 10, 15]
    expect(projector.page.locator("#stage-secret")).to_have_text("????")
    assert not re.search(
        f"{secret}|{swapped(secret)}", projector.page.locator("#lanes").inner_text()
    )
    check_screen(projector.page, "picas-race")

    ana.press("Terminar la carrera", "Terminar")
    expect(projector.headline).to_have_text("¡Cris gana la carrera!")
    expect(projector.page.locator("#stage-secret")).to_have_text(secret)
    expect(lanes.last).to_contain_text("sin tiempo")
    expect(projector.page.locator("#podium li")).to_have_text(["Cris1", "Beto2"])
    expect(beto.page.locator("#steps .plot")).to_have_count(2)
    check_screen(beto.page, "picas-race-end")

    ana.double_tap("Otra carrera", "¿Quién se apunta")
    absent = ["CrisAusente", "DaniAusente", "Eva FácilAusente"]
    expect(lanes).to_have_text(["ProfeDirige", "Beto", *absent])
    assert table.get()["status"] == "setup"
    ana.press("Empezar y jugar")
    expect(beto.entry).to_be_visible()
    expect(beto.rows).to_have_count(0)
    beto.press("Dejar la mesa")
    beto.dialog.get_by_role("button", name="Dejar la mesa").click()
    beto.expect_tab("Inicio")
    ana.guess(ana.secret())
    expect(lanes).to_contain_text(["1Profe1 intento", "Beto0 intentos · se rindió"])
    expect(projector.headline).to_have_text("¡Profe gana la carrera!")


def test_the_room_watches_a_duel_and_sees_its_secrets_only_at_the_end(server, device):
    ana = server.open("picas", "Ana", mode="duel")
    room = Player(server, device(f"{server.room_address}/{ana.code}/proyector"))
    expect(room.page.locator("#invite-title")).to_have_text("¿Quién acepta el reto?")
    luis = ana.join("Luis")
    ana.move("choose", code="4170")
    luis.move("choose", code="9385")
    ana.move("guess", code="9358")
    phone = Player(server, device(f"{server.room_address}/{ana.code}", PHONE))
    for watcher in (room, phone):
        expect(watcher.headline).to_have_text("Luis está pensando…")
        expect(watcher.page.locator("#ringside .tiles")).to_have_text(["????", "????"])
        assert not re.search("4170|93", watcher.page.locator("#play").text_content())
    check_screen(room.page, "picas-duel-watched")
    luis.move("guess", code="4170")
    expect(phone.headline).to_have_text("Luis gana el duelo")
    expect(room.page.locator("#ringside .tiles")).to_have_text(["9385", "4170"])
    expect(room.page.locator("#ringside .tried")).to_have_text(["9358", "4170"])
    check_screen(room.page, "picas-duel-watched-end")


def asked(player):
    """Wait for the computer's next guess."""
    expect(player.page.locator("#asking")).to_have_text(re.compile(r"^\d+$"))
    return player.page.locator("#asking").inner_text().replace("\n", "")


def reply(player, **choices):
    played = player.rows.count()
    for group, choice in choices.items():
        radios = player.page.get_by_role("group", name=group)
        radios.get_by_role("radio", name=str(choice), exact=True).check()
    player.press("Responder")
    expect(player.rows).to_have_count(played + 1)


def test_the_computer_guesses_from_facil_answers(server, device):
    ana = seated(server, device, mode="reverse", digits=3, level="easy")
    code = asked(ana)
    check_screen(ana.page, "picas-reverse-easy")
    while True:
        clue = score("705", code)
        marks = dict.fromkeys(clue.fija_digits, "Fija") | dict.fromkeys(clue.pica_digits, "Pica")
        reply(ana, **{f"El {digit}": mark for digit, mark in marks.items()})
        if code == "705":
            break
        code = asked(ana)
    expect(ana.headline).to_contain_text(f"¡Lo adiviné en {ana.rows.count()} intento")
    ana.press("Pensar otro número")
    expect(ana.rows).to_have_count(0)


def test_the_computer_shows_which_answer_was_wrong(server, device):
    ana = seated(server, device, mode="reverse")
    first = asked(ana)
    ana.expect_in_view(ana.button("Responder"))
    ana.page.get_by_role("group", name="Picas").get_by_role("radio", name="1").check()
    double_tap(ana.button("Responder"), lambda: (ana.expect_row(0, 1, first, 0, 1), asked(ana)))
    ana.press("Corregir mi última respuesta")
    expect(ana.rows).to_have_count(0)
    assert (asked(ana), len(server.events(ana.code, "answered"))) == (first, 1)
    reply(ana, Fijas=0, Picas=0)
    second = asked(ana)
    check_screen(ana.page, "picas-reverse")
    reply(ana, Fijas=0, Picas=0)
    expect(ana.headline).to_contain_text("Tus respuestas se contradicen")
    secret = "".join(digit for digit in "0123456789" if digit not in first)[:4]
    true = score(secret, second)
    ana.press(*secret, "Comprobar")
    expect(ana.headline).to_have_text("Hubo 1 respuesta equivocada")
    correction = f"jugada 2, al {second} respondiste 0 fijas y 0 picas. Lo correcto: {true.fijas} f"
    expect(ana.page.locator("#mistakes")).to_contain_text(correction)
    expect(ana.page.locator("#history .wrong")).to_contain_text(second)
    check_screen(ana.page, "picas-reverse-end")
