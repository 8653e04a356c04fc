"""The two players and the 10×10 board: cells, ships and their notation."""

import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Self

from sobremesa.refusals import Malformed, excerpt

FIRST, SECOND = 1, 2
SIZE = 10
COLUMNS = "ABCDEFGHIJ"
LONGEST = 5

# What may part a row from a column, and so on. Between two digits it would join them: 1-0A.
_SEPARATOR = re.compile(r"(?<=[A-Z])[-,.;:/]+(?=[A-Z0-9])|(?<=[0-9])[-,.;:/]+(?=[A-Z])")
_CELL = re.compile(r"([0-9]{1,3})([A-Z])")
_CELL_BACKWARDS = re.compile(r"([A-J])(10|[1-9])")
_SHIP = re.compile(r"([0-9]{1,3}[A-Z]|[A-Z][0-9]{1,3})([HV])([0-9]{1,3})")


class Answer(StrEnum):
    """What a shot is told."""

    AGUA = "AGUA"
    TOCADO = "TOCADO"
    HUNDIDO = "HUNDIDO"


def rival(player: int) -> int:
    """Return the other player's number."""
    return FIRST + SECOND - player


def _squeeze(text: str) -> str:
    dashed = ("-" if unicodedata.category(c) == "Pd" or c == "\N{MINUS SIGN}" else c for c in text)
    return _SEPARATOR.sub("", "".join("".join(dashed).split()).upper())


@dataclass(frozen=True, order=True, slots=True)
class Cell:
    """A square of the board, counted from 0. It is written row first, from 1: `7C`."""

    row: int
    column: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `7C`, in any case and with any spaces; also `7-C`, `7,C` or `7.C`."""
        squeezed = _squeeze(text)
        if backwards := _CELL_BACKWARDS.fullmatch(squeezed):
            raise Malformed("row_first", cell=backwards[2] + backwards[1])
        match = _CELL.fullmatch(squeezed)
        if not match:
            raise Malformed("bad_cell", text=excerpt(text.strip()))
        cell = cls(int(match[1]) - 1, ord(match[2]) - ord("A"))
        if not cell.on_board:
            raise Malformed("cell_off_board", text=squeezed)
        return cell

    def __str__(self) -> str:
        return f"{self.row + 1}{chr(ord('A') + self.column)}"

    @property
    def on_board(self) -> bool:
        """Whether the cell exists."""
        return 0 <= self.row < SIZE and 0 <= self.column < SIZE

    @property
    def index(self) -> int:
        """The cell's place in reading order, 0 to 99."""
        return self.row * SIZE + self.column

    @property
    def neighbours(self) -> frozenset["Cell"]:
        """The cells that share a side or a corner with this one."""
        steps = (-1, 0, 1)
        near = (Cell(self.row + down, self.column + right) for down in steps for right in steps)
        return frozenset(cell for cell in near if cell.on_board and cell != self)


CELLS = tuple(Cell(row, column) for row in range(SIZE) for column in range(SIZE))


@dataclass(frozen=True)
class Ship:
    """A straight run of cells that extends right or down from its bow. A ship of 1 is `H`."""

    bow: Cell
    length: int
    vertical: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.length <= LONGEST:
            raise Malformed("ship_length", text=str(self))
        if self.length == 1:
            object.__setattr__(self, "vertical", False)
        if not all(cell.on_board for cell in self.cells):
            raise Malformed("ship_off_board", ship=str(self))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read `1BH3`: row, column, `H` or `V`, length, parted or not as a cell's are."""
        match = _SHIP.fullmatch(_squeeze(text))
        if not match:
            raise Malformed("bad_ship", text=excerpt(text.strip()))
        if backwards := _CELL_BACKWARDS.fullmatch(match[1]):
            raise Malformed("row_first", cell=backwards[2] + backwards[1] + match[2] + match[3])
        return cls(Cell.parse(match[1]), int(match[3]), match[2] == "V")

    def __str__(self) -> str:
        return f"{self.bow}{'V' if self.vertical else 'H'}{self.length}"

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """The cells it covers, from the bow."""
        down, right = (1, 0) if self.vertical else (0, 1)
        return tuple(
            Cell(self.bow.row + down * step, self.bow.column + right * step)
            for step in range(self.length)
        )

    @cached_property
    def surroundings(self) -> frozenset[Cell]:
        """The cells around it, which must be water."""
        return frozenset(near for cell in self.cells for near in cell.neighbours) - set(self.cells)
