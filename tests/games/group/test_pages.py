"""An afternoon with a group: a television and four phones, on one join each."""

import re

from playwright.sync_api import expect

from tests.games.carton.web.screens import button, draw_until, press, tap_twice
from tests.games.flota.web.pages import cell
from tests.games.group.outings import crack, current, follow, scores, secret, sink
from tests.support.screens import PHONE, PROJECTOR, check_screen
from tests.support.server import Seat, wait_until

# The countdown back to the group runs in a moment, unless a test sets `window.linger`.
BRISK = """
const pause = setTimeout;
window.setTimeout = (then, ms, ...rest) =>
  pause(then, then.name === "countDown" && !window.linger ? 1 : ms, ...rest);
"""


def seat_at(page, server, code):
    seats = page.evaluate("JSON.parse(localStorage['sobremesa.seats'])")
    return Seat(server, code, next(seat["token"] for seat in seats if seat["code"] == code))


def expect_at(pages, code, place=""):
    for page in pages:
        expect(page).to_have_url(re.compile(f"/{code}{place}(#.*)?$"))


def expect_standings(page, *lines):
    expected = [re.compile(f"^{line}$") for line in lines]
    expect(page.locator("#standings li")).to_have_text(expected)


def test_an_afternoon_of_three_games_ends_on_the_right_podium(own_server, device):
    server = own_server
    desk = device(server.room_address)
    desk.get_by_role("link", name=re.compile("^Grupo")).click()
    desk.get_by_label("Nombre del grupo").fill("Los Pérez")
    check_screen(desk, "group-home")
    press(desk, "Crear el grupo")
    expect(desk.locator("#desk")).to_be_visible()
    code = desk.url.split("/")[-2]
    host = seat_at(desk, server, code)
    television = device(f"{server.room_address}/{code}/proyector", PROJECTOR, BRISK)

    def join(name):
        phone = device(f"{server.room_address}/{code}", PHONE, BRISK)
        phone.get_by_label("Tu nombre").fill(name)
        press(phone, "Entrar")
        return phone

    def open_game(title, *answers):
        earlier = host.get()["current"]
        press(desk, title)
        for answer in answers:
            desk.get_by_role("dialog").get_by_label(answer).check()
        if answers:
            press(desk, "Abrir")
        wait_until(lambda: host.get()["current"] != earlier)
        expect_at([television], table := current(host).code, "/proyector")
        return table

    def come_back(*phones):
        desk.get_by_role("link", name="Volver al grupo").click()
        expect(desk.locator("#standings")).to_be_visible()
        expect_at(phones, code)
        expect_at([television], code, "/proyector")

    ana, beto, cris = map(join, ("Ana", "Beto", "Cris"))
    for look in ("Turquesa", "Gato"):
        ana.get_by_role("radio", name=look).click()
    expect(television.locator("#standings [data-colour=teal][src$=cat]")).to_be_visible()
    check_screen(ana, "group-member")
    check_screen(television, "group-television")

    # A Picas race: Beto, Ana, Cris.
    table = open_game("Carrera de Picas y Fijas", "Normal")
    expect_at([ana, beto, cris, desk], table)
    expect(television.locator("#invitation .code")).to_have_text(code)
    expect(desk.locator("#lanes li")).to_have_count(3)
    press(desk, "Empezar sin jugar")
    expect(beto.locator("#entry")).to_be_visible()
    beto.evaluate("window.linger = true")
    beto.keyboard.type(f"{secret(current(host))}\n")
    crack(seat_at(ana, server, table), misses=1)
    cris.context.set_offline(True)  # Her phone sleeps through the end, and the next opening.
    crack(seat_at(cris, server, table), misses=2)
    press(beto, "Quedarme")
    check_screen(beto, "group-lingering")
    beto.get_by_role("link", name="Volver al grupo").click()
    come_back(ana, beto)
    expect_standings(television, r"1Beto \+33 puntos", r"2Ana \+22 puntos", r"3Cris \+11 punto")
    check_screen(television, "group-standings")

    # A bingo, with a latecomer, through a restart. Only Dani's card is ever shouted.
    table = open_game("Bingo de 90 bolas", "El programa")
    expect_at([ana, beto], table)
    assert table not in cris.url
    cris.context.set_offline(False)
    expect(cris.locator("#who")).to_contain_text("Cris")
    expect_at([cris], table)
    caller = follow(host)
    caller.move("start")
    dani = join("Dani")
    expect(dani.locator("#cards .card")).to_be_visible()
    server.kill()
    server.start()
    card = seat_at(dani, server, table).get()["cards"][0]["id"]
    for points in (1, 4):
        view = draw_until(caller, lambda view: card in view["complete"])
        expect(dani.locator("#count")).to_have_text(f"Bola {len(view['balls'])} de 90")
        dani.locator("#claim").click()
        wait_until(lambda points=points: scores(host).get("Dani") == points)
        if points == 1:
            caller.move("draw", nth=len(view["balls"]) + 1)
    phones = [ana, beto, cris, dani]
    come_back(*phones)
    check_screen(desk, "group-desk")

    # A Flota race: Ana, then Beto and Cris level, then Dani.
    table = open_game("Carrera de Hundir la Flota")
    expect_at([*phones, desk], table)
    press(desk, "Empezar sin jugar")
    wait_until(lambda: current(host).get()["status"] == "playing")
    racers = [seat_at(phone, server, table) for phone in phones]
    for racer, misses in zip(racers[1:], (1, 1, 2), strict=True):
        sink(racer, misses)
    (last,) = sink(racers[0], spare=1)
    expect(ana.locator("[data-mark=HUNDIDO]").first).to_be_visible()
    cell(ana, last, owner="0").click()
    come_back(*phones)

    press(desk, "Terminar el día")
    tap_twice(desk, "Ver el podio", then=button(desk, "Empezar otro día"))
    expect(television.locator("#podium li")).to_have_text(["AnaBeto1", "Dani3"])
    assert scores(host) == {"Ana": 5, "Beto": 5, "Dani": 4, "Cris": 3}
    check_screen(television, "group-podium")
    check_screen(dani, "group-member-podium")
    press(desk, "Empezar otro día")
    expect(desk.locator("#days dd")).to_contain_text("Ana, 5 puntos · Beto, 5 puntos")

    # A guest's front page leads back here.
    dani.goto(server.room_address)
    expect(dani.get_by_role("link", name="Los Pérez · Dani")).to_be_visible()
    expect(dani.locator(".games")).to_be_hidden()
    check_screen(dani, "group-front")


