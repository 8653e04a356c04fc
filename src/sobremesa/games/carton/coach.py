"""How long a programme of prizes takes, and how often it ties, by simulation.

The games are seeded, so a forecast never changes. Cards are made afresh for every batch: the
figures are for that many cards, not for one set, which would differ from them by very little.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.carton.variant import Prize, Variant

# With 200,000 games, the standard error is about 0.04 balls and 0.1 points at most.
BATCHES, GAMES_PER_BATCH = 200, 1000


@dataclass(frozen=True)
class Forecast:
    """The mean number of balls until a prize is won, and the chance that several cards share it."""

    prize: Prize
    balls: float
    tie: float


@lru_cache(maxsize=256)
def forecast(variant: Variant, prizes: tuple[Prize, ...], cards: int) -> tuple[Forecast, ...]:
    """Play the prizes one after another with that many cards, as a round does."""
    chance = np.random.default_rng(0)
    balls, ties = np.zeros(len(prizes)), np.zeros(len(prizes))
    for _batch in range(BATCHES):
        called = _called_at(variant, cards, chance)
        won_at = np.zeros(GAMES_PER_BATCH, np.uint8)
        for index, prize in enumerate(prizes):
            ways = [
                np.maximum.reduce([called[at] for at in shape]) for shape in variant.shapes[prize]
            ]
            complete_at = np.minimum.reduce(ways)
            won_at = np.maximum(won_at, complete_at.min(axis=0))
            balls[index] += won_at.mean() / BATCHES
            ties[index] += ((complete_at <= won_at).sum(axis=0) > 1).mean() / BATCHES
    return tuple(map(Forecast, prizes, balls.tolist(), ties.tolist()))


def _called_at(variant: Variant, cards: int, chance: np.random.Generator) -> NDArray[np.uint8]:
    """Return on which draw each square is called, by row, column, card and game."""
    turns = np.tile(np.array(variant.balls, np.uint8)[:, None], GAMES_PER_BATCH)
    turn_of_ball = chance.permuted(turns, axis=0)
    columns = [
        chance.permuted(np.tile(column, (cards, 1)), axis=1)[:, : variant.rows]
        for column in variant.columns
    ]
    numbers = np.stack(columns).transpose(2, 0, 1)
    called: NDArray[np.uint8] = turn_of_ball[numbers - variant.balls.start]
    return called
