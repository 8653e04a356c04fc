"""Counting a game's later positions from an earlier count.

A shot only ever rules layouts out. So the choices that some layout makes in one census are all
that later positions need: each drops those that its answers forbid, and counts what is left.
"""

from itertools import pairwise

import numpy as np

from sobremesa.games.flota.coach.berths import HULL, LENGTH, Indices, Reals
from sobremesa.games.flota.coach.counting import Edges
from sobremesa.games.flota.coach.position import Position


class Paths:
    """The layouts that still fit, as the paths through a graph from its start to its end."""

    def __init__(self, steps: list[Edges]) -> None:
        self._sources, self._targets, self._choices = map(np.concatenate, zip(*steps, strict=True))
        self._bounds: Indices = np.cumsum([0, *(len(step.choices) for step in steps)])
        self._useful = np.ones(len(self._choices), bool)
        self._size = int(self._sources.max()) + 1

    def narrow(self, position: Position) -> tuple[Reals, float]:
        """Move on to a later position, and count its layouts: by berth afloat, and in all."""
        struck = position.hits | (position.sunk @ HULL > 0)
        allowed = np.concatenate([position.fits | position.sunk, ~struck])
        kept = (self._useful & allowed.take(self._choices)).nonzero()[0]
        self._sources, self._targets = self._sources.take(kept), self._targets.take(kept)
        self._choices, self._bounds = self._choices.take(kept), kept.searchsorted(self._bounds)
        if len(kept) < self._size // 2:
            self._renumber()
        start, end = self._sources[0], self._targets.min()  # A census numbers its end first.
        steps = [
            (self._sources[first:last], self._targets[first:last])
            for first, last in pairwise(self._bounds.tolist())
            if last > first
        ]
        ways, completions = np.zeros((2, self._size))
        ways[start] = completions[end] = 1
        for sources, targets in steps:
            np.add.at(ways, targets, ways.take(sources))
        for sources, targets in reversed(steps):
            np.add.at(completions, sources, completions.take(targets))
        layouts = ways.take(self._sources) * completions.take(self._targets)
        self._useful = layouts > 0
        counts = np.bincount(self._choices, layouts, len(allowed))[: len(LENGTH)]
        return np.where(position.sunk, 0.0, counts), float(ways[end])

    def _renumber(self) -> None:
        """Close the gaps between the entries' numbers, keeping their order."""
        used = np.zeros(self._size, bool)
        used[self._sources] = used[self._targets] = True
        entries = used.nonzero()[0]
        numbers = np.empty(self._size, np.int32)
        numbers[entries] = np.arange(len(entries))
        self._sources = numbers.take(self._sources).astype(np.intp)
        self._targets = numbers.take(self._targets).astype(np.intp)
        self._size = len(entries)
