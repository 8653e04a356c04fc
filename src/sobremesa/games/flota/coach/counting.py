"""Counting the layouts that fit a position, exactly.

The live cells are scanned in order. At the first one still free, either it is water or a ship
starts there and blocks its own cells and its surroundings. All that matters afterwards is which
cells ahead are blocked, so the ways of reaching the same set share a node of a graph. A pass
backwards counts each node's completions for every fleet that could remain; a pass forwards then
tells how many whole layouts use each berth.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from sobremesa.games.flota.board import CELLS, SIZE
from sobremesa.games.flota.coach.berths import HULL, LENGTH, ZONE, Flags, Indices, Reals, Words
from sobremesa.games.flota.coach.position import Position

Track = Callable[[Sequence[Any]], Iterable[Any]]
"""Wraps the steps of a long pass, for whoever wants to show its progress."""

_DEAD, _END, _START = range(3)  # The first three nodes of every graph.
_GRID = np.arange(len(CELLS)).reshape(SIZE, SIZE)
_SCANS = [grid.ravel() for grid in (_GRID, _GRID.T, _GRID[::-1], _GRID.T[::-1])]


@dataclass(frozen=True)
class _Step:
    """The nodes whose first free cell is the same, and where each choice there leads."""

    first: int
    berths: Indices
    leads: Indices
    """Nodes by choices: water, then each of `berths`."""


class Census:
    """The layouts that fit a position. Counts are floats, which are exact up to 2⁵³."""

    def __init__(self, steps: list[_Step], afloat: Indices, track: Track = iter) -> None:
        self._steps = steps
        self._ships = int(afloat.sum())
        # A remaining fleet is a number with one digit for each length; the whole fleet is last.
        self._fleets = int(np.prod(afloat + 1))
        self._place = np.cumprod(afloat + 1) // (afloat + 1)
        fleets = np.arange(self._fleets)[:, None]
        self._has = fleets // self._place % (afloat + 1) > 0
        self._without = np.where(self._has, fleets - self._place, self._fleets)
        self._without[:, 0] = fleets[:, 0]
        self._completions = self._count_backwards(track)
        self.total = float(self._completions[_START if steps else _END, self._fleets - 1])

    @classmethod
    def take(cls, position: Position, limit: float, track: Track = iter) -> Self | None:
        """Count the layouts, unless that needs a table of more than `limit` numbers."""
        steps = _build_graph(position, limit / np.prod(position.afloat + 1))
        return None if steps is None else cls(steps, position.afloat, track)

    def by_berth(self, track: Track = iter) -> Reals:
        """Count, for each berth, the layouts that have a ship in it."""
        counts = np.zeros(len(LENGTH))
        width = self._fleets + 1
        # Only the entries of the table that some layout passes through are carried forwards.
        entries, ways = np.array([_START * width + self._fleets - 1]), np.ones(1)
        for step in track(self._steps):
            here = entries < (step.first + len(step.leads)) * width
            merged = np.bincount(entries[here] - step.first * width, ways[here])
            reached = np.flatnonzero(merged > 0)
            following = self._following(step, *np.divmod(reached, width))
            completions = self._completions.take(following)
            arrivals = merged[reached]
            counts[step.berths] = np.einsum("i,ij->j", arrivals, completions)[1:]
            going = np.flatnonzero((completions > 0) & (following >= _START * width))
            entries = np.concatenate([entries[~here], following.take(going)])
            ways = np.concatenate([ways[~here], arrivals[going // following.shape[1]]])
        return counts

    def draw(self, count: int, chance: np.random.Generator) -> Indices:
        """Draw layouts of the ships afloat, each with exactly the same probability."""
        layouts = np.zeros((count, self._ships), np.intp)
        placed = np.zeros(count, np.intp)
        nodes, fleets = np.full(count, _START), np.full(count, self._fleets - 1)
        for step in self._steps:
            here = np.flatnonzero((nodes >= step.first) & (nodes < step.first + len(step.leads)))
            following = self._following(step, nodes[here] - step.first, fleets[here])
            running = self._completions.take(following).astype(np.int64).cumsum(axis=1)
            choice = (running <= chance.integers(running[:, -1:])).sum(axis=1)
            chosen = following[np.arange(len(here)), choice]
            nodes[here], fleets[here] = np.divmod(chosen, self._fleets + 1)
            placing = here[choice > 0]
            layouts[placing, placed[placing]] = step.berths[choice[choice > 0] - 1]
            placed[placing] += 1
        return layouts

    def _following(self, step: _Step, nodes: Indices, fleets: Indices) -> Indices:
        """Find the entry of the table that each choice leads to."""
        without = self._without[:, [0, *LENGTH[step.berths]]]
        return (step.leads * (self._fleets + 1)).take(nodes, axis=0) + without.take(fleets, axis=0)

    def _count_backwards(self, track: Track) -> Reals:
        """Fill the table of nodes by remaining fleets. A spare column of zeros ends each row."""
        nodes = _START + sum(len(step.leads) for step in self._steps)
        table = np.zeros((nodes, self._fleets + 1))
        table[_END, 0] = 1
        has = np.ascontiguousarray(self._has.T, float)
        for step in track(self._steps[::-1]):
            rows = table[step.first : step.first + len(step.leads)]
            rows[:] = table.take(step.leads[:, 0], axis=0)
            for length, leads in zip(LENGTH[step.berths], step.leads.T[1:], strict=True):
                place, open_to = self._place[length], leads.nonzero()[0]
                gained = table[leads[open_to], : -place - 1]
                gained *= has[length, place:]
                rows[open_to, place:-1] += gained
        return table


def _build_graph(position: Position, most_nodes: float) -> list[_Step] | None:
    """Link the sets of blocked cells that the scan can meet, or give up if they are too many."""
    berths = np.flatnonzero(position.fits)
    cells = _scan_order(berths, position.live | position.hits)
    if not len(cells):
        return []
    hulls, zones = HULL[berths][:, cells], ZONE[berths][:, cells]
    bows = hulls.argmax(axis=1)
    needs, blocks = _bits_from(bows, hulls), _bits_from(bows, zones)

    # An edge waits, with the cells that it leaves blocked, until the scan reaches a free one.
    edges, blocked = np.zeros(1, np.intp), np.zeros(1, np.uint64)
    nothing = np.zeros(1, np.uint64)
    shapes, links = [], []
    node_count, edge_count = _START, 1
    for turn, cell in enumerate(cells):
        here = blocked & 1 == 0
        nodes, node_of = np.unique(blocked[here], return_inverse=True)
        links.append((edges[here], node_count + node_of))
        starting = np.flatnonzero(bows == turn)
        allowed = nodes[:, None] & np.concatenate([nothing, needs[starting]]) == 0
        allowed[:, 0] = not position.hits[cell]
        after = nodes[:, None] | np.concatenate([nothing, blocks[starting]])
        edges = np.concatenate([edges[~here], edge_count + np.flatnonzero(allowed)])
        blocked = np.concatenate([blocked[~here], after[allowed]]) >> 1
        shapes.append((node_count, berths[starting], edge_count, allowed.shape))
        node_count += len(nodes)
        edge_count += allowed.size
        if node_count > most_nodes:
            return None

    leads = np.full(edge_count, _DEAD)
    leads[edges] = _END
    for linked, targets in links:
        leads[linked] = targets
    return [
        _Step(first, starting, leads[edge : edge + rows * choices].reshape(rows, choices))
        for first, starting, edge, (rows, choices) in shapes
    ]


def _scan_order(berths: Indices, live: Flags) -> Indices:
    """Choose the direction of scan in which the fewest cells ahead can be blocked at a time."""

    def breadth(cells: Indices) -> float:
        bows = HULL[berths][:, cells].argmax(axis=1)
        turns = np.arange(len(cells))
        first_blocked = np.where(ZONE[berths][:, cells], bows[:, None], len(cells)).min(axis=0)
        ahead = (first_blocked < turns[:, None]) & (turns >= turns[:, None])
        return float((1.25 ** ahead.sum(axis=1)).sum())

    scans = [scan[live[scan]] for scan in _SCANS]
    return min(scans, key=breadth) if len(berths) else scans[0]


def _bits_from(bows: Indices, cells: Reals) -> Words:
    """Pack each row's cells from its bow onwards. A ship and its ring span at most 52."""
    offsets = np.arange(cells.shape[1]) - bows[:, None]
    bits = np.left_shift(1, offsets.clip(0, 62))
    packed: Words = np.where((cells > 0) & (offsets >= 0), bits, 0).sum(axis=1).astype(np.uint64)
    return packed
