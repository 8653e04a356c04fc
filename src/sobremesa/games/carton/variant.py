"""A bingo's geometry, as a value: its balls, the shape of its cards, and what wins on them."""

from collections import Counter
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import combinations
from random import Random
from typing import ClassVar

from sobremesa.bases import spell

Rows = tuple[tuple[int | None, ...], ...]  # A card's numbers; None is a blank or a free square.
Shape = tuple[tuple[int, int], ...]  # Squares of a card, as (row, column).


class Prize(StrEnum):
    """A pattern that wins, roughly from the quickest to the slowest."""

    LINE = "line"
    CORNERS = "corners"
    ROW = "row"
    COLUMN = "column"
    DIAGONAL = "diagonal"
    TWO_LINES = "two_lines"
    X = "x"
    L = "l"
    T = "t"
    U = "u"
    H = "h"
    FIGURE = "figure"
    FRAME = "frame"
    FULL = "full"


@dataclass(frozen=True)
class Variant:
    """A square card, whose `columns` each have a letter and take their numbers from one range.

    Attributes:
        ordinary: Whether it is a bingo that halls know: decimal, and dealt as people arrive.
        strip: How many cards are made together.
        figure: The squares of the prize that a host drew.
    """

    ordinary: ClassVar[bool] = False
    strip: ClassVar[int] = 1

    name: str
    letters: str
    columns: tuple[range, ...]
    figure: Shape = ()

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
        """The ways to win each of its prizes, in their usual order; any one way is enough."""
        shapes = self._shapes(
            tuple(tuple((r, c) for c in range(len(self.columns))) for r in range(self.rows))
        )
        return {prize: shapes[prize] for prize in Prize if prize in shapes}

    def fewest(self, prize: Prize) -> int:
        """Count the numbers in the shortest way to win a prize."""
        return min(map(len, self.shapes[prize]))

    def letter(self, ball: int) -> str:
        """Return the letter of a ball's column, if columns have letters."""
        pairs = zip(self.letters, self.columns, strict=False)
        return "".join(letter for letter, column in pairs if ball in column)

    def call(self, ball: int, base: int) -> str:
        """Write a ball with its letter set apart, so that `C · A` is never read as `CA`."""
        return " · ".join(filter(None, (self.letter(ball), spell(ball, base))))

    def fill(self, chance: Random) -> tuple[Rows, ...]:
        """Make a strip of cards. Here that is one, with unsorted columns, which tie less often."""
        columns = (chance.sample(column, self.rows) for column in self.columns)
        return (tuple(zip(*columns, strict=True)),)

    def allows(self, rows: Rows) -> bool:
        """Say whether `fill` could have made a card."""
        if len(rows) != self.rows or any(len(row) != len(self.columns) for row in rows):
            return False
        squares = [pair for row in rows for pair in zip(row, self.columns, strict=True)]
        numbers = [number for number, _column in squares if number is not None]
        return (
            len(set(numbers)) == len(numbers)
            and all(number is None or number in column for number, column in squares)
            and self._allows_blanks(rows)
        )

    def _allows_blanks(self, rows: Rows) -> bool:
        return not _blanks(rows)

    def _shapes(self, rows: tuple[Shape, ...]) -> dict[Prize, tuple[Shape, ...]]:
        side, edges = range(self.rows), {0, self.rows - 1}
        columns, every = tuple(zip(*rows, strict=True)), sum(rows, ())
        diagonals = tuple(tuple(enumerate(order)) for order in (side, side[::-1]))
        return {
            Prize.LINE: rows + columns + diagonals,
            Prize.CORNERS: (tuple(square for square in every if edges.issuperset(square)),),
            Prize.ROW: rows,
            Prize.COLUMN: columns,
            Prize.DIAGONAL: diagonals,
            Prize.X: (_joined(*diagonals),),
            Prize.FRAME: (tuple(square for square in every if edges.intersection(square)),),
            Prize.FULL: (every,),
        }


