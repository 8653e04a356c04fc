"""What the coach tells a player: the odds and the shot to take, and a game's review."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from random import Random

import numpy as np

from sobremesa.games.flota.board import CELLS, SIZE, Cell
from sobremesa.games.flota.coach.aim import merits
from sobremesa.games.flota.coach.berths import layout_of
from sobremesa.games.flota.coach.levels import (
    LEVELS,
    generator,
    shooter_of,
    shots_needed,
    strongest,
)
from sobremesa.games.flota.coach.odds import Odds, RunningOdds, odds_in
from sobremesa.games.flota.coach.position import Impossible, Position, Shots, read
from sobremesa.games.flota.fleet import REGULATION, Fleet

Grid = tuple[tuple[float, ...], ...]

_SHARED_SHOTS = 9  # Many games begin alike, and those positions are the dearest.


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
    return _advice(position, odds_in(position, np.random.default_rng(0)))


def _advice(position: Position, odds: Odds) -> Advice:
    cell = merits(position, odds).argmax() if position.afloat.any() else position.shot.argmin()
    return Advice(
        cell=str(CELLS[cell]),
        odds=tuple(map(tuple, odds.by_cell(position).reshape(SIZE, SIZE).tolist())),
        layouts=int(odds.total) if odds.exact else None,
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
            advised = _advice(position, running(position, np.random.default_rng(0))).cell
        fired.add(cell := Cell.parse(advised))
        shot[0, cell.index] = True
        shots.append((advised, fleet.answer(cell, fired).value))
    return shots


@lru_cache(4096)
def _opening(shots: tuple[tuple[str, str], ...]) -> str:
    return advise(shots).cell


@dataclass(frozen=True)
class Step:
    """One shot, beside what could be known just before it."""

    cell: str
    result: str
    odds: Grid
    exact: bool
    coach_cell: str
    wasted: bool
    """Whether the earlier answers already proved the cell to be water."""


@dataclass(frozen=True)
class Review:
    """A game shot by shot, and the shots that each level takes to sink the same fleet."""

    steps: tuple[Step, ...]
    levels: dict[str, int]


def review(shots: Shots, fleet: Fleet, chance: Random) -> Review:
    """Review the shots fired at a fleet, whether or not they sank it all.

    Raises:
        ValueError: If a shot is malformed, or its answer is not the one that this fleet gives.
        Illegal: `coach_cannot`, as `advise` does.
    """
    steps, fired, running = list[Step](), set(), RunningOdds()
    layouts, shot = layout_of(fleet)[None], np.zeros((1, len(CELLS)), bool)
    Position.after([], fleet.lengths)  # It refuses what is no fleet.
    for cell, answer in read(shots).items():
        fired.add(cell)
        if answer != fleet.answer(cell, fired):
            raise Impossible(f"this fleet does not answer {answer} at {cell}")
        position = Position.facing(layouts, shot)[0]
        told_nothing = steps and steps[-1].exact and steps[-1].wasted and position.afloat.any()
        if not told_nothing:
            advice = _advice(position, running(position, np.random.default_rng(0)))
        exact = advice.layouts is not None
        wasted = not (advice.odds[cell.row][cell.column] if exact else position.live[cell.index])
        steps.append(Step(str(cell), answer.value, advice.odds, exact, advice.cell, wasted))
        shot[0, cell.index] = True
    shooters = {level: shooter_of(level) for level in LEVELS}
    shooters["hard"], luck = partial(strongest, odds=RunningOdds()), generator(chance)
    levels = {level: int(shots_needed(shooters[level], layouts, luck)[0]) for level in LEVELS}
    return Review(tuple(steps), levels)
