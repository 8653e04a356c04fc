"""Steps that the CARTON browser tests share."""

import re

from playwright.sync_api import expect

from tests.support.screens import PHONE, double_tap
from tests.support.server import Seat


def open_host(server, device, address=None, **options):
    """Go from the front page to a new table; return the host's page and seat."""
    page = device(address or server.room_address, **options)
    if address:  # The serving computer would offer the other tests' tables.
        page.goto(f"{address}/carton?nueva")
    else:
        page.get_by_role("link", name="CARTON numérico").click()
    expect(page.locator("#sample .card")).to_be_visible()
    seat = page.evaluate("JSON.parse(localStorage['sobremesa.seats'])[0]")
    return page, Seat(server, seat["code"], seat["token"])


def host_page(host, device, **options):
    """Open the host's page of a table made through the API."""
    page = device(f"{host.server.room_address}/{host.code}#token={host.token}", **options)
    expect(page.locator("#desk")).to_be_visible()
    return page


def join_phone(host, device, name):
    page = device(f"{host.server.room_address}/{host.code}", PHONE, has_touch=True)
    page.get_by_label("Tu nombre").fill(name)
    page.get_by_role("button", name="Entrar").click()
    expect(page.locator("#who")).to_contain_text(name)
    return page


def press(page, name):
    """Press a button, in the open dialog if there is one."""
    within = page.locator("dialog") if page.locator("dialog").count() else page
    button(within, name).click()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_twice(page, name, then):
    """Double-tap a button, in the open dialog if there is one; `then` shows between the taps."""
    within = page.locator("dialog") if page.locator("dialog").count() else page
    double_tap(button(within, name), then=expect(then).to_be_visible)


def go_to(page, screen):
    page.get_by_role("navigation").get_by_role("link", name=re.compile(f"^{screen}")).click()


def more_options(page):
    """Unfold "Más opciones" on the host's current screen."""
    page.locator("summary:visible", has_text="Más opciones").click()


def draw_until(host, done):
    view = host.get()
    while not done(view):
        view = host.move("draw", nth=len(view["balls"]) + 1)
    return view


def expect_count(pages, count, balls=95):
    for page in pages:
        expect(page.locator("#count")).to_have_text(f"Bola {count} de {balls}")
