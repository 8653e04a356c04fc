"""A fleet: ships that do not touch, how they compare with the regulation one, and their chart."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import combinations
from typing import Self

from sobremesa.games.flota.board import LONGEST, SIZE, Answer, Cell, Ship
from sobremesa.refusals import Malformed

REGULATION = (5, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1)


@dataclass(frozen=True)
class Fleet:
    """Any number of ships that keep clear of each other, longest first, then in reading order."""

    ships: tuple[Ship, ...] = ()

    def __post_init__(self) -> None:
        for earlier, later in combinations(self.ships, 2):
            _keep_apart(later, earlier)
        ordered = sorted(self.ships, key=lambda ship: (-ship.length, ship.bow))
        object.__setattr__(self, "ships", tuple(ordered))

    @classmethod
    def parse(cls, ships: Iterable[str]) -> Self:
        """Read a list of ships such as `1BH3`."""
        return cls(tuple(map(Ship.parse, ships)))

    @classmethod
    def from_cells(cls, cells: Iterable[Cell]) -> Self:
        """Find the ships on a board of which only the covered cells are known."""
        return cls(tuple(map(_ship_covering, _runs(set(cells)))))

    def __iter__(self) -> Iterator[Ship]:
        return iter(self.ships)

    def __len__(self) -> int:
        return len(self.ships)

    @cached_property
    def ship_at(self) -> dict[Cell, Ship]:
        """The ship on each covered cell."""
        return {cell: ship for ship in self.ships for cell in ship.cells}

    @property
    def notation(self) -> tuple[str, ...]:
        """The ships as they are written."""
        return tuple(map(str, self.ships))

    @property
    def lengths(self) -> tuple[int, ...]:
        """The ships' lengths, longest first."""
        return tuple(ship.length for ship in self.ships)

    @property
    def regulation(self) -> bool:
        """Whether it has exactly the regulation ships."""
        return self.lengths == REGULATION

    @property
    def lacking(self) -> tuple[int, ...]:
        """The lengths still needed to make the regulation fleet, longest first."""
        return tuple((Counter(REGULATION) - Counter(self.lengths)).elements())

    def answer(self, cell: Cell, shot: Collection[Cell]) -> Answer:
        """Answer a shot at a cell, after those at the others."""
        ship = self.ship_at.get(cell)
        if ship is None:
            return Answer.AGUA
        sunk = all(part == cell or part in shot for part in ship.cells)
        return Answer.HUNDIDO if sunk else Answer.TOCADO

    def with_ship(self, ship: Ship) -> "Fleet":
        """Add one ship on the way to the regulation fleet, or say why it cannot go there."""
        if ship.length not in self.lacking:
            raise Malformed("ship_exceeds_fleet", ship=str(ship), length=ship.length)
        return Fleet((*self.ships, ship))


def _keep_apart(ship: Ship, other: Ship) -> None:
    if shared := set(ship.cells).intersection(other.cells):
        raise Malformed("ships_overlap", ship=str(ship), other=str(other), cell=str(min(shared)))
    if near := other.surroundings.intersection(ship.cells):
        cell = min(near)
        raise Malformed(
            "ships_touch",
            ship=str(ship),
            other=str(other),
            cell=str(cell),
            other_cell=str(min(cell.neighbours.intersection(other.cells))),
        )


def _runs(cells: set[Cell]) -> Iterator[list[Cell]]:
    """Split cells into the groups that are joined side to side."""
    while cells:
        run = [min(cells)]
        cells.remove(run[0])
        for cell in run:
            joined = {n for n in cell.neighbours if n.row == cell.row or n.column == cell.column}
            run.extend(joined & cells)
            cells -= joined
        yield sorted(run)


def _ship_covering(run: list[Cell]) -> Ship:
    named = " ".join(map(str, run))
    vertical = all(cell.column == run[0].column for cell in run)
    if not vertical and any(cell.row != run[0].row for cell in run):
        raise Malformed("ship_bends", cells=named)
    if len(run) > LONGEST:
        raise Malformed("ship_too_long", cells=named, length=len(run))
    return Ship(run[0], len(run), vertical)


class Symbol(StrEnum):
    """What a cell of a drawn board shows."""

    UNKNOWN = "·"
    WATER = "b"
    SHIP = "x"
    HIT = "H"
    SUNK = "*"


Chart = tuple[tuple[Symbol, ...], ...]


def full_chart(fleet: Fleet, shot: Collection[Cell]) -> Chart:
    """Draw a fleet and the damage done to it, with nothing hidden."""

    def symbol(cell: Cell) -> Symbol:
        ship = fleet.ship_at.get(cell)
        if ship is None:
            return Symbol.WATER
        if cell not in shot:
            return Symbol.SHIP
        return Symbol.SUNK if all(part in shot for part in ship.cells) else Symbol.HIT

    return tuple(tuple(symbol(Cell(row, column)) for column in range(SIZE)) for row in range(SIZE))
