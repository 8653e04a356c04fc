"""The coach's advice: the odds in every cell and the shot to take."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sobremesa.games.flota.board import CELLS, SIZE
from sobremesa.games.flota.coach.aim import merits
from sobremesa.games.flota.coach.odds import odds_in
from sobremesa.games.flota.coach.position import Position, Shots
from sobremesa.games.flota.fleet import REGULATION

Grid = tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Advice:
    """What the coach makes of a position."""

    cell: str
    """Where to shoot. With every ship sunk, the first cell not yet shot at, or else 1A."""
    odds: Grid
    """Ten rows of ten: the chance that a ship is in each cell, 1 where one was hit."""
    layouts: int | None
    """Exactly how many fleets still fit, or None where the odds are estimated."""


def advise(shots: Shots, *, lengths: Sequence[int] = REGULATION) -> Advice:
    """Advise on the shots so far, as (cell, answer). The same shots get the same advice.

    Raises:
        ValueError: If a shot is malformed, or no fleet of these lengths fits the answers.
        Illegal: `coach_cannot`, for a crowded fleet that can be neither counted nor sampled.
    """
    position = Position.after(shots, lengths)
    odds = odds_in(position, np.random.default_rng(0))
    cell = merits(position, odds).argmax() if position.afloat.any() else position.shot.argmin()
    return Advice(
        cell=str(CELLS[cell]),
        odds=tuple(map(tuple, odds.by_cell(position).reshape(SIZE, SIZE).tolist())),
        layouts=int(odds.total) if odds.exact else None,
    )
