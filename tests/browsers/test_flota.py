"""Hundir la Flota in Firefox and WebKit."""

import pytest

from tests.games.flota.fleets import ship_cells, water_cells
from tests.games.flota.web.pages import ANSWERED, hidden_fleet


def shoot(player, owner, name):
    cell = f"[role=gridcell][data-cell='{name}']"
    player.tap(f"[data-owner='{owner}'].under-fire {cell}")
    answered = f"[data-owner='{owner}'] {cell}{ANSWERED}"
    exists = "return document.querySelector(arguments[0]) !== null"
    player.until(lambda: player.run(exists, answered), name)


def test_a_duel_on_one_device_is_fought_to_the_end(server, visitor):
    family = visitor()
    family.driver.get(f"{server.room_address}/flota")
    family.press("En este dispositivo")
    family.fill("input", "Luis")
    family.press("Empezar")
    for _player in range(2):
        family.press("Soy ")
        family.press("Al azar")
        family.sees("#dock-message", "Flota completa")
        ship, cell = family.sees("#dock .fleet .ship"), family.sees("#dock [data-cell]")
        assert min(ship.size.values()) == pytest.approx(cell.size["width"], abs=1)
        family.check_screen("flota-dock")

        family.driver.get(server.room_address)
        family.driver.back()
        family.sees("#take-over")
        assert not family.shown(".ship")
        family.press("Soy ")
        family.sees("#dock-message", "Flota completa")
        family.press("¡A jugar!")

    family.sees("#turn")
    fleets = {owner: hidden_fleet(server, family.seat["code"], owner) for owner in (2, 1)}
    for owner, fleet in fleets.items():
        shoot(family, owner, water_cells(fleet)[0])
    for name in ship_cells(fleets[2]):
        shoot(family, 2, name)
    family.sees("#verdict", "¡Gana")
    family.check_screen("flota-ending")
