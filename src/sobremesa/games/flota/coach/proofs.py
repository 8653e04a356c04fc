"""What the answers prove without counting, for the positions whose odds are only estimated."""

import numpy as np

from sobremesa.games.flota.coach.berths import HULL, LENGTH, ZONE, Flags
from sobremesa.games.flota.coach.position import Position

_COVERS = HULL.T > 0
_APART = HULL @ ZONE.T == 0


def proven(position: Position) -> tuple[Flags, Flags]:
    """Find cells that must hold a ship afloat, and cells that cannot.

    Some berth covers each hit. So a berth that could go with none of those is empty, and a cell
    that they all share is certain. Each berth ruled out may rule out others.
    """
    possible, before = position.fits, np.zeros_like(position.fits)
    while not np.array_equal(possible, before):
        before = possible
        for covers in _COVERS[position.hits]:
            options = np.flatnonzero(possible & covers)
            lengths = LENGTH[options, None]
            enough = (lengths != LENGTH) | (position.afloat[lengths] > 1)
            possible = possible & (covers | (_APART[options] & enough).any(axis=0))
    ships = position.hits.copy()
    for covers in _COVERS[position.hits]:
        ships |= HULL[possible & covers].all(axis=0)
    return ships, possible @ HULL == 0
