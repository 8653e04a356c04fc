"""The parlour's front page."""

import os

import pytest
from playwright.sync_api import expect

from tests.support.screens import SIZES, check_screen


def test_it_offers_the_games(server, device):
    page = device(server.address)
    expect(page.locator(".game h2")).to_have_text(
        [
            "Picas y Fijas",
            "CARTON numérico",
            "Bingo",
            "Clase de bases",
            "Hundir la Flota",
            "Práctica de bases",
            "Grupo",
        ]
    )
    check_screen(page, "front")


@pytest.mark.skipif("SCREENSHOTS" in os.environ, reason="pictures are taken in the usual fonts")
def test_layouts_are_tested_in_a_wide_font(server, device):
    measure = """() => Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), {
      font: `100px ${getComputedStyle(document.body).fontFamily}`,
    }).measureText("Sobremesa").width"""
    assert device(server.address).evaluate(measure) > 550  # Arial's is 506.


def test_a_name_given_in_one_game_is_offered_in_the_others(server, device):
    page = device(f"{server.room_address}/picas")
    page.locator("#modes button[value=reverse]").click()
    page.get_by_role("dialog").get_by_label("Tu nombre").fill("Begoña")
    page.get_by_role("dialog").get_by_role("button", name="Empezar").click()
    expect(page.locator("#headline")).to_be_visible()
    for path in ("flota", server.open("carton").code):
        page.goto(f"{server.room_address}/{path}")
        expect(page.locator("#name")).to_have_value("Begoña")


def test_a_wrong_code_is_explained(server, device):
    page = device(server.room_address, SIZES[0])
    expect(page.get_by_label("Código de la mesa")).to_be_in_viewport(ratio=1)
    check_screen(page, "front-guest")
    page.get_by_label("Código de la mesa").fill("aeiou")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("No hay ninguna mesa con ese código.")
    page.goto(f"{server.room_address}/AEIOU")
    expect(page.get_by_role("heading")).to_have_text("No hay ninguna mesa con ese código.")
    check_screen(page, "refused")


def test_only_the_serving_computer_can_close_the_parlour(own_server, device):
    expect(device(own_server.room_address).get_by_text("Cerrar Sobremesa")).to_have_count(0)
    page = device(own_server.address)
    page.get_by_role("button", name="Cerrar Sobremesa").click()
    page.get_by_role("button", name="Cerrar", exact=True).click()
    expect(page.get_by_role("heading", name="¡Hasta la próxima!")).to_be_visible()
    assert own_server.process.wait(30) == 0
