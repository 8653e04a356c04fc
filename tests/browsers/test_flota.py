"""Hundir la Flota in Firefox and WebKit."""

import pytest

from tests.games.flota.fleets import ship_cells
from tests.games.flota.web.pages import ANSWERED, hidden_fleet


def shoot(player, owner, name):
    cell = f"[role=gridcell][data-cell='{name}']"
    player.tap(f"[data-owner='{owner}'].under-fire {cell}")
    answered = f"[data-owner='{owner}'] {cell}{ANSWERED}"
    player.until(lambda: player.run("return document.querySelector(arguments[0])", answered), name)


def test_a_duel_on_one_device_is_fought_to_the_end_and_reviewed(server, visitor):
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

        family.tap(".language")
        family.sees("[lang=en] #take-over")
        family.driver.back()
        family.sees("[lang=es] #take-over")
        assert not family.shown(".ship")
        family.press("Soy ")
        family.sees("#dock-message", "Flota completa")
        family.press("¡A jugar!")

    family.sees("#turn")
    targets = {owner: ship_cells(hidden_fleet(server, family.code, owner)) for owner in (2, 1)}
    turns = [
        (owner, cells[nth]) for nth in range(len(targets[2])) for owner, cells in targets.items()
    ]
    for owner, name in turns[:-1]:
        shoot(family, owner, name)
    family.sees("#verdict", "¡Gana")
    family.check_screen("flota-ending")
    family.press("Repasar la partida")
    family.sees("#comparison i")
    family.check_screen("flota-review")
