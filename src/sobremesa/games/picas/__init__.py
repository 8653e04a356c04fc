"""Picas y Fijas: guess a secret number from clues. `suggest` is the coach."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sobremesa.games.picas.coach import suggest

__all__ = ["suggest"]


def __getattr__(name: str) -> object:
    """Import the coach, and NumPy with it, only when it is asked for."""
    if name == "suggest":
        from sobremesa.games.picas.coach import suggest

        return suggest
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
