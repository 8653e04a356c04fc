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
from sobremesa.games.flota.coach.berths import HULL, LENGTH, ZONE, Flags, Indices, Reals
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
        self._start = _START if steps else _END
        self._ships = int(afloat.sum())
        # A remaining fleet is a number with one digit for each length; the whole fleet is last.
        self._fleets = int(np.prod(afloat + 1))
        self._place = np.cumprod(afloat + 1) // (afloat + 1)
        fleets = np.arange(self._fleets)[:, None]
        self._has = fleets // self._place % (afloat + 1) > 0
        self._without = np.where(self._has, fleets - self._place, self._fleets)
        self._without[:, 0] = fleets[:, 0]
        self._completions = self._count_backwards(track)
        self.total = float(self._completions[self._start, self._fleets - 1])

    @classmethod
    def take(cls, position: Position, limit: float, track: Track = iter) -> Self | None:
        """Count the layouts, unless that needs a table of more than `limit` numbers."""
        steps = _build_graph(position, limit / np.prod(position.afloat + 1))
        return None if steps is None else cls(steps, position.afloat, track)

    def by_berth(self, track: Track = iter) -> Reals:
        """Count, for each berth, the layouts that have a ship in it."""
        counts = np.zeros(len(LENGTH))
        width = self._fleets + 1
        ways = np.zeros(self._completions.size)  # Of reaching each entry that a layout completes.
        ways[self._start * width + self._fleets - 1] = 1
        for step in track(self._steps):
            rows = ways[step.first * width : (step.first + len(step.leads)) * width]
            reached = (rows > 0).nonzero()[0]
            nodes, arrivals = reached // width, rows[reached]
            following = self._following(step, nodes, reached - nodes * width)
            completions = self._completions.take(following)
            counts[step.berths] = np.einsum("ij,j->i", completions[1:], arrivals)
            going = completions > 0
            np.add.at(ways, following[going], np.broadcast_to(arrivals, going.shape)[going])
        return counts

    def draw(self, count: int, chance: np.random.Generator) -> Indices:
        """Draw layouts of the ships afloat, each with exactly the same probability."""
        layouts = np.zeros((count, self._ships), np.intp)
        placed = np.zeros(count, np.intp)
        nodes, fleets = np.full(count, self._start), np.full(count, self._fleets - 1)
        for step in self._steps:
            here = np.flatnonzero((nodes >= step.first) & (nodes < step.first + len(step.leads)))
            following = self._following(step, nodes[here] - step.first, fleets[here]).T
            running = self._completions.take(following).astype(np.int64).cumsum(axis=1)
            choice = (running <= chance.integers(running[:, -1:])).sum(axis=1)
            chosen = following[np.arange(len(here)), choice]
            nodes[here], fleets[here] = np.divmod(chosen, self._fleets + 1)
            placing = here[choice > 0]
            layouts[placing, placed[placing]] = step.berths[choice[choice > 0] - 1]
            placed[placing] += 1
        return layouts

    def _following(self, step: _Step, nodes: Indices, fleets: Indices) -> Indices:
        """Find the entries of the table that these lead to, with a row for each choice."""
        without = self._without.T[[0, *LENGTH[step.berths].tolist()]]
        following = (step.leads.T * (self._fleets + 1)).take(nodes, axis=1)
        following += without.take(fleets, axis=1)
        return following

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
    berths, live = np.flatnonzero(position.fits), position.live | position.hits
    if not live.any():
        return []
    hulls, zones = HULL[berths].T > 0, ZONE[berths].T > 0
    cells = _scan_order(hulls, zones, live)
    bows = hulls[cells].argmax(axis=0)
    needs, blocks = _bits_from(bows, hulls[cells]), _bits_from(bows, zones[cells])

    # An edge waits, with the cells that it leaves blocked, until the scan reaches a free one.
    edges, blocked = np.zeros(1, np.intp), np.zeros(1, np.int64)
    shapes, links = [], []
    node_count, edge_count = _START, 1
    for cell, choices in zip(cells, _choices_by_turn(bows, len(cells)), strict=True):
        waiting = (blocked & 1).astype(bool)
        arriving = ~waiting
        nodes, node_of = _distinct(blocked[arriving])
        links.append((edges[arriving], node_count + node_of))
        allowed = nodes[:, None] & needs[choices] == 0
        if position.hits[cell]:
            allowed[:, 0] = False
        taken = allowed.ravel().nonzero()[0]
        after = (nodes[:, None] | blocks[choices]).take(taken)
        edges = np.concatenate([edges[waiting], edge_count + taken])
        blocked = np.concatenate([blocked[waiting], after]) >> 1
        shapes.append((node_count, berths[choices[1:]], edge_count, allowed.shape))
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


def _choices_by_turn(bows: Indices, turns: int) -> list[Indices]:
    """List what can be done at each cell: water, as -1, then the berths that start there."""
    choices = [[-1] for _ in range(turns)]
    for berth, bow in enumerate(bows.tolist()):
        choices[bow].append(berth)
    return list(map(np.array, choices))


def _distinct(values: Indices) -> tuple[Indices, Indices]:
    """Do as `np.unique` with its inverse, without a fixed cost that would rule the small graphs."""
    ordered = np.sort(values)
    distinct = np.concatenate([ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]]])
    return distinct, distinct.searchsorted(values)


def _scan_order(hulls: Flags, zones: Flags, live: Flags) -> Indices:
    """Choose the direction of scan in which the fewest cells ahead can be blocked at a time."""

    def breadth(cells: Indices) -> float:
        bows = hulls[cells].argmax(axis=0).astype(np.uint8)
        first_blocked = (bows | np.uint8(255) * ~zones[cells]).min(axis=1, initial=255)
        turns = np.arange(len(cells))
        ahead = (first_blocked < turns[:, None]) & (turns >= turns[:, None])
        return float((1.25 ** ahead.sum(axis=1)).sum())

    return min((scan[live[scan]] for scan in _SCANS), key=breadth)


def _bits_from(bows: Indices, cells: Flags) -> Indices:
    """Pack each berth's cells from its bow onwards, and then none, for water.

    A ship and its ring span at most 52 cells of a scan, so they fit in a word.
    """
    cell, berth = cells.nonzero()
    ahead = cell - bows[berth]
    packed = np.zeros(len(bows) + 1, np.int64)
    np.add.at(packed, berth, (ahead >= 0) << ahead.clip(0))
    return packed
