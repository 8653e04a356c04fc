"""A double tap never fires a shot, and quick shots at different cells all count."""

import pytest
from playwright.sync_api import expect

from tests.games.flota.fleets import ANA, ship_cells, water_cells
from tests.games.flota.web.pages import HURRY, cell, code_of, hidden_fleet, press, seated, ships
from tests.support.screens import PHONE, double_tap, impatiently, resize
from tests.support.server import Seat

# Note each tap that is aimed at a playable cell, whether or not something shields it.
AIMS = """
window.aimed = 0;
addEventListener("click", ({ clientX, clientY }) => {
  const under = document.elementsFromPoint(clientX, clientY);
  window.aimed += under.some((each) => each.matches("[role=gridcell]"));
}, true);
"""


def twice(page, name, then):
    """Double-tap a button whose place is taken by a cell once the element `then` shows."""
    button = page.get_by_role("button", name=name, exact=True)
    before = page.evaluate("aimed")
    double_tap(button, then=expect(page.locator(then)).to_be_visible)
    assert page.evaluate("aimed") == before + 1, f"no cell lies under {name}"


def ready(page, then):
    """Place at random, and double-tap ¡A jugar! where scrolling has left it over the next board."""
    press(page, "Al azar")
    expect(page.locator("#dock-message")).to_contain_text("Flota completa")
    resize(page, PHONE[0], 420)
    page.locator("#ready").evaluate("(button) => button.scrollIntoView({block: 'center'})")
    twice(page, "¡A jugar!", then)
    resize(page, *PHONE)


def fired(server, page):
    return [shot["cell"] for shot in Seat(server, code_of(page)).get()["shots"]]


@pytest.mark.parametrize("shared", [False, True], ids=["computer", "one device"])
def test_a_double_tap_fires_no_shot(server, device, shared):
    page = device(f"{server.room_address}/flota", PHONE, HURRY + AIMS)
    if shared:
        page.get_by_role("button", name="En este dispositivo").click()
        press(page, "Empezar")
        press(page, "Soy Jugador 1")
        press(page, "Al azar")
        press(page, "¡A jugar!")
        twice(page, "Soy Jugador 2", "#dock")
        assert ships(page, "#dock") == []
    else:
        page.get_by_role("button", name="Grumete").click()
    ready(page, "#battle")
    press(page, "Rendirse")
    twice(page, "Cancelar", "#battle")
    if not shared:
        press(page, "Pistas")
        twice(page, "Ver pistas", "#advice")
    hit = ship_cells(hidden_fleet(server, code_of(page)))[0]
    double_tap(cell(page, hit, 2), then=expect(page.locator("#last-shot b")).to_be_visible)
    assert fired(server, page) == [hit]
    expect(page.get_by_role("alert")).to_be_hidden()


def test_quick_shots_all_count_until_one_misses(server, device):
    seat = server.open("flota", mode="duel")
    seat.move("place", ships=ANA)
    seat.join().move("place", ships=ANA)
    page = device(f"{server.room_address}/{seat.code}", PHONE, seated(seat))
    expect(page.locator("#turn")).to_have_text("Te toca")
    held, cells = [], ["1A", "1B", "1C", water_cells(ANA)[0], "1D"]
    page.route("**/moves", lambda route: held.append(route), times=1)  # The first answer is slow.
    with impatiently(page):
        for name in cells:
            box = cell(page, name, 2).bounding_box()
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        held[0].continue_()
        expect(page.get_by_role("alert")).to_have_text("No es tu turno: no he disparado a 1D.")
    assert fired(server, page) == cells[:-1]
