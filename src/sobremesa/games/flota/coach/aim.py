"""Choosing the strongest shot from the odds."""

import numpy as np

from sobremesa.games.flota.coach.berths import HULL, LENGTH, RING, Reals
from sobremesa.games.flota.coach.odds import Odds
from sobremesa.games.flota.coach.position import Position


def merits(position: Position, odds: Odds) -> Reals:
    """Score each cell; minus infinity where a shot is pointless."""
    chances = odds.by_berth
    single, wounded = LENGTH == 1, position.damage > 0
    worth = (np.where(single, 1, 0.8) - 0.03 * (RING @ position.live)) * np.where(wounded, 1.5, 1)
    hit = chances @ HULL
    sunk = (chances * (position.damage == LENGTH - 1)) @ HULL
    answers = np.clip([1 - hit, hit - sunk, sunk], 1e-9, 1)
    entropy = -(answers * np.log2(answers)).sum(axis=0)
    waste = (chances * np.where(single, 1.9, 3.5)) @ RING
    merit = (chances * worth) @ HULL / (1 + waste) + 0.15 * entropy + 10 * (hit > 1 - 1e-9)
    return np.where((hit > 0) & ~position.shot, merit, -np.inf)
