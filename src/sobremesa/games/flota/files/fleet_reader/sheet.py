"""A sheet: the one shape that every format is turned into."""

from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby, product

from sobremesa.games.flota.board import SIZE
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.files.fleet_reader.symbols import SHIP, plain

Place = tuple[int, int]
"""A sheet's row and column, counted from 0."""


class Layout(Enum):
    """How far a cell's place on a sheet can be trusted."""

    ADDRESSED = auto()
    """A spreadsheet or a CSV: places count from a true A1."""
    CROPPED = auto()
    """A web page or the text inside cells: empty rows and columns may be gone from the edges."""
    WORDS = auto()
    """Words on lines: a gap leaves no trace, so only a complete row can be trusted."""


@dataclass
class Sheet:
    """The cells that hold something, by place. Empty ones cost nothing, however many."""

    budget: Budget
    layout: Layout = Layout.ADDRESSED
    written: dict[Place, str] = field(default_factory=dict)
    """Each cell as it was written."""
    cells: dict[Place, str] = field(default_factory=dict)
    """The `plain` text of each cell that is not blank."""
    widths: dict[int, int] = field(default_factory=dict)
    """How many cells each row has, empty ones too, in the formats that spell those out."""

    def put(self, row: int, column: int, text: str) -> None:
        """Fill a cell."""
        if not text:
            return
        self.budget.cells.spend()
        self.budget.characters.spend(len(text))
        self.written[row, column] = text
        if meaning := plain(text):
            self.cells[row, column] = meaning

    def put_row(self, row: int, texts: list[str]) -> None:
        """Fill a row from its first column."""
        self.budget.pieces.spend(len(texts) + 1)
        self.widths[row] = len(texts)
        for column, text in enumerate(texts):
            self.put(row, column, text)

    def merge(self, row: int, column: int, height: int, width: int) -> None:
        """Note merged cells: a ship drawn as one long cell covers them all."""
        if self.cells.get((row, column)) in SHIP and 1 < height * width <= SIZE:
            for place in product(range(row, row + height), range(column, column + width)):
                self.put(*place, self.written[row, column])


def joined_rows(cells: dict[Place, str]) -> dict[int, str]:
    """Join each row's texts with spaces, in reading order."""
    rows = groupby(sorted(cells), key=lambda place: place[0])
    return {row: " ".join(cells[place] for place in places) for row, places in rows}


def address(place: Place) -> str:
    """Write a place as spreadsheets do: `E3`."""
    row, column = place
    letters = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        letters = chr(ord("A") + letter) + letters
        column -= 1
    return f"{letters}{row + 1}"
