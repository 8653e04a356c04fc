"""A board as a grid of symbols, for the terminal and for `Salida.xls`."""

from collections.abc import Collection
from enum import StrEnum

from sobremesa.games.flota.board import SIZE, Cell
from sobremesa.games.flota.fleet import Fleet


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
