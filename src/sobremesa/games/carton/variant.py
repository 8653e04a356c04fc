"""A bingo's geometry, as a value: its balls, the shape of its cards, and what wins on them."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from random import Random

from sobremesa.bases import spell

Rows = tuple[tuple[int, ...], ...]  # A card's numbers.
Shape = tuple[tuple[int, int], ...]  # Squares of a card, as (row, column).


class Prize(StrEnum):
    """A pattern that wins, roughly from the quickest to the slowest."""

    LINE = "line"
    CORNERS = "corners"
    ROW = "row"
    COLUMN = "column"
    DIAGONAL = "diagonal"
    X = "x"
    FRAME = "frame"
    FULL = "full"


@dataclass(frozen=True)
class Variant:
    """A square card, whose `columns` each have a letter and take their numbers from one range."""

    name: str
    letters: str
    columns: tuple[range, ...]

    @property
    def rows(self) -> int:
        """How many rows a card has."""
        return len(self.columns)

    @cached_property
    def balls(self) -> range:
        """Every ball."""
        return range(self.columns[0].start, self.columns[-1].stop)

    @cached_property
    def shapes(self) -> dict[Prize, tuple[Shape, ...]]:
        """The ways to win each prize; any one is enough."""
        side, edges = range(self.rows), {0, self.rows - 1}
        rows = tuple(tuple((row, column) for column in side) for row in side)
        columns, every = tuple(zip(*rows, strict=True)), sum(rows, ())
        diagonals = tuple(tuple(enumerate(order)) for order in (side, side[::-1]))
        return {
            Prize.LINE: rows + columns + diagonals,
            Prize.CORNERS: (tuple(square for square in every if edges.issuperset(square)),),
            Prize.ROW: rows,
            Prize.COLUMN: columns,
            Prize.DIAGONAL: diagonals,
            Prize.X: (tuple(dict.fromkeys(sum(diagonals, ()))),),
            Prize.FRAME: (tuple(square for square in every if edges.intersection(square)),),
            Prize.FULL: (every,),
        }

    def letter(self, ball: int) -> str:
        """Return the letter of a ball's column."""
        return next(
            each for each, own in zip(self.letters, self.columns, strict=True) if ball in own
        )

    def call(self, ball: int, base: int) -> str:
        """Write a ball with its letter set apart, so that `C · A` is never read as `CA`."""
        return f"{self.letter(ball)} · {spell(ball, base)}"

    def fill(self, chance: Random) -> Rows:
        """Make a card. Its columns are unsorted, which gives fewer ties."""
        return tuple(
            zip(*(chance.sample(column, self.rows) for column in self.columns), strict=True)
        )

    def allows(self, rows: Rows) -> bool:
        """Say whether `fill` could have made a card."""
        numbers, across = {number for row in rows for number in row}, len(self.columns)
        return len(numbers) == self.rows * across == len(rows) * across and all(
            len(row) == across and all(map(range.__contains__, self.columns, row)) for row in rows
        )


CARTON = Variant("carton", "CARTON", tuple(range(max(1, n), n + 16) for n in range(0, 96, 16)))
VARIANTS = {CARTON.name: CARTON}
