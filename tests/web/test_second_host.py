"""A phone that really is another host: it reaches the laptop only through the room's network."""

from contextlib import closing

import pytest
from playwright.sync_api import Error, expect

from tests.support.hosts import HostedServer, two_hosts
from tests.support.qr import scan
from tests.support.screens import check_screen


@pytest.fixture
def room(browser, tmp_path):
    """Give the laptop, its server, a page on it and one on the phone, which is on two networks."""
    with two_hosts() as (laptop, phone):
        laptop.ip(
            "address add 10.7.0.20/24 dev wlan0",
            "address add 169.254.3.3/16 dev wlan0",
            "link add eth0 type veth",  # Its other end is down: the cable is out.
            "address add 192.168.0.7/24 dev eth0",
            "link set eth0 up",
        )
        phone.ip("address add 10.7.0.33/24 dev wlan0", "address add 10.8.0.33/24 dev wlan0")
        with (
            HostedServer(laptop, tmp_path / "data") as server,
            closing(laptop.browser(browser.browser_type, tmp_path)) as on_laptop,
            closing(phone.browser(browser.browser_type, tmp_path)) as on_phone,
        ):
            yield laptop, server, on_laptop.new_page(reduced_motion="reduce"), on_phone.new_page()


def test_a_phone_joins_through_the_qr_code_and_outlasts_a_restart(room):
    laptop, server, host, phone = room
    host.clock.install()
    host.goto(server.address)
    code = host.evaluate(
        """async () => {
          const { openTable } = await import("/static/shared/seats.js");
          return (await openTable("picas", { mode: "race" })).code;
        }"""
    )
    host.goto(f"{server.address}/{code}")
    invitation, qr = host.locator(".invite"), host.get_by_alt_text("Código QR para entrar")
    help_text = invitation.get_by_text("tienen que estar en la misma wifi")

    # Shut.
    expect(invitation).to_contain_text("Si el cortafuegos pregunta")
    link = f"http://10.7.0.20:{server.port}/{code}"
    with closing(phone.context.browser.new_page()) as early, pytest.raises(Error, match="REFUSED"):
        early.goto(link)

    # Opened. The laptop's own visit to the address is not a phone's.
    host.get_by_role("button", name="Dejar entrar móviles").click()
    assert scan(qr) == link
    expect(invitation.locator("select")).to_have_count(0)  # No other address is live.
    expect(help_text).to_be_hidden()
    with closing(host.context.browser.new_page()) as own:
        own.goto(link)
    host.clock.run_for(45_000)
    expect(invitation).to_contain_text("Todavía no ha entrado ningún móvil")
    expect(help_text).to_be_visible()
    check_screen(host, "invite-nobody")

    phone.goto(link)
    phone.get_by_label("Tu nombre").fill("Ana")
    phone.get_by_role("button", name="Entrar").click()
    expect(host.locator("#lanes")).to_contain_text("Ana")
    host.clock.run_for(3000)
    expect(help_text).to_be_hidden()

    # A restart shuts it again, and one press brings the phone back to its seat.
    server.kill()
    expect(phone.locator("#connection")).to_contain_text("Sin conexión")
    server.start()
    host.get_by_role("button", name="Dejarlos entrar").click()
    expect(phone.locator("#connection")).to_be_empty()
    expect(phone.locator("#lanes")).to_contain_text("Ana")
    expect(phone.locator("#doorway")).to_be_hidden()

    # The Wi-Fi drops, and comes back as another network.
    laptop.ip("address flush dev wlan0")
    host.clock.run_for(3000)
    expect(invitation).to_contain_text("no está conectado a ninguna red")
    laptop.ip("address add 10.8.0.21/24 dev wlan0")
    host.clock.run_for(3000)
    expect(host.get_by_role("alert")).to_contain_text("La red ha cambiado")
    link = f"http://10.8.0.21:{server.port}/{code}"
    assert scan(qr) == link
    phone.goto(link)
    expect(phone.locator("#doorway")).to_be_visible()

    # What belongs to the serving computer is not for it.
    assert phone.evaluate("fetch('/api/stored').then((reply) => reply.status)") == 403