def test_a_class_with_long_names_fits_on_the_television(server, device):
    host = server.open("group")
    television = device(f"{server.room_address}/{host.code}/proyector", PROJECTOR)
    for number in range(1, 101):
        host.join(f"María del Carmen Fernández de la Torre {number}")
        if number in (4, 16, 36, 64, 100):
            expect(television.locator("#standings li")).to_have_count(number)
            expect(television.locator("#standings li").last).to_be_in_viewport(ratio=1)


def test_a_pasted_class_a_changed_phone_and_a_duel_that_the_rest_watch(server, device):
    host = server.open("group", title="3.º B")
    address = f"{server.room_address}/{host.code}"
    desk = device(f"{address}/anfitrion#token={host.token}")
    dialog = desk.get_by_role("dialog")
    press(desk, "Pegar una lista")
    dialog.get_by_role("textbox").fill("Lista de clase\n1. Gil, Ana\n2. Paz, Luis\n3. Sol, Eva")
    dialog.get_by_label("Que solo entre quien esté en la lista").check()
    press(desk, "Seguir")
    press(desk, "Guardar")
    wait_until(lambda: host.get()["locked"])

    def tap_name(name):
        phone = device(address, PHONE)
        press(phone, name)
        press(phone, "Sí, soy yo")
        expect(phone.locator("#who")).to_have_text(name)
        return phone

    old = tap_name("Gil, Ana")
    press(desk, "Personas")
    dialog.get_by_role("button", name=re.compile("Gil, Ana")).click()
    check_screen(desk, "group-person")
    desk.get_by_role("button", name="Pasar a otro móvil").click()
    press(desk, "Listo")
    expect(old.locator(".listed button")).to_have_text(["Gil, Ana", "Paz, Luis", "Sol, Eva"])
    expect(old.get_by_label("Tu nombre")).to_be_hidden()
    check_screen(old, "group-door")
    ana = tap_name("Gil, Ana")
    luis, eva = host.join("Paz, Luis"), host.join("Sol, Eva")
    expect(desk.locator("#standings [data-state=away]")).to_have_count(0)

    press(desk, "Duelo de Picas y Fijas")
    dialog.get_by_label("Juega").select_option(label="Sol, Eva")
    check_screen(desk, "group-duel")
    press(desk, "Abrir")
    table = wait_until(lambda: host.get()["current"])["code"]
    expect_at([ana, desk], table, "/proyector")
    assert sorted(follow(each).get()["player"] for each in (luis, eva)) == [1, 2]

    # Opening another game asks first, and a page of the closed one leads to the new.
    desk.get_by_role("link", name="Volver al grupo").click()
    press(desk, "Clase de bases")
    expect(dialog).to_contain_text("Hay una partida sin terminar")
    press(desk, "Abrir")
    expect(ana.locator("#seat #who")).to_contain_text("Gil, Ana")
    ana.goto(f"{server.room_address}/{table}")
    press(ana, "Volver a la partida")
    expect_at([ana], current(host).code)

    desk.get_by_role("link", name="Volver al grupo").click()
    desk.get_by_text("Más opciones").click()
    press(desk, "Borrar el grupo")
    press(desk, "Borrar")
    expect(ana.locator("main")).to_contain_text("No hay ninguna mesa con ese código")
