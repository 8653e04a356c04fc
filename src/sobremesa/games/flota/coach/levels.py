"""The computer's three levels: how each shoots, seeing only what a player would, and hides."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

import numpy as np

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.aim import merits, tied_for_best
from sobremesa.games.flota.coach.berths import HULL, LENGTH, Indices, Reals
from sobremesa.games.flota.coach.clues import BESIDE
from sobremesa.games.flota.coach.hiding import conceal
from sobremesa.games.flota.coach.odds import Odds, odds_in
from sobremesa.games.flota.coach.position import Impossible, Position, Shots
from sobremesa.games.flota.fleet import REGULATION, Fleet
from sobremesa.games.flota.placing import random_fleet

LEVELS = ("easy", "normal", "hard")

Shooter = Callable[[Position, np.random.Generator], Indices]
"""Picks a cell in each of many positions."""

EFFORT = 1 / 4
"""`hard` shows nobody its odds, so it makes do with the rougher ones that trained its network."""

_rough_odds = partial(odds_in, effort=EFFORT)


def choose_shot(
    level: str, shots: Shots, chance: Random, *, lengths: Sequence[int] = REGULATION
) -> str:
    """Choose the computer's next shot, given its shots so far as (cell, answer).

    Raises:
        ValueError: For an unknown level or malformed shots, and for answers that nothing fits as
            far as the level can tell.
        Illegal: `coach_cannot`, on `hard`, as `advise` does.
    """
    shooter = shooter_of(level)
    position = Position.after(shots, lengths)
    if not position.afloat.any():
        return str(CELLS[position.shot.argmin()])
    if not position.live.any():
        raise Impossible
    return str(CELLS[shooter(position[None], generator(chance))[0]])


def shooter_of(level: str) -> Shooter:
    """Find a level's way of shooting."""
    if level not in LEVELS:
        raise ValueError(f"the levels are {', '.join(LEVELS)}, not {level!r}")
    return (hunt_and_target, density, strongest)[LEVELS.index(level)]


def generator(chance: Random) -> np.random.Generator:
    """Carry the caller's chance over to NumPy."""
    return np.random.default_rng(chance.getrandbits(128))


def hunt_and_target(positions: Position, chance: np.random.Generator) -> Indices:
    """Shoot beside a hit, along its line; else anywhere not known to be water."""
    beside_a_hit = (positions.hits @ BESIDE > 0) & positions.live
    merit = np.where(positions.cleared, 0.0, 1.0 + beside_a_hit)
    return _any_of_the_best(positions, merit, chance)


def density(positions: Position, chance: np.random.Generator) -> Indices:
    """Shoot where most placements of the ships afloat cross, those through a hit if any."""
    wanted = (positions.damage > 0) | ~positions.hits.any(axis=-1, keepdims=True)
    placements = (positions.fits & wanted) * positions.afloat.astype(np.float32)[:, LENGTH]
    return _any_of_the_best(positions, placements @ HULL, chance)


def strongest(
    positions: Position,
    chance: np.random.Generator,
    odds: Callable[[Position, np.random.Generator], Odds] = _rough_odds,
) -> Indices:
    """Shoot as the coach would, leaving ties and estimates to chance."""
    each = [positions[row] for row in range(len(positions.shot))]
    merit = np.array([merits(position, odds(position, chance)) for position in each])
    return _any_of_the_best(positions, merit, chance)


def shots_needed(shooter: Shooter, layouts: Indices, chance: np.random.Generator) -> Indices:
    """Play against each row of `layouts` to the end, all side by side, and count the shots."""
    shot = np.zeros((len(layouts), len(CELLS)), bool)
    intact = HULL[layouts].max(axis=1) > 0
    while len(playing := np.flatnonzero(intact.any(axis=1))):
        cells = shooter(Position.facing(layouts[playing], shot[playing]), chance)
        shot[playing, cells], intact[playing, cells] = True, False
    totals: Indices = shot.sum(axis=1)
    return totals


def _any_of_the_best(positions: Position, merit: Reals, chance: np.random.Generator) -> Indices:
    best = tied_for_best(merit, ~positions.shot)
    cells: Indices = (best * (1 + chance.random(best.shape))).argmax(axis=-1)
    return cells


def hide_fleet(level: str, chance: Random) -> Fleet:
    """Place the computer's fleet: at random, or on `hard` where it takes longest to find."""
    hides = shooter_of(level) is strongest
    fleet = random_fleet(chance)
    return conceal(fleet, generator(chance)) if hides else fleet
