"""Hundir la Flota: battleship, with ships that never touch. `advise` is the coach."""

from typing import TYPE_CHECKING

from sobremesa.games.flota.placing import random_fleet

if TYPE_CHECKING:
    from sobremesa.games.flota.coach import advise

__all__ = ["advise", "random_fleet"]


def __getattr__(name: str) -> object:
    """Import the coach, and NumPy with it, only when it is asked for."""
    if name == "advise":
        from sobremesa.games.flota.coach import advise

        return advise
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
