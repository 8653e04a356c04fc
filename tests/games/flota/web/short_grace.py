"""Sobremesa, with one second for a nudged player to shoot."""

import runpy

from sobremesa.games.flota.rules import battle

if __name__ == "__main__":
    battle.GRACE_SECONDS = 1
    runpy.run_module("sobremesa", run_name="__main__")
