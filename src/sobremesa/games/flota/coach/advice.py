"""What the coach tells a player: the odds, the shot to take, and why."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sobremesa.games.flota.board import CELLS, SIZE, Cell
from sobremesa.games.flota.coach.aim import Appraisal, appraise
from sobremesa.games.flota.coach.berths import layout_of
from sobremesa.games.flota.coach.odds import RunningOdds, odds_in
from sobremesa.games.flota.coach.position import Position, Shots
from sobremesa.games.flota.coach.reasons import Reason, why_not
from sobremesa.games.flota.fleet import REGULATION, Fleet

Grid = tuple[tuple[float, ...], ...]

_SHARED_SHOTS = 9  # Many games begin alike, and those positions are the dearest.


@dataclass(frozen=True)
class Advice:
    """What the coach makes of a position."""

    cell: str
    """Where to shoot. With every ship sunk, the first cell not yet shot at, or else 1A."""
    odds: Grid
    """Ten rows of ten: the chance that a ship is in each cell. Only a proof gives 0 or 1."""
    layouts: int | None
    """Exactly how many fleets still fit, or None where the odds are estimated."""
    reason: Reason | None = None
    """Why not the likeliest cell; None if `cell` is as likely as any, to the nearest per cent."""


def advise(shots: Shots, *, lengths: Sequence[int] = REGULATION) -> Advice:
    """Advise on the shots so far, as (cell, answer). The same shots get the same advice.

    Raises:
        ValueError: If a shot is malformed, or no fleet of these lengths fits the answers.
        Illegal: `coach_cannot`, for a crowded fleet that can be neither counted nor sampled.
    """
    position = Position.after(shots, lengths)
    return advice_from(position, appraise(position, odds_in(position, np.random.default_rng(0))))


def advice_from(position: Position, appraisal: Appraisal, beside: int | None = None) -> Advice:
    """Put an appraisal as advice. Its reason is about `beside`, if that is among the likeliest."""
    likeliest, odds = appraisal.likeliest, appraisal.odds
    other = beside if beside is not None and likeliest[beside] else appraisal.best_of(likeliest)
    passed_over = likeliest.any() and not likeliest[appraisal.cell]
    return Advice(
        cell=str(CELLS[appraisal.cell]),
        odds=tuple(map(tuple, appraisal.chances.reshape(SIZE, SIZE).tolist())),
        layouts=int(odds.total) if odds.exact else None,
        reason=why_not(other, position, appraisal) if passed_over else None,
    )


def play_out(fleet: Fleet) -> list[tuple[str, str]]:
    """Sink a regulation fleet by following `advise`, for less work; return each shot and answer."""
    shots, fired, running = list[tuple[str, str]](), set[Cell](), RunningOdds()
    layouts, shot = layout_of(fleet)[None], np.zeros((1, len(CELLS)), bool)
    while not fired.issuperset(fleet.ship_at):
        if len(shots) < _SHARED_SHOTS:
            advised = _opening(tuple(shots))
        else:
            position = Position.facing(layouts, shot)[0]
            odds = running(position, np.random.default_rng(0))
            advised = str(CELLS[appraise(position, odds).cell])
        fired.add(cell := Cell.parse(advised))
        shot[0, cell.index] = True
        shots.append((advised, fleet.answer(cell, fired).value))
    return shots


@lru_cache(4096)
def _opening(shots: tuple[tuple[str, str], ...]) -> str:
    return advise(shots).cell
