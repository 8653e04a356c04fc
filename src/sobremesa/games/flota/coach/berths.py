"""The 700 berths: every place where a ship can lie, as tables indexed by berth and by cell."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.flota.board import CELLS, LONGEST, SIZE, Ship
from sobremesa.games.flota.fleet import Fleet

Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Reals = NDArray[np.floating]
Words = NDArray[np.uint64]

LENGTHS = range(1, LONGEST + 1)

SHIPS = tuple(
    Ship(bow, length, vertical)
    for length in LENGTHS
    for vertical in ((False, True) if length > 1 else (False,))
    for bow in CELLS
    if (bow.row if vertical else bow.column) + length <= SIZE
)
_BERTH_OF = {ship: berth for berth, ship in enumerate(SHIPS)}

LENGTH = np.array([ship.length for ship in SHIPS])

# Berths by cells, as ones and zeros, so that a matrix product counts over either.
HULL = np.zeros((len(SHIPS), len(CELLS)), np.float32)
RING = np.zeros_like(HULL)
for _ship, _berth in _BERTH_OF.items():
    HULL[_berth, [cell.index for cell in _ship.cells]] = 1
    RING[_berth, [cell.index for cell in _ship.surroundings]] = 1
ZONE = HULL + RING


def layout_of(fleet: Fleet) -> Indices:
    """Give a fleet as a layout: the berth of each of its ships."""
    return np.array([_BERTH_OF[ship] for ship in fleet], np.intp)


def fleet_of(layout: Iterable[int]) -> Fleet:
    """Give a layout as a fleet."""
    return Fleet(tuple(SHIPS[berth] for berth in layout))
