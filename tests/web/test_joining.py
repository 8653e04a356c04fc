"""Getting to a table, in any game: its code, its doorway, names, and tables that were lost."""

import pytest
from playwright.sync_api import expect

from tests.support.screens import PHONE, check_screen, double_tap
from tests.support.server import Server, wait_until


@pytest.mark.parametrize("name", ["\u200b", "\u3164 \u2800", "\u200d\ufe0f\u2060"])
def test_a_name_that_would_not_show_is_no_name(server, name):
    assert server.open("picas", name).get()["names"] == {}


def test_namesakes_are_told_apart(server, device):
    race = server.open("picas", "Sol", mode="race")
    for name in ("Ana", "ANA", "Eva"):
        race.join(name)
    page = device(f"{server.room_address}/{race.code}?projector")
    expect(page.locator("#lanes b")).to_have_text(["Sol", "Ana (2)", "ANA (3)", "Eva"])
    assert race.join("E\u200bva").get()["namesakes"] == [2, 3, 4, 5]


def test_a_code_is_found_however_it_is_typed(server, device):
    code = server.open("carton").code
    assert server.http.get(f"/api/tables/{code[:2]} - {code[2:]}").json()["code"] == code
    page = device(server.room_address, PHONE)
    for typed in (
        " ".join(code.lower()),
        f"{code[:2]}–{code[2:]}",
        f"192.168.1.5:8765/{code}",
        f"http://192.168.1.5:8765/{code}/proyector?lang=es",
    ):
        page.goto(server.room_address)
        page.get_by_label("Código de la mesa").fill(typed)
        page.keyboard.press("Enter")
        expect(page).to_have_url(f"{server.room_address}/{code}")


def test_two_tabs_and_a_double_tap_take_one_seat(server, device):
    host = server.open("carton")
    page = device(f"{server.room_address}/{host.code}", PHONE)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("#doorway")).to_be_visible()
    page.get_by_label("Tu nombre").fill("Ana")
    double_tap(page.get_by_role("button", name="Entrar"), page.locator("#who").wait_for)
    expect(other.locator("#who")).to_contain_text("Ana")
    assert host.get()["phones"] == 1


def test_watching_can_be_undone_and_a_taken_seat_is_not_offered(server, device):
    duel = server.open("flota", "Ana", mode="duel")
    watcher, slow = (device(f"{server.room_address}/{duel.code}", PHONE) for _each in range(2))
    watcher.get_by_role("button", name="Solo quiero mirar").click()
    watcher.reload()
    watcher.get_by_role("button", name="Quiero jugar").click()
    expect(slow.locator("#doorway")).to_be_visible()
    watcher.get_by_role("button", name="Aceptar el reto").click()
    expect(slow.get_by_role("alert")).to_contain_text("acaba de ocupar la plaza")
    expect(watcher.get_by_role("heading", name="Coloca tu flota")).to_be_visible()
    expect(slow.locator("#doorway")).to_be_hidden()
    expect(slow.get_by_role("button", name="Quiero jugar")).to_be_hidden()


def test_marks_made_offline_outlive_their_tab(server, device):
    host = server.open("carton", deal="arrival")
    seat = host.join("Ana")
    seat.move("marking", by_hand=True)
    host.move("start")
    page = device(f"{server.room_address}/{host.code}#token={seat.token}", PHONE)
    context, square = page.context, page.locator("#cards button").first
    ball = int(square.get_attribute("data-ball"))
    context.set_offline(True)
    square.click()
    page.close()
    context.set_offline(False)
    assert seat.get()["cards"][0]["marks"] == []
    context.new_page().goto(f"{server.room_address}/{host.code}")
    assert wait_until(lambda: seat.get()["cards"][0]["marks"]) == [ball]


def test_the_serving_computer_takes_any_table_back(own_server, device):
    lost = own_server.open("carton")
    lost.join("Remedios")
    for _newer in range(20):
        own_server.open("picas")
    page = device(own_server.address)
    page.get_by_text("Todas las mesas de este equipo").click()
    page.get_by_role("button", name="Ver más antiguas").click()
    page.get_by_role("button", name="Remedios").wait_for()
    check_screen(page, "settings-tables")
    page.get_by_role("button", name="Remedios").click()
    page.get_by_role("button", name="Recuperar").click()
    expect(page.locator("#desk")).to_be_visible()
    assert lost.request("GET").json()["error"] == "bad_token"


def test_a_finished_race_is_found_again_on_the_front_page(server, device):
    race = server.open("picas", mode="race")
    page = device(f"{server.room_address}/{race.code}#token={race.token}")
    page.locator("#headline").wait_for()
    race.move("start")
    race.move("end")
    page.goto(server.room_address)
    expect(page.locator("#tables")).to_contain_text(race.code)


def test_after_a_restart_any_open_screen_offers_to_let_the_phones_back_in(tmp_path, device):
    with Server(tmp_path / "data", "--lan") as server:
        race = server.open("picas", mode="race")
        page = device(f"{server.address}/{race.code}#token={race.token}")
        page.locator("#manage").wait_for()  # The last of the page to be fetched.
        expect(page.locator("#shut-out")).to_be_hidden()
        server.kill()
        server.arguments = ()
        server.start()
        expect(page.locator("#shut-out")).to_be_visible()
        page.get_by_role("button", name="Hoy no").click()
        expect(page.locator("#shut-out")).to_be_hidden()
        assert server.http.get("/api/network").json()["was_open"] is False


def test_a_phone_that_chose_to_watch_a_hall_can_still_sit_down(server, device):
    phone = device(f"{server.room_address}/{server.open('carton').code}", PHONE)
    phone.get_by_role("button", name="Solo quiero mirar").click()
    phone.get_by_role("link", name="Quiero jugar").click()
    expect(phone.locator("#doorway")).to_be_visible()
