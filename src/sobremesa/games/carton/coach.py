"""How long a programme of prizes takes, and how often it ties, by simulation.

The games are seeded, so a forecast never changes. Every batch takes other cards from one large set:
the figures are for that many cards, not for a table's own, which would differ from them by little.
"""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from random import Random

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.carton.cards import MOST_CARDS
from sobremesa.games.carton.variant import Prize, Variant

# 200,000 games have a standard error of 0.04 balls and 0.1 points at most. Larger halls get fewer,
# for the same work: 20,000 games of 1,200 cards have 0.03 balls and 0.3 points.
MOST_GAMES, MOST_CARD_GAMES, GAMES_PER_BATCH = 200_000, 24_000_000, 500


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
    batches = min(MOST_GAMES, MOST_CARD_GAMES // cards) // GAMES_PER_BATCH
    for _batch in range(batches):
        called = _called_at(variant, cards, chance)
        won_at = np.zeros(GAMES_PER_BATCH, np.uint8)
        for index, prize in enumerate(prizes):
            ways = (
                reduce(np.maximum, (called[at] for at in shape)) for shape in variant.shapes[prize]
            )
            complete_at = reduce(np.minimum, ways)
            won_at = np.maximum(won_at, complete_at.min(axis=0))
            balls[index] += won_at.mean() / batches
            ties[index] += ((complete_at <= won_at).sum(axis=0) > 1).mean() / batches
    return tuple(map(Forecast, prizes, balls.tolist(), ties.tolist()))


def _called_at(variant: Variant, cards: int, chance: np.random.Generator) -> NDArray[np.uint8]:
    """Return on which draw each square is called, by row, column, card and game."""
    turns = np.tile(np.arange(1, len(variant.balls) + 1, dtype=np.uint8)[:, None], GAMES_PER_BATCH)
    turn_of_ball = np.pad(chance.permuted(turns, axis=0), ((1, 0), (0, 0)))  # A blank needs none.
    strips = chance.permutation(_strips(replace(variant, figure=())))
    numbers = strips.reshape(-1, *strips.shape[2:])[:cards].transpose(1, 2, 0)
    return turn_of_ball.take(numbers, axis=0)


@lru_cache
def _strips(variant: Variant) -> NDArray[np.uint8]:
    """Make the largest set of a variant, by strip, card, row and column. A blank is 0."""
    chance = Random(0)
    cards = (rows for _strip in range(MOST_CARDS // variant.strip) for rows in variant.fill(chance))
    numbers = np.array([[[n or 0 for n in row] for row in rows] for rows in cards], np.uint8)
    return numbers.reshape(-1, variant.strip, *numbers.shape[1:])
