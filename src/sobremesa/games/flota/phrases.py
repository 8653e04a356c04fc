"""Phrases made from a Hundir la Flota view or fleet. Unlike `words.flota`, it loads the game."""

from sobremesa.engine.messages import Json
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.games.flota.rules.state import SECOND
from sobremesa.games.flota.words import LEVELS
from sobremesa.locale import _
from sobremesa.words.parlour import name_in


def name_of(view: Json, player: int) -> str:
    """Return what a player is called; the computer goes by its level."""
    if view["mode"] == "bot" and player == SECOND:
        return _(LEVELS[view["level"]])
    return name_in(view, player)


def scores(view: Json) -> list[tuple[str, int, int]]:
    """List each shooter's name, shots and hits, in the order of their turns."""
    sides = sorted(view["boards"], key=lambda side: side["shooter"])
    return [(name_of(view, side["shooter"]), side["shots"], side["hits"]) for side in sides]


def differences(fleet: Fleet) -> list[str]:
    """Give a sentence for each length at which a fleet differs from the regulation one."""
    sentence = _("Barcos de longitud {length}: tiene {found} en lugar de {due}.")
    return [
        sentence.format(length=length, found=found, due=due)
        for length in sorted({*REGULATION, *fleet.lengths}, reverse=True)
        if (found := fleet.lengths.count(length)) != (due := REGULATION.count(length))
    ]
