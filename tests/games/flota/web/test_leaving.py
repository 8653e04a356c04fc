"""Leaving a duel, being left in one, and finding the way around its ending."""

import re

from playwright.sync_api import expect

from tests.games.flota.fleets import ANA, LUIS
from tests.games.flota.web.pages import HURRY, LONG_NAMES, cut_off, press, seated, shoot
from tests.support.screens import PHONE, check_screen
from tests.support.server import Server


def begun(server, names=("Ana", "Luis")):
    ana = server.open("flota", names[0], mode="duel")
    luis = ana.join(names[1])
    ana.move("place", ships=ANA)
    luis.move("place", ships=LUIS)
    return ana, luis


def sit(device, seat, player=1, query=""):
    address = f"{seat.server.room_address}/{seat.code}{query}"
    return device(address, PHONE, seated(seat, player) + HURRY)


def test_leaving_asks_first_and_whoever_waits_can_end_the_duel(tmp_path, device):
    with Server(tmp_path / "data", program="tests.games.flota.web.short_grace") as server:
        ana, luis = begun(server)
        hers, his = sit(device, ana), sit(device, luis, 2)
        shoot(hers, 2, "1J", "1A")
        press(hers, "Mi rival no dispara")
        press(hers, "Avisar")
        expect(his.get_by_role("timer")).to_contain_text("Tu rival")
        expect(his.get_by_role("timer")).to_be_in_viewport(ratio=1)

        his.get_by_role("link", name="Hundir la Flota").click()
        press(his, "Seguir aquí")
        with his.expect_event("dialog") as asked:
            his.evaluate("setTimeout(() => location.reload())")
        asked.value.dismiss()
        his.get_by_role("link", name="Hundir la Flota").click()
        press(his, "Salir y volver luego")
        expect(his).to_have_url(re.compile("/flota$"))

        expect(hers.get_by_role("timer")).to_have_text("A Luis se le ha acabado el tiempo.")
        check_screen(hers, "flota-kept-waiting")
        press(hers, "Terminar la partida")
        expect(hers.get_by_role("dialog")).to_contain_text("así que ganas")
        press(hers, "Terminar")
        expect(hers.locator("#ending-title")).to_have_text("Luis dejó de jugar")
        expect(hers.locator("#verdict")).to_have_text("¡Has ganado!")
        latest = server.http.get("/api/stats/flota").json()["latest"]
        assert {line["name"]: line["outcome"] for line in latest} == {"Ana": "won", "Luis": "lost"}


def test_an_unstarted_duel_is_closed_for_both(server, device):
    ana = server.open("flota", "Ana", mode="duel")
    hers, his = sit(device, ana), sit(device, ana.join("Luis"), 2)
    press(hers, "Cerrar la mesa")
    hers.get_by_role("dialog").get_by_role("button", name="Cerrar la mesa").click()
    expect(hers).to_have_url(re.compile("/flota$"))
    expect(his.get_by_role("heading", name="Ana ha cerrado la mesa")).to_be_focused()
    check_screen(his, "flota-closed")


def test_the_review_of_a_surrender_with_long_names_back_and_a_rematch(server, device):
    ana, luis = begun(server, LONG_NAMES)
    page = sit(device, ana)
    shoot(page, 2, "4D", "1A")
    expect(page.locator("#turn")).to_have_text(f"Dispara {LONG_NAMES[1]}")
    assert cut_off(page, "#battle") == []
    page.get_by_role("link", name="Hundir la Flota").click()
    press(page, "Rendirme y salir")
    expect(page).to_have_url(re.compile("/flota$"))
    page.go_back()
    expect(page.locator("#ending-title")).to_have_text(f"{LONG_NAMES[0]} se rinde")
    assert cut_off(page, "#battle") == []

    press(page, "Repasar la partida")
    expect(page.locator("#unfinished")).to_contain_text(
        ": 2, pero quedaron 11 barcos a flote", timeout=90_000
    )
    expect(page.locator("#comparison span")).to_have_text(["Grumete", "Capitán", "Almirante"])
    luis.move("rematch")
    request = f"{LONG_NAMES[1]} pide la revancha."
    expect(page.locator("#review").get_by_text(request)).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#ending").get_by_text(request)).to_be_visible()
    page.go_forward()
    page.locator("#review").get_by_role("button", name="Revancha").click()
    page.wait_for_function("() => !history.state")
    expect(page.get_by_role("heading", name="Coloca tu flota")).to_be_visible()


def test_a_cell_and_its_colon_stay_on_one_line_in_english(server, device):
    seat = server.open("flota", fleet=["10JH1", "1AH1"])
    seat.move("shoot", cell="10J")
    page = sit(device, seat, query="?lang=en")
    expect(page.locator("#last-shot")).to_have_text("10J: HUNDIDO (sunk)")
    lines = """(shot) => {
      const range = new Range();
      range.selectNode(document.createTreeWalker(shot, NodeFilter.SHOW_TEXT).nextNode());
      return range.getClientRects().length;
    }"""
    assert cut_off(page, "#call") == []
    assert page.locator("#last-shot").evaluate(lines) == 1
