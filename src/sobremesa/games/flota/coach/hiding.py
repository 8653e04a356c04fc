"""Hiding a fleet from a shooter who knows the odds.

Long ships are soon found wherever they lie, and sinking one shows the water around it. So they
huddle together and share that water, and the ships of 1 go far out in the sea that is left.
"""

import numpy as np

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.berths import HULL, LENGTH, ZONE, fleet_of, layout_of
from sobremesa.games.flota.fleet import Fleet

_ROUNDS = 40
# A berth's chance is multiplied by e to these powers, for each cell of open sea in it or around it.
_SEA_TAKEN = np.where(LENGTH > 1, -2.0, 0.4)
# Long ships take least sea along the shore. Without a toll on its cells they would always be there.
_SHORE_TOLL = 0.7 * (LENGTH > 1) * (HULL @ [len(cell.neighbours) < 8 for cell in CELLS])


def conceal(fleet: Fleet, chance: np.random.Generator) -> Fleet:
    """Lift each ship and put it down again, over and over, favouring the places that hide it."""
    layout = layout_of(fleet)
    for ship in list(range(len(layout))) * _ROUNDS:
        others = np.delete(layout, ship)
        berths = np.flatnonzero(LENGTH[layout[ship]] == LENGTH)
        berths = berths[HULL[berths] @ ZONE[others].any(axis=0) == 0]
        open_sea = ~ZONE[others[LENGTH[others] > 1]].any(axis=0)
        weights = np.exp(_SEA_TAKEN[berths] * (ZONE[berths] @ open_sea) - _SHORE_TOLL[berths])
        layout[ship] = chance.choice(berths, p=weights / weights.sum())
    return fleet_of(layout)
