"""The daily challenge on a phone, over plain HTTP."""

from playwright.sync_api import expect

from sobremesa.games.picas.rules.daily import secret_of
from tests.games.flota.web.pages import shoot
from tests.games.picas.web.player import Player, misses
from tests.support.screens import PHONE, check_screen

NAME = "Ana <b>" + "n" * 50


def test_two_people_share_a_phone_and_one_shares_her_result(server, device):
    page = device(server.room_address, PHONE)
    ana, strip = Player(server, page), page.get_by_role("region", name="Reto del día")
    strip.get_by_role("link", name="Picas y Fijas").click()
    page.get_by_label("Tu nombre").fill(NAME)
    ana.press("Jugar")
    ana.expect_tab("Juego")
    day = server.http.get(f"/api/tables/{ana.code}").json()["daily"]
    ana.guess(misses(secret_of(day))[0])

    page.locator("#challenge-banner a").click()  # She leaves half way.
    ana.press("Continuar")
    expect(ana.rows).to_have_count(1)
    ana.guess(secret_of(day))
    ana.press("Aceptar")
    page.get_by_role("button", name="Ver el reto y mi racha").click()
    expect(page.locator("#par")).to_contain_text("Par del entrenador")
    expect(page.locator("#streak")).to_contain_text("Racha: 1 día")
    expect(page.locator("#chart li")).to_contain_text(["2 intentos"])
    expect(page.locator("#who")).to_have_text(NAME)
    check_screen(page, "challenge-solved")

    assert not page.evaluate("isSecureContext")
    ana.press("Copiar para compartir")
    ana.press("Juega otra persona", "Alguien nuevo")
    expect(page.locator("#streak")).to_have_text("Racha: 0 días")
    expect(page.get_by_label("Tu nombre")).to_be_empty()
    page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+V")
    lines = f"Sobremesa · Picas y Fijas\nReto del {day}: 2 intentos\n■★□□□□□□□□"
    expect(page.locator("body > textarea")).to_have_value(lines)
    ana.press("Juega otra persona", NAME)
    expect(page.locator("#summary")).to_have_text("2 intentos")

    page.goto(f"{server.room_address}/reto/flota?dia=2026-01-02")
    page.get_by_role("button", name="2 de enero: Sin jugar", exact=True).press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(page.locator("#terms")).to_contain_text("no suma a la racha")
    ana.press("Jugar")
    shoot(page, 2, "10E")
    expect(ana.button("Ver la flota")).to_be_hidden()
    assert server.http.get(f"/api/tables/{ana.code}").json()["shots"][0]["result"] == "TOCADO"
    page.goto(server.room_address)
    expect(strip).to_contain_text("✓ 2 intentos")