class FreeCentre(Variant):
    """The 75-ball card: its centre is free, and letters and a drawn figure can win on it."""

    ordinary = True
    CENTRE = (2, 2)

    def fewest(self, prize: Prize) -> int:
        """Count the numbers in the shortest way to win a prize."""
        return min(len(set(shape) - {self.CENTRE}) for shape in self.shapes[prize])

    def fill(self, chance: Random) -> tuple[Rows, ...]:
        """Make one card."""
        (rows,) = super().fill(chance)
        return (
            tuple(
                tuple(None if (r, c) == self.CENTRE else number for c, number in enumerate(row))
                for r, row in enumerate(rows)
            ),
        )

    def _allows_blanks(self, rows: Rows) -> bool:
        return _blanks(rows) == [self.CENTRE]

    def _shapes(self, rows: tuple[Shape, ...]) -> dict[Prize, tuple[Shape, ...]]:
        top, _, across, _, bottom = rows
        left, _, down, _, right = zip(*rows, strict=True)
        return super()._shapes(rows) | {
            Prize.L: (_joined(left, bottom),),
            Prize.T: (_joined(top, down),),
            Prize.U: (_joined(left, bottom, right),),
            Prize.H: (_joined(left, across, right),),
            Prize.FIGURE: (self.figure,),
        }


class Strips(Variant):
    """The 90-ball card: three rows of five numbers, made six at a time from all the balls."""

    ordinary = True
    strip = 6
    IN_A_ROW = 5

    @property
    def rows(self) -> int:
        """How many rows a card has."""
        return 3

    def fewest(self, prize: Prize) -> int:
        """Count the numbers in the shortest way to win a prize."""
        return super().fewest(prize) // len(self.columns) * self.IN_A_ROW

    def fill(self, chance: Random) -> tuple[Rows, ...]:
        """Make a strip: share each column's numbers among the cards, then place them in rows."""
        balls = [chance.sample(column, len(column)) for column in self.columns]
        return tuple(
            self._place([sorted(balls[c].pop() for _ in range(n)) for c, n in card], chance)
            for card in map(enumerate, self._column_sizes(chance))
        )

    def _column_sizes(self, chance: Random) -> list[list[int]]:
        """Give every card one number of each column, and deal the rest until no column spills."""
        rest = [c for c, column in enumerate(self.columns) for _ in range(len(column) - self.strip)]
        while True:
            chance.shuffle(rest)
            hands = [Counter(rest[card :: self.strip]) for card in range(self.strip)]
            if all(max(hand.values()) < self.rows for hand in hands):
                return [[1 + hand[c] for c in range(len(self.columns))] for hand in hands]

    def _place(self, columns: list[list[int]], chance: Random) -> Rows:
        """Choose each column's rows, again and again until they come out even."""
        ways = [list(combinations(range(self.rows), len(column))) for column in columns]
        while True:
            places = list(map(chance.choice, ways))
            if all(sum(places, ()).count(row) == self.IN_A_ROW for row in range(self.rows)):
                at = [dict(zip(*pair, strict=True)) for pair in zip(places, columns, strict=True)]
                return tuple(tuple(column.get(row) for column in at) for row in range(self.rows))

    def _allows_blanks(self, rows: Rows) -> bool:
        columns = [list(filter(None, column)) for column in zip(*rows, strict=True)]
        return all(len(row) - row.count(None) == self.IN_A_ROW for row in rows) and all(
            column and column == sorted(column) for column in columns
        )

    def _shapes(self, rows: tuple[Shape, ...]) -> dict[Prize, tuple[Shape, ...]]:
        return {
            Prize.LINE: rows,
            Prize.TWO_LINES: tuple(_joined(*pair) for pair in combinations(rows, 2)),
            Prize.FULL: (_joined(*rows),),
        }


def _joined(*shapes: Shape) -> Shape:
    return tuple(dict.fromkeys(sum(shapes, ())))


def _blanks(rows: Rows) -> list[tuple[int, int]]:
    return [(r, c) for r, row in enumerate(rows) for c, number in enumerate(row) if number is None]


@lru_cache(maxsize=64)
def with_figure(variant: Variant, squares: Shape) -> Variant:
    """Return a variant whose drawn prize has these squares."""
    return replace(variant, figure=squares)


CARTON = Variant("carton", "CARTON", tuple(range(max(1, n), n + 16) for n in range(0, 96, 16)))
BINGO_90 = Strips("90", "", tuple(range(max(1, n), n + 10 + (n == 80)) for n in range(0, 90, 10)))
BINGO_75 = FreeCentre("75", "BINGO", tuple(range(n, n + 15) for n in range(1, 76, 15)))
VARIANTS = {variant.name: variant for variant in (CARTON, BINGO_90, BINGO_75)}
