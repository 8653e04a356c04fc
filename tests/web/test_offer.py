"""The front page's offer to restore a backup."""

from playwright.sync_api import expect

from sobremesa.store import backups
from tests.support.screens import SIZES, check_screen
from tests.support.server import wait_until


def test_one_press_brings_back_a_missing_database(own_server, device):
    player = own_server.open("picas")
    player.move("guess", code="0123")
    own_server.stop()
    (own_server.folder / "sobremesa.db").unlink()
    own_server.start()
    assert "Faltan tus partidas guardadas" in own_server.output.read_text()
    assert player.request("GET").status_code == 404
    page = device(own_server.address, SIZES[0])
    made = backups.offered(own_server.folder).made
    expect(page.locator("#offer")).to_contain_text(f"copia de seguridad del {made.day} de ")
    check_screen(page, "front-offer")
    page.get_by_role("button", name="Recuperarlas").click()
    expect(page.get_by_role("alert")).to_have_text("Partidas recuperadas.", timeout=60_000)
    expect(page.locator("#offer")).to_be_hidden()
    assert len(player.move("guess", code="4567")["guesses"]) == 2

    # While serving, the rescued copy is offered at once. One that will not do is explained.
    (own_server.folder / "sobremesa.db").unlink()
    rescued = wait_until(lambda: backups.offered(own_server.folder))
    (rescued.path / "sobremesa.db").write_text("basura" * 500)
    page.reload()
    page.get_by_role("button", name="Recuperarlas").click()
    expect(page.locator("#offer-state")).to_contain_text("está dañada", timeout=60_000)
    stale = own_server.http.post("/api/backups/kept", json={"backup": ".."})
    assert stale.json()["error"] == "not_offered"
    page.get_by_role("button", name="Seguir sin ellas").click()
    page.get_by_role("dialog").get_by_role("button", name="Seguir sin ellas").click()
    expect(page.locator("#offer")).to_be_hidden()
    assert len(backups.listed(own_server.folder, backups.Kind.DECLINED)) == 1
