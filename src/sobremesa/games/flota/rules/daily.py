"""The fleet of a day's challenge, which no release may change, and the options it goes with.

It shares no code with `placing`, so that the one can be improved while the other stands still.
"""

from functools import cache, lru_cache, reduce
from operator import or_
from typing import NamedTuple

from sobremesa.engine import challenge
from sobremesa.engine.messages import Open
from sobremesa.games.flota.board import Cell, Ship
from sobremesa.games.flota.fleet import Fleet
from sobremesa.games.flota.rules.moves import FlotaOptions

_LENGTHS = (5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
_SWEEPS = 300


class _Place(NamedTuple):
    """A ship in its place. The cells that it `covers`, and `bars` to others, have a bit each."""

    ship: Ship
    covers: int
    bars: int


@lru_cache(64)
def fleet_of(day: str) -> Fleet:
    """Place the ships one by one; then move each to any place where it fits, again and again.

    The first step favours some fleets, and the second converges to an even draw.
    """
    lots, placed = challenge.Lots("flota", day), list[_Place]()
    while len(placed) < len(_LENGTHS):
        room = _room(_LENGTHS[len(placed)], placed)
        placed = [*placed, lots.pick(room)] if room else []
    for _ in range(_SWEEPS):
        for length in _LENGTHS:
            del placed[0]
            placed.append(lots.pick(_room(length, placed)))
    return Fleet(tuple(place.ship for place in placed))


def admit(options: FlotaOptions, opening: Open) -> None:
    """Refuse a challenge on other terms than everybody's."""
    conflicts = {"mode": options.mode != "solo", "fleet": options.fleet is not None}
    challenge.admit(options.daily, opening, conflicts)


def _room(length: int, others: list[_Place]) -> list[_Place]:
    barred = reduce(or_, (other.bars for other in others), 0)
    return [place for place in _places(length) if not place.covers & barred]


@cache
def _places(length: int) -> list[_Place]:
    """List a ship's places: those across and then those down, each by its bow in reading order."""
    ships = [
        Ship(Cell(row, column), length, vertical)
        for vertical in ((False, True) if length > 1 else (False,))
        for row in range(10)
        for column in range(10)
        if (row if vertical else column) + length <= 10
    ]
    covers = [sum(1 << cell.index for cell in ship.cells) for ship in ships]
    return [
        _Place(ship, own, own + sum(1 << cell.index for cell in ship.surroundings))
        for ship, own in zip(ships, covers, strict=True)
    ]
