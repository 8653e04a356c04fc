"""Games in which the coach tries shots near its best, recorded for training."""

from dataclasses import dataclass, fields

import numpy as np

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.aim import Network, Shortlist
from sobremesa.games.flota.coach.berths import HULL, Indices, Reals
from sobremesa.games.flota.coach.clues import Clues, gather_clues
from sobremesa.games.flota.coach.position import Position
from tools.flota_sampler import estimate

_OPTIONS = 6  # The best five of the shortlist, and any one of the rest.
_ODD_OPENINGS = 0.1  # The share of games that start with shots at random, as a person's might.
_LONGEST_OPENING = 20


@dataclass(frozen=True)
class Games:
    """A row for every shot, game after game."""

    game: Indices
    summary: Reals
    """The position as a whole."""
    entropy: Reals
    """The logarithm of the number of layouts that fit."""
    inputs: Reals
    """The clues of each option."""
    index: Reals
    policy: Reals
    """The chance that each option had of being taken."""
    taken: Indices
    expected: Reals
    """The chances of AGUA, TOCADO and HUNDIDO, for the option taken."""
    answer: Indices

    def among(self, rows: Indices) -> "Games":
        """Keep some of the rows."""
        return Games(*(getattr(self, field.name)[rows] for field in fields(self)))


def play(layouts: Indices, network: Network, whim: float, chance: np.random.Generator) -> Games:
    """Play against each layout. An option `whim` shots worse is taken e times less often."""
    count = len(layouts)
    odd = chance.random(count) < _ODD_OPENINGS
    opening = odd * chance.integers(1, _LONGEST_OPENING, count, endpoint=True)
    shot = chance.random((count, len(CELLS))).argsort(axis=1) < opening[:, None]
    intact, turns = (HULL[layouts] > 0) & ~shot[:, None], []
    while len(playing := np.flatnonzero(intact.any(axis=(1, 2)))):
        positions = Position.facing(layouts[playing], shot[playing])
        by_berth, totals = estimate(positions, chance)
        clues = gather_clues(positions, by_berth, totals)
        shortlist = Shortlist.of(clues)
        options, policy = _options(shortlist.merits(network), whim, chance)
        taken = (policy / chance.exponential(size=policy.shape)).argmax(axis=1)
        rows = np.arange(len(playing))
        cells = shortlist.cells[rows, options[rows, taken]]
        struck = intact[playing, :, cells]
        last_cell = intact[playing].sum(axis=2) == 1
        shot[playing, cells], intact[playing, :, cells] = True, False
        turns.append(
            (
                playing,
                _summary(clues, shortlist).astype(np.float16),
                np.log(totals).astype(np.float32),
                shortlist.inputs[rows[:, None], options].astype(np.float16),
                shortlist.index[rows[:, None], options],
                policy,
                taken,
                clues.answers[rows, cells],
                (struck * (1 + last_cell)).sum(axis=1),
            )
        )
    games = Games(*map(np.concatenate, zip(*turns, strict=True)))
    return games.among(np.argsort(games.game, kind="stable"))


def _options(merits: Reals, whim: float, chance: np.random.Generator) -> tuple[Indices, Reals]:
    """Choose the options among the shortlist, and give each its chance."""
    ranking, rows = np.argsort(-merits, kind="stable"), np.arange(len(merits))
    worthwhile = np.isfinite(merits).sum(axis=1)
    outsider = ranking[rows, chance.integers(_OPTIONS - 1, np.maximum(worthwhile, _OPTIONS))]
    options = np.column_stack([ranking[:, : _OPTIONS - 1], outsider])
    merits = merits[rows[:, None], options]
    policy = np.exp((merits - merits[:, :1]) / whim) + np.isfinite(merits) * np.float32(whim / 2)
    return options, policy / policy.sum(axis=1, keepdims=True)


def _summary(clues: Clues, shortlist: Shortlist) -> Reals:
    """Describe whole positions: three sums of each clue over the cells, and the best cell."""
    weightings = np.dstack([np.ones_like(clues.index), clues.answers[..., 1:]])
    sums = (clues.of_cells @ weightings).reshape(len(weightings), -1)
    return np.concatenate([sums, shortlist.inputs[:, 0]], axis=1)
