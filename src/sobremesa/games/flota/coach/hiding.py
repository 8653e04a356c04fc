"""How each level hides its own fleet."""

from random import Random

import numpy as np

from sobremesa.games.flota.coach.berths import ZONE, fleet_of
from sobremesa.games.flota.coach.levels import (
    density,
    generator,
    shooter_of,
    shots_needed,
    strongest,
)
from sobremesa.games.flota.coach.position import Position
from sobremesa.games.flota.coach.sampling import sample
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.games.flota.placing import random_fleet

_SAMPLE = 16_384
_DRAWN = 400
# Each heat plays the fleets that remain this many times, and keeps this many of them.
_HEATS = ((2, 16), (12, 1))
_ENTRANTS = 100


def hide_fleet(level: str, chance: Random) -> Fleet:
    """Place the computer's fleet: at random, or on `hard` the best hidden of many random ones."""
    if shooter_of(level) is not strongest:
        return random_fleet(chance)
    luck = generator(chance)
    drawn = sample(Position.after([], REGULATION), _SAMPLE, luck)
    layouts = drawn.berths.T[luck.choice(_SAMPLE, _DRAWN, p=drawn.weights / drawn.weights.sum())]
    # Sinking a ship gives its surroundings away, so start from the fleets that give least.
    given_away = ZONE[layouts].any(axis=1).sum(axis=1)
    layouts = layouts[np.argsort(given_away, kind="stable")[:_ENTRANTS]]
    for games, kept in _HEATS:
        shots = shots_needed(density, layouts.repeat(games, axis=0), luck)
        layouts = layouts[np.argsort(-shots.reshape(-1, games).sum(axis=1), kind="stable")[:kept]]
    return fleet_of(layouts[0])
