"""Placing ships at random, and telling whether a half-placed fleet can be finished.

A set of cells is an integer with a bit for each. Rows are eleven bits apart, so that the spare
bit stops a ship from running on into the next row.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from sobremesa.games.flota.board import CELLS, SIZE, Cell, Ship
from sobremesa.games.flota.fleet import Fleet
from sobremesa.refusals import Malformed

_ROW = SIZE + 1
_VERTICAL = _ROW * SIZE  # In a set of bows, those of vertical ships start at this bit.
_SWEEPS = 300


def _bits(cells: Iterable[Cell]) -> int:
    return sum(1 << (cell.row * _ROW + cell.column) for cell in cells)


_BOARD = _bits(CELLS)


class _Berth(NamedTuple):
    """A ship in its place, and the cells that it leaves for the others."""

    ship: Ship
    leaves: int


def random_fleet(chance: Random) -> Fleet:
    """Draw a regulation fleet, every legal one being as likely as any other."""
    return complete_fleet(Fleet(), chance)


def complete_fleet(fleet: Fleet, chance: Random) -> Fleet:
    """Keep the ships placed and put the lacking ones at random.

    Placing them one after another would favour some fleets, so that is only the start: each is
    then lifted and put down anywhere it fits, over and over, which converges to an even draw.
    """
    free = _free(fleet)
    berths = _fit(free, fleet.lacking, chance)
    if berths is None:
        raise Malformed("rest_cannot_fit")
    for _ in range(_SWEEPS):
        berths = _sweep(free, berths, chance)
    return Fleet((*fleet, *(berth.ship for berth in berths)))


def can_complete(fleet: Fleet) -> bool:
    """Tell whether there is room for all the ships that the fleet lacks."""
    return _fit(_free(fleet), fleet.lacking, None) is not None


def _leaves(ship: Ship) -> int:
    return _BOARD & ~_bits((*ship.cells, *ship.surroundings))


def _free(fleet: Fleet) -> int:
    free = _BOARD
    for ship in fleet:
        free &= _leaves(ship)
    return free


def _bows(free: int, length: int) -> int:
    """Find where a ship of this length can start."""
    if length == 1:
        return free
    across = down = free
    for step in range(1, length):
        across &= free >> step
        down &= free >> step * _ROW
    return across | down << _VERTICAL


@cache
def _berth(length: int, bow: int) -> _Berth:
    """Make the ship that starts at the single bit of `bow`."""
    vertical, place = divmod(bow.bit_length() - 1, _VERTICAL)
    ship = Ship(Cell(*divmod(place, _ROW)), length, bool(vertical))
    return _Berth(ship, _leaves(ship))


def _fit(free: int, lengths: Sequence[int], chance: Random | None) -> list[_Berth] | None:
    """Search for one way to fit the ships, longest first; in random order if given `chance`."""
    dead_ends: set[tuple[int, int]] = set()

    def search(free: int, placed: int) -> list[_Berth] | None:
        if placed == len(lengths):
            return []
        if (free, placed) in dead_ends:
            return None
        bows, options = _bows(free, lengths[placed]), []
        while bows:
            options.append(_berth(lengths[placed], bows & -bows))
            bows &= bows - 1
        if chance:
            chance.shuffle(options)
        for berth in options:
            if (rest := search(free & berth.leaves, placed + 1)) is not None:
                return [berth, *rest]
        dead_ends.add((free, placed))
        return None

    return search(free, 0)


def _sweep(free: int, berths: list[_Berth], chance: Random) -> list[_Berth]:
    """Lift each ship in turn and put it down in any of the places that the others leave."""
    left_by_later = [_BOARD]
    for berth in reversed(berths):
        left_by_later.append(left_by_later[-1] & berth.leaves)
    left_by_later.pop()
    moved = []
    for berth in berths:
        length = berth.ship.length
        bows = _bows(free & left_by_later.pop(), length)
        for _ in range(int(chance.random() * bows.bit_count())):
            bows &= bows - 1
        moved.append(_berth(length, bows & -bows))
        free &= moved[-1].leaves
    return moved
