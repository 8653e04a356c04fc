"""A sheet: the one shape that every format is turned into."""

import re
import unicodedata
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import groupby, product

from sobremesa.games.flota.board import SIZE
from sobremesa.games.flota.files.fleet_reader.limits import Budget
from sobremesa.games.flota.fleet import Symbol

_DRAWN_SHIP = {symbol.lower() for symbol in (Symbol.SHIP, Symbol.HIT, Symbol.SUNK)}
SHIP = frozenset({*_DRAWN_SHIP, "×", "1", "true", "verdadero"})
WATER = frozenset({Symbol.WATER.value, "0", "false", "falso"})
MARKS = SHIP | WATER
DOTS = frozenset(".·")
"""Water on a board, but only punctuation beside it."""

_NO_VALUE = frozenset({"na", "<na>", "nan", "none", "null", '""', "''"})  # From R and pandas.
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"))
_NUMBER = re.compile(r"[0-9]{1,3}(?:[.,][0-9]*)?(?:e[+-]?0[0-9]?|e[+-][0-9])?")
_LONGEST_SYMBOL = 40
_QUOTED = 20  # How much of a wrong text a refusal repeats.
Place = tuple[int, int]
"""A sheet's row and column, counted from 0."""


def plain(text: str) -> str:
    """Drop what makes no difference: case, outer spaces and quotes, the `,0` of `1,0`."""
    text = text.translate(_INVISIBLE).strip().lower()
    if len(text) > _LONGEST_SYMBOL:
        return text
    text = unicodedata.normalize("NFKC", text)
    if text in _NO_VALUE:
        return ""
    text = text.strip("\"' ") or text
    if _NUMBER.fullmatch(text) and (number := float(text.replace(",", "."))).is_integer():
        return str(int(number))
    return text


def quote(text: str, longest: int = _QUOTED) -> str:
    """Make a file's text short and harmless enough to repeat in a refusal."""
    return "".join(c if c.isprintable() else "?" for c in " ".join(text.split())[:longest])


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
    name: str = ""
    """What its tab says, in the formats that have tabs."""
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
