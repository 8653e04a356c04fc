"""A game's review: each shot's verdict, and the player's skill and luck."""

import math
from dataclasses import dataclass
from functools import partial
from random import Random
from statistics import fmean
from typing import Literal

import numpy as np

from sobremesa.engine.verdicts import Verdict
from sobremesa.games.flota.board import CELLS, Answer, Cell
from sobremesa.games.flota.coach.advice import Grid, advice_from
from sobremesa.games.flota.coach.aim import Appraisal, appraise
from sobremesa.games.flota.coach.berths import Indices, layout_of
from sobremesa.games.flota.coach.levels import (
    EFFORT,
    LEVELS,
    generator,
    shooter_of,
    shots_needed,
    strongest,
)
from sobremesa.games.flota.coach.odds import RunningOdds
from sobremesa.games.flota.coach.position import Impossible, Position, Shots, read
from sobremesa.games.flota.coach.reasons import Reason, why_not
from sobremesa.games.flota.fleet import Fleet

_DOUBTFUL = 0.15  # In shots lost.
_HALVING = 1 / 6  # The shots lost for each one fired that halve the skill.
_KEY_SHOTS = 3
_QUARTILE = 0.674  # In standard deviations: a quarter of games are lucky, and a quarter unlucky.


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
    verdict: Verdict
    cost: float
    """By how many shots the coach reckons that it lengthens a game, from 0 to 1."""
    reason: Reason | None
    """Why the coach passes over the likeliest cell, if it does."""
    flaw: Reason | None
    """Why the shot is worse than the coach's, unless it is among the best."""


@dataclass(frozen=True)
class Luck:
    """How often the shots missed, beside how often their odds say that they would."""

    misses: int
    expected: float
    kind: Literal["good", "usual", "bad"]


@dataclass(frozen=True)
class Review:
    """A game shot by shot, and the shots that each level takes to sink the same fleet."""

    steps: tuple[Step, ...]
    levels: dict[str, int]
    skill: int
    """From 0 to 100, by the shots' costs and not their answers; 0 if there are no shots."""
    luck: Luck
    key_shots: tuple[int, ...]
    """The numbers, from 1, of up to three shots with most to teach. None is among the best."""


def review(shots: Shots, fleet: Fleet, chance: Random) -> Review:
    """Review the shots fired at a fleet, whether or not they sank it all.

    Raises:
        ValueError: If a shot is malformed, or its answer is not the one that this fleet gives.
        Illegal: `coach_cannot`, as `advise` does.
    """
    steps, fired, running = list[Step](), set[Cell](), RunningOdds()
    layouts, shot = layout_of(fleet)[None], np.zeros((1, len(CELLS)), bool)
    Position.after([], fleet.lengths)  # It refuses what is no fleet.
    for cell, answer in read(shots).items():
        if answer != fleet.answer(cell, fired):
            raise Impossible(f"this fleet does not answer {answer} at {cell}")
        position = Position.facing(layouts, shot)[0]
        told_nothing = steps and steps[-1].exact and steps[-1].wasted and position.afloat.any()
        if not told_nothing:
            appraisal = appraise(position, running(position, np.random.default_rng(0)))
        steps.append(_step(cell, answer, position, appraisal))
        fired.add(cell)
        shot[0, cell.index] = True
    return Review(
        steps=tuple(steps),
        levels=_levels(layouts, generator(chance)),
        skill=round(100 * 0.5 ** (fmean(step.cost for step in steps) / _HALVING)) if steps else 0,
        luck=_luck(steps),
        key_shots=_key_shots(steps),
    )


def _step(cell: Cell, answer: Answer, position: Position, appraisal: Appraisal) -> Step:
    advice = advice_from(position, appraisal, beside=cell.index)
    chance, cost = appraisal.chances[cell.index], float(appraisal.costs[cell.index])
    if not chance:
        verdict = Verdict.WASTED
    elif cost >= _DOUBTFUL:
        verdict = Verdict.DOUBTFUL
    else:
        verdict = Verdict.GOOD if cost else Verdict.BEST
    return Step(
        cell=str(cell),
        result=answer.value,
        odds=advice.odds,
        exact=advice.layouts is not None,
        coach_cell=advice.cell,
        wasted=not chance,
        verdict=verdict,
        cost=cost,
        reason=advice.reason,
        flaw=why_not(cell.index, position, appraisal) if cost else None,
    )


def _key_shots(steps: list[Step]) -> tuple[int, ...]:
    """Take the costliest shots; but a mistake of another kind teaches more than the same again."""
    ranks, told = {}, set()
    for number, step in sorted(enumerate(steps, 1), key=lambda each: -each[1].cost):
        if step.flaw:
            ranks[number] = (step.verdict is Verdict.GOOD, step.flaw.ground in told)
            told.add(step.flaw.ground)
    chosen = sorted(ranks, key=ranks.__getitem__)[:_KEY_SHOTS]
    return tuple(number for number in ranks if number in chosen)


def _luck(steps: list[Step]) -> Luck:
    cells = [Cell.parse(step.cell) for step in steps]
    chances = [step.odds[cell.row][cell.column] for step, cell in zip(steps, cells, strict=True)]
    misses = sum(step.result == Answer.AGUA for step in steps)
    expected = len(steps) - math.fsum(chances)
    usual = _QUARTILE * math.sqrt(sum(chance * (1 - chance) for chance in chances))
    if abs(misses - expected) <= max(usual, 1.5):  # One miss more or less is nobody's idea of luck.
        return Luck(misses, expected, "usual")
    return Luck(misses, expected, "good" if misses < expected else "bad")


def _levels(layouts: Indices, chance: np.random.Generator) -> dict[str, int]:
    shooters = {level: shooter_of(level) for level in LEVELS}
    shooters["hard"] = partial(strongest, odds=RunningOdds(EFFORT))
    return {level: int(shots_needed(shooters[level], layouts, chance)[0]) for level in LEVELS}
