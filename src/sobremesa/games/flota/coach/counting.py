"""Counting the layouts that fit a position, exactly.

The live cells are scanned in order. At the first one still free, either it is water or a ship
starts there and blocks its own cells and its surroundings. All that matters afterwards is which
cells ahead are blocked, so the ways of reaching the same set share a node of a graph. A pass
backwards counts each node's completions for every fleet that could remain; a pass forwards then
tells how many whole layouts use each berth.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from sobremesa.games.flota.board import CELLS, SIZE
from sobremesa.games.flota.coach.berths import HULL, LENGTH, ZONE, Flags, Indices, Reals
from sobremesa.games.flota.coach.position import Position

Track = Callable[[Sequence[Any]], Iterable[Any]]
"""Wraps the steps of a long pass, for whoever wants to show its progress."""

_DEAD, _END, _START = range(3)  # The first three nodes of every graph.
_GRID = np.arange(len(CELLS)).reshape(SIZE, SIZE)
_SCANS = [grid.ravel() for grid in (_GRID, _GRID.T, _GRID[::-1], _GRID.T[::-1])]
_NEVER = 255  # The turn of a cell that is not scanned.
_OUTSIDE = np.where(ZONE > 0, 0, _NEVER).astype(np.uint8)
# A column for each berth: its cells, padded with one past the last.
_HULL_CELLS, _ZONE_CELLS = (
    np.sort(np.where(area > 0, _GRID.ravel(), len(CELLS))).T[: int(area.sum(axis=1).max())].copy()
    for area in (HULL, ZONE)
)


@dataclass(frozen=True)
class _Step:
    """The nodes whose first free cell is the same, and where each choice there leads."""

    cell: int
    first: int
    berths: Indices
    leads: Indices
    """Nodes by choices: water, then each of `berths`."""


class Edges(NamedTuple):
    """The choices that layouts make at one cell, each from an entry of the table to another."""

    sources: Indices
    targets: Indices
    choices: Indices
    """A berth; or, for water, the number of berths plus the cell."""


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
        self.size = self._completions.size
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

    def edges(self) -> list[Edges]:
        """List, in the order of the scan, the choices that at least one whole layout makes."""
        width, found = self._fleets + 1, []
        completed, reached = self._completions.ravel() > 0, np.zeros(self.size, bool)
        reached[self._start * width + self._fleets - 1] = True
        for step in self._steps:
            first = step.first * width
            entries = reached[first : first + len(step.leads) * width].nonzero()[0]
            nodes = entries // width
            following = self._following(step, nodes, entries - nodes * width)
            going = completed.take(following).ravel().nonzero()[0]
            choice = going // max(len(entries), 1)
            sources, targets = entries.take(going - choice * len(entries)), following.take(going)
            reached[targets] = True
            choices = np.append(len(LENGTH) + step.cell, step.berths)
            found.append(Edges(first + sources, targets, choices.take(choice)))
        return found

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


def table_size(position: Position, limit: float) -> float:
    """Tell how many numbers a census would need, without counting; infinity if over `limit`."""
    fleets = int(np.prod(position.afloat + 1))
    steps = _build_graph(position, limit / fleets)
    return np.inf if steps is None else fleets * (_START + sum(len(step.leads) for step in steps))


def _build_graph(position: Position, most_nodes: float) -> list[_Step] | None:
    """Link the sets of blocked cells that the scan can meet, or give up if they are too many."""
    berths, live = np.flatnonzero(position.fits), position.live | position.hits
    if not live.any():
        return []
    cells = _scan_order(berths, live)
    turn_of = _turns(cells)
    hulls, zones = turn_of[_HULL_CELLS[:, berths]], turn_of[_ZONE_CELLS[:, berths]]
    bows = hulls.min(axis=0)
    needs, blocks = _bits_from(bows, hulls), _bits_from(bows, zones)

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
        shapes.append((cell, node_count, berths[choices[1:]], edge_count, allowed.shape))
        node_count += len(nodes)
        edge_count += allowed.size
        if node_count > most_nodes:
            return None

    leads = np.full(edge_count, _DEAD)
    leads[edges] = _END
    for linked, targets in links:
        leads[linked] = targets
    return [
        _Step(cell, first, starting, leads[edge : edge + rows * choices].reshape(rows, choices))
        for cell, first, starting, edge, (rows, choices) in shapes
    ]


def _choices_by_turn(bows: NDArray[np.uint8], turns: int) -> list[Indices]:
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


def _scan_order(berths: Indices, live: Flags) -> Indices:
    """Choose the direction of scan in which the fewest cells ahead can be blocked at a time."""
    hulls, outside = _HULL_CELLS[:, berths], _OUTSIDE[berths]

    def breadth(cells: Indices) -> float:
        bows = _turns(cells).take(hulls).min(axis=0)
        first_blocked = (bows[:, None] | outside).min(axis=0, initial=_NEVER)[cells]
        turns = np.arange(len(cells))
        # A cell is ahead and can be blocked from the turn after that, up to its own.
        since = np.bincount(np.minimum(first_blocked, turns), minlength=len(cells)).cumsum()
        return float((1.25 ** (np.append(0, since[:-1]) - turns)).sum())

    return min((scan[live[scan]] for scan in _SCANS), key=breadth)


def _turns(cells: Indices) -> NDArray[np.uint8]:
    """Tell when a scan of these cells reaches each cell of the board, and the padding."""
    turn_of = np.full(len(CELLS) + 1, _NEVER, np.uint8)
    turn_of[cells] = np.arange(len(cells))
    return turn_of


def _bits_from(bows: NDArray[np.uint8], turns: NDArray[np.uint8]) -> Indices:
    """Pack each berth's cells from its bow onwards, and then none, for water.

    A ship and its ring span at most 52 cells of a scan, so they fit in a word.
    """
    ahead = (turns >= bows) & (turns != _NEVER)
    return np.append((ahead.astype(np.int64) << (turns - bows) * ahead).sum(axis=0), 0)
