"""The five tabs of Picas y Fijas: getting about, Opciones, and what a visit keeps."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from sobremesa import __version__
from sobremesa.games.picas.coach import share_won
from sobremesa.locale import percent
from tests.games.picas.web.player import Player, misses
from tests.support.screens import PHONE, check_screen

WHITE = "rgb(255, 255, 255)"


@pytest.fixture
def player(server, device):
    return Player(server, device(f"{server.room_address}/picas", PHONE))


def test_buttons_lead_round_the_tabs_and_opciones_is_honest(player):
    page = player.page
    names = ["Inicio", "Juego", "Instrucciones", "Opciones", "Acerca de"]
    expect(page.get_by_role("tab")).to_have_text(names)
    player.expect_tab("Inicio")
    player.expect_in_view(player.button("Salir"))

    player.press("Instrucciones")
    player.expect_tab("Instrucciones")
    expect(page.get_by_role("tabpanel")).to_contain_text("Una pica es una cifra")
    expect(player.button("VOLVER AL JUEGO")).to_have_count(0)
    check_screen(page, "picas-instructions")

    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    player.expect_tab("Acerca de")
    about = re.compile(f"Sobremesa, versión {re.escape(__version__)}.*MIT", re.DOTALL)
    expect(page.get_by_role("tabpanel")).to_contain_text(about)
    check_screen(page, "picas-about")
    player.press("VOLVER")
    player.expect_tab("Instrucciones")
    player.press("VOLVER A INICIO")

    player.press("Opciones")
    player.expect_tab("Opciones")
    expect(page.get_by_role("group", name="Cifras").locator("label")).to_have_text(list("1234567"))
    expect(page.get_by_role("radio", name="4", exact=True)).to_be_checked()
    expect(page.get_by_role("radio", name="Normal")).to_be_checked()
    expect(page.get_by_label("Límite de tiempo")).not_to_be_checked()
    note = page.locator("#odds")
    expect(note).to_contain_text("Así se puede ganar siempre")
    page.get_by_role("radio", name="Difícil").check()
    page.get_by_role("radio", name="1", exact=True).check()
    expect(note).to_have_text("Así no se puede ganar siempre: ni el entrenador pasa del 70,0 %.")
    page.get_by_role("radio", name="7", exact=True).check()
    expect(note).to_contain_text("Que se sepa, así no se puede ganar siempre")
    expect(note).to_contain_text(f"gana el {percent(share_won(7, 7, easy=False), 1)}")
    check_screen(page, "picas-options")

    page.get_by_label("Límite de tiempo").check()
    page.get_by_label("segundos").fill("0")
    player.press("VOLVER A INICIO")
    player.expect_tab("Opciones")
    page.get_by_label("segundos").fill("90")
    player.press("VOLVER A INICIO")
    expect(page.locator("#setting")).to_have_text("7 cifras · Difícil · 1:30")
    player.press("Salir")
    expect(page.get_by_role("heading", name="¿A qué jugamos?")).to_be_visible()


def test_salir_on_the_serving_computer_offers_to_close_the_program(server, device):
    player = Player(server, device(f"{server.address}/picas"))
    player.press("Salir")
    expect(player.dialog).to_contain_text("¿Cerrar Sobremesa?")


def test_a_game_outlives_the_other_tabs_a_reload_and_the_visit(player, server):
    page = player.page
    player.choose(digits=5, level="Difícil")
    wrong = misses(player.start())
    player.guess(wrong[0])
    player.press("7", "INSTRUCCIONES")
    player.expect_tab("Instrucciones")
    expect(player.button("VOLVER A INICIO")).to_have_count(0)
    page.keyboard.type("12")
    page.reload()
    player.press("VOLVER AL JUEGO")
    player.tab("Acerca de").click()
    page.keyboard.press("F2")
    player.press("VOLVER")
    player.expect_tab("Juego")
    expect(player.entry).to_have_text("7")
    expect(player.rows).to_contain_text([wrong[0]])

    page.evaluate("location.assign('/picas')")  # As a link from another of the parlour's pages.
    player.expect_tab("Inicio")
    page.goto(f"{server.room_address}/{player.code}")
    expect(player.rows).to_contain_text([wrong[0]])

    later = Player(server, page.context.new_page())
    later.page.goto(f"{server.room_address}/{server.open('picas').code}")
    expect(later.page.locator("#toasts")).to_contain_text("de una sola persona")
    later.expect_tab("Inicio")
    expect(later.page.locator("#setting")).to_have_text("4 cifras · Normal")
    later.expect_in_view(later.button("Continuar"))
    later.press("Continuar")
    expect(later.rows).to_contain_text([wrong[0]])


def test_colours_last_for_the_visit_and_text_stays_readable(server, device):
    page = device(f"{server.room_address}/picas", PHONE, color_scheme="dark")
    player, body = Player(server, page), page.locator("body")
    expect(body).to_have_css("background-color", WHITE)
    player.press("Opciones")
    page.get_by_role("group", name="Color del fondo").get_by_label("Vino").click()
    expect(body).to_have_css("background-color", "rgb(90, 34, 51)")
    for colour in ["#777777", "#757575"]:  # The worst cases for black ink and for white.
        for surface in ["del fondo", "de las pestañas", "de la tabla"]:
            group = page.get_by_role("group", name=f"Color {surface}")
            group.get_by_label("Otro color").fill(colour)
        found = Axe().run(page, options={"runOnly": ["color-contrast"]})
        assert not found.violations_count, found.generate_report()
    group.get_by_label("Miel").click()
    player.press("VOLVER A INICIO")
    player.start()
    page.reload()
    player.expect_tab("Juego")
    for surface in (body, page.get_by_role("tabpanel"), player.tab("Juego")):
        expect(surface).to_have_css("background-color", "rgb(117, 117, 117)")
    expect(page.locator("#history")).to_have_css("background-color", "rgb(255, 227, 163)")
    check_screen(page, "picas-painted")

    later = page.context.new_page()
    later.goto(f"{server.room_address}/picas")
    Player(server, later).expect_tab("Inicio")
    expect(later.locator("body")).to_have_css("background-color", WHITE)
