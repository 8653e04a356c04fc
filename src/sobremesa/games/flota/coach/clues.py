"""What the odds say about shooting at each cell, as numbers for the network to weigh.

Everything here works on many positions at once, along the first axis.
"""

from dataclasses import dataclass

import numpy as np

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.berths import HULL, LENGTH, LENGTHS, RING, Flags, Reals
from sobremesa.games.flota.coach.position import Position

CERTAIN = 1 - 1e-5
_TINY = 1e-9
_SINGLE = LENGTH == 1
_OF_LENGTH = [slice(*np.searchsorted(LENGTH, [length, length + 1])) for length in LENGTHS]
_SPANS = LENGTH.astype(np.float32)

# Cells by cells: sharing a side, sharing a corner, two apart in line, and a knight's move apart.
_SQUARED_DISTANCE = np.array(
    [[(a.row - b.row) ** 2 + (a.column - b.column) ** 2 for a in CELLS] for b in CELLS]
)
BESIDE, _CORNER, _TWO_APART, _KNIGHT = (
    np.equal(_SQUARED_DISTANCE, distance).astype(np.float32) for distance in (1, 2, 4, 5)
)


@dataclass(frozen=True)
class Clues:
    """The description of every shot that could be taken."""

    worthwhile: Flags
    """The cells where a ship can be. If one is a certain hit, which is free, only those."""
    answers: Reals
    """Positions by cells by the chances of AGUA, TOCADO and HUNDIDO."""
    surprise: Reals
    """The entropy of each cell's answer, in bits."""
    index: Reals
    """A rule of thumb for each cell: the chance to hit, against the chance to waste the shot."""
    of_cells: Reals
    """Positions by clues by cells."""
    of_position: Reals
    """Positions by clues."""


def gather_clues(positions: Position, by_berth: Reals, layouts: Reals) -> Clues:
    """Describe each position, given the chance of each berth and how many layouts fit."""
    chances = by_berth.astype(np.float32)
    wounded = chances * (positions.damage > 0)
    hidden = chances - wounded
    hit = (chances @ HULL) * ~positions.shot
    unknown = (hit > 0).astype(np.float32)
    sunk = (chances * (positions.damage == LENGTH - 1)) @ HULL
    answers = np.stack([1 - hit, hit - sunk, sunk], axis=-1).clip(_TINY, 1)
    surprise = np.einsum("pca,pca->pc", answers, -np.log2(answers))

    # A miss beside a ship is wasted, since sinking the ship shows that water for nothing.
    under = [hidden[:, berths] @ HULL[berths] for berths in _OF_LENGTH] + [wounded @ HULL]
    around = [hidden[:, berths] @ RING[berths] for berths in _OF_LENGTH] + [wounded @ RING]
    bordering = sum(around[1:], around[0])
    if_missed = np.minimum(bordering / answers[..., 0], 4)
    open_water = unknown * answers[..., 0] * np.exp(-1.5 * if_missed)
    ring_size = unknown @ RING.T
    gain = (np.float32(0.8) + np.float32(0.2) * _SINGLE - 0.03 * ring_size) * (
        hidden + 1.5 * wounded
    )
    index = gain @ HULL / (1 + 3.5 * bordering - 1.6 * around[0]) + 0.15 * surprise

    certain = hit > CERTAIN
    worthwhile = np.where(certain.any(axis=1, keepdims=True), certain, hit > 0)
    best = np.where(worthwhile, index, 0).max(axis=1, keepdims=True)
    berth_surprise = -chances * np.log(chances + _TINY)
    findable = chances * ((index * unknown) @ HULL.T) / _SPANS
    of_cells = [
        *(hit, sunk, surprise, index, index - best, if_missed, open_water, *under, *around),
        (chances > 1e-3) @ HULL,
        (chances * ring_size) @ HULL,
        (chances * (hit @ RING.T)) @ HULL,
        (chances * (open_water @ RING.T)) @ HULL,
        (chances * (under[0] @ RING.T)) @ HULL,
        *(berth_surprise @ HULL, berth_surprise @ RING, findable @ HULL, findable @ RING),
        *(cells @ near for cells in (unknown, hit, under[0]) for near in (BESIDE, _CORNER)),
        *(hit @ _TWO_APART, hit @ _KNIGHT, open_water @ (BESIDE + _CORNER)),
    ]
    of_position = [
        *positions.afloat.T[1:],
        np.minimum(wounded.sum(axis=1), 2),
        np.log(layouts),
        unknown.sum(axis=1),
        open_water.sum(axis=1),
        np.square(under[0]).sum(axis=1),
        positions.afloat[:, 1] / ((under[0] > 0).sum(axis=1) + 1),
        best[:, 0],
    ]
    return Clues(
        worthwhile,
        answers,
        surprise,
        index,
        np.stack(of_cells, axis=1) * unknown[:, None],
        np.stack(of_position, axis=1, dtype=np.float32),
    )
