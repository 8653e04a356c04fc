"""Choosing the strongest shot from the odds.

The likeliest cell is not the best one: a miss beside a ship is wasted, and some answers tell more
than others. A rule of thumb makes a shortlist, and a small network, trained by self-play
(`tools/flota_train.py`), corrects it to the shots that each choice saves in the long run.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np

from sobremesa.games.flota.board import CELLS
from sobremesa.games.flota.coach.berths import Flags, Indices, Reals
from sobremesa.games.flota.coach.clues import Clues, gather_clues
from sobremesa.games.flota.coach.odds import Odds, open_book
from sobremesa.games.flota.coach.position import Position

AIM = "aim.json"
SHORTLIST = 14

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
    def of(cls, clues: Clues) -> Self:
        """Rank each position's cells, and keep the first few with their clues."""
        ranking = np.argsort(np.where(clues.worthwhile, -clues.index, np.inf), kind="stable")
        rows, cells = np.arange(len(ranking))[:, None], ranking[:, :SHORTLIST]
        shared = clues.of_position[:, None].repeat(SHORTLIST, axis=1)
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


def merits(position: Position, odds: Odds) -> Reals:
    """Score every cell; minus infinity for those off the shortlist."""
    clues = gather_clues(position[None], odds.by_berth[None], np.array([odds.total]))
    shortlist, merit = Shortlist.of(clues), np.full(len(CELLS), -np.inf)
    # The network has only ever seen what can remain of a regulation fleet.
    merit[shortlist.cells] = shortlist.merits(_trained() if position.within_regulation else ())
    return merit


@cache
def _trained() -> Network:
    layers = open_book(AIM)["layers"]
    return [(np.array(matrix, np.float32), np.array(bias, np.float32)) for matrix, bias in layers]
