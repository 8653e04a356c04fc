"""Choosing the strongest shot from the odds.

The likeliest cell is not the best one: a miss beside a ship is wasted, and some answers tell more
than others. A rule of thumb makes a shortlist, and a small network, trained by self-play
(`tools/flota_train.py`), corrects it to the shots that each choice saves in the long run.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

import numpy as np

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.berths import Flags, Indices, Reals
from sobremesa.games.flota.coach.clues import CERTAIN, Clues, gather_clues
from sobremesa.games.flota.coach.odds import Odds, open_book
from sobremesa.games.flota.coach.position import Position

AIM = "aim.json"
SHORTLIST = 14
OWN_ERROR = 0.01
"""In shots. Cells whose merits differ by less are as good as each other, for all it can tell."""
_AT_LEAST = 2 * OWN_ERROR  # The cost of a shot that the coach would not consider.
_TIE = 1e-3  # Far above the rounding of merits, which differs from one processor to another.

Network = Sequence[tuple[Reals, Reals]]
"""A matrix and a bias for each layer, with rectifiers between the layers."""


@dataclass(frozen=True)
class Shortlist:
    """The best cells by the rule of thumb. Every array is positions by candidates."""

    cells: Indices
    worthwhile: Flags
    index: Reals
    inputs: Reals

    @classmethod
    def of(cls, clues: Clues, size: int = SHORTLIST) -> Self:
        """Rank each position's cells, and keep the first few with their clues."""
        ranking = np.argsort(np.where(clues.worthwhile, -clues.index, np.inf), kind="stable")
        rows, cells = np.arange(len(ranking))[:, None], ranking[:, :size]
        shared = clues.of_position[:, None].repeat(size, axis=1)
        inputs = np.concatenate([clues.of_cells[rows, :, cells], shared], axis=-1)
        return cls(cells, clues.worthwhile[rows, cells], clues.index[rows, cells], inputs)

    def merits(self, network: Network) -> Reals:
        """Score the candidates, in shots saved; minus infinity for one not worth a shot."""
        merit = self.index
        if network:
            signal = self.inputs.reshape(merit.size, -1)
            for depth, (matrix, bias) in enumerate(network):
                signal = (np.maximum(signal, 0) if depth else signal) @ matrix + bias
            merit = merit + signal.reshape(merit.shape)
        return np.where(self.worthwhile, merit, -np.inf)


def per_cent(chances: Reals) -> Reals:
    """Round chances as a map shows them, keeping 0 and 100 for what is certain."""
    rounded = np.floor(100 * chances + 0.5).clip(1, 99)
    return np.where((chances == 0) | (chances == 1), 100 * chances, rounded)


def merits(position: Position, odds: Odds) -> Reals:
    """Score every cell; minus infinity for those off the shortlist."""
    return _merits(position, Shortlist.of(_clues(position, odds)))


def tied_for_best(merit: Reals, cells: Flags) -> Flags:
    """Keep those of these cells that share the highest merit, in one position or in many."""
    merit = np.where(cells, merit, -np.inf)
    tied: Flags = cells & (merit >= merit.max(axis=-1, keepdims=True) - _TIE)
    return tied


@dataclass(frozen=True, eq=False)
class Appraisal:
    """What the coach makes of every cell in one position."""

    odds: Odds
    clues: Clues
    chances: Reals
    likeliest: Flags
    """The open cells with the highest odds as a map shows them, in whole per cents."""
    merits: Reals
    costs: Reals
    """The shots that a cell loses beside the best: 0 within `OWN_ERROR`, 1 for certain water."""
    cell: int
    """The one to advise."""

    def best_of(self, cells: Flags) -> int:
        """Choose among some cells."""
        return _best(self.merits, cells)


def appraise(position: Position, odds: Odds) -> Appraisal:
    """Weigh every shot, and choose the best: or the likeliest, if it cannot be told from that."""
    clues, chances = _clues(position, odds), odds.by_cell(position)
    possible = (chances > 0) & ~position.shot
    shown = per_cent(chances) * possible
    likeliest = possible & (shown == shown.max())
    merit = _merits(position, Shortlist.of(replace(clues, worthwhile=possible[None]), len(CELLS)))
    if not possible.any():
        cell = int(position.shot.argmin())
        return Appraisal(odds, clues, chances, likeliest, merit, 1 - chances, cell)

    # The network compares guesses. A certain hit is free, and comes before them all.
    hit = clues.answers[0, :, 1:].sum(axis=1)
    certain, seen = possible & (hit > CERTAIN), possible & (hit > 1 - CERTAIN)
    listed = _listed(clues.index[0], seen & ~certain)
    lost = np.where(seen, merit.max(where=listed, initial=-np.inf) - np.where(seen, merit, 0), 1)
    lost = np.where(listed & ~certain.any(), lost, np.maximum(lost, _AT_LEAST))
    if position.afloat.sum() == position.afloat[1] == 1:
        lost[:] = 0  # A miss says nothing about where the last ship of 1 is: any order will do.
    costs = np.minimum(lost, 1 - chances)  # A hit had to be fired anyway, and a miss is one shot.
    costs = np.where(possible, np.where(costs > OWN_ERROR, costs, 0), 1)
    as_good = likeliest & (costs == 0)
    cell = _best(merit, as_good if as_good.any() else certain if certain.any() else listed)
    return Appraisal(odds, clues, chances, likeliest, merit, costs, cell)


def _listed(index: Reals, cells: Flags) -> Flags:
    """Keep those of these cells that make the shortlist, or tie with the last that does."""
    last = float(np.sort(index[cells])[-SHORTLIST:].min(initial=np.inf))
    return cells & (index >= last - 1e-5)


def _best(merit: Reals, cells: Flags) -> int:
    return int(tied_for_best(merit, cells).argmax())


def _clues(position: Position, odds: Odds) -> Clues:
    return gather_clues(position[None], odds.by_berth[None], np.array([odds.total]))


def _merits(position: Position, shortlist: Shortlist) -> Reals:
    merit = np.full(len(CELLS), -np.inf)
    # The network has only ever seen what can remain of a regulation fleet.
    merit[shortlist.cells] = shortlist.merits(_trained() if position.within_regulation else ())
    return merit


@cache
def _trained() -> Network:
    layers = open_book(AIM)["layers"]
    return [(np.array(matrix, np.float32), np.array(bias, np.float32)) for matrix, bias in layers]
