"""Each way of placing a fleet in the browser."""

import pytest
from playwright.sync_api import expect

from tests.games.flota.fleets import ANA, FIVE_SINGLES, two_boards
from tests.games.flota.web.pages import cell, press, seated, ships
from tests.support.screens import PHONE, check_screen, double_tap
from tests.support.server import wait_until

KEPT = """async () => {
  const [{ code, token }] = JSON.parse(localStorage["sobremesa.seats"]);
  const headers = { Authorization: `Bearer ${token}` };
  return (await (await fetch(`/api/tables/${code}`, { headers })).json()).draft;
}"""


@pytest.fixture
def seat(server):
    first = server.open("flota", mode="duel")
    first.join()
    return first


@pytest.fixture
def page(server, device, seat):
    phone = device(f"{server.room_address}/{seat.code}", PHONE, seated(seat), has_touch=True)
    expect(phone.get_by_role("heading", name="Coloca tu flota")).to_be_visible()
    return phone


def holds(page, *fleet, refused=None):
    """Wait until the parlour has accepted exactly these ships, and the page draws them."""
    wait_until(lambda: sorted(page.evaluate(KEPT)) == sorted(fleet))
    if refused:
        wait_until(lambda: ships(page, "#dock", "refused") == [refused])
    else:
        wait_until(lambda: ships(page, "#dock") == sorted(fleet))


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def type_ship(page, text):
    page.get_by_label("Escribe un barco").fill(text)
    page.keyboard.press("Enter")


def upload(page, content):
    with page.expect_file_chooser() as chooser:
        press(page, "Abrir un archivo")
    chooser.value.set_files({"name": "flota.txt", "mimeType": "text/plain", "buffer": content})


def test_by_tapping_and_turning_on_a_page_that_is_small_to_load(page):
    message = page.locator("#dock-message")
    cell(page, "2B").tap()
    holds(page, "2BH5")
    sizes = page.evaluate("performance.getEntries().map((entry) => entry.transferSize ?? 0)")
    assert 0 < sum(sizes) < 150_000
    cell(page, "2D").tap()
    holds(page, "2BV5")
    cell(page, "9H").tap()
    expect(message).to_have_text("El barco 9HH4 se sale del tablero.")
    cell(page, "7C").tap()
    expect(message).to_contain_text("7CH4 y 2BV5 se tocan en 7C y 6B")
    holds(page, "2BV5", refused="7CH4")
    check_screen(page, "flota-dock")
    for name in ("Girar", "¡A jugar!"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    cell(page, "4F").tap()
    press(page, "Girar")
    holds(page, "2BV5", "4FV4")

    page.get_by_role("button", name="Lancha").tap()
    cell(page, "10J").tap()
    holds(page, "2BV5", "4FV4", "10JH1")
    cell(page, "5F").tap()
    cell(page, "1H").tap()
    holds(page, "2BV5", "1HV4", "10JH1")
    press(page, "Quitar")
    holds(page, "2BV5", "10JH1")
    press(page, "Deshacer")
    holds(page, "2BV5", "1HV4", "10JH1")
    double_tap(page.locator("#undo"))
    holds(page, "2BV5", "4FV4")
    double_tap(cell(page, "9A"), then=lambda: holds(page, "2BV5", "4FV4", "9AH1"))
    cell(page, "5F").tap()
    double_tap(page.locator("#rotate"), then=lambda: holds(page, "2BV5", "4FH4", "9AH1"))
    holds(page, "2BV5", "4FV4", "9AH1")


def test_by_dragging_with_a_mouse_and_a_finger(page):
    page.get_by_role("button", name="Submarino").drag_to(cell(page, "4C"))
    holds(page, "4CH3")

    touch = page.context.new_cdp_session(page)
    start, end = centre(cell(page, "4E")), centre(cell(page, "8J"))
    halfway = {axis: (start[axis] + end[axis]) / 2 for axis in "xy"}
    for kind, points in [("Start", [start]), ("Move", [halfway]), ("Move", [end]), ("End", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    holds(page, "8HH3")

    cell(page, "8H").drag_to(cell(page, "8J"))
    holds(page, "8HH3", refused="8JH3")
    cell(page, "8J").drag_to(page.locator("#dock-title"))
    holds(page)


def test_by_keyboard(page):
    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    keys("Tab", "ArrowDown", "Enter", "r")
    holds(page, "2AV5")
    keys("End", "r", "Enter")
    holds(page, "2AV5", "2JV4")
    expect(cell(page, "3J")).to_have_accessible_name("3J, Acorazado")
    keys("Home", "Enter", "ArrowRight", "ArrowRight", "Enter")
    holds(page, "2CV5", "2JV4")
    keys("Delete")
    holds(page, "2JV4")


def test_from_a_file_by_typing_and_the_rest_at_random_after_a_reload(page, seat):
    message = page.locator("#dock-message")
    upload(page, "\n".join(FIVE_SINGLES).encode())
    expect(message).to_contain_text("tiene 5 en lugar de 4")
    upload(page, two_boards())
    holds(page, *ANA)
    expect(message).to_contain_text("He leído el primer tablero.")
    press(page, "Vaciar")
    holds(page)

    type_ship(page, "1bh3")
    holds(page, "1BH3")
    type_ship(page, "B5H2")
    expect(message).to_have_text("Primero va la fila y después la columna: escribe 5BH2.")
    type_ship(page, "10AH2")
    holds(page, "1BH3", "10AH2")
    page.get_by_role("button", name="¡A jugar!").click(force=True)
    expect(message).to_contain_text("A la flota le faltan barcos")

    page.reload()
    holds(page, "1BH3", "10AH2")
    press(page, "Al azar")
    expect(message).to_contain_text("Flota completa")
    fleet = ships(page, "#dock")
    assert {"1BH3", "10AH2"} < set(fleet)
    press(page, "¡A jugar!")
    expect(page.locator("#lobby-title")).to_have_text("Jugador 2 está colocando su flota…")
    assert sorted(seat.get()["fleet"]) == fleet


def test_a_fleet_that_a_browser_kept_by_itself_goes_to_the_table(server, device, seat):
    key, kept = f"sobremesa.flota.draft.{seat.code}.1.1", """'{"ships": ["1BH3"]}'"""
    script = f"{seated(seat)} if (location.host) localStorage['{key}'] = {kept};"
    page = device(f"{server.room_address}/{seat.code}", PHONE, script)
    holds(page, "1BH3")
    wait_until(lambda: page.evaluate(f"!('{key}' in localStorage)"))
